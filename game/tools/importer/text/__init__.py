"""A module for each kind of text file. Each finds a `Sheet` of symbols in it."""

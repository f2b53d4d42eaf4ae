"""A module for each format. Each lifts a `Sheet` of symbols out of a file."""

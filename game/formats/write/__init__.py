"""A level as a file or as text to print."""

"""The back end for Python programs and notebooks."""

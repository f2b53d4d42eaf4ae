"""The back end for Java."""

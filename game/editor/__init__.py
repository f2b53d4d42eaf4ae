"""A draft level, its edits and undo."""

"""A walk with undo, hints, auto-solve, stars and progress."""

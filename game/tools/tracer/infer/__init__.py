"""Work out what a recorded search means: its cell, its grid, its walls and its exit."""

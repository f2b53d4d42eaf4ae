"""A traced program in the window: its recording, its picture and its screens."""

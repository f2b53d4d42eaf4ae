"""A search as something to watch: its steps, and what to show at each."""

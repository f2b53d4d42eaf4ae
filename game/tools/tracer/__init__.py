"""Someone else's program: run it in a child process, work out its search, and check it."""

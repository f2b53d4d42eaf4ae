"""What stands beside a maze, in the window and in an export."""

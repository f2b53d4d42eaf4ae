"""Pictures of mazes, which are read as a grid or else by following their ink."""

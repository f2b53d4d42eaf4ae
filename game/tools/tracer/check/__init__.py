"""Try a program on other mazes, and name its faults."""

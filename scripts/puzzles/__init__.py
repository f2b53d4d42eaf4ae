"""Measures puzzles, and searches for new ones, by the game's own rules."""

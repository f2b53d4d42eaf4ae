"""A module for each screen. `ui.flow` leads from one to another."""

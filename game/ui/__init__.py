"""The one loop, screens, widgets, input and sound."""

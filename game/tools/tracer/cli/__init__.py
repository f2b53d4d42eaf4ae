"""The commands `trace` and `check`."""

"""Clew, a maze game whose recursive solver you can watch."""

"""Sharing a maze and a result, as text or as a link, and reading what was shared."""

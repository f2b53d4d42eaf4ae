"""A walk with undo and stars, hints, sight in the dark, and the playback of a search."""

"""The home screen: the map of the levels, and the shelves and rows beside it."""

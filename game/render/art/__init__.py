"""The pictures that layers put on cells. Each is drawn at the size at which it is needed."""

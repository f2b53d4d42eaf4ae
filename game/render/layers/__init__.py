"""The layers of a scene. Each draws one thing, seen close and seen from afar."""

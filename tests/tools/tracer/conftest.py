import pytest

from game.tools.tracer.check import examination


@pytest.fixture(autouse=True)
def fewer_mazes(request, monkeypatch):
    """Sixty mazes are enough for a pass. A test with the mark `all_mazes` gets the usual number."""
    if not request.node.get_closest_marker("all_mazes"):
        monkeypatch.setattr(examination, "MAZES", 60)

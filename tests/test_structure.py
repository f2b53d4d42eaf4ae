import ast
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"
LAYERS = [
    {"strings", "jobs"},
    {"files", "terminal"},
    {"store"},
    {"maze"},
    {"formats", "solver"},
    {"render", "play", "editor"},
    {"ui"},
    {"cli"},
]
HEIGHT = {part: height for height, layer in enumerate(LAYERS) for part in layer}


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("part", HEIGHT)
def test_imports_point_one_way_and_only_drawing_needs_pygame(part):
    paths = [*GAME.glob(f"{part}.py"), *GAME.glob(f"{part}/*.py")]
    names = [name for path in paths for name in imported(path)]
    others = {name[1] for name in names if name[0] == "game"} - {part}
    assert paths
    assert {other for other in others if HEIGHT[other] >= HEIGHT[part]} == set()
    assert any(name[0] == "pygame" for name in names) == (part in ("render", "ui"))

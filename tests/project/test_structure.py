import ast
import graphlib
import importlib
import inspect
import re
import shutil
import subprocess
import sys
from collections import Counter

from samples import PROJECT

from game.solver import SOLVERS
from game.ui import bindings
from game.ui.flow.everywhere import Everywhere
from game.ui.screen import Screen

GAME = PROJECT / "game"
LAYERS = [
    {"strings"},
    {"machine"},
    {"jobs"},
    {"files", "terminal"},
    {"maze"},
    {"solver"},
    {"formats", "recording"},
    {"saves"},
    {"play", "editor"},
    {"render"},
    {"ui"},
    {"cli"},
    {"tools"},
]
HEIGHT = {part: height for height, layer in enumerate(LAYERS) for part in layer}
MODULES = {
    ".".join(path.relative_to(GAME.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in GAME.rglob("*.py")
}
SOURCES = {name: path.read_text(encoding="utf-8") for name, path in MODULES.items()}


def imported(module):
    """Wherever the import stands: at the top, in a function or under an `if`."""
    for node in ast.walk(ast.parse(SOURCES[module])):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in MODULES else node.module


# The game reaches a tool only from these, inside a function that runs when the tool is used.
DOORS = {
    "game.formats.load",
    "game.ui.flow.opening",
    "game.ui.screens.search",
    "game.cli.arguments",
}
IMPORTS = {
    module: {it for it in imported(module) if not (module in DOORS and "game.tools" in it)}
    for module in MODULES
}


def part_of(module):
    return module.split(".")[1]


def test_imports_point_one_way_and_only_drawing_needs_pygame():
    for module in MODULES.keys() - {"game"}:
        part, names = part_of(module), IMPORTS[module]
        others = {part_of(name) for name in names if name in MODULES} - {part}
        assert {other for other in others if HEIGHT[other] >= HEIGHT[part]} == set(), module
        draws = part in ("machine", "render") or ".ui" in module
        assert draws or not any("pygame" in name for name in names), module


def test_only_the_machine_knows_of_the_browser_or_touches_a_device():
    devices = (
        r"pygame\.(display|mixer|scrap|time|_sdl2|event\.get)|pyodide|emscripten|machine\.browser"
    )
    outside = (name for name in MODULES if not name.startswith("game.machine"))
    assert [name for name in outside if re.search(devices, SOURCES[name])] == []


def test_there_is_no_circle_of_imports():
    order = graphlib.TopologicalSorter({name: IMPORTS[name] & MODULES.keys() for name in MODULES})
    assert set(order.static_order()) == MODULES.keys()


def test_widgets_know_no_screen_and_screens_know_neither_the_loop_nor_the_flow():
    for module in MODULES:
        if module.startswith(("game.ui.widgets", "game.ui.screens")):
            loop = "game.ui.app", "game.ui.flow", "game.ui.stack"
            assert not [name for name in IMPORTS[module] if name.startswith(loop)], module
        if module.startswith("game.ui.widgets"):
            assert not any(name.startswith("game.ui.screens") for name in IMPORTS[module]), module


def test_inference_and_verdicts_know_no_language():
    languages = r"^ast$|tree_sitter|tracer\.(python|c|java|compiled)\b"
    for module in MODULES:
        if module.startswith(("game.tools.tracer.infer", "game.tools.tracer.check")):
            assert not [it for it in IMPORTS[module] if re.search(languages, it)], module
        if module.startswith(
            "game.tools.tracer.python.child"
        ):  # the user's Python lacks our libraries
            ours = (
                "game.tools.tracer.python.child",
                "game.tools.tracer.calls",
                "game.tools.tracer.log",
                "game.tools.tracer.values",
            )
            others = {it.split(".")[0] for it in IMPORTS[module] if not it.startswith(ours)}
            assert others <= sys.stdlib_module_names, module


def test_only_the_maze_knows_what_a_position_means():
    outside = {name for name in MODULES if not name.startswith("game.maze")}
    assert [name for name in outside if "game.maze.rules" in IMPORTS[name]] == []
    assert [name for name in outside if re.search(r"(%|//) [\w.]*maze\.size", SOURCES[name])] == []


def test_the_solvers_are_named_in_one_place():
    def names_a_solver(source):
        comparisons = (
            node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Compare)
        )
        return any(
            getattr(part, "value", None) in list(SOLVERS)
            for it in comparisons
            for part in ast.walk(it)
        )

    assert [name for name, source in SOURCES.items() if names_a_solver(source)] == []


def test_no_object_is_asked_for_what_it_keeps_to_itself():
    def intrusions(source):
        tree = ast.parse(source)
        nodes = [it for it in ast.walk(tree) if isinstance(it, ast.Attribute)]
        own = {it.attr for it in nodes if ast.unparse(it.value) in ("self", "super()")}
        own |= {it.name for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)}
        own |= {"_replace", "_asdict", "_fields", "_exit", "_run_exitfuncs"}  # Python's
        return {it.attr for it in nodes if re.match("_[a-z]", it.attr)} - own

    assert {name: found for name, it in SOURCES.items() if (found := intrusions(it))} == {}


def test_each_screen_carries_out_every_command_of_its_keys():
    for module in MODULES:
        if ".ui" in module:
            importlib.import_module(module)
    screens = [Screen]
    for screen in screens:
        screens += screen.__subclasses__()
        tables = re.findall(r"bindings\.([A-Z]+)\b", inspect.getsource(screen.bindings.fget))
        own = screen.bindings.fget.__globals__.get("bindings")
        keys = [key for table in tables for key in getattr(own, table)]
        commands = {
            name for key in keys for name in [*key.commands.values(), key.when_held] if name
        }
        missing = {it for it in commands if not hasattr(screen, f"do_{it}")}
        assert {it for it in missing if not hasattr(Everywhere, f"do_{it}")} == set(), screen
    everywhere = {name for key in bindings.EVERYWHERE for name in key.commands.values()}
    assert (
        len(screens) > 12,
        [it for it in everywhere if not hasattr(Everywhere, f"do_{it}")],
    ) == (
        True,
        [],
    )


def test_no_folder_is_a_heap():
    assert max(len(list(path.parent.glob("*.py"))) for path in MODULES.values()) <= 16


def test_no_public_type_shares_its_name():
    def types_in(source):
        for node in ast.parse(source).body:
            if isinstance(node, ast.ClassDef):
                yield node.name
            elif isinstance(node, ast.Assign) and "TypeVar" not in ast.unparse(node.value):
                yield from re.findall(r"^[A-Z][a-z]\w*$", ast.unparse(node.targets[0]))

    names = Counter(name for source in SOURCES.values() for name in types_in(source))
    del names["RowCol"]  # the user's Python cannot import the game's
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


WITHOUT_TOOLS = """
import pygame
from driver import Player
from pathlib import Path

player = Player(Path("data"))
player.press("h")
assert any(player.screen.hint.dots)
player.press("space enter enter")
assert "route found" in player.title
player.press("esc")
player.walk_out()
player.press("enter e right enter ctrl+s esc up enter")
(saved,) = Path("data/levels").iterdir()
player.post(pygame.DROPFILE, file=str(saved))
player.settle()
player.choose("Home", "Editor and my levels")
print(player.words)
"""


def test_the_game_plays_hints_solves_and_edits_with_its_tools_deleted(tmp_path):
    for name in "game", "levels", "assets":
        shutil.copytree(
            PROJECT / name,
            tmp_path / name,
            ignore=shutil.ignore_patterns("tools"),
            copy_function=shutil.copy,
        )
    shutil.copy(PROJECT / "tests" / "support" / "driver.py", tmp_path)
    command = sys.executable, "-X", "utf8", "-c", WITHOUT_TOOLS
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert ("Key First" in ended.stdout, ended.returncode) == (True, 0), ended.stderr

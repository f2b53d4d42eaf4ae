"""What each symbol means, decided from the whole set of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.formats.options import Options
from game.strings import Message, Refusal
from game.tools.importer.guess.digits import digit_wall
from game.tools.importer.guess.stated import Stated
from game.tools.importer.sheet import Sheet
from game.tools.importer.symbols import (
    EXIT_SYMBOLS,
    FLOOR_SYMBOLS,
    MISSING,
    START_SYMBOLS,
    WALL_SYMBOLS,
)

NEVER_WALLS = " .-·□"  # even if they go all round the grid
_TERRAIN = set(WALL_SYMBOLS + FLOOR_SYMBOLS)


@dataclass(frozen=True)
class Legend:
    """What a file's symbols mean.

    Each is a string of symbols as the file has them. Any other symbol is floor.
    """

    walls: str
    starts: str
    exits: str
    declared: str
    lone_strangers: str  # taken as floor, though each could be an end
    is_guessed: bool  # nothing says which symbol is the wall

    def cells(self, sheet: Sheet) -> bytes:
        """Return the sheet in the symbols of a level file."""
        meanings = dict.fromkeys(sheet.symbols, ".") | {symbol: symbol for symbol in self.declared}
        for symbols, meaning in (self.walls + MISSING, "#"), (self.starts, "S"), (self.exits, "E"):
            meanings |= dict.fromkeys(symbols, meaning)
        return sheet.text.translate({ord(old): new for old, new in meanings.items()}).encode()


def decide(
    sheet: Sheet, stated: Stated, options: Options, declared: str, notes: list[Message]
) -> Legend:
    """Decide what each symbol means. What had to be inferred is added to `notes`."""
    spellings = _spellings(sheet, declared)
    counts = {name: sum(map(sheet.text.count, forms)) for name, forms in spellings.items()}
    walls, floors, is_guessed = _terrain(sheet, stated, options, counts, notes)
    rest = {name: count for name, count in counts.items() if name not in walls}
    start, exits, ghosts = _ends(sheet, stated.meanings, rest)
    strangers = [name for name in rest if name not in {*floors, *start, *exits, *ghosts}]
    if strangers and options.wall is None:
        raise sheet.refuse_symbol(spellings[strangers[0]][0])
    if odd := [spellings[name] for name in strangers if name not in WALL_SYMBOLS]:
        shown = " ".join(map(sheet.names.name_of, odd))
        notes.append(Message("inferred.floor", symbols=shown[:40]))
    if len(exits) > 1 and not options.exits:
        one, other = (spellings[name][0] for name in exits[:2])
        line = sheet.line_of(sheet.text.index(other))
        raise Refusal("read.two_exit_symbols", line=line, one=one, other=other)

    def written(names: Iterable[str]) -> str:
        return "".join(spellings.get(name, "") for name in names)

    lone = [name for name in strangers if counts[name] == 1]
    return Legend(
        written(walls), written(start), written(exits), declared, written(lone), is_guessed
    )


def _spellings(sheet: Sheet, declared: str) -> dict[str, str]:
    """Return each undeclared symbol in capitals, with the ways in which the file writes it."""
    spellings: dict[str, str] = {}
    for symbol in sheet.symbols:
        if symbol not in declared:
            spellings[symbol.upper()] = spellings.get(symbol.upper(), "") + symbol
    return spellings


def _terrain(
    sheet: Sheet, stated: Stated, options: Options, counts: dict[str, int], notes: list[Message]
) -> tuple[set[str], set[str], bool]:
    """Return the symbols of the walls and of the floor, and whether they had to be guessed."""
    ice = _named(sheet, "--ice", options.ice, counts)
    floors = set(sheet.floors or FLOOR_SYMBOLS) | set(stated.meanings["floor"]) | ice
    if options.wall is not None:
        return _named(sheet, "--wall", options.wall, counts), floors, False
    if sheet.walls is not None:
        return set(sheet.walls.upper()), floors, False
    if walls := _stated_walls(stated.meanings, counts):
        if len(counts.keys() & _TERRAIN) == 2:
            floors |= set(WALL_SYMBOLS)
        if walls - set("#1"):
            notes.append(Message("inferred.stated_wall", wall=" ".join(sorted(walls))))
        return walls, floors, False
    has_ends = bool(options.start or options.exits or stated.start or stated.exits)
    walls, floor = _walls_and_floor(sheet, counts, has_ends, notes)
    return walls, floors | set(floor), True


def _named(sheet: Sheet, option: str, value: str, counts: dict[str, int]) -> set[str]:
    """Return the symbols that an option names, and refuse it if the grid has none of them."""
    symbols = set(sheet.names.symbols_in(value).upper())
    if symbols and not symbols & set(counts):
        raise Refusal("read.no_such_symbol", option=option, symbol=value[:20])
    return symbols


def _ends(sheet: Sheet, said: dict[str, str], counts: dict[str, int]) -> tuple[str, str, str]:
    """Return what `_markers` does, but with the symbols that the file's own legend names."""
    explained = sheet.floors + said["start"] + said["exit"] + said["floor"].replace(".", "")
    start, exits, ghosts = _markers(
        {name: n for name, n in counts.items() if name not in explained}
    )
    return said["start"] or start, said["exit"] or exits, ghosts


def _markers(counts: dict[str, int]) -> tuple[str, str, str]:
    """Return the symbol of the start, those of the exits, and the ghosts, which are floor."""
    start = next((symbol for symbol in START_SYMBOLS if symbol in counts), "")
    if start == "P" and counts.get(".") == 1:
        return start, ".", "G"
    exits = [symbol for symbol in EXIT_SYMBOLS if symbol in counts]
    # 2 and 3 are markers only among digits that are not costs or items.
    has_digits = "0" in counts or "1" in counts or start == "2"
    is_of_digits = has_digits and not counts.keys() & set("456789")
    exits = _without_false_exits(exits, start, counts, is_of_digits)
    if start == "2" and not (is_of_digits and counts.keys() & set("013")):
        start = ""
    return start, "".join(exits), ""


def _without_false_exits(
    exits: list[str], start: str, counts: dict[str, int], is_of_digits: bool
) -> list[str]:
    """Leave out the symbols that mark an exit only in some company: X alone, B with A, T with S."""
    exits = list(exits)
    if counts.get("X", 0) > 1:
        exits.remove("X")
    if "B" in exits and start not in ("A", ""):
        exits.remove("B")
    if "T" in exits and (start != "S" or len(exits) > 1):
        exits.remove("T")
    if "3" in exits and not is_of_digits:
        exits.remove("3")
    return exits


def _stated_walls(said: dict[str, str], counts: dict[str, int]) -> set[str]:
    """Those that a legend names; or, of two symbols, the one that it does not call floor."""
    terrain = counts.keys() & _TERRAIN
    if said["wall"] or not (len(terrain) == 2 and terrain & set(said["floor"])):
        return set(said["wall"])
    return terrain - set(said["floor"]) if set(said["floor"]) & set(WALL_SYMBOLS) else set()


def _walls_and_floor(
    sheet: Sheet, counts: dict[str, int], has_ends: bool, notes: list[Message]
) -> tuple[set[str], str]:
    """Guess the walls. Return them, with a symbol that is floor here though it seldom is."""
    walls = _usual_walls(counts)
    floors = [symbol for symbol in FLOOR_SYMBOLS if symbol in counts]
    if sheet.cols == 2 and sheet.symbols.isdigit():
        raise Refusal("read.coordinates", line=sheet.line_of(0))
    if walls == ["1"] and floors == ["0"]:
        has_markers = len(counts) > 2
        return {digit_wall(sheet, has_ends or has_markers, notes)}, "1"
    terrain = _terrain_symbols(counts, walls + floors)
    if floor := _floor_inside_an_odd_frame(sheet, terrain, walls, floors):
        notes.append(Message("inferred.frame", wall=sheet.names.name_of(sheet.frame)))
        return {sheet.frame}, floor
    if len(walls) == 2 and "*" in walls and not floors:
        return set(walls) - {"*"}, "*"
    return _only_wall(sheet, terrain, walls, floors), ""


def _usual_walls(counts: dict[str, int]) -> list[str]:
    """Return the file's symbols that are usually walls. A lone X may be the exit instead."""
    walls = [symbol for symbol in WALL_SYMBOLS if symbol in counts]
    has_exit = any(symbol in counts for symbol in EXIT_SYMBOLS.replace("X", ""))
    if counts.get("X") == 1 and (len(walls) > 1 or not has_exit):
        walls.remove("X")
    return walls


def _terrain_symbols(counts: dict[str, int], usual: list[str]) -> list[str]:
    """Return the symbols that are usual for walls or floor, or too common to be markers."""
    return [name for name, n in counts.items() if name in usual or (n > 1 and name not in "SEFG")]


def _floor_inside_an_odd_frame(
    sheet: Sheet, terrain: list[str], walls: list[str], floors: list[str]
) -> str:
    """Return the one other symbol, if the frame must be the wall though it is no usual one."""
    others = [symbol for symbol in terrain if symbol != sheet.frame]
    is_unusual = not walls or not floors
    is_wall = bool(sheet.frame) and sheet.frame not in NEVER_WALLS
    return others[0] if is_wall and is_unusual and len(others) == 1 else ""


def _only_wall(sheet: Sheet, terrain: list[str], walls: list[str], floors: list[str]) -> set[str]:
    """Return the one symbol that can be the wall, if any, and ask if there are several."""
    if len(walls) > 1 and floors and sheet.frame != "1":
        walls = [symbol for symbol in walls if symbol != "1"]  # an undeclared portal, most likely
    has_many_floors = not sheet.frame and len(set(floors) - {" "}) > 1
    choices = walls + floors if has_many_floors else walls or floors
    if len(choices) <= 1 and not walls:
        choices = [sheet.names.name_of(symbol) for symbol in terrain[:6]]
    if len(choices) > 1:
        raise Refusal("read.which_wall", symbols=" ".join(f"“{symbol}”" for symbol in choices))
    return set(walls)

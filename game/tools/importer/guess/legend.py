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
    spellings: dict[str, str] = {}  # each symbol in capitals, and how the file writes it
    for symbol in sheet.symbols:
        if symbol not in declared:
            spellings[symbol.upper()] = spellings.get(symbol.upper(), "") + symbol
    counts = {name: sum(map(sheet.text.count, forms)) for name, forms in spellings.items()}

    said, is_guessed = stated.meanings, False
    ice = set(sheet.names.symbols_in(options.ice).upper())
    if ice and not ice & set(counts):
        raise Refusal("read.no_such_symbol", option="--ice", symbol=options.ice[:20])
    floors = set(sheet.floors or FLOOR_SYMBOLS) | set(said["floor"]) | ice
    if options.wall is not None:
        walls = set(sheet.names.symbols_in(options.wall).upper())
        if walls and not walls & set(counts):
            raise Refusal("read.no_such_symbol", option="--wall", symbol=options.wall[:20])
    elif sheet.walls is not None:
        walls = set(sheet.walls.upper())
    elif walls := _stated_walls(said, counts):
        floors |= set(WALL_SYMBOLS) if len(counts.keys() & _TERRAIN) == 2 else set()
        if walls - set("#1"):
            notes.append(Message("inferred.stated_wall", wall=" ".join(sorted(walls))))
    else:
        has_ends = bool(options.start or options.exits or stated.start or stated.exits)
        walls, floor = _walls_and_floor(sheet, counts, has_ends, notes)
        floors, is_guessed = floors | set(floor), True
    rest = {name: count for name, count in counts.items() if name not in walls}
    markers = {name: count for name, count in rest.items() if name not in sheet.floors}
    for symbol in said["start"] + said["exit"] + said["floor"].replace(".", ""):
        markers.pop(symbol, None)
    start, exits, ghosts = _markers(markers)
    start, exits = said["start"] or start, said["exit"] or exits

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


def _markers(counts: dict[str, int]) -> tuple[str, str, str]:
    """Return the symbol of the start, those of the exits, and the ghosts, which are floor."""
    start = next((symbol for symbol in START_SYMBOLS if symbol in counts), "")
    if start == "P" and counts.get(".") == 1:
        return start, ".", "G"
    exits = [symbol for symbol in EXIT_SYMBOLS if symbol in counts]
    if counts.get("X", 0) > 1:
        exits.remove("X")
    if "B" in exits and start not in ("A", ""):
        exits.remove("B")
    if "T" in exits and (start != "S" or len(exits) > 1):
        exits.remove("T")
    # 2 and 3 are markers only among digits that are not costs or items.
    is_of_digits = "0" in counts or "1" in counts or start == "2"
    is_of_digits = is_of_digits and not counts.keys() & set("456789")
    if "3" in exits and not is_of_digits:
        exits.remove("3")
    if start == "2" and not (is_of_digits and counts.keys() & set("013")):
        start = ""
    return start, "".join(exits), ""


def _stated_walls(said: dict[str, str], counts: dict[str, int]) -> set[str]:
    """Those that a legend names; or, of two symbols, the one that it does not call floor."""
    terrain = counts.keys() & _TERRAIN
    if said["wall"] or not (len(terrain) == 2 and terrain & set(said["floor"])):
        return set(said["wall"])
    return terrain - set(said["floor"]) if set(said["floor"]) & set(WALL_SYMBOLS) else set()


def _walls_and_floor(
    sheet: Sheet, counts: dict[str, int], has_ends: bool, notes: list[Message]
) -> tuple[set[str], str]:
    """Return the walls, and a symbol that is floor here though it is not one of the usual floors."""
    walls = [symbol for symbol in WALL_SYMBOLS if symbol in counts]
    floors = [symbol for symbol in FLOOR_SYMBOLS if symbol in counts]
    has_exit = any(symbol in counts for symbol in EXIT_SYMBOLS.replace("X", ""))
    if counts.get("X") == 1 and (len(walls) > 1 or not has_exit):
        walls.remove("X")
    if sheet.cols == 2 and sheet.symbols.isdigit():
        raise Refusal("read.coordinates", line=sheet.line_of(0))
    if walls == ["1"] and floors == ["0"]:
        has_markers = len(counts) > 2
        return {digit_wall(sheet, has_ends or has_markers, notes)}, "1"

    terrain = [s for s in counts if s in walls + floors or (counts[s] > 1 and s not in "SEFG")]
    others = [symbol for symbol in terrain if symbol != sheet.frame]
    is_unusual = sheet.frame not in walls if floors and not walls else not floors
    if sheet.frame and sheet.frame not in NEVER_WALLS and len(others) == 1 and is_unusual:
        notes.append(Message("inferred.frame", wall=sheet.names.name_of(sheet.frame)))
        return {sheet.frame}, others[0]
    if len(walls) == 2 and "*" in walls and not floors:
        return set(walls) - {"*"}, "*"
    if len(walls) > 1 and "1" in walls and floors and sheet.frame != "1":
        walls.remove("1")  # a portal that was not declared, most likely
    has_many_floors = not sheet.frame and len(set(floors) - {" "}) > 1
    if len(choices := walls + floors if has_many_floors else walls or floors) > 1:
        raise Refusal("read.which_wall", symbols=" ".join(f"“{symbol}”" for symbol in choices))
    if not walls and len(terrain) > 1:
        shown = " ".join(f"“{sheet.names.name_of(symbol)}”" for symbol in terrain[:6])
        raise Refusal("read.which_wall", symbols=shown)
    return set(walls), ""

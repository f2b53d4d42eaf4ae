"""What each symbol means, decided from the whole set of them."""

from dataclasses import dataclass

from game.formats.level import Options, WallUnknown
from game.formats.sheet import (
    EXIT_SYMBOLS,
    FLOOR_SYMBOLS,
    MISSING,
    START_SYMBOLS,
    WALL_SYMBOLS,
    Sheet,
)
from game.formats.stated import stated_meanings
from game.formats.zero_frame import digit_wall
from game.strings import Message, Refusal

_TERRAIN = set(WALL_SYMBOLS + FLOOR_SYMBOLS)


@dataclass(frozen=True)
class Legend:
    """Each is a string of symbols as the file has them. Any other symbol is floor."""

    walls: str
    starts: str
    exits: str
    declared: str

    def cells(self, sheet: Sheet) -> bytes:
        """The sheet in the symbols of a level file."""
        meanings = dict.fromkeys(sheet.symbols, ".") | {symbol: symbol for symbol in self.declared}
        for symbols, meaning in (self.walls + MISSING, "#"), (self.starts, "S"), (self.exits, "E"):
            meanings |= dict.fromkeys(symbols, meaning)
        return sheet.text.translate({ord(old): new for old, new in meanings.items()}).encode()


def decide(sheet: Sheet, options: Options, declared: str) -> Legend:
    """The legend. What had to be inferred is added to the sheet's notes."""
    spellings: dict[str, str] = {}  # each symbol in capitals, and how the file writes it
    for symbol in sheet.symbols:
        if symbol not in declared:
            spellings[symbol.upper()] = spellings.get(symbol.upper(), "") + symbol
    counts = {name: sum(map(sheet.text.count, forms)) for name, forms in spellings.items()}

    said = stated_meanings(sheet)
    floors = set(sheet.floors or FLOOR_SYMBOLS) | set(said["floor"])
    if options.wall is not None:
        walls = set(options.wall.upper())
        if not walls & set(counts):
            raise Refusal("read.no_such_wall", wall=options.wall[:20])
    elif sheet.walls is not None:
        walls = set(sheet.walls.upper())
    elif walls := _stated_walls(said, counts):
        floors |= set(WALL_SYMBOLS) if len(counts.keys() & _TERRAIN) == 2 else set()
        if walls - set("#1"):
            sheet.inferred.append(Message("inferred.stated_wall", wall=" ".join(sorted(walls))))
    else:
        walls = _walls(sheet, counts)
        floors |= {"*", "1"}
    rest = {name: count for name, count in counts.items() if name not in walls}
    markers = {name: count for name, count in rest.items() if name not in sheet.floors}
    for symbol in said["start"] + said["exit"] + said["floor"].replace(".", ""):
        markers.pop(symbol, None)
    start, exits, ghosts = _markers(markers)
    start, exits = said["start"] or start, said["exit"] or exits

    strangers = [name for name in rest if name not in {*floors, *start, *exits, *ghosts}]
    if "1" in rest and options.wall is None and walls != {"0"}:
        strangers.append("1")
    if strangers and options.wall is None:
        raise sheet.refuse_symbol(spellings[strangers[0]][0])
    if odd := [spellings[name] for name in strangers if name not in WALL_SYMBOLS]:
        sheet.inferred.append(Message("inferred.floor", symbols=" ".join(odd)[:40]))
        sheet.may_hide_an_end = any(counts[name] == 1 for name in strangers)
    if len(exits) > 1 and not options.exits:
        one, other = (spellings[name][0] for name in exits[:2])
        line = sheet.line_of(sheet.text.index(other))
        raise Refusal("read.two_exit_symbols", line=line, one=one, other=other)

    def written(names: str | set[str]) -> str:
        return "".join(spellings.get(name, "") for name in names)

    return Legend(written(walls), written(start), written(exits), declared)


def _markers(counts: dict[str, int]) -> tuple[str, str, str]:
    """The symbol of the start, those of the exits, and the ghosts, which are floor."""
    start = next((symbol for symbol in START_SYMBOLS if symbol in counts), "")
    if start == "P" and counts.get(".") == 1:
        return start, ".", "G"
    exits = [symbol for symbol in EXIT_SYMBOLS if symbol in counts]
    if counts.get("X", 0) > 1:
        exits.remove("X")
    if "B" in exits and start not in ("A", ""):
        exits.remove("B")
    if "3" in exits and not counts.keys() & set("012"):
        exits.remove("3")
    if start == "2" and not counts.keys() & set("013"):
        start = ""
    return start, "".join(exits), ""


def _stated_walls(said: dict[str, str], counts: dict[str, int]) -> set[str]:
    """Those that a legend names; or, of two symbols, the one that it does not call floor."""
    terrain = counts.keys() & _TERRAIN
    if said["wall"] or not (len(terrain) == 2 and terrain & set(said["floor"])):
        return set(said["wall"])
    return terrain - set(said["floor"]) if set(said["floor"]) & set(WALL_SYMBOLS) else set()


def _walls(sheet: Sheet, counts: dict[str, int]) -> set[str]:
    walls = [symbol for symbol in WALL_SYMBOLS if symbol in counts]
    floors = [symbol for symbol in FLOOR_SYMBOLS if symbol in counts]
    has_exit = any(symbol in counts for symbol in EXIT_SYMBOLS.replace("X", ""))
    if counts.get("X") == 1 and (len(walls) > 1 or not has_exit):
        walls.remove("X")
    if len(walls) == 2 and "*" in walls and not floors:
        walls.remove("*")
    if len(walls) > 1 and "1" in walls and counts["1"] < max(counts[wall] for wall in walls):
        walls.remove("1")  # a portal that was not declared, most likely
    choices = walls if walls else floors
    if len(choices) > 1:
        choices.sort(key=lambda symbol: -counts[symbol])
        shown = " ".join(f"“{symbol}”" for symbol in choices)
        together = ["".join(walls)] if floors and walls else []
        raise WallUnknown((*choices, *together), "read.which_wall", symbols=shown, wall=choices[0])
    if walls == ["1"] and floors == ["0"]:
        return {digit_wall(sheet)}
    return set(walls)

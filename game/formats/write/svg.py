"""A maze in black on white, to print as a worksheet."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from itertools import pairwise
from typing import TYPE_CHECKING

from game.formats.embedded import into_svg
from game.formats.level import Level, translated
from game.formats.write.level_text import write_level
from game.jobs import checkpoint, paced
from game.maze import Event, Maze, Place, Position
from game.maze.grid import IS_WALL
from game.strings import printable

if TYPE_CHECKING:
    from PIL.Image import Image

_PAGE_MM = (180, 257)  # what A4 and Letter both leave inside their margins
_SMALLEST_COPY, _DEEPEST_COPY = 0.1, 5  # in cells of the outermost maze; in boxes
_SHAPES = {
    "~": 'd="M-.4 -.4h.8v.8h-.8zM-.25 0L0 -.25" stroke="#909090"',
    "^": 'd="M0 -.35L.3 .25H-.3z" fill="black"',
    "v": 'd="M0 .35L.3 -.25H-.3z" fill="black"',
    "<": 'd="M-.35 0L.25 .3V-.3z" fill="black"',
    ">": 'd="M.35 0L-.25 .3V-.3z" fill="black"',
}


def write_svg(level: Level, route: Sequence[Position] = ()) -> str:
    if level.overlay:
        return _of_picture(level.overlay.with_route(list(level.maze.graph.cells(route))))
    title = printable(translated(level.title)).strip()
    return into_svg(drawn(level.maze, route, title), write_level(level))


def _of_picture(picture: "Image") -> str:
    picture.save(stream := BytesIO(), "PNG", compress_level=1)
    size = f'width="{picture.width}" height="{picture.height}"'
    image = f'<image {size} href="data:image/png;base64,{b64encode(stream.getvalue()).decode()}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>\n'


def drawn(maze: Maze, route: Sequence[Position], title: str = "") -> str:
    """Return a maze as an SVG, with the middle of cell (row, col) at x = col, y = row."""
    type_size = min(max(maze.cols, maze.rows) / 24, 0.9 * maze.cols / max(len(title), 1))
    top = -1 - 2 * type_size if title else -1
    width, height = maze.cols + 1, maze.rows - top
    scale = min(_PAGE_MM[0] / width, _PAGE_MM[1] / height, 14)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 {top:g} {width} {height:g}"'
        f' width="{width * scale:.1f}mm" height="{height * scale:.1f}mm"'
        ' font-family="Inter, sans-serif" text-anchor="middle">',
        f"<title>{escape(title)}</title>",
        f'<rect x="-1" y="{top:g}" width="{width}" height="{height:g}" fill="white"/>',
        f'<text x="{(maze.cols - 1) / 2:g}" y="{-1 - type_size / 2:g}" font-size="{type_size:g}"'
        f' font-weight="600">{escape(title)}</text>',
        '<g fill="none" stroke="black" stroke-linecap="round" stroke-linejoin="round">',
    ]
    if route:  # a grey band, which no one could take for a wall
        line = "".join(_route_line(maze, route))
        band = 0.12 if maze.boxes else 0.8
        parts.append(f'<path id="route" stroke="#a0a0a0" stroke-width="{band}" d="{line}"/>')
    parts.append('<g id="maze">')
    if lines := "".join(_wall_lines(maze)):
        parts.append(f'<path stroke-width="0.3" d="{lines}"/>')
    if blocks := "".join(_wall_blocks(maze)):
        parts.append(f'<path fill="black" stroke="none" d="{blocks}"/>')
    parts += [*_items(maze, "[^#.@SE]"), "</g>", *_copies(maze, ()), *_items(maze, "[SE]")]
    parts += ["</g>", "</svg>", ""]
    return "\n".join(parts)


def _wall_lines(maze: Maze) -> Iterator[str]:
    lines = [" " * maze.cols, *maze.lines(), " " * maze.cols]
    for row in range(maze.rows):
        checkpoint(row / maze.rows)
        for run in re.finditer("#+", lines[row + 1]):
            col = run.start()
            if len(run[0]) > 1 or "#" not in lines[row][col] + lines[row + 2][col]:
                yield f"M{col} {row}h{len(run[0]) - 1}"
    for col in range(maze.cols):
        checkpoint()
        for column_run in re.finditer(b"##+", maze.cells[col :: maze.cols]):
            yield f"M{col} {column_run.start()}v{len(column_run[0]) - 1}"


def _wall_blocks(maze: Maze) -> Iterator[str]:
    """Yield a solid block for each place where walls lie side by side."""
    solid = maze.cells.translate(IS_WALL)
    for row in range(maze.rows - 1):
        checkpoint()
        upper, lower = (solid[at * maze.cols : (at + 1) * maze.cols] for at in (row, row + 1))
        both = (int.from_bytes(upper) & int.from_bytes(lower)).to_bytes(maze.cols)
        for run in re.finditer(b"\1\1+", both):
            yield f"M{run.start()} {row}h{len(run[0]) - 1}v1h-{len(run[0]) - 1}z"


def _route_line(maze: Maze, route: Sequence[Position]) -> Iterator[str]:
    yield "M{1} {0}".format(*maze.graph.row_col(route[0]))
    for before, after in paced(pairwise(route), 256):
        move = maze.graph.move_between(before, after)
        *passed, last = map(maze.spot, move.path[1:])
        yield from (f"L{spot.col:.10g} {spot.row:.10g}" for spot in passed)
        yield f"{'M' if Event.USED_PORTAL in move.events else 'L'}{last.col:.10g} {last.row:.10g}"


def _copies(maze: Maze, outer: tuple[int, ...]) -> Iterator[str]:
    """Yield the maze again in each box, for as long as ink can show it."""
    for boxes in ((*outer, number) for number in range(len(maze.boxes))):
        row, col, height, width = maze.spot(Place(0, 0, boxes))
        if (
            max(height * maze.rows, width * maze.cols) > _SMALLEST_COPY
            and len(boxes) <= _DEEPEST_COPY
        ):
            matrix = f"{width:g} 0 0 {height:g} {col:g} {row:g}"
            yield f'<use href="#maze" transform="matrix({matrix})"/>'
            yield from _copies(maze, boxes)


def _items(maze: Maze, pattern: str) -> Iterator[str]:
    """Yield the start, exits, keys and portals in rings, and doors in squares, each with its
    letter.
    """
    for item in paced(re.finditer(pattern, maze.cells.decode())):
        row, col = maze.row_col(item.start())
        if item[0] in _SHAPES and item[0] in maze.rule_symbols:
            shape = _SHAPES[item[0]]
            yield f'<path transform="translate({col} {row})" stroke-width="0.06" {shape}/>'
            continue
        corner = 0.05 if maze.is_door(item.start()) else 0.45
        yield (
            f'<rect x="{col - 0.45:.2f}" y="{row - 0.45:.2f}" width="0.9" height="0.9"'
            f' rx="{corner}" fill="white" stroke-width="0.07"/>'
            f'<text x="{col}" y="{row + 0.22:.2f}" font-size="0.62" font-weight="600"'
            f' fill="black" stroke="none">{escape(item[0])}</text>'
        )

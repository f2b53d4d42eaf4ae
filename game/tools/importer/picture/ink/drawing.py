"""Follow the ink of any picture, as the user's options say."""

import math
from dataclasses import dataclass, replace
from typing import Any

from PIL import Image

from game.formats.level import Level
from game.formats.options import Options
from game.formats.reading import Spelling
from game.maze import Ground, Maze, RowCol
from game.solver import shortest_route
from game.strings import Message, Refusal, in_each_language
from game.tools.importer.picture.ink.darkness import has_light_walls
from game.tools.importer.picture.ink.evidence import Evidence
from game.tools.importer.picture.ink.overlay import InkOverlay
from game.tools.importer.picture.ink.page import Page
from game.tools.importer.picture.ink.survey import Layout, Survey
from game.tools.importer.picture.ink.tracks import maze_of
from game.tools.importer.reading import Imported, Look, Unsure

_WORKING_SIDES = 1400, 2000  # pixels: a picture is scaled to lie between these


@dataclass(eq=False)
class Drawing:
    picture: Image.Image
    zoom: float = 1  # its pixels to one of the file's own

    def __post_init__(self) -> None:
        self._pages: dict[object, Page] = {}  # the last one, by the options that gave it
        self._surveys: dict[object, Survey] = {}  # the same

    @property
    def size(self) -> RowCol:
        return round(self.picture.height / self.zoom), round(self.picture.width / self.zoom)

    def read(self, options: Options) -> Imported:
        """Return the maze. Ink cannot prove that there is no route, so without one this asks."""
        try:
            survey = self._survey(options)
            ends, evidence = self._ends(survey, options)
            if evidence == Evidence.MIDDLE:
                raise Refusal("read.one_opening", **_in_words(ends))
            if len(ends) < 2:
                raise Refusal("read.no_pixel_ends")
            if not (layout := _layout(survey, ends)).is_joined:
                strength = options.ink or survey.page.usual_strength
                raise Refusal("read.not_joined", ink=strength, **_in_words(ends))
            maze, overlay = maze_of(survey, layout, ends, self.picture, self.zoom)
            if not options.ink:
                _ask_about_faint_lines(survey, _route(maze, overlay))
        except Refusal as doubt:
            raise Unsure(doubt, options, drawing=self) from None
        start, *exits = map(overlay.pixel_of, (maze.start, *maze.exits))
        where = _in_words([start, *exits])
        notes = (Message(f"inferred.pixel_{evidence.value}", **where),) if evidence else ()
        about = in_each_language("ink.about")
        level = Level(maze, {}, about, solver=options.solver, order=options.order, overlay=overlay)
        taken = replace(options, start=start, exits=tuple(exits), pixels=True)
        return Imported(level, Spelling(maze.cells.decode()), notes, taken, drawing=self)

    def sketch(self, options: Options) -> Ground:
        """Return the picture with its ink in red. This is much quicker than `look`."""
        page = self._page(options)
        return self._shown(page, page.tinted(page.ink(options.ink, options.strokes)))

    def look(self, options: Options) -> Look:
        """Return the walls, the ends, and the route or why there is none, for the preview."""
        page = self._page(options)
        taken = replace(options, wall=page.wall, ink=options.ink or page.usual_strength)
        try:
            survey = self._survey(options)
            ends, evidence = self._ends(survey, options)
        except Refusal as refusal:
            return Look(self.sketch(options), taken, refusal)
        taken = replace(taken, start=ends[0], exits=tuple(ends[1:])) if ends else taken
        try:
            layout = _layout(survey, ends)
        except Refusal as refusal:
            return Look(self._shown(page, survey.tinted(None)), taken, refusal)
        ground = self._shown(page, survey.tinted(layout))
        if not layout.is_joined:
            return Look(ground, taken, Message("ink.parted" if ends[1:] else "ink.no_ends"))
        route = _route(*maze_of(survey, layout, ends, self.picture, self.zoom))
        if not options.ink and survey.faint_line_on(route):
            return Look(ground, taken, Message("ink.faint_line"), route)
        said = Message(f"ink.{evidence.value}" if evidence else "ink.joined")
        return Look(ground, taken, said, route)

    def _page(self, options: Options) -> Page:
        wall = (options.wall or "").lower()
        rows, cols = self.size
        if wall not in ("", "dark", "light"):
            raise Refusal("read.dark_or_light")
        top, left, bottom, right = options.box or (0, 0, rows, cols)
        if not (top < bottom <= rows and left < right <= cols):
            raise Refusal("read.bad_box", rows=rows, cols=cols)
        if (options.box, wall) not in self._pages:
            longest = max(bottom - top, right - left)
            scale = min(max(longest * self.zoom, _WORKING_SIDES[0]), _WORKING_SIDES[1]) / longest
            picture = self._scaled((left, top, right, bottom), scale)
            is_light = wall == "light" if wall else has_light_walls(picture.convert("L"))
            page = Page(picture, is_light, (top, left), scale)
            self._pages = {(options.box, wall): page, (options.box, page.wall): page}
        return self._pages[options.box, wall]

    def _scaled(self, box: tuple[int, int, int, int], scale: float) -> Image.Image:
        """Return a part of the picture, with `scale` pixels to one of the file's."""
        left, top, right, bottom = box
        size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
        x, y = (
            min(right * self.zoom, self.picture.width),
            min(bottom * self.zoom, self.picture.height),
        )
        picture = self.picture.convert("RGB") if self.picture.mode == "P" else self.picture
        part = left * self.zoom, top * self.zoom, x, y
        return picture.resize(size, Image.Resampling.BILINEAR, part, reducing_gap=2)

    def _survey(self, options: Options) -> Survey:
        page = self._page(options)
        asked = page, options.ink or page.usual_strength, options.strokes
        if asked not in self._surveys:
            self._surveys = {asked: Survey(*asked)}
        return self._surveys[asked]

    def _ends(self, survey: Survey, options: Options) -> tuple[list[RowCol], Evidence | None]:
        """Return the user's ends, with Clew's proposals for those that are not given."""
        given = [*([options.start] if options.start else []), *options.exits]
        rows, cols = self.size
        top, left, bottom, right = options.box or (0, 0, rows, cols)
        for row, col in given:
            if not (top <= row < bottom and left <= col < right):
                raise Refusal("read.pixel_outside", row=row, col=col, rows=rows, cols=cols)
        if (options.start and options.exits) or not (proposal := survey.proposal):
            return given if options.start else [], None
        start = survey.page.outward(proposal.start)
        goal = survey.page.outward(proposal.exit)
        if not given:
            return [start, goal], proposal.evidence
        further = max(start, goal, key=lambda it: math.dist(it, given[0]))
        is_guess = proposal.evidence == Evidence.MIDDLE and further == goal
        ends = [*given, further] if options.start else [further, *given]
        return ends, Evidence.MIDDLE if is_guess else Evidence.ONE_END

    def _shown(self, page: Page, tinted: Image.Image) -> Ground:
        """Put a tinted page in its place on the whole picture, and dim the rest."""
        rows, cols = self.size
        scale = min(page.scale, _WORKING_SIDES[1] / max(rows, cols))
        if (
            abs(tinted.width - cols * scale) > 1
            or abs(tinted.height - rows * scale) > 1
            or scale != page.scale
        ):
            whole = (
                self._scaled((0, 0, cols, rows), scale)
                .convert("RGB")
                .point(lambda level: level // 2)
            )
            size = [max(1, round(side * scale / page.scale)) for side in tinted.size]
            whole.paste(
                tinted.resize(size), (round(page.corner[1] * scale), round(page.corner[0] * scale))
            )
            tinted = whole
        return Ground(tinted.size, tinted.tobytes())


def _layout(survey: Survey, ends: list[RowCol]) -> Layout:
    layout = survey.layout([survey.page.inward(end) for end in ends])
    if ends and layout.ends[0] in layout.ends[1:]:
        raise Refusal("read.same_pixels")
    return layout


def _route(maze: Maze, overlay: InkOverlay) -> list[RowCol]:
    """Return the pixels at which a shortest route bends."""
    return overlay.line(list(shortest_route(maze, maze.graph.start) or ()))


def _ask_about_faint_lines(survey: Survey, route: list[RowCol]) -> None:
    if crossing := survey.faint_line_on(route):
        row, col = crossing
        usual = survey.page.usual_strength
        faint = survey.page.faint_strength
        raise Refusal("read.faint_line", row=row, col=col, usual=usual, faint=faint)


def _in_words(ends: list[RowCol]) -> dict[str, Any]:
    return {"start": "{},{}".format(*ends[0]), "exit": "{},{}".format(*ends[1])}

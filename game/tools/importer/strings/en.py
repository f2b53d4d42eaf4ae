"""English."""

TABLE = {
    "key.pick": "start, exit",
    "key.tick": "wall or not",
    "key.ice": "ice or not",
    "key.use_tool": "place, draw",
    "help.pick": "Put the start here, then the exit",
    "help.tick": "Make this symbol a wall, or not",
    "help.ice": "Make this symbol ice, or not",
    "help.next_maze": "The file’s next maze",
    "help.follow_ink": "Follow a picture’s ink",
    "help.invert": "Light walls, or dark",
    "help.use_tool": "Place an end; put the brush down, or up",
    "help.ink_tool": "Choose a tool: the ends, a wall, or the rubber",
    "help.ink": "Count fainter lines as walls, or fewer",
    "open.click_start": "Tick the walls, then click the start",
    "open.click_exit": "Now click the exit",
    "open.not_floor": "Choose a free cell of floor.",
    "open.ready": "Play, or click another start",
    "open.walls": "WALL",
    "open.blank": "blank",
    "open.play": "Play",
    "open.as_read": "This is how Clew read the file.",
    "open.ice": "ICE",
    "open.next_maze": "Maze {number} of {count}: next",
    "open.follow_ink": "Follow the ink",
    "open.click_start_by_touch": "Tick the walls, then tap the start",
    "open.click_exit_by_touch": "Now tap the exit",
    "open.ready_by_touch": "Play, or tap another start",
    "inferred.gaps": "took the two gaps in the border: start {start}, exit {exit}",
    "inferred.corners": "took the corners: start {start}, exit {exit}",
    "inferred.openings": "took the two wide openings: start {start}, exit from {exit} on",
    "inferred.exit_gap": "took the gap in the border at {cell} as the exit",
    "inferred.exit_gaps": "took the {count:,} open cells of the border as exits",
    "inferred.start_gap": "took the gap in the border at {cell} as the start",
    "inferred.stated": "took {end} {cell} from the text",
    "inferred.spaced": "took every second space as a separator",
    "inferred.skipped": "skipped the row of empty cells on line {line}",
    "inferred.doubled": "took two characters as one cell",
    "inferred.ragged": "line {line} differs in length, and the rows were squared off",
    "inferred.floor": "took {symbols} as floor",
    "inferred.stated_wall": "took {wall} as wall, as the text says",
    "inferred.field": "took 1 as wall, in an open field of 0",
    "inferred.zero_is_wall": "took 0 as wall, since it frames corridors of 1",
    "inferred.margin_is_floor": "took the spaces beside the rows as floor",
    "inferred.margin_is_indent": "took the spaces before the rows as indentation",
    "inferred.picture": "read the picture as {rows}×{cols} cells",
    "inferred.col_first": "the text puts the column first",
    "inferred.from_one": "the text counts from 1",
    "inferred.one_is_floor": "took 1 as floor, since there is no frame and both corners are 1",
    "inferred.frame": "took {wall} as wall, since it frames the grid",
    "inferred.pyamaze": "as in pyamaze, the start is the last room and the exit is the first",
    "inferred.solved": "took this as a solved maze, and cleared its route",
    "inferred.one_maze": "took maze {number} of the {count} in the file",
    "inferred.pixel_marks": "took the marks: start {start}, exit {exit}",
    "inferred.pixel_gaps": "took the two gaps in the outer wall: start {start}, exit {exit}",
    "inferred.pixel_one_end": "took the other end from a gap or a mark: start {start}, exit {exit}",
    "inferred.ink": "no grid explains this picture, so Clew followed its ink, and counts in pixels",
    "inferred.pixel_room": (
        "took the one gap and the room in the middle: start {start}, exit {exit}"
    ),
    "read.empty": "there is nothing in it",
    "read.too_many_pixels": "too large: the limit is {limit:,} pixels",
    "read.unknown_symbol": "unknown symbol “{symbol}” at {row},{col}",
    "read.text_beside_row": "this looks like a row with text beside it; give the text its own line",
    "read.empty_row": "this empty line may be a row of floor; fill it with spaces or remove it",
    "read.broken_array": "the array is cut off here, or holds something that is not a row",
    "read.thin_walls": "the posts and walls do not line up here, or the maze is cut off",
    "read.underscores": "walls drawn with _ and | cannot be read; those with posts, as +--+, can",
    "read.map_size": "the map is not {rows} rows of {cols}, as its header says",
    "read.wrong_size": "the size is given as {size}, but the grid is {rows}×{cols}",
    "read.broken_picture": "the picture is damaged or cut off",
    "read.not_a_drawing": "the picture is blank",
    "read.irregular_picture": (
        "no regular grid of cells explains this picture; if the ends are given in pixels, add "
        "--pixels"
    ),
    "read.which_wall": "any of {symbols} could be the wall",
    "read.zero_frame": "the frame of 0 could be wall or floor",
    "read.two_starts": "two starts, at {one} and {other}",
    "read.two_exit_symbols": "“{one}” and “{other}” could each be the exit",
    "read.no_start": "no start is marked",
    "read.no_exit": "no exit is marked",
    "read.no_ends": "no start or exit is marked",
    "read.row_or_col_first": "the stated ends may have the row or the column first",
    "read.the_start": "the start",
    "read.end_in_wall": "{end} {row},{col} is inside a wall; rows and columns count from 0",
    "read.end_on_item": "{end} {row},{col} is on a key, a door or a portal",
    "read.same_ends": "the start and the exit are the same cell, {cell}",
    "read.portal_count": "portal {digit} must stand twice in the grid, not {count:time|times}",
    "read.try": "try {options}",
    "read.not_text": "this is neither a picture nor text in UTF-8, UTF-16 or GBK",
    "read.unknown_colour": (
        "the colour at {row},{col} ({symbol}) is neither wall, floor nor one of two marks"
    ),
    "read.table": "this looks like a table of data, not a maze",
    "read.coordinates": "this looks like a list of coordinates, and Clew reads only grids",
    "read.objects": "the cells are objects, and Clew reads only cells that are symbols or numbers",
    "read.ragged": "the lines differ in length, so they are not the rows of a grid",
    "read.left_over": "this line looks like data, but it is not a row, a size or an end",
    "read.no_posts": "walls drawn with no posts cannot be read; those with posts, as +--+, can",
    "read.rooms_disagree": "two rooms disagree about the wall between them",
    "read.rooms_missing": "the list of rooms is cut off, or has a room twice",
    "read.changed_export": (
        "this picture has been changed since Clew exported it, so the level inside it is not used"
    ),
    "read.zero_or_one": "either 0 or 1 could be the wall",
    "read.from_zero_or_one": "the stated ends may be counted from 0 or from 1",
    "read.unclear_end": "this line seems to give an end, but not as one plain cell",
    "read.mentioned_cell": (
        "the text names the cell {row},{col}, which may be the start or the exit"
    ),
    "read.bad_room": "a room must have 0 or 1 for each of its four sides",
    "read.several_mazes": "the file holds {count} mazes, and the second begins here",
    "read.no_such_maze": "--maze is too large, since the file holds {count:maze|mazes}",
    "read.no_such_symbol": "{option} names “{symbol}”, which is not in the grid",
    "read.symbols": "the {rows}×{cols} grid has {found}",
    "read.or_try": "or try {options}",
    "read.aside": " ({words})",
    "read.left_line": "this reading leaves out line {lines}",
    "read.left_lines": "this reading leaves out lines {lines}",
    "read.by_eye": "to choose by eye, open it in the window with “clew FILE”",
    "read.try_pixels": (
        "to follow its ink, add --pixels, with --start and --exit in pixels if nothing marks the "
        "ends"
    ),
    "read.no_lines": "no corridors can be seen in the picture",
    "read.no_pixel_ends": (
        "neither two gaps nor two coloured marks show the ends; add --pixels, with --start and "
        "--exit in pixels, row first"
    ),
    "read.one_opening": (
        "the outer wall has one gap; if the goal is in the middle, try --pixels --start {start} "
        "--exit {exit}"
    ),
    "read.same_pixels": "the start and the exit are at the same place",
    "read.pixel_outside": (
        "{row},{col} is outside the picture or its box; the picture has {rows} rows and {cols} "
        "columns of pixels"
    ),
    "read.bad_box": (
        "the box must lie within the picture, which has {rows} rows and {cols} columns of pixels"
    ),
    "read.dark_or_light": "where Clew follows a picture’s ink, --wall is dark or light",
    "read.not_a_picture": "--pixels, --ink and --box are for a picture, and this is text",
    "read.no_svg": "Clew cannot draw this SVG here; save it as a PNG, and open that",
    "read.which_corridor": (
        "{end} {row},{col} lies on ink or in a crack, so Clew cannot tell which corridor it is in; "
        "move it onto clear floor"
    ),
    "read.faint_line": (
        "the route meets a faint line at {row},{col}; add --ink {faint} if that is a wall, and "
        "--ink {usual} if it is not"
    ),
    "read.not_joined": (
        "a route from {start} to {exit} was not found between the walls that Clew saw; it used "
        "--ink {ink}, and a higher number leaves faint lines out, while a lower one takes them in"
    ),
    "read.deep_svg": (
        "this SVG is nested too deeply: the limit is {limit} elements within one another"
    ),
    "read.after_guess": "{cause} (Clew took “{wall}” for the wall, and --wall names another)",
    "read.header_as_row": (
        "Clew took this line for the first row, though no other row has {symbols}; if it is a "
        "header, delete it"
    ),
    "read.no_grid_and": "no regular grid explains this picture, and {cause}",
    "ink.click_start": "Click the start",
    "ink.help": (
        "Red is what Clew takes for walls, and blue is what the start can reach. Move the slider "
        "right to leave faint lines out. On a busy page, drag a box round the maze."
    ),
    "ink.whole": "No box",
    "ink.marks": "the ends were taken from its coloured marks",
    "ink.gaps": "the ends were taken from the two gaps in its outer wall",
    "ink.middle": "it has one gap, so the exit may be in the middle",
    "ink.one_end": "a route joins these ends, one of which Clew proposed",
    "ink.joined": "a route joins these ends",
    "ink.faint_line": "the route meets a faint line; if that is a wall, move the slider left",
    "ink.parted": "no route was found between these walls; move the slider, or use the brush",
    "ink.no_ends": "Clew cannot tell where its ends are",
    "ink.about": "Moves here are Clew’s own small steps across the picture, not the maze’s",
    "ink.room": "the ends were taken from its one gap and the room in its middle",
    "ink.ends": "Ends",
    "ink.wall": "Draw",
    "ink.rubber": "Rub out",
    "ink.use_wall": "Draw a wall that is missing",
    "ink.use_rubber": "Rub out what is no wall",
    "ink.strength": "A wall is at least this strong",
    "ink.not_ready": "Place both ends, and correct the walls until a route joins them.",
    "ink.correct": "Click the two ends, or correct the walls",
    "ink.invert": "Swap light and dark",
    "ink.click_start_by_touch": "Tap the start",
    "ink.correct_by_touch": "Tap the ends, or correct the walls",
}

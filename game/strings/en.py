"""English."""

TABLE = {
    # Joining words
    "comma": ", ",
    "semicolon": "; ",
    "yes": "Yes",
    "no": "No",
    "untitled": "Untitled",
    "place.file": "{file}: {cause}",
    "place.line": "line {line}: {cause}",
    "way.up": "up",
    "way.down": "down",
    "way.left": "left",
    "way.right": "right",
    "way.down-right": "down and right",
    "way.down-left": "down and left",
    "way.up-right": "up and right",
    "way.up-left": "up and left",
    # The window
    "no_display": "there is no display to open a window on; “clew solve FILE” needs none",
    "title.solved": ", solved in {moves:move|moves}",
    "title.route": ", route found: {moves:move|moves}",
    "title.no_route": ", no route",
    "sound.on": "Sound on",
    "sound.off": "Sound off",
    "notice.title": "Please note",
    "busy.opening": "Opening",
    "busy.generating": "Making the maze",
    "busy.exporting": "Exporting",
    "busy.running": "Running the program",
    "busy.saving": "Saving",
    # Keys: `key.` in the bar, `help.` on the help screen
    "cap.arrows": "Arrows",
    "cap.cross": "D-pad",
    "cap.here": "here",
    "help.title": "Keys",
    "key.help": "help",
    "help.help": "This help",
    "help.full_screen": "Full screen",
    "help.mute": "Sound on or off",
    "help.zoom": "Zoom; the wheel too",
    "help.fit": "Whole maze; Alt+drag moves it",
    "help.paste": "Paste a maze, or drop a file",
    "key.walk": "walk",
    "help.walk": "Walk; WASD or the mouse too",
    "key.run": "run",
    "help.run": "Run to a junction or a wall",
    "key.hint": "hint",
    "help.hint": "Hint; again for more",
    "help.whole_route": "Show the whole way",
    "key.auto_solve": "auto-solve",
    "help.auto_solve": "Auto-solve",
    "key.undo": "undo",
    "help.undo": "Undo; Ctrl+Z too",
    "key.restart": "restart",
    "help.restart": "Restart",
    "help.edit": "Edit this level",
    "key.menu": "menu",
    "help.menu": "Menu",
    "key.pause": "pause",
    "help.pause": "Pause, go on",
    "key.go_on": "go on",
    "key.again": "again",
    "key.next_level": "next level",
    "key.step": "step",
    "help.step": "One step back, forward",
    "help.finish_call": "Finish this call",
    "key.speed": "speed",
    "help.speed": "Faster, slower",
    "help.to_start": "To the start",
    "key.routes": "routes",
    "help.routes": "Browse the routes",
    "key.next_solver": "solver",
    "help.next_solver": "Next solver",
    "key.next_order": "order",
    "help.next_order": "Next order of directions",
    "key.code": "code",
    "help.code": "Code and call stack",
    "key.forget": "forget",
    "help.forget": "Forget dead ends",
    "key.table": "table",
    "help.table": "Compare the solvers",
    "key.to_end": "to the end",
    "help.to_end": "To the end",
    "key.back": "back",
    "help.back": "Back",
    "key.cursor": "move",
    "help.cursor": "Move the cursor",
    "key.place": "place",
    "help.place": "Place; or click, drag",
    "key.draw": "draw",
    "help.draw": "Draw as you move",
    "help.erase": "Erase; or right button",
    "help.tool": "Tool; again: next letter",
    "key.play": "play",
    "help.play": "Play it",
    "key.details": "title, size",
    "help.details": "Title, size and light",
    "key.generate": "generate",
    "help.generate": "Fill from a generator",
    "help.redo": "Redo",
    "key.save": "save",
    "help.save": "Save",
    "help.copy": "Copy as text",
    "key.choose": "choose",
    "help.choose": "Choose",
    "key.open": "open",
    "help.open": "Open it",
    "key.pick": "start, exit",
    "key.tick": "wall or not",
    "key.accept": "choose",
    "key.try_again": "try again",
    "key.compare": "compare",
    "key.home": "home",
    "key.run_again": "run again",
    "key.numbers": "numbers",
    "key.textbook": "textbook",
    "key.skip": "skip",
    "key.show_code": "show the code",
    "key.ice": "ice or not",
    "key.use_tool": "place, draw",
    "key.redo": "redo",
    "help.pick": "Put the start here, then the exit",
    "help.tick": "Make this symbol a wall, or not",
    "help.more_tools": "The Minotaur; a box",
    "help.accept": "Choose that row",
    "help.try_again": "Try again",
    "help.compare": "Show a shortest route",
    "help.home": "To the home screen",
    "help.run_again": "Run the file again",
    "help.clicker": "One step, for a clicker",
    "help.exits": "Browse the calls on the exit",
    "help.numbers": "Row and column numbers",
    "help.textbook": "As a textbook program",
    "help.take_back": "Go back to a way out",
    "help.share": "Copy this maze, to share",
    "help.ice": "Make this symbol ice, or not",
    "help.next_maze": "The file’s next maze",
    "help.follow_ink": "Follow a picture’s ink",
    "help.invert": "Light walls, or dark",
    "help.touch": (
        "A swipe is one move. Tap a cell in line with the ball to walk there. Two fingers zoom."
    ),
    "help.use_tool": "Place an end; put the brush down, or up",
    "help.ink_tool": "Choose a tool: the ends, a wall, or the rubber",
    "help.ink": "Count fainter lines as walls, or fewer",
    "help.delete_level": "Delete a level of your own",
    "help.undo_deletion": "Bring it back; Ctrl+Z too",
    "thing.ball": "You",
    "thing.hint": "Hint",
    "thing.dead_end": "Dead end",
    "thing.wall": "Wall",
    "thing.floor": "Floor",
    "thing.start": "Start",
    "thing.exit": "Exit",
    "thing.key": "Key",
    "thing.door": "Door",
    "thing.portal": "Portal",
    "thing.arrows": "Arrow",
    "thing.ice": "Ice",
    "thing.minotaur": "Minotaur",
    "thing.boxes": "Box",
    # Playing
    "figure.no_par": "No route",
    "figure.calls": "Calls {count:,}",
    "figure.depth": "Depth {count:,}",
    "figure.dead_ends": "Dead ends {count:,}",
    "figure.routes": "Routes {count:,}",
    "figure.best": "Best {moves:,}",
    "figure.pushes": "Pushes {count:,}",
    "figure.taken": "Taken {count:,}",
    "figure.waiting": "In the queue {count:,}",
    "figure.flooded": "Flooded {count:,}",
    "play.no_route": "There is no route from here to an exit.",
    "play.locked": "Door {door} is locked. Find key {key}.",
    "play.caught": "Caught! Press {undo} to take that move back.",
    "play.actor": "The Minotaur would catch you that way.",
    "play.overflow": "Stack overflow! These boxes go only {depth} deep.",
    "play.stuck": (
        "There is no way out from here. Press {undo} to take a move back, or {restart} to start "
        "again."
    ),
    "play.stuck_since": (
        "There is no way out from here. There was one {moves:move|moves} ago: press {take_back} to "
        "go back to it."
    ),
    "play.not_in_line": "Click a cell in a straight line from the ball, or drag the ball.",
    "play.restarted": "Restarted. U takes that back.",
    "play.cost_of_help": "Help costs the second star, but only on this try.",
    "play.edit_question": "Open the editor?",
    "play.edit_cost": (
        "The editor shows the whole maze and its route. That counts as help, and costs a star on "
        "this try."
    ),
    "play.edit_anyway": "Open the editor",
    "result.title": "You found the exit!",
    "result.best": "Your best is {moves:move|moves}.",
    "result.new_best": "A new best! It was {moves:move|moves}.",
    "result.next": "Next level",
    "result.again": "Try again",
    "result.back_to_editor": "Back to the editor",
    "result.over_par": "The blue route is {moves:move|moves} shorter.",
    "result.at_par": "No route is shorter than yours.",
    "result.figures": "{moves:move|moves} in {time}",
    "result.gif": "Save a GIF",
    "star.out": "Walked out",
    "star.unaided": "No help",
    "star.at_par": "Fewest moves",
    # Auto-solve
    "watch.title": "Auto-solve",
    "solver.first": "first: depth first, to one route",
    "solver.mark": "mark: depth first, in every direction",
    "solver.all": "all: backtrack to every route",
    "solver.shortest": "shortest: flood, then follow",
    "solver.stack": "stack: depth first, as a loop",
    "solver.queue": "queue: breadth first",
    "watch.forgetting": "forgetting",
    "watch.step": "Step {step:,} of {steps:,}",
    "watch.step_so_far": "Step {step:,} of {steps:,}+",
    "watch.rate": "{rate:step|steps} a second",
    "watch.paused": "Paused",
    "watch.searching": "Searching…",
    "watch.found": "Route found: {moves:move|moves}.",
    "watch.found_many": "Found {count:,} routes. ",
    "watch.route": "Route {number:,} of {count:,}: {moves:move|moves}. ",
    "watch.shortest": "The best of them is route {number:,}, with {moves:move|moves}.",
    "watch.no_route": "No route. The tinted cells are all that can be reached.",
    "watch.stopped_by_routes": "Stopped at the limit of {limit:,} routes. ",
    "watch.stopped_by_steps": "Stopped at the limit of {limit:,} steps. ",
    "watch.never_entered": "The search has not entered {cell}.",
    "watch.shorter": " The shortest possible, in blue, has {moves:move|moves}.",
    "watch.none_shorter": " No route is shorter.",
    "watch.search": "Searching",
    "watch.then_way": "then the shortest way",
    "watch.searched": "Searched",
    "watch.way": "The shortest way",
    "watch.plain": "The solver calls itself for every move, and winds back from each dead end.",
    "watch.way_begins": "From where you stood, the shortest way out takes {moves:move|moves}.",
    "watch.way_move": "This is move {number:,} of {moves:,}. Left and Right step through them.",
    "watch.way_ends": (
        "That is a shortest way out, in {moves:move|moves}. Go back to walk it yourself."
    ),
    "watch.no_way": "No way out",
    "panel.code": "THE RUNNING CODE",
    "panel.stack": "CALL STACK",
    "panel.trying": "trying {way}",
    "panel.returns": "returns {value}",
    "panel.more": "{count:more call|more calls} below",
    "panel.inside": "inside {box}",
    "panel.outside": "outside",
    "panel.printed": "PRINTED",
    "panel.raises": "raises an error",
    "panel.at_line": "line {line}",
    "panel.lists": "THE TWO LISTS: thread, then untried",
    "panel.queue": "THE QUEUE, front first",
    "panel.popped": "popped",
    "panel.away": "{moves:move|moves}",
    "panel.more_cells": "{count:,} more below",
    "panel.more_fit": "{count} more fit",
    "panel.none_fit": "no more fit",
    "step.sentence": "{here}: {clauses}",
    "step.wall": "{way} is a wall",
    "step.locked": "{way} is locked",
    "step.marked": "{way} is marked",
    "step.off_shortest": "{way} is off the flood’s route",
    "step.came_back": "{way} returned {value}",
    "step.go": "{way} is free",
    "step.route": "an exit! Route {number:,} has {moves:move|moves}",
    "step.kept_mark": (
        "every direction is tried and one led out, so keep the mark and return True"
    ),
    "step.unmarked": "every direction is tried and one led out, so unmark and return True",
    "step.forgot": (
        "forget {count:dead end|dead ends} found under this call: its mark may be all that "
        "blocked them"
    ),
    "step.arrow": "{way} is against an arrow",
    "step.in_boxes": "in {boxes}",
    "step.actor": "going {way} meets the Minotaur",
    "step.caught": "the Minotaur has caught the ball",
    "step.overflow": "{way} would overflow the stack of boxes",
    "step.own_twin": "{way} is a portal that leads back here",
    "step.go_by_portal": "{way} is a portal to {there}, which is free",
    "step.go_sliding": "{way} slides to {there}, which is free",
    "step.go_in": "{way} leads into a box at {there}, which is free",
    "step.go_out": "{way} leads out of the box to {there}, which is free",
    "table.title": "Every solver on this maze",
    "table.title_forgetting": "Every solver, forgetting its dead ends",
    "table.solver": "Solver",
    "table.routes": "Routes",
    "table.best": "Best moves",
    "table.calls": "Calls",
    "table.depth": "Stack or queue",
    "table.searching": "searching…",
    "table.cut": "cut short",
    "table.cut_note": "Here a search is cut short at {routes:,} routes or {steps:,} steps.",
    "table.failed": "failed",
    "table.looked": "Cells looked at",
    # Menus
    "menu.paused": "Paused",
    "menu.resume": "Resume",
    "menu.restart": "Restart",
    "menu.endless": "Endless mazes",
    "menu.edit": "Edit this level",
    "menu.editor": "Level editor",
    "menu.new_level": "New level",
    "menu.export": "Export",
    "menu.settings": "Settings",
    "menu.quit": "Quit",
    "menu.cancel": "Cancel",
    "menu.close": "Close",
    "menu.open": "Open a maze",
    "menu.reread": "Read this file another way",
    "menu.home": "Home",
    "menu.share": "Share",
    "chapter.first_steps": "First steps",
    "chapter.loops": "Loops",
    "chapter.keys": "Keys",
    "chapter.portals": "Portals",
    "chapter.the_dark": "The dark",
    "chapter.more": "More mazes",
    "chapter.own": "Editor and my levels",
    "chapter.arrows": "Arrows",
    "chapter.ice": "Ice",
    "chapter.the_minotaur": "The Minotaur",
    "chapter.boxes": "Boxes",
    "chapter.finale": "Finale",
    "chapter.crossroads": "Crossroads",
    "chapter.the_depths": "The depths",
    "chapter.classroom": "Classroom",
    "chapter.long_walks": "Long Walks",
    "levels.broken": "Broken level",
    "levels.draft": "Unsaved draft",
    "levels.endless": "Any size, any seed",
    "levels.new": "Draw your own",
    "levels.delete": "Delete this level",
    "levels.deleted": "“{title}” is deleted. You can bring it back from Deleted levels.",
    "levels.is_back": "“{title}” is back.",
    "levels.gone": "“{title}” is gone for good.",
    "levels.cannot_undo": "“{title}” cannot be brought back after this.",
    "levels.trash": "Deleted levels",
    "levels.can_come_back": "Bring one back",
    "levels.bring_back": "Bring it back",
    "levels.delete_for_good": "Delete it for good",
    "settings.language": "Language",
    "settings.theme": "Theme",
    "settings.volume": "Volume",
    "settings.muted": "Mute",
    "settings.walking_speed": "Walking speed",
    "settings.reduced_motion": "Reduced motion",
    "settings.cells_a_second": "{speed} cells a second",
    "settings.full_screen": "Full screen",
    "settings.text_size": "Text size",
    "language.system": "As the system",
    "language.en": "English",
    "language.zh": "简体中文",
    "theme.dark": "Dark",
    "theme.light": "Light",
    "field.title": "Title",
    "field.rows": "Rows",
    "field.cols": "Columns",
    "field.light": "Light",
    "field.daylight": "Daylight",
    "field.light_cells": "Dark: see {cells:cell|cells}",
    "field.depth": "Depth of the boxes",
    "field.level": "Level",
    "endless.note": "The same settings always give the same maze, so a friend can race you.",
    "endless.algorithm": "Algorithm",
    "endless.loops": "Loops, %",
    "endless.seed": "Seed",
    "endless.play": "Play",
    "endless.another_seed": "Another seed",
    "endless.name": "Seed {seed} · {algorithm} {rows}×{cols}",
    "endless.name_with_loops": "Seed {seed} · {algorithm} {rows}×{cols} · {loops}% loops",
    "endless.today": "Today’s puzzle",
    "endless.of_day": "The puzzle of {day}. ",
    "endless.ranks": "Easy to hard",
    "endless.enter": "Enter a code",
    "endless.friend": "From a friend",
    "endless.custom": "Custom",
    "endless.form": "A custom maze",
    "endless.code": "Code",
    "endless.code_note": (
        "A puzzle’s title is its code, and gives the same puzzle on every computer."
    ),
    "endless.bad_code": (
        "A code is a kind, then easy, medium or hard, then a number, as in ice-hard-4821. The "
        "kinds are {kinds}."
    ),
    "endless.of_later_day": "The puzzle of {day}, which does not count yet. ",
    "endless.weekdays": "MTWTFSS",
    "endless.days": "{days:day|days} solved",
    "generate.too_small": "the smallest maze is 3x5",
    "generate.rounded": "sizes are odd, so this one is rounded up to {rows}x{cols}",
    "generate.no_puzzle": "no puzzle was found for {code}; try another number",
    "open.pasted": "Pasted maze",
    "open.failed": "That maze cannot be opened",
    "open.click_start": "Tick the walls, then click the start",
    "open.click_exit": "Now click the exit",
    "open.not_floor": "Choose a free cell of floor.",
    "open.ready": "Play, or click another start",
    "open.walls": "WALL",
    "open.blank": "blank",
    "open.play": "Play",
    "open.as_read": "This is how Clew read the file.",
    "open.how": (
        "Drag a file from your file manager onto this window, or copy a maze as text and paste "
        "it here. Clew reads grids of symbols, spreadsheets, arrays in code and pictures."
    ),
    "open.paste": "Paste from the clipboard",
    "open.ice": "ICE",
    "open.next_maze": "Maze {number} of {count}: next",
    "open.follow_ink": "Follow the ink",
    "open.pick": "Choose a file",
    "open.how_on_site": (
        "Choose a file, drop one on this page, or paste a maze. It never leaves your device. To "
        "trace or check a program, use Clew on the desktop."
    ),
    # The editor
    "editor.size": "{rows}×{cols}",
    "editor.light": "Light {light}",
    "editor.unsaved": "Unsaved",
    "editor.par": "Par is {moves:move|moves}.",
    "editor.no_start": "There is no start.",
    "editor.no_exit": "There is no exit.",
    "editor.no_twin": "Portal {digit} has no twin.",
    "editor.no_route": "No route: only the tinted cells can be reached.",
    "editor.no_key": "No route: door {door} has no key {key}.",
    "editor.key_out_of_reach": "No route: key {key}, for door {door}, is out of reach.",
    "editor.too_many_keys": "A level has at most {limit} kinds of key.",
    "editor.trying": "Trying your draft. Esc goes back to the editor.",
    "editor.save": "Save",
    "editor.save_copy": "Save as a copy",
    "editor.saved": "Saved as {path}",
    "editor.not_saved": "Not saved yet: {cause}",
    "editor.details": "Title, size and light",
    "editor.apply": "Apply",
    "editor.fill": "Fill from a generator",
    "editor.fill_now": "Fill",
    "editor.discard": "Discard the changes",
    "editor.discard_question": "Lose the unsaved changes?",
    "editor.leave": "Leave the editor",
    "editor.kept": "Your draft is kept at Home, under Editor and my levels.",
    "editor.waiting": "An unsaved draft is waiting at Home, under Editor and my levels.",
    "editor.folder": "Your levels are in {path}",
    "editor.copied": "The level is copied, as text.",
    "editor.saved_beside": (
        "{file} has changed since this draft began, so it stays. The draft is saved as {name}."
    ),
    "editor.older_draft": (
        "This is the file as it is now. A draft of its older version waits at Home."
    ),
    "editor.not_kept": "The draft cannot be kept: {reason}. The editor’s menu can copy it as text.",
    "editor.not_copied": "Another program is holding the clipboard. Try again in a moment.",
    "editor.copy": "Copy as text",
    "editor.no_gates": "A box needs gaps in the maze’s border, which are its gates.",
    "editor.in_browser": "Your levels are kept in this browser",
    # Exports and saved files
    "export.kind": "Kind",
    "export.png": "PNG picture",
    "export.svg": "SVG worksheet",
    "export.gif": "GIF of the search",
    "export.txt": "Level file",
    "export.solved": "Route, except in a GIF",
    "export.solver": "Solver, in a GIF",
    "export.folder": "Folder",
    "export.write": "Export",
    "export.done": "Written to {path}",
    "export.route": "{moves:move|moves}",
    "export.no_route": "no route was found, so the picture shows none",
    "export.bad_suffix": "{path}: the name must end in one of {suffixes}",
    "export.solved_text": "a level file holds no route; “clew solve” prints one",
    "export.code": "Code, in a GIF",
    "export.code_needs_gif": "--code is for a .gif",
    "export.save": "Save",
    "export.pdf": "PDF page",
    "export.past_a_page": (
        "this maze does not fit a page, which holds {rows}×{cols} cells; a .png or .svg can hold it"
    ),
    "export.downloaded": "{name} is in your downloads.",
    "write.exists": "{path} exists; --force replaces it",
    "write.not_a_file": "it is not a plain file",
    "write.failed": "cannot write {path}: {reason}",
    "write.output": "cannot write the output: {reason}",
    "write.closed": "it is closed",
    "store.damaged": "{name} was damaged. It is kept as {path}, and a new one is begun.",
    "store.newer": (
        "{path} is from a newer Clew, so it is left as it is. You can play, but nothing is "
        "added to it."
    ),
    "store.not_saved": "Cannot save to {path}: {reason}. You can play on.",
    "store.busy": "another game holds it",
    "store.refused": "the browser’s storage is full or switched off",
    # Reading a maze: what was inferred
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
    # Reading a maze: why not
    "read.not_found": "there is no such file",
    "read.folder": "this is a folder, not a maze file",
    "read.unreadable": "cannot be read: {reason}",
    "read.empty": "there is nothing in it",
    "read.no_maze": "no grid of walls and floor was found",
    "read.too_many_bytes": "too large: the limit is {limit} MB",
    "read.too_many_positions": "too large: {count:,} positions or more, and the limit is {limit:,}",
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
    "read.the_exit": "the exit",
    "read.end_outside": (
        "{end} {row},{col} is outside the {rows}×{cols} grid; rows and columns count from 0"
    ),
    "read.end_in_wall": "{end} {row},{col} is inside a wall; rows and columns count from 0",
    "read.end_on_item": "{end} {row},{col} is on a key, a door or a portal",
    "read.same_ends": "the start and the exit are the same cell, {cell}",
    "read.portal_count": "portal {digit} must stand twice in the grid, not {count:time|times}",
    "read.bad_order": "an order names up, down, left and right once each, not “{text}”",
    "read.bad_solver": "“{text}” is not a solver; choose from {names}",
    "read.bad_light": "light is a whole number from 1 to {limit}, not “{text}”",
    "read.bad_keys": "keys are up to {limit} letters other than s and e, not “{text}”",
    "read.bad_portals": "portals are digits, not “{text}”",
    "read.no_input": "standard input cannot be read: {reason}",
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
    "read.too_many_reachable": (
        "too large: with these rules, at most {limit:,} positions may be reachable"
    ),
    "read.bad_rule": "“{text}” is not a rule; choose from {names}",
    "read.bad_depth": "depth is a whole number from 1 to 9, not “{text}”",
    "read.two_meanings": "“{symbol}” would be both part of a rule and a key or door",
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
    "read.no_such_wall": "--wall names “{wall}”, which is not in the grid",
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
    # Commands
    "solve.one_route": "1 route, {moves:move|moves}",
    "solve.routes": "{count:,} routes, the shortest {moves:move|moves}",
    "solve.no_route": "no route",
    "solve.no_answer": "no answer",
    "solve.stopped_by_routes": (
        "stopped at the limit of {limit:route|routes}, which --limit 0 lifts"
    ),
    "solve.stopped_by_steps": "stopped at the limit of {limit:,} steps",
    "solve.routes_not_shortest": (
        "{count:,} routes, the best {moves:move|moves}, though {fewest:,} is possible"
    ),
    "solve.in_pixels": "1 route, {length:,} pixels long; “clew export --solved” draws it",
    "cli.usage": "{problem} (see “{command} --help”)",
    "cli.play": (
        "Play Clew, or the maze in FILE.\n\n"
        "Other commands, each with its own --help:\n"
        "  clew solve FILE           solve a maze with no window\n"
        "  clew generate ROWSxCOLS   make a level, or with --kind a puzzle\n"
        "  clew export FILE -o OUT   write a .png, .svg, .pdf, .gif or .txt\n"
        "  clew worksheet -o OUT.pdf make sheets to trace by hand\n"
        "  clew trace PROGRAM        run your own solver, and watch it\n"
        "  clew check PROGRAM        run it on other mazes, and name its faults"
    ),
    "cli.solve": (
        "Print a maze with its route.\n"
        "Exit status: 0 a route, 1 no route, 2 bad input or no answer."
    ),
    "cli.generate": "Make a level. With no -o it is printed; -o with .png, .svg or .gif draws it.",
    "cli.export": "Write a .png, .svg or .pdf of a maze, a .gif of its search, or a .txt level.",
    "cli.file": "a maze as text or as a picture; - reads standard input",
    "cli.watch": "start in auto-solve",
    "cli.json": "print one JSON object",
    "cli.limit": "stop at N routes; 100 for all, and 0 for no limit",
    "cli.size": "in cells, walls included",
    "cli.seed": "the same seed gives the same maze",
    "cli.loops": "the share of inner walls to open",
    "cli.output": "the file to write; - prints the level",
    "cli.force": "replace the file if it exists",
    "cli.solved": "add the route to a .png, .svg or .pdf",
    "cli.order": "the order of directions, such as up,down,left,right",
    "cli.forget": "clear the marks of dead ends, as textbooks do",
    "cli.start": "the start, counted from 0",
    "cli.exit": "an exit; may be given more than once",
    "cli.wall": "the symbols that are walls, or long cells with commas between them",
    "cli.bad_size": "“{text}” is not a size, such as 21x41",
    "cli.bad_cell": "“{text}” is not a cell, such as 5,8",
    "cli.bad_number": "“{text}” is not a whole number from {smallest} to {largest}",
    "cli.needs_file": "the options for reading a maze need a FILE",
    "cli.kind": "make a puzzle of this kind, in place of a size",
    "cli.difficulty": "of a --kind; medium if it is not given",
    "cli.kind_or_size": (
        "give either ROWSxCOLS, with --algorithm and --loops, or --kind, with --difficulty"
    ),
    "cli.trace": (
        "Run a program that solves a maze by recursion, and watch its search.\n"
        "It may be in Python, C, C++ or Java.\n"
        "This is not a sandbox: the program runs with your rights."
    ),
    "cli.check": (
        "Try programs on other mazes of their own size, or mark them against a model answer.\n"
        "This is not a sandbox: each program runs hundreds of times, with your rights.\n"
        "Exit status: 0 all pass, 1 a fault, 2 a program could not be checked."
    ),
    "cli.trace_json": "print one JSON object, and open no window",
    "cli.check_json": "print a JSON list, with an object for each program",
    "cli.check_watch": "open the first fault at the step where it goes wrong",
    "cli.paused": "start paused, on the first step",
    "cli.function": "the recursive function to follow",
    "cli.search": "which of its searches, counted from 1",
    "cli.wall_value": "the value that is a wall in its grid",
    "cli.program_seed": "seeds the program’s random numbers, and the mazes of a check",
    "cli.code": "add the code, the stack and the sentence to a .gif",
    "cli.theme": "the default is the game’s setting",
    "cli.count": "how many sheets, each with its own maze",
    "cli.sheet_size": "in cells, walls included; 7x9 if it is not given",
    "cli.worksheet": "Write a PDF of mazes to trace by hand, and then their answers.",
    "cli.model": "a right answer, which each program is compared with",
    "cli.moves": "the ways that a route may go, such as right,down",
    "cli.bad_moves": "“{text}” is not a list of ways, such as right,down,up,left",
    "cli.marks": "write a mark sheet, with a row for each program",
    "cli.python": "the Python that runs the program",
    "cli.input": "a file for the program’s standard input",
    "cli.passed_on": "Whatever follows -- is given to the program as its arguments.",
    "cli.ice": "the symbols that are ice",
    "cli.maze": "which of the file’s mazes, counted from 1",
    "cli.pixels": "follow a picture’s ink; the ends and the route are then in pixels",
    "cli.box": "the part of a picture that holds the maze",
    "cli.bad_box": "“{text}” is not a box, such as 10,20,400,500",
    "cli.ink": "from 1 to 99: how strong a picture’s line must be to count as a wall",
    "failure.memory": "there is not enough memory for this",
    "failure.other": "something went wrong ({error})",
    "flaw.many_boxes": "a level has at most {limit} boxes",
    "flaw.box_shape": "box {box} is not a rectangle",
    "flaw.box_on_border": "box {box} touches the border, where the gates are",
    "flaw.gates": "box {box} is too small: the gate at {cell} falls in the same cell as another",
    "flaw.boxes_and_minotaur": "a level cannot have both boxes and a Minotaur",
    "flaw.no_minotaur": "the rules name a Minotaur, but there is no M",
    "flaw.two_minotaurs": "a second Minotaur stands at {cell}, and a level has one",
    "home.continue": "Continue",
    "home.ending": "See the ending",
    "home.again": "Your threads",
    "ending.title": "You have escaped the labyrinth",
    "ending.figures": (
        "One thread, through {levels:maze|mazes}: {moves:move|moves} and {stars:star|stars}."
    ),
    "ending.thanks": "Thank you for playing. There is a new puzzle at Home every day.",
    "difficulty.easy": "Easy",
    "difficulty.medium": "Medium",
    "difficulty.hard": "Hard",
    "kind.maze": "Plain maze",
    "kind.keys": "Keys and doors",
    "kind.portals": "Islands and portals",
    "kind.dark": "In the dark",
    "kind.arrows": "One-way arrows",
    "kind.ice": "Sliding on ice",
    "kind.minotaur": "Minotaur chase",
    "kind.boxes": "A maze in a box",
    "about.maze": "Find the way to the green arch.",
    "about.keys": "A key opens every door of its shape.",
    "about.portals": "Step onto a portal, and you stand on its twin.",
    "about.dark": "What you have seen stays on the map.",
    "about.arrows": "No move goes against an arrow.",
    "about.ice": "On ice you slide until something stops you.",
    "about.minotaur": "He takes two steps for each of yours, and tries sideways first.",
    "about.boxes": "The box is this same maze. Only the exit on the outside counts.",
    "trace.unknown": "Clew could not follow this program ({error})",
    "trace.few_searches": "the program makes only {count:search|searches}",
    "trace.no_such_function": "it has no recursive function named {function}",
    "trace.yields": (
        "{function} uses yield, which Clew cannot follow; make it return its answer, or add it "
        "to a list"
    ),
    "trace.in_object": (
        "{function} keeps its position in an object or a global variable; give it the row and "
        "the column as arguments"
    ),
    "trace.never_called": "{function} is never called; add a line that calls it on your maze",
    "trace.no_recursion": "no function calls itself, and Clew follows only a recursive search",
    "trace.no_cell": (
        "no two arguments of {function} move by one cell from call to call; give it the row and "
        "the column as arguments"
    ),
    "trace.leaps": (
        "{function} moves several cells in one call, and Clew follows only moves of one cell"
    ),
    "trace.no_grid": (
        "no grid explains where {function} goes; keep the maze as rows and columns of plain "
        "values, as in maze[row][col]"
    ),
    "trace.exit_on_wall": "the exit {cell} is on a wall",
    "trace.start_on_wall": "the start {cell} is on a wall",
    "trace.from_one": (
        "{function} counts rows and columns from 1, and Clew follows only numbers that are the "
        "grid’s own indexes; count from 0"
    ),
    "trace.folder": "this is a folder, not a program",
    "trace.not_a_notebook": "this is not a Jupyter notebook that Clew can read",
    "trace.bad_python": "{python} is not a Python of version {oldest} or later",
    "trace.wrote": "it changed copies of {files}, which were thrown away",
    "trace.not_source": "this is not the text of a program",
    "trace.macro": (
        "the macro {name} returns from a function, which Clew cannot follow; write its lines out"
    ),
    "trace.mended": "in a copy, Clew {mends}",
    "trace.bad_compiler": (
        "{compiler} cannot compile Clew’s own part ({error}); Clew needs gcc, clang, or Java 8 or "
        "later"
    ),
    "trace.no_such_compiler": "{variable} names “{value}”, which is not a program on this computer",
    "trace.own_path": (
        "it gets a path by {name}, so Clew cannot keep it from your files; give each file a name "
        "with no folder in it"
    ),
    "found.solver": "{function} searches {cell}, {rows}×{cols}",
    "found.search": "this is search {number}",
    "found.wall": "a wall is {values}",
    "found.wall_guess": "a wall is {values} (a guess)",
    "found.no_wall": "no wall was found",
    "found.exit": "the exit is {cells}",
    "found.exit_guess": "the exit is {cells} (a guess)",
    "found.one_exit": "it found an exit at {cells}",
    "found.one_row": "every row of {table} is the same list",
    "ended.returned": "The search is over: {function} returned {value}.",
    "ended.later": " Later, line {line} stopped with {error}",
    "ended.crash": "Line {line} stopped with {error}",
    "ended.exit": "Line {line} ended the program.",
    "ended.input": "Line {line} asked for input, and there was none.",
    "ended.memory": "At line {line} the program used up its 1 GB of memory.",
    "ended.depth": "The stack is {error} calls deep, so Python would raise a RecursionError here.",
    "ended.lines": "Clew stopped the program at its limit of steps.",
    "ended.time": "Clew stopped the program after {seconds} seconds.",
    "ended.deep": "Clew stopped the program at {error} calls deep.",
    "ended.window": "Line {line} would open a window, so Clew stopped the program.",
    "check.undecided": "{count:,} more could not be decided",
    "check.in_brief": "line {line}: {kind}",
    "check.how_to_watch": " Add --watch to see the first fault happen.",
    "check.watch_one": "--watch takes one program",
    "check.no_walls": (
        "its maze has no walls, so Clew cannot tell how to write one; add a wall to it"
    ),
    "check.input": "it asks for input during its search; take that line out to check it",
    "check.ignores_grid": (
        "the search does not follow changes to {grid}, so it cannot be given another maze"
    ),
    "check.unsteady": (
        "its maze or its start is different in each run, or depends on its walls; give it a fixed "
        "maze and a fixed start"
    ),
    "check.which_wall": (
        "is {value} the wall? Clew had to guess, and what it found depends on that; say which "
        "value is the wall with --wall"
    ),
    "check.which_exit": (
        "is {cell} the exit? Clew had to guess, and what it found depends on that; say where the "
        "exit is with --exit"
    ),
    "check.unfit": "fault: it could not be tried",
    "check.cells": "Cells are (row, column), counted from 0.",
    "check.nothing_to_watch": "it has no recursive search of the maze for Clew to show",
    "check.totals": (
        "{count:program|programs}: {pass} passed, {fault} with a fault, {not_checked} not checked"
    ),
    "check.not_recursive": "it uses no recursion",
    "check.no_programs": "there is no program to check there",
    "check.not_csv": "the name after -o must end in .csv",
    "check.too_near": (
        "its search begins on or beside the exit, so every maze has a route; move them apart, or "
        "if it searches backwards, give --exit the cell where its search ends"
    ),
    "check.budget": (
        "where {function} goes also depends on {name}, so Clew cannot tell what the right answer is"
    ),
    "check.other_values": (
        "its maze has values other than wall and floor, and Clew cannot tell what they mean"
    ),
    "check.exit_on_wall": "it reports a route to {cell}, which is a wall; make that cell floor",
    "check.more_exits": (
        "it also says yes at {cell}, which may be a fault; if it has several exits, name each with "
        "--exit ROW,COL"
    ),
    "check.unclear": (
        "the answer of {function} ({value}) does not tell whether there is a route; make it return "
        "True or False"
    ),
    "check.inverted": (
        "it says True exactly when there is no route, and Clew cannot tell whether that is meant"
    ),
    "check.own_undecided": (
        "on its own maze it takes more than {steps:,} steps; give it a smaller maze, or one with "
        "more walls"
    ),
    "check.too_few": (
        "it finished only {count:maze|mazes} within Clew’s limits, which is too few for a pass; a "
        "smaller maze may do"
    ),
    "check.one_sided": (
        "Clew could not build mazes both with and without a route between its start and its exit"
    ),
    "check.which_moves": (
        "it goes only {moves}, and finds every route that goes those ways; if that is the "
        "assignment, add --moves {moves}, and if not, --moves right,down,up,left"
    ),
    "check.only_difference": "of its answer, only whether it tells a route from none was judged",
    "check.only_one_search": "only its search number {number} was judged",
    "check.slants": "it also moves diagonally, and was judged by those moves",
    "check.begins_astray": (
        "with the start marked at {cell}, its search begins at {there}; are the row and the column "
        "swapped?"
    ),
    "check.prints_the_same": (
        "on a maze with a route it prints “{text}”, just as it does when there is none"
    ),
    "check.no_answer": (
        "{function} gives no answer that tells whether there is a route; make it return true or "
        "false, and use that result"
    ),
    "check.odd_moves": (
        "it goes only {moves} and the diagonal between them, which often comes from changing the "
        "row or the column inside a loop; say which ways the assignment allows, as with --moves "
        "{moves} or --moves right,down,up,left"
    ),
    "check.no_marks": "unlike the model, it leaves no route marked that Clew could judge",
    "fault.endless": (
        "Line {line}: this call goes back to {cell}, which is still on the stack, and the search "
        "goes round for ever. Mark each cell before you leave it, and do not go on from a marked "
        "one."
    ),
    "fault.answer_lost": (
        "Line {line}: the call on the exit returned {value}, but this line drops that answer. Pass "
        "it on to the caller."
    ),
    "fault.never_tries": (
        "Line {line}: a route goes {way} from {cell}, but the call there ends here, and never "
        "tries going {way}."
    ),
    "fault.false_route": (
        "Line {line}: this returns {value} at {cell}, which is not the exit, so the program "
        "reports a route where there is none."
    ),
    "fault.through_wall": (
        "Line {line}: this call lands on the wall at {cell}, and the search goes on from there. "
        "Test for a wall first."
    ),
    "fault.wraps_round": (
        "Line {line}: this call goes to {cell}, and the search goes on from there. A negative "
        "index is outside the grid, though Python counts it from the far end, so test that the "
        "row and the column are at least 0."
    ),
    "fault.broken_route": (
        "Line {line}: the list of cells is not a route, because it jumps from {one} to {other}. "
        "Add every cell, in order."
    ),
    "fault.kept_dead_end": (
        "Line {line}: this line adds cells to a list that keeps a dead end, so it jumps from {one} "
        "to {other}. When a cell leads nowhere, take that cell off the end of the list."
    ),
    "fault.crash": "Line {line}: at {cell} the program stops with {error}.",
    "fault.crash_outside": (
        "Line {line}: at {cell}, which is outside the grid, the program stops with {error}. Test "
        "the row and the column before you read the cell."
    ),
    "fault.refuses": (
        "Line {line}: a route goes {way} from {cell}, but this line sends the call on {there} "
        "back, so the search never finds the exit."
    ),
    "fault.gives_up": (
        "Line {line}: a route goes {way} from {cell}, but this line ends the call there before it "
        "has tried that way."
    ),
    "fault.skips": (
        "Line {line}: a route goes {way} from {cell}, but this line does not let the search go "
        "that way there."
    ),
    "fault.no_at_exit": (
        "Line {line}: the call on the exit returns {value} here, so the route is never reported."
    ),
    "fault.false_answer": (
        "Line {line}: the search found no route, but {function} reports one here."
    ),
    "fault.wrong_way": (
        "Line {line}: this call goes {way}, which is not one of the moves, so the program reports "
        "a route where there is none."
    ),
    "fault.too_deep": (
        "Line {line}: the stack is {error} calls deep, so Python raises a RecursionError. Raise "
        "its limit with sys.setrecursionlimit."
    ),
    "fault.crash_later": "Line {line}: after its search, the program stops with {error}.",
    "fault.never_ends": (
        "Line {line}: on this maze the program goes round and round, and never ends."
    ),
    "fault.stops": "Line {line}: the program stops with {error}.",
    "fault.bad_call": "{function} cannot be called as the model’s is: {error}.",
    "fault.no_answer": "{function} ends the program, and does not return its answer.",
    "fault.wrong_answer": (
        "On this maze {function} returns {given}, and the model returns {expected}."
    ),
    "fault.both": "{one} {other}",
    "fault.twice_in_route": (
        "Line {line}: the list of cells is not a route, because it has {one} twice in a row."
    ),
    "fault.short_route": (
        "Line {line}: the list of cells is not a route, because it lacks the part from {one} to "
        "{other}."
    ),
    "fault.one_row": (
        "{fault} Every row of {table} is the same list, so a mark in one row shows in all of them. "
        "Make each row by itself, as in [[False] * cols for _ in range(rows)]."
    ),
    "fault.mark_taken": (
        "Line {line}: the marks that are left in {table} are not a route, because this line takes "
        "the mark from {cell}, which is on the route. Take a mark back only when every way from "
        "its cell has failed."
    ),
    "fault.never_marked": (
        "Line {line}: the marks that are left in {table} are not a route, because this call goes "
        "to {cell}, which is on the route, and never marks it."
    ),
    "fault.gap_in_marks": (
        "On this maze the marks that are left in {table} do not join the start to the exit."
    ),
    "fault.wrong_from_start": (
        "On this maze, called with the start {start}, {function} returns {given}, and the model "
        "returns {expected}."
    ),
    "brief.endless": "never ends",
    "brief.answer_lost": "drops the answer",
    "brief.missed_route": "misses a route",
    "brief.false_route": "reports a false route",
    "brief.through_wall": "walks through a wall",
    "brief.wraps_round": "uses a negative index",
    "brief.broken_route": "its route is broken",
    "brief.crash": "crashes",
    "brief.wrong_answer": "wrong answer",
    "brief.unreadable": "it cannot be read or compiled",
    "brief.no_function": "the function is missing",
    "program.saved": "The file has been saved. Press R to run it again.",
    "program.question": "Run this program?",
    "program.risk": (
        "{name} is a program. Clew is not a sandbox: a program runs with your rights, so run only "
        "one that you trust."
    ),
    "program.read": "Only read its maze",
    "program.run": "Run it, and watch its search",
    "program.still": "The fault is still there.",
    "program.now_fault": "That fault is gone, but here is another.",
    "program.now_pass": "The fault is gone: it was right on {mazes:maze|mazes}.",
    "program.now_not_checked": "It could not be checked again: {reason}",
    "program.line_never_runs": "Line {line} does not run in this search.",
    "program.not_on_site": (
        "This is a program. To trace or check it, use Clew on the desktop. Here you can play its "
        "maze."
    ),
    "line.begins": "{call} begins.",
    "line.on_floor": " It is at {cell}.",
    "line.on_wall": " It is at {cell}, which is a wall.",
    "line.on_outside": " It is at {cell}, which is outside the grid.",
    "line.on_exit": " It is at {cell}, which is the exit.",
    "line.runs": "Line {line} runs.",
    "line.sentence": "Line {line}: {clauses}.",
    "line.returned": "{call} has returned {value}",
    "line.raised": "{call} has raised an error",
    "line.sets": "{name} is now {value}",
    "line.marks": "{cell} in {holder} is now {value}",
    "line.adds": "{cell} is added to {holder}",
    "line.removes": "{cell} is taken out of {holder}",
    "line.prints": "it prints",
    "line.calls": "it calls {call}",
    "line.returns": "this call returns {value}",
    "line.raises": "it raises an error",
    "line.true": "the test is true",
    "line.false": "the test is false",
    "list_comma": ", ",
    "cost.calls": " ({solver}: {calls:call|calls}, depth {depth:,})",
    "cost.stack": " ({solver}: {calls:push|pushes}, depth {depth:,})",
    "cost.queue": " ({solver}: {calls:,} taken, longest queue {depth:,})",
    "calls.start": "the first call starts here, and marks it",
    "calls.enter": "so call again on {there}, and that call marks it",
    "calls.left_exit": "this is an exit, so return True",
    "calls.dead_end": "so this is a dead end; return False",
    "calls.dead_end_cleared": "so this is a dead end, and dead_end forgets its mark; return False",
    "calls.led_out": "{way} returned True, so return True",
    "stack.start": "push the start on thread and its neighbours on untried, and mark it",
    "stack.enter": "so push {there} on thread and its neighbours on untried, and mark it",
    "stack.left_exit": "pop the exit off thread; with what is left in thread, it is the route",
    "stack.dead_end": "so this is a dead end; pop both lists",
    "stack.dead_end_cleared": (
        "so this is a dead end; pop both lists, and dead_end forgets its mark"
    ),
    "stack.led_out": "{way} led to the exit, so pop this cell as part of the route",
    "queue.start": "the start joins the queue, and is marked",
    "queue.taken": "take it from the front of the queue; it is {moves:move|moves} from the start",
    "queue.nothing_new": "and no cell beside it is free",
    "queue.joins": "so {there} joins the back of the queue, and is marked",
    "queue.exit": "an exit! Follow each cell back to the one that it came from: {moves:move|moves}",
    "queue.no_route": "The queue is empty, so there is no route.",
    "flood.start": "Before any call, a flood spreads from the start, breadth first.",
    "flood.ring": "The flood reaches {count:cell|cells} at {moves:move|moves} from the start.",
    "flood.exit": (
        "At {moves:move|moves} the flood reaches an exit. The recursion will only follow its route."
    ),
    "flood.no_exit": "At {moves:move|moves} the flood can go no further, and it has met no exit.",
    "textbook.title": "Textbook code",
    "textbook.summary": "{search}",
    "textbook.keeps_marks": "unmarking would take too long here, so a dead end keeps a 3",
    "textbook.not_plain": "A textbook program knows only walls and floor, and this maze has more.",
    "textbook.too_large": (
        "A textbook program is shown only for a maze of up to {limit}×{limit} cells."
    ),
    "textbook.no_program": (
        "{solver} has no textbook program. Press Tab until first, mark or all shows."
    ),
    "textbook.old_browser": (
        "This browser is too old to run the textbook program. C shows Clew’s own solver."
    ),
    "size.normal": "Normal",
    "size.large": "Large",
    "size.largest": "Largest",
    "sheet.title": "Trace the search",
    "sheet.heading": "Trace the search: {number}",
    "sheet.name": "Name",
    "sheet.ends": (
        "A cell is (row, column), and dark cells are walls. The start S is {start}, and the exit "
        "E is {exits}."
    ),
    "sheet.order": "Try the directions in this order: {order}.",
    "sheet.remembers": " A dead end keeps its mark.",
    "sheet.forgets": " A dead end loses its mark, so it may be entered again.",
    "sheet.task": (
        "Number the cells in the order in which the search visits them, with 1 on S. Put × on "
        "each visited cell that is on no route. Then shade the route, and write it below."
    ),
    "sheet.your_route": "The route:",
    "sheet.answers": "Answers",
    "sheet.seed": " (seed {seed})",
    "sheet.key": (
        "A number is a cell’s first visit, × is a dead end, and the shaded cells are the route."
    ),
    "sheet.answer": "Sheet {number}",
    "sheet.visits": "Order of the {count} visits: {cells}",
    "sheet.dead_ends": "Dead ends: {cells}",
    "sheet.none": "none",
    "sheet.route": "Route, {moves:move|moves}: {cells}",
    "sheet.routes": "There are {count} routes.",
    "sheet.not_plain": "a worksheet’s maze has only walls and floor",
    "sheet.too_large": "a worksheet’s maze has at most {limit}×{limit} cells",
    "sheet.too_long": (
        "the search makes more than {limit} visits, which is too many to trace by hand; use a "
        "smaller maze or another solver"
    ),
    "sheet.too_few": "only {count} different mazes of that size were found; give a larger --size",
    "sheet.file_or_size": (
        "a FILE gives one sheet, so it does not go with --count, --size or --seed"
    ),
    "sheet.no_sheets": "--count must be at least 1",
    "task.first": (
        "Search depth first. Mark each cell that you enter, and go to the first neighbour that "
        "is neither a wall nor marked. If there is none, go back one cell. Stop at the exit."
    ),
    "task.stack": (
        "Search depth first, with a stack. Push and mark each cell that you enter, and go to the "
        "first neighbour that is neither a wall nor marked. If there is none, pop the cell. Stop "
        "at the exit."
    ),
    "task.mark": (
        "Search depth first. Mark each cell that you enter, except the exit, and try every "
        "neighbour that is neither a wall nor marked, even after you have found the exit."
    ),
    "task.all": (
        "Find every route by backtracking. Mark each cell that you enter, and try every "
        "neighbour that is neither a wall nor marked. Unmark each cell when you leave it for "
        "good."
    ),
    "task.shortest": (
        "First write in each cell its distance from S. Then follow the shortest route that the "
        "order prefers, and visit only its cells."
    ),
    "task.queue": (
        "Search breadth first. Put S in a queue. Visit the cell at the front, and add to the "
        "back each neighbour that is not a wall and has never been in the queue. Stop when you "
        "visit the exit."
    ),
    "stopped.unreadable": "Python cannot read line {at}: {error}",
    "stopped.bytes": (
        "line {at} has the byte {error}, which Python cannot read; save the file as UTF-8"
    ),
    "stopped.python2": (
        "line {at} is Python 2 ({error}); change the program to Python 3, with print(...), range "
        "and input"
    ),
    "stopped.no_function": "it has no function named {error}",
    "stopped.crash": "it stopped before its search began, at line {at} of {name}: {error}",
    "stopped.module": (
        "line {at} of {name} raised {error}; install what it needs, or name a Python that has it "
        "with --python"
    ),
    "stopped.file": (
        "line {at} of {name} raised {error}; keep the files that it reads in its folder"
    ),
    "stopped.arguments": "it needs arguments; give them at the end of the command, after --",
    "stopped.input": (
        "it needs more input; put its answers in a file, one on each line, and name that with "
        "--input"
    ),
    "stopped.window": (
        "it opens a window before its search is over; take the drawing out, and keep the grid and "
        "the search"
    ),
    "stopped.elsewhere": (
        "it was stopped before it changed {error}; give that file a name with no folder in it, so "
        "that the program changes a copy"
    ),
    "stopped.memory": "it used up its 1 GB of memory",
    "stopped.limit": "it ran for longer than Clew allows; look for a loop that never ends",
    "stopped.died": "the program ended before Clew could read its search",
    "stopped.uncompiled": "the compiler refuses line {at} of {name}: {error}",
    "stopped.unfollowed": (
        "your program compiles, but Clew cannot follow how line {at} is written; that is a limit "
        "of Clew’s"
    ),
    "stopped.several_files": (
        "it needs {error} from another file, and Clew follows only a program that is all in one "
        "file"
    ),
    "stopped.uncalled": (
        "it never calls {error}, and Clew cannot tell what to give it; call it from main"
    ),
    "stopped.other_grid": (
        "its grid is not of the size and kind of the model’s, so it cannot be given the model’s "
        "mazes"
    ),
    "verdict.pass": "pass: right on {mazes:maze|mazes} in {judged}; what it prints was not judged",
    "verdict.fault": "{count:fault|faults} in {mazes:maze|mazes}",
    "verdict.not_checked": "not checked: {reason}",
    "model.wrong": (
        "the model is itself wrong, so nothing was marked; check it alone to see the maze. {reason}"
    ),
    "model.unchecked": "the model could not be checked, so nothing was marked: {reason}",
    "model.no_answer": "the model must return its answer and use it, as in print({function}(...))",
    "model.odd_call": (
        "Clew cannot repeat the model’s call of {function}; give it only numbers, text and lists, "
        "and let it return its answer"
    ),
    "model.unlike": (
        "its answer differs from the model’s, and Clew cannot tell whether both are right"
    ),
    "model.other_language": (
        "it is in {language}, and the model is in {models}; mark it against a model in {language}"
    ),
    "share.own": "a maze of my own",
    "share.result": "{stars} {moves:move|moves}, par {par:,}",
    "share.copied": "Copied. A friend can paste it into Clew to play the same maze.",
    "share.unknown": (
        "This Clew has no level called “{name}”. It may come from a newer Clew, or the name may "
        "have been cut short."
    ),
    "share.mangled": "The maze in this message was changed on its way. Ask for it as a file.",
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
    "ink.footnote": "These moves are Clew’s own small steps",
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
    "mend.spaces": "made its no-break spaces plain",
    "mend.headers": "left out the headers that are only for Windows",
    "mend.main": "made main return int",
    "mend.pause": "skipped its pauses",
    "error.index": "the index {index} in {name}, whose size is {size}",
    "error.no_return": "a missing return, for the function ends here with no value",
    "error.sigsegv": "a segmentation fault",
    "error.sigfpe": "a division by zero",
    "error.sigabrt": "an abort",
    "error.parameters": "the model’s has {count:parameter|parameters}",
    "error.some_file": "a file outside its folder",
    "error.no_file": "an error, after a file could not be opened",
    "install.c_linux": (
        "no C or C++ compiler was found; install gcc and g++, as with “sudo apt install "
        "build-essential”"
    ),
    "install.c_mac": "no C or C++ compiler was found; install one with “xcode-select --install”",
    "install.c_windows": (
        "no C or C++ compiler was found; install MinGW-w64, and put its bin folder on the path"
    ),
    "install.java_linux": (
        "no Java compiler was found; install a JDK, as with “sudo apt install default-jdk”"
    ),
    "install.java_mac": "no Java compiler was found; install a JDK, as with “brew install openjdk”",
    "install.java_windows": (
        "no Java compiler was found; install a JDK, and put its bin folder on the path or set "
        "JAVA_HOME"
    ),
    "link.damaged": (
        "This link names no maze. It may have been cut short or mistyped, so ask for it again."
    ),
    "link.too_large": (
        "This link holds too much. A link may have {limit:,} characters, for a level of up to 1 "
        "MB; send a larger maze as a file."
    ),
    "progress.title": "Move your progress",
    "progress.note": (
        "The file holds your stars, walks, levels and drafts. A merge keeps the better result of "
        "each level, and overwrites nothing."
    ),
    "progress.save": "Save it to a file",
    "progress.merge": "Merge it from a file",
    "progress.file": "File",
    "progress.merged": (
        "The file is merged. It had {results:new or better result|new or better results}, "
        "{levels:new level|new levels} and {drafts:new draft|new drafts}."
    ),
    "progress.not_found": "There is no file of progress called {name} there.",
    "progress.unusable": "{name} is damaged, or comes from a newer Clew. Nothing was changed.",
    "progress.not_stored": (
        "Not all of the file could be stored. Keep it, make some room, and merge it again."
    ),
    "progress.too_large": "Your levels take more than {limit} MB, which is too much for one file.",
    "progress.keep": "Keep your progress",
    "progress.may_forget": (
        "This browser may clear your stars and levels if you stay away; Safari does after a week. "
        "To keep them, save them to a file now and then. Or add Clew to your home screen, and "
        "merge that file there."
    ),
    "judged.and": " and ",
    "judged.result": "what it returns",
    "judged.exit": "whether it reaches the exit",
    "judged.route": "its list of cells",
    "judged.marks": "the marks that its search leaves",
}

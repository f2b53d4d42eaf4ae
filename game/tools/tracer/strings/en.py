"""English."""

TABLE = {
    "busy.running": "Running the program",
    "key.run_again": "run again",
    "help.run_again": "Run the file again",
    "help.clicker": "One step, for a clicker",
    "help.exits": "Browse the calls on the exit",
    "panel.printed": "PRINTED",
    "panel.raises": "raises an error",
    "panel.at_line": "line {line}",
    "read.no_such_wall": "--wall names “{wall}”, which is not in the grid",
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
    "cli.function": "the recursive function to follow",
    "cli.search": "which of its searches, counted from 1",
    "cli.wall_value": "the value that is a wall in its grid",
    "cli.program_seed": "seeds the program’s random numbers, and the mazes of a check",
    "cli.model": "a right answer, which each program is compared with",
    "cli.moves": "the ways that a route may go, such as right,down",
    "cli.bad_moves": "“{text}” is not a list of ways, such as right,down,up,left",
    "cli.marks": "write a mark sheet, with a row for each program",
    "cli.python": "the Python that runs the program",
    "cli.input": "a file for the program’s standard input",
    "cli.passed_on": "Whatever follows -- is given to the program as its arguments.",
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
    "textbook.no_program_by_touch": (
        "{solver} has no textbook program. Choose the solver first, mark or all."
    ),
    "textbook.old_browser_by_touch": "This browser is too old to run the textbook program.",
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
    "judged.and": " and ",
    "judged.result": "what it returns",
    "judged.exit": "whether it reaches the exit",
    "judged.route": "its list of cells",
    "judged.marks": "the marks that its search leaves",
}

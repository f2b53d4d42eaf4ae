"""What a back end is asked to run, and the log that it writes. Both are plain data.

A step is a call, a line or a return. The events of a recursion are kept in a list for each kind,
with their steps, because a million separate events would be slow to write and to read.
"""

import json
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from game.tools.tracer.values import Value, Variables

RowCol = tuple[int, int]
Rows = list[list[str]]  # the values of a table, as the program would write them; "" is no cell

NEVER = -1  # the last step of a call that had not returned
MOST_STEPS = 1_000_000
MOST_SECONDS = 10
MOST_BYTES = 1 << 30
DEEPEST = 50_000  # calls, whatever the program asks for


class Planting(NamedTuple):
    """Another maze, to be put in place of the program's own and of all that was made from it."""

    grid: str  # its name
    own: Rows
    new: Rows


class Task(NamedTuple):
    function: str | None = None  # the only one whose recursions are recorded
    number: int | None = None  # which of them, counted from 1
    seed: int | None = None
    is_detailed: bool = False  # with variables, writes to tables, and the calls of other functions
    most_steps: int = MOST_STEPS
    most_other_lines: int = 3 * MOST_STEPS  # outside the recursions that are recorded
    most_depth: int = DEEPEST
    planting: Planting | None = None
    notes_arguments: bool = False
    # A function, and arguments from another log. The program runs until it first calls that
    # function or ends, and then this call is made.
    call: tuple[str, str] | None = None
    follows_tables: bool = False  # their writes are recorded, even if it is not detailed

    @property
    def records_writes(self) -> bool:
        return self.is_detailed or self.follows_tables


class Routine(NamedTuple):
    """A function as it is written."""

    line: int
    callees: list[str]
    takes_arguments: bool
    yields: bool


class Branch(NamedTuple):
    line: int
    first: int  # line of its body
    last: int
    is_loop: bool
    is_one_test: bool  # its own line decides whether its body runs


class Compared(NamedTuple):
    function: str
    left: str
    right: str
    is_guard: bool  # it can decide whether the function goes on


class Half(NamedTuple):
    """Half of a test for one cell: in `row == n - 1`, these are "row", "n" and -1."""

    moving: str
    name: str  # empty for a plain number
    offset: int


class Facts(NamedTuple):
    """One source file, and what can be learned from it without running it."""

    text: str
    routines: dict[str, Routine]
    branches: list[Branch]
    comparisons: list[Compared]
    cell_tests: list[tuple[str, Half, Half]]  # each with its function
    constants: list[str]  # that something is tested against
    lookups: list[tuple[str, str, str, str]]  # the function, the table and its two indexes
    pushes: list[tuple[str, str, int]]  # the function, the list and the line

    def reached_from(self, name: str) -> list[str]:
        reached = [name]
        for caller in reached:
            callees = self.routines[caller].callees if caller in self.routines else []
            reached += [it for it in callees if it not in reached]
        return reached

    def is_recursive(self, name: str) -> bool:
        callers = (self.routines[it] for it in self.reached_from(name) if it in self.routines)
        return any(name in caller.callees for caller in callers)

    def branch_round(self, line: int) -> Branch | None:
        """Return the innermost branch whose body has this line."""
        around = (it for it in self.branches if it.first <= line <= it.last)
        return max(around, key=lambda it: it.line, default=None)

    def test_before(self, line: int) -> int | None:
        """Return the line of the `if` that lets this line run, if there is one."""
        branch = self.branch_round(line)
        return branch.line if branch and not branch.is_loop else None


class Ending(NamedTuple):
    """Why a recursion or a program did not end by itself.

    An error is a "crash", unless the program meant it ("raise", "assert"), it is the language's
    own limit ("depth"), or the program lacked something ("module", "file", "arguments", "input",
    "python2"). It may be "unreadable" or "uncompiled", have bad "bytes" or "no_function" to call,
    or "exit". A back end may leave it "unfollowed" or "uncalled", as when it has "several_files" or
    an "other_grid". Clew stops it at a "window", a write "elsewhere" or its "next" search, and at a
    limit: "lines", "deep", "time" or "memory". If nothing more is known, it "died".
    """

    cause: str
    words: str = ""
    line: int = 0
    file: str = ""
    is_index: bool = False  # the error was an index outside a list


class Function(NamedTuple):
    name: str
    file: str
    line: int
    parameters: tuple[str, ...]


@dataclass(slots=True)
class Call:
    function: Function
    caller: int  # its number in the list of calls; -1 for the first
    line: int  # of the caller, on which it was made
    first_step: int
    arguments: Variables
    last_step: int = NEVER
    last_line: int = 0
    returned: Value = None
    has_raised: bool = False
    variables: list[tuple[int, Variables]] | None = None  # after each step that set one

    @property
    def has_returned(self) -> bool:
        return self.last_step != NEVER and not self.has_raised


class Answer(NamedTuple):
    """The whole of a returned value."""

    text: str
    is_true: bool  # in its own language
    data: Any  # every kind of sequence is a list, and an object is a dictionary


@dataclass
class ListEntry:
    """A call that leads to a recursion, or is its first."""

    name: str
    is_used: bool  # its result is not thrown away
    arguments: str = ""  # for `Task.call`, in the back end's own words; see `calls.py`
    recursions: int = 0  # that began within it
    answer: Answer | None = None
    last_line: int = 0


class Table(NamedTuple):
    name: str
    cell: str  # as the program would write one, with {} for each index
    values: Rows  # as the recursion began
    is_part: bool  # it is one attribute of a table of objects
    has_one_row: bool = False  # its rows are all the same list


class Change(NamedTuple):
    """A write to a table, or a cell that is pushed on a list or popped, or added to a set."""

    step: int
    holder: str
    cell: RowCol
    old: str | None  # None for a push
    new: str | None  # None for a pop


@dataclass
class Recursion:
    """All that happened in one outermost call of a recursive function."""

    number: int  # among those of its function, from 1
    entries: list[ListEntry]  # the outermost first
    globals: Variables
    defaults: Variables = field(default_factory=dict)  # set by the first call, in place of None
    calls: list[Call] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # by step
    tables: list[Table] = field(default_factory=list)
    lists: list[str] = field(default_factory=list)  # the holders that keep an order
    changes: list[Change] = field(default_factory=list)
    ending: Ending | None = None
    failing_call: int = 0  # the newest one when it ended badly

    @property
    def function(self) -> Function:
        return self.calls[0].function

    @property
    def has_recursed(self) -> bool:
        return any(call.function is self.function for call in self.calls[1:])


@dataclass
class Log:
    sources: dict[str, Facts] = field(default_factory=dict)  # by file, the program's own first
    recursions: list[Recursion] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)  # of all recursions, by function
    # Each piece of text, after how many recursions had begun, and with its step if one was open.
    printed: list[tuple[int, int | None, str]] = field(default_factory=list)
    other_lines: int = 0
    seconds: float = 0  # that the run took; no verdict depends on it
    ending: Ending | None = None
    is_planted: bool = True  # as it was asked
    tables: list[Table] = field(default_factory=list)  # just before `Task.call`
    answer: Answer | None = None  # to `Task.call`
    reached_call: bool = False  # the program itself came to the function of `Task.call`
    has_recursed: bool = False  # some function called itself, even one that cannot be recorded

    def as_json(self) -> str:
        functions: dict[Function, int] = {}

        def plain(it: Call | ListEntry | Recursion | Log) -> list[Any]:
            if not isinstance(it, Call):
                return [getattr(it, each.name) for each in fields(it)]
            number = functions.setdefault(it.function, len(functions))
            begun = number, it.caller, it.line, it.first_step, it.arguments
            return [*begun, it.last_step, it.last_line, it.returned, it.has_raised, it.variables]

        whole = json.dumps(self, default=plain, separators=(",", ":"), check_circular=False)
        return f"[{whole},{json.dumps(list(functions))}]"


def read_log(plain: list[Any]) -> Log:
    """Make a log from what `json.loads` gives for `Log.as_json`."""
    log = Log(*plain[0])
    functions = [Function(name, file, line, tuple(names)) for name, file, line, names in plain[1]]
    log.sources = {file: _read_facts(Facts(*it)) for file, it in log.sources.items()}
    log.recursions = [_read_recursion(it, functions) for it in plain[0][1]]
    log.ending, log.answer = log.ending and Ending(*log.ending), log.answer and Answer(*log.answer)
    log.tables = [Table(*it) for it in log.tables]
    return log


def _read_facts(facts: Facts) -> Facts:
    return facts._replace(
        routines={name: Routine(*it) for name, it in facts.routines.items()},
        branches=[Branch(*it) for it in facts.branches],
        comparisons=[Compared(*it) for it in facts.comparisons],
        cell_tests=[(name, Half(*one), Half(*other)) for name, one, other in facts.cell_tests],
    )


def _read_recursion(plain: list[Any], functions: list[Function]) -> Recursion:
    it = Recursion(*plain)
    it.entries = [ListEntry(*entry) for entry in plain[1]]
    for entry in it.entries:
        entry.answer = entry.answer and Answer(*entry.answer)
    it.calls = [Call(functions[call[0]], *call[1:]) for call in plain[4]]
    it.tables = [Table(*table) for table in it.tables]
    it.changes = [Change(at, name, (r, c), old, new) for at, name, (r, c), old, new in it.changes]
    it.ending = it.ending and Ending(*it.ending)
    return it

"""The solvers. The game shows these very functions while they run.

Each takes a position, `here`, and answers one question: does it lead to an exit? A move is a
number, and `here + move` is where it lands. `search` keeps the marks and writes down each step:

    enter(here)        mark it, so that the thread cannot run into itself
    is_free(there)     True if it has no mark
    route_found(here)  the thread is a route; the exit itself is left free
    led_out(here)      it led to an exit, and keeps its mark
    unmark(here)       it led to an exit, and is free for other routes
    dead_end(here)     it led nowhere, and keeps its mark so that no call tries it again

`queue` has no thread, and so it has three verbs of its own:

    reach(there, came_from)  mark it, and remember the position before it
    take(here)               it is its turn
    follow_back(here)        the positions before this exit are a route
"""

from collections import deque

from game.maze import Position
from game.solver.search import Search


def first(search: Search, here: Position) -> bool:
    """Stop at the first route."""
    search.enter(here)
    if search.is_exit(here):
        search.route_found(here)
        return True
    for move in search.moves(here):
        if search.is_free(here + move):
            if first(search, here + move):
                search.led_out(here)
                return True
    search.dead_end(here)
    return False


def mark(search: Search, here: Position) -> bool:
    """Try every direction, even after one succeeds. What led out stays marked."""
    search.enter(here)
    if search.is_exit(here):
        search.route_found(here)
        return True
    found = False
    for move in search.moves(here):
        if search.is_free(here + move):
            if mark(search, here + move):
                found = True
    if found:
        search.led_out(here)
        return True
    search.dead_end(here)
    return False


def every(search: Search, here: Position) -> bool:
    """Find all routes, by clearing each mark on the way back."""
    search.enter(here)
    if search.is_exit(here):
        search.route_found(here)
        return True
    found = False
    known = len(search.dead_ends)
    for move in search.moves(here):
        if search.is_free(here + move):
            if every(search, here + move):
                found = True
    if found:
        search.forget_since(known, here)
        search.unmark(here)
        return True
    search.dead_end(here)
    return False


def shortest(search: Search, here: Position) -> bool:
    """Do as `first` does, but keep to the positions that the flood put on a shortest route."""
    search.enter(here)
    if search.is_exit(here):
        search.route_found(here)
        return True
    for move in search.moves(here):
        if search.is_on_shortest(here + move):
            if shortest(search, here + move):
                search.led_out(here)
                return True
    search.dead_end(here)
    return False


def stack(search: Search, here: Position) -> bool:
    """Do as `first` does with no recursion: two lists hold what the calls held."""
    thread: list[Position] = []
    untried = [[here]]
    while thread or untried[-1]:
        if not untried[-1]:
            untried.pop()
            search.dead_end(thread.pop())
        elif search.is_free(here := untried[-1].pop(0)):
            thread.append(here)
            untried.append(search.around(here))
            search.enter(here)
            if search.is_exit(here):
                search.route_found(thread.pop())
                while thread:
                    search.led_out(thread.pop())
                return True
    return False


def queue(search: Search, here: Position) -> bool:
    """Search breadth first: take the oldest position, where `stack` takes the newest."""
    waiting = deque([here])
    search.reach(here, came_from=here)
    while waiting:
        here = waiting.popleft()
        search.take(here)
        if search.is_exit(here):
            search.follow_back(here)
            return True
        for there in search.around(here):
            if search.is_free(there):
                waiting.append(there)
                search.reach(there, came_from=here)
    return False

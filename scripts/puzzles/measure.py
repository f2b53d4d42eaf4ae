"""A puzzle's par, its score, which says how often its way forks, and its luck."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from game.maze import Direction, Maze
from game.maze.rules import Blocked, Fields, Rules

Room = frozenset[Fields]

_WAYS = tuple(Direction)
_FULL_FORK = 3  # rooms deep
_WANDERERS, _PATIENCE = 100, 3  # the second is in pars


class Solution(NamedTuple):
    """One shortest route."""

    ways: list[Direction]
    states: list[Fields]  # with the first and the last
    routes: int  # how many are as short

    @property
    def par(self) -> int:
        return len(self.ways)


class Explorer:
    """The moves of a maze, worked out only as they are asked for.

    The game's own graph numbers every position first, which is too slow for a search.
    """

    def __init__(self, maze: Maze) -> None:
        self.rules = Rules(maze, maze.boxes)
        self.start = self.rules.first_state()
        self._moves: dict[Fields, dict[Fields, Direction]] = {}
        self._rooms: dict[Fields, Room] = {}

    def moves(self, state: Fields) -> dict[Fields, Direction]:
        """Return the states that are one move away. A move that is caught is no move."""
        if (moves := self._moves.get(state)) is None:
            moves = self._moves[state] = {}
            for way in _WAYS:
                after = self.rules.move(state, way)
                if not isinstance(after, Blocked) and after[0] != after[2]:
                    moves[after] = way
        return moves

    def solve(self, most_moves: int = 10_000) -> Solution | None:
        """Return a shortest route, or None if there is none within that many moves."""
        came_from = {self.start: self.start}
        routes_to = {self.start: 1}
        for _ in range(most_moves):
            reached: dict[Fields, int] = {}
            for state, routes in routes_to.items():
                for after in self.moves(state):
                    if after in reached:
                        reached[after] += routes
                    elif after not in came_from:
                        reached[after] = routes
                        came_from[after] = state
            if exits := [state for state in reached if self.rules.is_out(state)]:
                return self._traced(came_from, exits[0], sum(reached[it] for it in exits))
            if not reached:
                break
            routes_to = reached
        return None

    def score(self, par: int) -> float:
        """Return the forks that are met in 100 moves, on the shortest chain that has the fewest."""
        chains = self._shortest_chains()
        on_a_chain = {room for rooms in chains for room in rooms}
        forks_ahead = dict.fromkeys(chains[-1], 0.0)
        for rooms in reversed(chains[:-1]):
            forks_ahead = {
                room: self._fork(room, on_a_chain)
                + min(forks_ahead[it] for it in self._rooms_after([room]) if it in forks_ahead)
                for room in rooms
            }
        return 100 * min(forks_ahead.values()) / par

    def luck(self, par: int) -> float:
        """Return the share of players who get out with no thought at all.

        Each goes anywhere that is new and is no dead end. If many get out, a puzzle plays itself.
        """
        chance = random.Random(0)
        lucky = sum(self._wanders_out(_PATIENCE * par, chance) for _ in range(_WANDERERS))
        return lucky / _WANDERERS

    def _wanders_out(self, most_moves: int, chance: random.Random) -> bool:
        state = self.start
        seen = {state}
        for _ in range(most_moves):
            if any(map(self.rules.is_out, self.moves(state))):
                return True
            fresh = (after for after in self.moves(state) if after not in seen)
            if not (onward := [after for after in fresh if not seen.issuperset(self.moves(after))]):
                break
            state = chance.choice(onward)
            seen.add(state)
        return False

    def _traced(self, came_from: dict[Fields, Fields], last: Fields, routes: int) -> Solution:
        states = [last]
        while states[0] != self.start:
            states.insert(0, came_from[states[0]])
        ways = [self.moves(states[at])[states[at + 1]] for at in range(len(states) - 1)]
        return Solution(ways, states, routes)

    def _room_of(self, first: Fields) -> Room:
        """Return the states between which the player can walk to and fro, changing nothing."""
        if first not in self._rooms:
            states = [first]
            for state in states:
                states += [
                    after
                    for after in self.moves(state)
                    if after[1:] == state[1:]
                    and after not in states
                    and not self.rules.is_out(after)
                    and state in self.moves(after)
                ]
            self._rooms.update(dict.fromkeys(states, frozenset(states)))
        return self._rooms[first]

    def _rooms_after(self, rooms: Iterable[Room]) -> set[Room]:
        landings = {after for room in rooms for state in room for after in self.moves(state)}
        return {self._room_of(state) for state in landings if not self.rules.is_out(state)}

    def _has_way_out(self, room: Room) -> bool:
        return any(self.rules.is_out(after) for state in room for after in self.moves(state))

    def _shortest_chains(self) -> list[set[Room]]:
        """Return, for each step along them, the rooms that are on a shortest chain to the exit."""
        steps = [{self._room_of(self.start)}]
        seen = set(steps[0])
        while not any(map(self._has_way_out, steps[-1])):
            steps.append(self._rooms_after(steps[-1]) - seen)
            seen |= steps[-1]
        chains = [set(filter(self._has_way_out, steps.pop()))]
        for rooms in reversed(steps):
            chains.insert(0, {room for room in rooms if self._rooms_after([room]) & chains[0]})
        return chains

    def _fork(self, room: Room, on_a_chain: set[Room]) -> float:
        """Return from 0 to 1, as a room's deepest wrong branch goes on."""
        wrong_turns = self._rooms_after([room]) - on_a_chain
        depths = (self._depth_of(branch, on_a_chain) for branch in wrong_turns)
        return max(depths, default=0) / _FULL_FORK

    def _depth_of(self, branch: Room, on_a_chain: set[Room]) -> int:
        """Return how many rooms deep a wrong branch goes, as far as that counts."""
        rooms = {branch}
        seen = on_a_chain | rooms
        for depth in range(1, _FULL_FORK):
            if not (rooms := self._rooms_after(rooms) - seen):
                return depth
            seen |= rooms
        return _FULL_FORK


def par_of(maze: Maze, most_moves: int = 10_000) -> int | None:
    solution = Explorer(maze).solve(most_moves)
    return solution.par if solution else None


def score_of(maze: Maze) -> float:
    """Return the score of a maze, which is 0 if it has no route."""
    explorer = Explorer(maze)
    solution = explorer.solve()
    return explorer.score(solution.par) if solution else 0

"""What a maze is, and what moves there are in it. Only this package knows what a position means."""

from game.maze.directions import DEFAULT_ORDER, Direction, Order, order_text, parse_order
from game.maze.graph import Graph, Move, Part, Position
from game.maze.grid import (
    EXIT,
    FLOOR,
    MAX_KEYS,
    MAX_POSITIONS,
    START,
    WALL,
    Actor,
    Cell,
    Grid,
    Ground,
    Place,
    RowCol,
    check_size,
)
from game.maze.maze import Maze
from game.maze.rules import Blocked, Boxes, Event

__all__ = [
    "DEFAULT_ORDER",
    "EXIT",
    "FLOOR",
    "MAX_KEYS",
    "MAX_POSITIONS",
    "START",
    "WALL",
    "Actor",
    "Blocked",
    "Boxes",
    "Cell",
    "Direction",
    "Event",
    "Graph",
    "Grid",
    "Ground",
    "Maze",
    "Move",
    "Order",
    "Part",
    "Place",
    "Position",
    "RowCol",
    "check_size",
    "order_text",
    "parse_order",
]

"""What a maze is, and what moves there are in it."""

from game.maze.directions import DEFAULT_ORDER, Direction, Order, order_text, parse_order
from game.maze.grid import EXIT, FLOOR, MAX_KEYS, MAX_POSITIONS, START, WALL, Cell, Grid, check_size
from game.maze.moves import Maze, Position

__all__ = [
    "DEFAULT_ORDER",
    "EXIT",
    "FLOOR",
    "MAX_KEYS",
    "MAX_POSITIONS",
    "START",
    "WALL",
    "Cell",
    "Direction",
    "Grid",
    "Maze",
    "Order",
    "Position",
    "check_size",
    "order_text",
    "parse_order",
]

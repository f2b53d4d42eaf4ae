"""Print every route, by backtracking."""

# 0 is floor, 1 is a wall, and 2 is a mark.
maze = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1],
    [0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1],
    [1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1],
    [1, 0, 0, 0, 0, 1, 1, 1, 0, 1, 0, 0],
    [1, 1, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1],
    [1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
    [1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]
START = (2, 0)
EXITS = [(4, 11)]
ROWS, COLS = len(maze), len(maze[0])
MOVES = [
    (0, 1),  # right
    (1, 0),  # down
    (0, -1),  # left
    (-1, 0),  # up
]
route = []


def is_free(row, col):
    if row < 0 or row >= ROWS:
        return False  # off the grid
    if col < 0 or col >= COLS:
        return False
    if maze[row][col] == 1:
        return False  # a wall
    return maze[row][col] == 0  # not marked


def solve(row, col):
    maze[row][col] = 2  # mark
    route.append((row, col))
    if (row, col) in EXITS:
        print(route)
    else:
        for down, right in MOVES:
            if is_free(row + down, col + right):
                solve(row + down, col + right)
    route.pop()
    maze[row][col] = 0  # unmark


solve(START[0], START[1])

"""Find one route, by depth-first search with backtracking."""

# 0 is floor, 1 is a wall, and 2 is a mark.
maze = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]
START = (5, 1)
EXITS = [(5, 13)]
ROWS, COLS = len(maze), len(maze[0])
MOVES = [
    (-1, 0),  # up
    (1, 0),  # down
    (0, -1),  # left
    (0, 1),  # right
]


def solve(row, col):
    if row < 0 or row >= ROWS:
        return False  # off the grid
    if col < 0 or col >= COLS:
        return False
    if maze[row][col] == 1:
        return False  # a wall
    if maze[row][col] != 0:
        return False  # marked
    maze[row][col] = 2  # mark
    if (row, col) in EXITS:
        return True
    for down, right in MOVES:
        if solve(row + down, col + right):
            return True
    maze[row][col] = 0  # unmark
    return False


if solve(START[0], START[1]):
    print("The 2s are a route:")
    for line in maze:
        print(*line)
else:
    print("There is no route.")

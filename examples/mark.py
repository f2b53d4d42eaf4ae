"""Try every direction, and leave a mark on each cell that led to the exit."""

# 0 is floor, 1 is a wall, and 2 is a mark.
maze = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 1, 0, 1, 0, 0, 0, 0, 1],
    [1, 0, 1, 0, 1, 0, 1, 1, 0, 1],
    [1, 0, 1, 0, 1, 1, 1, 0, 0, 1],
    [1, 0, 1, 0, 0, 0, 0, 0, 1, 1],
    [1, 0, 0, 0, 1, 1, 1, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]
START = (5, 8)
EXITS = [(1, 1)]
ROWS, COLS = len(maze), len(maze[0])


def solve(row, col):
    if row < 0 or row >= ROWS:
        return 0  # off the grid
    if col < 0 or col >= COLS:
        return 0
    if maze[row][col] == 1:
        return 0  # a wall
    if maze[row][col] != 0:
        return 0  # marked
    if (row, col) in EXITS:
        return 1
    maze[row][col] = 2  # mark
    found = 0
    found += solve(row - 1, col)  # up
    found += solve(row + 1, col)  # down
    found += solve(row, col - 1)  # left
    found += solve(row, col + 1)  # right
    if found == 0:
        maze[row][col] = 0  # unmark
    return found


print("Times that the exit was reached:", solve(START[0], START[1]))
for line in maze:
    print(*line)

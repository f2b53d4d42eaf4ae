"""It goes to and fro for ever. Try: clew check endless.py --watch"""

# 0 is floor and 1 is a wall.
maze = [
    [0, 0, 1, 0, 0, 0, 0],
    [1, 0, 1, 0, 1, 1, 0],
    [0, 0, 0, 0, 1, 0, 0],
    [0, 1, 1, 0, 1, 0, 1],
    [0, 0, 1, 0, 1, 0, 0],
]


def solve(row, col):
    if not (0 <= row < 5 and 0 <= col < 7):
        return False
    if maze[row][col] != 0:
        return False
    if (row, col) == (4, 6):
        return True
    if solve(row + 1, col):
        return True
    if solve(row, col + 1):
        return True
    if solve(row - 1, col):
        return True
    return solve(row, col - 1)


print(solve(0, 0))

"""It works on this maze, but not on all. Try: clew check off_the_edge.py"""

# 0 is floor, 1 is a wall, and 2 is a cell that has been tried.
maze = [
    [0, 0, 1, 0, 0, 0, 0],
    [1, 0, 1, 0, 1, 1, 0],
    [0, 0, 0, 0, 1, 0, 0],
    [0, 1, 1, 0, 1, 0, 1],
    [0, 0, 1, 0, 1, 0, 0],
]


def solve(row, col):
    if row >= 5 or col >= 7:
        return False
    if maze[row][col] != 0:
        return False
    if (row, col) == (4, 6):
        return True
    maze[row][col] = 2
    if solve(row + 1, col):
        return True
    if solve(row, col + 1):
        return True
    if solve(row - 1, col):
        return True
    return solve(row, col - 1)


print(solve(0, 0))

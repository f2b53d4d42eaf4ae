"""Two tools that stand on the game: one reads other people's mazes, one follows their programs.

The game imports them only when one is used, and plays without them.
"""

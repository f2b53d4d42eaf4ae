"""What runs inside the program's own process.

That is the user's Python, so these modules need only the standard library of Python 3.10.
"""

"""How one screen leads to another. `flow.py` wires the parts together.

A screen that the first frame does not need is imported when it is first shown.
"""

"""A Jupyter notebook, read as one program."""

import json
import re

from game.strings import Refusal
from game.tools.tracer.python.child.facts import CELL_BREAK

_MAGIC = re.compile(r"(?m)^([ \t]*)([%!][%\w].*)$")


def code_of(notebook: bytes) -> bytes:
    """Join its code cells. A line for Jupyter itself, such as `%time` or `!pip`, does nothing."""
    try:
        cells = json.loads(notebook)["cells"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Refusal("trace.not_a_notebook") from None
    code = "".join(f"{text.rstrip()}\n{CELL_BREAK}\n" for text in texts)
    return _MAGIC.sub(r"\1pass  # \2", code).encode(errors="replace")

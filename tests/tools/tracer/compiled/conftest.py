import json

import pytest


@pytest.fixture
def checked(clew, tmp_path):
    """The verdict on a program, as JSON."""

    def run(name, text, *options, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return json.loads(clew("check", tmp_path / name, "--json", *options).out)[0]

    return run

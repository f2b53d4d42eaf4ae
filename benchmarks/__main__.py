"""Print the table. Name some groups to measure only those."""

import os
import platform
import sys
import tempfile

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player compiles the game only once


def main() -> None:
    from benchmarks import algorithms, memory, pictures, programs, site, window

    groups = {
        group.__name__: group
        for group in (
            window.frames,
            window.main_line,
            window.chase,
            window.opening,
            window.home,
            window.editing,
            window.skipping,
            window.launch,
            window.hints,
            window.idle,
            memory.memory,
            algorithms.solving,
            algorithms.generating,
            algorithms.puzzles,
            algorithms.scaling,
            pictures.photo,
            pictures.huge_picture,
            programs.tracing,
            programs.checking,
            programs.compiled,
            site.site,
        )
    }
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| what | measured | target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CLEW_DATA_DIR"] = folder
        for name in sys.argv[1:] or groups:
            for row in groups[name]():
                print(row, flush=True)


main()

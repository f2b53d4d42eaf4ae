"""Start the game. With `-c`, act as Python does, since a traced program runs in a second copy."""

import os
import site
import sys

# The user's compilers and Python must find their own libraries, and a second copy must find ours.
os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
if sys.platform == "win32":
    import ctypes

    os.add_dll_directory(sys._MEIPASS)  # type: ignore[attr-defined]
    ctypes.windll.kernel32.SetDllDirectoryW(None)  # or they would look among our DLLs first

if sys.argv[1:2] == ["-c"]:
    site.setquit()
    code, sys.argv = sys.argv[2], ["-c", *sys.argv[3:]]
    exec(code, {"__name__": "__main__"})
else:
    from game.cli import main

    sys.exit(main())

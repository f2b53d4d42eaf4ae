"""Compile a C or C++ program with the student's own compiler, and run it once for each maze."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from game.strings import Refusal
from game.tools.tracer.c.reading import read_program
from game.tools.tracer.c.rewriter import CRewriter
from game.tools.tracer.compiled.backend import CompiledBackend
from game.tools.tracer.compiled.program import Program
from game.tools.tracer.compiled.rewriting import Rewriter, Wanted
from game.tools.tracer.log import MOST_SECONDS, Ending
from game.tools.tracer.processes import (
    SECONDS_TO_COMPILE,
    Launch,
    find_program,
    run_to_end,
    this_system,
)
from game.tools.tracer.request import Request

_HERE = Path(__file__).parent
# New compilers refuse old C, which courses still teach, unless they are told otherwise.
_OLD_C = (
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
)
_OWN_HEADER = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"')
_NEEDLESS = "stdafx|pch" if sys.platform == "win32" else "stdafx|pch|windows|conio"
_NEEDLESS_HEADER = re.compile(rf'(?im)^[ \t]*#[ \t]*include[ \t]*[<"](?:{_NEEDLESS})\.h[>"]')
_UNTYPED = re.compile(
    r"(?m)^(?!(?:if|for|while|switch)\b)(?=\w+ *\([\w\s,*\[\]]*\)\s*\{)(?<=[;}>\n/]\n)"
)
_ERROR = re.compile(r"(?m)^(?:.*?program\.c(?:pp)?:(\d+):(?:\d+:)?|.*?:) (?:fatal )?error: (.*)")
_UNLINKED = re.compile(
    r"undefined (?:reference to|symbol:?) [`'\"]?([\w:]+)|Undefined symbols.*\s+\"_?([\w:]+)"
)


class CBackend(CompiledBackend):
    def __init__(self, request: Request, folder: Path, while_waiting: Callable[[], None]) -> None:
        self._is_cpp = request.path.suffix.lower() != ".c"
        self._compiler = _compiler(self._is_cpp)
        self._executable = folder / ("program.exe" if sys.platform == "win32" else "program")
        super().__init__(request, folder, while_waiting)
        for name in _OWN_HEADER.findall(self.source):
            if (request.path.parent / name).is_file():
                raise Refusal("stopped.several_files", error=name)
        for name, meaning in self.program.macros.items():
            if (
                re.search(r"\breturn\b", meaning)
                and len(re.findall(rf"\b{name}\b", self.source)) > 1
            ):
                raise Refusal("trace.macro", name=name)

    def mend(self, source: str) -> str:
        mends = [
            ("headers", _NEEDLESS_HEADER, ""),
            ("main", re.compile(r"\bvoid(?=\s+main\s*\()"), "int"),
            ("pause", re.compile(r"""\bsystem(?=\s*\(\s*"(?i:pause|cls)\s*")"""), "system"),
        ]
        for name, pattern, new in mends:
            source, count = pattern.subn(new, source)
            self.mended += [name] * bool(count)
        return source if self._is_cpp else _UNTYPED.sub("int ", source)

    def parse(self, source: bytes) -> Program:
        if self._is_cpp:
            from tree_sitter_cpp import language
        else:
            from tree_sitter_c import language
        return read_program(source, language())

    def rewriter(self, wanted: Wanted | None) -> Rewriter:
        return CRewriter(self.program, self.source.encode(), wanted, self._is_cpp)

    def compile(self, text: str, is_copy: bool) -> Ending | None:
        name = "program.cpp" if self._is_cpp else "program.c"
        (self.folder / name).write_bytes(text.encode(self.encoding, "replace") + b"\n")
        options = (
            ["-fpermissive"]
            if self._is_cpp
            else ["-std=gnu11", *(f"-Wno-error={it}" for it in _OLD_C)]
        )
        if self._is_cpp and self._is_old():
            options.append("-std=gnu++14")
        if sys.platform == "darwin":
            options += ["-Wl,-stack_size,0x8000000", *["-std=gnu++17"] * self._is_cpp]
        elif sys.platform == "win32":
            options += ["-Wl,--stack,134217728", "-static"]
        if self._is_cpp:  # it is looked in last, so it serves only a compiler with none of its own
            shutil.copytree(
                _HERE / "bits",
                self.folder / "spare" / "bits",
                copy_function=shutil.copyfile,
                dirs_exist_ok=True,
            )
            options += ["-idirafter", "spare"]
        command = [*self._compiler, "-w", *options, "-o", self._executable.name]
        if is_copy:
            for each in _HERE.glob("*.[ch]*"):
                shutil.copyfile(each, self.folder / each.name)
            for_c = [it for it in self._compiler if not it.startswith("-std")]
            compiled = self._say([*for_c, "-w", "-x", "c", "-c", "clew.c"])
            if compiled:
                raise Refusal(
                    "trace.bad_compiler", compiler=self._compiler[0], error=compiled.strip()[:200]
                )
            command += ["-include", "clew.hpp" if self._is_cpp else "clew.h", "clew.o"]
        said = self._say([*command, name, "-lm"])
        if not said:
            return None
        if unlinked := _UNLINKED.search(said):
            missing = unlinked[1] or unlinked[2]
            if missing in ("main", "WinMain"):
                return None
            is_declared = len(re.findall(rf"\b{missing.split('::')[-1]}\s*\(", self.source)) > 1
            return Ending(
                "several_files" if is_declared else "uncompiled",
                missing if is_declared else unlinked[0],
                0,
                self.path.name,
            )
        error = _ERROR.search(said)
        line, words = (int(error[1] or 0), error[2]) if error else (0, said)
        is_missing = re.search("No such file|file not found", words) and _OWN_HEADER.search(
            text.split("\n")[line - 1]
        )
        return Ending(
            "several_files" if is_missing else "uncompiled",
            words.strip()[:200],
            line,
            self.path.name,
        )

    def execute(self) -> str:
        folder = self.folder
        scratch = self.scratch
        paths = {"CLEW_ORDER": folder / "order", "CLEW_EVENTS": folder / "events"}
        command = [str(self._executable), *scratch.arguments]
        launch = Launch(command, folder, scratch.folder, scratch.environment | paths)
        files = folder / "input", folder / "printed"
        _, limit = run_to_end(launch, files, MOST_SECONDS, self.while_waiting)
        return limit

    def _is_old(self) -> bool:
        """The gcc that comes with Dev-C++ takes a program as C++98 unless it is told otherwise."""
        self._say([*self._compiler, "-dumpversion"])
        return (self.folder / "said").read_text(errors="replace").startswith(("4.", "5."))

    def _say(self, command: list[str]) -> str:
        """Run the compiler, and return what it said if it failed."""
        files = Path(os.devnull), self.folder / "said"
        launch = Launch(command, self.folder, self.folder, {"LC_ALL": "C"}, is_trusted=True)
        status, limit = run_to_end(launch, files, SECONDS_TO_COMPILE, self.while_waiting)
        return (files[1].read_text(errors="replace") or limit or str(status)) if status else ""


def _compiler(is_cpp: bool) -> list[str]:
    asked = os.environ.get("CXX" if is_cpp else "CC", "")
    words = [asked] if shutil.which(asked) else shlex.split(asked, posix=sys.platform != "win32")
    names = words[:1] or (["g++", "clang++", "c++"] if is_cpp else ["gcc", "clang", "cc"])
    if found := next(filter(None, map(find_program, names)), None):
        return [found, *words[1:]]
    if asked and not shutil.which(names[0]):
        raise Refusal("trace.no_such_compiler", variable="CXX" if is_cpp else "CC", value=asked)
    raise Refusal(f"install.c_{this_system()}")

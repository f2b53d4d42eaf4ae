"""Compile a Java program with the student's own JDK. One Java process serves all its runs."""

import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from game.strings import Refusal
from game.tools.tracer.compiled.backend import CompiledBackend
from game.tools.tracer.compiled.program import Program
from game.tools.tracer.compiled.rewriting import Rewriter, Wanted
from game.tools.tracer.compiled.syntax import field, parts, text
from game.tools.tracer.java.reading import (
    CLASSES,
    binary_name,
    class_round,
    modifiers,
    read_program,
)
from game.tools.tracer.java.rewriter import JavaRewriter
from game.tools.tracer.log import MOST_SECONDS, Ending
from game.tools.tracer.processes import (
    SECONDS_TO_COMPILE,
    Launch,
    find_program,
    run_to_end,
    this_system,
)
from game.tools.tracer.request import Request
from game.tools.tracer.server import Server

_HERE = Path(__file__).parent
_QUICK_START = "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto", "-XX:-UsePerfData"
_ERROR = re.compile(r"(?m)^.*?\.java:(\d+): error: (.*)")
_MISSING = re.compile(r"symbol: +(?:class|variable) ([A-Z]\w*)|package ([\w.]+) does not exist")


class JavaBackend(CompiledBackend):
    def __init__(self, request: Request, folder: Path, while_waiting: Callable[[], None]) -> None:
        self._javac, self._java = _jdk()
        self._server: Server | None = None
        self._wanted_class = "-"
        super().__init__(request, folder, while_waiting)
        public = (
            it
            for it in parts(self.program.root)
            if it.type in CLASSES and "public" in modifiers(it)
        )
        self._file = (text(field(next(public, None), "name")) or "Program") + ".java"

    @property
    def printing_encoding(self) -> str:
        return "utf_8"

    def parse(self, source: bytes) -> Program:
        return read_program(source)

    def rewriter(self, wanted: Wanted | None) -> Rewriter:
        owner = wanted and class_round(wanted.function.node)
        self._wanted_class = binary_name(self.program.root, owner) if owner else "-"
        return JavaRewriter(self.program, self.source.encode(), wanted)

    def compile(self, text: str, is_copy: bool) -> Ending | None:
        folder = self.folder
        for name in "program", "runtime":
            shutil.rmtree(folder / name, ignore_errors=True)
            (folder / name).mkdir()
        (folder / self._file).write_text(text, encoding="utf-8")
        runtime = list(map(str, _HERE.glob("*.java"))) if is_copy else []
        options = [f"-J{it}" for it in (*_QUICK_START, "-Duser.language=en")]
        options += [
            "-nowarn",
            "-XDstringConcat=inline",  # so that Java starts sooner
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-cp",
            "runtime",
            "-d",
            "program",
        ]
        files = Path(os.devnull), folder / "said"
        launch = Launch([self._javac, *options, self._file, *runtime], folder, folder, {}, True)
        if not run_to_end(launch, files, SECONDS_TO_COMPILE, self.while_waiting)[0]:
            if is_copy:  # the program's classes are loaded afresh for each run, and these only once
                (folder / "program" / "clew").rename(folder / "runtime" / "clew")
            return None
        said = files[1].read_text(errors="replace")
        if (error := _ERROR.search(said)) is None:
            raise Refusal("trace.bad_compiler", compiler=self._javac, error=said.strip()[:200])
        for kind, package in _MISSING.findall(said):
            if package or (self.path.parent / f"{kind}.java").exists():
                return Ending("several_files", kind or package, int(error[1]), self.path.name)
        symbol = re.search(r"symbol: +(.*)", said) if "symbol" in error[2] else None
        words = f"{error[2]}: {symbol[1]}" if symbol else error[2]
        return Ending("uncompiled", words.strip()[:200], int(error[1]), self.path.name)

    def execute(self) -> str:
        server = self._server = self._server or self._start()
        server.send()
        server.deadline = monotonic() + MOST_SECONDS
        answer = server.receive()
        if not answer or answer["has_threads"] or server.stopped_by:
            self.close()
        return server.stopped_by

    def close(self) -> None:
        if self._server:
            self._server.end()
            self._server = None

    def _start(self) -> Server:
        mains = (class_round(it.node) for it in self.program.procedures if it.name == "main")
        main = next((binary_name(self.program.root, it) for it in mains if it), "-")
        options = [*_QUICK_START, "-Xmx700m", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8"]
        options.append(f"-Djava.io.tmpdir={self.folder}")
        if home := self.scratch.environment.get("HOME"):
            options.append(f"-Duser.home={home}")
        command = [self._java, *options, "-cp", str(self.folder / "runtime"), "clew.Server"]
        command += [self._file, main, self._wanted_class, *self.scratch.arguments]
        # The runtime knows a refused write by the system's words for it.
        environment = self.scratch.environment | {"LANGUAGE": "en"}
        launch = Launch(command, self.folder, self.scratch.folder, environment)
        return Server(launch, self.while_waiting)


def _jdk() -> tuple[str, str]:
    """Return the compiler, and the `java` that belongs with it."""
    home = os.environ.get("JAVA_HOME")
    javac = (home and shutil.which("javac", path=str(Path(home, "bin")))) or find_program("javac")
    java = javac and (
        shutil.which("java", path=str(Path(javac).resolve().parent)) or find_program("java")
    )
    if not (javac and java):
        raise Refusal(f"install.java_{this_system()}")
    return javac, java

"""Put the site together: the page, Python, and one pack of the game with its libraries."""

import gzip
import hashlib
import io
import json
import shutil
import zipfile
from pathlib import Path

from scripts.icon import write_tile
from web.native import BUILT
from web.parts import CACHE, HERE, run

PROJECT = HERE.parent
SITE = PROJECT / "dist" / "web"

_STAGE = CACHE / "stage"
_UNUSED = "__pycache__", "*.pyi", "*.c", "*.h", "*.hpp", "*.java", "*.cpp"
_UNUSED_STANDARD = (
    "_pyrepl",
    "multiprocessing",
    "pydoc*",
    "doctest.py",
    "pdb.py",
    "wsgiref",
    "xmlrpc",
)
_LEXERS = "__init__.py", "_mapping.py", "python.py"
_LICENCES = (
    "pygame-ce/docs/LGPL.txt pillow/LICENSE libsdl2/LICENSE.txt libsdl2-ttf/LICENSE.txt"
    " freetype/docs/FTL.TXT libjpeg-turbo/LICENSE.md libjpeg-turbo/README.ijg zlib/LICENSE"
    " tools/lib/python3.13/LICENSE.txt tools/lib/emscripten-*/LICENSE"
    " libraries/*.dist-info/licenses/*"
)


def write_site(site: Path = SITE) -> None:
    """Only `index.html` names a build, and all that it leads to is named after its contents."""
    for folder in site, _STAGE:
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "page", site)
    for side in 192, 512:
        write_tile(site / f"icon-{side}.png", side)
    (site / "licences.txt").write_text(_licences(), encoding="utf-8-sig")
    _write_parts(site, site / "build")
    contents = b"".join(path.read_bytes() for path in _files_in(site))
    build = (site / "build").rename(site / f"build-{_digest(contents)}").name
    _fill_in(site / "index.html", '"build/', f'"{build}/')
    worker = site / "service-worker.js"
    unkept = worker, site / "index.html"
    kept = [it.relative_to(site).as_posix() for it in _files_in(site) if it not in unkept]
    _fill_in(worker, 'BUILD = ""', f'BUILD = "{build}"')
    _fill_in(worker, "FILES = []", f"FILES = {json.dumps(kept)}")
    _redirect_cached_pages(site)


def _write_parts(site: Path, build: Path) -> None:
    """Write the large parts, which builds can share, and the small ones, which each has its own."""
    pyodide = CACHE / "pyodide"
    shutil.copy(PROJECT / "docs" / "pictures" / "play.png", build)
    shutil.copy(pyodide / "pyodide.mjs", build / "pyodide.js")  # not every server knows .mjs
    files = _game()
    parts = [(pyodide / f"pyodide.asm.{kind}").read_bytes() for kind in ("js", "wasm")]
    packs = [_pack(site, it) for it in (*parts, _standard_library(), b"".join(files.values()))]
    index = {
        "packs": [it.name for it in packs],
        "size": sum(it.stat().st_size for it in packs),
        "files": [(name, len(data)) for name, data in files.items()],
        "lock": json.loads((pyodide / "pyodide-lock.json").read_text()) | {"packages": {}},
    }
    (build / "parts.json").write_text(json.dumps(index))


def _redirect_cached_pages(site: Path) -> None:
    """A browser may still hold the page of 1.3, which runs the first pack that this file names."""
    reload = _pack(site, b"location.reload(); await new Promise(() => {});")
    (site / "parts.json").write_text(json.dumps({"packs": [reload.name] * 4, "size": 1}))


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _fill_in(path: Path, blank: str, text: str) -> None:
    path.write_bytes(path.read_bytes().replace(blank.encode(), text.encode()))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _pack(site: Path, data: bytes) -> Path:
    path = site / f"{_digest(data)}.pack"
    path.write_bytes(gzip.compress(data, mtime=0))
    return path


def _standard_library() -> bytes:
    with zipfile.ZipFile(CACHE / "pyodide" / "python_stdlib.zip") as archive:
        archive.extractall(_STAGE / "whole")
    _copy(_STAGE / "whole", folder := _STAGE / "standard", *_UNUSED_STANDARD)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in _compiled(folder, "/lib/python313.zip").items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _game() -> dict[str, bytes]:
    folder, libraries = _STAGE / "clew", CACHE / "libraries"
    _copy(HERE / "python", folder)
    for name in "game", "levels", "assets":
        _copy(PROJECT / name, folder / name)
    for name in "charset_normalizer", "fontTools", "fpdf", "pygments":
        _copy(libraries / name, folder / name, "lexers")
    (lexers := folder / "pygments" / "lexers").mkdir()
    for name in _LEXERS:
        shutil.copy(libraries / "pygments" / "lexers" / name, lexers)
    _copy(CACHE / "pillow" / "src" / "PIL", folder / "PIL")
    shutil.copy(CACHE / "pygame-ce" / "src_py" / "colordict.py", folder / "pygame")
    shutil.copy(BUILT / "pygame.so", folder / "pygame")
    shutil.copy(BUILT / "pixels.so", folder)
    for name in "_imaging", "_imagingmath":
        shutil.copy(BUILT / f"{name}.so", folder / "PIL")
    shown = [PROJECT / "game" / "solver" / "solvers.py", *sorted(PROJECT.glob("examples/*.py"))]
    sources = {str(path.relative_to(PROJECT)): path.read_bytes() for path in shown}
    return _compiled(folder, "/clew") | sources


def _copy(source: Path, target: Path, *unused: str) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(*_UNUSED, *unused))


def _compiled(folder: Path, where: str) -> dict[str, bytes]:
    """The browser would take seconds to do this. Docstrings and columns are left out, for size."""
    options = "-q", "-b", "-o2", "-j0", "--invalidation-mode=unchecked-hash", "-d", where
    run(
        "python3.13",
        "-m",
        "compileall",
        *options,
        folder,
        PYTHONHASHSEED="0",
        PYTHONNODEBUGRANGES="1",
    )
    paths = (it for it in _files_in(folder) if it.suffix != ".py")
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def _licences() -> str:
    texts = {"Clew": PROJECT / "LICENSE", "Pyodide": Path("/usr/share/common-licenses/MPL-2.0")}
    texts |= {it.name: it for it in sorted(PROJECT.glob("assets/fonts/*.txt"))}
    for pattern in _LICENCES.split():
        texts |= {str(it.relative_to(CACHE)): it for it in sorted(CACHE.glob(pattern))}
    return "\n\n".join(
        f"==== {name} ====\n\n{path.read_text(errors='replace')}" for name, path in texts.items()
    )

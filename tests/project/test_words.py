import ast
import re
from string import Formatter

import pygame
import pytest
from samples import PROJECT

import game.tools.importer
import game.tools.tracer.request  # noqa: F401 (each adds its words)
from game.files import FONTS, LEVELS
from game.render import text
from game.strings import TABLES

SOURCES = list((PROJECT / "game").rglob("*.py"))
FILE_NAMES = {
    "daily.txt",
    "settings.json",
    "progress.json",
    "program.c",
    "program.cpp",
    "program.exe",
}


def blanks(words):
    return {name for _, name, _, _ in Formatter().parse(words) if name}


def test_both_tables_have_the_same_keys_and_blanks():
    english, chinese = ({key: blanks(w) for key, w in table.items()} for table in TABLES.values())
    assert english == chinese


def test_every_key_in_the_code_has_words():
    groups = {key.split(".")[0] for key in TABLES["en"]}
    nodes = (node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes())))
    literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
    keys = {key for key in literals if re.fullmatch(r"[a-z]+\.[a-z_]+", str(key))}
    used = {key for key in keys if key.split(".")[0] in groups} - FILE_NAMES
    assert len(used) > 200
    assert {key for key in used if not key.endswith("_")} <= TABLES["en"].keys()


@pytest.mark.parametrize("face", [text.REGULAR, text.BOLD])
def test_the_bundled_fonts_have_every_character(face):
    words = [words for table in TABLES.values() for words in table.values()]
    words += [path.read_text(encoding="utf-8") for path in LEVELS.rglob("*.txt")]
    font = text.Font(face, 20)

    def ink(character):
        return pygame.image.tobytes(text.rendered(font, character, (255, 255, 255)), "RGBA")

    missing_marks = {ink("\u0e01"), ink("\u9f98")}  # one that each font lacks
    characters = set("".join(words) + "←→↑↓−–‹›…") - set(" \n")
    assert [
        char for char in characters if ink(char) in missing_marks or not any(ink(char)[3::4])
    ] == []
    assert len(list(FONTS.glob("*-OFL.txt"))) == 3


@pytest.mark.parametrize(("locale", "title"), [("zh_CN.UTF-8", "线头"), ("de_DE", "A Loose End")])
def test_the_language_follows_the_system(start, monkeypatch, locale, title):
    monkeypatch.setenv("LC_ALL", locale)
    assert start().title == f"Clew: {title}"

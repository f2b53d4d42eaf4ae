import json
import random
from itertools import combinations

import pygame
import pytest
from driver import key_event
from tour import NO_ENDS, drop, every_screen, level_text

from game.ui import tones


@pytest.mark.parametrize(
    ("size", "language", "theme"),
    [((640, 480), "en", "dark"), ((640, 480), "zh", "light"), ((1024, 768), "en", "light")],
)
def test_no_words_are_cut_off_or_overlap_on_any_screen(start, folder, size, language, theme):
    folder.mkdir()
    settings = {"version": 1, "language": language, "theme": theme, "text_size": "large"}
    (folder / "settings.json").write_text(json.dumps(settings))
    player = start(size=size)
    for name in every_screen(player, folder):
        canvas = player.app.canvas
        written = [(words, rect.inflate(0, -rect.height // 3)) for words, rect in canvas.written]
        assert written, name
        for words, rect in written:
            assert canvas.rect.contains(rect), (name, words)
            is_a_path = words[:8] == str(folder)[:8]
            is_a_long_line = name == "traced" and words[:2].isdigit()  # of someone's own code
            assert is_a_path or is_a_long_line or not words.endswith("…"), (name, words)
        for (words, rect), (other, other_rect) in combinations(written, 2):
            assert not rect.colliderect(other_rect), (name, words, other)


KEYS = [
    *["up", "down", "left", "right", "enter", "esc"] * 5,
    *["space", "tab", "home", "end", "pageup", "pagedown", "backspace", "delete", "f1", "f11"],
    *"wasdhureocftmpgy01234567+-[]",
    *["shift+right", "shift+down", "shift+h", "ctrl+s", "ctrl+c", "ctrl+v", "ctrl+z"],
]
WAYS_IN = ["", "shift+h", "space", "space c tab tab", "space t", "e", "e t", "e g", "e p", "f1"]
ROWS = ["Home", "Share", "Export", "Keys"]


def random_event(chance, size, files):
    pixel = chance.randrange(size[0]), chance.randrange(size[1])
    kind, fields = chance.choices(
        [
            (pygame.MOUSEMOTION, {"pos": pixel}),
            (pygame.MOUSEBUTTONDOWN, {"pos": pixel, "button": chance.choice([1, 1, 1, 2, 3])}),
            (pygame.MOUSEBUTTONUP, {"pos": pixel, "button": 1}),
            (pygame.MOUSEWHEEL, {"y": chance.choice([-1, 1])}),
            (pygame.TEXTINPUT, {"text": chance.choice(["7", "迷", "\0", "\u200d", "🧶"])}),
            (pygame.DROPFILE, {"file": str(chance.choice(files))}),
            (chance.choice([pygame.KEYDOWN] * 3 + [pygame.KEYUP]), None),
        ],
        [6, 6, 5, 2, 2, 0.5, 70],
    )[0]
    return pygame.event.Event(kind, **fields) if fields else key_event(kind, chance.choice(KEYS))


@pytest.mark.parametrize("seed", [1, 2])
def test_thousands_of_random_events_crash_nothing_and_put_no_one_in_a_wall(
    start, tmp_path, monkeypatch, slow_jobs, seed
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    files = [tmp_path / f"{number}.txt" for number in range(5)]
    for path, text in zip(files, [NO_ENDS, "SE", "S#E", "?", level_text("two-horns")], strict=True):
        path.write_text(text, encoding="utf-8")
    chance, player, seen = random.Random(seed), start(), set()
    events_during_jobs = 0
    for way_in in WAYS_IN + ROWS:
        player.resize((640, 480))  # a smaller window is scaled, and a click would miss its row
        drop(
            player,
            files[-1],
            level_text(
                chance.choice(
                    ["first-thread", "the-forgetful-room", "lock-and-key", "twins", "two-horns"]
                )
            ),
        )
        if way_in in ROWS:
            player.choose(way_in)
        else:
            for key in way_in.split():
                player.tap(key)
        for _ in range(24):
            if chance.random() < 0.04:
                player.resize((chance.randint(560, 820), chance.randint(420, 560)))
            size = pygame.display.get_surface().get_size()
            for _ in range(5):
                pygame.event.post(random_event(chance, size, files))
            events_during_jobs += 5 * player.is_working()
            seen.add(type(player.screen).__name__)  # the one that these events reach
            player.app.frame(chance.choice([0.01, 0.1]))
            maze, position = player.walk.maze, player.walk.position
            assert maze.cells[maze.graph.cell(position)] != ord("#")
    assert events_during_jobs > 100
    assert seen >= {"PlayScreen", "SearchScreen", "EditorScreen", "HomeScreen", "Menu", "Help"}


@pytest.mark.parametrize("name", tones.SOUNDS)
def test_no_sound_clips_or_clicks(name):
    samples = tones.samples(name)
    loudest = max(map(abs, samples))
    assert 1000 < loudest <= 32767 / tones.CHANNELS
    assert max(map(abs, samples[:2] + samples[-20:])) < loudest / 100
    # A click is a corner in the wave; the highest note bends it by a seventh of its height.
    bends = (
        samples[at - 1] - 2 * samples[at] + samples[at + 1] for at in range(1, len(samples) - 1)
    )
    assert max(map(abs, bends)) < loudest / 5
    assert len(samples) < 0.7 * tones.RATE


def test_each_event_has_its_sound_and_the_pitch_follows_the_depth(start, monkeypatch):
    player, heard = start("keys: a\nportals: 1\n\nS.aA1#1.E"), []
    monkeypatch.setattr(player.app.speaker, "play", heard.append)
    player.press("up h" + " right" * 6)
    assert heard == ["bump", "hint", "walk", "key", "door", "portal", "walk", "win"]
    player.press("r space")
    player.wait(0.6, frame=0.1)
    pitches = [tones.SOUNDS[name][0].hertz for name in heard[8:]]
    assert len(pitches) > 3
    assert pitches == sorted(set(pitches))


def test_the_game_plays_with_no_sound_device(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    player = start("S.E")
    player.app.speaker.prepare()
    player.press("right h right")
    assert player.title.endswith("solved in 2 moves")
    assert pygame.mixer.get_init() is None

"""What the site stores, and how it opens with no network and after an update."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from test_site import FIRST_LEVEL, level_link

from web.visiting import SITE

FULL = "Storage.prototype.setItem = () => { throw new Error('full') }"
NO_WORKER = "delete Navigator.prototype.serviceWorker"
TO_THE_FORM = "U Enter U U Enter"  # from Home to Move your progress


def lasting(is_given):
    return (
        f"navigator.storage.persist = async () => (window.asked = true) && {json.dumps(is_given)}"
    )


@pytest.fixture(scope="session")
def next_build(tmp_path_factory):
    """The site of a copy of the project, in which both a script and the game have changed."""
    copy = tmp_path_factory.mktemp("next")
    for name in "game", "levels", "assets", "examples", "web", "scripts", "docs":
        shutil.copytree(name, copy / name)
    shutil.copy("LICENSE", copy)
    (copy / "dist" / "web-cache").mkdir(parents=True)
    for part in Path("dist/web-cache").absolute().iterdir():
        if part.name != "stage":
            (copy / "dist" / "web-cache" / part.name).symlink_to(part)
    for path in copy / "web/page/build/main.js", copy / "game/machine/browser/window.py":
        path.write_text(path.read_text().replace("setTitle", "nameTheTab"))
    command = sys.executable, "-c", "from web.packing import write_site; write_site()"
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy)}, check=True)
    return copy / "dist" / "web"


def test_after_one_visit_it_opens_with_no_network_and_can_be_installed(visit, server):
    tab = visit()
    tab.press("R R R R")
    tab.wait_until_kept()
    session = tab.page.context.new_cdp_session(tab.page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {it["errorId"] for it in faults} <= {"in-incognito"}
    session.send("Network.clearBrowserCache")
    tab.page.close(run_before_unload=True)
    server.folder = None
    tab = visit(beside=tab)
    tab.press("D D R R U U")
    tab.expect_title("solved in 10 moves")


@pytest.mark.parametrize("script", ["", NO_WORKER], ids=["with a service worker", "without"])
def test_a_new_build_arrives_whole_and_never_during_a_walk(visit, server, next_build, script):
    tab = visit(script=script)
    tab.press("R R R R")
    old = tab.build()
    if not script:
        tab.wait_until_kept()
    server.folder = next_build
    other = visit(beside=tab, script=script)
    if script:  # the cached page is still good for ten minutes
        other.reload()
    else:
        other.wait_until_kept()
        server.folder = None
        other.reload()
    tab.press("D D R R U U")
    tab.expect_title("solved in 10 moves")
    assert (tab.build(), other.build() != old, other.page.title()) == (
        old,
        True,
        "Clew: A Loose End",
    )


def test_an_update_that_cannot_be_fetched_leaves_the_kept_build_running(
    visit, server, next_build, tmp_path, troubles
):
    tab = visit()
    tab.wait_until_kept()
    shutil.copytree(next_build, tmp_path / "half", ignore=shutil.ignore_patterns("*.pack"))
    server.folder = tmp_path / "half"
    later = visit("#Four+Pillars", beside=tab)
    later.expect_title("Four Pillars")
    assert (later.build(), later.page.url) == (tab.build(), server.address)
    troubles[:] = [it for it in troubles if "404" not in str(it)]


def test_a_first_visit_that_cannot_fetch_the_game_blames_the_network(browser, server, tmp_path):
    shutil.copytree(SITE, tmp_path / "half", ignore=shutil.ignore_patterns("*.pack"))
    server.folder = tmp_path / "half"
    with browser.new_page() as page:
        page.goto(server.address, wait_until="commit")
        assert "Check your connection" in page.locator("[role=alert]:visible").inner_text()


def test_two_tabs_lose_nothing_and_each_shows_the_stars_of_the_other(visit):
    one = visit()
    other = visit(level_link("S..E"), beside=one)
    other.expect_title("Pasted maze")
    other.press("R R R Escape")
    other.expect_title("Home")
    before = other.picture()
    one.press(FIRST_LEVEL)
    assert other.picture() != before
    assert len(other.stored("progress.json")["records"]) == 2


def with_all_kinds_of_work(tab):
    """Win a level, save one, leave a draft and a walk, and go to Home."""
    tab.press(FIRST_LEVEL + " Enter")
    tab.expect_title("Key First")
    tab.press("e R Enter Control+s L L Enter")
    tab.follow("#A+Loose+End")
    tab.press("R R Escape D D Enter")
    tab.expect_title("Home")


def test_all_that_is_saved_to_a_file_comes_back_after_the_site_is_cleared(visit):
    tab = visit(script=lasting(True))
    with_all_kinds_of_work(tab)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    saved, before = tab.download(TO_THE_FORM + " Enter"), tab.storage()
    tab.page.evaluate("localStorage.clear()")
    tab.reload()
    tab.press("Escape D D Enter")
    with tab.page.expect_file_chooser() as chooser:
        tab.press(TO_THE_FORM + " D Enter")
    chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": saved})
    tab.frames(20)
    tab.drop("mine.json", saved)
    tab.reload()

    def work(files):
        records = json.loads(files["clew/progress.json"])["records"]
        made = [text for name, text in files.items() if "/levels/" in name or "/drafts/" in name]
        return records, sorted(made), json.loads(files["clew/walks.json"])

    assert work(tab.storage()) == work(before)
    assert len(work(before)[1]) == 2


def test_a_merge_that_the_browser_will_not_store_does_not_look_like_one_that_it_did(visit):
    file = json.dumps({"version": 3, "records": {}, "levels": {"a.txt": "S.E"}}).encode()
    pictures = []
    for script in "", FULL:
        tab = visit(script=script + ";" + lasting(True))
        tab.drop("mine.json", file)
        tab.press("Enter" * bool(script))
        pictures.append(tab.picture())
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize("is_given", [True, False])
def test_lasting_storage_is_asked_for_and_a_refusal_is_told_once(visit, is_given):
    tab = visit(script=lasting(is_given))
    tab.press("e D Enter Control+s")
    tab.follow("#A+Loose+End")
    tab.press("m")
    is_told = tab.stored("settings.json").get("knows_browser_may_forget", False)
    assert (tab.page.evaluate("asked"), is_told) == (True, not is_given)
    tab.press("Enter " + FIRST_LEVEL)
    tab.expect_title("solved in 10 moves")
    tab.follow("#A+Loose+End")
    tab.press(FIRST_LEVEL)
    tab.expect_title("solved in 10 moves")


def test_a_level_can_be_deleted_when_the_storage_is_full(visit):
    tab = visit(script=lasting(True))
    tab.press("e D Enter Control+s")
    tab.follow("#A+Loose+End")
    tab.press("Escape D D Enter D D D D Enter R")
    tab.page.evaluate(
        """() => {
            for (let size = 2 ** 23, text = ""; size >= 1; size /= 2)
                try { localStorage.ballast = text + "x".repeat(size); text = localStorage.ballast }
                catch {}
        }"""
    )
    tab.press("Delete")
    assert [name.split("/")[1] for name in tab.storage() if name.endswith(".txt")] == ["trash"]


def test_a_browser_that_will_not_store_says_so_and_plays_on(visit):
    tab = visit(script=FULL)
    tab.press("m " + FIRST_LEVEL)
    assert "solved" not in tab.page.title()  # the notice took the keys
    tab.press("Enter " + FIRST_LEVEL)
    tab.expect_title("solved in 10 moves")


def test_the_browser_asks_before_it_loses_a_draft_that_it_would_not_store(visit):
    tab = visit(script=FULL)
    tab.press("e D Enter R R Enter")
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()

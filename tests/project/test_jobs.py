import gc
import threading
import weakref

import pytest
from textbook import maze_of

from game import jobs
from game.jobs import Cancelled, Job, checkpoint
from game.saves.catalog import Entry
from game.saves.store import locked
from game.solver import SOLVERS
from game.solver.search import Search


def counting(log, count):
    for number in range(count):
        log.append(number)
        checkpoint(number / count)
    return "counted"


def finished(job):
    while not job.advance(1):
        pass
    return job.result()


def test_a_job_runs_only_when_it_is_advanced_and_tells_how_far_it_is():
    log = []
    job = Job(lambda: counting(log, 4))
    assert log == []
    assert (job.advance(0), job.advance(0), log, job.share_done) == (False, False, [0, 1], 0.25)
    assert (finished(job), log) == ("counted", [0, 1, 2, 3])


def test_an_error_is_raised_where_the_result_is_asked_for():
    with pytest.raises(ZeroDivisionError):
        finished(Job(lambda: 1 / 0))


def test_a_job_cancelled_before_it_began_never_runs():
    log, threads = [], threading.active_count()
    job = Job(lambda: counting(log, 4))
    job.cancel()
    assert (job.advance(1), log, threading.active_count() <= threads) == (True, [], True)
    with pytest.raises(Cancelled):
        job.result()


def test_a_cancelled_job_ends_before_the_next_begins():
    log = []

    def first():
        try:
            counting(log, 9)
        finally:
            log.append("ended")

    job = Job(first)
    job.advance(0)
    job.cancel()
    finished(Job(lambda: log.append("next")))
    assert (log, jobs.wind_down(0)) == ([0, "ended", "next"], False)


def test_no_job_pauses_while_it_holds_the_lock_on_a_folder(tmp_path):
    def work():
        with locked(tmp_path):
            return counting([], 3)

    assert Job(work).advance(0)


def test_what_a_paused_job_is_working_out_does_not_block_the_loop(tmp_path):
    (path := tmp_path / "a.txt").write_text("1,1,1\n2,0,3\n1,1,1")

    def work():
        return maze_of("S.E").graph, Entry(path, None).loaded

    job, answers = Job(work), []
    while not job.advance(0):
        loop = threading.Thread(target=lambda: answers.append(work()), daemon=True)
        loop.start()
        loop.join(10)
        assert not loop.is_alive()
    assert len(answers) > 3


@pytest.mark.parametrize("keys", ["tab", "o", "f", "esc space"])
@pytest.mark.parametrize("frames", [3, 200], ids=["running", "finished"])
def test_a_search_that_is_left_is_freed_at_once(start, slow_jobs, keys, frames):
    player = start("S" + "." * 3000 + "E")
    gc.disable()  # a long search freezes the collector, so nothing may rely on it
    try:
        player.tap("space")
        player.wait(frames / 60)
        searched = weakref.ref(player.screen.playback.recording.trace)
        player.tap(*keys.split())
        player.wait_until(lambda: not jobs.wind_down(0))
        assert searched() is None
    finally:
        gc.enable()


def out_of_memory(search, here):
    raise MemoryError


def test_the_table_says_which_search_failed(start, monkeypatch):
    player = start("S.E", watch=True)
    monkeypatch.setitem(SOLVERS, "mark", SOLVERS["mark"]._replace(function=out_of_memory))
    player.press("t")
    assert "mark failed all 1" in player.words
    assert "not enough memory" in player.words


def test_auto_solve_that_runs_out_of_memory_goes_back_to_the_game(start, monkeypatch):
    monkeypatch.setattr(Search, "enter", out_of_memory)
    player = start("S.E")
    player.press("space")
    assert "not enough memory" in player.words
    player.press("enter right right")
    assert player.title.endswith("solved in 2 moves")


def test_the_work_to_open_a_level_does_not_grow_with_its_doors():
    def checkpoints(filling):
        job, count = Job(lambda: maze_of([f"Sabcd{filling * 95}", *[filling * 100] * 99]).graph), 0
        while not job.advance(0):
            count += 1
        return count

    assert checkpoints("A") == checkpoints("b") == checkpoints(".")

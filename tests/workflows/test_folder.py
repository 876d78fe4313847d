import multiprocessing
import os
from pathlib import Path

import pytest

from readlevel_gui.errors import Cancelled
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.workflows import workers
from readlevel_gui.workflows.discovery import list_documents
from readlevel_gui.workflows.workbench import Workbench
from tests import texts


@pytest.fixture
def cache(home):
    return home / "cache.sqlite"


@pytest.fixture
def run(library, cache, models):
    def check_library(cache=cache, jobs=1, progress=lambda _: None, **criteria):
        bench = Workbench(cache, jobs, models)
        checked = bench.check_files(list_documents(str(library)), Criteria(**criteria), progress)
        return {Path(path).name: verdict for path, _, verdict in checked}

    return check_library


@pytest.fixture
def analysed(monkeypatch):
    """The contents of the files that were analysed afresh."""
    contents, analyse = [], workers.analyse_file

    def spy(content, *rest):
        analysis = analyse(content, *rest)
        contents.append(content.decode())
        return analysis

    monkeypatch.setattr(workers, "analyse_file", spy)
    return contents


def test_hidden_files_and_locks_are_passed_over(library):
    before = list_documents(str(library))
    (library / ".git").mkdir()
    for name in (".hidden.txt", "~$lock.docx", "song.mp3", ".git/notes.txt"):
        (library / name).write_text("x")
    assert list_documents(str(library)) == before
    assert [Path(path).name for path in before][:3] == ["a.txt", "b.TXT", "old.doc"]


def test_a_bad_file_stops_no_other(run, library):
    (library / "broken.docx").write_text("not a zip")
    assert [name for name, v in run().items() if v.estimate is None] == ["broken.docx", "old.doc"]


def test_links_list_no_file_twice_and_one_to_nothing_is_reported(run, library, link):
    before = list_documents(str(library))
    link(library / "unit 2/loop", library)
    link(library / "a link", library / "unit 2")
    assert list_documents(str(library)) == before
    link(library / "dangling.txt", library / "gone.txt")
    verdicts = run()
    assert "no such file" in verdicts["dangling.txt"].message and verdicts["a.txt"].estimate


def test_a_second_look_analyses_nothing_and_agrees(run, analysed):
    first = run()
    assert len(analysed) == 5
    assert run() == first
    assert len(analysed) == 5


def test_a_refusal_is_cached_and_a_fault_is_not(run, library, analysed, monkeypatch):
    (library / "bad.pdf").write_text("no")
    with monkeypatch.context() as patch:
        patch.setattr("readlevel_gui.workflows.check.measure", lambda *_: 1 / 0)
        first = run()
    analysed.clear()
    second = run()
    assert "no" not in analysed and second["bad.pdf"] == first["bad.pdf"]
    assert "fault of its own" in first["a.txt"].message and second["a.txt"].estimate


def test_the_cache_follows_content_and_not_names(run, library, analysed):
    run()
    analysed.clear()
    (library / "a.txt").rename(library / "moved.txt")
    (library / "b.TXT").write_bytes(texts.STORY.encode())
    run()
    assert analysed == [texts.STORY]


def test_method_and_reader_apply_after_the_cache(run, analysed):
    usual, young, other = (
        run(**c)["b.TXT"] for c in ({}, {"reader": 1}, {"method": "flesch-kincaid"})
    )
    assert len(analysed) == 5
    assert sum(s.hard for s in young.sentences) > sum(s.hard for s in usual.sentences)
    assert other.estimate.grade != usual.estimate.grade
    assert other == run(cache=None, method="flesch-kincaid")["b.TXT"]


def test_a_costly_method_is_measured_only_when_chosen_and_then_kept(run, analysed):
    run()
    first = run(method="naive-bayes")
    assert len(analysed) == 10
    run(method="lstm")
    analysed.clear()
    assert run(method="naive-bayes") == first
    run(method="flesch-kincaid")
    assert analysed == []


def test_a_cancelled_run_resumes(run, analysed):
    def cancel_after_two(share):
        if share >= 2 / 6:
            raise Cancelled

    with pytest.raises(Cancelled):
        run(progress=cancel_after_two)
    assert len(analysed) == 2
    run()
    assert len(analysed) == 5


@pytest.mark.parametrize("kept", [0, 100, 5000])
def test_a_damaged_cache_costs_only_time(run, cache, analysed, kept):
    first = run()
    cache.write_bytes(cache.read_bytes()[:kept] + b"damage" * 5000)
    assert run() == first
    run()
    analysed.clear()
    assert run() == first
    assert analysed == []


def test_a_cache_that_cannot_be_written_is_done_without(run, library):
    assert run(cache=library / "a.txt/cache.sqlite") == run(cache=None)


def test_workers_give_the_same_verdicts_even_if_one_is_killed(run):
    killed = []

    def kill_one_worker(_):
        if not killed and (children := multiprocessing.active_children()):
            killed.append(children[0].pid)
            os.kill(killed[0], 9)

    in_workers, alone = run(cache=None, jobs=2, progress=kill_one_worker), run(cache=None)
    assert killed
    assert list(in_workers) == list(alone)
    for name in ("a.txt", "b.TXT", "c.txt", "d.txt", "e.md"):
        assert in_workers[name].estimate.grade == pytest.approx(alone[name].estimate.grade)
    assert multiprocessing.active_children() == []

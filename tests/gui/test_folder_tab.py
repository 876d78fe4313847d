import csv
import random
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMenu

from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.verdict import Status
from readlevel_gui.gui.folder.row_filter import RowFilter
from readlevel_gui.gui.folder.scan import in_round_figures
from readlevel_gui.gui.folder.table import Table
from readlevel_gui.gui.folder.table_model import Column
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.phonics.dialog import PhonicsDialog
from readlevel_gui.workflows.reports.rows import Row
from tests import texts

LEFT = Qt.MouseButton.LeftButton


def names(tab):
    return [Path(row.path).name for row in tab.table.rows.shown]


@pytest.fixture
def tab(window, library, wait):
    window.open_path(library)
    wait(lambda: window.folder.state.text() == "6 files, of which 1 could not be read.")
    return window.folder


def test_every_file_gets_a_row(tab):
    assert names(tab) == ["a.txt", "b.TXT", "old.doc", "c.txt", "d.txt", "e.md"]
    assert "save it as .docx" in tab.table.rows.byline(tab.table.rows.shown[2])
    assert sum(tab.histogram.bars.heights) == 5
    assert tab.table.current_row is tab.table.rows.shown[0]


def test_titles_keep_their_room_on_a_narrow_screen(qtbot):
    qtbot.addWidget(table := Table())
    table.show()
    for lines, is_hidden in ((40, True), (70, False)):
        table.resize(lines * table.fontMetrics().height(), 300)
        assert table.isColumnHidden(Column.HARD) == is_hidden


def test_sorting_leaves_ungraded_rows_last(tab):
    tab.table.list_columns(menu := QMenu())
    menu.actions()[Column.LEVEL].trigger()
    assert [names(tab)[place] for place in (0, -2, -1)] == ["a.txt", "b.TXT", "old.doc"]
    tab.table.sort_by(Column.LEVEL)
    assert [names(tab)[place] for place in (0, -2, -1)] == ["b.TXT", "a.txt", "old.doc"]


def test_filters_narrow_the_table(tab):
    tab.filters.length.setCurrentText("200 to 499 words")
    assert names(tab) == ["b.TXT", "e.md"]
    tab.filters.reset()
    tab.filters.status.setCurrentText("Not read")
    assert names(tab) == ["old.doc"]
    for _ in ("shown", "put away"):
        tab.filters.more.click()
    assert len(names(tab)) == 6


def test_may_fit_takes_in_the_likely_range():
    row = Row("a", Status.OK, None, 4.2, 3, 6, 100, 0, 4.0)
    assert not RowFilter(range(2, 4))(row)
    assert RowFilter(range(2, 4), by_likely_range=True)(row)
    assert not RowFilter(range(2, 3), by_likely_range=True)(row)


def test_a_click_on_the_histogram_filters_and_a_second_undoes_it(tab, qtbot):
    place = tab.histogram.position_of(nearest_grade(tab.table.rows.shown[1].grade))
    qtbot.mouseClick(tab.histogram, LEFT, pos=place)
    assert names(tab) == ["b.TXT"]
    qtbot.mouseClick(tab.histogram, LEFT, pos=place)
    assert len(names(tab)) == 6


def test_a_search_previews_its_best_match(tab, qtbot, wait):
    qtbot.keyClicks(tab.filters.query, "animals that build dams")
    wait(lambda: tab.preview.text.toPlainText() == texts.BEAVERS)
    assert names(tab)[0] == "c.txt"
    assert "b.TXT" not in names(tab)


def test_the_preview_has_highlights_and_a_double_click_opens_check(tab, window, qtbot, wait):
    place = tab.table.visualRect(tab.table.rows.index(5, 0)).center()
    qtbot.mouseClick(tab.table.viewport(), LEFT, pos=place)
    wait(lambda: tab.preview.text.marked(Look.WORST))
    qtbot.mouseDClick(tab.table.viewport(), LEFT, pos=place)
    wait(lambda: window.check.verdict)
    assert window.tabs.currentWidget() is window.check
    assert window.check.editor.toPlainText() == texts.ARTICLE.strip()


def test_the_table_follows_her_readers(tab, window, wait):
    before = tab.table.rows.shown[1].hard_sentences
    window.choices.set_reader(1)
    wait(lambda: not tab.scan.lane.is_busy)
    assert tab.table.rows.shown[1].hard_sentences > before


def test_the_rows_shown_are_exported(tab, tmp_path, monkeypatch, wait):
    tab.filters.status.setCurrentText("Not read")
    chosen = (str(tmp_path / "levels"), "CSV (*.csv)")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: chosen)
    tab.export.click()
    wait((tmp_path / "levels.csv").exists)
    with (tmp_path / "levels.csv").open(encoding="utf-8-sig") as file:
        assert [row["path"] for row in csv.DictReader(file)] == ["old.doc"]


def test_cancelling_keeps_the_rows_and_checking_again_finishes(window, tmp_path, wait):
    for number in range(30):
        (tmp_path / f"{number}.txt").write_text(f"Lesson {number}\n\n{texts.BEAVERS}")
    tab = window.folder
    tab.scan.rows_finished.connect(tab.cancel.click, Qt.ConnectionType.SingleShotConnection)
    window.open_path(tmp_path)
    wait(lambda: tab.state.text().startswith("Stopped after"))
    assert 0 < len(names(tab)) < 30
    tab.again.click()
    wait(lambda: tab.state.text() == "30 files.")
    assert names(tab) == [f"{number}.txt" for number in range(30)]


def test_clearing_the_cache_loses_nothing_else(tab, window, home, message, wait):
    wait(lambda: tab.preview.text.toPlainText())  # Its check would start a new cache.
    assert (home / "cache.sqlite").exists()
    window.menus.actions["Clear the cache"].trigger()
    assert "cleared" in message()
    assert [path.name for path in home.iterdir()] == ["settings.json"]
    assert len(names(tab)) == 6


def test_an_empty_folder_says_what_to_do(window, tmp_path, wait):
    window.open_path(tmp_path)
    wait(lambda: not window.folder.progress.isVisible())
    assert window.folder.state.text() == "There are no documents in this folder. Choose another."


def test_her_row_stays_chosen_while_others_arrive_and_go(qtbot, qtmodeltester):
    qtbot.addWidget(table := Table())
    qtmodeltester.check(table.rows)
    rng = random.Random(0)
    rows = [
        Row(f"{n}.txt", Status.OK, None, rng.uniform(0, 13), 0, 13, n, 0, 0.0) for n in range(60)
    ]
    table.rows.add(rows[:1])
    table.selectRow(0)
    table.sort_by(Column.LEVEL)
    for start in range(1, 60, 10):
        table.rows.wanted = RowFilter(words=range(rng.randint(1, 60)))
        table.rows.add(rows[start : start + 10])
        wanted = filter(table.rows.wanted, rows[: start + 10])
        assert table.rows.shown == sorted(wanted, key=lambda row: row.grade)
        assert table.current_row == rows[0]


def test_a_row_shows_its_title_and_follows_a_changed_file(tab, window, library, wait):
    assert tab.table.rows.index(5, Column.FILE).data() == texts.ARTICLE.split("\n")[0]
    (changed := Path(tab.table.rows.shown[1].path)).write_text(texts.EARLY_STORY, "utf-8")
    before = tab.table.rows.shown[1].grade
    tab.table.selectRow(1)
    wait(lambda: tab.table.rows.shown[1].grade < before - 5)
    (library / "new.txt").write_text(texts.BEAVERS, "utf-8")
    changed.write_text(texts.STORY, "utf-8")
    for shown in (window.check, tab):
        window.tabs.setCurrentWidget(shown)
    wait(lambda: "new.txt" in names(tab))
    wait(lambda: tab.preview.text.toPlainText() == texts.STORY)


def test_a_booklet_has_a_row_for_each_passage(window, tmp_path, qtbot, wait):
    questions = "1. What is it about?\nA. Rain\nB. Snow\nC. Sun\n\n2. Who is in it?\nA. Ann\nB. Bo"
    parts = ("The Hen", texts.EARLY_STORY * 2, questions, "The Press", texts.ESSAY, questions)
    (tmp_path / "booklet.txt").write_text("\n\n".join(parts), "utf-8")
    Image.new("RGB", (300, 200), "green").save(tmp_path / "lawn.png")
    window.open_path(tmp_path)
    tab = window.folder
    wait(lambda: tab.state.text() == "1 file. Passed over 1 picture with no text.")
    assert [row.title for row in tab.table.rows.shown[1:]] == ["The Hen", "The Press"]
    tab.filters.set_grades(9, 13)
    assert [row.passage for row in tab.table.rows.shown] == [None, 1]
    tab.table.selectRow(1)
    qtbot.keyClick(tab.table, Qt.Key.Key_Return)
    wait(lambda: window.check.verdict and window.check.verdict.title == "The Press")
    assert window.check.verdict.estimate.grade == pytest.approx(
        tab.table.current_row.grade, abs=0.1
    )


def test_texts_are_sorted_and_filtered_by_what_her_class_can_sound_out(tab, window, library, wait):
    (library / "pig.txt").write_text("A big pig sat in mud. It did not get up. " * 4, "utf-8")
    assert tab.table.isColumnHidden(Column.DECODABLE)
    tab.filters.phonics.click()
    dialog = window.findChild(PhonicsDialog)
    dialog.slider.setValue(1)
    dialog.sight_words.setPlainText("a")
    dialog.save.click()
    wait(lambda: not tab.scan.lane.is_busy)
    assert tab.table.rows.index(0, Column.DECODABLE).data() == "100%"
    tab.filters.decodable.setCurrentText("90% decodable")
    assert names(tab) == ["pig.txt"]


def test_time_left_is_in_round_figures():
    assert [in_round_figures(s) for s in (1, 23, 70, 500)] == [
        "5 seconds",
        "25 seconds",
        "1 minute",
        "8 minutes",
    ]

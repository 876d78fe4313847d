import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from readlevel_gui.grading.methods import METHODS
from tests import texts
from tests.grading.toy_method import toy_method  # noqa: F401
from tests.made_up import EASY, HARD, write_folder


@pytest.fixture
def compare(window):
    window.menus.actions["Compare methods"].trigger()
    return window.compare


@pytest.fixture
def page(compare, monkeypatch, tmp_path):
    """The folder page, whose dialogs choose a levelled folder."""
    write_folder(tmp_path, {"&lt;Red": EASY, "Blue": HARD})
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    compare.tabs.setCurrentWidget(compare.folder)
    for method, box in compare.folder.boxes.items():
        box.setChecked(method in ("naive-bayes", "flesch-kincaid", "standard"))
    return compare.folder


def column(grid, number):
    return [grid.item(row, number).text() for row in range(grid.rowCount())]


@pytest.mark.usefixtures("toy_method")
def test_a_registered_method_is_in_the_menu_and_the_comparison(window, compare):
    window.menus.actions["Toy (any grade)"].trigger()
    assert window.choices.criteria.method == "toy"
    assert column(compare.text.grid, 2)[-1] == "Counts letters."
    assert compare.folder.boxes["toy"].text() == "Toy"


def test_every_method_follows_the_text(window, compare, wait):
    page = compare.text
    assert "Paste or open a text" in page.status.text()
    assert column(page.grid, 0) == list(METHODS.values()) and all(column(page.grid, 2))
    window.check.editor.setPlainText(texts.EARLY_STORY)
    wait(lambda: page.verdicts)
    easy = column(page.grid, 1)
    assert all("likely" in verdict for verdict in easy)
    assert "Naive Bayes, Language models, LSTM: This method knows only" in page.cautions.text()

    window.check.editor.setPlainText(texts.SPANISH)
    assert not any(column(page.grid, 1))
    wait(lambda: page.verdicts)
    assert set(column(page.grid, 1)) == {"No grade"}
    assert page.cautions.text().startswith("This does not look like English")


def test_the_methods_grade_only_what_she_left_in(window, compare, wait):
    text = window.check.open_text
    text.start(texts.EARLY_STORY + texts.BEAVERS)
    wait(lambda: compare.text.verdicts)
    text.change(text.source.leaving_out(len(texts.EARLY_STORY), len(text.source.text)))
    wait(lambda: compare.text.verdicts)
    assert {verdict.words for verdict in compare.text.verdicts.values()} == {97}


def test_a_text_changed_while_it_was_closed_is_checked_on_return(window, compare, wait):
    compare.close()
    window.check.editor.setPlainText(texts.ESSAY)
    compare.bring_up()
    wait(lambda: compare.text.verdicts)
    assert compare.text.verdicts["standard"].estimate.grade > 9


def test_a_folder_is_compared_plotted_and_saved(page, wait, qtbot, tmp_path):
    page.choose.click()
    assert page.cancel.isVisible()
    wait(lambda: page.comparison)
    by_title = {result.title: result.scores for result in page.comparison.methods.values()}
    titles = column(page.grid, 0)
    assert sorted(titles) == ["Flesch-Kincaid", "Naive Bayes", "Standard"]
    qtbot.keyClick(page.grid, Qt.Key.Key_Down)
    assert page.caption.text().startswith(titles[1])
    assert page.plots.confusion.counts.tolist() == by_title[titles[1]].confusion
    assert list(page.plots.det.curves) == ["&lt;Red", "Blue"]

    page.save.click()
    page.save.click()
    for name in ("Method comparison", "Method comparison 2"):
        assert len(list((tmp_path / name).iterdir())) == 5


def test_cancelling_or_closing_stops_the_work(window, compare, page):
    for stop in (page.cancel.click, compare.close, window.close):
        compare.bring_up()
        page.choose.click()
        assert page.lane.is_busy
        stop()
        assert not page.lane.is_busy and page.comparison is None
    assert not compare.isVisible()


def test_a_folder_without_levels_says_what_to_do(page, wait, tmp_path):
    page.compare(tmp_path / "Blue")
    wait(lambda: not page.lane.is_busy)
    assert "Make a subfolder for each level" in page.status.text()
    assert page.again.isVisible() and not page.plots.isVisible()

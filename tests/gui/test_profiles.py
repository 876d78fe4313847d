from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from readlevel_gui.gui.folder.table_model import Column
from readlevel_gui.storage.profile_file import read_profile
from readlevel_gui.storage.profiles import ProfileStore, profiles_path
from tests import texts
from tests.levelled import levelled_folder

STORED = Path(__file__).parents[1] / "stored/profile-1.readlevel"


def options(box):
    return [box.itemText(row) for row in range(box.count())]


def pick(button, title):
    button.levels.aboutToShow.emit()
    next(action for action in button.levels.actions() if action.text() == title).trigger()


@pytest.fixture
def keeper(window):
    return window.choices.profiles


@pytest.fixture
def answer(window, keeper, wait):
    def press(title):
        (box,) = (box for box in window.findChildren(QMessageBox) if box.isVisible())
        next(button for button in box.buttons() if button.text() == title).click()
        wait(lambda: not keeper.is_busy)

    return press


@pytest.fixture
def retrain(window, wait, tmp_path):
    folder = levelled_folder(tmp_path / "Colours", hard="&lt;Green & co")
    (folder / "Red/bad.pdf").write_text("no")
    window.tabs.setCurrentWidget(window.retrain)
    window.open_path(folder)
    wait(window.retrain.review.isVisible)
    return window.retrain


@pytest.fixture
def outcome(retrain, wait):
    retrain.review.train.click()
    wait(lambda: retrain.outcome)
    return retrain.outcome


def test_the_review_shows_counts_and_problems_and_takes_her_order(retrain):
    review = retrain.review
    assert [review.levels.topLevelItem(0).text(column) for column in (0, 1)] == ["Red", "2"]
    problems = [review.problems.item(row).text() for row in range(review.problems.count())]
    assert "only 2 texts" in problems[0] and "bad.pdf" in problems[-1]
    review.up.click()
    review.down.click()
    assert review.folder.levels == ("Blue", "Red", "&lt;Green & co")
    for row in (0, 1):
        assert review.train.isEnabled()
        review.levels.topLevelItem(row).setCheckState(0, Qt.CheckState.Unchecked)
    assert not review.train.isEnabled() and "two levels" in review.problems.item(0).text()


def test_a_cancelled_or_discarded_training_changes_nothing(retrain, keeper, wait):
    retrain.review.train.click()
    retrain.cancel.click()
    assert retrain.review.isEnabled() and not retrain.progress.isVisible()
    retrain.review.train.click()
    wait(lambda: retrain.outcome)
    retrain.outcome.discard.click()
    assert retrain.review.isVisible() and keeper.current is None and keeper.names() == []


def test_a_kept_training_is_followed_by_every_tab_until_it_is_undone(
    window, outcome, keeper, answer, paste, wait, library
):
    figures, disagreements = outcome.figures, outcome.disagreements.topLevelItemCount()
    assert outcome.headline.text() == f"Matches your level on {6 - disagreements} of 6 texts"
    assert figures.confusion.counts.trace() == 6 - disagreements
    wary = figures.curves.points
    figures.slider.setValue(figures.slider.maximum())
    assert figures.curves.points["Blue"][0] > wary["Blue"][0]
    outcome.keep.click()
    wait(window.news.isVisible)
    assert (window.header.profile.currentText(), keeper.current.eagerness) == ("Colours", 2.5)
    assert [chip.accessibleName() for chip in window.header.levels.buttons] == [
        "Red",
        "Blue",
        "&lt;Green & co",
        "Not sure",
    ]

    window.header.levels.buttons[0].click()
    paste(texts.ESSAY[:900])
    summary = window.check.results.summary
    assert summary.headline.text() == "&lt;Green & co" and "your Red readers" in summary.fit.text()
    window.tabs.setCurrentWidget(window.folder)
    window.open_path(library)
    wait(lambda: not window.folder.scan.lane.is_busy)
    window.folder.histogram.chosen.emit(2)
    assert [Path(row.path).name for row in window.folder.table.rows.shown] == ["b.TXT"]

    window.profile_menu.undo.trigger()
    answer("Undo it")
    wait(lambda: window.check.verdict and not window.folder.scan.lane.is_busy)
    assert (
        options(window.header.profile) == ["Standard"] and len(window.folder.table.rows.shown) == 6
    )
    assert "Green" not in summary.headline.text()


def test_a_correction_shows_as_hers_survives_a_restart_and_can_be_removed(
    window, open_window, paste, wait
):
    paste(texts.BEAVERS)
    summary = window.check.results.summary
    standard = summary.headline.text()
    pick(summary.relabel, "Grade 9")
    wait(lambda: summary.likely.text() == "your label")
    assert summary.headline.text() == "Grade 9"
    assert open_window().header.profile.currentText() == "My levels"
    window.header.profile.setCurrentText("Standard")
    wait(lambda: summary.headline.text() == standard)
    window.header.profile.setCurrentText("My levels")
    wait(lambda: summary.likely.text() == "your label")
    pick(summary.relabel, "Remove my label")
    wait(lambda: summary.headline.text() == standard)


def test_rows_are_relabelled_together_then_listed_changed_and_deleted(
    window, keeper, library, wait, answer
):
    tab = window.folder
    window.open_path(library)
    wait(lambda: not tab.scan.lane.is_busy)
    tab.table.selectAll()
    assert "these 5" in tab.relabel.text()
    pick(tab.relabel, "Grade 6")
    wait(lambda: keeper.current and not tab.scan.lane.is_busy)
    cells = [tab.table.rows.index(0, column).data() for column in (Column.LEVEL, Column.RANGE)]
    assert cells == ["Grade 6", "your label"] and len(tab.table.selected_rows) == 6

    (library / "a.txt").unlink()
    window.profile_menu.show_labels.trigger()
    labels = window.profile_menu.labels
    labels.list.setCurrentItem(labels.list.findItems("a.txt", Qt.MatchFlag.MatchExactly)[0])
    assert labels.text.toPlainText() == texts.EARLY_STORY
    pick(labels.change, "Kindergarten")
    wait(lambda: not keeper.is_busy)
    assert labels.list.selectedItems()[0].text(1) == "Kindergarten"
    labels.delete.click()
    answer("Delete")
    assert [label.level for label in keeper.current.labels] == ["Grade 6"] * 4


def test_a_stopped_scan_leaves_no_row_of_the_last_criteria(window, library, wait):
    window.open_path(library)
    wait(lambda: not window.folder.scan.lane.is_busy)
    window.choices.set_reader(2)
    assert not window.folder.export.isEnabled()
    window.folder.cancel.click()
    assert window.folder.table.rows.shown == []


def test_labels_that_are_waiting_when_the_window_closes_are_saved(window, keeper, paste):
    verdict = paste(texts.BEAVERS)
    keeper.worker.submit(lambda: Event().wait(0.2))
    for text in ("one", "two"):
        keeper.relabel_text(text, text, replace(verdict, label_key=text), "Grade 2")
    window.check.editor.document().setModified(False)
    window.close()
    assert len(ProfileStore(profiles_path()).load("My levels").labels) == 2


def test_a_profile_is_imported_and_exported_with_its_texts_only_if_she_asks(
    window, keeper, message, answer, paste, wait, monkeypatch, tmp_path
):
    window.open_path(STORED)
    wait(lambda: "imported" in window.news.text())
    paste(texts.STORY)
    pick(window.check.results.summary.relabel, "Blue")
    wait(lambda: not keeper.is_busy)
    path = tmp_path / "ours.readlevel"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    for choice, kept in (("Without the texts", []), ("With the texts", [texts.STORY])):
        window.profile_menu.export.trigger()
        answer(choice)
        assert "Saved" in window.news.text() and window.news.isVisible()
        profile, shared = read_profile(path)
        assert (len(profile.labels), list(shared.values())) == (8, kept)
    path.write_bytes(b"broken")
    window.open_path(path)
    assert "damaged" in message() and len(keeper.names()) == 1


def test_a_label_that_cannot_be_saved_is_reported(window, paste, message, keeper):
    profiles_path().write_bytes(b"damaged " * 100)
    paste(texts.BEAVERS)
    pick(window.check.results.summary.relabel, "Grade 9")
    assert "could not be" in message() and keeper.current is None


def test_a_profile_waits_while_another_method_is_chosen(window, wait):
    window.open_path(STORED)
    wait(lambda: window.choices.profile)
    window.choices.set_method("petersen")
    assert window.choices.criteria.profile is None and not window.header.profile.isEnabled()
    window.choices.set_method("standard")
    assert window.header.profile.currentText() == "Colours"


def test_a_label_does_not_go_to_a_profile_that_another_window_renamed(
    window, keeper, paste, message, wait
):
    keeper.start_empty("Room 4")
    wait(lambda: keeper.current)
    paste(texts.BEAVERS)
    ProfileStore(profiles_path()).rename("Room 4", "Room 5")
    pick(window.check.results.summary.relabel, "Grade 9")
    assert "not saved" in message() and keeper.names() == ["Room 5"]

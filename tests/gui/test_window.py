"""What must hold on every screen, whichever feature drew it."""

import subprocess
import sys
from collections import Counter
from itertools import filterfalse
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QMenu,
    QMenuBar,
    QTabBar,
    QWidget,
)

from readlevel_gui.grading.levels import Scale
from readlevel_gui.gui.folder.row_filter import topic_and_grades
from readlevel_gui.gui.handouts.dialog import HandoutDialog
from tests import texts
from tests.levelled import levelled_folder

LONG_NAME = "Mrs Wollstonecraft's Wednesday morning reading group"
SMALLEST_SCREEN = (960, 540)  # 1920 by 1080, at 200%.


def repeated_keys(titles):
    keys = Counter(QKeySequence.mnemonic(title).toString() for title in titles)
    return [key for key, count in keys.items() if key and count > 1]


def titles_in_view(screen):
    for part in screen.findChildren(QWidget):
        if part.window() is not screen or not part.isVisible():
            continue
        if isinstance(part, QAbstractButton) or (isinstance(part, QLabel) and part.buddy()):
            yield part.text()
        elif isinstance(part, QMenuBar):
            yield from (action.text() for action in part.actions())
        elif isinstance(part, QTabBar):
            yield from map(part.tabText, range(part.count()))


def controls(screen):
    return [
        part
        for part in screen.findChildren(QWidget)
        if part.window() is screen
        and part.isVisible()
        and part.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not part.focusProxy()
    ]


def is_named(control):
    has_text = isinstance(control, QAbstractButton) and control.text()
    return control.accessibleName() or has_text or isinstance(control, QTabBar)


def missed_by_tab(screen):
    wanted, reached = set(filter(QWidget.isEnabled, controls(screen))), set()
    for _ in range(2 * len(wanted)):
        screen.focusNextChild()
        reached.add(screen.focusWidget())
    return wanted - reached


@pytest.fixture
def screens(window, paste, wait, library, tmp_path):
    """Goes through the teacher's jobs, and stops at each screen."""

    def dialog_of(open_it):
        open_it()
        wait(QApplication.activeModalWidget)
        return QApplication.activeModalWidget()

    def tour():
        check, retrain = window.check, window.retrain
        for tab in (window.folder, retrain, check):
            window.tabs.setCurrentWidget(tab)
            yield f"empty {type(tab).__name__}", window
        window.choices.set_reader(1)
        window.choices.words.set_group(LONG_NAME, 1)
        window.choices.words.choose_group(LONG_NAME)
        paste(texts.TANGLED_PUPPIES + "\n\n" + texts.VOLCANOES)
        check.editor.go_to_hard_sentence()
        wait(check.desk.offer_list.isVisible)
        check.desk.compare.click()
        yield "rewriting", window
        check.results.turn_to(check.words)
        wait(check.words.list.count)
        yield "words", window
        window.header.ask()
        yield "who is reading", window.header.popup
        window.header.popup.hide()
        for button in (check.words.edit, check.words.taught, check.results.summary.other_step):
            dialog = dialog_of(button.click)
            if isinstance(dialog, HandoutDialog):
                wait(dialog.save.isEnabled)
            yield button.text(), dialog
            dialog.reject()
        window.compare.bring_up()
        for page in (window.compare.text, window.compare.folder):
            window.compare.tabs.setCurrentWidget(page)
            yield type(page).__name__, window.compare
        window.compare.close()
        window.open_path(library)
        yield "scanning", window
        wait(window.folder.again.isEnabled)
        yield "folder", window
        window.tabs.setCurrentWidget(retrain)
        window.open_path(levelled_folder(tmp_path / LONG_NAME))
        wait(retrain.review.isVisible)
        yield "review", window
        retrain.review.train.click()
        yield "training", window
        wait(lambda: retrain.outcome)
        retrain.outcome.tabs.setCurrentIndex(1)
        yield "outcome", window
        retrain.outcome.keep.click()
        wait(window.news.isVisible)
        yield "profile", window
        window.profile_menu.show_labels.trigger()
        yield "labels", window.profile_menu.labels

    return tour()


def test_every_screen_fits_and_serves_the_keyboard_and_screen_readers(screens):
    faults = {}
    for name, screen in screens:
        QApplication.processEvents()
        least = screen.minimumSizeHint()
        is_too_large = least.width() > SMALLEST_SCREEN[0] or least.height() > SMALLEST_SCREEN[1]
        faults[name] = [
            *repeated_keys(titles_in_view(screen)),
            *filterfalse(is_named, controls(screen)),
            *missed_by_tab(screen),
            *[least] * is_too_large,
        ]
    assert len(faults) == 18
    assert not {name: found for name, found in faults.items() if found}


def test_long_names_in_the_header_leave_the_tabs_in_view(window, wait):
    choices = window.choices
    choices.set_scale(Scale.CEFR)
    choices.words.set_group(LONG_NAME, 1)
    choices.words.choose_group(LONG_NAME)
    choices.profiles.start_empty(LONG_NAME)
    wait(lambda: choices.profile)
    window.showNormal()
    window.resize(*SMALLEST_SCREEN)
    QApplication.processEvents()
    bar = window.tabs.tabBar()
    assert window.width() == SMALLEST_SCREEN[0] and bar.width() >= bar.sizeHint().width()


def test_no_menu_gives_one_key_two_jobs(window):
    for menu in (*window.menuBar().findChildren(QMenu), window.profile_menu):
        assert not repeated_keys(action.text() for action in menu.actions()), menu.title()
    keys = [key.toString() for a in window.findChildren(QAction) for key in a.shortcuts()]
    assert "Ctrl+P" in keys and len(keys) == len(set(keys))


def test_the_guide_names_every_key(window):
    guide = (Path(__file__).parents[2] / "docs/using.md").read_text("utf-8")
    usual = ("Cut", "Copy", "Paste", "Select all", "Undo", "Redo", "Quit")
    for title, action in window.menus.actions.items():
        assert title in usual or action.shortcut().toString() in guide, title


def test_the_first_paste_can_be_undone_and_shows_as_unsaved(window, paste):
    assert not window.check.editor.document().isUndoAvailable()
    paste(texts.BEAVERS)
    assert window.isWindowModified() and window.check.desk.undo.isEnabled()


def test_keys_that_go_somewhere_take_the_keyboard_there(window, paste):
    window.choices.set_reader(1)
    paste(texts.TANGLED_PUPPIES)
    check = window.check
    for title, place in (
        ("Words to teach", check.words.list),
        ("Hardest sentences", check.results.hardest),
        ("Next hard sentence", check.editor),
        ("Folder", window.folder.invitation.choose),
        ("Retrain", window.retrain.start.choose),
        ("Check", check.editor),
    ):
        window.header.reader.setFocus()
        window.menus.actions[title].trigger()
        assert window.focusWidget() is place, title


def test_file_dialogs_start_among_her_own_files(window):
    start = Path(window.choices.settings.last_folder)
    assert start.is_absolute() and start.is_dir()


@pytest.mark.parametrize(
    ("typed", "topic", "grades"),
    [
        ("volcanoes, grades 2-3", "volcanoes", (2, 3)),
        ("Grade 4 water cycle", "water cycle", (4, 4)),
        ("bees 3rd grade", "bees", (3, 3)),
        ("second-grade frogs", "frogs", (2, 2)),
        ("farms grades K to 2", "farms", (0, 2)),
        ("grades 2–3", "", (2, 3)),
        ("a steep grade", "a steep grade", None),
        ("grade 45 steel", "grade 45 steel", None),
        ("World War 2", "World War 2", None),
    ],
)
def test_grades_are_told_from_the_topic(typed, topic, grades):
    assert topic_and_grades(typed) == (topic, grades)


def test_grades_typed_in_the_search_set_the_filter_until_they_are_deleted(window):
    filters = window.folder.filters
    filters.query.setText("volcanoes, grades 2-3")
    assert (filters.topic, filters.row_filter.grades) == ("volcanoes", range(2, 4))
    filters.query.setText("volcanoes")
    assert filters.row_filter.grades == range(14)


def test_the_window_opens_without_the_slow_libraries():
    script = """if True:
        import sys
        from PySide6.QtWidgets import QApplication
        from readlevel_gui.gui import jobs, window
        jobs.Worker.submit = lambda *_: None
        application = QApplication([])
        window.MainWindow().show()
        print(*{"pyqtgraph", "scipy", "sklearn", "spacy", "onnxruntime"} & set(sys.modules))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []

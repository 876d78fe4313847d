"""The menu bar and its shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QTabWidget

from readlevel_gui.grading.methods import METHODS
from readlevel_gui.gui.check.tab import CheckTab
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.header import Header
from readlevel_gui.gui.help import show_about, show_guide, show_keys
from readlevel_gui.gui.phonics.dialog import PhonicsDialog
from readlevel_gui.gui.profiles.menu import ProfileMenu
from readlevel_gui.gui.profiles.relabel import RelabelButton

if TYPE_CHECKING:
    from readlevel_gui.gui.folder.tab import FolderTab
    from readlevel_gui.gui.retrain.tab import RetrainTab

_Key = QKeySequence.StandardKey
_APPEARANCES = {
    "system": "As the &system",
    "light": "&Light",
    "dark": "&Dark",
    "contrast": "&High contrast",
}


class Window(Protocol):
    """What the menus act on."""

    choices: Choices
    header: Header
    tabs: QTabWidget
    check: CheckTab
    profile_menu: ProfileMenu

    @property
    def folder(self) -> "FolderTab": ...
    def tab(self, number: int) -> "CheckTab | FolderTab | RetrainTab": ...
    def choose_file(self) -> None: ...
    def open_path(self, path: Path) -> None: ...
    def compare_methods(self) -> None: ...
    def close(self) -> bool: ...


class Menus:
    def __init__(self, bar: QMenuBar, window: Window) -> None:
        self._window, self._choices, self._parent = window, window.choices, window.tabs.window()
        self.actions: dict[str, QAction] = {}
        self._for_check: list[QAction] = []
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_rewrite(bar.addMenu("Re&write"))
        self._fill_view(bar.addMenu("&View"))
        bar.addMenu(window.profile_menu)
        self._fill_advanced(bar.addMenu("&Advanced"))
        self._fill_help(bar.addMenu("&Help"))
        window.tabs.currentChanged.connect(self._follow_tab)

    def _fill_file(self, menu: QMenu) -> None:
        window, text = self._window, self._window.check.open_text
        self._add(menu, "&New text", text.start, _Key.New)
        self._add(menu, "&Open…", window.choose_file, _Key.Open)
        self._add(menu, "Check a &folder…", self._choose_folder, "Ctrl+Shift+O")
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._fill_recent)
        menu.addSeparator()
        self._for_check += (
            self._add(menu, "&Save", text.save, _Key.Save),
            self._add(menu, "Save &as…", text.save_as, "Ctrl+Shift+S"),
            self._add(menu, "&Print or save a handout…", window.check.make_handout, _Key.Print),
        )
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q")

    def _fill_recent(self) -> None:
        self.recent.clear()
        for path in self._choices.settings.recent:
            name = " ".join(f"{Path(path).name}  ({Path(path).parent.name})".split())
            action = self.recent.addAction(name.replace("&", "&&"))
            action.triggered.connect(lambda _, path=path: self._window.open_path(Path(path)))
        if self.recent.isEmpty():
            self.recent.addAction("Files that you open will be listed here").setEnabled(False)

    def _fill_edit(self, menu: QMenu) -> None:
        editor, desk = self._window.check.editor, self._window.check.desk
        self._for_check += (
            self._add(menu, "&Undo", editor.undo, _Key.Undo),
            self._add(menu, "&Redo", editor.redo, _Key.Redo),
            menu.addSeparator(),
            self._add(menu, "Cu&t", editor.cut, _Key.Cut),
            self._add(menu, "&Copy", editor.copy, _Key.Copy),
            self._add(menu, "Copy the &whole text", desk.copy_text, "Ctrl+Shift+C"),
            self._add(menu, "&Paste", editor.paste, _Key.Paste),
            self._add(menu, "Select &all", editor.selectAll, _Key.SelectAll),
        )
        menu.addSeparator()
        passage = self._window.check.pane.passage
        self._for_check += (
            self._add(menu, "&Leave out or put back this part", editor.toggle_part, "Ctrl+K"),
            self._add(menu, "Choose pa&ges…", passage.choose_pages),
        )
        menu.addSeparator()
        self._add(menu, "Give it &my own level…", self._relabel, "Ctrl+Shift+L")
        self._add(
            menu, "Phonics taught…", lambda: PhonicsDialog(self._parent, self._choices.words).open()
        )
        menu.addSeparator()
        self._add(menu, "&Find a topic in the folder", self._find_topic, _Key.Find)

    def _fill_rewrite(self, menu: QMenu) -> None:
        actions = self._window.check.desk.actions_for_menu
        menu.addActions(actions)
        self._for_check += actions
        self.actions |= {action.text().replace("&", "").rstrip("…"): action for action in actions}

    def _fill_view(self, menu: QMenu) -> None:
        window = self._window
        for number in range(window.tabs.count()):
            show = partial(self._go_to_tab, number)
            self._add(menu, window.tabs.tabText(number), show, f"Ctrl+{number + 1}")
        self._add(
            menu, "Who is &reading?", window.header.ask, "Ctrl+R", QKeySequence.mnemonic("&R")
        )
        menu.addSeparator()
        check = window.check
        self._for_check += (
            self._add(menu, title, partial(check.results.turn_to, page), key)
            for title, page, key in (
                ("&Hardest sentences", check.results.hardest, "F6"),
                ("&Words to teach", check.words, "F7"),
                ("What they can soun&d out", check.sounds, "Shift+F7"),
            )
        )
        self._add(menu, "&Next hard sentence", partial(self._go_to_hard_sentence, False), "F8")
        self._add(
            menu, "&Previous hard sentence", partial(self._go_to_hard_sentence, True), "Shift+F8"
        )
        sorting = menu.addMenu("&Sort the folder by")
        sorting.aboutToShow.connect(lambda: window.folder.table.list_columns(sorting))
        menu.addSeparator()
        colour = self._add(menu, "Colour by perple&xity", self._toggle_perplexity)
        colour.setCheckable(True)
        menu.aboutToShow.connect(
            lambda: colour.setChecked(self._choices.settings.colour_by_perplexity)
        )
        self._add_choice(
            menu.addMenu("&Appearance"),
            _APPEARANCES,
            self._choices.settings.appearance,
            self._choices.set_appearance,
        )
        self._add(menu, "Zoom &in", partial(self._zoom, 1), "Ctrl++", "Ctrl+=")
        self._add(menu, "Zoom &out", partial(self._zoom, -1), "Ctrl+-")
        self._add(menu, "&Usual size", partial(self._choices.set_zoom, 0), "Ctrl+0")

    def _fill_advanced(self, menu: QMenu) -> None:
        choices = self._choices
        self._add_choice(
            menu.addMenu("&Method"), METHODS, choices.criteria.method, choices.set_method
        )
        self._add(menu, "C&ompare methods…", self._window.compare_methods)
        self._add(menu, "&Clear the cache", lambda: self._window.folder.clear_cache())

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "&How to use ReadLevel", partial(show_guide, self._parent), "F1")
        self._add(menu, "&Keys", self._show_keys)
        self._add(menu, "&About ReadLevel", partial(show_about, self._parent))

    def _add(
        self, menu: QMenu, title: str, do: Callable[[], object], *keys: str | _Key | QKeySequence
    ) -> QAction:
        action = menu.addAction(title)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: do())  # Without the signal's own argument.
        self.actions[title.replace("&", "").rstrip("…")] = action
        return action

    def _add_choice(
        self, menu: QMenu, titles: Mapping[str, str], current: str, choose: Callable[[str], None]
    ) -> None:
        one_of = QActionGroup(menu)
        for name, title in titles.items():
            action = one_of.addAction(self._add(menu, title, partial(choose, name)))
            action.setCheckable(True)
            action.setChecked(name == current)

    def _toggle_perplexity(self) -> None:
        self._choices.set_colour_by_perplexity(not self._choices.settings.colour_by_perplexity)

    def _follow_tab(self) -> None:
        for action in self._for_check:
            action.setEnabled(self._window.tabs.currentWidget() is self._window.check)

    def _go_to_tab(self, number: int) -> None:
        self._window.tabs.setCurrentIndex(number)
        self._window.tab(number).take_focus()

    def _relabel(self) -> None:
        for button in self._window.tabs.findChildren(RelabelButton):
            if button.isVisible() and button.isEnabled():
                button.showMenu()

    def _show_keys(self) -> None:
        show_keys(self._parent, (*self.actions.values(), self._window.profile_menu.show_labels))

    def _choose_folder(self) -> None:
        self._window.tabs.setCurrentWidget(self._window.folder)
        self._window.folder.choose_folder()

    def _find_topic(self) -> None:
        self._window.tabs.setCurrentWidget(self._window.folder)
        self._window.folder.filters.query.setFocus()
        self._window.folder.filters.query.selectAll()

    def _go_to_hard_sentence(self, backwards: bool) -> None:
        window = self._window
        in_check = window.tabs.currentWidget() is window.check
        (window.check.editor if in_check else window.folder.preview.text).go_to_hard_sentence(
            backwards
        )

    def _zoom(self, steps: int) -> None:
        self._choices.set_zoom(self._choices.settings.zoom + steps)

"""The header's button for reading groups. Each keeps its own level and taught words."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QInputDialog, QMenu, QMessageBox, QPushButton

from readlevel_gui.grading.levels import Scale
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.widgets import message_box, tell
from readlevel_gui.storage.wordbook import NO_GROUP
from readlevel_gui.workflows.reports.wording import counted

_LONGEST_NAME = 60
_WIDEST_NAME = 14  # Characters on the button.


class GroupButton(QPushButton):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices, self._words = choices, choices.words
        self._menu = QMenu(self)
        self.setMenu(self._menu)
        self.setToolTip("Each reading group keeps its own level and its own taught words.")
        self._menu.aboutToShow.connect(self._fill_menu)
        self._words.changed.connect(self._show_name)
        self._words.failed.connect(lambda why: tell(self.window(), why))
        choices.reader_changed.connect(self._keep_reader)
        self._show_name()

    def choose(self, name: str) -> None:
        self._words.choose_group(name)
        grade = self._words.contents.groups[self._words.group].reader
        if name != NO_GROUP and grade is not None:
            self._choices.set_reader(self._choices.scale.level_at(grade))

    def _show_name(self) -> None:
        name, metrics = self._words.group, self.fontMetrics()
        room = _WIDEST_NAME * metrics.averageCharWidth()
        short = metrics.elidedText(name, Qt.TextElideMode.ElideRight, room).replace("&", "&&")
        self.setText(f"&Group: {short or 'none'}")
        self.setAccessibleName(f"Reading group: {name or 'none'}")

    def _fill_menu(self) -> None:
        self._menu.clear()
        scale, one_of = self._choices.scale, QActionGroup(self._menu)
        for name, group in self._words.contents.groups.items():
            title = name.replace("&", "&&") or "No group"
            if name and group.reader is not None:
                title += f"  ({scale.label(scale.level_at(group.reader))})"
            action = one_of.addAction(self._menu.addAction(title, partial(self.choose, name)))
            action.setCheckable(True)
            action.setChecked(name == self._words.group)
        self._menu.addSeparator()
        self._menu.addAction("&New group…", self._start_group)
        for title, do in (("&Rename…", self._rename), ("&Delete…", self._delete)):
            self._menu.addAction(title, do).setEnabled(self._words.group != NO_GROUP)

    def _reader(self) -> float | None:
        criteria = self._choices.criteria
        return criteria.reader if isinstance(self._choices.scale, Scale) else criteria.reader_grade

    def _keep_reader(self) -> None:
        name = self._words.group
        if name != NO_GROUP and self._words.contents.groups[name].reader != self._reader():
            self._words.set_group(name, self._reader())

    def _start_group(self) -> None:
        name = self._ask_name("New reading group", "")
        if name and self._words.set_group(name, self._reader()):
            self._words.choose_group(name)

    def _rename(self) -> None:
        if name := self._ask_name("Rename the group", self._words.group):
            self._words.rename_group(name)

    def _ask_name(self, title: str, present: str) -> str:
        prompt = "Its name. It keeps the level that you choose under Your readers."
        typed, is_accepted = QInputDialog.getText(self, title, prompt, text=present)
        name = " ".join(typed.split())[:_LONGEST_NAME] if is_accepted else ""
        if name and self._words.contents.group_called(name) not in (None, present):
            tell(self.window(), f"There is already a group called {name}.")
            return ""
        return name

    def _delete(self) -> None:
        taught = counted(len(self._words.taught), "taught word")
        box = message_box(self, f"Delete {self._words.group} and its {taught}?")
        box.setIcon(QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        if box.exec() == QMessageBox.StandardButton.Yes:
            self._words.delete_group()
        box.deleteLater()

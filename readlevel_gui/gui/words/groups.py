"""Choosing and making reading groups. Each keeps its own level, taught words and phonics."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QWidget

from readlevel_gui.grading.levels import Scale
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.theme import SMALL, TIGHT
from readlevel_gui.gui.widgets import (
    Button,
    Chips,
    Kind,
    Label,
    QuietLabel,
    column,
    confirm,
    row,
    tell,
)
from readlevel_gui.storage.wordbook import NO_GROUP
from readlevel_gui.workflows.reports.wording import counted

_LONGEST_NAME = 60


class Groups(QWidget):
    done = Signal()  # She has chosen one, or a dialog is about to open.
    made = Signal()

    def __init__(self, choices: Choices, window: QWidget) -> None:
        super().__init__()
        self._choices, self._words, self._window = choices, choices.words, window
        self.names = Chips("Reading group", columns=3)
        self.new, self.rename, self.delete = (
            Button(title, kind=Kind.LINK) for title in ("New group…", "Rename…", "Delete…")
        )
        self._why = QuietLabel("Teach several? Each keeps its own level and taught words.", SMALL)
        title = Label("Reading groups", bold=True)
        top = row((title, 1), self.rename, self.delete, self.new, gap=TIGHT)
        column(top, self.names, self._why, on=self)

        for signal in (
            self.names.chosen,
            self.new.clicked,
            self.rename.clicked,
            self.delete.clicked,
        ):
            signal.connect(self.done)
        self.names.chosen.connect(lambda at: self.choose(list(self._words.contents.groups)[at]))
        self.new.clicked.connect(self._start_group)
        self.rename.clicked.connect(self._rename)
        self.delete.clicked.connect(self._delete)
        self._words.changed.connect(self._redraw)
        self._words.failed.connect(lambda why: tell(window, why))
        choices.reader_changed.connect(self._keep_reader)
        self._redraw()

    def choose(self, name: str) -> None:
        self._words.choose_group(name)
        grade = self._words.contents.groups[self._words.group].reader
        if name != NO_GROUP and grade is not None:
            self._choices.set_reader(self._choices.scale.level_at(grade))

    def _redraw(self) -> None:
        names = list(self._words.contents.groups)
        self.names.offer([name or "No group" for name in names], names.index(self._words.group))
        self.names.setVisible(len(names) > 1)
        self._why.setVisible(len(names) == 1)
        for button in (self.rename, self.delete):
            button.setVisible(self._words.group != NO_GROUP)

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
            self.made.emit()

    def _rename(self) -> None:
        if name := self._ask_name("Rename the group", self._words.group):
            self._words.rename_group(name)

    def _ask_name(self, title: str, present: str) -> str:
        prompt = "What do you call this group?"
        typed, is_accepted = QInputDialog.getText(self._window, title, prompt, text=present)
        name = " ".join(typed.split())[:_LONGEST_NAME] if is_accepted else ""
        if name and self._words.contents.group_called(name) not in (None, present):
            tell(self._window, f"There is already a group called {name}.")
            return ""
        return name

    def _delete(self) -> None:
        question = f"Delete {self._words.group}?"
        detail = f"Its {counted(len(self._words.taught), 'taught word')} will be forgotten."
        confirm(self._window, question, detail, {"Delete": self._words.delete_group})

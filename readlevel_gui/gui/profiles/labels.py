"""The list of her labels, to look through, change and delete."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QPlainTextEdit,
    QSplitter,
    QTreeWidgetItem,
    QWidget,
)

from readlevel_gui.grading.profile import Label, Profile
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.profiles.relabel import RelabelButton
from readlevel_gui.gui.theme import GAP, LARGE, TIGHT, WIDE, reading_font
from readlevel_gui.gui.widgets import Button, Heading, QuietLabel, column, confirm, row, text_list
from readlevel_gui.storage.profiles import ProfileError
from readlevel_gui.workflows.reports.wording import counted

_KEY = Qt.ItemDataRole.UserRole
_NONE_YET = "No labels yet. Use “Not right?” on a text, or the Retrain tab."
_NO_TEXT = "This profile came without its texts."


class LabelsDialog(QDialog):
    def __init__(self, parent: QWidget, choices: Choices) -> None:
        super().__init__(parent)
        self._choices, self._keeper = choices, choices.profiles
        self.summary, self.list = (
            QuietLabel(),
            text_list("Your labels", "Text", "Your level", "From"),
        )
        self.list.setSelectionMode(self.list.SelectionMode.ExtendedSelection)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setFont(reading_font(LARGE))
        self.text.document().setDocumentMargin(GAP + TIGHT)
        self.text.setAccessibleName("The labelled text")
        self.change = RelabelButton(choices, "C&hange level")
        self.delete, close = Button("&Delete…"), Button("&Close")
        self.change.chosen.connect(lambda level: self._keeper.change_labels(self._keys(), level))
        self.delete.clicked.connect(self._delete)
        QShortcut(QKeySequence.StandardKey.Delete, self).activated.connect(self.delete.click)
        close.clicked.connect(self.close)
        self.list.itemSelectionChanged.connect(self._show_selected)
        self._keeper.changed.connect(self._fill)
        choices.display_changed.connect(self._fill)

        halves = QSplitter(childrenCollapsible=False, handleWidth=GAP + TIGHT)
        halves.addWidget(self.list)
        halves.addWidget(self.text)
        halves.setSizes([6000, 4000])
        top = column(Heading("My labels"), self.summary, gap=TIGHT)
        buttons = row(self.change, self.delete, None, close)
        column(top, (halves, 1), buttons, on=self, gap=GAP + TIGHT, margins=WIDE)
        self.setWindowTitle("My labels")
        self.resize(parent.size() * 0.75)
        self._fill()

    def _fill(self) -> None:
        profile, selected = self._keeper.current or Profile(""), set(self._keys())
        count = len(profile.labels)
        self.summary.setText(
            f"{profile.name} has {counted(count, 'label')}." if count else _NONE_YET
        )
        self.list.blockSignals(True)
        self.list.clear()
        for number, label in reversed(list(enumerate(profile.labels, 1))):
            source = "Your correction" if label.is_correction else "Training"
            cells = [label.title or f"Text {number}", self._level(profile, label), source]
            item = QTreeWidgetItem(self.list, cells)
            item.setData(0, _KEY, label.key)
            item.setSelected(label.key in selected)
        self.list.blockSignals(False)
        self._show_selected()

    def _level(self, profile: Profile, label: Label) -> str:
        band = profile.bands.get(label.key)
        if band is None:
            return f"{label.level} (not used: no such level now)"
        if profile.names or band.low != band.high:
            return label.level
        return self._choices.grade_scale.label(band.low)

    def _keys(self) -> list[str]:
        return [item.data(0, _KEY) for item in self.list.selectedItems()]

    def _show_selected(self) -> None:
        keys, profile = self._keys(), self._keeper.current
        self.change.setEnabled(bool(keys))
        self.delete.setEnabled(bool(keys))
        self.text.setPlaceholderText("Choose one label to see its text." if profile else "")
        self.text.clear()
        if profile and len(keys) == 1:
            with suppress(ProfileError):
                self.text.setPlainText(
                    self._keeper.store.stored_text(profile.name, keys[0])[0] or _NO_TEXT
                )

    def _delete(self) -> None:
        keys = self._keys()
        question = f"Delete {counted(len(keys), 'label')}?"
        detail = "ReadLevel forgets its copy of each text. Your files are untouched."
        confirm(self, question, detail, {"Delete": lambda: self._keeper.delete_labels(keys)})

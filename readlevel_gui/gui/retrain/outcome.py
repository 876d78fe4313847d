"""How well a training did, and her choice to keep or discard it."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QTabWidget,
    QTreeWidgetItem,
    QWidget,
)

from readlevel_gui.gui.profiles.keeper import ProfileKeeper
from readlevel_gui.gui.theme import DISPLAY, GAP, MARGIN, SMALL, WIDE, Tone
from readlevel_gui.gui.widgets import (
    Button,
    Kind,
    Label,
    Notice,
    QuietLabel,
    column,
    row,
    text_list,
)
from readlevel_gui.storage.profiles import LONGEST_NAME, ProfileError
from readlevel_gui.workflows.reports import training as wording

if TYPE_CHECKING:
    from readlevel_gui.workflows.profiles.training import Training

_PATH = Qt.ItemDataRole.UserRole
_REPLACES = "This retrains the profile of that name. Its corrections stay, and you can undo it."


class Outcome(QWidget):
    file_opened = Signal(Path)

    def __init__(
        self, training: "Training", keeper: ProfileKeeper, when_kept: Callable[[], object]
    ) -> None:
        from readlevel_gui.gui.retrain.figures import Figures  # pyqtgraph is slow to import.

        super().__init__()
        self._training, self._keeper, self._when_kept = training, keeper, when_kept
        validation = training.validation
        self.headline = Label(wording.outcome(validation), DISPLAY, bold=True)
        self.warning, self.replaces = Notice(tone=Tone.CAUTION), QuietLabel(size=SMALL)
        self.disagreements = text_list("Where it disagrees", "Text", "You say", "It says")
        self.figures, self.tabs = Figures(validation), QTabWidget()
        self.name = QLineEdit(training.profile.name, maxLength=LONGEST_NAME)
        self.keep, self.discard = (
            Button("Keep and use it", "check", Kind.PRIMARY),
            Button("Discard"),
        )
        self._list_disagreements()
        self._lay_out()
        self.warning.say(wording.warning(validation))
        self.name.textChanged.connect(self._follow_name)
        self.name.returnPressed.connect(self.keep.click)
        self.keep.clicked.connect(self._keep)
        keeper.failed.connect(self._follow_name)  # So that she can try again.
        self._follow_name()

    def _list_disagreements(self) -> None:
        for path, hers, ours in self._training.disagreements():
            name = os.path.relpath(path, self._training.folder.path)
            QTreeWidgetItem(self.disagreements, [name, hers, ours]).setData(0, _PATH, path)
        self.disagreements.itemActivated.connect(
            lambda item: self.file_opened.emit(Path(item.data(0, _PATH)))
        )

    def _lay_out(self) -> None:
        count, page = self.disagreements.topLevelItemCount(), QWidget()
        advice = (
            "Double-click one to read it. If it is in the wrong subfolder, move it and retrain."
        )
        about = QuietLabel(advice if count else "It agrees with you on every text.")
        column(about, (self.disagreements, 1000), None, on=page, margins=(0, GAP, 0, 0))
        self.disagreements.setVisible(count > 0)
        self.tabs.setAccessibleName("More about the training")
        self.tabs.addTab(page, f"Where it still disagrees ({count:,})")
        self.tabs.addTab(self.figures, "Details")
        self.name.setAccessibleName("Profile name")
        naming = QLabel("Profile name"), (self.name, 1), (self.replaces, 2)
        column(
            self.headline,
            self.warning,
            QuietLabel(" ".join(wording.outcome_details(self._training.validation))),
            (self.tabs, 1),
            row(*naming, self.discard, self.keep),
            on=self,
            margins=(WIDE, 0, WIDE, MARGIN),
        )

    def _stored_name(self) -> str | None:
        with suppress(ProfileError):
            return self._keeper.store.find(self.name.text())
        return None

    def _follow_name(self) -> None:
        self.replaces.setText(_REPLACES if self._stored_name() else "")
        self.keep.setEnabled(bool(self.name.text().strip()))
        self.discard.setEnabled(True)

    def _keep(self) -> None:
        name = self._stored_name() or self.name.text()
        profile = replace(self._training.profile, name=name, eagerness=self.figures.eagerness)
        self.keep.setEnabled(False)
        self.discard.setEnabled(False)
        self._keeper.keep(profile, self._training.texts, self._when_kept)

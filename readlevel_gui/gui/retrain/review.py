"""What was found in the folder, for her to check and put in order before training."""

import os
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QTreeWidgetItem,
    QWidget,
)

from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.theme import GAP, MARGIN, WIDE, Tone, icon
from readlevel_gui.gui.widgets import Button, Kind, Label, QuietLabel, row, text_list
from readlevel_gui.workflows.labelled_folder import FolderError, LabelledFolder, mean_grades
from readlevel_gui.workflows.reports.training import ORDER_FROM, folder_advice
from readlevel_gui.workflows.reports.wording import counted

_TICKED = Qt.CheckState.Checked
_ALL_WELL = "Nothing. Every file was read, and each level has enough texts."


class Review(QWidget):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self._found = LabelledFolder("", (), "texts", (), ())
        self.levels = text_list("Levels, easiest first", "Level", "Texts", "ReadLevel says")
        self.order, self.ready = QuietLabel(), QuietLabel()
        self.up, self.down = Button("Move up", "arrow-up"), Button("Move down", "arrow-down")
        self.are_grades = QCheckBox("These are US school grades")
        self.problems = QListWidget()
        self.problems.setWordWrap(True)
        self.problems.setIconSize(QSize(*[self.fontMetrics().height()] * 2))
        self.problems.setProperty("bare", True)
        self.problems.setAccessibleName("Things to look at")
        self.problems.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.problems.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.train = Button("Learn these levels", "graduation-cap", Kind.PRIMARY)
        self.up.clicked.connect(lambda: self._move(-1))
        self.down.clicked.connect(lambda: self._move(1))
        self.levels.itemChanged.connect(self._redraw)
        self.are_grades.clicked.connect(self._redraw)

        self.ready.setWordWrap(False)
        moving = row(self.up, self.down, GAP, self.are_grades, None)
        starting = row(None, self.ready, GAP, self.train)
        grid = QGridLayout(self)
        grid.setContentsMargins(WIDE, MARGIN, WIDE, MARGIN)
        grid.setHorizontalSpacing(WIDE)
        grid.setVerticalSpacing(GAP)
        grid.addWidget(Label("Your levels, easiest first", bold=True), 0, 0)
        grid.addWidget(self.levels, 1, 0)
        grid.addWidget(self.order, 2, 0)
        grid.addLayout(moving, 3, 0)
        grid.addWidget(Label("Things to look at", bold=True), 0, 1)
        grid.addWidget(self.problems, 1, 1, 2, 1)
        grid.addLayout(starting, 3, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)

    @property
    def folder(self) -> LabelledFolder:
        """As she has arranged it."""
        items = map(self.levels.topLevelItem, range(self.levels.topLevelItemCount()))
        ticked = [item.text(0) for item in items if item and item.checkState(0) == _TICKED]
        return replace(self._found.with_levels(ticked), may_be_grades=self.are_grades.isChecked())

    def show_folder(self, found: LabelledFolder) -> None:
        self._found, grades = found, mean_grades(found.texts)
        self.levels.clear()
        self.are_grades.setChecked(True)
        for level in found.levels:
            usual = self._choices.grade_scale.label(nearest_grade(grades[level]))
            item = QTreeWidgetItem([level, f"{found.counts[level]:,}", f"about {usual}"])
            item.setCheckState(0, _TICKED)
            self.levels.addTopLevelItem(item)
        self.levels.setCurrentIndex(self.levels.model().index(0, 0))
        self._redraw()

    def _move(self, step: int) -> None:
        place = self.levels.currentIndex().row()
        is_room = 0 <= place + step < self.levels.topLevelItemCount()
        if is_room and (item := self.levels.takeTopLevelItem(place)):
            self.levels.insertTopLevelItem(place + step, item)
            self.levels.setCurrentItem(item)
            self._redraw()

    def _redraw(self) -> None:
        folder = self.folder
        problems = folder_advice(folder) + [
            f"{os.path.relpath(path, folder.path)} is left out.\n{reason}"
            for path, reason, _ in folder.skipped
        ]
        try:
            folder.require_two_levels()
        except FolderError as error:
            problems.insert(0, str(error))
        self.problems.clear()
        sign = (
            icon("triangle-alert", Tone.CAUTION.colour)
            if problems
            else icon("circle-check", Tone.GOOD.colour)
        )
        for problem in problems or [_ALL_WELL]:
            QListWidgetItem(sign, problem, self.problems)
        self.order.say(f"{ORDER_FROM[folder.order_from]} Untick a level to leave it out.")
        self.are_grades.setVisible(bool(replace(folder, may_be_grades=True).bands))
        self.train.setEnabled(len(folder.levels) > 1)
        texts, levels = counted(len(folder.texts), "text"), counted(len(folder.levels), "level")
        self.ready.setText(f"{texts} at {levels}.")

"""The panel beside the text."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.check.details import Details
from readlevel_gui.gui.check.hardest import HardestSentences
from readlevel_gui.gui.check.strip import section_bars
from readlevel_gui.gui.check.summary import Summary
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.widgets import QuietLabel
from readlevel_gui.gui.widgets.bar_chart import BarChart
from readlevel_gui.workflows.reports.wording import LANGUAGE_ONLY


class Results(QScrollArea):
    place_chosen = Signal(int)  # An offset into the text.

    def __init__(self, choices: Choices, words: QWidget) -> None:
        super().__init__()
        self._choices = choices
        self._section_starts: list[int] = []
        self.summary = Summary(choices)
        self.hardest, self.details = HardestSentences(), Details()
        self.sections = BarChart("Grade, section by section", lines_high=9)
        self.handout = QPushButton("Hand&out…")
        self.handout.setToolTip("Print or save a student copy and a teacher copy.")
        self.hardest.chosen.connect(self.place_chosen)
        self.sections.chosen.connect(lambda i: self.place_chosen.emit(self._section_starts[i]))

        self._sections_page = QWidget()
        page = QVBoxLayout(self._sections_page)
        page.addWidget(self.sections)
        page.addWidget(QuietLabel("The grade of each section. Click a bar to go there."))
        page.addStretch()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("More about the text")
        self.tabs.addTab(self.hardest, "Hardest sentences")
        self.tabs.addTab(words, "Words")
        self.tabs.addTab(self._sections_page, "Sections")
        self.tabs.addTab(self.details, "Details")

        foot = QHBoxLayout()
        foot.addWidget(QuietLabel(LANGUAGE_ONLY, 0.9), 1)
        foot.addWidget(self.handout)
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(14, 4, 6, 0)
        column.addWidget(self.summary)
        column.addWidget(self.tabs, 1000)
        column.addStretch(1)
        column.addLayout(foot)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def turn_to(self, page: QWidget) -> None:
        self.tabs.setCurrentWidget(page)
        self.ensureWidgetVisible(page)
        page.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def show_waiting(self, doing: str) -> None:
        self.summary.show_waiting(doing)
        self.tabs.hide()

    def show_verdict(
        self, verdict: Verdict, selection: Verdict | None, warning: str | None
    ) -> None:
        """The grade is the selection's if there is one. The sentences are the whole text's."""
        scale = self._choices.scale
        self.summary.show_verdict(selection or verdict, selection is not None, warning)
        self.details.show_verdict(selection or verdict, scale)
        self.hardest.show_verdict(verdict, self._choices.criteria.reader, scale)
        self._section_starts = [section.start for section in verdict.sections]
        self.sections.show_bars(section_bars(verdict, scale))
        self.tabs.setTabVisible(self.tabs.indexOf(self._sections_page), bool(verdict.sections))
        self.tabs.setVisible(bool(verdict.sentences))

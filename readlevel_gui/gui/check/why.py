"""The first page under the verdict: its reasons, and the sentences that will stop her class."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidgetItem, QScrollArea, QWidget

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.check.hardest import HardestSentences
from readlevel_gui.gui.check.reasons import Reasons
from readlevel_gui.gui.check.strip import section_bars
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.theme import GAP, SMALL, TIGHT
from readlevel_gui.gui.widgets import Label, QuietLabel, column
from readlevel_gui.gui.widgets.bar_chart import BarChart
from readlevel_gui.workflows.reports.wording import LANGUAGE_ONLY, counted


class Why(QScrollArea):
    place_chosen = Signal(int)  # An offset into the text.

    def __init__(self, choices: Choices) -> None:
        super().__init__(widgetResizable=True)
        self._choices = choices
        self._section_starts: list[int] = []
        self.reasons, self.hardest = Reasons(), HardestSentences()
        self.title, self.the_rest = Label(bold=True), QuietLabel()
        self.sections = BarChart("Grade, section by section", lines_high=5)
        self._sections_title = Label("Section by section", bold=True)
        self.small_print = QuietLabel(size=SMALL)
        self.hardest.chosen.connect(self.place_chosen)
        self.hardest.currentItemChanged.connect(self._reveal)
        self.sections.chosen.connect(lambda i: self.place_chosen.emit(self._section_starts[i]))
        column(
            self.reasons,
            self._sections_title,
            self.sections,
            column(self.title, self.hardest, self.the_rest, gap=TIGHT),
            None,
            self.small_print,
            on=(page := QWidget()),
            margins=(0, GAP + TIGHT, GAP, GAP + TIGHT),
        )
        self.setWidget(page)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Why it got this grade")

    def show_verdict(self, verdict: Verdict, graded: Verdict) -> None:
        """`graded` is the selection's verdict if there is one. The sentences are the text's."""
        scale = self._choices.scale
        self.reasons.show_reasons(graded.reasons)
        self._section_starts = [section.start for section in verdict.sections]
        self.sections.show_bars(section_bars(verdict, scale))
        for part in (self._sections_title, self.sections):
            part.setVisible(bool(verdict.sections))
        self.hardest.show_verdict(verdict, scale)
        self.title.setText("Hardest sentences" if verdict.hard_count else "No hard sentences")
        self.the_rest.say(self._about_the_rest(verdict.hard_count - self.hardest.count()))
        self.small_print.setText("\n\n".join(filter(None, (graded.formula_note, LANGUAGE_ONLY))))
        self._share_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_page()

    def _share_page(self) -> None:
        self.reasons.share_page(self.width(), self.height(), self.hardest.count() > 0)

    def _about_the_rest(self, more: int) -> str:
        if not self.hardest.count():
            whom = "the rest of the text" if self._choices.reader is None else "your readers"
            return f"None is two grades above {whom}."
        return f"The text has {counted(more, 'more hard sentence')}, in a paler tint." * bool(more)

    def _reveal(self, item: QListWidgetItem | None) -> None:
        if item is not None and (page := self.widget()):
            box = self.hardest.visualItemRect(item)
            middle = self.hardest.viewport().mapTo(page, box.center())
            self.ensureVisible(0, middle.y(), 0, box.height() // 2)

"""The plain answer: the grade, how sure it is, whether it fits her readers, and the next step."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from readlevel_gui.grading.methods import METHODS, STANDARD
from readlevel_gui.grading.verdict import Estimate, Verdict
from readlevel_gui.gui.check.grade_scale import GradeScale
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.profiles.relabel import RelabelButton
from readlevel_gui.gui.theme import DISPLAY, SMALL, TIGHT, TITLE, Tone, scaled_font
from readlevel_gui.gui.widgets import Button, Icon, Kind, Label, Notice, QuietLabel, column, row
from readlevel_gui.workflows.reports import wording

_SHORT, _LONGEST_HEADLINE = 9, 20  # Characters. Past the first, the type is smaller.
_EASIER, _HANDOUT = ("Make it easier", "wand-sparkles"), ("Make a handout", "printer")


class Summary(QWidget):
    easier_wanted = Signal()
    handout_wanted = Signal()

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self._is_too_hard = False
        self.scope = Label(size=SMALL, bold=True, tone=Tone.ACCENT)
        self.headline, self.likely = Label(size=DISPLAY, bold=True), QuietLabel()
        self.relabel = RelabelButton(choices, "Not right?", Kind.QUIET)
        self.scale = GradeScale()
        self.fit, self._fit_icon = Label(bold=True), Icon("info")
        self.ask_reader = Button("Choose who is reading, to see if it fits", "users", Kind.LINK)
        self.message = Notice(tone=Tone.CAUTION, picture="info")
        self.next_step, self.other_step = Button(*_HANDOUT, Kind.PRIMARY), Button(*_EASIER)
        self.next_step.clicked.connect(lambda: self._take_step(self._is_too_hard))
        self.other_step.clicked.connect(lambda: self._take_step(not self._is_too_hard))
        self.relabel.setShortcut(QKeySequence.mnemonic("&N"))
        self.headline.setWordWrap(False)
        self.headline.setMinimumHeight(self.headline.fontMetrics().height())
        top = row(self.headline, 2, (self.likely, 1), self.relabel)
        steps = row((self.next_step, 1), self.other_step)
        fit = row(self._fit_icon, (self.fit, 1), margins=(0, TIGHT, 0, 0))
        parts = column(self.scope, top, self.scale, fit, self.ask_reader, on=self, gap=TIGHT + 2)
        parts.setAlignment(self.ask_reader, Qt.AlignmentFlag.AlignLeft)
        parts.addWidget(self.message)
        parts.addLayout(column(steps, margins=(0, TIGHT + 2, 0, 2)))

    def show_verdict(self, verdict: Verdict, of_selection: bool) -> None:
        criteria, scale, estimate = self._choices.criteria, self._choices.scale, verdict.estimate
        scope = [f"Selection of {wording.counted(verdict.words or 0, 'word')}"] * of_selection
        scope += [METHODS[criteria.method]] * (criteria.method != STANDARD)
        self.scope.say(" · ".join(scope))
        headline = wording.headline(estimate, scale) if estimate else "No grade"
        self.headline.setText(wording.excerpt(headline, _LONGEST_HEADLINE))
        self.headline.setFont(scaled_font(DISPLAY if len(headline) <= _SHORT else TITLE, True))
        self.likely.setText(wording.likely_range(estimate, scale) if estimate else "")
        self.message.say(verdict.message, Tone.CAUTION if estimate else Tone.ACCENT)
        self.scale.setVisible(estimate is not None)
        self.relabel.setVisible(bool(estimate) and criteria.method == STANDARD and not of_selection)
        if estimate:
            self.scale.show_estimate(estimate, criteria.reader, scale)
            self.relabel.may_withdraw = estimate.is_labelled
        self._show_fit(estimate, criteria.reader)
        first, second = (_EASIER, _HANDOUT) if self._is_too_hard else (_HANDOUT, _EASIER)
        self.next_step.change(*first, Kind.PRIMARY)
        self.other_step.change(*second, Kind.QUIET)
        for button in (self.next_step, self.other_step):
            button.setVisible(bool(verdict.sentences))

    def _show_fit(self, estimate: Estimate | None, reader: int | None) -> None:
        self.ask_reader.setVisible(estimate is not None and reader is None)
        self._fit_icon.setVisible(estimate is not None and reader is not None)
        self._is_too_hard = False
        if estimate is None or reader is None:
            self.fit.say(None)
            return
        beyond = estimate.beyond
        self._is_too_hard = beyond == "above" if beyond else reader < estimate.grade_low
        tone = Tone.CAUTION if self._is_too_hard else Tone.GOOD
        self._fit_icon.change("triangle-alert" if self._is_too_hard else "circle-check", tone)
        self.fit.say(wording.fit_for_reader(estimate, reader, self._choices.scale), tone)

    def _take_step(self, is_easier: bool) -> None:
        (self.easier_wanted if is_easier else self.handout_wanted).emit()

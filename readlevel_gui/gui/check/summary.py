"""The verdict in a teacher's words: the grade, its range, the fit and the reasons."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from readlevel_gui.grading.methods import METHODS, STANDARD
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.check.grade_scale import GradeScale
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.profiles.relabel import RelabelButton
from readlevel_gui.gui.widgets import Label, QuietLabel
from readlevel_gui.workflows.reports import wording

_LONGEST_HEADLINE = 20


class Summary(QWidget):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self.scope = QuietLabel()
        self.headline, self.likely = Label(size=2.3, bold=True), QuietLabel(size=1.2)
        self.scale = GradeScale()
        self.fit = Label(size=1.2, bold=True)
        self.relabel = RelabelButton(choices)
        self.message = Label()
        self.reasons = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.formula_note = QuietLabel()

        top = QHBoxLayout()
        top.setSpacing(12)
        self.headline.setWordWrap(False)
        top.addWidget(self.headline)
        top.addWidget(self.likely, 1)
        fitting = QHBoxLayout()
        fitting.addWidget(self.fit, 1)
        fitting.addWidget(self.relabel, alignment=Qt.AlignmentFlag.AlignRight)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 4)
        column.setSpacing(7)
        column.addWidget(self.scope)
        column.addLayout(top)
        column.addWidget(self.scale)
        column.addLayout(fitting)
        for part in (self.message, self.reasons, self.formula_note):
            column.addWidget(part)
        self.show_waiting("Checking…")

    def show_waiting(self, doing: str) -> None:
        for part in (self.scope, self.likely, self.scale, self.fit, self.message, self.reasons):
            part.hide()
        self.formula_note.hide()
        self.relabel.hide()
        self.headline.say(doing)

    def show_verdict(self, verdict: Verdict, of_selection: bool, warning: str | None) -> None:
        criteria, scale = self._choices.criteria, self._choices.scale
        self.show_waiting("No grade")
        scope = [f"Selection of {wording.counted(verdict.words or 0, 'word')}"] * of_selection
        scope += [METHODS[criteria.method]] * (criteria.method != STANDARD)
        self.scope.say(" · ".join(scope))
        message = " ".join(filter(None, (warning, verdict.message)))
        if (estimate := verdict.estimate) is None:
            self.message.say(message)
            return
        self.message.say(message and f"⚠ {message}")
        self.headline.say(wording.excerpt(wording.headline(estimate, scale), _LONGEST_HEADLINE))
        self.likely.say(wording.likely_range(estimate, scale))
        self.scale.show_estimate(estimate, criteria.reader, scale)
        self.scale.show()
        self.relabel.may_withdraw = estimate.is_labelled
        self.relabel.setVisible(criteria.method == STANDARD and not of_selection)
        if criteria.reader is not None:
            self.fit.say(wording.fit_for_reader(estimate, criteria.reader, scale))
        self.reasons.setText(
            "".join(
                f'<p style="margin: 0 0 5px 0"><b>{html.escape(reason.headline)}:</b> '
                f"{html.escape(reason.evidence)}</p>"
                for reason in verdict.reasons
            )
        )
        self.reasons.show()
        self.formula_note.say(verdict.formula_note)

"""The panel beside the text: the answer, and pages that say more."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.check.details import Details
from readlevel_gui.gui.check.summary import Summary
from readlevel_gui.gui.check.why import Why
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.phonics.panel import PhonicsPanel
from readlevel_gui.gui.theme import DISPLAY, GAP, MARGIN, TIGHT, Tone
from readlevel_gui.gui.widgets import Button, Label, column, progress_bar, row

_NARROWEST = 21  # In lines of text.
_LOWEST_PAGES = 6  # They scroll, so they give way to a long caution above them.
_MARGINS = (MARGIN + TIGHT, GAP + TIGHT, GAP + TIGHT, 0)


class Results(QStackedWidget):
    def __init__(self, choices: Choices, words: QWidget, sounds: PhonicsPanel) -> None:
        super().__init__()
        self._choices, self._words, self._sounds = choices, words, sounds
        self.summary, self.why, self.details = Summary(choices), Why(choices), Details()
        self.hardest, self.tabs = self.why.hardest, QTabWidget()
        self.doing = Label(size=DISPLAY, bold=True, tone=Tone.QUIET)
        self.progress, self.cancel = progress_bar(), Button("Cancel")
        self.again = Button("Check it now", "refresh-cw")
        self._waiting, self._answer = QWidget(), QWidget()
        self.tabs.setAccessibleName("More about the text")
        self.tabs.setMinimumHeight(_LOWEST_PAGES * self.fontMetrics().height())
        self.tabs.addTab(self.why, "Why")
        self.tabs.addTab(words, "Words")
        self.tabs.addTab(sounds, "Sounds")
        self.tabs.addTab(self.details, "Details")
        sounds.setContentsMargins(0, 0, 0, GAP)
        self.summary.setContentsMargins(0, 0, GAP, 0)
        controls = row(self.progress, self.cancel, self.again, None, gap=MARGIN)
        column(self.doing, controls, None, on=self._waiting, margins=_MARGINS)
        column(self.summary, (self.tabs, 1000), None, on=self._answer, margins=_MARGINS)
        self.addWidget(self._waiting)
        self.addWidget(self._answer)
        self.setMinimumWidth(_NARROWEST * self.fontMetrics().height())

    @property
    def has_answer(self) -> bool:
        return self.currentWidget() is self._answer

    def turn_to(self, page: QWidget) -> None:
        shown = self.why if page is self.hardest else page
        self.tabs.setTabVisible(self.tabs.indexOf(shown), True)
        self.tabs.setCurrentWidget(shown)
        page.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def fade(self) -> None:
        """The text is ahead of the verdict that is shown."""
        self._answer.setEnabled(False)

    def show_waiting(self, is_stopped: bool = False) -> None:
        self.doing.setText("Not checked" if is_stopped else "Checking…")
        self.again.setVisible(is_stopped)
        self.progress.hide()
        self.cancel.hide()
        self.setCurrentWidget(self._waiting)

    def show_progress(self, percent: int) -> None:
        self.progress.setValue(percent)
        self.progress.show()
        self.cancel.show()

    def show_verdict(self, verdict: Verdict, selection: Verdict | None) -> None:
        """The grade is the selection's if there is one. The sentences are the whole text's."""
        self.summary.show_verdict(selection or verdict, selection is not None)
        self.why.show_verdict(verdict, selection or verdict)
        self.details.show_verdict(selection or verdict, self._choices.scale)
        has_sounds = self._sounds.is_wanted or self.tabs.currentWidget() is self._sounds
        self.tabs.setTabVisible(self.tabs.indexOf(self._sounds), has_sounds)
        count = len(verdict.vocabulary.to_teach)  # Last, or Qt forgets to lay the tabs out again.
        self.tabs.setTabText(self.tabs.indexOf(self._words), "Words" + f" ({count})" * bool(count))
        self.tabs.setVisible(bool(verdict.sentences))
        self._answer.setEnabled(True)
        self.setCurrentWidget(self._answer)

"""The page that says how much of the text a reading group can sound out, and what stops them."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem, QWidget

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.marked_text import MarkedText
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.phonics.dialog import PhonicsDialog
from readlevel_gui.gui.theme import GAP, LARGE, TIGHT, scaled_font
from readlevel_gui.gui.widgets import Button, Kind, Label, QuietLabel, column, row, tooltip
from readlevel_gui.vocabulary.phonics.decodability import Decodability, SoundedWord, sound_out
from readlevel_gui.workflows import phonics as wording

_LAYER = "phonics"
_MOST_SHOWN = 100  # Of each kind.
_MOST_MARKS = 3000
_IN_THE_WAY = (Look.HARD, Look.WORST, Look.SURPRISING, Look.TERM, Look.OFFER)


class PhonicsPanel(QWidget):
    """It works, and marks the text, only while it is in view."""

    def __init__(self, choices: Choices, worker: Worker, editor: MarkedText) -> None:
        super().__init__()
        self._choices, self._words, self._editor = choices, choices.words, editor
        self._text = ""
        self._verdict: Verdict | None = None
        self.lane = Lane(worker, self)
        self.headline, self.advice = Label(size=LARGE, bold=True), QuietLabel()
        self.list = QTreeWidget(columnCount=2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName("Words that they cannot sound out")
        self.list.setProperty("bare", True)
        self.list.setIndentation(0)
        self.list.setItemsExpandable(False)
        self.list.setWordWrap(True)
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.list.setMinimumHeight(5 * self.fontMetrics().height())
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setMaximumSectionSize(20 * self.fontMetrics().averageCharWidth())
        self.taught = Button("Phonics taught…")
        self.by_sight = Button(
            "Known by sight", kind=Kind.LINK, tip="Add the chosen word to their sight words."
        )
        buttons = row(self.taught, self.by_sight, None)
        parts = (self.headline, self.advice, (self.list, 1000), buttons, None)
        column(*parts, on=self, gap=TIGHT + 2, margins=(0, GAP, 0, 0))
        self.setFocusProxy(self.taught)

        self.list.currentItemChanged.connect(self._go_to_word)
        self.taught.clicked.connect(lambda: PhonicsDialog(self, self._words).open())
        self.by_sight.clicked.connect(self._learn_by_sight)
        self.lane.failed.connect(self.advice.say)
        self._words.phonics_changed.connect(self._sound_out)

    @property
    def is_wanted(self) -> bool:
        """Whether it should appear unasked: for early readers, or else for an early text."""
        grade = self._choices.criteria.reader_grade
        if grade is None and self._verdict:
            grade = self._verdict.standard_grade
        is_early = grade is not None and grade <= wording.LAST_PHONICS_GRADE
        return is_early or (bool(self._words.phonics.spellings) and bool(self._words.group))

    def withdraw(self) -> None:
        self.lane.cancel()
        self._verdict = None

    def show_verdict(self, text: str, verdict: Verdict) -> None:
        self._text, self._verdict = text, verdict
        self._sound_out()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._sound_out()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.lane.cancel()
        self._editor.show_marks(_LAYER, "", [], Look.TROUBLE)
        self._editor.hide_looks()

    def _sound_out(self) -> None:
        if self._verdict is None or not self.isVisible():
            return
        text, phonics, left_out = self._text, self._words.phonics, self._verdict.left_out
        if phonics.spellings:
            self.lane.start(
                lambda job: sound_out(text, phonics, left_out, job.progress), self._show
            )
            return
        self.lane.cancel()
        self._show(Decodability(()))
        self.headline.say("What can they sound out?")
        self.advice.say(
            "Tick the phonics that you have taught, to see the words that will stop them."
        )

    def _show(self, found: Decodability) -> None:
        self.headline.say(wording.headline(found))
        self.advice.say(wording.next_step(found))
        scrolled = self.list.verticalScrollBar().value()
        self.list.clear()
        for heading, words in wording.by_kind(found):
            kind = QTreeWidgetItem(self.list, [f"{heading} ({len(words):,})"])
            kind.setFont(0, scaled_font(1, bold=True))
            kind.setFirstColumnSpanned(True)
            kind.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for word in words[:_MOST_SHOWN]:
                said = [wording.with_count(word), wording.trouble_with(word)]
                item = QTreeWidgetItem(kind, said)
                item.setData(0, Qt.ItemDataRole.UserRole, word)
                item.setToolTip(1, tooltip(*said))
        self.list.expandAll()
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        self.by_sight.setEnabled(False)
        is_taught = bool(self._words.phonics.spellings)
        self.taught.change("Phonics taught…", "", Kind.LINK if is_taught else Kind.PLAIN)
        for part in (self.list, self.by_sight):
            part.setVisible(is_taught)
        self._editor.hide_looks(*_IN_THE_WAY * is_taught)
        marks = [
            (*place, note)
            for word in found.stoppers[:_MOST_MARKS]
            for note in [f"Not decodable: {wording.trouble_with(word)}"]
            for place in word.places
        ]
        self._editor.show_marks(_LAYER, self._text, sorted(marks)[:_MOST_MARKS], Look.TROUBLE)

    @property
    def _chosen(self) -> SoundedWord | None:
        item = self.list.currentItem()
        return item.data(0, Qt.ItemDataRole.UserRole) if item else None

    def _go_to_word(self) -> None:
        self.by_sight.setEnabled(self._chosen is not None)
        if self._chosen and self._verdict:
            self._editor.go_to(self._chosen.places[0][0])

    def _learn_by_sight(self) -> None:
        if word := self._chosen:
            phonics = self._words.phonics
            self.list.setFocus()
            self._words.set_phonics(replace(phonics, sight_words=phonics.sight_words | {word.word}))

"""The Words page: what to teach first, and what has been taught."""

from collections.abc import Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Job, Lane, Worker
from readlevel_gui.gui.marked_text import MarkedText
from readlevel_gui.gui.theme import GAP, SMALL, TIGHT
from readlevel_gui.gui.widgets import Button, Kind, QuietLabel, column, row
from readlevel_gui.gui.words.dialogs import DefinitionDialog, ListDialog
from readlevel_gui.gui.words.word_list import WordList
from readlevel_gui.vocabulary.typed_lists import names_of
from readlevel_gui.workflows.glossary import Entry, with_her_definitions
from readlevel_gui.workflows.reports.word_wording import with_and_without_taught

_MOST_SHOWN = 100
_FIRST_SHOWN = 14  # They fill the page while the rest are looked up.
_LONGEST_OFFERED = 40  # Characters of her selection.


class WordsPanel(QWidget):
    """Definitions are looked up only while it is in view."""

    def __init__(self, choices: Choices, worker: Worker, editor: MarkedText) -> None:
        super().__init__()
        self._choices, self._words, self._editor = choices, choices.words, editor
        self._text = ""
        self._verdict: Verdict | None = None
        self._entries: Sequence[Entry] = ()
        self._is_looked_up = False
        self._had_focus: QWidget | None = None
        self.lane = Lane(worker, self)
        self.summary = QuietLabel(size=SMALL)
        self.list = WordList("Words to teach. Tick those that are taught")
        self.edit = Button("Edit meaning…", kind=Kind.LINK)
        self.add = Button("Add words…", kind=Kind.LINK, tip="List more words, however easy.")
        self.taught = Button("Taught words…", kind=Kind.LINK, tip="All that they know already.")
        buttons = row(self.edit, self.add, self.taught, None, gap=TIGHT)
        column(self.summary, (self.list, 1), buttons, on=self, gap=TIGHT, margins=(0, GAP, 0, GAP))
        self.setFocusProxy(self.list)

        self.list.ticked.connect(self._mark_taught)
        self.list.chosen.connect(self._go_to)
        self.list.edit_wanted.connect(self._edit_definition)
        self.edit.clicked.connect(self._edit_definition)
        self.add.clicked.connect(self._edit_added)
        self.taught.clicked.connect(self._edit_taught)
        self.lane.failed.connect(self.summary.say)
        self._words.changed.connect(self._redraw)
        choices.display_changed.connect(self._redraw)

    def withdraw(self) -> None:
        """A check is coming, which disables the page and so takes the keyboard from it."""
        self.lane.cancel()
        self._verdict = None
        if self.isAncestorOf(focused := self.window().focusWidget()):
            self._had_focus = focused

    def show_verdict(self, text: str, verdict: Verdict) -> None:
        if text != self._text:
            self._entries, self._had_focus = (), None
        self._text, self._verdict, self._is_looked_up = text, verdict, False
        if self._had_focus:
            self._had_focus.setFocus()
            self._had_focus = None
        self._look_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look_up()

    def _look_up(self) -> None:
        if self._verdict is None or self._is_looked_up or not self.isVisible():
            return
        self._is_looked_up = True
        text, vocabulary = self._text, self._verdict.vocabulary
        terms = [*vocabulary.to_teach[:_MOST_SHOWN], *vocabulary.taught[:_MOST_SHOWN]]
        old = {entry.term: entry for entry in self._entries}
        if old.keys() == set(terms):  # A word that she has just ticked stays where it is.
            terms = list(old)

        def look_up(job: Job) -> list[Entry]:
            entries: list[Entry] = []
            for term in terms:
                job.progress(len(entries) / len(terms))
                entries.append(old.get(term) or job.bench.look_up(term, text))
                if len(entries) == _FIRST_SHOWN and not old:
                    job.send(self._accept, [*entries])
            return entries

        self._accept([old[term] for term in terms if term in old])
        self.lane.start(look_up, self._accept)

    def _accept(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._redraw()

    def _redraw(self) -> None:
        if self._verdict is None:
            return
        vocabulary, scale = self._verdict.vocabulary, self._choices.scale
        entries = with_her_definitions(self._entries, self._words.contents.definitions)
        taught = {term.word for term in vocabulary.taught}
        self.list.show_entries(entries, taught, vocabulary.level, scale)
        self.edit.setEnabled(bool(entries))
        grades = with_and_without_taught(self._verdict, scale)
        self.summary.say(self._words.problem or self._count(len(vocabulary.to_teach), grades))

    def _count(self, count: int, grades: str) -> str:
        if not count:
            return f"No words to teach. Add your own, or choose younger readers. {grades}"
        shown = f" The first {_MOST_SHOWN} are shown." * (count > _MOST_SHOWN)
        if self._choices.criteria.reader_grade is None:
            shown += " Choose your readers for a list that fits them."
        return (grades or "Most useful first. Tick those that you have taught.") + shown

    def _go_to(self, entry: Entry | None) -> None:
        if entry and self._verdict:
            self._editor.go_to(entry.term.shown_at[0])

    def _mark_taught(self, entry: Entry, is_taught: bool) -> None:
        word = entry.term.word
        if is_taught:
            self._words.change_taught([word], ())
        else:
            self._words.change_taught((), [w for w in self._words.taught if word in names_of(w)])

    def _edit_definition(self) -> None:
        if self._verdict and self.list.entries:
            entry = self.list.current_entry or self.list.entries[0]
            DefinitionDialog(self, entry, self._verdict.vocabulary.level, self._words).open()

    def _edit_added(self) -> None:
        purpose = "These go at the top of the list in every text that has them, however easy."
        selected = self._editor.textCursor().selectedText().strip()
        offered = selected if len(selected) <= _LONGEST_OFFERED else ""
        words = self._words
        ListDialog(self, "Added words", purpose, words.added, words.change_added, offered).open()

    def _edit_taught(self) -> None:
        words = self._words
        purpose = f"The words that {words.group or 'your readers'} know. They do not count as hard."
        ListDialog(self, "Taught words", purpose, words.taught, words.change_taught).open()

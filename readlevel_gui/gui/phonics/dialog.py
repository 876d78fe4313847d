"""Ticking what a reading group has been taught, or sliding along an order of teaching."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QPlainTextEdit,
    QSlider,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from readlevel_gui.errors import UnreadableError
from readlevel_gui.gui.theme import MARGIN, Tone
from readlevel_gui.gui.widgets import (
    Button,
    Heading,
    Kind,
    Label,
    Notice,
    QuietLabel,
    column,
    fit_to_window,
    row,
    status_line,
    tell,
)
from readlevel_gui.gui.words.choices import WordChoices
from readlevel_gui.vocabulary.phonics.programmes import (
    Step,
    read_programme,
    sight_words_in,
    usual_programme,
)
from readlevel_gui.vocabulary.phonics.spellings import Phonics, Spelling, stages
from readlevel_gui.workflows.reports.wording import counted

_EXAMPLE = "Such as:\nWeek 1: s, a, t, p\nTricky words: the, I\nWeek 2: ck, sh, ow (cow)"
_MOST_NAMED = 8


class PhonicsDialog(QDialog):
    def __init__(self, parent: QWidget, words: WordChoices) -> None:
        super().__init__(parent.window())
        self._words, self._steps = words, usual_programme().steps
        self.slider, self.tree = QSlider(Qt.Orientation.Horizontal), QTreeWidget(columnCount=2)
        self.place, self.notice = Label(), Notice()
        self.sight_words = QPlainTextEdit(tabChangesFocus=True)
        self.programme = QPlainTextEdit(tabChangesFocus=True)
        self.cancel, self.save = Button("Cancel"), Button("&Save", kind=Kind.PRIMARY)
        self._lay_out()
        self.tree.ensurePolished()  # Or its rows would be measured without the theme's padding.
        self.items = dict(self._fill_tree())

        # Her groups are likely to follow one programme.
        others = (group.phonics.programme for group in words.contents.groups.values())
        is_new = words.phonics == Phonics()
        self.programme.setPlainText(max(others, key=len) if is_new else words.phonics.programme)
        self._show_sight_words(sorted(words.phonics.sight_words))
        self._tick(words.phonics.spellings)
        self._read_programme()
        self.slider.valueChanged.connect(self._slide)
        self.tree.itemChanged.connect(self._follow_ticks)
        self.programme.textChanged.connect(self._read_programme)
        self.cancel.clicked.connect(self.reject)
        self.save.clicked.connect(self.accept)

    def _fill_tree(self) -> Iterable[tuple[str, QTreeWidgetItem]]:
        for stage in stages().values():
            examples = ", ".join(spelling.example for spelling in stage.spellings[:3])
            branch = QTreeWidgetItem(self.tree, [stage.title, examples])
            branch.setFlags(branch.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            for spelling in stage.spellings:
                yield spelling.key, QTreeWidgetItem(branch, [spelling.name, spelling.example])

    def _lay_out(self) -> None:
        self.setWindowTitle("Phonics taught")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.slider.setPageStep(1)
        self.tree.setHeaderHidden(True)
        for part, name in (
            (self.slider, "How far they have come"),
            (self.tree, "Spellings taught"),
            (self.sight_words, "Sight words"),
            (self.programme, "Your programme’s own order"),
        ):
            part.setAccessibleName(name)
        self.sight_words.setPlaceholderText("Such as: the, a, said")
        self.programme.setPlaceholderText(_EXAMPLE)
        ticks = column(
            QuietLabel("Slide to where they are, or tick stages and single spellings."),
            self.slider,
            status_line(self.place),
            (self.tree, 1),
        )
        lists = column(
            Label("Words that they know by sight", bold=True),
            (self.sight_words, 2),
            Label("Your programme’s own order", bold=True),
            QuietLabel("Paste it, with its sight words, and the slider will follow it."),
            (self.programme, 3),
            self.notice,
        )
        column(
            Heading(f"Phonics taught to {self._words.group or 'your readers'}"),
            (row((ticks, 6), (lists, 5), gap=MARGIN), 1),
            row(None, self.cancel, self.save),
            on=self,
            gap=MARGIN,
            margins=MARGIN,
        )
        letter, line = self.fontMetrics().averageCharWidth(), self.fontMetrics().height()
        self.tree.setColumnWidth(0, 40 * letter)
        fit_to_window(self, QSize(125 * letter, 40 * line))

    @property
    def _ticked(self) -> frozenset[str]:
        is_ticked = Qt.CheckState.Checked
        return frozenset(key for key, item in self.items.items() if item.checkState(0) is is_ticked)

    def _tick(self, keys: Collection[str]) -> None:
        with QSignalBlocker(self.tree):
            for key, item in self.items.items():
                item.setCheckState(
                    0, Qt.CheckState.Checked if key in keys else Qt.CheckState.Unchecked
                )

    def _show_sight_words(self, words: Iterable[str]) -> None:
        self.sight_words.setPlainText(", ".join("I" if word == "i" else word for word in words))

    def _read_programme(self) -> None:
        try:
            hers = read_programme(self.programme.toPlainText())
        except UnreadableError as error:
            self.notice.say(str(error), Tone.BAD)
            return
        self._steps = hers.steps or usual_programme().steps
        found = f"{counted(len(hers.steps), 'step')} found." if hers.steps else ""
        if hers.unknown:
            self.notice.say(f"{found} Not understood: {_some(hers.unknown)}".strip(), Tone.CAUTION)
        else:
            self.notice.say(found and f"{found} Now slide to where they are.", Tone.GOOD)
        self._follow_ticks()

    def _follow_ticks(self) -> None:
        ticked = self._ticked
        done = takewhile(lambda step: ticked >= _keys(step.spellings), self._steps)
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(self._steps))
            self.slider.setValue(len(list(done)))
        self._show_place()

    def _slide(self, place: int) -> None:
        """Orders seldom name shapes of word, such as blends, so her ticks on those stay."""
        done, to_come = self._steps[:place], self._steps[place:]
        shapes = _keys(s for stage in stages().values() for s in stage.spellings if s.is_shape)
        kept = (self._ticked & shapes).difference(*(_keys(step.spellings) for step in to_come))
        self._tick(kept.union(*(_keys(step.spellings) for step in done)))
        if (typed := self._typed_sight_words()) is not None and any(_sight_words(self._steps)):
            later = set(_sight_words(to_come))
            known = [*(word for word in typed if word not in later), *_sight_words(done)]
            self._show_sight_words(dict.fromkeys(known))
        self._show_place()

    def _show_place(self) -> None:
        if not (place := self.slider.value()):
            self.place.setText("At the start")
            return
        step = self._steps[place - 1]
        new = _some([*dict.fromkeys(s.name for s in step.spellings)] or step.sight_words)
        self.place.setText(f"Up to {step.label or f'step {place}'}: {new}")

    def _typed_sight_words(self) -> list[str] | None:
        try:
            return sight_words_in(self.sight_words.toPlainText())
        except UnreadableError as error:
            tell(self, str(error))
            return None

    def accept(self) -> None:
        """It stays open if it cannot be saved, so that she loses nothing."""
        typed = self._typed_sight_words()
        if typed is not None and self._words.set_phonics(
            Phonics(self._ticked, frozenset(typed), self.programme.toPlainText())
        ):
            super().accept()


def _keys(spellings: Iterable[Spelling]) -> frozenset[str]:
    return frozenset(spelling.key for spelling in spellings)


def _sight_words(steps: Iterable[Step]) -> list[str]:
    return [word for step in steps for word in step.sight_words]


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)

"""The things to look at in a rewrite. One line counts them; with the original, they are listed."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem, QWidget

from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.rewriting.comparison import SideBySide
from readlevel_gui.gui.theme import GAP, MARGIN, SMALL, TIGHT, Tone
from readlevel_gui.gui.widgets import (
    Button,
    Icon,
    Kind,
    Label,
    QuietLabel,
    Rule,
    column,
    row,
    text_list,
    tooltip,
)
from readlevel_gui.rewriting.meaning.concerns import WHAT_IS_CHECKED, Concern, quoted
from readlevel_gui.text.spans import Span
from readlevel_gui.workflows.rewriting.report import TITLES, things_to_look_at

_MOST_ROWS = 3  # In view at once.
_DOUBTS, _CHOSEN = "doubts", "concern"


class ConcernList(QWidget):
    listed = Signal()  # `is_listing` may have changed.

    def __init__(self, editor: Editor, open_text: OpenText, both: SideBySide) -> None:
        super().__init__()
        self._editor, self._both = editor, both
        self._dismissed: set[tuple[object, ...]] = set()
        self._is_aside = False
        self.shown: list[Concern] = []
        self.is_listing = False
        self.icon, self.count = Icon("info"), Label(bold=True)
        self.checked = QuietLabel(WHAT_IS_CHECKED, SMALL)
        self.show_all, self.restore = Button("Show", kind=Kind.LINK), Button(" ", kind=Kind.LINK)
        self.dismiss = Button("Dismiss", "x", Kind.QUIET, "This one is as I want it.")
        self.follow_up = Button(
            "Copy follow-up", "copy", Kind.QUIET, "Tell your chatbot what to put right."
        )
        self.rows = text_list("Things to look at", "Kind", "What")
        self.rows.setHeaderHidden(True)
        self.rows.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.rows.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        controls = self.restore, self.show_all, self.dismiss, self.follow_up
        top = row(self.icon, (self.count, 1), *controls)
        body = column(top, self.rows, self.checked, gap=TIGHT, margins=(MARGIN, TIGHT, GAP, TIGHT))
        column(Rule(), body, on=self, gap=0)

        both.compared.connect(self._redraw)
        both.opened.connect(self._redraw)
        open_text.replaced.connect(self._dismissed.clear)
        self.show_all.clicked.connect(lambda: both.set_open(True))
        self.dismiss.clicked.connect(self._dismiss)
        self.restore.clicked.connect(self._restore)
        self.rows.currentItemChanged.connect(self._show_places)
        self.rows.itemClicked.connect(self._show_places)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.rows, self._dismiss)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.hide()

    def set_aside(self, is_aside: bool) -> None:
        if is_aside != self._is_aside:
            self._is_aside = is_aside
            self._redraw()

    def _key(self, concern: Concern) -> tuple[object, ...]:
        """It stays dismissed until one of its sentences changes."""
        found = self._both.found
        assert found, "a concern comes from a comparison"
        places = quoted(found.original, concern.original), quoted(found.rewrite, concern.rewrite)
        return concern.message, *places

    def _chosen(self) -> Concern | None:
        index = self.rows.currentIndex().row()
        return self.shown[index] if index >= 0 and self._both.is_current else None

    def _dismiss(self) -> None:
        if concern := self._chosen():
            index = self.shown.index(concern)
            self._dismissed.add(self._key(concern))
            self._redraw()
            if next_row := self.rows.topLevelItem(min(index, len(self.shown) - 1)):
                self.rows.setCurrentItem(next_row)

    def _restore(self) -> None:
        self._dismissed.clear()
        self._redraw()

    def _redraw(self) -> None:
        both, found = self._both, self._both.found
        self.setVisible(bool(found or both.problem) and not self._is_aside)
        self.follow_up.setEnabled(both.is_current)
        self.count.setEnabled(both.is_current)
        self.dismiss.setEnabled(False)
        everything = found.concerns if found else ()
        self.shown = [each for each in everything if self._key(each) not in self._dismissed]
        self.is_listing = both.is_open and bool(self.shown) and not self._is_aside
        self.count.setText(both.problem or things_to_look_at(len(self.shown)))
        self.icon.change(
            *(("triangle-alert", Tone.CAUTION) if self.shown else ("info", Tone.QUIET))
        )
        self.restore.setText(f"Bring back {len(everything) - len(self.shown)} dismissed")
        self.restore.setVisible(both.is_open and len(self.shown) < len(everything))
        self.show_all.setVisible(bool(found) and not both.is_open)
        for widget in (self.checked, self.follow_up):
            widget.setVisible(bool(found) and both.is_open)
        for control in (self.rows, self.dismiss):
            control.setVisible(self.is_listing)
        if both.is_current:
            self._fill()
        self.listed.emit()

    def _fill(self) -> None:
        with QSignalBlocker(self.rows):
            self.rows.clear()
        for concern in self.shown:
            item = QTreeWidgetItem(self.rows, [TITLES[concern.kind], concern.message])
            item.setToolTip(1, tooltip(concern.message))
        rows = min(_MOST_ROWS + 0.5, len(self.shown))  # Half a row shows that there are more.
        self.rows.setFixedHeight(round(rows * max(0, self.rows.sizeHintForRow(0))) + TIGHT)
        listed = self.shown if self.is_listing else []
        self._mark(
            _DOUBTS,
            Look.DOUBT,
            {c.extent: c.message for c in listed if c.extent},
            {c.rewrite: c.message for c in listed if c.rewrite},
        )
        self._mark(_CHOSEN, Look.FOCUS, {}, {})

    def _show_places(self) -> None:
        self.dismiss.setEnabled(bool(concern := self._chosen()))
        if concern is None:
            return
        old, new = concern.extent or concern.original, concern.rewrite
        self._mark(_CHOSEN, Look.FOCUS, {old: ""} if old else {}, {new: ""} if new else {})
        # The rewrite first, since the original follows its scrolling.
        for page, place in ((self._editor, new), (self._both.original, old)):
            if span := place or concern.near:
                page.go_to(span[0])

    def _mark(self, layer: str, look: Look, old: dict[Span, str], new: dict[Span, str]) -> None:
        for page, notes in ((self._both.original, old), (self._editor, new)):
            spans = [(*span, note) for span, note in notes.items()]
            page.show_marks(layer, page.toPlainText() if spans else "", spans, look)

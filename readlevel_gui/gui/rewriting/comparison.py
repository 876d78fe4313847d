"""The original beside the rewrite, each under its grade."""

from PySide6.QtWidgets import QGridLayout, QWidget

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.rewriting.wording import standing, way_to_go
from readlevel_gui.gui.widgets import Label


class Comparison(QWidget):
    """Holds the editor. Until it is opened, that is all that it shows."""

    def __init__(
        self, editor: Editor, open_text: OpenText, choices: Choices, worker: Worker
    ) -> None:
        super().__init__()
        self._editor, self._open_text, self._choices = editor, open_text, choices
        self._lane = Lane(worker, self)
        self._judged: tuple[str, Criteria] | None = None
        self._original_verdict: Verdict | None = None
        self._verdict: Verdict | None = None
        self.is_open = False
        self.original = Editor(choices, "The original text")
        self.original.setReadOnly(True)
        self.original.setPlaceholderText("")
        self.original_heading, self.rewrite_heading = Label(bold=True), Label(bold=True)
        self.way = Label()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.original_heading, 0, 0)
        grid.addWidget(self.rewrite_heading, 0, 1)
        grid.addWidget(self.way, 1, 0, 1, 2)
        grid.addWidget(self.original, 2, 0)
        grid.addWidget(editor, 2, 1)
        grid.setRowStretch(2, 1)
        self._grid = grid

        editor.pasted_whole.connect(self._follow_paste)
        editor.verticalScrollBar().valueChanged.connect(self._follow_scroll)
        choices.display_changed.connect(self._redraw)
        self.set_open(False)

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        for widget in (self.original_heading, self.rewrite_heading, self.way, self.original):
            widget.setVisible(is_open)
        self._grid.setColumnStretch(0, is_open)
        self._grid.setHorizontalSpacing(6 * is_open)
        self._grid.setColumnStretch(1, 1)
        if is_open:
            self.fix_original()
        self._check_original()

    def fix_original(self) -> None:
        """A text that she typed has no original until she starts to rewrite it."""
        self._open_text.original = self._open_text.original or self._editor.toPlainText()

    def show_verdict(self, verdict: Verdict | None) -> None:
        self._verdict = verdict
        self._check_original()

    def _follow_paste(self) -> None:
        """With the original in view, a paste is her rewrite of it. Otherwise it is a new text."""
        if not self.is_open:
            self._open_text.original = ""
        self.fix_original()

    def _check_original(self) -> None:
        text, criteria = wanted = self._open_text.original, self._choices.criteria
        if self.is_open and wanted != self._judged:
            if not self._judged or text != self._judged[0]:
                self.original.setPlainText(text)
            self._judged, self._original_verdict = wanted, None
            self._lane.start(
                lambda job: job.bench.check_text(text, criteria, job.progress),
                lambda verdict: self._accept(text, verdict),
            )
        self._redraw()

    def _accept(self, text: str, verdict: Verdict) -> None:
        self._original_verdict = verdict
        self.original.show_verdict(text, verdict)
        self._follow_scroll()
        self._redraw()

    def _redraw(self) -> None:
        before, after, scale = self._original_verdict, self._verdict, self._choices.scale
        self.original_heading.setText(f"Original: {standing(before, scale)}")
        self.rewrite_heading.setText(f"Your rewrite: {standing(after, scale)}")
        if before and after:
            self.way.setText(way_to_go(before, after, self._choices.criteria.reader, scale))
        self.way.setEnabled(bool(before and after))

    def _follow_scroll(self) -> None:
        lead, follower = self._editor.verticalScrollBar(), self.original.verticalScrollBar()
        follower.setValue(round(follower.maximum() * lead.value() / max(1, lead.maximum())))

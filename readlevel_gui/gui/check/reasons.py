"""The reasons for a verdict. On a short screen they fold, to leave room for the sentences."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from readlevel_gui.grading.verdict import Reason
from readlevel_gui.gui.theme import GAP
from readlevel_gui.gui.widgets import Button, Kind, Label, row

_MOST_OF_PAGE = 0.4


class Reasons(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._is_unfolded = False
        self._brief, self._full = Label(), Label()
        self._full.setTextFormat(Qt.TextFormat.RichText)
        self.more = Button("More", kind=Kind.LINK, tip="Show the figures behind these reasons.")
        self.more.clicked.connect(self._unfold)
        row((self._brief, 1), self.more, (self._full, 1), on=self)
        self._show(is_folded=False)

    def text(self) -> str:
        """What is in view."""
        return (self._brief if self._full.isHidden() else self._full).text()

    def show_reasons(self, reasons: Sequence[Reason]) -> None:
        self._brief.setText(" ".join(f"{reason.headline}." for reason in reasons))
        self._full.setText(
            "".join(
                f'<p style="margin: 0 0 {GAP}px 0; line-height: 112%">'
                f'<span style="font-weight: 600">{html.escape(reason.headline)}.</span> '
                f"{html.escape(reason.evidence)}</p>"
                for reason in reasons
            )
        )
        self.setVisible(bool(reasons))

    def share_page(self, width: int, height: int, has_sentences: bool) -> None:
        is_long = self._full.heightForWidth(width) > _MOST_OF_PAGE * height
        self._show(is_folded=is_long and has_sentences and not self._is_unfolded)

    def _unfold(self) -> None:
        self._is_unfolded = True
        self._show(is_folded=False)

    def _show(self, is_folded: bool) -> None:
        self._brief.setVisible(is_folded)
        self.more.setVisible(is_folded)
        self._full.setVisible(not is_folded)

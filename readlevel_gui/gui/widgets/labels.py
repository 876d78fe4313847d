"""Text and icons that only show something."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from readlevel_gui.gui.theme import TITLE, Tone, icon, scaled_font

_LONGEST_UNWRAPPED = 70


class Label(QLabel):
    """Plain, wrapped text."""

    def __init__(
        self, text: str = "", size: float = 1, bold: bool = False, tone: Tone = Tone.PLAIN
    ) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFont(scaled_font(size, bold))
        self.setProperty("tone", tone.value)

    def say(self, text: str | None, tone: Tone | None = None) -> None:
        """With nothing to say, it takes no room."""
        self.setText(text or "")
        self.setVisible(bool(text))
        if tone:
            restyle(self, "tone", tone.value)


class QuietLabel(Label):
    def __init__(self, text: str = "", size: float = 1, bold: bool = False) -> None:
        super().__init__(text, size, bold, Tone.QUIET)


class Heading(Label):
    """The title of a page or a dialog."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, TITLE, bold=True)


class Icon(QWidget):
    """`size` is in lines of text."""

    def __init__(self, name: str, tone: Tone = Tone.QUIET, size: float = 1) -> None:
        super().__init__()
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.change(name, tone)

    def change(self, name: str, tone: Tone) -> None:
        self._name, self._tone = name, tone
        self.update()

    def sizeHint(self) -> QSize:
        side = round(self._size * self.fontMetrics().height())
        return QSize(side, side)

    def paintEvent(self, _: QPaintEvent) -> None:
        tone = self._tone if self.isEnabled() else Tone.QUIET
        with QPainter(self) as painter:
            icon(self._name, tone.colour, self.height()).paint(painter, self.rect())


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Qt reads the style sheet's properties only when it is told to."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


def tooltip(*lines: str) -> str:
    """Qt would wrap even a few words."""
    is_short = all(len(line) <= _LONGEST_UNWRAPPED for line in lines)
    text = "<br>".join(map(html.escape, lines))
    return f"<qt><nobr>{text}</nobr></qt>" if is_short else f"<qt>{text}</qt>"

"""What other parts are set on."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from readlevel_gui.gui.theme import DISPLAY, GAP, LARGE, MARGIN, SMALL, TIGHT, Tone, reading_font
from readlevel_gui.gui.widgets.controls import Button, Kind
from readlevel_gui.gui.widgets.labels import Icon, Label, QuietLabel, restyle
from readlevel_gui.gui.widgets.layout import column, row

_ICONS = {Tone.GOOD: "circle-check", Tone.CAUTION: "triangle-alert", Tone.BAD: "triangle-alert"}


class Paper(QFrame):
    """The colour of the page that her text is on."""


class Card(QFrame):
    """A piece of paper with an outline."""


class Rule(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)


class Notice(QFrame):
    """A tinted line with an icon, a message and its buttons. Hidden until it has a message."""

    def __init__(self, *controls: QWidget, tone: Tone = Tone.ACCENT, picture: str = "") -> None:
        super().__init__()
        self._picture = picture
        self.label, self._icon = Label(), Icon("info")
        margins = (GAP + TIGHT, TIGHT + 1, GAP, TIGHT + 1)
        self._row = row(self._icon, (self.label, 1), *controls, on=self, margins=margins)
        self.say(None, tone)

    def lead_with(self, *controls: QWidget) -> None:
        for place, control in enumerate(controls):
            self._row.insertWidget(place, control)

    def say(self, text: str | None, tone: Tone | None = None) -> None:
        self.label.setText(text or "")
        self.setVisible(bool(text))
        if tone:
            self._icon.change(self._picture or _ICONS.get(tone, "info"), tone)
            restyle(self, "tone", tone.value)

    def text(self) -> str:
        return self.label.text()


class Invitation(Paper):
    """What a tab shows before it has a folder."""

    def __init__(self, headline: str, how: str, note: str, picture: str = "folder-open") -> None:
        super().__init__()
        self.choose = Button("Choose a folder…", "folder-open", Kind.PRIMARY)
        (title := Label(headline)).setFont(reading_font(DISPLAY, bold=True))
        parts = column(None, on=self, gap=MARGIN, margins=MARGIN)
        for part in (
            Icon(picture, Tone.ACCENT, size=2.6),
            title,
            QuietLabel(how, LARGE),
            self.choose,
            QuietLabel(note, SMALL),
        ):
            if isinstance(part, Label):
                part.setWordWrap(False)
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            parts.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
        parts.addStretch(2)


class Popup(QFrame):
    """Choices that drop from a button. Escape, or a click outside, puts them away."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._corner = QPoint()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)

    def show_under(self, button: QWidget) -> None:
        if layout := self.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
            layout.activate()
        self._corner = button.mapToGlobal(button.rect().bottomRight()) + QPoint(0, TIGHT)
        self._place()
        self.show()

    def _place(self) -> None:
        room = self.screen().availableGeometry()
        top = min(self._corner.y(), room.bottom() - self.height())
        self.move(max(room.left(), self._corner.x() - self.width()), max(room.top(), top))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place()

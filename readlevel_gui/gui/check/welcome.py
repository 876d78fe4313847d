"""What the empty page shows, under its first line."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from readlevel_gui.gui.theme import DISPLAY, GAP, LARGE, MARGIN, SMALL, WIDE, reading_font
from readlevel_gui.gui.widgets import Button, Icon, Kind, Label, QuietLabel, Rule, column, row
from readlevel_gui.locations import RESOURCES

SAMPLES = {
    "early-story": ("An early reader's story", "book-open"),
    "science-article": ("A science article", "flask-conical"),
    "worksheet": ("A worksheet", "list-checks"),
    "history-essay": ("A history essay", "landmark"),
}
_PROMISE = "See its grade, the sentences that will stop your class, and the words to teach first."


class Welcome(QWidget):
    paste_wanted = Signal()
    open_wanted = Signal()
    sample_chosen = Signal(str, str)  # Its text and its name.

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.paste = Button("Paste a text", "clipboard-paste", Kind.PRIMARY)
        self.open = Button("Open a file or a photo…", "folder-open")
        self.paste.clicked.connect(self.paste_wanted)
        self.open.clicked.connect(self.open_wanted)
        self.samples = {file: self._sample_button(file) for file in SAMPLES}
        samples = QGridLayout()
        for number, button in enumerate(self.samples.values()):
            samples.addWidget(button, *divmod(number, 2), Qt.AlignmentFlag.AlignLeft)
        samples.setColumnStretch(2, 1)
        samples.setHorizontalSpacing(WIDE)
        samples.setVerticalSpacing(0)
        headline = Label("Who can read this text?")
        headline.setFont(reading_font(1.2 * DISPLAY, bold=True))
        offline = QuietLabel("ReadLevel works offline. Your texts stay on this computer.", SMALL)
        column(
            None,
            headline,
            QuietLabel(_PROMISE, LARGE),
            MARGIN,
            row(self.paste, self.open, None),
            MARGIN,
            Rule(),
            GAP,
            QuietLabel("Or try a sample"),
            samples,
            None,
            None,
            row(Icon("lock", size=0.9), (offline, 1)),
            on=self,
        )

    def _sample_button(self, file: str) -> Button:
        (name, picture), path = SAMPLES[file], RESOURCES / "samples" / f"{file}.txt"
        button = Button(name, picture, Kind.QUIET)
        button.clicked.connect(lambda: self.sample_chosen.emit(path.read_text("utf-8"), name))
        return button

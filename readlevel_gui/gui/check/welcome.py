"""What the Check tab shows before there is a text."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from readlevel_gui.gui.widgets import Label, QuietLabel
from readlevel_gui.locations import RESOURCES

SAMPLES = {
    "early-story": "An early reader's story",
    "science-article": "A science article",
    "worksheet": "A worksheet",
    "history-essay": "A history essay",
}


class Welcome(QWidget):
    paste_wanted = Signal()
    open_wanted = Signal()
    sample_chosen = Signal(str, str)  # Its text and its name.

    def __init__(self) -> None:
        super().__init__()
        self.paste, open_file = QPushButton("Paste a &text"), QPushButton("&Open a file…")
        self.paste.clicked.connect(self.paste_wanted)
        open_file.clicked.connect(self.open_wanted)
        ways_in = QHBoxLayout()
        ways_in.addWidget(self.paste)
        ways_in.addWidget(open_file)

        column = QVBoxLayout(self)
        column.setContentsMargins(36, 16, 36, 16)
        column.setSpacing(10)
        column.addStretch(2)
        column.addWidget(Label("Who can read this?", 1.9, bold=True))
        column.addWidget(
            Label("See a text's grade, why, and the sentences that will stop your class.")
        )
        column.addLayout(ways_in)
        column.addSpacing(20)
        column.addWidget(Label("Or try a sample", bold=True))
        self.samples = {file: self._sample_button(file) for file in SAMPLES}
        for button in self.samples.values():
            column.addWidget(button)
        column.addStretch(3)
        column.addWidget(QuietLabel("ReadLevel works offline. Your texts stay on this computer."))

    def _sample_button(self, file: str) -> QPushButton:
        button, path = QPushButton(SAMPLES[file]), RESOURCES / "samples" / f"{file}.txt"
        button.clicked.connect(
            lambda: self.sample_chosen.emit(path.read_text("utf-8"), SAMPLES[file])
        )
        return button

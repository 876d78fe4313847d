"""What a tab shows before it has a folder."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from readlevel_gui.gui.widgets import Label, QuietLabel


class Invitation(QWidget):
    def __init__(self, headline: str, how: str, note: str) -> None:
        super().__init__()
        self.choose = QPushButton("Ch&oose a folder…")
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch(2)
        for part in (Label(headline, 1.9, bold=True), Label(how), self.choose, QuietLabel(note)):
            if isinstance(part, Label):
                part.setWordWrap(False)
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(3)

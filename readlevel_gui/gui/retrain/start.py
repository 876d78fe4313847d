"""What the Retrain tab shows before there is a folder."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from readlevel_gui.gui.widgets import Label, QuietLabel

_HOW = """\
Make a folder with one subfolder for each level, and put a few texts in each.
Name the subfolders as you name your levels: Grade 3, Year 4, Level M, B1 or Red.
Ten or twenty texts are enough. One story rewritten at several levels is best of all."""


class Start(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.choose = QPushButton("Ch&oose the folder…")
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch(2)
        for part in (
            Label("Teach ReadLevel your school's levels", 1.9, bold=True),
            Label(_HOW),
            self.choose,
            QuietLabel(
                "Nothing changes until you keep the result. Your texts stay on this computer."
            ),
        ):
            if isinstance(part, Label):
                part.setWordWrap(False)
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(3)

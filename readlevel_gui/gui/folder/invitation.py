"""What the Folder tab shows before there is a folder."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from readlevel_gui.gui.widgets import Label, QuietLabel


class Invitation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.choose = QPushButton("Ch&oose a folder…")
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.addStretch(2)
        for part in (
            Label("Sort a folder by level", 1.9, bold=True),
            Label(
                "Drop a folder here to grade every text in it. Then find one by topic and grade."
            ),
            self.choose,
            QuietLabel("Reads Word, PDF, PowerPoint, OpenDocument, RTF, EPUB, web and text files."),
        ):
            if isinstance(part, Label):
                part.setWordWrap(False)
            column.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(3)

"""Small widgets that the tabs share. Qt guesses at HTML, so these keep a user's text as text."""

import html
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QMessageBox,
    QProgressBar,
    QSizePolicy,
    QTreeWidget,
    QWidget,
)

from readlevel_gui.gui.theme import theme_for


class Label(QLabel):
    """Plain, wrapped text that takes no room when it is empty."""

    def __init__(self, text: str = "", size: float = 1, bold: bool = False) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFont(scaled_font(size, bold))

    def say(self, text: str | None) -> None:
        self.setText(text or "")
        self.setVisible(bool(text))


class QuietLabel(Label):
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Polish, QEvent.Type.PaletteChange):
            quiet = theme_for(self.palette()).quiet
            if self.palette().windowText().color() != quiet:
                palette = QPalette()
                palette.setColor(QPalette.ColorRole.WindowText, quiet)
                self.setPalette(palette)
        return super().event(event)


def scaled_font(size: float, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * size)
    font.setBold(bold)
    return font


def status_line(label: QLabel, *controls: QWidget) -> QHBoxLayout:
    """A label that gives way when room is short, and then its controls."""
    label.setWordWrap(False)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    line = QHBoxLayout()
    line.setContentsMargins(0, 0, 0, 0)
    line.addWidget(label, 1)
    for control in controls:
        line.addWidget(control)
    return line


def progress_bar() -> QProgressBar:
    bar = QProgressBar()
    bar.setAccessibleName("Progress")
    bar.setFixedWidth(220)
    return bar


def text_list(name: str, *titles: str) -> QTreeWidget:
    table = QTreeWidget()
    table.setAccessibleName(name)
    table.setHeaderLabels(titles)
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.header().setStretchLastSection(False)
    table.header().setMinimumSectionSize(18 * table.fontMetrics().averageCharWidth())
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table


def tooltip(*lines: str) -> str:
    return f"<qt>{'<br>'.join(map(html.escape, lines))}</qt>"


def message_box(parent: QWidget, headline: str, detail: str = "") -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Information, "ReadLevel", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}".strip())
    return box


def tell(parent: QWidget, headline: str, detail: str = "") -> None:
    box = message_box(parent, headline, detail)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def confirm(
    parent: QWidget, question: str, detail: str, answers: Mapping[str, Callable[[], object]]
) -> None:
    """A button for each answer, and Cancel."""
    box = message_box(parent, question, detail)
    box.setIcon(QMessageBox.Icon.Question)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for title, do in answers.items():
        button = box.addButton(title, QMessageBox.ButtonRole.AcceptRole)
        button.clicked.connect(lambda _, do=do: do())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()


def with_suffix_if_free(parent: QWidget, chosen: str, suffix: str) -> Path | None:
    """A save dialog's answer. It asked about replacing only the name as she typed it."""
    if not chosen or chosen.lower().endswith(suffix):
        return Path(chosen) if chosen else None
    path = Path(chosen + suffix)
    if path.exists():
        tell(parent, f"There is already a file called {path.name}.", "Nothing was saved.")
        return None
    return path

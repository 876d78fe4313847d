"""Short messages and questions."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLabel, QMessageBox, QWidget

from readlevel_gui.gui.theme import GAP, MARGIN, WIDE

_SHARE_OF_WINDOW = 0.94


def fit_to_window(dialog: QDialog, largest: QSize | None = None) -> None:
    """Size a large dialog, so that it and its title bar stay on a small screen."""
    room = (dialog.parentWidget() or dialog).window().size() * _SHARE_OF_WINDOW
    dialog.resize(room.boundedTo(largest) if largest else room)


def message_box(parent: QWidget, headline: str, detail: str = "") -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "ReadLevel", "", parent=parent)
    box.setText(headline)
    box.setInformativeText(detail)
    for label in box.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
    if layout := box.layout():
        layout.setContentsMargins(GAP, WIDE, WIDE, MARGIN)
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


def ask(parent: QWidget, question: str, detail: str, *answers: str) -> str | None:
    """Waits for her answer, which is None if she cancels. The first is the safest."""
    box = message_box(parent, question, detail)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    clicked = box.clickedButton()
    return next((a for a, button in zip(answers, buttons, strict=True) if button is clicked), None)

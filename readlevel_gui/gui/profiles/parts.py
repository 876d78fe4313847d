"""Small pieces that the profile's dialogs and the Retrain tab share."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QMessageBox, QTreeWidget, QWidget

from readlevel_gui.gui.widgets import message_box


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

"""The pages of the Help menu."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

from readlevel_gui import __version__
from readlevel_gui.gui.theme import MARGIN, WIDE
from readlevel_gui.gui.widgets import column
from readlevel_gui.locations import RESOURCES


def show_guide(parent: QWidget) -> None:
    _show(parent, "How to use ReadLevel", _read("help/guide.md"))


def show_about(parent: QWidget) -> None:
    about = f"# ReadLevel {__version__}\n\n{_read('help/about.md')}\n{_read('notices.md')}"
    _show(parent, "About ReadLevel", about)


def _read(name: str) -> str:
    return (RESOURCES / name).read_text("utf-8")


def _show(parent: QWidget, title: str, markdown: str) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page = QTextBrowser(openLinks=False)
    page.setAccessibleName(title)
    page.document().setDocumentMargin(WIDE)
    page.setMarkdown(markdown)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    column(page, buttons, on=dialog, margins=MARGIN)
    dialog.resize(parent.width() * 3 // 5, parent.height() * 6 // 7)
    dialog.show()

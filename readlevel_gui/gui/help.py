"""The pages of the Help menu."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAction,
    QKeySequence,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

from readlevel_gui import __version__
from readlevel_gui.gui.theme import GAP, MARGIN, TIGHT, WIDE, scaled_font
from readlevel_gui.gui.widgets import Rule, column, row
from readlevel_gui.locations import RESOURCES

_LINE_HEIGHT = 125  # Per cent.


def show_guide(parent: QWidget) -> None:
    _show(parent, "How to use ReadLevel", _read("help/guide.md"))


def show_keys(parent: QWidget, actions: Iterable[QAction]) -> None:
    """Made from the menus, so that it is never out of date, and has a Mac's own signs."""
    lines = [
        f"| {action.text().replace('&', '').rstrip('…')} | {keys} |"
        for action in actions
        if (keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
    ]
    how = "Tab moves between controls, the arrow keys walk a list or a chart, and Space presses."
    _show(parent, "Keys", "\n".join(("## Keys", how, "", "| Action | Keys |", "|:-|:-|", *lines)))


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
    page.setFont(scaled_font(1.08))
    page.document().setDocumentMargin(WIDE + GAP)
    page.setMarkdown(markdown)
    _space_out(page.document())
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    column(page, Rule(), row(buttons, margins=(MARGIN, GAP, MARGIN, GAP)), on=dialog, gap=0)
    dialog.resize(42 * dialog.fontMetrics().height(), parent.height() * 9 // 10)
    dialog.show()


def _space_out(document: QTextDocument) -> None:
    """Qt sets Markdown solid, and rules its tables."""
    block = document.begin()
    while block.isValid():
        look = block.blockFormat()
        look.setLineHeight(_LINE_HEIGHT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        look.setTopMargin(WIDE if look.headingLevel() and block.position() else 0)
        look.setBottomMargin(TIGHT if block.textList() or look.headingLevel() else GAP)
        QTextCursor(block).setBlockFormat(look)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            unruled = table.format()
            unruled.setBorder(0)
            unruled.setBorderCollapse(False)
            unruled.setCellPadding(0)
            unruled.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            table.setFormat(unruled)

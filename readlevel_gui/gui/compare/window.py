"""The Compare methods window, which stays open beside the main one."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.compare.folder_page import FolderPage
from readlevel_gui.gui.compare.text_page import TextPage
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Worker
from readlevel_gui.gui.theme import GAP, MARGIN
from readlevel_gui.gui.widgets import column, fit_to_window

_FIRST_SIZE = QSize(1040, 690)


class CompareWindow(QDialog):
    """`text_worker` is the editor's. A folder has its own, so that it holds up no check."""

    def __init__(
        self,
        parent: QWidget,
        choices: Choices,
        open_text: OpenText,
        text_worker: Worker,
        folder_worker: Worker,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare methods – ReadLevel")
        self.text = TextPage(choices, open_text, text_worker)
        self.folder = FolderPage(choices, folder_worker)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("What to compare the methods on")
        self.tabs.addTab(self.text, "This &text")
        self.tabs.addTab(self.folder, "My levelled &folder")
        column(self.tabs, on=self, margins=(MARGIN, GAP, MARGIN, MARGIN))
        fit_to_window(self, _FIRST_SIZE)
        self.finished.connect(self.folder.stop)

    def bring_up(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

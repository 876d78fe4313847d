"""The main window."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QMainWindow, QTabWidget, QWidget

from readlevel_gui.gui.check.tab import CheckTab
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import local_path
from readlevel_gui.gui.header import Header
from readlevel_gui.gui.jobs import Worker
from readlevel_gui.gui.menus import Menus
from readlevel_gui.gui.profiles.menu import ProfileMenu
from readlevel_gui.gui.theme import Tone
from readlevel_gui.gui.widgets import Button, Kind, Notice, column
from readlevel_gui.reading.suffixes import READABLE
from readlevel_gui.storage.drafts import VERSIONS_SUFFIX
from readlevel_gui.storage.profile_file import SUFFIX
from readlevel_gui.workflows.discovery import is_folder

if TYPE_CHECKING:
    from readlevel_gui.gui.compare.window import CompareWindow
    from readlevel_gui.gui.folder.tab import FolderTab
    from readlevel_gui.gui.retrain.tab import RetrainTab

_DOCUMENTS = f"Documents and pictures (*{' *'.join((*READABLE, VERSIONS_SUFFIX))})"
_FIRST_SIZE = QSize(1280, 720)
_MOST_OF_SCREEN = 0.9
_FOLDER, _RETRAIN = 1, 2
_NEWS_MS = 15_000


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.choices = Choices(self)
        self._workers: list[Worker] = []
        self._for_text = self._new_worker()
        self.check = CheckTab(self.choices, self._for_text)
        self.profile_menu = ProfileMenu(self, self.choices)
        self.tabs = QTabWidget()
        self.header = Header(self.choices, self)
        self.tabs.setAccessibleName("Tasks")
        self.tabs.setObjectName("tasks")
        self.tabs.addTab(self.check, "Check")
        self.tabs.addTab(QWidget(), "Folder")
        self.tabs.addTab(QWidget(), "Retrain")
        self.tabs.setCornerWidget(self.header)
        dismiss = Button("", "x", Kind.QUIET, "Dismiss")
        self.news = Notice(dismiss, tone=Tone.GOOD)
        self.news.setProperty("banner", True)
        self.setCentralWidget(QWidget())
        column((self.tabs, 1), self.news, on=self.centralWidget(), gap=0)
        self.menus = Menus(self.menuBar(), self)
        self.setAcceptDrops(True)

        # Queued, so that the program that she drags from is not held up by a question of ours.
        self.check.editor.path_dropped.connect(self.open_path, Qt.ConnectionType.QueuedConnection)
        self.check.editor.modificationChanged.connect(self.setWindowModified)
        self.check.pane.open_wanted.connect(self.choose_file)
        self.check.results.summary.ask_reader.clicked.connect(self.header.ask)
        self.check.desk.easier.readers_wanted.connect(self.header.ask)
        self.check.open_text.renamed.connect(self._show_title)
        self.check.open_text.replaced.connect(self._show_check)
        self.check.pane.opening_slowly.connect(self._show_check)
        self.tabs.currentChanged.connect(self.tab)
        self.profile_menu.reported.connect(self.news.say)
        (read := QTimer(self, singleShot=True, interval=_NEWS_MS)).timeout.connect(self.news.hide)
        self.profile_menu.reported.connect(lambda _: read.start())
        dismiss.clicked.connect(self.news.hide)
        self._show_title()
        if not self.restoreGeometry(QByteArray.fromBase64(self.choices.settings.window.encode())):
            self._take_first_size()
        self.check.take_focus()

    def tab(self, number: int) -> "CheckTab | FolderTab | RetrainTab":
        """Each but the first is made when it is first wanted, so that a verdict need not wait."""
        return self.folder if number == _FOLDER else self.retrain if number else self.check

    @cached_property
    def folder(self) -> "FolderTab":
        from readlevel_gui.gui.folder.tab import FolderTab

        folder = FolderTab(self.choices, self._new_worker(), self._new_worker())
        self._put_in(_FOLDER, folder)
        return folder

    @cached_property
    def retrain(self) -> "RetrainTab":
        from readlevel_gui.gui.retrain.tab import RetrainTab

        retrain = RetrainTab(self.choices, self._new_worker(), self.profile_menu)
        self._put_in(_RETRAIN, retrain)
        return retrain

    def _put_in(self, number: int, tab: "FolderTab | RetrainTab") -> None:
        tab.file_opened.connect(self.check.open_text.open)
        current, blank = self.tabs.currentIndex(), self.tabs.widget(number)
        with QSignalBlocker(self.tabs):
            self.tabs.insertTab(number, tab, self.tabs.tabText(number))
            self.tabs.setCurrentIndex(current + (current > number))
            self.tabs.removeTab(number + 1)
        if blank:
            blank.deleteLater()

    @cached_property
    def compare(self) -> "CompareWindow":
        from readlevel_gui.gui.compare.window import CompareWindow  # It is slow to import.

        text = self.check.open_text
        return CompareWindow(self, self.choices, text, self._for_text, self._new_worker())

    def compare_methods(self) -> None:
        self.compare.bring_up()

    def _take_first_size(self) -> None:
        """A laptop's screen is filled, since the title bar would push the window's foot off it."""
        room = self.screen().availableSize() * _MOST_OF_SCREEN
        self.resize(room.boundedTo(_FIRST_SIZE))
        if self.size() != _FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _new_worker(self) -> Worker:
        self._workers.append(Worker())
        return self._workers[-1]

    def choose_file(self) -> None:
        start = self.choices.settings.last_folder
        chosen, _ = QFileDialog.getOpenFileName(self, "Open", start, f"{_DOCUMENTS};;All files (*)")
        if chosen:
            self.open_path(Path(chosen))

    def open_path(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self.profile_menu.import_file(path)
        elif is_folder(str(path)) and self.tabs.currentIndex() == _RETRAIN:
            self.retrain.open_folder(path)
        elif is_folder(str(path)):
            self.tabs.setCurrentWidget(self.folder)
            self.folder.open_folder(path)
        else:
            self.check.open_text.open(path)

    def _show_check(self) -> None:
        self.tabs.setCurrentWidget(self.check)

    def _show_title(self) -> None:
        name = self.check.open_text.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – ReadLevel" if name else "ReadLevel[*]")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_path(event.mimeData()) or event.mimeData().hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := local_path(event.mimeData()):
            self.check.editor.path_dropped.emit(path)
        else:
            self.check.editor.insertFromMimeData(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isWindowModified():
            self.tabs.setCurrentWidget(self.check)  # So that she sees which text we ask about.
        if not self.check.open_text.may_discard():
            event.ignore()
            return
        self.choices.settings.window = bytes(self.saveGeometry().toBase64().data()).decode()
        self.choices.save()
        self.check.desk.finish()
        self.hide()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.choices.profiles.close()
        for worker in self._workers:
            worker.close()

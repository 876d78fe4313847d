"""Starting the window."""

import logging
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from readlevel_gui.gui.jobs import UNEXPECTED
from readlevel_gui.gui.window import MainWindow
from readlevel_gui.locations import RESOURCES
from readlevel_gui.logs import log_path

log = logging.getLogger(__name__)


class ErrorDialog(QMessageBox):
    """Shows an unexpected error, and lets the window live on. Repeats share the one dialog."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(QMessageBox.Icon.Warning, "ReadLevel", UNEXPECTED, parent=parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setInformativeText(f"The details are in {log_path()}.")

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        log.error("Unexpected error", exc_info=(kind, error, trace))
        self.setDetailedText("".join(traceback.format_exception(error)))
        self.show()


def run(path: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C.
    application = QApplication(sys.argv[:1])
    application.setApplicationName("ReadLevel")
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    window = MainWindow()
    sys.excepthook = ErrorDialog(window).report
    window.show()
    if path:
        window.open_path(path)
    return application.exec()

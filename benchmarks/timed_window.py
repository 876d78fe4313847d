"""Opens a window, and prints when it showed and when it had a verdict. For one_text.py.

With a data folder alone, the window is an empty one; with a file too, it is ReadLevel's.
"""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget


def main(home: str, file: str | None = None) -> None:
    os.environ.update(READLEVEL_HOME=home, OPENBLAS_NUM_THREADS="1")
    application = QApplication([])

    def report_when(condition: Callable[[], object]) -> None:
        while not condition():
            application.processEvents()
            time.sleep(0.005)
        print(time.time())

    def show(window: QWidget) -> None:
        window.show()
        report_when(window.windowHandle().isExposed)

    if file is None:
        show(QWidget())
        return
    from readlevel_gui.gui.window import MainWindow

    window = MainWindow()
    show(window)
    window.open_path(Path(file))
    report_when(lambda: window.check.verdict)
    window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])

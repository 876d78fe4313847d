"""`readlevel` and `readlevel open`."""

import os
import sys
from argparse import Namespace

from readlevel_gui.errors import ReadLevelError

_SCREENS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def open_window(arguments: Namespace) -> int:
    # Qt would abort the process.
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _SCREENS)):
        raise ReadLevelError(
            "There is no screen to open the window on. "
            "To grade a text here, run: readlevel check FILE"
        )
    from readlevel_gui.gui.app import run

    return run(arguments.path)

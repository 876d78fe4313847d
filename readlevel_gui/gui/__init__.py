"""The window. No other package imports Qt."""

import builtins

# PySide6 wraps `import` to offer `from __feature__`, which nothing here uses. The wrapper reads the
# source of every module imported after it, which is a tenth of the wait for a first verdict.
_plain_import = builtins.__import__
import PySide6.QtCore  # noqa: E402, F401

builtins.__import__ = _plain_import

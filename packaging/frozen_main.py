"""Where the frozen app starts, and each of its worker processes too."""

import multiprocessing
import sys

from readlevel_gui.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(main())

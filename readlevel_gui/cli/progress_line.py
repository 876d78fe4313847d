"""Progress on standard error, on a terminal only."""

import sys
from typing import Self


class ProgressLine:
    """As a context manager it clears itself, so that no message starts in mid-line."""

    def __init__(self, doing: str) -> None:
        self._doing, self._shown = doing, ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def __call__(self, share: float) -> None:
        self._show(f"{self._doing}: {share:.0%}")

    def clear(self) -> None:
        self._show("")

    def _show(self, line: str) -> None:
        if line != self._shown and sys.stderr.isatty():
            print(f"\r{' ' * len(self._shown)}\r{line}", end="", file=sys.stderr, flush=True)
            self._shown = line

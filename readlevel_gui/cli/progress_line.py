"""Progress on standard error, on a terminal only."""

import sys


class ProgressLine:
    def __init__(self, doing: str) -> None:
        self._doing, self._shown = doing, ""

    def __call__(self, share: float) -> None:
        self._show(f"{self._doing}: {share:.0%}")

    def clear(self) -> None:
        self._show("")

    def _show(self, line: str) -> None:
        if line != self._shown and sys.stderr.isatty():
            print(f"\r{' ' * len(self._shown)}\r{line}", end="", file=sys.stderr, flush=True)
            self._shown = line

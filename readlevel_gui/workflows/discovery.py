"""Listing the documents in a folder, and counting the pictures that turn out not to be any."""

import os
from collections import Counter, deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from readlevel_gui.grading.verdict import Status
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.pictures import ILLEGIBLE, NO_TEXT
from readlevel_gui.reading.suffixes import ADVICE, PICTURES, READABLE

FileState = tuple[int, int] | None  # It changes when the file does.

_HIDDEN = (".", "~$", "__MACOSX")
_PACKAGES = (".pages", ".key")  # Documents that a Mac may save as folders.
_SAVED_PAGE_PARTS = "_files"  # A browser puts a page's adverts and scripts beside it.
_WINDOWS_HIDDEN = 2


class PassedOver:
    """The pictures that were found in a folder, and gave no text."""

    def __init__(self, named: Collection[str] = ()) -> None:
        """A path that was `named` by itself is never passed over."""
        self._named = frozenset(named)
        self._counts: Counter[str] = Counter()

    def takes(self, path: str, status: Status, message: str | None) -> bool:
        """Whether this result is to be left out. If it is, it is counted."""
        is_empty = message == NO_TEXT
        if path in self._named or not is_picture(path) or not (is_empty or status is Status.ERROR):
            return False
        self._counts["with no text" if is_empty else "that could not be opened"] += 1
        return True

    def line(self) -> str | None:
        counts = [f"{n:,} picture{'s' * (n > 1)} {why}" for why, n in sorted(self._counts.items())]
        return f"Passed over {' and '.join(reversed(counts))}." if counts else None


def status_of_refusal(message: str | None) -> Status:
    """A picture with nothing to grade is declined. It is not a file at fault."""
    return Status.DECLINED if message in (NO_TEXT, ILLEGIBLE) else Status.ERROR


def is_picture(path: str) -> bool:
    return path.lower().endswith(PICTURES)


def is_folder(path: str) -> bool:
    return os.path.isdir(path) and not path.rstrip(os.sep).lower().endswith(_PACKAGES)


def list_documents(path: str, progress: Progress = unwatched) -> list[str]:
    """The documents under a folder, in path order; any other path stands for itself.

    A folder that cannot be listed is returned too, so that it is reported.
    """
    if not is_folder(path):
        return [path]
    documents = []
    visited = set()
    waiting = deque([path])
    while waiting:
        progress(0)
        folder = waiting.popleft()
        if (real := os.path.realpath(folder)) in visited:
            continue
        visited.add(real)
        try:
            entries = _visible_entries(folder)
        except OSError:
            documents.append(folder)
            continue
        for entry in entries:
            suffix = Path(entry.name).suffix.lower()
            if is_folder(entry.path):
                # Links wait until last, so that a file is listed under its real folder.
                (waiting.append if entry.is_symlink() else waiting.appendleft)(entry.path)
            elif suffix in READABLE or suffix in ADVICE:
                documents.append(entry.path)
    return sorted(documents)


def states_of(paths: Iterable[str]) -> dict[str, FileState]:
    states: dict[str, FileState] = dict.fromkeys(paths)
    for path in states:
        with suppress(OSError):
            details = os.stat(path)
            states[path] = details.st_mtime_ns, details.st_size
    return states


def _visible_entries(folder: str) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    pages = (Path(e.name) for e in entries if e.name.lower().endswith((".html", ".htm")))
    page_parts = {page.stem + _SAVED_PAGE_PARTS for page in pages}
    return [e for e in entries if not _is_hidden(e) and e.name not in page_parts]


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    details = entry.stat(follow_symlinks=False) if os.name == "nt" else None  # A link may dangle.
    flags = getattr(details, "st_file_attributes", 0)
    return entry.name.startswith(_HIDDEN) or bool(flags & _WINDOWS_HIDDEN)

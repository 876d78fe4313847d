"""Which of the files that PyInstaller finds go into the app."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import PurePath, PurePosixPath

Entry = tuple[str, str, str]  # Its path in the app, its source or what it links to, and its kind.

_UNUSED = re.compile(
    r"pyphen/dictionaries/(?!hyph_en_US\.)"
    r"|(spacy|thinc)/.*\.(c|cpp|pxd|pyx|pyi)$"
    r"|libonnxruntime\.(so|\d)|onnxruntime\.dll"  # The Python module has its own copy.
    r"|PySide6/.*(translations/|Qt6?(Qml|Quick|Network|EglFS)|egldeviceintegrations/|opengl32sw)"
    r"|PySide6/.*(qeglfs|qgtk3|qvnc|qtuiotouch|virtualkeyboard|tls/|networkinformation/)"
)


def used(found: Iterable[Entry]) -> list[Entry]:
    """A link goes with its file, since macOS refuses an app that has a link to nothing."""
    kept = {_path(entry[0]): entry for entry in found if not _UNUSED.search(str(_path(entry[0])))}
    links = {
        path: _path(posixpath.normpath(path.parent / target))
        for path, (_, target, kind) in kept.items()
        if kind == "SYMLINK"
    }
    present = {part for path in kept.keys() - links for part in (path, *path.parents)}

    def exists(path: PurePosixPath) -> bool:
        link = next((part for part in (path, *path.parents) if part in links), None)
        return exists(links[link] / path.relative_to(link)) if link else path in present

    return [entry for path, entry in kept.items() if exists(path)]


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(PurePath(name).as_posix())

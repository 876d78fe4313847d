"""Reading one file: from the cache if that was costly, and apart if it could crash."""

import json
import multiprocessing
import traceback
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import astuple
from multiprocessing.connection import Connection, wait
from pathlib import Path

from readlevel_gui.errors import ReadLevelError, UnreadableError
from readlevel_gui.progress import Progress
from readlevel_gui.reading.blocks import Block, Box, FileText, Look, Role
from readlevel_gui.reading.files import read_content
from readlevel_gui.reading.suffixes import DRAWN
from readlevel_gui.storage.cache import Cache, content_key

CRASHED = (
    "Reading this file stopped ReadLevel's reader. It may be damaged, or too large for memory."
)
_POLL_SECONDS = 0.1
_READY = "ready"

Pages = Collection[int] | None
Reader = Callable[[bytes, str, Progress, Pages], FileText]


def read_remembered(
    cache_path: Path | None,
    content: bytes,
    suffix: str,
    progress: Progress,
    pages: Pages = None,
    reader: Reader = read_content,
) -> FileText:
    """Text from a picture is recognised once, whichever tab, command or method asks for it."""
    if suffix.lower() not in DRAWN:
        return read_content(content, suffix, progress)
    key = content_key(content, suffix)
    with Cache(cache_path) as cache:
        if packed := cache.get("reading", key):
            return _unpacked(packed)
        read = reader(content, suffix, progress, pages)
        if read.from_picture and pages is None:
            cache.put("reading", key, json.dumps(astuple(read)).encode())
    return read


def read_apart(content: bytes, suffix: str, progress: Progress, pages: Pages = None) -> FileText:
    """In a process of its own, which a crash in PDFium or a picture's decoder ends alone."""
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
    with closing(theirs):
        process.start()
    share = 0.0
    try:
        while True:
            progress(share)
            # On Windows the pipe stays open if the process dies before it has taken its end.
            has_news = wait([ours, process.sentinel], _POLL_SECONDS)
            if has_news and not ours.poll():
                raise EOFError
            message = ours.recv() if has_news else share
            if isinstance(message, FileText):
                return message
            if isinstance(message, Exception):
                raise message
            if message == _READY:
                ours.send((content, suffix, pages))
            else:
                share = message
    except (EOFError, OSError):
        raise UnreadableError(CRASHED) from None
    finally:
        process.kill()
        process.join()
        ours.close()


def _serve(parent: Connection) -> None:
    """If ReadLevel is killed, the next report of progress fails, which ends this too."""
    parent.send(_READY)
    content, suffix, pages = parent.recv()
    try:
        parent.send(read_content(content, suffix, parent.send, pages))
    except ReadLevelError as error:
        parent.send(error)
    except Exception:  # The parent logs it. Not every library's errors can be sent.
        parent.send(RuntimeError(traceback.format_exc()))


def _unpacked(packed: bytes) -> FileText:
    text, warning, blocks, doubtful, *rest = json.loads(packed)
    unpacked = tuple(
        Block(start, end, Look(role and Role(role), *look), page, part, box and Box(*box), *more)
        for start, end, (role, *look), page, part, box, *more in blocks
    )
    return FileText(text, warning, unpacked, tuple(map(tuple, doubtful)), *rest)

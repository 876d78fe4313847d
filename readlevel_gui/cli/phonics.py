"""`readlevel phonics`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from readlevel_gui.cli.files import STANDARD_INPUT, read_standard_input
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.verdict import Status
from readlevel_gui.reading.files import read_file
from readlevel_gui.storage.wordbook import Contents, Group, Wordbook
from readlevel_gui.vocabulary.phonics.decodability import Decodability
from readlevel_gui.vocabulary.phonics.programmes import sight_words_in, spellings_in
from readlevel_gui.vocabulary.phonics.spellings import Phonics, stages, taught_in
from readlevel_gui.workflows import phonics as wording
from readlevel_gui.workflows.discovery import list_documents
from readlevel_gui.workflows.phonics import sound_out_passage
from readlevel_gui.workflows.reports.rows import STATUS_NAMES
from readlevel_gui.workflows.reports.terminal import printable

_MOST_WORDS_LISTED = 20  # Of each kind.


def run_phonics(arguments: Namespace) -> int:
    phonics = _phonics_from(arguments)
    paths = dict.fromkeys(
        path
        for given in arguments.paths
        for path in ([given] if given == STANDARD_INPUT else list_documents(given))
    )
    if not paths:
        print("readlevel: There are no documents in that folder.", file=sys.stderr)
    has_errors = False
    with ProgressLine("Sounding out") as progress:
        for number, path in enumerate(paths):
            progress(number / len(paths))
            status, message, found = _sound_out(path, phonics)
            has_errors |= status is Status.ERROR
            progress.clear()
            if arguments.format == "json":
                about = {"path": path, "status": status.value, "message": message}
                print(json.dumps(about | wording.as_record(found)))
            else:
                print(*map(printable, _report(path, status, message, found)), sep="\n")
    return int(has_errors)


def group_from(arguments: Namespace, hers: Contents) -> Group:
    name = hers.group_called(arguments.group)
    if name is None:
        names = ", ".join(filter(None, hers.groups)) or "none yet; make one in the window"
        arguments.refuse(f"there is no group called {arguments.group!r}. Your groups: {names}")
    return hers.groups[name or ""]


def _phonics_from(arguments: Namespace) -> Phonics:
    if arguments.taught is None and arguments.group is None:
        arguments.refuse(f"give --group NAME, or --taught with some of: {', '.join(stages())}")
    hers = (
        Phonics() if arguments.group is None else group_from(arguments, Wordbook().read()).phonics
    )
    taught = set(hers.spellings)
    for item in ",".join(arguments.taught or ()).lower().split(","):
        if item.strip() in stages():
            taught |= taught_in([item.strip()])
            continue
        found, unknown = spellings_in(item)
        if unknown or (item.strip() and not found):
            arguments.refuse(f"{item!r} is no stage or spelling. The stages: {', '.join(stages())}")
        taught.update(spelling.key for spelling in found)
    sight_words = hers.sight_words.union(sight_words_in("\n".join(arguments.sight)))
    return Phonics(frozenset(taught), sight_words)


def _sound_out(path: str, phonics: Phonics) -> tuple[Status, str | None, Decodability]:
    try:
        read = read_standard_input() if path == STANDARD_INPUT else read_file(Path(path))
    except UnreadableError as error:
        return Status.ERROR, str(error), Decodability(())
    found = sound_out_passage(read, phonics)
    if not found.words:
        return Status.DECLINED, read.warning or f"{wording.headline(found)}.", found
    return Status.CAUTION if read.warning else Status.OK, read.warning, found


def _report(path: str, status: Status, message: str | None, found: Decodability) -> Iterator[str]:
    if not found.words:
        yield f"{path}: {STATUS_NAMES[status]}. {message}"
        return
    yield f"{path}: {wording.headline(found)}"
    if message:
        yield f"  Caution: {message}"
    if found.best_next:
        yield f"  {wording.next_step(found)}"
    for heading, words in wording.by_kind(found):
        yield f"  {heading}:"
        for word in words[:_MOST_WORDS_LISTED]:
            times = f" ({len(word.places)})" * (len(word.places) > 1)
            yield f"    {word.shown}{times}: {wording.trouble_with(word)}"
        if len(words) > _MOST_WORDS_LISTED:
            yield f"    and {len(words) - _MOST_WORDS_LISTED} more"

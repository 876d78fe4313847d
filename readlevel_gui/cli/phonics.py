"""`readlevel phonics`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from readlevel_gui.cli.files import (
    STANDARD_INPUT,
    expand_wildcards,
    read_source,
    report_passed_over,
)
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.verdict import Status
from readlevel_gui.storage.wordbook import Contents, Group, Wordbook
from readlevel_gui.vocabulary.phonics.decodability import Decodability
from readlevel_gui.vocabulary.phonics.programmes import sight_words_in, spellings_in
from readlevel_gui.vocabulary.phonics.spellings import Phonics, stages, taught_in
from readlevel_gui.workflows import phonics as wording
from readlevel_gui.workflows.discovery import PassedOver, list_documents, status_of_refusal
from readlevel_gui.workflows.phonics import sound_out_passage
from readlevel_gui.workflows.reports.rows import STATUS_NAMES
from readlevel_gui.workflows.reports.terminal import printable

_MOST_WORDS_LISTED = 20  # Of each kind.


def run_phonics(arguments: Namespace) -> int:
    phonics = _phonics_from(arguments)
    named = expand_wildcards(arguments.paths)
    paths = dict.fromkeys(
        path
        for given in named
        for path in ([given] if given == STANDARD_INPUT else list_documents(given))
    )
    if not paths:
        print("readlevel: There are no documents in that folder.", file=sys.stderr)
    has_errors, passed_over = False, PassedOver(named)
    with ProgressLine("Sounding out") as progress:
        for number, path in enumerate(paths):
            progress(number / len(paths))
            status, message, found = _sound_out(path, phonics, arguments)
            if passed_over.takes(path, status, message):
                continue
            has_errors |= status is Status.ERROR
            progress.clear()
            if arguments.format == "json":
                about = {"path": path, "status": status.value, "message": message}
                print(json.dumps(about | wording.as_record(found)))
            else:
                print(*map(printable, _report(path, status, message, found)), sep="\n")
    report_passed_over(passed_over)
    return int(has_errors)


def group_called(typed: str, hers: Contents, arguments: Namespace) -> Group:
    name = hers.group_called(typed)
    if name is None:
        names = ", ".join(filter(None, hers.groups)) or "none yet; make one in the window"
        arguments.refuse(f"there is no group called {typed!r}. Your groups: {names}")
    return hers.groups[name or ""]


def _phonics_from(arguments: Namespace) -> Phonics:
    if arguments.taught is None and arguments.group is None:
        arguments.refuse(f"give --group NAME, or --taught with some of: {', '.join(stages())}")
    hers = Phonics()
    if arguments.group is not None:
        hers = group_called(arguments.group, Wordbook().read(), arguments).phonics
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


def _sound_out(
    path: str, phonics: Phonics, arguments: Namespace
) -> tuple[Status, str | None, Decodability]:
    try:
        source = read_source(path, arguments)
        found, read = sound_out_passage(source, phonics), source.read
    except UnreadableError as error:
        return status_of_refusal(str(error)), str(error), Decodability(())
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
            yield f"    {wording.with_count(word)}: {wording.trouble_with(word)}"
        if len(words) > _MOST_WORDS_LISTED:
            yield f"    and {len(words) - _MOST_WORDS_LISTED} more"

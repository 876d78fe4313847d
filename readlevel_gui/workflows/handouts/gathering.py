"""Looking a text's words up, and gathering all that a handout needs."""

from collections.abc import Sequence

from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Status
from readlevel_gui.progress import Progress, in_batches, stage, unwatched
from readlevel_gui.reading.source import Source
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.senses import senses_for
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.workflows.check import check_text
from readlevel_gui.workflows.glossary import Entry, make_entry
from readlevel_gui.workflows.handouts.material import Material, Reading, Version
from readlevel_gui.workflows.handouts.passages import split_into_passages
from readlevel_gui.workflows.handouts.questions import questions_in, with_gapped_questions

MOST_WORDS, MOST_CHARACTERS, MOST_LINES = 30_000, 300_000, 5_000  # Over a hundred pages.
MOST_VERSIONS = 8
_WORDS_OFFERED = 40


def look_up(term: Term, text: str, models: Models) -> Entry:
    return make_entry(term, text, senses_for(term, text, models.topic_encoder))


def gather(versions: Sequence[Version], models: Models, progress: Progress = unwatched) -> Material:
    """A text with no grade, such as a word list, gets a handout too."""
    if len(versions) > MOST_VERSIONS:
        raise UnreadableError(f"A handout can have up to {MOST_VERSIONS} versions.")
    passages = [version.source.passage for version in versions]
    if not all(map(str.strip, passages)):
        raise UnreadableError("There is no text to make a handout of.")
    text = "\n".join(passages)
    is_long = len(text) > MOST_CHARACTERS or len(text.split()) > MOST_WORDS
    if is_long or sum(bool(line.strip()) for line in text.splitlines()) > MOST_LINES:
        raise UnreadableError(
            f"A handout can have up to {MOST_WORDS:,} words, {MOST_LINES:,} lines and "
            f"{MOST_CHARACTERS:,} characters. Make one for a part of this text."
        )
    share = 1 / len(versions)
    return Material(
        [
            _read(version, models, stage(progress, number * share, (number + 1) * share))
            for number, version in enumerate(versions)
        ]
    )


def _read(version: Version, models: Models, progress: Progress) -> Reading:
    source = version.source
    verdict = check_text(source, models, version.criteria, stage(progress, 0, 0.7))
    if verdict.status is Status.ERROR:
        raise UnreadableError(verdict.message)
    terms = in_batches(verdict.vocabulary.to_teach[:_WORDS_OFFERED], 1, stage(progress, 0.7, 1))
    entries = [look_up(term, source.text, models) for (term,) in terms]
    left_out = with_gapped_questions(source.text, source.contents.left_out)
    questions = questions_in(source.text, _after_chosen_passage(source) or left_out)
    passages = split_into_passages(source.text, left_out)
    return Reading(version, left_out, questions, passages, verdict, entries)


def _after_chosen_passage(source: Source) -> list[LeftOut]:
    """In a booklet, a passage's questions lie between it and the next."""
    if source.scope.passage is None:
        return []
    whole = source.with_passage(None).contents
    starts = [passage.start for passage in whole.passages[source.scope.passage :]]
    start, end, *_ = *starts, len(source.text), len(source.text)
    return [part for part in whole.left_out if start <= part.start < end]

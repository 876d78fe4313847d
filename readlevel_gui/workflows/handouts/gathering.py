"""Looking a text's words up, and gathering all that a handout needs."""

from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Status
from readlevel_gui.progress import Progress, in_batches, stage, unwatched
from readlevel_gui.vocabulary.senses import definitions_for
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.workflows.check import check_text
from readlevel_gui.workflows.glossary import Entry, make_entry
from readlevel_gui.workflows.handouts.copies import Material
from readlevel_gui.workflows.handouts.passages import split_into_passages

MOST_WORDS, MOST_CHARACTERS, MOST_LINES = 30_000, 300_000, 5_000  # Over a hundred pages.
_WORDS_OFFERED = 40


def look_up(term: Term, text: str, models: Models) -> Entry:
    return make_entry(term, text, definitions_for(term, text, models.topic_encoder))


def gather(
    text: str,
    models: Models,
    criteria: Criteria,
    progress: Progress = unwatched,
) -> Material:
    """A text with no grade, such as a word list, gets a handout too."""
    if not text.strip():
        raise UnreadableError("There is no text to make a handout of.")
    is_long = len(text) > MOST_CHARACTERS or len(text.split()) > MOST_WORDS
    if is_long or sum(bool(line.strip()) for line in text.splitlines()) > MOST_LINES:
        raise UnreadableError(
            f"A handout can have up to {MOST_WORDS:,} words, {MOST_LINES:,} lines and "
            f"{MOST_CHARACTERS:,} characters. Make one for a part of this text."
        )
    verdict = check_text(text, models, criteria, stage(progress, 0, 0.7))
    if verdict.status is Status.ERROR:
        raise UnreadableError(verdict.message)
    terms = verdict.vocabulary.to_teach[:_WORDS_OFFERED]
    entries = [
        look_up(term, text, models) for (term,) in in_batches(terms, 1, stage(progress, 0.7, 1))
    ]
    return Material(text, split_into_passages(text), verdict, entries)

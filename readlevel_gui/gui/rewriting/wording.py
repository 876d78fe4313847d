"""What an offer, or a writer's changes, would do."""

import html
from difflib import SequenceMatcher

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.rewriting.edits import Kind, Offer
from readlevel_gui.rewriting.writers.interface import LEAST_LENGTH
from readlevel_gui.workflows.reports.wording import counted, headline
from readlevel_gui.workflows.rewriting.report import things_to_look_at
from readlevel_gui.workflows.rewriting.results import Simplified
from readlevel_gui.workflows.rewriting.task import Task

_WORDS_AROUND = 5  # Of a swapped word, in its preview.


def effect(offer: Offer, scale: AnyScale, shift: float) -> str:
    """Such as "Grade 9 → Grade 6 and Grade 5 (2.8 grades easier)"."""
    if offer.kind is Kind.EXPLANATION:
        return "Adds a sentence that says what the word means"
    before, *after = (scale.label(scale.level_at(g + shift)) for g in (offer.before, *offer.after))
    change = f"Still {before}" if after == [before] else f"{before} → {' and '.join(after)}"
    return f"{change} ({offer.gain:.1f} grades easier)"


def preview(offer: Offer) -> str:
    """The new wording as HTML, a line a sentence, with what changed in bold."""
    lines = [sentence.split() for sentence in offer.sentences]
    words = [word for line in lines for word in line]
    shown, changed = _marked(offer.old.split(), words)
    if offer.kind is Kind.WORD and changed:
        start, stop = max(0, changed[0] - _WORDS_AROUND), changed[-1] + _WORDS_AROUND + 1
        return "… " * (start > 0) + " ".join(shown[start:stop]) + " …" * (stop < len(words))
    first = len(lines[0])
    return "<br>".join(" ".join(part) for part in (shown[:first], shown[first:]) if part)


def changed_in_bold(old: str, new: str) -> str:
    return " ".join(_marked(old.split(), new.split())[0])


def outcome(result: Simplified, task: Task, scale: AnyScale) -> str:
    """What all the changes together would do."""
    comparison, said = result.comparison, [result.failure]
    before, after = comparison.before.estimate, comparison.after.estimate
    subject = "The selection" if task.selection else "The text"
    if not result.changes:
        if not result.failure:
            said.append(
                f"{subject} is within reach already." if result.reached else result.shortfall
            )
        return " ".join(said).strip()
    said.append(f"With {counted(len(result.changes), 'change')}:")
    if before and after:
        said.append(f"{headline(before, scale)} → {headline(after, scale)}.")
    if comparison.concerns:
        said.append(f"{things_to_look_at(len(comparison.concerns))}.")
    if comparison.length < LEAST_LENGTH:
        said.append(f"It is only {comparison.length:.0%} as long as the original.")
    said.append("It reaches your readers' level." if result.reached else result.shortfall)
    return " ".join(said).strip()


def _marked(old: list[str], new: list[str]) -> tuple[list[str], list[int]]:
    """The new words as HTML, and which of them are changed."""
    same = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    kept = {index for _, start, size in same for index in range(start, start + size)}
    shown = [
        html.escape(word) if index in kept else f"<b>{html.escape(word)}</b>"
        for index, word in enumerate(new)
    ]
    return shown, sorted(set(range(len(new))) - kept)

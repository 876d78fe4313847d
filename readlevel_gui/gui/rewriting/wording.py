"""What an offer would do, and how far a rewrite has come."""

import html
from difflib import SequenceMatcher

from readlevel_gui.grading.levels import AnyScale, NamedScale
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.rewriting.edits import Kind, Offer
from readlevel_gui.workflows.reports.wording import counted, headline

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
    same = SequenceMatcher(None, offer.old.split(), words, autojunk=False).get_matching_blocks()
    kept = {index for _, start, size in same for index in range(start, start + size)}
    shown = [
        html.escape(word) if index in kept else f"<b>{html.escape(word)}</b>"
        for index, word in enumerate(words)
    ]
    changed = sorted(set(range(len(words))) - kept)
    if offer.kind is Kind.WORD and changed:
        start, stop = max(0, changed[0] - _WORDS_AROUND), changed[-1] + _WORDS_AROUND + 1
        return "… " * (start > 0) + " ".join(shown[start:stop]) + " …" * (stop < len(words))
    first = len(lines[0])
    return "<br>".join(" ".join(part) for part in (shown[:first], shown[first:]) if part)


def standing(verdict: Verdict | None, scale: AnyScale) -> str:
    if verdict is None:
        return "checking…"
    if verdict.estimate is None:
        return "no grade"
    return f"{headline(verdict.estimate, scale)}, {counted(verdict.hard_count, 'hard sentence')}"


def way_to_go(original: Verdict, rewrite: Verdict, reader: int | None, scale: AnyScale) -> str:
    if rewrite.estimate is None:
        return ""
    step, said = "level" if isinstance(scale, NamedScale) else "grade", []
    gain = original.estimate.grade - rewrite.estimate.grade if original.estimate else 0
    if round(gain, 1):
        said.append(f"{abs(gain):.1f} {step}s {'easier' if gain > 0 else 'harder'} so far.")
    if reader is None:
        said.append("Choose your readers to see the way still to go.")
    elif (gap := scale.nearest(rewrite.estimate.grade) - reader) > 0:
        said.append(f"{counted(gap, step)} to go to reach {scale.label(reader)}.")
    else:
        said.append(f"It is within reach of your {scale.label(reader)} readers.")
    return " ".join(said)

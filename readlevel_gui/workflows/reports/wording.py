"""The sentences that the window and the terminal both use to tell a verdict."""

from readlevel_gui.grading.levels import AnyScale, NamedScale
from readlevel_gui.grading.verdict import Estimate, PassageVerdict, SentenceVerdict

LANGUAGE_ONLY = "A grade measures the language, not the maturity of the content."
YOUR_LABEL = "your label"


def headline(estimate: Estimate, scale: AnyScale) -> str:
    return scale.label(scale.nearest(estimate.grade))


def likely_range(estimate: Estimate, scale: AnyScale) -> str:
    if estimate.is_labelled:
        return YOUR_LABEL
    if estimate.beyond:
        return f"far {estimate.beyond} your levels"
    if isinstance(scale, NamedScale) and estimate.grade_low == estimate.grade_high:
        return "fairly sure"
    return f"likely {scale.span(estimate.grade_low, estimate.grade_high)}"


def fit_for_reader(estimate: Estimate, reader: int, scale: AnyScale) -> str:
    readers = f"your {scale.label(reader)} readers"
    if estimate.beyond == "above":
        return f"Too hard for {readers} on their own"
    if estimate.beyond == "below" or reader > estimate.grade_high:
        return f"Easy for {readers}"
    if reader >= estimate.grade_low:
        return f"May fit {readers}"
    if reader == estimate.grade_low - 1:
        return f"A stretch for {readers}"
    return f"Too hard for {readers} on their own"


def describe_sentence(sentence: SentenceVerdict, scale: AnyScale) -> str:
    level = scale.label(scale.level_at(sentence.difficulty))
    figures = f"{level}, perplexity {sentence.perplexity:,.0f}"
    if sentence.hard:
        return f"Hard sentence: {'; '.join(sentence.reasons)} ({figures})"
    return f"This sentence: {figures}"


def describe_passage(passage: PassageVerdict, scale: AnyScale) -> str:
    level = "Not graded" if passage.grade is None else scale.label(scale.nearest(passage.grade))
    return f"{level}: {passage.title or 'Untitled'} ({counted(passage.words, 'word')})"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def excerpt(text: str, most_characters: int) -> str:
    line = " ".join(text[: 2 * most_characters].split())
    if len(line) <= most_characters:
        return line
    return line[:most_characters].rsplit(" ", 1)[0] + "…"

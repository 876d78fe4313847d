"""What a rewrite came to, in words and as the JSON objects that scripts rely on."""

from collections.abc import Iterator

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import AnyScale, NamedScale, Scale, nearest_grade
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.rewriting.meaning.concerns import WHAT_IS_CHECKED, Kind, quoted
from readlevel_gui.rewriting.writers import requests
from readlevel_gui.rewriting.writers.interface import LEAST_LENGTH, Brief
from readlevel_gui.workflows.reports.records import Record
from readlevel_gui.workflows.reports.wording import counted, excerpt, headline
from readlevel_gui.workflows.rewriting.results import Comparison, Simplified, is_within_reach

TITLES = {
    Kind.NUMBER: "Changed number",
    Kind.NAME: "Changed name",
    Kind.NEGATION: "Changed claim",
    Kind.ADDED: "No source",
    Kind.DROPPED: "Dropped",
    Kind.TERM: "Lost term",
}
_MOST_TERMS = 4
_AGE_IN_KINDERGARTEN = 5


def comparison_record(comparison: Comparison) -> Record:
    before, after = comparison.before.estimate, comparison.after.estimate
    return {
        "before": before and before.grade,
        "after": after and after.grade,
        "warnings": [
            {
                "kind": concern.kind.value,
                "message": concern.message,
                "original": quoted(comparison.original, concern.original),
                "rewrite": quoted(comparison.rewrite, concern.rewrite),
            }
            for concern in comparison.concerns
        ],
    }


def simplified_record(simplified: Simplified) -> Record:
    return {
        "text": simplified.comparison.rewrite,
        **comparison_record(simplified.comparison),
        "reached": simplified.reached,
        "status": "error" if simplified.failure else "ok",
        "message": simplified.failure or simplified.shortfall or None,
    }


def comparison_lines(comparison: Comparison, reader: int | None, scale: AnyScale) -> Iterator[str]:
    yield f"Original: {standing(comparison.before, scale)}"
    yield f"Rewrite: {standing(comparison.after, scale)}"
    if way := way_to_go(comparison.before, comparison.after, reader, scale):
        yield way
    yield f"{things_to_look_at(len(comparison.concerns))}{':' if comparison.concerns else '.'}"
    yield from concern_lines(comparison)
    yield WHAT_IS_CHECKED


def concern_lines(comparison: Comparison) -> Iterator[str]:
    for concern in comparison.concerns:
        yield f"  {TITLES[concern.kind]}. {concern.message}"
        if old := quoted(comparison.original, concern.original):
            yield f"    Original: {excerpt(old, 300)}"
        if new := quoted(comparison.rewrite, concern.rewrite):
            yield f"    Rewrite: {excerpt(new, 300)}"


def things_to_look_at(count: int) -> str:
    return f"{counted(count, 'thing')} to look at" if count else "No change of meaning was found"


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
        said.append(f"{abs(gain):.1f} {step}s {'easier' if gain > 0 else 'harder'}.")
    if reader is not None and (gap := scale.nearest(rewrite.estimate.grade) - reader) > 0:
        said.append(f"{counted(gap, step)} to go to reach {scale.label(reader)}.")
    elif reader is not None:
        said.append(f"Its level is within reach of your {scale.label(reader)} readers.")
    return " ".join(said)


def shortfall(after: Verdict, brief: Brief, limits: str) -> str:
    if not after.sentences:
        return after.message or "There is no text to make easier."
    said = ["It falls short of the target."]
    terms = [term.word for term in after.vocabulary.to_teach if term.word in brief.keep]
    if terms:
        said.append(f"Teach its terms: {', '.join(terms[:_MOST_TERMS])}.")
    return " ".join([*said, limits])


def readers_of(grade: float) -> str:
    """For a chatbot, which knows nothing of her own names for levels."""
    whole = nearest_grade(grade)
    age = whole + _AGE_IN_KINDERGARTEN
    return f"readers at US {Scale.US_GRADES.label(whole)} level (reading age {age} to {age + 1})"


def follow_up(comparison: Comparison, criteria: Criteria) -> str:
    """For her chatbot. Empty if nothing was found wrong."""
    notes = list(_faults_of_the_whole(comparison, criteria))
    if not (notes or comparison.concerns):
        return ""
    hard = [s.text for s in comparison.after.hardest_sentences(requests.MOST_LISTED)]
    texts = comparison.original, comparison.rewrite
    return requests.follow_up(*texts, comparison.concerns, notes, hard)


def _faults_of_the_whole(comparison: Comparison, criteria: Criteria) -> Iterator[str]:
    if comparison.length < LEAST_LENGTH:
        yield f"It is only {comparison.length:.0%} as long as the original, which is a summary."
    goal, grade = criteria.reader_grade, comparison.after.standard_grade
    if goal is not None and grade is not None and not is_within_reach(comparison.after, criteria):
        yield (
            f"It reads at about US grade {grade:.0f}, and must be for {readers_of(goal)}. "
            "Use shorter sentences and commoner words."
        )

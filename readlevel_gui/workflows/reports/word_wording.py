"""How the window and the teacher copy speak of words to teach."""

from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.vocabulary.terms import Kind, Term
from readlevel_gui.workflows.reports.wording import counted

KINDS = {
    Kind.TOPIC: "topic word",
    Kind.ACADEMIC: "academic word",
    Kind.PHRASE: "phrase",
    Kind.OTHER: "other word",
}


def usual_level(term: Term, scale: AnyScale) -> str:
    return scale.label(scale.level_at(term.grade))


def describe_term(term: Term, scale: AnyScale) -> str:
    uses, syllables = counted(len(term.places), "use"), counted(term.syllables, "syllable")
    return f"{KINDS[term.kind]} · {uses} · {usual_level(term, scale)} · {syllables}"


def with_and_without_taught(verdict: Verdict, scale: AnyScale) -> str:
    """To a tenth where the levels are grades, as a few words seldom move a whole one."""
    before, after = verdict.estimate, verdict.vocabulary.grade_once_taught
    if before is None or after is None:
        return ""
    without, with_them = (scale.label(scale.nearest(grade)) for grade in (before.grade, after))
    if scale is Scale.US_GRADES:
        without, with_them = f"Grade {before.grade:.1f}", f"Grade {after:.1f}"
    taught = len(verdict.vocabulary.taught)
    words = "the taught word" if taught == 1 else f"the {taught:,} taught words"
    if with_them == without:
        return f"{without}, with {words} or without."
    return f"{with_them} with {words}, {without} without."

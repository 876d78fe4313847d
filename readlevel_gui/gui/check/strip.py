"""The strip under the text: a bar for each sentence, or for each section of a book."""

import math

from readlevel_gui.grading.levels import COLLEGE, AnyScale, NamedScale, Scale
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.marked_text import SURPRISING
from readlevel_gui.gui.widgets import tooltip
from readlevel_gui.gui.widgets.bar_chart import Bars
from readlevel_gui.workflows.reports import wording

_FLOOR = 1.5  # Grades added to every bar, so that the easiest still shows.
_TALLEST = COLLEGE + 5
_TICKED_GRADES = (1, 7, COLLEGE)


def sentence_bars(verdict: Verdict, choices: Choices) -> Bars:
    sentences, scale = verdict.sentences, choices.scale
    if not sentences:
        return Bars()

    def describe(index: int) -> str:
        sentence = sentences[index]
        excerpt = wording.excerpt(sentence.text, 120)
        return tooltip(excerpt, "", wording.describe_sentence(sentence, scale))

    if choices.settings.colour_by_perplexity:
        return Bars(
            heights=[math.log10(sentence.perplexity) for sentence in sentences],
            marked=[sentence.perplexity >= SURPRISING for sentence in sentences],
            colour="surprising",
            line=math.log10(SURPRISING),
            describe=describe,
        )
    return Bars(
        heights=[_height(sentence.difficulty) for sentence in sentences],
        marked=[sentence.hard for sentence in sentences],
        colour="hard",
        line=None if verdict.hard_from is None else _height(verdict.hard_from),
        describe=describe,
    )


def section_bars(verdict: Verdict, scale: AnyScale) -> Bars:
    sections = verdict.sections
    ends = {end + _FLOOR: scale.tick(end) for end in (scale.levels[0], scale.levels[-1])}
    return Bars(
        heights=[section.grade + _FLOOR for section in sections],
        marked=[True] * len(sections),
        line=verdict.estimate.grade + _FLOOR if verdict.estimate else None,
        left_ticks=ends if isinstance(scale, NamedScale) else _ticks(scale),
        describe=lambda index: tooltip(
            sections[index].title, scale.label(scale.nearest(sections[index].grade))
        ),
    )


def _height(grade: float) -> float:
    return min(_TALLEST, max(-1, grade)) + _FLOOR


def _ticks(scale: Scale) -> dict[float, str]:
    return {_height(grade): scale.tick(grade) for grade in _TICKED_GRADES}

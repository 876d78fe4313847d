"""Comparing a rewrite with its original, and bringing a text down to her readers' level."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.reading.source import Source
from readlevel_gui.rewriting.edits import edited
from readlevel_gui.rewriting.meaning.check import MeaningCheck, refuse_long_passage
from readlevel_gui.rewriting.meaning.concerns import Concern, Kind
from readlevel_gui.rewriting.meaning.terms import terms_to_keep
from readlevel_gui.rewriting.writers import requests
from readlevel_gui.rewriting.writers.built_in import BuiltInRules
from readlevel_gui.rewriting.writers.chatbot import PastedAnswer
from readlevel_gui.rewriting.writers.interface import Brief, Change, Writer, WriterError
from readlevel_gui.rewriting.writers.local_model import LocalModel
from readlevel_gui.rewriting.writers.server import ServedModel
from readlevel_gui.rewriting.writers.vetting import Vetting
from readlevel_gui.text.document import spans_of
from readlevel_gui.text.spans import without
from readlevel_gui.text.unwrapping import unwrapped
from readlevel_gui.workflows.check import check_text
from readlevel_gui.workflows.rewriting import report
from readlevel_gui.workflows.rewriting.results import Comparison, Simplified, is_within_reach
from readlevel_gui.workflows.rewriting.task import Task

_REGRADINGS = 15  # At most about this many, on the way to the target.
_WORTH_TRYING = 1.0  # Grades below the goal. An easier sentence is left alone.


class Rewriting:
    """For one thread."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._check = MeaningCheck(models.topic_encoder)
        self._vetting = Vetting(models, self._check)

    def compare(
        self,
        original: Source,
        rewrite: Source,
        criteria: Criteria,
        pinned: Iterable[str] = (),
        progress: Progress = unwatched,
    ) -> Comparison:
        old = original.parsed(self._models.parser, stage(progress, 0, 0.15))
        new = rewrite.parsed(self._models.parser, stage(progress, 0.15, 0.3))
        concerns = self._check.compare(old, new, pinned, stage(progress, 0.3, 0.6))
        before = check_text(original, self._models, criteria, stage(progress, 0.6, 0.8))
        after = check_text(rewrite, self._models, criteria, stage(progress, 0.8, 1))
        return Comparison(original.text, rewrite.text, before, after, tuple(concerns))

    def simplify(
        self, task: Task, model: ServedModel | None = None, progress: Progress = unwatched
    ) -> Simplified:
        """With no model, by the built-in rules."""
        vetting = self._vetting
        writer = LocalModel(model, vetting) if model else BuiltInRules(self._models, vetting)
        return self._rewrite(task, writer, progress)

    def take_answer(self, task: Task, answer: str, progress: Progress = unwatched) -> Simplified:
        """Her chatbot's, to the `request` for the same task."""
        return self._rewrite(task, PastedAnswer(answer, self._vetting), progress)

    def request(self, task: Task, progress: Progress = unwatched) -> str:
        source, verdict, brief = self._prepare(task, progress)
        passage = unwrapped(without(source.text, spans_of(source.contents.left_out))).strip()
        hard = [sentence.text for sentence in verdict.hardest_sentences(requests.MOST_LISTED)]
        return requests.request(passage, report.readers_of(brief.goal), brief.keep, hard)

    def _rewrite(self, task: Task, writer: Writer, progress: Progress) -> Simplified:
        source, verdict, brief = self._prepare(task, stage(progress, 0, 0.05))
        changes: list[Change] = []
        failure, batch = "", 1 + len(brief.hardest) // _REGRADINGS
        try:
            if writer.is_finished:
                changes += writer.changes(brief, stage(progress, 0.05, 0.9))
            elif not is_within_reach(verdict, task.criteria):
                for change in writer.changes(brief, stage(progress, 0.05, 0.9)):
                    changes.append(change)
                    if len(changes) % batch == 0 and self._has_arrived(source, changes, task):
                        break
        except WriterError as error:
            failure = str(error)
        changes.sort(key=lambda change: change.edit)
        is_whole = writer.is_finished and not task.selection
        original = task.original if task.original and is_whole else source
        comparison = self.compare(
            original, _with(source, changes), task.criteria, task.pinned, stage(progress, 0.9, 1)
        )
        reached = is_within_reach(comparison.after, task.criteria)
        shortfall = "" if reached else report.shortfall(comparison.after, brief, writer.limits)
        changes = _with_concerns(changes, comparison.concerns, original is source)
        return Simplified(tuple(changes), comparison, reached, shortfall, failure)

    def _has_arrived(self, source: Source, changes: Sequence[Change], task: Task) -> bool:
        verdict = check_text(_with(source, changes), self._models, task.criteria)
        return is_within_reach(verdict, task.criteria)

    def _prepare(self, task: Task, progress: Progress) -> tuple[Source, Verdict, Brief]:
        """The source comes back with all but her selection left out."""
        source, criteria, goal = task.source, task.criteria, task.criteria.reader_grade
        if goal is None:
            raise ReadLevelError("Choose your readers first, so that there is a level to aim at.")
        document = source.parsed(self._models.parser, stage(progress, 0, 0.4))
        start, end = task.selection or (0, len(source.text))
        sentences = tuple(s for s in document.sentences if s.start < end and start < s.end)
        refuse_long_passage(sentences)
        if task.selection and sentences:
            source = source.leaving_out(0, sentences[0].start)
            source = source.leaving_out(sentences[-1].end, len(source.text))
        verdict = check_text(source, self._models, criteria, stage(progress, 0.4, 1))
        grades = {s.start: s.difficulty - criteria.shift for s in verdict.sentences}
        hard = (s for s in sentences if grades.get(s.start, goal - 99) > goal - _WORTH_TRYING)
        hardest = tuple(sorted(hard, key=lambda sentence: -grades[sentence.start]))
        keep = (*terms_to_keep(document), *(word.lower().strip() for word in task.pinned))
        kept = tuple(dict.fromkeys(filter(None, keep)))
        centring = verdict.shift - criteria.shift
        brief = Brief(document, sentences, hardest, goal, kept, criteria.taught, centring)
        return source, verdict, brief


def _with(source: Source, changes: Iterable[Change]) -> Source:
    return source.edited(edited(source.text, sorted(change.edit for change in changes)))


def _with_concerns(
    changes: Sequence[Change], concerns: Iterable[Concern], is_against_the_text: bool
) -> list[Change]:
    """Each concern goes to the last change that starts at or before its place."""
    edits = [change.edit for change in changes]
    shifts = accumulate((len(new) - (end - start) for start, end, new in edits), initial=0)
    new_starts = [edit.start + shift for edit, shift in zip(edits, shifts, strict=False)]
    old_starts, found = [edit.start for edit in edits], [list[Concern]() for _ in changes]
    for concern in concerns if changes else ():
        if concern.kind in (Kind.DROPPED, Kind.TERM) and concern.original and is_against_the_text:
            index = bisect_right(old_starts, concern.original[0])
        else:
            index = bisect_right(new_starts, (concern.rewrite or concern.near or (0, 0))[0])
        found[max(0, index - 1)].append(concern)
    return [replace(c, concerns=tuple(own)) for c, own in zip(changes, found, strict=True)]

"""The built-in rules, as a writer."""

from collections.abc import Iterator

from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, stage
from readlevel_gui.rewriting.edits import Edit
from readlevel_gui.rewriting.rules.offers import Rewriter
from readlevel_gui.rewriting.writers.interface import Brief, Change
from readlevel_gui.rewriting.writers.vetting import Vetting

_BELOW_GOAL = 1.0  # Grades. A text's grade is an average, and some sentences will not come down.


class BuiltInRules:
    limits = "The rules make only safe edits; a chatbot can go further."
    is_finished = False

    def __init__(self, models: Models, vetting: Vetting) -> None:
        self._models, self._vetting = models, vetting

    def changes(self, brief: Brief, progress: Progress) -> Iterator[Change]:
        rewriter, count = Rewriter(brief.document, self._models), len(brief.hardest)
        keep = frozenset(word for term in brief.keep for word in term.split())
        goal = brief.goal - brief.centring - _BELOW_GOAL
        for done, sentence in enumerate(brief.hardest):
            share = stage(progress, done / count, (done + 1) / count)
            share(0)
            offer = rewriter.easier(sentence.start, keep, goal, share, brief.taught)
            if offer and self._vetting.is_faithful(
                self._vetting.read(sentence, offer.new), brief.keep
            ):
                yield Change(Edit(sentence.start, sentence.end, offer.new), offer.title)

"""The figures behind a verdict: detectors, formulas and features."""

from collections.abc import Iterable
from dataclasses import asdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from readlevel_gui.grading.levels import AnyScale, NamedScale, Scale
from readlevel_gui.grading.verdict import SentenceVerdict, Verdict
from readlevel_gui.gui.theme import MARGIN, scaled_font

_FORMULAS = {
    "flesch_kincaid": "Flesch-Kincaid grade",
    "flesch_reading_ease": "Flesch Reading Ease",
    "ari": "Automated Readability Index",
    "smog": "SMOG",
    "gunning_fog": "Gunning Fog",
    "coleman_liau": "Coleman-Liau",
    "dale_chall": "Dale-Chall",
}
_GROUPS = (
    "The sentence at the cursor",
    "The text",
    "Formulas",
    "Detectors (each fires above 0)",
    "Features",
)


class Details(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Details")
        self.setProperty("bare", True)
        self.setIndentation(MARGIN)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        # Kept between verdicts, so that what she opened stays open.
        groups = [QTreeWidgetItem(self, [title]) for title in _GROUPS]
        self.sentence, self.counts, self.formulas, self.detectors, self.features = groups
        for group in groups:
            group.setFont(0, scaled_font(1, bold=True))
            group.setExpanded(group not in (self.detectors, self.features))

    def show_sentence(self, sentence: SentenceVerdict | None, scale: AnyScale) -> None:
        level = scale.label(scale.level_at(sentence.difficulty)) if sentence else "–"
        perplexity = f"{sentence.perplexity:,.0f}" if sentence else "–"
        _fill(self.sentence, (("Level", level), ("Perplexity", perplexity)))

    def show_verdict(self, verdict: Verdict, scale: AnyScale) -> None:
        cefr, verdict = verdict.cefr, verdict.in_grades
        scale = Scale.US_GRADES if scale is Scale.CEFR else scale
        formulas = asdict(verdict.formulas) if verdict.formulas else {}
        _fill(
            self.formulas, ((_FORMULAS[name], f"{value:.1f}") for name, value in formulas.items())
        )
        estimate = verdict.estimate
        _fill(
            self.detectors,
            (
                (
                    scale.label(detection.grade),
                    f"{detection.score:+.2f}{' fired' * detection.fired}",
                )
                for detection in (estimate.detectors if estimate else ())
            ),
        )
        unrounded = (
            "position_among_your_levels" if isinstance(scale, NamedScale) else "unrounded_US_grade"
        )
        features = (
            {unrounded: estimate.grade, "difficulty": estimate.difficulty} | dict(estimate.features)
            if estimate
            else {}
        )
        _fill(self.features, ((_spelled(name), f"{value:.2f}") for name, value in features.items()))
        counts = {
            "Sentences": len(verdict.sentences),
            "Words": verdict.words or 0,
            "Syllables": verdict.syllables or 0,
        }
        rows = [(name, f"{count:,}") for name, count in counts.items()]
        _fill(self.counts, [("CEFR level", cefr), *rows] if cefr else rows)


def _fill(group: QTreeWidgetItem, rows: Iterable[tuple[str, str]]) -> None:
    group.takeChildren()
    for row in rows:
        QTreeWidgetItem(group, list(row)).setTextAlignment(1, Qt.AlignmentFlag.AlignRight)
    group.setHidden(not group.childCount())


def _spelled(name: str) -> str:
    return name[0].upper() + name[1:].replace("_", " ")

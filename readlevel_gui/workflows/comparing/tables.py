"""A comparison or a study of raters as tables, for the terminal, a file or the window."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import is_dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from readlevel_gui.errors import SaveError
from readlevel_gui.storage.saving import saving
from readlevel_gui.workflows.comparing.results import (
    Comparison,
    Figure,
    MarkScores,
    RaterStudy,
    Scores,
)
from readlevel_gui.workflows.reports.wording import counted

FORMAT_VERSION = 1
INTERVALS = "Brackets give 95% intervals, from resampling whole stories."
_FAR_OFF = "Marked over a level off"
_OF_A_LEVEL = ("Level", "Precision", "Recall", "F", _FAR_OFF)


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def as_markdown(self) -> str:
        """Padded, so that it reads as well in a terminal."""
        lines = [[cell.replace("|", "\\|") for cell in row] for row in (self.header, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        rows = (f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
        return "\n".join([f"## {self.title}", "", *rows])


def percent(figure: Figure) -> str:
    return f"{figure.value:.0%} ({100 * figure.low:.0f} to {100 * figure.high:.0f})"


def decimal(figure: Figure) -> str:
    return f"{figure.value:.3f} ({figure.low:.3f} to {figure.high:.3f})"


def introduction(comparison: Comparison) -> str:
    levels = ", ".join(f"{name} ({texts:,})" for name, texts in comparison.levels.items())
    return (
        f"{counted(sum(comparison.levels.values()), 'text')} of {comparison.stories:,} different "
        f"stories, in {comparison.folds} folds. Levels, easiest first: {levels}. {INTERVALS}"
    )


def cautions(comparison: Comparison) -> list[str]:
    """What to know before trusting the figures."""
    lines = []
    for result in comparison.methods.values():
        if result.problem:
            lines.append(f"{result.title} could not be run. {result.problem}")
        elif result.already_learnt:
            lines.append(
                f"{result.title} rests on a shipped model that has seen "
                f"{result.already_learnt:,} of these texts, so its figures may be too good."
            )
    if any(result.is_as_shipped for result in comparison.methods.values()):
        lines.append("A method shown as shipped learnt only where to cut between these levels.")
    return [*lines, *comparison.notes]


def report(results: Comparison | RaterStudy) -> str:
    if isinstance(results, Comparison):
        return _comparison_report(results)
    return _raters_report(results)


def _comparison_report(comparison: Comparison) -> str:
    scored = {r.title: r.scores for r in comparison.methods.values() if r.scores}
    summary = Table(
        "Methods",
        ("Method", "Error", "Within one level", "Detectors' mean F", _FAR_OFF),
        [
            (
                title,
                decimal(scores.error),
                *map(
                    percent, (scores.within_one, scores.detectors.mean_f, scores.detectors.far_off)
                ),
            )
            for title, scores in scored.items()
        ],
    )
    parts: list[str | Table] = [introduction(comparison), summary]
    if far_off := comparison.flesch_kincaid_far_off:
        parts.append(f"Flesch-Kincaid's own grade is over a grade off on {percent(far_off)}.")
    parts += cautions(comparison)
    for title, scores in scored.items():
        parts += (detector_table(title, scores), confusion(title, scores))
    return as_text(parts)


def _raters_report(study: RaterStudy) -> str:
    held_to = "the key" if study.has_key else "the levels that the others gave"
    pairs = [(a, b, decimal(k)) for a, row in study.kappa.items() for b, k in row.items()]
    people = [
        (name, f"{study.levels_a_text[name]:.1f}", percent(s.mean_f), percent(s.far_off))
        for name, s in study.raters.items()
    ]
    return as_text(
        [
            f"{counted(study.texts, 'text')}. Each person is held to {held_to}. "
            "Brackets give 95% intervals, from resampling the texts.",
            *study.notes,
            Table("Agreement", ("Rater", "With", "Cohen's kappa"), pairs),
            f"Krippendorff's alpha for them all, where a near miss counts less: {study.alpha:.3f}.",
            Table("Raters", ("Rater", "Levels a text", "Mean F", _FAR_OFF), people),
            *(Table(name, _OF_A_LEVEL, _by_level(scores)) for name, scores in study.raters.items()),
        ]
    )


def confusion(title: str, scores: Scores) -> Table:
    names = list(scores.tradeoffs)
    rows = [(name, *map(str, row)) for name, row in zip(names, scores.confusion, strict=True)]
    return Table(f"{title}: confusion matrix", ("True level, put at", *names), rows)


def as_text(parts: Iterable[str | Table]) -> str:
    return "\n\n".join(p if isinstance(p, str) else p.as_markdown() for p in parts) + "\n"


def as_json(results: Comparison | RaterStudy) -> str:
    return json.dumps({"format_version": FORMAT_VERSION, **_plain(results)}) + "\n"


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"The folder {folder.name} could not be made: {error.strerror}.") from error


def new_folder(parent: Path, name: str) -> Path:
    """One that was not there before, so that nothing is replaced."""
    names = chain([name], (f"{name} {number}" for number in count(2)))
    folder = next(parent / name for name in names if not os.path.lexists(parent / name))
    make_folder(folder)
    return folder


def save_results(folder: Path, results: Comparison | RaterStudy) -> None:
    for name, text in (("tables.md", report(results)), ("results.json", as_json(results))):
        with saving(folder / name) as file:
            file.write(text.encode(errors="replace"))


def detector_table(title: str, scores: Scores) -> Table:
    rows = [
        (*row, percent(scores.tradeoffs[row[0]].equal_error_rate))
        for row in _by_level(scores.detectors)
    ]
    return Table(f"{title}: detectors", (*_OF_A_LEVEL, "Equal error rate"), rows)


def _by_level(scores: MarkScores) -> list[tuple[str, ...]]:
    return [(name, *map(percent, vars(level).values())) for name, level in scores.levels.items()]


def _plain(value: Any) -> Any:
    """Named tuples and dataclasses become objects."""
    if is_dataclass(value) or hasattr(value, "_asdict"):
        value = vars(value) if is_dataclass(value) else value._asdict()
    return {key: _plain(part) for key, part in value.items()} if isinstance(value, dict) else value

"""How many texts there are at each grade."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from readlevel_gui.gui.folder.row_filter import RowFilter
from readlevel_gui.gui.widgets import tooltip
from readlevel_gui.gui.widgets.bar_chart import Bars
from readlevel_gui.workflows.reports.rows import Row
from readlevel_gui.workflows.reports.wording import counted


def grade_bars(rows: Iterable[Row], wanted: RowFilter) -> Bars:
    """The grades that are filtered out stay, unmarked, so that she can click another."""
    scale = wanted.scale
    texts = (text for row in rows for text in row.passages or [row])
    of_any_grade = filter(replace(wanted, grades=scale.levels), texts)
    counts = Counter(scale.nearest(row.grade) for row in of_any_grade if row.grade is not None)
    most = max(counts.values(), default=1)
    return Bars(
        heights=[counts[grade] for grade in scale.levels],
        marked=[grade in wanted.grades for grade in scale.levels],
        left_ticks={most: f"{most:,}"},
        bottom_ticks=scale.ticks(),
        describe=lambda grade: tooltip(f"{scale.label(grade)}: {counted(counts[grade], 'text')}"),
        fewest_slots=1,
    )

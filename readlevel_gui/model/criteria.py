"""What a teacher chooses. It applies after the costly analysis, so a change is quick."""

from dataclasses import dataclass

from readlevel_gui.model.methods import STANDARD


@dataclass(frozen=True)
class Criteria:
    method: str = STANDARD
    reader: int | None = None

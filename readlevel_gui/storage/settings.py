"""What the window remembers between runs."""

import json
import logging
from collections.abc import Container
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Self

from readlevel_gui.errors import SaveError
from readlevel_gui.grading.levels import GRADES, Scale
from readlevel_gui.grading.methods import METHODS, STANDARD
from readlevel_gui.storage.saving import saving

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
MOST_RECENT = 10
ZOOM_STEPS = range(-4, 17)
APPEARANCES = ("system", "light", "dark", "contrast")
_ALLOWED: dict[str, Container[Any]] = {
    "reader": GRADES,
    "scale": [scale.value for scale in Scale],
    "method": METHODS,
    "zoom": ZOOM_STEPS,
    "appearance": APPEARANCES,
}


@dataclass
class Settings:
    reader: int | None = None
    scale: str = Scale.US_GRADES.value
    method: str = STANDARD
    profile: str = ""  # Empty for the standard one.
    level: str = ""  # The readers' level, where the profile names its own.
    zoom: int = 0
    appearance: str = APPEARANCES[0]
    colour_by_perplexity: bool = False
    recent: list[str] = field(default_factory=list)
    last_folder: str = ""
    window: str = ""  # Qt's own record of size and place, in base 64.

    @classmethod
    def load(cls, path: Path) -> Self:
        """A value that is missing or impossible keeps its default; the rest are kept."""
        stored, settings = _read(path), cls()
        for name in (part.name for part in fields(cls)):
            kind = int if name == "reader" else type(getattr(settings, name))
            value = stored.get(name)
            if type(value) is kind and value in _ALLOWED.get(name, [value]):
                setattr(settings, name, value)
        settings.recent = [path for path in settings.recent if isinstance(path, str)]
        return settings

    def save(self, path: Path) -> None:
        """What a later release stored there is left as it is."""
        stored = {"format_version": FORMAT_VERSION} | _read(path) | asdict(self)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with saving(path) as file:
                file.write(json.dumps(stored, indent=2).encode())
        except (OSError, SaveError) as error:
            log.warning("The settings were not saved: %s", error)

    def remember(self, path: Path) -> None:
        self.recent = list(dict.fromkeys([str(path.absolute()), *self.recent]))[:MOST_RECENT]
        self.last_folder = str(path.absolute().parent)


def _read(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}

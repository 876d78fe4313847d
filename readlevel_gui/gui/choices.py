"""The teacher's settings, with a signal for each kind of change."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from readlevel_gui.locations import user_folder
from readlevel_gui.model.criteria import Criteria
from readlevel_gui.model.levels import Scale
from readlevel_gui.workflows.settings import ZOOM_STEPS, Settings


class Choices(QObject):
    criteria_changed = Signal()  # Texts must be judged again.
    display_changed = Signal()  # They need only be shown again.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path = user_folder() / "settings.json"
        self.settings = Settings.load(self._path)

    @property
    def criteria(self) -> Criteria:
        return Criteria(self.settings.method, self.settings.reader)

    @property
    def scale(self) -> Scale:
        return self.grade_scale

    @property
    def grade_scale(self) -> Scale:
        return Scale(self.settings.scale)

    def set_reader(self, reader: int | None) -> None:
        self.settings.reader = reader
        self.save()
        self.criteria_changed.emit()

    def set_method(self, method: str) -> None:
        self.settings.method = method
        self.save()
        self.criteria_changed.emit()

    def set_scale(self, scale: Scale) -> None:
        self.settings.scale = scale.value
        self.save()
        self.display_changed.emit()

    def set_colour_by_perplexity(self, wanted: bool) -> None:
        self.settings.colour_by_perplexity = wanted
        self.save()
        self.display_changed.emit()

    def set_zoom(self, zoom: int) -> None:
        if zoom in ZOOM_STEPS:
            self.settings.zoom = zoom
            self.display_changed.emit()

    def remember(self, path: Path) -> None:
        self.settings.remember(path)
        self.save()

    def save(self) -> None:
        self.settings.save(self._path)

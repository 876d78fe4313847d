"""The teacher's settings, with a signal for each kind of change."""

from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import AnyScale, NamedScale, Scale, nearest_grade
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.profile import Profile
from readlevel_gui.gui.profiles.keeper import ProfileKeeper
from readlevel_gui.gui.theme import apply_theme, choose_theme, on_system_change
from readlevel_gui.gui.words.choices import WordChoices
from readlevel_gui.locations import user_folder
from readlevel_gui.storage.settings import ZOOM_STEPS, Settings


class Choices(QObject):
    criteria_changed = Signal()  # Texts must be judged again.
    display_changed = Signal()  # They need only be shown again.
    reader_changed = Signal()  # She chose other readers.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path = user_folder() / "settings.json"
        self.settings = Settings.load(self._path)
        self.settings.last_folder = self.settings.last_folder or str(_documents())
        self._follow_appearance()
        on_system_change(self._follow_appearance)
        self.profiles = ProfileKeeper(self.settings.profile, self)
        self.profiles.changed.connect(self._follow_profile)
        self.words = WordChoices(self)
        self.words.lists_changed.connect(self.criteria_changed)

    @property
    def profile(self) -> Profile | None:
        """A profile rests on the standard method, and waits while another is chosen."""
        return self.profiles.current if self.settings.method == STANDARD else None

    @property
    def criteria(self) -> Criteria:
        return Criteria(
            self.settings.method,
            self.reader,
            self.profile,
            taught=self.words.taught,
            added=self.words.added,
            learners=self.grade_scale is Scale.CEFR,
        )

    @property
    def reader(self) -> int | None:
        """A level of `scale`. Her readers keep their place when the profile changes."""
        scale, grade, level = self.scale, self.settings.reader, self.settings.level
        if grade is None or not isinstance(scale, NamedScale):
            return grade
        return scale.names.index(level) if level in scale.names else scale.level_at(grade)

    @property
    def scale(self) -> AnyScale:
        return self.profile.scale(self.grade_scale) if self.profile else self.grade_scale

    @property
    def grade_scale(self) -> Scale:
        return Scale(self.settings.scale)

    def set_reader(self, reader: int | None) -> None:
        scale, level = self.scale, ""
        if reader is not None and isinstance(scale, NamedScale):
            reader, level = nearest_grade(scale.grades[reader]), scale.names[reader]
        self.settings.reader, self.settings.level = reader, level
        self.save()
        self.reader_changed.emit()
        self.criteria_changed.emit()

    def set_method(self, method: str) -> None:
        self.settings.method = method
        self.save()
        self.criteria_changed.emit()

    def set_scale(self, scale: Scale) -> None:
        before, self.settings.scale = self.criteria, scale.value
        self.save()
        if self.criteria.learners != before.learners:  # CEFR is a level of its own, not a name.
            self.criteria_changed.emit()
        self.display_changed.emit()

    def set_colour_by_perplexity(self, wanted: bool) -> None:
        self.settings.colour_by_perplexity = wanted
        self.save()
        self.display_changed.emit()

    def set_appearance(self, appearance: str) -> None:
        self.settings.appearance = appearance
        self.save()
        self._follow_appearance()

    def _follow_appearance(self) -> None:
        apply_theme(choose_theme(self.settings.appearance))

    def set_zoom(self, zoom: int) -> None:
        if zoom in ZOOM_STEPS:
            self.settings.zoom = zoom
            self.display_changed.emit()

    def remember(self, path: Path) -> None:
        self.settings.remember(path)
        self.save()

    def remember_folder(self, saved: Path) -> None:
        """The next file dialog starts where she saved this."""
        self.settings.last_folder = str(saved.absolute().parent)

    def _follow_profile(self) -> None:
        self.settings.profile = self.profiles.current.name if self.profiles.current else ""
        self.save()
        self.criteria_changed.emit()

    def save(self) -> None:
        self.settings.save(self._path)


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()

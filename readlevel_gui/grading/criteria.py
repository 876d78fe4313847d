"""What a teacher chooses. It applies after the costly analysis, so a change is quick."""

from dataclasses import dataclass

from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.profile import Profile


@dataclass(frozen=True)
class Criteria:
    method: str = STANDARD
    reader: int | None = None  # A grade, or a position among the profile's named levels.
    profile: Profile | None = None  # Only with the standard method.
    standard_reader: int | None = None  # A standard grade, in place of a named level.
    taught: frozenset[str] = frozenset()  # Words that the readers have learnt.
    added: frozenset[str] = frozenset()  # Words that she wants on the list, however easy.
    learners: bool = False  # They are learning English, so levels are CEFR's.

    @property
    def reader_grade(self) -> float | None:
        """The readers' level as a standard US grade, whatever the profile."""
        if self.reader is None:
            return self.standard_reader
        return self.profile.standard_grade(self.reader) if self.profile else self.reader

    @property
    def shift(self) -> float:
        """What the profile adds to a sentence's standard grade."""
        return self.profile.shift if self.profile else 0.0

    def scale(self, of_grades: Scale = Scale.US_GRADES) -> AnyScale:
        """How levels are named: as the profile names them, if it does."""
        return self.profile.scale(of_grades) if self.profile else of_grades

"""From a labelled folder to a profile, and how well it does."""

from dataclasses import dataclass
from pathlib import Path

from readlevel_gui.grading.examples import examples_of
from readlevel_gui.grading.profile import Label, Profile
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.storage.profiles import Texts, tidy_name
from readlevel_gui.text.text_key import text_key
from readlevel_gui.training.validation import Validation, cross_validate
from readlevel_gui.workflows.labelled_folder import LabelledFolder


@dataclass(frozen=True)
class Training:
    """Nothing is stored until she keeps it."""

    folder: LabelledFolder
    profile: Profile  # With a label for each of the folder's texts, in order.
    validation: Validation

    @property
    def texts(self) -> Texts:
        pairs = zip(self.profile.labels, self.folder.texts, strict=True)
        return {label.key: text.text for label, text in pairs}

    def disagreements(self) -> list[tuple[str, str, str]]:
        """Each text's path, her level and ours, with the widest gap first."""
        scale, validation = self.profile.scale(), self.validation
        rows = zip(self.folder.texts, validation.bands, validation.levels, strict=True)
        gaps = [(-band.distance(ours), text.path, text.level, ours) for text, band, ours in rows]
        return [(path, hers, scale.label(ours)) for gap, path, hers, ours in sorted(gaps) if gap]


def train(folder: LabelledFolder, models: Models, progress: Progress = unwatched) -> Training:
    folder.require_two_levels()
    standard, features = models.standard, [dict(text.estimate.features) for text in folder.texts]
    examples = examples_of(features, standard.scale, standard.grade_map)
    labels = tuple(
        Label(
            text_key(text.text),
            text.level,
            example,
            str(text.story),
            Path(text.path).name,
            left_out=text.cuts,
        )
        for text, example in zip(folder.texts, examples, strict=True)
    )
    name = tidy_name(Path(folder.path).resolve().name)
    profile = Profile(name, () if folder.bands else folder.levels, labels)
    return Training(folder, profile, cross_validate(profile, standard, progress))

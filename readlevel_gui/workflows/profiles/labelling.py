"""Measuring the texts that she labels: at first, and again when a release brings new models."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from readlevel_gui import __version__
from readlevel_gui.model.criteria import Criteria
from readlevel_gui.model.examples import examples_of, regraded
from readlevel_gui.model.profile import Example, Label, Profile
from readlevel_gui.model.shipped import Models
from readlevel_gui.model.text_key import text_key
from readlevel_gui.model.verdict import Estimate
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.workflows.profiles.sharing import means_a_file, read_profile
from readlevel_gui.workflows.profiles.store import STANDARD_PROFILE, ProfileError, ProfileStore
from readlevel_gui.workflows.workbench import Workbench


class GradedText(NamedTuple):
    title: str
    text: str
    estimate: Estimate  # The standard method's, with or without a profile.


def release_of(models: Models) -> str:
    manifest = (models.folder / "manifest.json").read_bytes()
    return f"{__version__} {hashlib.sha256(manifest).hexdigest()[:16]}"


def relabel(
    store: ProfileStore, name: str, texts: Iterable[GradedText], level: str, models: Models
) -> Profile:
    by_key = {text_key(graded.text): graded for graded in texts}
    labels = [
        Label(key, level, _example(estimate, models), key, title, is_correction=True)
        for key, (title, _, estimate) in by_key.items()
    ]
    kept = {key: graded.text for key, graded in by_key.items()}
    return store.add_corrections(name, labels, kept, release_of(models))


def up_to_date(
    store: ProfileStore, name: str, bench: Workbench, progress: Progress = unwatched
) -> Profile:
    """A stored profile, with each label that another release measured measured again."""
    profile, models, release = store.load(name), bench.models, release_of(bench.models)
    examples = store.examples_not_from(name, release)
    if not examples:
        return profile
    texts = store.texts(name, unless_from=release)
    for done, (key, old) in enumerate(examples.items()):
        progress(done / len(examples))
        estimate = bench.check_text(texts[key], Criteria()).estimate if key in texts else None
        grade_map = models.standard.grade_map
        examples[key] = _example(estimate, models) if estimate else regraded(old, grade_map)
    try:
        return store.set_examples(name, examples, release)
    except ProfileError:  # On a read-only or full disk it still serves, and is measured next time.
        return _with_examples(profile, examples)


def open_profile(
    given: str, store: ProfileStore, bench: Workbench, progress: Progress = unwatched
) -> Profile | None:
    """`given` is a file, or a stored profile's name. The standard one is None."""
    if means_a_file(given):
        profile, grade_map = read_profile(Path(given))[0], bench.models.standard.grade_map
        return _with_examples(
            profile, {x.key: regraded(x.example, grade_map) for x in profile.used}
        )
    if given.casefold() == STANDARD_PROFILE.casefold():
        return None
    if name := store.find(given):
        return up_to_date(store, name, bench, progress)
    stored = ", ".join([STANDARD_PROFILE, *store.names()])
    raise ProfileError(f"{given!r} is neither a file nor a stored profile. Those are: {stored}.")


def _example(estimate: Estimate, models: Models) -> Example:
    standard = models.standard
    return examples_of([dict(estimate.features)], standard.scale, standard.grade_map)[0]


def _with_examples(profile: Profile, examples: dict[str, Example]) -> Profile:
    labels = (one._replace(example=examples.get(one.key, one.example)) for one in profile.labels)
    return replace(profile, labels=tuple(labels))

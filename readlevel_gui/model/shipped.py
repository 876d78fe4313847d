"""The shipped models, each loaded on first use."""

import hashlib
import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, TypeVar

from readlevel_gui.errors import ModelError
from readlevel_gui.locations import MODELS
from readlevel_gui.model.encoder import Encoder
from readlevel_gui.model.features import Features
from readlevel_gui.model.methods.petersen import Petersen
from readlevel_gui.model.methods.petersen_features import PetersenFeatures
from readlevel_gui.model.methods.standard import Standard
from readlevel_gui.model.reasons import Norms
from readlevel_gui.model.sentence_model import LanguageModels, SentenceModel
from readlevel_gui.model.topics import TopicEncoder
from readlevel_gui.model.verdict import Estimate
from readlevel_gui.text.parsing import Parser

MANIFEST_VERSION = 1
Loaded = TypeVar("Loaded")


class Method(Protocol):
    def estimate(self, features: Features) -> Estimate: ...


def fingerprint(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Models:
    """Not for two threads at once: the parser and the encoder remember recent sentences."""

    def __init__(self, folder: Path = MODELS) -> None:
        self.folder = folder

    def method(self, name: str) -> Method:
        return self.petersen if name == "petersen" else self.standard

    @cached_property
    def parser(self) -> Parser:
        return self._load("parser", Parser)

    @cached_property
    def encoder(self) -> Encoder:
        return self._load("encoder", Encoder)

    @cached_property
    def language_models(self) -> LanguageModels:
        return self._load("language", LanguageModels.load)

    @cached_property
    def standard(self) -> Standard:
        return self._load("standard", Standard.load)

    @cached_property
    def norms(self) -> Norms:
        return self._load("standard", lambda folder: Norms.load(folder / "norms.npz"))

    @cached_property
    def petersen(self) -> Petersen:
        return self._load("petersen", Petersen.load)

    @cached_property
    def petersen_features(self) -> PetersenFeatures:
        return self._load("petersen", PetersenFeatures.load)

    @cached_property
    def sentence_model(self) -> SentenceModel:
        return self._load(
            "sentences",
            lambda folder: SentenceModel.load(folder, self.language_models, self.encoder),
        )

    @cached_property
    def topic_encoder(self) -> TopicEncoder:
        return self._load("search", TopicEncoder)

    def _load(self, part: str, load: Callable[[Path], Loaded]) -> Loaded:
        """The native libraries may crash on a damaged file, so each is checked first."""
        try:
            manifest: Any = json.loads((self.folder / "manifest.json").read_text("utf-8"))
            files = manifest["parts"][part]["files"].items()
            whole = all(fingerprint(self.folder / name) == digest for name, digest in files)
        except (OSError, ValueError, KeyError):
            whole = False
        if not whole:
            raise ModelError(f"The {part} model is missing or damaged. Install ReadLevel again.")
        return load(self.folder / part)

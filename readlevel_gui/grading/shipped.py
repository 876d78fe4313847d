"""The shipped models, each loaded on first use."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Protocol, TypeVar

from readlevel_gui.grading import manifest
from readlevel_gui.grading.arrays import Arrays, load_arrays
from readlevel_gui.grading.encoder import Encoder
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.methods import (
    FLESCH_KINCAID,
    LANGUAGE_MODEL,
    LSTM,
    NAIVE_BAYES,
    PETERSEN,
    STANDARD,
)
from readlevel_gui.grading.methods.calibrated import FleschKincaid, ThreeLevels
from readlevel_gui.grading.methods.level_models import LevelModels
from readlevel_gui.grading.methods.lstm import Lstm
from readlevel_gui.grading.methods.naive_bayes import NaiveBayes
from readlevel_gui.grading.methods.petersen import Petersen
from readlevel_gui.grading.methods.petersen_features import PetersenFeatures, traditional_features
from readlevel_gui.grading.methods.segments import SegmentModel
from readlevel_gui.grading.methods.standard import Standard
from readlevel_gui.grading.reasons import Norms
from readlevel_gui.grading.sentence_model import LanguageModels, SentenceModel
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.locations import MODELS
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.embeddings import TopicEncoder
from readlevel_gui.text.parsing import Parser

Loaded = TypeVar("Loaded")

_SEGMENT_MODELS: dict[str, Callable[[Path], SegmentModel]] = {
    NAIVE_BAYES: NaiveBayes.load,
    LANGUAGE_MODEL: LevelModels.load,
    LSTM: Lstm.load,
}


class Method(Protocol):
    def estimate(self, features: Features) -> Estimate: ...


class Models:
    """Not for two threads at once: the parser and the encoder remember recent sentences."""

    def __init__(self, folder: Path = MODELS) -> None:
        self.folder = folder
        self._three_levels: dict[str, ThreeLevels] = {}

    def method(self, name: str) -> Method:
        if name == STANDARD:
            return self.standard
        if name == PETERSEN:
            return self.petersen
        if name == FLESCH_KINCAID:
            return FleschKincaid(self.calibration["formula_errors"])
        return self._of_three_levels(name)

    def features(self, name: str, body: Sequence[Sentence]) -> Features:
        """What a method other than the standard one makes its estimate from."""
        if name == PETERSEN:
            return self.petersen_features(body)
        if name == FLESCH_KINCAID:
            return traditional_features(body)
        return self._of_three_levels(name).measure(body)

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
    def calibration(self) -> Arrays:
        return self._load("calibration", lambda folder: load_arrays(folder / "grades.npz"))

    @cached_property
    def learnt_texts(self) -> Arrays:
        """By corpus, a sketch of the texts that a shipped model may have learnt."""
        return self._load("learnt", lambda folder: load_arrays(folder / "sketches.npz"))

    @cached_property
    def sentence_model(self) -> SentenceModel:
        return self._load(
            "sentences",
            lambda folder: SentenceModel.load(folder, self.language_models, self.encoder),
        )

    @cached_property
    def topic_encoder(self) -> TopicEncoder:
        return self._load("search", TopicEncoder)

    @property
    def release(self) -> str:
        return manifest.release_of(self.folder)

    def corpora_of(self, part: str) -> list[str]:
        return manifest.corpora_of(self.folder, part)

    def _of_three_levels(self, name: str) -> ThreeLevels:
        if name not in self._three_levels:
            model, grades = self._load(name, _SEGMENT_MODELS[name]), self.calibration["of_levels"]
            self._three_levels[name] = ThreeLevels.load(self.folder / name, model, grades)
        return self._three_levels[name]

    def _load(self, part: str, load: Callable[[Path], Loaded]) -> Loaded:
        """The native libraries may crash on a damaged file, so each is checked first."""
        manifest.require_whole(self.folder, part)
        return load(self.folder / part)

"""The shipped models, each loaded on first use."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from readlevel_gui.grading import manifest
from readlevel_gui.grading.arrays import Arrays, load_arrays
from readlevel_gui.grading.cefr import CefrScale
from readlevel_gui.grading.encoder import Encoder
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.interface import Grader, method_named
from readlevel_gui.grading.methods.standard import Standard
from readlevel_gui.grading.reasons import Norms
from readlevel_gui.grading.sentence_model import LanguageModels, SentenceModel
from readlevel_gui.locations import MODELS
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.embeddings import TopicEncoder
from readlevel_gui.text.parsing import Parser


class Models:
    """Not for two threads at once: the parser and the encoder remember recent sentences."""

    def __init__(self, folder: Path = MODELS) -> None:
        self.folder = folder
        self._graders: dict[str, Grader] = {}

    def method(self, name: str) -> Grader | Standard:
        return self.standard if name == STANDARD else self._grader(name)

    def features(self, name: str, body: Sequence[Sentence]) -> Features:
        """What a method other than the standard one makes its estimate from."""
        return self._grader(name).measure(body)

    @cached_property
    def parser(self) -> Parser:
        return Parser(self._part("parser"))

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self._part("encoder"))

    @cached_property
    def language_models(self) -> LanguageModels:
        return LanguageModels.load(self._part("language"))

    @cached_property
    def standard(self) -> Standard:
        return Standard.load(self._part(STANDARD))

    @cached_property
    def norms(self) -> Norms:
        return Norms.load(self._part(STANDARD) / "norms.npz")

    @cached_property
    def calibration(self) -> Arrays:
        return load_arrays(self._part("calibration") / "grades.npz")

    @cached_property
    def learnt_texts(self) -> Arrays:
        """By corpus, a sketch of the texts that a shipped model may have learnt."""
        return load_arrays(self._part("learnt") / "sketches.npz")

    @cached_property
    def sentence_model(self) -> SentenceModel:
        return SentenceModel.load(self._part("sentences"), self.language_models, self.encoder)

    @cached_property
    def cefr(self) -> CefrScale:
        return CefrScale.from_arrays(load_arrays(self._part("cefr") / "cuts.npz"))

    @cached_property
    def topic_encoder(self) -> TopicEncoder:
        return TopicEncoder(self._part("search"))

    @property
    def release(self) -> str:
        return manifest.release_of(self.folder)

    def corpora_of(self, part: str) -> list[str]:
        return manifest.corpora_of(self.folder, part)

    def _grader(self, name: str) -> Grader:
        if name not in self._graders:
            if not (load := method_named(name).load):
                raise ValueError(f"The method {name} has no grader of its own.")
            self._graders[name] = load(self.folder)
        return self._graders[name]

    def _part(self, part: str) -> Path:
        return manifest.checked(self.folder, part)

"""The corpora as `Document`s. Parsing them all takes minutes, so each is parsed once."""

import hashlib
import logging
import pickle
import random
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.research.corpora import ALL_FOLDS, Record, read_corpus
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document
from readlevel_gui.text.parsing import Parser
from readlevel_gui.workflows.saving import saving

log = logging.getLogger(__name__)

SEED = 0


class Labelled(NamedTuple):
    record: Record
    document: Document


class Shelf:
    """`models` is where the models are built; `work` holds what lets a build resume."""

    def __init__(self, corpora: Path, treebanks: Path, models: Path, work: Path) -> None:
        self.corpora, self.treebanks, self.models, self.work = corpora, treebanks, models, work
        self._parsed: dict[str, list[Labelled]] = {}

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.models / "parser")

    def texts(self, name: str, folds: Collection[int]) -> list[Labelled]:
        if name not in self._parsed:
            self._parsed[name] = self._parse(name)
        return [text for text in self._parsed[name] if text.record.fold in folds]

    def sample(self, name: str, folds: Collection[int], per_grade: int) -> list[Labelled]:
        """Up to `per_grade` texts of each grade from each fold, the same ones every time."""
        groups = defaultdict(list)
        for text in self.texts(name, folds):
            groups[text.record.fold, text.record.grade].append(text)
        return [text for group in groups.values() for text in _shuffled(group)[:per_grade]]

    def _parse(self, name: str) -> list[Labelled]:
        records = read_corpus(self.corpora, name, ALL_FOLDS)
        made_from = hashlib.sha256((self.models / "parser/tok2vec/model").read_bytes())
        made_from.update((self.corpora / f"{name}.jsonl.gz").read_bytes())
        # A scratch file that only the build that wrote it reads.
        saved = self.work / f"{name}-{made_from.hexdigest()[:12]}.pickle"
        if saved.exists():
            documents = pickle.loads(saved.read_bytes())
        else:
            log.info("parsing %s", name)
            documents = [analyse(record.text, self.parser) for record in records]
            with saving(saved) as file:
                pickle.dump(documents, file)
        pairs = map(Labelled, records, documents)
        return [text for text in pairs if text.document.sentences]


def _shuffled(texts: Iterable[Labelled]) -> list[Labelled]:
    shuffled = list(texts)
    random.Random(SEED).shuffle(shuffled)
    return shuffled

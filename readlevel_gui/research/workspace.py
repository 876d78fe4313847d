"""The corpora as `Document`s. Parsing them all takes minutes, so each text is parsed once."""

import hashlib
import logging
import pickle
import random
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.grading.manifest import fingerprint
from readlevel_gui.research.corpora import ALL_FOLDS, TEST_FOLDS, Record, read_corpus
from readlevel_gui.storage.saving import saving
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document
from readlevel_gui.text.parsing import Parser

log = logging.getLogger(__name__)

SEED = 0


class Labelled(NamedTuple):
    record: Record
    document: Document


class Workspace:
    """`models` is where the models are built; `work` holds what lets a build resume."""

    def __init__(
        self, corpora: Path, treebanks: Path, models: Path, work: Path, checks: Path | None = None
    ) -> None:
        self.checks = checks or corpora
        self.corpora, self.treebanks, self.models, self.work = corpora, treebanks, models, work
        self._records = cache(lambda name: read_corpus(corpora, name, ALL_FOLDS))
        self.document = cache(self._parse)

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.models / "parser")

    def texts(self, name: str, folds: Collection[int]) -> list[Labelled]:
        return self._parsed(record for record in self._records(name) if record.fold in folds)

    def check_texts(self, name: str) -> list[Labelled]:
        """Test passages, which have no folds. A build can do without them."""
        if not (self.checks / f"{name}.jsonl.gz").exists():
            log.warning("passing over %s, which is not in %s", name, self.checks)
            return []
        return self._parsed(read_corpus(self.checks, name, TEST_FOLDS))

    def sample(self, name: str, folds: Collection[int], per_grade: int) -> list[Labelled]:
        """Up to `per_grade` texts of each grade from each fold, the same ones every time."""
        groups = defaultdict(list)
        for record in self._records(name):
            if record.fold in folds:
                groups[record.fold, record.grade].append(record)
        return self._parsed(r for group in groups.values() for r in _shuffled(group)[:per_grade])

    def _parsed(self, records: Iterable[Record]) -> list[Labelled]:
        texts = (Labelled(record, self.document(record.text)) for record in records)
        return [text for text in texts if text.document.sentences]

    @cached_property
    def _scratch(self) -> Path:
        """Holds files that only the build that wrote them reads."""
        folder = self.work / f"parsed-{fingerprint(self.models / 'parser/tok2vec/model')[:12]}"
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _parse(self, text: str) -> Document:
        saved = self._scratch / hashlib.sha256(text.encode()).hexdigest()[:24]
        if saved.exists():
            return pickle.loads(saved.read_bytes())
        document = analyse(text, self.parser)
        with saving(saved) as file:
            pickle.dump(document, file)
        return document


def _shuffled(records: Iterable[Record]) -> list[Record]:
    shuffled = list(records)
    random.Random(SEED).shuffle(shuffled)
    return shuffled

"""Finding texts by topic: their words, through SQLite's FTS5, and their meaning."""

import re
import sqlite3
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import numpy as np

from readlevel_gui.storage.cache import Cache
from readlevel_gui.text.embeddings import DIMENSIONS, TopicEncoder, Vectors
from readlevel_gui.text.words import is_function_word
from readlevel_gui.workflows.folder import AnalysedFile

WORDS_WEIGHT = 0.25  # Of the best match by words, beside a cosine.
LEAST_RELEVANCE = 0.3
_TITLE_WEIGHT = 4.0
_MOST_TERMS = 40
_FILES_AT_ONCE = 16
_WORD = re.compile(r"[^\W_]+")


class SearchIndex:
    """Held in memory, for one thread."""

    def __init__(self, encoder: TopicEncoder) -> None:
        self._encoder = encoder
        self._paths: list[str] = []
        self._topics: list[Vectors] = []
        self._words = sqlite3.connect(":memory:", check_same_thread=False)
        self._words.execute(
            "CREATE VIRTUAL TABLE texts USING fts5(title, body, content='', tokenize=porter)"
        )

    def add_files(self, files: Iterable[AnalysedFile], cache: Cache, jobs: int) -> None:
        from joblib import Parallel, delayed  # A check need not load it.

        texts = (
            (file.path, file.key, file.analysis.found.passage)
            for file in files
            if file.analysis.found and file.analysis.found.words
        )
        with Parallel(jobs, prefer="threads") as parallel:  # ONNX Runtime frees Python's lock.
            while batch := list(islice(texts, _FILES_AT_ONCE)):
                stored = {key: cache.get("topics", key) for _, key, _ in batch}
                new = {key: text for _, key, text in batch if not stored[key]}
                found = parallel(map(delayed(self._encoder.of_text), new.values())) if new else []
                for key, vectors in zip(new, found, strict=True):
                    stored[key] = vectors.tobytes()
                    cache.put("topics", key, vectors.tobytes())
                for path, key, text in batch:
                    vectors = np.frombuffer(stored[key] or b"", np.float32)
                    self.add(path, text, vectors.reshape(-1, DIMENSIONS))

    def add(self, path: str, text: str, topics: Vectors) -> None:
        row = (len(self._paths), _words_of(Path(path).stem), _words_of(text))
        self._words.execute("INSERT INTO texts (rowid, title, body) VALUES (?, ?, ?)", row)
        self._paths.append(path)
        self._topics.append(topics)

    def search(self, query: str, words_weight: float = WORDS_WEIGHT) -> dict[str, float]:
        """The relevance of each text that is about `query`, best first."""
        words = _WORD.findall(query.lower())
        terms = list(dict.fromkeys([w for w in words if not is_function_word(w)] or words))
        if not terms or not self._paths:
            return {}
        wanted = self._encoder.of_query(query.encode(errors="ignore").decode())
        relevance = np.array([_closeness(topics @ wanted) for topics in self._topics])
        by_words = self._matching(terms[:_MOST_TERMS], "OR")
        best = max(by_words.values(), default=1.0)
        for index, score in by_words.items():
            relevance[index] += words_weight * score / best
        found = relevance >= LEAST_RELEVANCE
        found[list(self._matching(terms[:_MOST_TERMS], "AND"))] = True
        ranked = np.argsort(-relevance, kind="stable")
        return {self._paths[index]: float(relevance[index]) for index in ranked if found[index]}

    def _matching(self, terms: list[str], joined_by: str) -> dict[int, float]:
        # A term holds only letters and digits, so in quotes it cannot be FTS syntax.
        expression = f" {joined_by} ".join(f'"{term}"' for term in terms)
        query = "SELECT rowid, -bm25(texts, ?, 1) FROM texts WHERE texts MATCH ?"
        return dict(self._words.execute(query, (_TITLE_WEIGHT, expression)))


def _words_of(text: str) -> str:
    return " ".join(_WORD.findall(text))


def _closeness(cosines: Vectors) -> float:
    """A text that is all about the topic comes before one that has a passage on it."""
    return float(cosines.max() + cosines.mean()) / 2

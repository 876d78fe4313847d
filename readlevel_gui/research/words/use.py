"""The table of word use: each word's grade, and which words are academic or technical."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from readlevel_gui.research.corpora import FITTING_FOLDS, Record, read_corpus
from readlevel_gui.research.words.grades import grade_words
from readlevel_gui.research.words.wordnet import WordNet
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.embeddings import TopicEncoder
from readlevel_gui.text.lexicon import word_list, zipf
from readlevel_gui.vocabulary.dictionary import Sense

CORPORA = (
    *("storybooks", "ckla_k", "bluebonnet", "gutenberg_readers", "clear", "onestop"),
    *("ck12", "siyavula", "openstax", "wikinews"),
)
_AUDIENCES = ("early", "middle", "old_readers", "secondary", "adult")
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’-])[a-z]{2,}(?![\w'’-])")
_SUBJECT = re.compile(r"life|biology|earth|physic|chemistry|history|philosophy|news")
_OF_SUBJECTS = ("ck12", "openstax", "wikinews")
_RAREST = 2.3  # On the Zipf scale, for a word that no corpus has.
_SAME_SUBJECT = {"life": "biology", "chemistry": "physic"}
_HUMANITIES = ("history", "philosophy", "news")


class _Shares:
    """For each kind of text, the share of its texts that use a word."""

    def __init__(self) -> None:
        self._texts = Counter[str]()
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, kind: str, words: Iterable[str]) -> None:
        self._texts[kind] += 1
        self.counts[kind].update(words)

    def of(self, word: str) -> dict[str, float]:
        return {kind: self.counts[kind][word] / texts for kind, texts in self._texts.items()}


def use_table(corpora: Path, wordnet: WordNet, encoder: TopicEncoder) -> dict[str, Any]:
    audiences, subjects, stories = _Shares(), _Shares(), _Shares()
    for name in CORPORA:
        for record in read_corpus(corpora, name, FITTING_FOLDS):
            spellings = set(_LOWER_CASE_WORD.findall(record.text))
            used = spellings | {base_form(s, tag) for s in spellings for tag in ("NN", "VBD")}
            audiences.add(_audience(record), used)
            if name in _OF_SUBJECTS and (subject := _SUBJECT.search(f"{name} {record.id}")):
                subjects.add(_SAME_SUBJECT.get(subject[0], subject[0]), used)
            elif record.genre == "literary":
                stories.add("story", used)
    seen = {word for counts in audiences.counts.values() for word in counts}
    words = sorted(w for w in wordnet.senses if w.isalpha() and (w in seen or zipf(w) > _RAREST))
    kinds = {
        word: _kind(subjects.of(word), stories.of(word)["story"], _is_noun(wordnet.senses[word]))
        for word in words
    }
    kinds |= dict.fromkeys(word_list("academic"), "academic")
    counts = {name: audiences.counts[name] for name in _AUDIENCES}
    return grade_words(sorted({*words, *word_list("function_words")}), counts, encoder) | {
        name: sorted(word for word, kind in kinds.items() if kind == name)
        for name in ("academic", "technical")
    }


def _audience(record: Record) -> str:
    if record.corpus == "gutenberg_readers":
        return "early" if (record.grade or math.inf) <= 2 else "old_readers"
    if record.corpus == "bluebonnet":
        return "early" if (record.grade or math.inf) <= 2 else "middle"
    if record.rating is not None:
        return "middle" if record.rating < 0.3 else "secondary" if record.rating < 1.5 else "adult"
    if record.corpus in ("storybooks", "ckla_k"):
        return "early"
    return "adult" if record.corpus in ("openstax", "wikinews") else "secondary"


def _is_noun(senses: Sequence[Sense]) -> bool:
    return max(senses, key=lambda sense: (sense.uses, sense.part_of_speech == "n"))[0] == "n"


def _kind(by_subject: Mapping[str, float], in_stories: float, is_noun: bool) -> str | None:
    """Both kinds are commoner in textbooks than in stories. An academic word is widely spread."""
    shares = sorted(by_subject.values(), reverse=True)
    sciences = fmean(share for name, share in by_subject.items() if name not in _HUMANITIES)
    humanities = fmean(share for name, share in by_subject.items() if name in _HUMANITIES)
    is_even = 0 < sciences < 3 * humanities and shares[0] < 6 * shares[3]
    if fmean(shares) > 1.2 * in_stories and (
        is_even or (not is_noun and humanities * sciences > 0)
    ):
        return "academic"
    most = max(share for name, share in by_subject.items() if name != "news")
    return "technical" if most > max(0.003, 4 * in_stories) else None

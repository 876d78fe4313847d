"""Plain measures of a text's words and syntax. Each is a rate or a mean, never a length.

When one's meaning changes, raise its number in `examples.FEATURE_VERSIONS`.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, pstdev

import numpy as np

from readlevel_gui.grading.word_demand import demands
from readlevel_gui.text.document import Sentence, Word, WordKind, count_words
from readlevel_gui.text.lexicon import is_familiar, without_clitic, zipf
from readlevel_gui.text.words import is_function_word

Features = dict[str, float]

RARE_ZIPF = 4.0  # Ten times in a million words.
_TAG_GROUPS = {
    "nouns": ("NN", "NNS"),
    "adjectives": ("JJ", "JJR", "JJS"),
    "adverbs": ("RB", "RBR", "RBS"),
    "prepositions": ("IN",),
    "conjunctions": ("CC",),
    "determiners": ("DT",),
    "pronouns": ("PRP", "PRP$"),
    "modals": ("MD",),
    "past_verbs": ("VBD",),
    "present_verbs": ("VBP", "VBZ"),
    "bare_verbs": ("VB",),
    "participles": ("VBN",),
    "gerunds": ("VBG",),
    "relatives": ("WDT", "WP", "WP$"),
}
_PEOPLE = {"i", "me", "my", "he", "him", "his", "she", "her"}
_ABSTRACT_NOUN = re.compile(r"\w{3}(?:[ts]ion|ment|it(?:y|ie)|ness|[ae]nce|ism)s?$")


def text_features(sentences: Sequence[Sentence]) -> Features:
    return _word_features(sentences) | _sentence_features(sentences)


def ordinary_words(sentences: Sequence[Sentence]) -> list[Word]:
    """Without names and numbers, which would pass for rare or long words."""
    return [word for s in sentences for word in s.words if word.kind is WordKind.ORDINARY]


def is_rare(word: str, below: float = RARE_ZIPF) -> bool:
    """Frequencies come from adults' writing, where "puppy" is rare, so the word list has a say."""
    return zipf(word) < below and not is_familiar(word)


def _word_features(sentences: Sequence[Sentence]) -> Features:
    words = ordinary_words(sentences)
    spellings = [word.text.lower() for word in words]
    count = max(1, len(words))
    content = [zipf(word) for word in spellings if not is_function_word(word)] or [RARE_ZIPF]
    tags = Counter(word.tag for word in words)
    return {
        "syllables_per_word": sum(word.syllables for word in words) / count,
        "long_words": sum(word.syllables >= 3 for word in words) / count,
        "letters_per_word": sum(map(len, spellings)) / count,
        "rare_words": sum(map(is_rare, spellings)) / count,
        "very_rare_words": sum(is_rare(word, 3.0) for word in spellings) / count,
        "unfamiliar_words": sum(not is_familiar(word) for word in spellings) / count,
        "content_words": len(content) / count,
        "mean_frequency": fmean(content),
        "low_frequency": float(np.quantile(content, 0.15, method="inverted_cdf")),
        "abstract_nouns": sum(bool(_ABSTRACT_NOUN.search(word)) for word in spellings) / count,
        "people": sum(without_clitic(word) in _PEOPLE for word in spellings) / count,
        "contractions": sum("'" in word for word in spellings) / count,
        "of_phrases": spellings.count("of") / count,
        **{name: sum(tags[tag] for tag in group) / count for name, group in _TAG_GROUPS.items()},
        **demands(words),
    }


def _sentence_features(sentences: Sequence[Sentence]) -> Features:
    lengths = [len(sentence.words) for sentence in sentences]
    words = count_words(sentences)
    syntax = [sentence.syntax for sentence in sentences]
    marks = [sentence.spelled(lambda _: "") for sentence in sentences]
    stems = [
        {word.text.lower()[:5] for word in ordinary_words([s]) if not is_function_word(word.text)}
        for s in sentences
    ]
    repeated = sum(len(before & after) for before, after in pairwise(stems))
    return {
        "log_sentence_length": math.log(fmean(lengths)),
        # The length of the sentence that the average word is in: short dialogue moves it little.
        "log_length_by_word": sum(length * math.log(length) for length in lengths) / words,
        "length_spread": pstdev(map(math.log, lengths)),
        "clauses": fmean(part.clauses for part in syntax),
        "subordinate_clauses": fmean(part.subordinate_clauses for part in syntax),
        "tree_height": fmean(part.height for part in syntax),
        "words_before_verb": fmean(part.words_before_verb for part in syntax),
        "subject_verb_gap": fmean(part.subject_verb_gap for part in syntax),
        "link_length": sum(part.total_link_length for part in syntax) / words,
        "modifiers": sum(part.modifiers for part in syntax) / words,
        "passives": sum(part.passives for part in syntax) / words,
        "commas": sum(mark.count(",") for mark in marks) / words,
        "semicolons": sum(mark.count(";") for mark in marks) / words,
        "numbers": sum(w.kind is WordKind.NUMBER for s in sentences for w in s.words) / words,
        "dialogue": fmean('"' in mark for mark in marks),
        "questions_and_cries": fmean("?" in mark or "!" in mark for mark in marks),
        "repeated_words": repeated / max(1, sum(map(len, stems[1:]))),
    }

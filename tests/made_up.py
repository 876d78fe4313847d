"""Small collections of levelled texts for the tests of the methods."""

import random

import numpy as np

from readlevel_gui.grading.methods.interface import Sample
from readlevel_gui.text.document import Sentence, SentenceKind, Syntax, Word, WordKind
from readlevel_gui.workflows.comparing.collection import LevelledTexts
from tests import texts

EASY = (texts.EARLY_STORY, texts.BEAVERS, texts.PLAIN_PHOTOSYNTHESIS)
HARD = (texts.ESSAY, texts.TANGLED_PUPPIES, texts.VOLCANOES)
_WORDS = (
    "cat dog ran sun big red",
    "garden follow sudden market careful winter",
    "considerable phenomenon legislation inevitable hypothesis ambiguity",
)


def write_folder(folder, levels):
    for level, of_level in levels.items():
        (folder / level).mkdir(parents=True)
        for number, text in enumerate(of_level):
            (folder / level / f"{number}.txt").write_text(text, "utf-8")
    return folder


def made_up_texts(models, stories=9, levels=3, sentences=8):
    """Each story at each level. A level has its own words, and longer sentences than the last."""
    chance, samples = random.Random(0), []
    for story in range(stories):
        for level in range(levels):
            pool = [*_WORDS[level].split() * 2, "the", "and", "of", f"topic{'x' * story}"]
            body = [
                _sentence(chance.choices(pool, k=chance.randint(4, 7) + 4 * level))
                for _ in range(sentences)
            ]
            petersen = models.method("petersen").estimate(models.features("petersen", body))
            text = " ".join(sentence.spelled(lambda word: word.text) for sentence in body)
            samples.append(Sample(text, body, {"petersen": petersen}))
    places, story_of = np.tile(range(levels), stories), np.repeat(range(stories), levels)
    return LevelledTexts(tuple("ABC"[:levels]), samples, places, story_of)


def _sentence(spellings):
    words = (Word(0, 0, s, " ", WordKind.ORDINARY, len(s) // 3 or 1, "NN") for s in spellings)
    return Sentence(0, 0, SentenceKind.PROSE, tuple(words), ".", Syntax(*[len(spellings)] * 11))

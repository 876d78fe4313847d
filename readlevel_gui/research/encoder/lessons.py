"""What the encoder learns from: rated passages, rewrites, rated sentences and unrated prose."""

import random
from collections.abc import Collection, Iterator, Sequence

from readlevel_gui.model.windows import FEWEST_WORDS, MOST_WORDS, masked, masked_passage
from readlevel_gui.research.corpora import TRAINING_FOLDS, read_corpus, story_versions
from readlevel_gui.research.shelf import SEED, Shelf
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Sentence, count_words

# Windows to take from each corpus, in about the mix of CLEAR's own sources.
UNRATED = {
    "gutenberg_readers": 3200,
    "bluebonnet": 1000,
    "wiki_pairs_swipe": 900,
    "ck12": 700,
    "openstax": 800,
    "onestop": 500,
    "storybooks": 450,
    "siyavula": 250,
    "wikinews": 200,
}


def rated_passages(shelf: Shelf, folds: Collection[int]) -> list[tuple[list[str], float]]:
    """Each CLEAR passage as its masked sentences, with the teachers' rating."""
    return [
        (masked_passage(document.body), record.rating)
        for record, document in shelf.texts("clear", folds)
        if record.rating is not None
    ]


def rated_sentences(shelf: Shelf, folds: Collection[int]) -> list[tuple[str, float]]:
    return [
        (" ".join(map(masked, document.sentences)), record.rating)
        for record, document in shelf.texts("sentences_cefr_sp", folds)
        if record.rating is not None
    ]


def rewrites(shelf: Shelf, folds: Collection[int]) -> list[tuple[str, str]]:
    """(easier, harder) tellings of one content, of like length so that length is no clue."""
    pairs = []
    for versions in story_versions(read_corpus(shelf.corpora, "onestop", folds)):
        for paragraphs in _matching_passages([version.aligned for version in versions]):
            low, middle, high = (analyse(text, shelf.parser).body for text in paragraphs)
            pairs += [(low, middle), (middle, high), (low, high)]
    leads = {text.record.id: text for text in shelf.texts("wiki_pairs_swipe", folds)}
    for versions in story_versions(text.record for text in leads.values()):
        if len(versions) == 2:
            simple, standard = (leads[version.id].document.body for version in versions)
            pairs.append((simple, standard))
    trimmed = ((_opening(easy, hard), _opening(hard, easy)) for easy, hard in pairs)
    return [(easy, hard) for easy, hard in trimmed if easy and hard and easy != hard]


def unrated_windows(shelf: Shelf, draw: int) -> list[tuple[str, str]]:
    """Windows as written, for the large model, and masked, for the small one."""
    rng = random.Random(SEED + draw)
    chosen = []
    for name, wanted in UNRATED.items():
        found = [
            passage
            for text in shelf.texts(name, TRAINING_FOLDS)
            for passage in _passages(text.document.body, rng)
        ]
        chosen += rng.sample(found, min(wanted, len(found)))
    rng.shuffle(chosen)
    return [
        (
            " ".join(sentence.spelled(lambda word: word.text) for sentence in passage),
            " ".join(masked_passage(passage)),
        )
        for passage in chosen
    ]


def _passages(sentences: Sequence[Sentence], rng: random.Random) -> Iterator[list[Sentence]]:
    passage: list[Sentence] = []
    wanted = rng.randint(FEWEST_WORDS, 170)
    for sentence in sentences:
        passage.append(sentence)
        if count_words(passage) >= wanted:
            if count_words(passage) <= MOST_WORDS:
                yield passage
            passage, wanted = [], rng.randint(FEWEST_WORDS, 170)
    if count_words(passage) >= FEWEST_WORDS // 2:
        yield passage


def _matching_passages(versions: Sequence[Sequence[str]]) -> Iterator[list[str]]:
    passages = [""] * len(versions)
    for paragraphs in zip(*versions, strict=True):
        passages = [f"{before}\n\n{new}" for before, new in zip(passages, paragraphs, strict=True)]
        if len(passages[0].split()) >= FEWEST_WORDS:
            yield passages
            passages = [""] * len(versions)


def _opening(text: Sequence[Sentence], other: Sequence[Sentence]) -> str:
    room = min(150, count_words(other)) + 10
    kept = [s for index, s in enumerate(text) if count_words(text[: index + 1]) <= room]
    return " ".join(masked_passage(kept))

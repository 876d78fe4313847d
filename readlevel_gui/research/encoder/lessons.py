"""What the encoder learns from: people's ratings, the large model's, and rewrites."""

from collections.abc import Collection, Iterator, Sequence

from readlevel_gui.grading.windows import FEWEST_WORDS, masked, masked_passage
from readlevel_gui.research.corpora import read_corpus, story_versions
from readlevel_gui.research.encoder import excerpts
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.text.document import Sentence, count_words

MIDDLE_CEFR = 2.0  # Taken off the sentence ratings, to put both outputs near 1.


def rated_passages(workspace: Workspace, folds: Collection[int]) -> list[tuple[list[str], float]]:
    """Each CLEAR passage as its masked sentences, with the teachers' rating."""
    return [
        (masked_passage(document.body), record.rating)
        for record, document in workspace.texts("clear", folds)
        if record.rating is not None
    ]


def rated_sentences(workspace: Workspace, folds: Collection[int]) -> list[tuple[str, float]]:
    return [
        (" ".join(map(masked, document.sentences)), record.rating - MIDDLE_CEFR)
        for record, document in workspace.texts("sentences_cefr_sp", folds)
        if record.rating is not None
    ]


def rated_by_large_model(workspace: Workspace, kind: str) -> list[tuple[str, float]]:
    """Masked passages or sentences. Their ratings are model-labelled."""
    texts, rated = excerpts.unrated_texts(workspace.corpora), []
    for excerpt, rating in excerpts.load_ratings(workspace.models / excerpts.RATINGS):
        if excerpt.kind == kind:
            text = texts[excerpt.corpus, excerpt.id][excerpt.start : excerpt.end]
            found = workspace.document(text).sentences
            pieces = masked_passage(found) if kind == excerpts.PASSAGE else map(masked, found)
            rated.append((" ".join(pieces), rating))
    return [(text, rating) for text, rating in rated if text]


def rewrites(workspace: Workspace, folds: Collection[int]) -> list[tuple[str, str]]:
    """(easier, harder) tellings of one content, of like length so that length is no clue."""
    pairs = []
    for versions in story_versions(read_corpus(workspace.corpora, "onestop", folds)):
        for paragraphs in _matching_passages([version.aligned for version in versions]):
            low, middle, high = (workspace.document(text).body for text in paragraphs)
            pairs += [(low, middle), (middle, high), (low, high)]
    leads = {text.record.id: text for text in workspace.texts("wiki_pairs_swipe", folds)}
    for versions in story_versions(text.record for text in leads.values()):
        if len(versions) == 2:
            simple, standard = (leads[version.id].document.body for version in versions)
            pairs.append((simple, standard))
    trimmed = ((_opening(easy, hard), _opening(hard, easy)) for easy, hard in pairs)
    return [(easy, hard) for easy, hard in trimmed if easy and hard and easy != hard]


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

"""Building the easy-text and adult-text trigram models."""

from collections.abc import Iterable, Iterator

from readlevel_gui.grading.language_model import save_arpa, tokens
from readlevel_gui.research.corpora import FITTING_FOLDS, read_corpus
from readlevel_gui.research.workspace import Labelled, Workspace
from readlevel_gui.training.kneser_ney import estimate

ORDER = 3
PRUNE = 1
_SIMPLIFIED = ("elementary", "simple")
_FOR_ADULTS = ("advanced", "standard")


def build_language_models(workspace: Workspace) -> None:
    # The sentence model is fitted to these, so it must meet them as new.
    rated = read_corpus(workspace.corpora, "sentences_cefr_sp", range(5))
    held_back = {_letters(record.text) for record in rated}
    for name, texts in (("easy", _easy_texts(workspace)), ("adult", _adult_texts(workspace))):
        sentences = dict.fromkeys(
            tuple(tokens(sentence))
            for _, document in texts
            for sentence in document.body
            if _letters(document.text[sentence.start : sentence.end]) not in held_back
        )
        save_arpa(estimate(sentences, ORDER, PRUNE), workspace.models / f"language/{name}.arpa.gz")


def _easy_texts(workspace: Workspace) -> Iterator[Labelled]:
    for name in ("storybooks", "ckla_k", "bluebonnet"):
        yield from workspace.texts(name, FITTING_FOLDS)
    readers = workspace.texts("gutenberg_readers", FITTING_FOLDS)
    yield from (text for text in readers if text.record.grade in (1, 2, 3))
    yield from _rewritten(workspace, _SIMPLIFIED)


def _adult_texts(workspace: Workspace) -> Iterator[Labelled]:
    for name in ("wikinews", "openstax"):
        yield from workspace.texts(name, FITTING_FOLDS)
    readers = workspace.texts("gutenberg_readers", FITTING_FOLDS)
    yield from (text for text in readers if text.record.grade in (7, 8))
    yield from _rewritten(workspace, _FOR_ADULTS)


def _rewritten(workspace: Workspace, levels: Iterable[str]) -> Iterator[Labelled]:
    for name in ("onestop", "wiki_pairs_swipe"):
        yield from (t for t in workspace.texts(name, FITTING_FOLDS) if t.record.level in levels)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))

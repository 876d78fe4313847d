"""Scoring sentences with an n-gram model."""

import gzip
import os
import sys
import tempfile
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import kenlm

from readlevel_gui.errors import ModelError
from readlevel_gui.text.document import Sentence, WordKind
from readlevel_gui.text.lexicon import without_accents

NAME, NUMBER = "<name>", "<number>"


def tokens(sentence: Sentence) -> list[str]:
    """Lower-case words. A name of any length is one token, so that it surprises nobody."""
    found: list[str] = []
    for word in sentence.words:
        if word.kind is WordKind.ORDINARY:
            found += without_accents(word.text.lower()).split("-")
        elif word.kind is WordKind.NUMBER:
            found.append(NUMBER)
        elif found[-1:] != [NAME] or word.lead not in (" ", ". "):
            found.append(NAME)
    return found


def save_arpa(arpa: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(arpa.encode(), mtime=0))


def read_arpa(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()


class LanguageModel:
    def __init__(self, arpa: str | bytes) -> None:
        config = kenlm.Config()
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        try:
            # kenlm reads only from a path.
            with tempfile.TemporaryDirectory(dir=_ascii_folder()) as folder:
                path = Path(folder, "model.arpa")
                path.write_bytes(arpa.encode() if isinstance(arpa, str) else arpa)
                self._model = kenlm.Model(os.fsencode(path), config)
        except OSError as error:
            raise ModelError(
                f"ReadLevel needs a little room in the temporary folder: {error.strerror or error}."
            ) from error

    @classmethod
    def load(cls, path: Path) -> "LanguageModel":
        return cls(gzip.decompress(path.read_bytes()))

    def surprisal(self, sentence: Sequence[str]) -> float:
        """Minus the base-10 log probability of the tokens and of the sentence's end."""
        return -float(self._model.score(" ".join(sentence)))

    def perplexity(self, sentences: Iterable[Sequence[str]]) -> float:
        scored = [(self.surprisal(sentence), len(sentence) + 1) for sentence in sentences]
        return float(10 ** (sum(total for total, _ in scored) / sum(size for _, size in scored)))


def _ascii_folder() -> str | None:
    """On Windows kenlm opens only ASCII paths, and the usual folder is under the user's name."""
    for folder in filter(str.isascii, _temporary_folders()):
        with suppress(OSError):
            # Where Windows forbids this, `tempfile` would try other names for hours.
            (trial := Path(folder, uuid.uuid4().hex)).mkdir()
            trial.rmdir()
            return folder
    return None


def _temporary_folders() -> Iterator[str]:
    yield tempfile.gettempdir()
    if sys.platform == "win32":
        import ctypes

        short = ctypes.create_unicode_buffer(32_768)  # The 8.3 name, unless those are turned off.
        if ctypes.windll.kernel32.GetShortPathNameW(tempfile.gettempdir(), short, len(short)):
            yield short.value
    yield from filter(None, map(os.environ.get, ("PROGRAMDATA", "PUBLIC")))  # Open to every user.

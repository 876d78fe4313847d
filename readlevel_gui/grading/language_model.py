"""Scoring sentences with an n-gram model."""

import gzip
import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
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
    def __init__(self, arpa: str) -> None:
        config = kenlm.Config()
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        try:
            with tempfile.TemporaryDirectory() as folder:  # kenlm reads only from a path.
                path = Path(folder, "model.arpa")
                path.write_bytes(arpa.encode())
                self._model = kenlm.Model(_for_c(path), config)
        except OSError as error:
            raise ModelError(
                f"ReadLevel needs a little room in the temporary folder: {error.strerror or error}."
            ) from error

    @classmethod
    def load(cls, path: Path) -> "LanguageModel":
        return cls(read_arpa(path))

    def surprisal(self, sentence: Sequence[str]) -> float:
        """Minus the base-10 log probability of the tokens and of the sentence's end."""
        return -float(self._model.score(" ".join(sentence)))

    def perplexity(self, sentences: Iterable[Sequence[str]]) -> float:
        scored = [(self.surprisal(sentence), len(sentence) + 1) for sentence in sentences]
        return float(10 ** (sum(total for total, _ in scored) / sum(size for _, size in scored)))


def _for_c(path: Path) -> bytes:
    """kenlm opens it with C's `open`, which on Windows reads the system's code page, not UTF-8."""
    if sys.platform == "win32":
        import ctypes

        short = ctypes.create_unicode_buffer(32_768)  # The 8.3 name spells any user's name.
        ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short))
        return (short.value or str(path)).encode("mbcs", "replace")
    return os.fsencode(path)

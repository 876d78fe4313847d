"""Packing the word tables and the meanings that ship in `resources/dictionaries`.

python -m readlevel_gui.research.words WORDNET CORPORA
"""

import gzip
import json
import logging
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from readlevel_gui.grading.shipped import Models
from readlevel_gui.locations import RESOURCES
from readlevel_gui.research.words.forms import forms_table
from readlevel_gui.research.words.use import use_table
from readlevel_gui.research.words.wordnet import WordNet, read_wordnet
from readlevel_gui.text.lexicon import is_listed, zipf
from readlevel_gui.vocabulary.dictionary import MEANINGS, page_of

_RAREST_KEPT = 1.3  # On the Zipf scale, for a word that the spelling list lacks.


def pack_words(wordnet: WordNet, corpora: Path) -> None:
    listed = gzip.decompress((RESOURCES / "dictionaries/spellings.txt.gz").read_bytes()).decode()
    kept = {word for word in wordnet.senses if is_listed(word) or zipf(word) >= _RAREST_KEPT}
    single = {word for word in kept if " " not in word}
    spellings = {*listed.split(), *single, *(f"{word}s" for word in single)}
    forms = forms_table(wordnet, (word for word in spellings if word.islower()))
    write_table("forms", forms)
    _write_meanings(wordnet, {*single, *forms["compounds"], *forms["phrasal_verbs"]})
    # This one reads the table of forms.
    write_table("use", use_table(corpora, wordnet, Models().topic_encoder))


def write_table(name: str, table: dict[str, Any]) -> None:
    packed = gzip.compress(json.dumps(table, separators=(",", ":")).encode(), mtime=0)
    (RESOURCES / "dictionaries" / f"word-{name}.json.gz").write_bytes(packed)


def _write_meanings(wordnet: WordNet, words: set[str]) -> None:
    pages = defaultdict(list)
    for word in sorted(words):
        senses = wordnet.senses[word]
        for part, uses, definition, clues, _ in senses:
            if definition:
                needed = clues if len(senses) > 1 else ""
                pages[page_of(word)].append(f"{word}\t{part}\t{uses}\t{definition}\t{needed}")
    with ZipFile(MEANINGS, "w") as archive:
        for page, lines in pages.items():
            archive.writestr(ZipInfo(page), "\n".join(lines), ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    pack_words(read_wordnet(Path(sys.argv[1])), Path(sys.argv[2]))

"""Packing the open dictionaries that ship in `resources/dictionaries`.

python -m readlevel_gui.research.dictionaries CMUDICT SCOWL_LIST...
"""

import gzip
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import wordfreq

from readlevel_gui.locations import RESOURCES
from readlevel_gui.text.lexicon import without_accents


def pack_dictionaries(cmudict: Path, word_lists: Sequence[Path]) -> None:
    entries = re.findall(r"^([A-Z']+) 1 (.+)$", cmudict.read_text("utf-8"), re.MULTILINE)
    _write("pronunciations.txt.gz", (f"{word.lower()} {sounds}" for word, sounds in entries))
    words = (word for path in word_lists for word in path.read_text("utf-8").split())
    _write("spellings.txt.gz", (without_accents(w) for w in words if not w.endswith("'s")))
    pack_frequencies()


def pack_frequencies() -> None:
    """wordfreq's own list, which takes ten times as long to load through wordfreq."""
    bands = enumerate(wordfreq.get_frequency_list("en"))
    _write("frequencies.txt.gz", (f"{w} {centibels}" for centibels, words in bands for w in words))


def _write(name: str, lines: Iterable[str]) -> None:
    packed = gzip.compress("\n".join(sorted(set(lines))).encode(), mtime=0)
    (RESOURCES / "dictionaries" / name).write_bytes(packed)


if __name__ == "__main__":
    pack_dictionaries(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])

"""The treebanks that the tagger and parser learn from and are checked against."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from spacy.tokens import Doc
from spacy.vocab import Vocab

TREEBANKS = ("ewt", "gum")
# Subtypes that tell the product something; the rest are merged into their base relation.
_KEPT_SUBTYPES = {"acl:relcl", "nsubj:pass", "aux:pass", "nmod:poss", "compound:prt"}


def read_dependencies(path: Path, vocab: Vocab) -> Iterator[Doc]:
    """One gold `Doc` for each sentence of a gzipped CoNLL-U file."""
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        lines = (line.split("\t") for line in block.split("\n"))
        rows = [row for row in lines if row[0].isdigit()]
        yield Doc(
            vocab,
            words=[row[1] for row in rows],
            spaces=["SpaceAfter=No" not in row[9] for row in rows],
            tags=[row[4] for row in rows],
            heads=[int(row[6] if row[6] != "0" else row[0]) - 1 for row in rows],
            deps=[_relation(row[7]) for row in rows],
        )


def read_fiction(folder: Path) -> Iterator[str]:
    """GUM's short stories and novel excerpts, which are mostly written for adults."""
    for path in sorted(folder.glob("gum-*.conllu.gz")):
        for document in gzip.decompress(path.read_bytes()).decode().split("# newdoc id = "):
            if document.startswith("GUM_fiction"):
                yield " ".join(re.findall(r"^# text = (.*)", document, re.MULTILINE))


def _relation(label: str) -> str:
    if label == "root":
        return "ROOT"
    return label if label in _KEPT_SUBTYPES else label.partition(":")[0]

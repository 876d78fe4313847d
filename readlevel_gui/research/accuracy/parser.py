"""The parser against the treebanks' test sets, and its phrase counts against real trees."""

import gzip

from nltk import Tree

from readlevel_gui.research.accuracy.figures import Figures, correlation, with_interval
from readlevel_gui.research.parts.parser import score_parser
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.text.syntax import Token, read_syntax

_PHRASES = {"NP": "noun_phrases", "VP": "verb_phrases", "SBAR": "subordinate_clauses"}
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}


def against_treebanks(workspace: Workspace) -> Figures:
    source = gzip.decompress((workspace.treebanks / "gum-test.ptb.gz").read_bytes()).decode()
    trees = list(Tree.fromstring(f"(ALL {source})"))
    parser = workspace.parser
    unparsed = (parser.unparsed([_BRACKETS.get(w, w) for w in tree.leaves()]) for tree in trees)
    ours = [
        read_syntax([Token(token.tag_, token.dep_, token.head.i) for token in parsed])
        for parsed in parser.pipeline.pipe(unparsed)
    ]
    theirs = {"height": [tree.height() for tree in trees]} | {
        field: [_count(tree, label) for tree in trees] for label, field in _PHRASES.items()
    }
    scores = score_parser(parser.pipeline, workspace.treebanks, "test")
    return {name: str(score) for name, score in scores.items()} | {
        f"r, {field}": with_interval(
            correlation, range(len(trees)), counts, [getattr(syntax, field) for syntax in ours]
        )
        for field, counts in theirs.items()
    }


def _count(tree: Tree, label: str) -> int:
    return sum(phrase.label().partition("-")[0] == label for phrase in tree.subtrees())

"""Training the small spaCy tagger and dependency parser."""

import logging
import random
from collections.abc import Iterable
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch
from thinc.api import Adam, fix_random_seed

from readlevel_gui.research.treebanks import TREEBANKS, read_dependencies

log = logging.getLogger(__name__)

EPOCHS = 12
WIDTH = 96
_LISTENER = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH, "upstream": "*"}
_COMPONENTS = {
    "tok2vec": {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": {
            "@architectures": "spacy.MultiHashEmbed.v2",
            "width": WIDTH,
            "attrs": ["NORM", "PREFIX", "SUFFIX", "SHAPE"],
            "rows": [8000, 500, 2500, 1000],
            "include_static_vectors": False,
        },
        "encode": {
            "@architectures": "spacy.MaxoutWindowEncoder.v2",
            "width": WIDTH,
            "depth": 4,
            "window_size": 1,
            "maxout_pieces": 3,
        },
    },
    "tagger": {"@architectures": "spacy.Tagger.v2", "tok2vec": _LISTENER},
    "parser": {
        "@architectures": "spacy.TransitionBasedParser.v2",
        "state_type": "parser",
        "extra_state_tokens": False,
        "hidden_width": 96,
        "maxout_pieces": 2,
        "use_upper": True,
        "tok2vec": _LISTENER,
    },
}


def train_parser(treebanks: Path, output: Path, seed: int) -> None:
    fix_random_seed(seed)
    nlp = spacy.blank("en")
    for name, model in _COMPONENTS.items():
        nlp.add_pipe(name, config={"model": model})
    examples = _examples(nlp, treebanks, "train")
    nlp.initialize(lambda: examples)
    optimiser = Adam(0.001, L2=0.01, L2_is_weight_decay=True, grad_clip=1.0, use_averages=False)
    rng = random.Random(seed)
    for epoch in range(EPOCHS):
        optimiser.learn_rate = 0.002 * (1 - epoch / EPOCHS)
        rng.shuffle(examples)
        for batch in minibatch(examples, 48):
            nlp.update(batch, drop=0.1, sgd=optimiser)
        log.info("epoch %d: %s", epoch + 1, score_parser(nlp, treebanks, "dev"))
    # Strings are made again on sight, and the stored ones are the treebanks' vocabulary.
    nlp.to_disk(output, exclude=["vocab"])


def score_parser(nlp: Language, treebanks: Path, split: str) -> dict[str, float]:
    """Accuracy of tags and attachments, given the treebanks' own tokens and sentences."""
    scores = nlp.evaluate(_examples(nlp, treebanks, split))
    return {name: round(scores[name], 4) for name in ("tag_acc", "dep_uas", "dep_las")}


def _examples(nlp: Language, treebanks: Path, split: str) -> list[Example]:
    def unannotated(golds: Iterable[Doc]) -> Iterable[Example]:
        for gold in golds:
            starts: list[bool | int | None] = [token.i == 0 for token in gold]
            words, spaces = [t.text for t in gold], [bool(t.whitespace_) for t in gold]
            yield Example(Doc(nlp.vocab, words, spaces, sent_starts=starts), gold)

    paths = [treebanks / f"{name}-{split}.conllu.gz" for name in TREEBANKS]
    return [e for path in paths for e in unannotated(read_dependencies(path, nlp.vocab))]

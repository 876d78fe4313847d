"""What finding the words to teach adds to a check, and what a definition costs.

python benchmarks/words.py CORPORA
"""

import sys
from functools import partial
from itertools import islice
from pathlib import Path

from measuring import cut_to, processor_seconds, texts_of

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document
from readlevel_gui.vocabulary.choosing import terms_to_teach
from readlevel_gui.vocabulary.finding import find_terms
from readlevel_gui.workflows.workbench import Workbench

_READER = 4
_DEFINED = 5  # Words of each text.


def main(corpora: Path) -> None:
    bench = Workbench(cache=None)
    bench.warm_up()
    texts = list(islice(cut_to(texts_of(corpora, "onestop", "ck12"), 500), 60))
    checks = words = definitions = 0.0
    for text in texts:
        # The check then finds its parse remembered, so the parsing is added in.
        parsing = processor_seconds(partial(analyse, text, bench.models.parser))
        finding = processor_seconds(partial(_list_words, analyse(text, bench.models.parser)))
        checks += parsing + processor_seconds(
            partial(bench.check_text, text, Criteria(reader=_READER))
        )
        words += finding
    print(f"finding and ranking the words: {words / checks:.1%} of a check of 500 words")
    for text in texts:
        terms = bench.check_text(text, Criteria(reader=_READER)).vocabulary.to_teach[:_DEFINED]
        definitions += sum(
            processor_seconds(partial(bench.look_up, term, text)) for term in terms
        ) / len(terms)
    print(f"one definition: {definitions / checks:.1%} of such a check")


def _list_words(document: Document) -> None:
    terms_to_teach(find_terms(document), _READER, ())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

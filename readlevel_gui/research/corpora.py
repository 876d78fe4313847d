"""The public corpora that the shipped models are trained on, and how they are split."""

import gzip
import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# A fold keeps a story or book whole. Nothing is fitted to, or tuned on, the test fold.
TEST_FOLDS = (0,)
TUNING_FOLDS = (1,)
TRAINING_FOLDS = (2, 3, 4)
FITTING_FOLDS = TUNING_FOLDS + TRAINING_FOLDS
ALL_FOLDS = TEST_FOLDS + FITTING_FOLDS

VERSIONS_EASIEST_FIRST = ("elementary", "intermediate", "advanced", "simple", "standard")

CREDITS = {
    "bluebonnet": "Bluebonnet Learning, Texas Education Agency, based on work by Amplify and the "
    "Core Knowledge Foundation (CC BY-NC-SA 4.0)",
    "cambridge": "Cambridge English exam passages, collected by Xia, Kochmar and Briscoe "
    "(research use)",
    "ck12": "CK-12 Foundation, ck12.org/saythanks (CC BY-NC 3.0)",
    "ckla_k": "Core Knowledge Foundation (CC BY-NC-SA 4.0)",
    "clear": "CLEAR corpus, Crossley et al. and CommonLit (CC BY-NC-SA 4.0)",
    "ewt": "Universal Dependencies English Web Treebank (CC BY-SA 4.0)",
    "gum": "GUM corpus, Zeldes et al. (annotations CC BY 4.0, some texts CC BY-NC-SA)",
    "gutenberg_readers": "School readers from Project Gutenberg (US public domain)",
    "onestop": "OneStopEnglish, Vajjala and Lučić (CC BY-SA 4.0)",
    "openstax": "OpenStax (CC BY, in part CC BY-NC-SA 4.0)",
    "sentences_cefr_sp": "CEFR-SP, Arase et al. (CC BY-SA 3.0, in part CC BY-NC-SA 4.0)",
    "siyavula": "Siyavula (CC BY 3.0)",
    "storybooks": "StoryWeaver and African Storybook (CC BY, in part non-commercial)",
    "wiki_pairs_swipe": "SWiPE, Laban et al., from Wikipedia (CC BY-SA 3.0)",
    "wikinews": "Wikinews contributors (CC BY 2.5)",
}


@dataclass(frozen=True)
class Record:
    """One corpus text with whatever labels its source gives."""

    corpus: str
    id: str
    source: str
    group: str
    title: str
    text: str
    fold: int
    level: str
    genre: str
    grade_low: int | None
    grade_high: int | None
    rating: float | None  # People's judgement, higher is harder.
    aligned: tuple[str, ...]  # Paragraphs that match across the versions of one story.

    @property
    def grade(self) -> float | None:
        if self.grade_low is None or self.grade_high is None:
            return None
        return (self.grade_low + self.grade_high) / 2


def read_corpus(folder: Path, name: str, folds: Collection[int]) -> list[Record]:
    with gzip.open(folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = [_unstated(name, number) | json.loads(line) for number, line in enumerate(lines)]
    return [
        Record(
            corpus=name,
            id=row["id"],
            source=row["source"],
            group=row["group"],
            title=row["title"],
            text=row["text"],
            fold=row["fold"],
            level=row["level"],
            genre=row["genre"],
            grade_low=row["grade_low"],
            grade_high=row["grade_high"],
            rating=-row["easiness"] if "easiness" in row else row.get("score"),
            aligned=tuple(row.get("aligned", ())),
        )
        for row in rows
        if row["fold"] in folds
    ]


def _unstated(corpus: str, number: int) -> dict[str, Any]:
    """A set of test passages may give only each text and its level."""
    return {
        **dict.fromkeys(("id", "group"), f"{corpus}-{number}"),
        **dict.fromkeys(("source", "title", "genre"), ""),
        **dict.fromkeys(("grade_low", "grade_high")),
        "fold": TEST_FOLDS[0],
    }


def story_versions(records: Iterable[Record]) -> list[list[Record]]:
    """The rewrites of each story, easiest first."""
    stories = defaultdict(list)
    for record in records:
        stories[record.corpus, record.group].append(record)
    return [
        sorted(versions, key=lambda record: VERSIONS_EASIEST_FIRST.index(record.level))
        for versions in stories.values()
    ]

"""What a handout is made from, and what is suggested for it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.source import Source
from readlevel_gui.text.document import LeftOut, SentenceKind
from readlevel_gui.text.lexicon import zipf
from readlevel_gui.vocabulary.phonics.spellings import Phonics, stages, taught_in
from readlevel_gui.workflows.glossary import Entry, with_her_definitions
from readlevel_gui.workflows.handouts.passages import Passage
from readlevel_gui.workflows.handouts.sheet import Style
from readlevel_gui.workflows.phonics import LAST_PHONICS_GRADE, sound_out_passage

_LAST_FIRST_GRADE = 1.5
_WORDS_IN_GLOSSARY = 8, 15  # For a page, and at most.
_TEXT_WORDS_PER_ENTRY = 60
_WORDS_TO_PRACTISE, _LONGEST_WORD = 12, 15
_KNOWN_BY_SIGHT = 7.2, 0.6  # From this Zipf frequency in kindergarten, and so much less a grade.
_FEWEST_WORDS_ROUND_A_GAP = 4
# A file's name often has the level in it, which students are not to see.
_LEVEL_IN_NAME = re.compile(
    r"\b(?:(?:grades?|gr|g|year|yr|y|level|lexile)[ .-]*(?:\d+(?:-\d+)?l?|k)|level [a-z]|\d+l"
    r"|(?:\d+(?:st|nd|rd|th)|first|second|third|[a-z]{3,7}th)[ -]grade|kindergarten)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Version:
    """A text, and who is to read it."""

    source: Source
    criteria: Criteria
    group: str = ""
    phonics: Phonics = field(default_factory=Phonics)


@dataclass(frozen=True)
class Reading:
    """A version, with all that is costly to find."""

    version: Version
    left_out: Sequence[LeftOut]
    questions: str  # Its own, as she would type them.
    passages: Sequence[Passage]
    verdict: Verdict
    entries: Sequence[Entry]  # Most useful first.

    @property
    def text(self) -> str:
        return self.version.source.text

    @property
    def level(self) -> float:
        return self.verdict.vocabulary.level

    @cached_property
    def heading(self) -> Passage | None:
        """The text's own title, which the handout's takes the place of."""
        read = [passage for passage in self.passages if passage.kind]
        is_titled = len(read) > 1 and read[0].kind is SentenceKind.HEADING
        return read[0] if is_titled else None

    def parts(self, role: Role) -> list[str]:
        return [self.text[p.start : p.end] for p in self.left_out if p.what == role]


@dataclass(frozen=True)
class Material:
    """One text, or a version of it for each group, the original first. All but the passage is
    shared among them, so that the copies look alike."""

    readings: Sequence[Reading]

    @property
    def easiest(self) -> Reading:
        return min(self.readings, key=lambda reading: reading.level)

    @cached_property
    def entries(self) -> list[Entry]:
        """Each word once, those that most groups need first."""
        every = [entry for reading in self.readings for entry in reading.entries]
        uses, first = Counter(e.term.word for e in every), {e.term.word: e for e in every[::-1]}
        return [first[word] for word, _ in uses.most_common()]

    @cached_property
    def sentences(self) -> list[str]:
        """Those that every group could read, and that could hold a gap."""
        verdict = self.easiest.verdict
        spaced = (s.text.split() for s in verdict.sentences if "__" not in s.text)
        whole = (words for words in spaced if not words[-1][-1].isalnum())  # Not a heading.
        return [" ".join(words) for words in whole if len(words) > _FEWEST_WORDS_ROUND_A_GAP]

    def pattern_of(self, entries: Iterable[Entry]) -> re.Pattern[str]:
        """Those words, in every form that they have in any version."""
        wanted = {entry.term.word for entry in entries}
        forms = {
            r"\s+".join(map(re.escape, reading.text[start:end].lower().split()))
            for reading in self.readings
            for entry in reading.entries
            if entry.term.word in wanted
            for start, end in entry.term.places
        }
        either = "|".join(sorted(forms, key=lambda form: (-len(form), form))) or "(?!)"
        return re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)

    def suggested_title(self, file_stem: str) -> str:
        first = self.readings[0]
        if first.heading:
            return " ".join(first.text[first.heading.start : first.heading.end].split())
        name = _LEVEL_IN_NAME.sub("", file_stem.replace("_", " "))
        name = " ".join(re.sub(r"[(\[]\W*[)\]]", "", name).split()).strip(" -–,.")
        name = name if " " in name else name.replace("-", " ")
        return first.verdict.title or name[:1].upper() + name[1:] or "Reading"

    def suggested_glossary(self, definitions: Mapping[str, str]) -> tuple[list[Entry], list[Entry]]:
        """Its entries, and those held back until she has looked. `definitions` are her own."""
        fewest, most = _WORDS_IN_GLOSSARY
        words = self.readings[0].verdict.words or 0
        count = min(most, max(fewest, words // _TEXT_WORDS_PER_ENTRY))
        ready: list[Entry] = []
        held_back: list[Entry] = []
        for entry in with_her_definitions(self.entries, definitions):
            if len(ready) < count:
                is_flagged = not entry.hers and entry.warning(self.easiest.level)
                (held_back if is_flagged else ready).append(entry)
        return ready, held_back

    def suggested_type(self) -> Style:
        if self.easiest.level > LAST_PHONICS_GRADE:
            return Style.READING
        is_first = max(reading.level for reading in self.readings) <= _LAST_FIRST_GRADE
        return Style.FIRST_READING if is_first else Style.EARLY_READING

    def suggested_practice(self) -> list[str]:
        """What a beginner cannot sound out: with no phonics ticked, the irregular words."""
        version, level = self.easiest.version, self.easiest.level
        phonics = version.phonics
        if phonics.spellings and (version.group or level <= LAST_PHONICS_GRADE):
            words = sound_out_passage(version.source, phonics).stoppers
        elif level <= LAST_PHONICS_GRADE:
            everything = Phonics(taught_in(stages()), phonics.sight_words)
            known_from = _KNOWN_BY_SIGHT[0] - _KNOWN_BY_SIGHT[1] * level
            irregular = sound_out_passage(version.source, everything).stoppers
            words = [word for word in irregular if zipf(word.word) < known_from]
        else:
            words = []
        return [word.shown for word in words if len(word.word) <= _LONGEST_WORD][
            :_WORDS_TO_PRACTISE
        ]

    def suggested_questions(self) -> str:
        return self.readings[0].questions

"""What the teacher copy says."""

from bisect import bisect_right
from collections.abc import Iterator

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.reading.blocks import Role
from readlevel_gui.vocabulary.terms import Vocabulary
from readlevel_gui.workflows.handouts.design import Design, passage_of
from readlevel_gui.workflows.handouts.exercises import gaps_for, matches_for
from readlevel_gui.workflows.handouts.material import Material, Reading
from readlevel_gui.workflows.handouts.passages import bold, plain
from readlevel_gui.workflows.handouts.questions import read_questions
from readlevel_gui.workflows.handouts.sheet import Block, Exercise, Paragraph, Style, Table
from readlevel_gui.workflows.phonics import headline, sound_out_passage
from readlevel_gui.workflows.reports import word_wording, wording

_MOST_HARD_SENTENCES, _MOST_OTHER_WORDS = 15, 60


def teacher_copy(
    reading: Reading, material: Material, design: Design, mark: str
) -> Iterator[Block]:
    verdict, whose = reading.verdict, plain("Teacher copy")
    if mark:
        group = reading.version.group or f"version {material.readings.index(reading) + 1}"
        whose += plain(" for ") + bold(group) + plain(f". Their name line ends in “{mark}”.")
    yield Paragraph(whose, Style.NOTE)
    yield Paragraph(plain(design.title), Style.TITLE)
    yield from _verdict(reading, design.scale)
    yield Paragraph(plain("Hard sentences"), Style.HEADING)
    yield from _hard_sentences(reading)
    if reading is material.readings[0]:  # They are the same for every group.
        yield Paragraph(plain("Words to teach"), Style.HEADING)
        yield from _word_list(verdict.vocabulary, design)
        yield from _questions_and_key(material, design)
    yield Paragraph(plain("The text"), Style.HEADING)
    key = "Paragraphs are numbered as in the student copy. Hard sentences are underlined."
    yield Paragraph(plain(key), Style.NOTE, keeps_with_next=True)
    hard = [(sentence.start, sentence.end) for sentence in verdict.sentences if sentence.hard]
    yield from passage_of(reading, material, design, Style.TEACHERS_READING, hard)


def _questions_and_key(material: Material, design: Design) -> Iterator[Paragraph]:
    questions, keys = read_questions(design.questions), {}
    if questions:
        yield Paragraph(plain("Questions"), Style.HEADING)
        keys["Questions"] = " ".join(material.readings[0].parts(Role.ANSWER_KEY)).split()
    for question in questions:
        asked = "\n".join([question.stem, *question.choices])
        yield Paragraph(plain(asked), Style.NOTE, question.number)
    if Exercise.GAPS in design.exercises:
        gaps = enumerate(gaps_for(design.glossary, material), start=1)
        keys["Fill the gaps"] = [f"{number}\xa0{', '.join(gap.answers)}  " for number, gap in gaps]
    if Exercise.MATCHING in design.exercises:
        keys["Match the words"] = [
            f"{m.word}\xa0{m.answer}  " for m in matches_for(design.glossary)
        ]
    if any(keys.values()):
        yield Paragraph(plain("Answer key"), Style.HEADING)
    for name, answers in keys.items():
        if answers:
            yield Paragraph(bold(f"{name}: ") + plain(" ".join(answers).strip()), Style.NOTE)


def _verdict(reading: Reading, scale: AnyScale) -> Iterator[Paragraph]:
    verdict, reader = reading.verdict, reading.version.criteria.reader
    estimate = verdict.estimate
    notes = [plain(verdict.message)] if verdict.message else []
    if estimate is None:
        yield Paragraph(plain("No grade"), Style.HEADING)
    else:
        level = f"{wording.headline(estimate, scale)} ({wording.likely_range(estimate, scale)})"
        if reader is not None:
            level += f". {wording.fit_for_reader(estimate, reader, scale)}"
        yield Paragraph(plain(level), Style.HEADING)
        notes += (bold(f"{r.headline}: ") + plain(r.evidence) for r in verdict.reasons)
        if taught := word_wording.with_and_without_taught(verdict, scale):
            notes.append(plain(taught))
        notes.append(plain(wording.LANGUAGE_ONLY))
    if (version := reading.version).phonics.spellings:
        decodable = headline(sound_out_passage(version.source, version.phonics))
        notes.append(bold("Phonics: ") + plain(f"{decodable}."))
    yield from (Paragraph(note, Style.NOTE) for note in notes)


def _hard_sentences(reading: Reading) -> Iterator[Block]:
    verdict = reading.verdict
    hardest = sorted(verdict.hardest_sentences(_MOST_HARD_SENTENCES), key=lambda s: s.start)
    if not hardest:
        yield Paragraph(plain("There are none."), Style.NOTE)
        return
    if len(hardest) < verdict.hard_count:
        count = f"The {len(hardest)} hardest of {verdict.hard_count}."
        yield Paragraph(plain(count), Style.NOTE)
    starts = [passage.start for passage in reading.passages]
    rows = tuple(
        (
            plain(reading.passages[bisect_right(starts, sentence.end - 1) - 1].number),
            plain(wording.excerpt(sentence.text, 600)),
            plain("; ".join(sentence.reasons)),
        )
        for sentence in hardest
    )
    columns = (("Para.", 0.08), ("Sentence", 0.62), ("Why it is hard", 0.3))
    yield Table(columns, rows, Style.DETAIL)


def _word_list(vocabulary: Vocabulary, design: Design) -> Iterator[Block]:
    rows = tuple(
        (
            bold(entry.term.word),
            plain(entry.term.kind.value),
            plain(str(len(entry.term.places))),
            plain(word_wording.usual_level(entry.term, design.scale)),
            plain(str(entry.term.syllables)),
            plain(entry.definition) + bold(warning and f"\n{warning}"),
        )
        for entry in design.glossary
        for warning in [entry.warning(vocabulary.level)]
    )
    columns = (("Word", 0.18), ("Kind", 0.11), ("Uses", 0.07), ("Known by", 0.14))
    if rows:
        yield Table((*columns, ("Syllables", 0.11), ("Meaning", 0.39)), rows, Style.DETAIL)
    listed = {entry.term.word for entry in design.glossary}
    others = [term for term in vocabulary.to_teach if term.word not in listed]
    for label, terms in (("Also hard: ", others), ("Already taught: ", vocabulary.taught)):
        if terms:
            words = ", ".join(term.word for term in terms[:_MOST_OTHER_WORDS])
            more = f", and {len(terms) - _MOST_OTHER_WORDS} more" * (len(terms) > _MOST_OTHER_WORDS)
            yield Paragraph(bold(label) + plain(f"{words}{more}."), Style.NOTE)
    if not (rows or others):
        yield Paragraph(plain("There are none."), Style.NOTE)

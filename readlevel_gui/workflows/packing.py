"""An `Analysis` as JSON, for the cache."""

import json
from dataclasses import astuple, fields

from readlevel_gui.grading.causes import Obstacles
from readlevel_gui.grading.formula_note import BlindSpots
from readlevel_gui.grading.formulas import Formulas
from readlevel_gui.grading.measurements import (
    MeasuredPassage,
    MeasuredSection,
    MeasuredSentence,
    Measurements,
)
from readlevel_gui.grading.screening import Doubt
from readlevel_gui.grading.verdict import Status
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.workflows.check import Analysis


def pack(found: Measurements | None, problem: str | None) -> bytes:
    return json.dumps(
        [found and {f.name: getattr(found, f.name) for f in fields(found)}, problem],
        default=astuple,
    ).encode()


def unpack(packed: bytes) -> Analysis:
    stored, problem = json.loads(packed)
    if stored is None:
        return Analysis(None, problem)
    doubt, formulas, spots = stored["doubt"], stored["formulas"], stored["blind_spots"]
    stored.update(
        left_out=tuple(LeftOut(*part) for part in stored["left_out"]),
        passages=tuple(map(MeasuredPassage._make, stored["passages"])),
        headings=tuple(map(tuple, stored["headings"])),
        doubt=doubt and Doubt(Status(doubt[0]), *doubt[1:]),
        formulas=formulas and Formulas(*formulas),
        sentences=tuple(
            MeasuredSentence._make([*scores, Obstacles(*obstacles)])
            for *scores, obstacles in stored["sentences"]
        ),
        sections=tuple(map(MeasuredSection._make, stored["sections"])),
        blind_spots=spots and BlindSpots(*spots),
        terms=tuple(map(Term.from_json, stored["terms"])),
    )
    return Analysis(Measurements(**stored), problem)

"""An `Analysis` as JSON, for the cache."""

import json
from dataclasses import astuple

from readlevel_gui.grading.causes import Obstacles
from readlevel_gui.grading.formula_note import BlindSpots
from readlevel_gui.grading.formulas import Formulas
from readlevel_gui.grading.measurements import MeasuredSection, MeasuredSentence, Measurements
from readlevel_gui.grading.screening import Doubt
from readlevel_gui.grading.verdict import Status
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.workflows.check import Analysis


def pack(found: Measurements | None, problem: str | None) -> bytes:
    return json.dumps([found and vars(found), problem], default=astuple).encode()


def unpack(packed: bytes) -> Analysis:
    fields, problem = json.loads(packed)
    if fields is None:
        return Analysis(None, problem)
    doubt, formulas, spots = fields["doubt"], fields["formulas"], fields["blind_spots"]
    fields.update(
        left_out=tuple(LeftOut(*part) for part in fields["left_out"]),
        doubt=doubt and Doubt(Status(doubt[0]), *doubt[1:]),
        formulas=formulas and Formulas(*formulas),
        sentences=tuple(
            MeasuredSentence._make([*scores, Obstacles(*obstacles)])
            for *scores, obstacles in fields["sentences"]
        ),
        sections=tuple(map(MeasuredSection._make, fields["sections"])),
        blind_spots=spots and BlindSpots(*spots),
        terms=tuple(map(Term.from_json, fields["terms"])),
    )
    return Analysis(Measurements(**fields), problem)

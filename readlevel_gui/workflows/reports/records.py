"""A verdict as the JSON object that scripts rely on. Keys may be added, but never changed."""

from dataclasses import asdict
from typing import Any

from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.grading.verdict import Verdict

Record = dict[str, Any]


def as_record(path: str, verdict: Verdict, scale: AnyScale = Scale.US_GRADES) -> Record:
    to_teach, verdict = verdict.vocabulary.to_teach, verdict.in_grades
    estimate, label = verdict.estimate, scale.label
    return {
        "path": path,
        "status": verdict.status.value,
        "message": verdict.message,
        "level": estimate and label(scale.nearest(estimate.grade)),
        "grade": estimate and estimate.grade,
        "grade_low": estimate and estimate.grade_low,
        "grade_high": estimate and estimate.grade_high,
        "cefr": verdict.cefr,
        "labelled": estimate and estimate.is_labelled,
        "difficulty": estimate and estimate.difficulty,
        "reasons": [asdict(reason) for reason in verdict.reasons],
        "detectors": [
            {"level": label(detection.grade), "score": detection.score, "fired": detection.fired}
            for detection in (estimate.detectors if estimate else ())
        ],
        "words": verdict.words,
        "syllables": verdict.syllables,
        "formulas": verdict.formulas and asdict(verdict.formulas),
        "sentences": [
            {
                "start": sentence.start,
                "end": sentence.end,
                "text": sentence.text,
                "perplexity": sentence.perplexity,
                "difficulty": sentence.difficulty,
                "hard": sentence.hard,
                "reasons": list(sentence.reasons),
            }
            for sentence in verdict.sentences
        ],
        "left_out": [asdict(part) for part in verdict.left_out],
        "sections": [asdict(section) for section in verdict.sections],
        "title": verdict.title,
        "passages": [asdict(passage) for passage in verdict.passages],
        "vocabulary": [
            {
                "word": term.word,
                "count": len(term.places),
                "grade": term.grade,
                "kind": term.kind.value,
                "syllables": term.syllables,
            }
            for term in to_teach
        ],
    }

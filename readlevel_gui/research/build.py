"""Building the shipped models part by part, and recording how each was made."""

import json
import logging
from collections.abc import Callable, Collection
from functools import partial
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import NamedTuple

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import save_arrays
from readlevel_gui.grading.manifest import MANIFEST, MANIFEST_VERSION, fingerprint
from readlevel_gui.grading.methods import METHODS
from readlevel_gui.grading.methods.interface import method_named
from readlevel_gui.research.corpora import CREDITS, FITTING_FOLDS, read_corpus
from readlevel_gui.research.encoder.excerpts import SHARES
from readlevel_gui.research.parts.cefr import build_cefr
from readlevel_gui.research.parts.language_models import build_language_models
from readlevel_gui.research.parts.parser import train_parser
from readlevel_gui.research.parts.sentences import build_sentence_model
from readlevel_gui.research.parts.standard import build_standard
from readlevel_gui.research.parts.three_levels import build_calibration
from readlevel_gui.research.workspace import SEED, Workspace
from readlevel_gui.training.overlap import sketch

log = logging.getLogger(__name__)

_NON_COMMERCIAL = "For non-commercial use, with credit, under the terms of its data"
_MINILM = "sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0)"
_GRADED = ("bluebonnet", "ck12", "ckla_k", "gutenberg_readers", "openstax", "siyavula")
_REWRITTEN = ("onestop", "wiki_pairs_swipe")
_PROSE = (*_GRADED, *_REWRITTEN, "storybooks", "wikinews")
_UNDER_ENCODER = ("clear", "sentences_cefr_sp", *SHARES)


class Part(NamedTuple):
    build: Callable[[Workspace], None]
    method: str
    data: tuple[str, ...]
    licence: str = _NON_COMMERCIAL
    needs_torch: bool = False


def _build_parser(workspace: Workspace) -> None:
    train_parser(workspace.treebanks, workspace.models / "parser", SEED)


def _build_ratings(workspace: Workspace) -> None:
    from readlevel_gui.research.encoder.large_model import build_ratings

    build_ratings(workspace)


def _build_encoder(workspace: Workspace) -> None:
    from readlevel_gui.research.encoder.small_model import build_encoder

    build_encoder(workspace)


def _build_search(workspace: Workspace) -> None:
    from readlevel_gui.research.encoder.export import export_pretrained
    from readlevel_gui.research.encoder.small_model import PRETRAINED

    export_pretrained(PRETRAINED, workspace.models / "search")


def _build_learnt(workspace: Workspace) -> None:
    sketches = {
        name: sketch(record.text for record in read_corpus(workspace.corpora, name, FITTING_FOLDS))
        for name in PARTS["learnt"].data
    }
    save_arrays(workspace.models / "learnt/sketches.npz", sketches)


def method_parts() -> dict[str, Part]:
    return {
        name: Part(
            partial(resolve_name(recipe.builder), name),
            recipe.description,
            recipe.corpora,
            needs_torch=recipe.needs_torch,
        )
        for name in METHODS
        if (recipe := method_named(name).recipe)
    }


PARTS = {  # Each may use those before it.
    "parser": Part(_build_parser, "A small spaCy tagger and dependency parser", ("ewt", "gum")),
    "language": Part(
        build_language_models,
        "Pruned modified Kneser-Ney trigram models of easy and of adult text",
        tuple(name for name in _PROSE if name not in ("ck12", "siyavula")),
    ),
    "large-model": Part(
        _build_ratings,
        "Model-labelled ratings of passages and sentences, by their offsets, from "
        "FacebookAI/roberta-base (MIT) fine-tuned on people's ratings",
        _UNDER_ENCODER,
        needs_torch=True,
    ),
    "encoder": Part(
        _build_encoder,
        f"{_MINILM}, fine-tuned on people's ratings, the large model's, and rewrites; int8 ONNX",
        _UNDER_ENCODER,
        needs_torch=True,
    ),
    "standard": Part(
        build_standard,
        "Regressions on features blended with the encoder, a linear map to grades, detectors "
        "fitted to those model-labelled grades, each grade's usual measures, odds that a text "
        "is adult fiction, and a scale of teachers' rewrites",
        ("clear", "gum", *_PROSE),
    ),
    "sentences": Part(
        build_sentence_model,
        "A non-negative ridge regression on sentence features and the encoder, put in grades",
        ("sentences_cefr_sp", "clear", *_PROSE),
    ),
    "cefr": Part(build_cefr, "The score at which each CEFR level starts", ("cambridge",)),
    **method_parts(),
    "calibration": Part(
        build_calibration,
        "The standard method's grades of OneStopEnglish's levels, and Flesch-Kincaid's errors",
        ("onestop", *_GRADED),
    ),
    "learnt": Part(
        _build_learnt,
        "Hashes of some runs of words in the training folds, by which to know those texts again",
        ("sentences_cefr_sp", "clear", *_PROSE),
    ),
    "search": Part(_build_search, f"{_MINILM} as int8 ONNX", (), "Apache-2.0", needs_torch=True),
}


def build_models(workspace: Workspace, only: Collection[str] | None) -> None:
    """Without `only`, it passes over the parts that an interrupted run had finished."""
    finished = {name: workspace.work / f"{name}.finished" for name in PARTS}
    wanted = [name for name in PARTS if (name in only if only else not finished[name].exists())]
    if any(PARTS[name].needs_torch for name in wanted) and not find_spec("torch"):
        raise ReadLevelError(
            'The encoders and the LSTM need the training extra: pip install ".[train]"'
        )
    workspace.work.mkdir(parents=True, exist_ok=True)
    for name in wanted:
        log.info("building %s", name)
        (workspace.models / name).mkdir(parents=True, exist_ok=True)
        PARTS[name].build(workspace)
        record_in_manifest(workspace, name)
        if not only:
            finished[name].touch()
    if not only:
        for mark in finished.values():
            mark.unlink()


def record_in_manifest(workspace: Workspace, name: str) -> None:
    path, part = workspace.models / MANIFEST, PARTS[name]
    parts = json.loads(path.read_text("utf-8"))["parts"] if path.exists() else {}
    files = sorted(file for file in (workspace.models / name).rglob("*") if file.is_file())
    checks = " --checks DIR" * ("cambridge" in part.data)
    parts[name] = {
        "command": f"readlevel build-models --corpora DIR --treebanks DIR{checks} --only {name}",
        "seed": SEED,
        "method": part.method,
        "data": {corpus: CREDITS[corpus] for corpus in sorted(part.data)},
        "licence": part.licence,
        "files": {
            file.relative_to(workspace.models).as_posix(): fingerprint(file) for file in files
        },
    }
    manifest = {"format_version": MANIFEST_VERSION, "parts": dict(sorted(parts.items()))}
    path.write_text(json.dumps(manifest, indent=2, ensure_ascii=False) + "\n", "utf-8")

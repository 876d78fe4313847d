"""`readlevel build-models`, `measure-models` and `paper-tables`."""

import json
import logging
from argparse import Namespace
from collections.abc import Collection
from pathlib import Path

from readlevel_gui.research.build import PARTS, build_models
from readlevel_gui.research.workspace import Workspace


def run_research(arguments: Namespace) -> int:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("readlevel_gui").setLevel(logging.INFO)
    corpora, treebanks = Path(arguments.corpora), Path(arguments.treebanks)
    checks = Path(arguments.checks or corpora)
    workspace = Workspace(corpora, treebanks, arguments.models, arguments.work, checks)
    if arguments.command == "measure-models":
        from readlevel_gui.research.accuracy import measure_models

        print(json.dumps(measure_models(workspace), indent=2))
    elif arguments.command == "paper-tables":
        from readlevel_gui.research.papers import EXPERIMENTS

        for name in _chosen(arguments, EXPERIMENTS) or EXPERIMENTS:
            for table in EXPERIMENTS[name](workspace):
                print(table.as_markdown(), end="\n\n", flush=True)
    else:
        build_models(workspace, _chosen(arguments, PARTS))
    return 0


def _chosen(arguments: Namespace, parts: Collection[str]) -> list[str] | None:
    if unknown := set(arguments.only or ()) - set(parts):
        arguments.refuse(f"there is no part {min(unknown)!r}; choose from {', '.join(parts)}")
    return arguments.only

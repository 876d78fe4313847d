"""`readlevel build-models` and `readlevel measure-models`."""

import json
import logging
from argparse import Namespace
from pathlib import Path

from readlevel_gui.research.build import PARTS, build_models
from readlevel_gui.research.shelf import Shelf


def run_research(arguments: Namespace) -> int:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("readlevel_gui").setLevel(logging.INFO)
    corpora, treebanks = Path(arguments.corpora), Path(arguments.treebanks)
    shelf = Shelf(corpora, treebanks, arguments.models, arguments.work)
    if arguments.command == "measure-models":
        from readlevel_gui.research.accuracy import measure_models

        print(json.dumps(measure_models(shelf), indent=2))
        return 0
    if unknown := set(arguments.only or ()) - set(PARTS):
        arguments.refuse(f"there is no part {min(unknown)!r}; choose from {', '.join(PARTS)}")
    build_models(shelf, arguments.only)
    return 0

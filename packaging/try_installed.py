"""Takes an installed or frozen ReadLevel through each kind of job, away from the checkout.

python packaging/try_installed.py PROGRAM
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

SAMPLES = Path(__file__).resolve().parent.parent / "resources/samples"
LEVELS = {"Red": "early-story", "Green": "science-article", "Blue": "history-essay"}


def try_program(program: Path, folder: Path) -> None:
    def run(*arguments: str) -> list[Any]:
        print("readlevel", *arguments, flush=True)
        environment = os.environ | {"READLEVEL_HOME": str(folder / "home")}
        output = subprocess.check_output([program, *arguments], cwd=folder, env=environment)
        return [json.loads(line) for line in output.splitlines() if "json" in arguments]

    for level, sample in LEVELS.items():
        (folder / "texts" / level).mkdir(parents=True)
        paragraphs = (SAMPLES / f"{sample}.txt").read_text("utf-8").split("\n\n")
        for start in range(3):
            text = "\n\n".join(paragraphs[start:])
            (folder / "texts" / level / f"{start}.txt").write_text(text, "utf-8")

    checked = run("check", "texts", "--jobs", "2", "--format", "json")
    grades = {Path(text["path"]).parent.name: text["grade"] for text in checked}
    assert sorted(grades, key=grades.__getitem__) == list(LEVELS), grades

    (trained,) = run("train", "texts", "--profile", "ours.readlevel", "--format", "json")
    assert trained["levels"] == list(LEVELS), trained
    (easy,) = run("check", "texts/Red/0.txt", "--profile", "ours.readlevel", "--format", "json")
    assert easy["level"] == "Red", easy["level"]

    assert run("find", "texts/Green", "estuaries", "--format", "json")
    for suffix in ("pdf", "docx", "html"):
        run("handout", "texts/Green/0.txt", "--target", "3", "--output", f"handout.{suffix}")
    handouts = run("check", "handout.pdf", "handout.docx", "handout.html", "--format", "json")
    assert all(handout["grade"] is not None for handout in handouts), handouts


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        try_program(Path(sys.argv[1]).resolve(), Path(scratch))
    print("Each job worked.")

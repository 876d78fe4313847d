"""Takes an installed or frozen ReadLevel through each kind of job, away from the checkout.

python packaging/try_installed.py PROGRAM
"""

import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "resources/samples"
PHOTO = ROOT / "tests/reading/sideways.heic"  # An iPhone's kind, of one line.
LEVELS = {"Red": "early-story", "Green": "science-article", "Blue": "history-essay"}
WITHOUT_NETWORK = ("unshare", "--map-current-user", "--net")
WINDOW_SECONDS = 300


@dataclass(frozen=True)
class Program:
    command: tuple[str | Path, ...]
    folder: Path

    def start(self, *arguments: str, **settings: str) -> subprocess.Popen[bytes]:
        print("readlevel", *arguments, flush=True)
        environment = os.environ | {"READLEVEL_HOME": str(self.folder / "home")} | settings
        command = [*self.command, *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=environment, stdout=subprocess.PIPE)

    def run(self, *arguments: str) -> bytes:
        process = self.start(*arguments)
        output, _ = process.communicate()
        assert process.returncode == 0, output
        return output

    def records(self, *arguments: str) -> list[Any]:
        return [json.loads(line) for line in self.run(*arguments, "--format", "json").splitlines()]


def write_texts(folder: Path) -> None:
    for level, sample in LEVELS.items():
        (folder / "texts" / level).mkdir(parents=True)
        paragraphs = (SAMPLES / f"{sample}.txt").read_text("utf-8").split("\n\n")
        for start in range(3):
            text = "\n\n".join(paragraphs[start:])
            (folder / "texts" / level / f"{start}.txt").write_text(text, "utf-8")


def try_folders(program: Program) -> None:
    checked = program.records("check", "texts", "--jobs", "2")
    grades = {Path(text["path"]).parent.name: text["grade"] for text in checked}
    assert sorted(grades, key=grades.__getitem__) == list(LEVELS), grades
    assert program.records("find", "texts/Green", "estuaries")

    shutil.copy(program.folder / "texts/Red/0.txt", program.folder / "Łódź.txt")
    assert "Łódź.txt" in program.run("check", "*.txt", "--format", "csv").decode()


def try_profiles(program: Program) -> None:
    (trained,) = program.records("train", "texts", "--profile", "ours.readlevel")
    assert trained["levels"] == list(LEVELS), trained
    (easy,) = program.records("check", "texts/Red/0.txt", "--profile", "ours.readlevel")
    assert easy["level"] == "Red", easy["level"]


def try_handouts_and_a_photo(program: Program) -> None:
    names = ["handout.pdf", "handout.docx", "handout.html"]
    for name in names:
        program.run("handout", "texts/Green/0.txt", "--target", "3", "--output", name)
    shutil.copy(PHOTO, program.folder / "photo.heic")
    *handouts, photo = program.records("check", *names, "photo.heic", "--jobs", "1")
    assert [handout["grade"] is not None for handout in handouts] == [True] * 3, handouts
    assert [part["text"] for part in photo["sentences"]] == ["Otters swim in the river."], photo


def try_rewriting(program: Program) -> None:
    original = (program.folder / "texts/Green/0.txt").read_text("utf-8")
    rewrite = original.replace("cannot follow", "can follow")
    (program.folder / "rewrite.md").write_text(rewrite, "utf-8")
    (compared,) = program.records("compare", "texts/Green/0.txt", "rewrite.md")
    assert [warning["kind"] for warning in compared["warnings"]] == ["negation"], compared
    (simplified,) = program.records("simplify", "texts/Blue/0.txt", "--target", "5")
    assert simplified["after"] < simplified["before"], simplified


def try_phonics(program: Program) -> None:
    (sounded,) = program.records("phonics", "texts/Red/0.txt", "--taught", "short-vowels")
    decodable = {word["word"]: word["decodable"] for word in sounded["words"]}
    assert decodable["hat"] and not decodable["the"], decodable


def try_window(program: Program) -> None:
    """It makes the cache only once it is showing, and has begun on the folder."""
    home, texts = program.folder / "window", program.folder / "one text"
    texts.mkdir()  # More would start workers, which the kill could strand as they start.
    shutil.copy(SAMPLES / "early-story.txt", texts)
    settings = {"READLEVEL_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    deadline = time.monotonic() + WINDOW_SECONDS
    with program.start("open", texts.name, **settings) as window:
        try:
            while not (home / "cache.sqlite").exists():
                assert window.poll() is None and time.monotonic() < deadline, "It did not open."
                time.sleep(0.2)
        finally:
            window.kill()


def can_cut_off_network() -> bool:
    """Linux can, where its users are allowed namespaces."""
    return bool(shutil.which("unshare")) and subprocess.call([*WITHOUT_NETWORK, "true"]) == 0


def main(path: Path) -> None:
    isolation = WITHOUT_NETWORK if can_cut_off_network() else ()
    # On Windows, the killed window may hold its files a moment longer.
    with TemporaryDirectory(prefix="Łódź ", ignore_cleanup_errors=True) as scratch:
        program = Program((*isolation, path), Path(scratch))
        write_texts(program.folder)
        try_folders(program)
        try_profiles(program)
        try_handouts_and_a_photo(program)
        try_rewriting(program)
        try_phonics(program)
        try_window(program)
        faults = [log.read_text("utf-8") for log in program.folder.glob("*/readlevel.log")]
        assert not faults, faults
    print("Each job worked, with no network." if isolation else "Each job worked.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

"""Writes resources/notices.md, which the About box shows. Run it when a dependency changes."""

import json
import re
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from readlevel_gui.locations import MODELS, RESOURCES

PACKAGING = Path(__file__).resolve().parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_PEOPLE = ("Author", "Author-email", "Maintainer-email")
_NOT_A_NAME = re.compile(r'\s*<.*?>|\S+@\S+|"|See AUTHORS.*')
_LONGEST_NAME = 100  # Some packages paste a whole licence where its name belongs.
# From their licence files, since their metadata is silent or wrong.
_LICENCES = {"kenlm": "LGPL-2.1-or-later", "lemminflect": "MIT", "locate": "MIT"}


def notices() -> str:
    parts = json.loads((MODELS / "manifest.json").read_text("utf-8"))["parts"].values()
    corpora = sorted({credit for part in parts for credit in part["data"].values()})
    return (
        (PACKAGING / "notices-template.md")
        .read_text("utf-8")
        .format(
            corpora="\n".join(f"- {credit}" for credit in corpora),
            packages="\n".join(map(_row, dependencies())),
        )
    )


def licence_texts() -> str:
    """In full, for a build that carries copies of the packages."""
    files = [PACKAGING.parent / "LICENSE", *sorted(RESOURCES.glob("*/*licence*.txt"))]
    texts = [(file.name, file) for file in files]
    texts += [
        (f"{package.name} {package.version}, {file.name}", Path(file.locate()))
        for package in dependencies()
        for file in package.files or ()
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    return "".join(f"\n\n## {name}\n\n{path.read_text('utf-8', 'replace')}" for name, path in texts)


def dependencies() -> list[Distribution]:
    """All that an installation on this system pulls in, however indirectly."""
    project = tomllib.loads((PACKAGING.parent / "pyproject.toml").read_text("utf-8"))["project"]
    found: dict[str, Distribution] = {}
    wanted = _needed(project["dependencies"])
    while wanted:
        if (name := wanted.pop()) not in found:
            found[name] = distribution(name)
            wanted += _needed(found[name].requires or ())
    return [found[name] for name in sorted(found)]


def _needed(lines: Iterable[str]) -> list[str]:
    return [
        canonicalize_name(requirement.name)
        for requirement in map(Requirement, lines)
        if not requirement.marker or requirement.marker.evaluate({"extra": ""})
    ]


def _row(package: Distribution) -> str:
    def stated(*keys: str) -> list[str]:
        return [value for key in keys for value in package.metadata.get_all(key, [])]

    classified = [line.split(" :: ")[-1] for line in stated("Classifier") if "License ::" in line]
    names = [_LICENCES.get(package.name), *stated("License-Expression", "License"), *classified]
    licence = next((n for n in names if n and len(n) < _LONGEST_NAME), "See its licence file")
    people = (_NOT_A_NAME.sub("", line).strip(" ,") for line in stated(*_PEOPLE))
    makers = next(filter(None, people), f"The {package.name} developers")
    return f"| {package.name} | {licence} | {makers} |"


if __name__ == "__main__":
    (RESOURCES / "notices.md").write_text(notices(), "utf-8")

"""Writes resources/notices.md, which the About box shows. Run it when a dependency changes."""

import json
import re
import subprocess
import sys
import sysconfig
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
_LICENCES = {"kenlm": "LGPL-2.1-or-later", "ufal-kenlm": "LGPL-2.1-or-later", "lemminflect": "MIT"}
# Their wheels lack the texts, which are in licences/. The LGPL is written as additions to the GPL.
_TEXTS_KEPT_HERE = {
    "pyside6-essentials": ("LGPL-3.0", "GPL-3.0"),
    "shiboken6": ("LGPL-3.0", "GPL-3.0"),
    "tokenizers": ("Apache-2.0",),
}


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


def licence_texts(packages: Iterable[Distribution]) -> str:
    """In full, for a build that carries copies of the packages. It stops if one has none."""
    ours = [PACKAGING.parent / "LICENSE", *sorted(RESOURCES.glob("*/*licence*.txt"))]
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = [file for home in homes for file in Path(home).glob("LICENSE*.txt")]
    theirs = {f"{package.name} {package.version}": _licence_files(package) for package in packages}
    return _in_full({"ReadLevel": ours, "Python": python} | theirs)


def system_licence_texts(libraries: Iterable[str]) -> str:
    """For the libraries that a Linux build copied from Debian or Ubuntu. Wheels' are not found."""
    search = ["dpkg-query", "--search", *(f"/*lib/*-linux-gnu/{name}" for name in libraries)]
    found = subprocess.run(search, capture_output=True, text=True).stdout
    packages = sorted({line.partition(":")[0] for line in found.splitlines()})
    files = {name: list(Path("/usr/share/doc", name).glob("copyright")) for name in packages}
    cited = sorted({file.resolve() for file in Path("/usr/share/common-licenses").iterdir()})
    return _in_full(files | {"The system": cited})


def _in_full(licences: dict[str, list[Path]]) -> str:
    if lacking := [owner for owner, files in licences.items() if not files]:
        sys.exit(f"No licence text was found for {', '.join(lacking)}. See packaging/notices.py.")
    return "".join(
        f"\n\n## {owner}, {file.name}\n\n{file.read_text('utf-8', 'replace')}"
        for owner, files in licences.items()
        for file in files
    )


def _licence_files(package: Distribution) -> list[Path]:
    carried = [
        Path(file.locate())
        for file in package.files or ()
        if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc")
    ]
    kept = _TEXTS_KEPT_HERE.get(canonicalize_name(package.name), ())
    return carried + [PACKAGING / f"licences/{name}.txt" for name in kept]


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
    known = _LICENCES.get(canonicalize_name(package.name))
    names = [known, *stated("License-Expression", "License"), *classified]
    licence = next((n for n in names if n and len(n) < _LONGEST_NAME), "See its licence file")
    people = (_NOT_A_NAME.sub("", line).strip(" ,") for line in stated(*_PEOPLE))
    makers = next(filter(None, people), f"The {package.name} developers")
    return f"| {package.name} | {licence} | {makers} |"


if __name__ == "__main__":
    (RESOURCES / "notices.md").write_text(notices(), "utf-8", newline="\n")

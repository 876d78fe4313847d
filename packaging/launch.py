#!/usr/bin/env python3
"""Sets up .venv on first use, then runs ReadLevel.

python3 packaging/launch.py [ARGS]           runs `readlevel ARGS`
python3 packaging/launch.py --test [ARGS]    runs the tests, giving ARGS to pytest
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
KENLM_WHEELS_FROM = (3, 13)

# Each library, with its package on Debian and Ubuntu.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("ReadLevel needs Python 3.11 or newer. Get it from python.org.")
    testing = arguments[:1] == ["--test"]
    is_set_up = is_installed(testing)
    missing = [] if is_set_up else missing_build_tools()
    if testing or (arguments[:1] in ([], ["open"]) and has_screen()):
        missing += missing_qt_packages(with_x11=not testing and uses_x11())
    if missing:
        install_system_packages(missing)
    if not is_set_up:
        install(testing)
    if testing:
        os.chdir(ROOT)
    module = ["pytest", *arguments[1:]] if testing else ["readlevel_gui", *arguments]
    hand_over([str(PYTHON), "-P", "-m", *module])  # -P: no module is taken from her own folder.


def hand_over(command: list[str]) -> NoReturn:
    if os.name == "nt":  # Its exec returns at once, and splits arguments at spaces.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def stamp(testing: bool) -> Path:
    """Changes when the dependencies do, or when the project is moved."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT))
    return VENV / f"ready-{'test' if testing else 'app'}-{digest.hexdigest()[:16]}"


def is_installed(testing: bool) -> bool:
    return PYTHON.exists() and stamp(testing).exists()


def install(testing: bool) -> None:
    say("Setting up ReadLevel. This takes a few minutes, and happens once.")
    has_venv = PYTHON.exists() and run(PYTHON, "-m", "pip", "--version")
    if not (has_venv or run(sys.executable, "-m", "venv", "--clear", VENV)):
        sys.exit(f"{VENV} could not be made. Move ReadLevel to a folder that you can write to.")
    project = ".[test]" if testing else "."
    if not run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", project):
        sys.exit("Setting up failed. Check the internet connection, and run this again.")
    for finished in {False, testing}:
        stamp(finished).touch()


def missing_build_tools() -> list[str]:
    """kenlm is compiled as it is installed."""
    needs_compiler = sys.version_info < KENLM_WHEELS_FROM
    if sys.platform == "darwin" and needs_compiler and not run("xcode-select", "-p"):
        sys.exit("ReadLevel needs a compiler. Run this, then try again:\n  xcode-select --install")
    if sys.platform != "linux":
        return []
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    is_missing = {
        "python3-venv": not find_spec("ensurepip"),
        "g++": needs_compiler and not shutil.which("c++"),
        "make": needs_compiler and not shutil.which("make"),
        "python3-dev": needs_compiler and not has_headers,
    }
    return [package for package in is_missing if is_missing[package]]


def missing_qt_packages(with_x11: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    wanted = {**QT_LIBRARIES, **(X11_LIBRARIES if with_x11 else {})}
    missing = [package for library, package in wanted.items() if not loads(library)]
    has_fonts = any(Path("/usr/share/fonts").rglob("*.[to]t[fc]"))
    return missing if has_fonts else [*missing, "fonts-dejavu-core"]


def install_system_packages(packages: list[str]) -> None:
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        say(f"If ReadLevel fails to start, install your system's packages for: {names}")
        return
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    say(f"ReadLevel needs these system packages: {names}")
    run(*apt, "update")
    if not run(*apt, "install", "-y", "--no-install-recommends", *packages):
        sys.exit(f"Run this, then try again:\n  sudo apt-get install -y {names}")


def has_screen() -> bool:
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def uses_x11() -> bool:
    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    return (os.environ.get("QT_QPA_PLATFORM") or usual).startswith("xcb")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def run(*command: str | Path) -> bool:
    """Standard input and output are left to the app, whose caller may be a script."""
    try:
        return not subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    except OSError:
        return False


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

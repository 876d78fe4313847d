"""Builds the app that needs no Python, for this system, as dist/ReadLevel and as an archive.

pip install -e ".[freeze]" && python packaging/freeze.py [--no-installer]
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from notices import dependencies, licence_texts, notices, system_licence_texts
from readlevel_gui import __version__
from readlevel_gui.locations import RESOURCES

PACKAGING = Path(__file__).resolve().parent
BUILD, DIST = PACKAGING.parent / "build", PACKAGING.parent / "dist"
APP = DIST / "ReadLevel"
MOST_MEGABYTES = 750  # School laptops have small disks.


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    draw_icon(BUILD / "icon.png")
    (BUILD / "NOTICES.txt").write_text(notices() + licence_texts(dependencies()), "utf-8")
    folders = [f"--distpath={DIST}", f"--workpath={BUILD}"]
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", *folders, PACKAGING / "readlevel.spec")
    system, pack = {
        "linux": ("Linux", pack_for_linux),
        "darwin": ("macOS", pack_for_macos),
        "win32": ("Windows", pack_for_windows),
    }[sys.platform]
    pack(DIST / f"ReadLevel-{__version__}-{system}-{platform.machine()}")
    megabytes = sum(file.lstat().st_size for file in APP.rglob("*") if not file.is_dir()) / 1e6
    print(f"{APP.name} is {megabytes:.0f} MB.")
    if megabytes >= MOST_MEGABYTES:
        sys.exit(f"It must be under {MOST_MEGABYTES}. Leave out what is unused, in readlevel.spec.")


def draw_icon(path: Path, size: int = 1024) -> None:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icon.svg")).render(painter)
    image.save(str(path))


def pack_for_linux(name: Path) -> None:
    # These carry debugging symbols. Stripping would break the libraries that wheels have patched.
    with_symbols = (
        "libpython*",
        "python3*/**/*.so",
        "kenlm*.so",
        "blis/*.so",
        "thinc/**/*.so",
        "preshed/*.so",
        "regex/*.so",
        "yaml/*.so",
    )
    run("strip", *(file for pattern in with_symbols for file in APP.glob(f"_internal/{pattern}")))
    for extra in (*(PACKAGING / "linux").iterdir(), RESOURCES / "icon.svg", BUILD / "NOTICES.txt"):
        shutil.copy(extra, APP)
    with (APP / "NOTICES.txt").open("a", encoding="utf-8") as file:
        file.write(system_licence_texts(library.name for library in APP.glob("_internal/*.so*")))
    shutil.make_archive(str(name), "gztar", DIST, APP.name)


def pack_for_macos(name: Path) -> None:
    disk = BUILD / "disk"
    shutil.rmtree(disk, ignore_errors=True)
    run("ditto", DIST / "ReadLevel.app", disk / "ReadLevel.app")  # It keeps links and signatures.
    shutil.copy(BUILD / "NOTICES.txt", disk)
    (disk / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", "ReadLevel", "-srcfolder", disk, f"{name}.dmg")


def pack_for_windows(name: Path) -> None:
    shutil.copy(BUILD / "NOTICES.txt", APP)
    shutil.make_archive(str(name), "zip", DIST, APP.name)
    if "--no-installer" not in sys.argv:
        settings = [f"/DVersion={__version__}", f"/O{DIST}", f"/F{name.name}-setup"]
        run("iscc", *settings, PACKAGING / "windows/installer.iss")


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main()

"""Runs the checkout as a Windows program, under Wine. It needs root, on Debian or Ubuntu.

python3 packaging/under_wine.py test [ARGS]      runs the tests, giving ARGS to pytest
python3 packaging/under_wine.py readlevel [ARGS] runs `launch.py ARGS`
python3 packaging/under_wine.py freeze           builds the app that needs no Python, and tries it
python3 packaging/under_wine.py python [ARGS]    runs the Python of the Windows .venv
"""

import filecmp
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
WORK = (ROOT / "build/wine").resolve()
DEBIAN, PREFIX, ICU = WORK / "debian", WORK / "prefix", WORK / "icu"
USER = "Nguyễn José"  # No code page has both names, and the space tries the quoting.
DRIVE = PREFIX / "drive_c"
COPY = DRIVE / "users" / USER / "ReadLevel"
SYSTEM_PYTHON, PYTHON = r"C:\Python\python.exe", r".venv\Scripts\python.exe"
ICU_VERSION = 78
TOOLS = ("mmdebstrap", "bwrap", "micromamba", "git", "as", "ld", "objcopy", "objdump")
WINE_SETTINGS = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No offers to install .NET or a browser, no debugger, and Microsoft's own C library.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,mscms=n,b",
    "USER": USER,
    "HOME": "/tmp",
    "LANG": "C.UTF-8",
    "PATH": "/usr/bin",
}


def main(arguments: list[str]) -> None:
    match arguments:
        case ["test", *rest]:
            commands = [[PYTHON, "-m", "pytest", *rest]]
        case ["readlevel", *rest]:
            commands = [[SYSTEM_PYTHON, "packaging/launch.py", *rest]]
        case ["freeze"]:
            commands = [
                [PYTHON, "packaging/freeze.py", "--no-installer"],
                [PYTHON, "packaging/try_installed.py", "dist/ReadLevel/readlevel-cli.exe"],
            ]
        case ["python", *rest]:
            commands = [[PYTHON, *rest]]
        case _:
            sys.exit(__doc__)
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Install these first: {', '.join(missing)}. See docs/building.md.")
    set_up_windows()
    copy_checkout()
    install_project()
    for command in commands:
        wine(*command)


def set_up_windows() -> None:
    if (ready := WORK / "ready").exists():
        return
    WORK.mkdir(parents=True, exist_ok=True)
    if not (DEBIAN / "usr/lib/wine").exists():  # Debian 13 is the first to have Wine 10.
        packages = "--include=wine,wine64,xvfb,xauth,fonts-dejavu-core,fonts-liberation"
        run("mmdebstrap", "--variant=essential", packages, "trixie", DEBIAN)
    for mounted in (DEBIAN / WORK.relative_to("/"), DEBIAN / "etc/ssl", COPY):
        mounted.mkdir(parents=True, exist_ok=True)
    (DEBIAN / "etc/hosts").write_text("127.0.0.1 localhost\n")
    wine("wineboot", "--init")
    for font in DEBIAN.glob("usr/share/fonts/truetype/*/*.ttf"):
        shutil.copy(font, DRIVE / "windows/Fonts")
    conda = ("micromamba", "create", "-qy", "--platform", "win-64", "--channel", "conda-forge")
    run(*conda, "--prefix", DRIVE / "Python", "python=3.13")
    shutil.copy(DRIVE / "Python/ucrtbase.dll", DRIVE / "windows/system32")  # numpy needs all of it.
    for library in DRIVE.glob("Python/Library/bin/*.dll"):
        if not (DRIVE / "Python" / library.name).exists():
            shutil.copy(library, DRIVE / "Python/DLLs")  # Where PyInstaller looks for it.
    run(*conda, "--prefix", ICU, "--no-deps", f"icu={ICU_VERSION}")
    ready.touch()


def copy_checkout() -> None:
    """Work that is not committed too, so that a change can be tried at once."""
    listing = run("git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = {name for name in listing.split("\0") if (ROOT / name).is_file()}
    copied = WORK / "copied.txt"
    for name in set(copied.read_text("utf-8").splitlines() if copied.exists() else ()) - names:
        (COPY / name).unlink(missing_ok=True)
    for name in names:
        if not ((COPY / name).exists() and filecmp.cmp(ROOT / name, COPY / name)):
            (COPY / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, COPY / name)
    copied.write_text("\n".join(names), "utf-8")


def install_project() -> None:
    """The only step of Windows' own that has a network."""
    installed = WORK / "installed.toml"
    if installed.exists() and filecmp.cmp(COPY / "pyproject.toml", installed, shallow=False):
        return
    wine(SYSTEM_PYTHON, "packaging/launch.py", "--test", "--version", online=True)
    wine(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[freeze]", online=True)
    supply_what_qt_lacks()
    shutil.copy(COPY / "pyproject.toml", installed)


def supply_what_qt_lacks() -> None:
    """Windows has ICU and colour profiles. Wine 10 lacks the one, and aborts on the other."""
    qt, icu = COPY / ".venv/Lib/site-packages/PySide6", f"icuuc{ICU_VERSION}"
    for library in (icu, f"icudt{ICU_VERSION}"):
        shutil.copy(ICU / f"Library/bin/{library}.dll", DRIVE / "windows/system32")
    stand_in("icuuc.dll", qt / "Qt6Core.dll", f"{icu}.{{call}}_{ICU_VERSION}")
    stand_in("mscms.dll", qt / "plugins/platforms/qwindows.dll", "fail")


def stand_in(library: str, caller: Path, target: str) -> None:
    """Links a system library that passes each call which `caller` makes of it to `target`."""
    tables = run("objdump", "--private-headers", caller).split("\n\n")
    table = "".join(table for table in tables if f"dll name: {library}" in table.lower())
    calls = re.findall(r"^\s+[0-9a-f]+\s.*\s(\w+)$", table, re.MULTILINE)
    with TemporaryDirectory() as folder:
        source, code, exports = (Path(folder, f"library.{kind}") for kind in ("s", "o", "def"))
        source.write_text(".globl fail\nfail:\n  movl $0, %eax\n  ret\n")
        lines = [f"{call}={target.format(call=call)}\n" for call in calls]
        exports.write_text("".join(["EXPORTS\n", *lines]))
        run("as", source, "-o", code)
        run("objcopy", "--output-target=pe-x86-64", code)
        made = DRIVE / "windows/system32" / library
        run("ld", "-mi386pep", "--dll", "--entry=0", code, exports, "-o", made)


def wine(*command: str, online: bool = False) -> None:
    """In Debian 13, on a screen of its own. Whatever it starts ends when it does."""
    sandbox: list[str | Path] = [
        *("bwrap", "--ro-bind", DEBIAN, "/", "--dev", "/dev", "--proc", "/proc"),
        *("--ro-bind", "/sys", "/sys", "--tmpfs", "/tmp", "--tmpfs", "/run"),
        *("--bind", WORK, WORK, "--chdir", COPY, "--unshare-pid", "--die-with-parent"),
    ]
    settings = dict(WINE_SETTINGS)
    if online:
        for shared in ("/etc/resolv.conf", "/etc/hosts", "/etc/ssl"):
            sandbox += ["--ro-bind", shared, shared]
        settings |= {k: v for k, v in os.environ.items() if re.search("^PIP_|_PROXY$", k.upper())}
    else:
        sandbox.append("--unshare-net")
    # Python under Wine can write to a pipe, but not to every file. The server saves the registry.
    script = 'set -o pipefail; (wine "$@" </dev/null; s=$?; wineserver -k; exit $s) 2>&1 | cat'
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24")
    line = [*sandbox, *screen, "bash", "-c", script, "wine", *command]
    if status := subprocess.call(line, env=settings):
        sys.exit(status)


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])

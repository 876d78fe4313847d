# PyInstaller's recipe. Run it through freeze.py, which makes the icon and the licences first.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from readlevel_gui import __version__

sys.path.insert(0, SPECPATH)
from frozen_files import used

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build/icon.png")
IS_LINUX = sys.platform == "linux"

UNUSED_MODULES = [
    *("onnx", "torch", "transformers", "huggingface_hub", "hf_xet", "sympy"),
    *("rapidocr", "cv2", "shapely"),  # Only rapidocr's networks are used.
    *("IPython", "hypothesis", "matplotlib", "mypy", "pytest"),
    *("tkinter", "nltk.app", "nltk.draw"),  # Importing these, as the build would, loads Tk.
    *(f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "Sql", "Test", "UiTools")),
]

found = Analysis(
    [str(ROOT / "packaging/frozen_main.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "models"), "readlevel_gui/models"),
        (str(ROOT / "resources"), "readlevel_gui/resources"),
        *collect_data_files("lemminflect"),
        *collect_data_files("textstat"),
        *collect_data_files("rapidocr", includes=["models/*.onnx"]),
        *copy_metadata("rapidocr"),  # Its networks are found through it.
        *copy_metadata("spacy"),  # It finds its components through its entry points.
    ],
    hiddenimports=[
        *collect_submodules("readlevel_gui"),  # Readers and methods are imported by their names.
        # Compiled modules import each other where PyInstaller cannot see it.
        *collect_submodules("spacy", lambda name: not re.search(r"\.(tests|lang\.(?!en)..\b)", name)),
        *collect_submodules("thinc", lambda name: ".tests" not in name),
        *collect_submodules("preshed", lambda name: ".tests" not in name),
        *("blis.py", "cymem.cymem", "murmurhash.mrmr", "srsly.msgpack.util"),
    ],
    excludes=UNUSED_MODULES,
)
code = PYZ(found.pure)


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


programs = [program("readlevel" if IS_LINUX else "ReadLevel", console=IS_LINUX)]
if sys.platform == "win32":  # There, a program with a window cannot print.
    programs.append(program("readlevel-cli", console=True))
folder = COLLECT(*programs, used([*found.binaries, *found.datas]), name="ReadLevel")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="ReadLevel.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="org.readlevel.ReadLevel",
        info_plist={"LSMinimumSystemVersion": "14.0"},  # As the wheels inside it need.
    )

"""Where the shipped files and the user's own files are."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = PACKAGE if (PACKAGE / "resources").is_dir() else PACKAGE.parent
RESOURCES = _ROOT / "resources"
MODELS = _ROOT / "models"


def user_folder() -> Path:
    chosen = os.environ.get("READLEVEL_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("ReadLevel", appauthor=False)

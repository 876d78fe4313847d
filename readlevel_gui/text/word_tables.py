"""The shipped tables of word forms and word use. Each is loaded on first use."""

import gzip
import json
from functools import cache
from typing import Any

from readlevel_gui.locations import RESOURCES


@cache
def word_table(name: str) -> dict[str, Any]:
    """Its lists come as sets."""
    packed = (RESOURCES / "dictionaries" / f"word-{name}.json.gz").read_bytes()
    parts = json.loads(gzip.decompress(packed))
    return {key: frozenset(part) if isinstance(part, list) else part for key, part in parts.items()}

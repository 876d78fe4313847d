"""Knowing a text again, whatever file it comes in."""

import hashlib
import unicodedata


def text_key(text: str) -> str:
    """The same for texts that differ only in their spaces and line breaks."""
    plain = unicodedata.normalize("NFC", " ".join(text.split()))
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()

"""Failures that a teacher can act on."""


class ReadLevelError(Exception):
    """Its message is in plain words, and is shown as it stands."""


class UnreadableError(ReadLevelError):
    """A file or text could not be read, or is past a limit."""


class ModelError(ReadLevelError):
    """A shipped model is missing or damaged."""


class SaveError(ReadLevelError):
    """A file could not be written. What was there before is untouched."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that called it."""

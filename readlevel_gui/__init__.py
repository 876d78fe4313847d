"""ReadLevel: who can read a text, which sentences will stop them, and why."""

__version__ = "0.2.0"

"""The words of a text that a class may need taught, and what they mean there."""

"""Each stored format, with its version and migrations."""

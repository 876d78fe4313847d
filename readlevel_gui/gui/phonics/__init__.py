"""What a reading group can sound out: the panel, and the dialog in which she says so."""

"""Drawing a handout on pages, and the dialog in which she reviews it."""

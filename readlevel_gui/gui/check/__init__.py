"""The Check tab: one text, and its verdict."""

"""The Words page beside a text, and reading groups."""

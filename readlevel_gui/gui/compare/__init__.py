"""The Compare methods window."""

"""The editor, and the file that it holds."""

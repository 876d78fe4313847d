"""Edits that make a hard sentence easier. A wrong one costs more trust than a missing one."""

"""Verdicts written out, a module for each format."""

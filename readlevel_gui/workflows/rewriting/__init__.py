"""Checking a rewrite against its original, and making a text easier."""

"""Comparing the methods, on one text or on many with known levels."""

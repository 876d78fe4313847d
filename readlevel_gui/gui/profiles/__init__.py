"""Choosing, correcting and sharing profiles, from any tab."""

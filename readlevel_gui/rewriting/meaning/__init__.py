"""The meaning check: where a rewrite may no longer say what its original says."""

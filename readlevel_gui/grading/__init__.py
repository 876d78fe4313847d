"""From a `Document` to a `Verdict`."""

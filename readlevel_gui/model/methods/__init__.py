"""The ways to grade a text, a module each."""

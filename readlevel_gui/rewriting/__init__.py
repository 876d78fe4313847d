"""Making a text easier, and checking that it still says the same."""

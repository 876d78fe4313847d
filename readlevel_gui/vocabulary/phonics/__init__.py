"""Which words a beginning reader can sound out, from the spellings that she has been taught."""

"""From a file or a paste to a `Document`: sentences, words, syllables and parses."""

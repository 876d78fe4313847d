"""Making the shipped tables behind the words to teach."""

"""What only the maintainers run: corpora, building the shipped models, measuring them."""

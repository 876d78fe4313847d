"""The rules that tell what is not the passage, a module for each family of evidence."""

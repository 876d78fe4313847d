"""From a file, a picture or a paste to its blocks, and from their roles to its passages."""

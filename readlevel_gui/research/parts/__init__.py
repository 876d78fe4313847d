"""Building the shipped models, a module for each part."""

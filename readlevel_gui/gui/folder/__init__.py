"""The Folder tab: many texts, sorted, filtered and searched."""

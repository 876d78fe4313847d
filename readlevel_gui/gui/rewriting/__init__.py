"""Guided rewriting in the Check tab: offers, the original beside the text, and drafts."""

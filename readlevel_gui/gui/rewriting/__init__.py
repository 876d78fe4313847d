"""Rewriting in the Check tab: changes and offers, the meaning check, versions and drafts."""

"""The Retrain tab: from a folder of levelled texts to a profile."""

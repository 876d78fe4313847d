"""The methods as scikit-learn classifiers. What each learns, `grading.methods` applies."""

"""All that fits a model: estimators, language models and a teacher's profile."""

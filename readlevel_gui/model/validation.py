from readlevel_gui.model.retraining.validation import *  # noqa: F403

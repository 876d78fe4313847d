from readlevel_gui.model.retraining.examples import *  # noqa: F403

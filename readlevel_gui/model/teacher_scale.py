from readlevel_gui.model.retraining.teacher_scale import *  # noqa: F403

from readlevel_gui.grading.methods.three_levels import caution_for_reach

__all__ = ["caution_for_reach"]

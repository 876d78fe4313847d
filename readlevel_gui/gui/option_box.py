from readlevel_gui.gui.widgets import OptionBox as OptionBox

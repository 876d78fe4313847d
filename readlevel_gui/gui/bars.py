from readlevel_gui.gui.widgets.bar_chart import Bars as Bars

from readlevel_gui.gui.widgets.bar_chart import BarChart as BarChart

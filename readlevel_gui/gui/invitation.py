from readlevel_gui.gui.widgets import Invitation as Invitation

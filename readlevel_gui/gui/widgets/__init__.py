"""The parts that every screen is built from. Qt guesses at HTML, so they keep her text as text."""

from readlevel_gui.gui.theme import scaled_font
from readlevel_gui.gui.widgets.controls import (
    Button,
    Chips,
    Kind,
    OptionBox,
    button_text,
    draw_row,
    progress_bar,
    text_list,
)
from readlevel_gui.gui.widgets.dialogs import (
    ask,
    confirm,
    fit_to_window,
    message_box,
    tell,
    with_suffix_if_free,
)
from readlevel_gui.gui.widgets.labels import Heading, Icon, Label, QuietLabel, tooltip
from readlevel_gui.gui.widgets.layout import column, row, status_line
from readlevel_gui.gui.widgets.surfaces import Card, Invitation, Notice, Paper, Popup, Rule

__all__ = [
    "Button",
    "Card",
    "Chips",
    "Heading",
    "Icon",
    "Invitation",
    "Kind",
    "Label",
    "Notice",
    "OptionBox",
    "Paper",
    "Popup",
    "QuietLabel",
    "Rule",
    "ask",
    "button_text",
    "column",
    "confirm",
    "draw_row",
    "fit_to_window",
    "message_box",
    "progress_bar",
    "row",
    "scaled_font",
    "status_line",
    "tell",
    "text_list",
    "tooltip",
    "with_suffix_if_free",
]

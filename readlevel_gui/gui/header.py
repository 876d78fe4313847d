"""The one choice that every tab follows: who is reading. The scale and profile lie behind it."""

from PySide6.QtWidgets import QFormLayout, QWidget

from readlevel_gui.grading.levels import Scale
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.theme import GAP, MARGIN, TIGHT
from readlevel_gui.gui.widgets import (
    Button,
    Chips,
    Kind,
    Label,
    OptionBox,
    Popup,
    QuietLabel,
    Rule,
    button_text,
    column,
    row,
)
from readlevel_gui.gui.words.groups import Groups
from readlevel_gui.storage.profiles import STANDARD_PROFILE

_SCALES = {
    Scale.US_GRADES: "US grades",
    Scale.YEARS_IN_ENGLAND: "Years in England",
    Scale.READING_AGES: "Reading ages",
    Scale.CEFR: "CEFR (English learners)",
}
_QUESTION = "Who is reading?"
_PROFILE_HELP = "Whose levels to grade by. Make your own in the Retrain tab."
_ONLY_STANDARD = "A profile needs the Standard method. Choose it in the Advanced menu."


class Header(QWidget):
    def __init__(self, choices: Choices, window: QWidget) -> None:
        super().__init__()
        self._choices = choices
        self.reader = Button(" ", "users", tip="The level that your class reads at.")
        self.in_use = Button(" ", "graduation-cap", Kind.QUIET, _PROFILE_HELP)
        self.groups, self.levels = Groups(choices, window), Chips("Their level", columns=4)
        self.scale, self.profile = OptionBox("Levels as"), OptionBox("Profile")
        self.popup, self._further, self._whose = (
            Popup(self, _QUESTION),
            QFormLayout(),
            Label(bold=True),
        )
        self._lay_out()
        self._redraw()

        for button in (self.reader, self.in_use):
            button.clicked.connect(self.ask)
        self.groups.done.connect(self.popup.hide)
        self.groups.made.connect(self.ask)
        self.levels.chosen.connect(self._choose_level)
        self.scale.currentIndexChanged.connect(lambda at: choices.set_scale(list(_SCALES)[at]))
        self.profile.currentIndexChanged.connect(
            lambda at: choices.profiles.choose(self.profile.itemText(at) if at else None)
        )
        for changed in (choices.display_changed, choices.criteria_changed, choices.words.changed):
            changed.connect(self._redraw)
        choices.profiles.updating.progressed.connect(self._show_updating)

    def ask(self) -> None:
        self._redraw()
        self.popup.show_under(self.reader)
        self.levels.take_focus()

    def _lay_out(self) -> None:
        question = QuietLabel(_QUESTION)
        question.setWordWrap(False)
        row(self.in_use, GAP, question, self.reader, on=self, margins=(0, 0, MARGIN, GAP))
        self._further.addRow(QuietLabel("Levels as"), self.scale)
        self._further.addRow(QuietLabel("Profile"), self.profile)
        parts = (self._whose, self.levels, GAP, self.groups, TIGHT, Rule(), TIGHT, self._further)
        column(*parts, on=self.popup, margins=MARGIN)

    def _choose_level(self, at: int) -> None:
        self.popup.hide()
        self._choices.set_reader(at if at in self._choices.scale.levels else None)

    def _redraw(self) -> None:
        choices, scale, reader = self._choices, self._choices.scale, self._choices.reader
        group, level = choices.words.group, "" if reader is None else scale.label(reader)
        names = [button_text(name, self, 22) for name in (group, level) if name]
        self.reader.setText(" · ".join(names) or "Choose a level…")
        self.reader.setAccessibleName(f"{_QUESTION} {group} {level or 'Not chosen'}")
        self._whose.setText(f"The level of {group}" if group else "Their reading level")
        levels = [*map(scale.choice, scale.levels), "Not sure"]
        self.levels.offer(levels, len(levels) - 1 if reader is None else reader)
        self.scale.offer(list(_SCALES.values()), list(_SCALES).index(choices.grade_scale))
        self._further.setRowVisible(self.scale, isinstance(scale, Scale))

        chosen = choices.profile.name if choices.profile else STANDARD_PROFILE
        profiles = list(dict.fromkeys([STANDARD_PROFILE, *choices.profiles.names(), chosen]))
        self.profile.offer(profiles, profiles.index(chosen))
        self.profile.setEnabled(choices.settings.method == STANDARD)
        self.profile.setToolTip(_PROFILE_HELP if self.profile.isEnabled() else _ONLY_STANDARD)
        self.in_use.setText(button_text(chosen, self, 18))
        self.in_use.setAccessibleName(f"Profile in use: {chosen}")
        self.in_use.setVisible(choices.profile is not None)

    def _show_updating(self, percent: int) -> None:
        self.in_use.setText(f"Updating profile, {percent}%")

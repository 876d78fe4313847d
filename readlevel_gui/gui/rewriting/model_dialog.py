"""Turning on a model on her own computer. Until she does, ReadLevel opens no connection."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.theme import MARGIN, WIDE, Tone
from readlevel_gui.gui.widgets import Button, Heading, Kind, Label, Notice, QuietLabel, column, row
from readlevel_gui.rewriting.writers.server import USUAL_ADDRESSES, ServedModel, Server
from readlevel_gui.workflows.reports.wording import counted

_ADDRESS, _NAME = "model_address", "model_name"  # Among her preferences. With no name, it is off.
_ABOUT = (
    "If you run Ollama, LM Studio or llama.cpp, Make it easier can ask its model to reword "
    "each hard sentence. Only wordings that pass the meaning check are shown to you."
)
_PRIVACY = (
    "ReadLevel gives your text to that program, and connects to nothing but this computer. "
    "Choose a model of 7 billion parameters or more if you can: small ones get facts wrong."
)
_WIDTH = 72  # In average characters.


def chosen_model(choices: Choices) -> ServedModel | None:
    preferences = choices.words.contents.preferences
    with suppress(ValueError):
        return ServedModel.named(preferences.get(_ADDRESS), preferences.get(_NAME))
    return None


class ModelDialog(QDialog):
    def __init__(self, parent: QWidget, choices: Choices, worker: Worker) -> None:
        super().__init__(parent.window())
        self._choices, self._lane = choices, Lane(worker, self)
        self.is_on = QCheckBox("&Use a model on this computer")
        self.address, self.model = QComboBox(editable=True), QComboBox(editable=True)
        self.look, self.notice = Button("&Find its models", "search"), Notice()
        self.cancel, self.save = Button("Cancel"), Button("Save", kind=Kind.PRIMARY)
        self.address.addItems(list(USUAL_ADDRESSES.values()))
        for number, program in enumerate(USUAL_ADDRESSES):
            self.address.setItemData(number, program, Qt.ItemDataRole.ToolTipRole)
        self._settings = QWidget(enabled=False)
        self._lay_out()

        self.is_on.toggled.connect(self._settings.setEnabled)
        self.look.clicked.connect(self._look)
        self.save.clicked.connect(self._save)
        self.cancel.clicked.connect(self.reject)
        self.finished.connect(self._lane.cancel)
        self._lane.failed.connect(lambda why: self.notice.say(why, Tone.BAD))
        if model := chosen_model(choices):
            self.is_on.setChecked(True)
            self.address.setEditText(str(model.server))
            self.model.setEditText(model.name)

    def _lay_out(self) -> None:
        self.setWindowTitle("A model on this computer")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(_WIDTH * self.fontMetrics().averageCharWidth())
        self.model.setAccessibleName("Model")
        ports = (f"{name} {Server.at(address).port}" for name, address in USUAL_ADDRESSES.items())
        form = QFormLayout(self._settings)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("&Address", self.address)
        form.addRow("", QuietLabel(f"The usual ports: {', '.join(ports)}."))
        form.addRow("Model", row((self.model, 1), self.look))
        about = Heading(self.windowTitle()), Label(_ABOUT), self.is_on, self._settings, self.notice
        buttons = row(None, self.cancel, self.save)
        column(*about, QuietLabel(_PRIVACY), None, buttons, on=self, gap=MARGIN, margins=WIDE)

    def _look(self) -> None:
        try:
            server = Server.at(self.address.currentText())
        except ValueError as error:
            self.notice.say(str(error), Tone.BAD)
            return
        self.notice.say("Looking…", Tone.ACCENT)
        self._lane.start(lambda job: server.models(lambda: job.progress(0)), self._offer)

    def _offer(self, names: list[str]) -> None:
        typed = self.model.currentText()
        self.model.clear()
        self.model.addItems(names)
        self.model.setCurrentIndex(max(0, self.model.findText(typed)))
        if names:
            self.notice.say(f"It has {counted(len(names), 'model')}.", Tone.GOOD)
        else:
            self.notice.say("It has no model yet. Download one in that program.", Tone.CAUTION)

    def _save(self) -> None:
        address, name = self.address.currentText(), self.model.currentText()
        try:
            model = ServedModel.named(address, name) if self.is_on.isChecked() else None
        except ValueError as error:
            self.notice.say(str(error), Tone.BAD)
            return
        self._choices.words.prefer({_ADDRESS: address, _NAME: name if model else ""})
        if chosen_model(self._choices) == model:
            self.accept()
        else:
            self.notice.say("This could not be saved in your data folder.", Tone.BAD)

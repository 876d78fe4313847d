"""What she chooses for a handout, its glossary included."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.widgets import Label
from readlevel_gui.gui.words.dialogs import DefinitionDialog
from readlevel_gui.gui.words.word_list import WordList
from readlevel_gui.workflows.glossary import Entry, with_her_definitions
from readlevel_gui.workflows.handouts.copies import Design, Material
from readlevel_gui.workflows.handouts.sheet import Copy, Paper

_COPIES = {Copy.STUDENT: "Student copy", Copy.TEACHER: "Teacher copy"}
_PAPERS = {Paper.LETTER: "Letter", Paper.A4: "A4"}
_USING_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_LONGEST_TITLE = 200


class Options(QWidget):
    changed = Signal(Material)

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self._material: Material | None = None
        self._ticked: set[str] = set()
        self.title, self.copy = QLineEdit(maxLength=_LONGEST_TITLE), QComboBox()
        self.paper, self.home_language = (
            QComboBox(),
            QCheckBox("A blank column for the &home language"),
        )
        self.words, self.edit = WordList("Words in the glossary"), QPushButton("&Meaning…")
        self._hint = Label()
        self.copy.addItems(list(_COPIES.values()))
        self.paper.addItems(list(_PAPERS.values()))
        self._recall()

        form = QFormLayout()
        for name, field in (("&Title", self.title), ("&Copy", self.copy), ("P&aper", self.paper)):
            form.addRow(f"{name}:", field)
            field.setAccessibleName(name.replace("&", ""))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(form)
        for part in (self.home_language, self._hint, self.words, self.edit):
            column.addWidget(part, stretch=part is self.words)

        self.title.textEdited.connect(self._announce)
        self.copy.currentIndexChanged.connect(self._announce)
        self.paper.currentIndexChanged.connect(self._announce)
        self.home_language.toggled.connect(self._announce)
        self.words.ticked.connect(self._tick)
        self.words.edit_wanted.connect(self._edit_definition)
        self.edit.clicked.connect(self._edit_definition)
        choices.words.changed.connect(self._show_words)

    def show_material(self, material: Material, file_stem: str) -> None:
        self._material = material
        definitions = self._choices.words.contents.definitions
        self._ticked = {entry.term.word for entry in material.suggested_glossary(definitions)}
        self.title.setText(material.suggested_title(file_stem))
        self.edit.setEnabled(bool(material.entries))
        self._hint.say(
            "Tick the words for the glossary. They are in bold in the text."
            if material.entries
            else "There are no words to teach. You can add your own on the Words page."
        )
        self._show_words()

    def design(self) -> Design:
        return Design(
            title=self.title.text(),
            glossary=[entry for entry in self.words.entries if entry.term.word in self._ticked],
            copy=list(_COPIES)[self.copy.currentIndex()],
            paper=list(_PAPERS)[self.paper.currentIndex()],
            home_language=self.home_language.isChecked(),
            reader=self._choices.criteria.reader,
            scale=self._choices.scale,
        )

    def remember(self) -> None:
        self._material, design = None, self.design()
        home_language = "yes" if design.home_language else "no"
        self._choices.words.prefer({"paper": design.paper.value, "home_language": home_language})

    def _recall(self) -> None:
        preferences = self._choices.words.contents.preferences
        usual = Paper.LETTER if QLocale().territory() in _USING_LETTER else Paper.A4
        paper = next((paper for paper in Paper if paper == preferences.get("paper")), usual)
        self.paper.setCurrentText(_PAPERS[paper])
        self.home_language.setChecked(preferences.get("home_language") == "yes")

    def _show_words(self) -> None:
        if material := self._material:
            definitions = self._choices.words.contents.definitions
            entries = with_her_definitions(material.entries, definitions)
            level = material.verdict.vocabulary.level
            self.words.show_entries(entries, self._ticked, level, self._choices.scale)
            self._announce()

    def _tick(self, entry: Entry, is_ticked: bool) -> None:
        (self._ticked.add if is_ticked else self._ticked.discard)(entry.term.word)
        self._announce()

    def _edit_definition(self) -> None:
        if self._material and self.words.entries:
            entry, level = self.words.current_entry, self._material.verdict.vocabulary.level
            DefinitionDialog(
                self, entry or self.words.entries[0], level, self._choices.words
            ).open()

    def _announce(self) -> None:
        if self._material:
            self.changed.emit(self._material)

"""What she chooses for a handout, its glossary and questions included."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.theme import GAP, Tone
from readlevel_gui.gui.widgets import (
    Button,
    Chips,
    Kind,
    Notice,
    OptionBox,
    QuietLabel,
    column,
    row,
)
from readlevel_gui.gui.widgets.layout import Part
from readlevel_gui.gui.words.dialogs import DefinitionDialog
from readlevel_gui.gui.words.word_list import WordList
from readlevel_gui.text.words import find_words
from readlevel_gui.workflows.glossary import Entry, with_her_definitions
from readlevel_gui.workflows.handouts.design import Design
from readlevel_gui.workflows.handouts.material import Material
from readlevel_gui.workflows.handouts.sheet import Copy, Exercise, Paper, Style

_COPIES = {Copy.STUDENT: "Student", Copy.TEACHER: "Teacher"}
_PAPERS = {Paper.LETTER: "Letter", Paper.A4: "A4"}
_TYPES = {
    Style.READING: "Usual type",
    Style.EARLY_READING: "Large type",
    Style.FIRST_READING: "Largest type",
}
_EXERCISES = {Exercise.GAPS: "&Fill the gaps", Exercise.MATCHING: "Match the w&ords"}
_USING_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_LONGEST_TITLE, _LONGEST_PRACTICE = 200, 600


class Options(QWidget):
    changed = Signal(Material)

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self._material: Material | None = None
        self._ticked: set[str] = set()
        self._held_back: list[str] = []
        self.title = QLineEdit(maxLength=_LONGEST_TITLE)
        self.copy = Chips("Copy", columns=len(_COPIES))
        self.copy.offer(list(_COPIES.values()), 0)
        self.paper = OptionBox("Paper", list(_PAPERS.values()))
        self.type_size = OptionBox("Type", list(_TYPES.values()))
        self.practice = QLineEdit(maxLength=_LONGEST_PRACTICE)
        self.practice.setPlaceholderText("Words that beginners practise before they read")
        self.home_language = QCheckBox("A column for the &home language")
        self.words, self.edit = (
            WordList("Words in the glossary"),
            Button("Edit &meaning…", kind=Kind.LINK),
        )
        self.notice = Notice()
        self.questions = QPlainTextEdit(tabChangesFocus=True)
        self.questions.setPlaceholderText("Such as: Why did the river flood?")
        self.exercises = {kind: QCheckBox(name) for kind, name in _EXERCISES.items()}
        self.pages = QTabWidget()
        self._lay_out()
        self._recall()

        for signal in (
            self.title.textEdited,
            self.copy.chosen,
            self.practice.textEdited,
            self.questions.textChanged,
            *(box.currentIndexChanged for box in (self.paper, self.type_size)),
            *(box.toggled for box in (self.home_language, *self.exercises.values())),
        ):
            signal.connect(self._announce)
        self.words.ticked.connect(self._tick)
        self.words.edit_wanted.connect(self._edit_definition)
        self.edit.clicked.connect(self._edit_definition)
        choices.words.changed.connect(self._show_words)

    def _lay_out(self) -> None:
        for part, name in (
            (self.title, "Title"),
            (self.practice, "Words to say first"),
            (self.questions, "Questions"),
            (self.pages, "Parts of the handout"),
        ):
            part.setAccessibleName(name)
        form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow("&Title", self.title)
        form.addRow("Copy", row((self.copy, 1), self.paper, self.type_size))
        form.addRow("Say f&irst", self.practice)
        how = "One on a line, with any choices under it as A. and B. The rest get room to answer."
        pages: dict[str, list[Part]] = {
            "&Glossary": [self.notice, (self.words, 1), row(self.home_language, None, self.edit)],
            "&Questions and exercises": [
                QuietLabel(how),
                (self.questions, 1),
                QuietLabel("Exercises on the glossary’s words. The key is on the teacher copy."),
                row(*self.exercises.values(), None),
            ],
        }
        for name, parts in pages.items():
            column(*parts, on=(page := QWidget()), margins=(0, GAP, 0, 0))
            self.pages.addTab(page, name)
        column(form, (self.pages, 1), on=self)

    def show_material(self, material: Material, file_stem: str) -> None:
        ready, held_back = material.suggested_glossary(self._choices.words.contents.definitions)
        self._ticked = {entry.term.word for entry in ready}
        self._held_back = [entry.term.word for entry in held_back]
        self.title.setText(material.suggested_title(file_stem))
        self.type_size.setCurrentText(_TYPES[material.suggested_type()])
        self.practice.setText(", ".join(material.suggested_practice()))
        self.practice.setCursorPosition(0)
        self.questions.setPlainText(material.suggested_questions())
        self.edit.setEnabled(bool(material.entries))
        self._material = material
        self._show_words()

    def design(self) -> Design:
        return Design(
            title=self.title.text(),
            glossary=[entry for entry in self.words.entries if entry.term.word in self._ticked],
            copy=list(_COPIES)[self.copy.current],
            paper=list(_PAPERS)[self.paper.currentIndex()],
            home_language=self.home_language.isChecked(),
            scale=self._choices.scale,
            reading_style=list(_TYPES)[self.type_size.currentIndex()],
            practice=find_words(self.practice.text().replace("’", "'")),
            questions=self.questions.toPlainText(),
            exercises=[kind for kind, box in self.exercises.items() if box.isChecked()],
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
            self._ticked.update(word for word in self._held_back if word in definitions)
            entries = with_her_definitions(material.entries, definitions)
            level = material.easiest.level
            self.words.show_entries(entries, self._ticked, level, self._choices.scale)
            self._announce()

    def _tick(self, entry: Entry, is_ticked: bool) -> None:
        (self._ticked.add if is_ticked else self._ticked.discard)(entry.term.word)
        self._announce()

    def _edit_definition(self) -> None:
        if self._material and self.words.entries:
            entry, level = self.words.current_entry, self._material.easiest.level
            DefinitionDialog(
                self, entry or self.words.entries[0], level, self._choices.words
            ).open()

    def _announce(self) -> None:
        if self._material is None:
            return
        self._held_back = [word for word in self._held_back if word not in self._ticked]
        if self._held_back:
            words = ", ".join(self._held_back[:4]) + "…" * (len(self._held_back) > 4)
            self.notice.say(
                f"Left off until you check the meaning and tick it: {words}", Tone.CAUTION
            )
        elif self._material.entries:
            self.notice.say("Ticked words are in the glossary, and in bold.", Tone.ACCENT)
        else:
            self.notice.say("No words to teach. You can add your own under Words.", Tone.ACCENT)
        for box in self.exercises.values():
            box.setEnabled(len(self._ticked) > 1)
        self.changed.emit(self._material)

"""The dialogs for editing a definition, and for typing or pasting a list of words."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QWidget,
)

from readlevel_gui.errors import UnreadableError
from readlevel_gui.gui.theme import GAP, TIGHT, WIDE, Tone
from readlevel_gui.gui.widgets import Heading, Label, Notice, QuietLabel, column, tell
from readlevel_gui.gui.words.choices import WordChoices
from readlevel_gui.vocabulary.typed_lists import words_in_list
from readlevel_gui.workflows.glossary import Entry, warning_about

_Button = QDialogButtonBox.StandardButton
_LONGEST_DEFINITION = 300


class _Form(QDialog):
    def __init__(self, parent: QWidget, title: str, *parts: QWidget) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        column(*parts, self.buttons, on=self, gap=GAP + TIGHT, margins=WIDE)
        self.resize(70 * self.fontMetrics().averageCharWidth(), 26 * self.fontMetrics().height())


class DefinitionDialog(_Form):
    def __init__(self, parent: QWidget, entry: Entry, level: float, words: WordChoices) -> None:
        self._entry, self._words = entry, words
        self.definition = QLineEdit(entry.definition, maxLength=_LONGEST_DEFINITION)
        self.warning, self.suggestions = Notice(tone=Tone.CAUTION), QListWidget()
        super().__init__(
            parent,
            "Edit the meaning",
            Heading(entry.term.word),
            QuietLabel(entry.sentence),
            self.definition,
            self.warning,
            Label(
                "Or start from one of these:" if entry.suggestions else "The dictionary has none."
            ),
            self.suggestions,
            QuietLabel("Yours is used for this word in every text. Clear it to go back."),
        )
        self.definition.setAccessibleName("Meaning")
        self.definition.setPlaceholderText("What it means here, in words that your readers know")
        self.suggestions.setAccessibleName("Suggested meanings")
        self.suggestions.setWordWrap(True)
        self.suggestions.setSpacing(2)
        self.suggestions.addItems(entry.suggestions)
        self.suggestions.itemSelectionChanged.connect(
            lambda: self.definition.setText(self.suggestions.currentItem().text())
        )
        self.definition.textChanged.connect(lambda text: self._warn(text, level))
        self._warn(entry.definition, level)

    def _warn(self, definition: str, level: float) -> None:
        self.warning.say(warning_about(definition, level, self._entry.term.word))

    def accept(self) -> None:
        """It stays open if the definition cannot be saved, so that she does not lose it."""
        typed = " ".join(self.definition.text().split())
        is_suggested = typed in self._entry.suggestions[:1]
        if self._words.define(self._entry.term.word, "" if is_suggested else typed):
            super().accept()


class ListDialog(_Form):
    """`save` takes the words that she put in and those that she took out."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        purpose: str,
        words: Collection[str],
        save: Callable[[Collection[str], Collection[str]], bool],
        offered: str = "",
    ) -> None:
        self._before, self._save = set(words), save
        self.list = QPlainTextEdit("".join(f"{word}\n" for word in sorted(words)) + offered)
        how = "Type or paste them, one on a line or with commas between. Delete any to remove them."
        super().__init__(parent, title, Heading(title), Label(purpose), self.list, QuietLabel(how))
        self.list.setAccessibleName(title)
        self.list.setTabChangesFocus(True)
        self.list.moveCursor(QTextCursor.MoveOperation.End)

    def accept(self) -> None:
        lines = self.list.toPlainText().splitlines()
        try:
            typed = words_in_list("\n".join(line for line in lines if line not in self._before))
        except UnreadableError as error:
            tell(self, str(error))
            return
        after = {*typed, *self._before.intersection(lines)}
        if self._save(after - self._before, self._before - after):
            super().accept()

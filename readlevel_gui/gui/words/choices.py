"""The teacher's wordbook as the window sees it, and the reading group that she has chosen."""

from collections.abc import Callable, Collection, Mapping

from PySide6.QtCore import QObject, Signal

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.storage.wordbook import NO_GROUP, Contents, Wordbook
from readlevel_gui.vocabulary.phonics.spellings import Phonics

_CHOSEN_GROUP = "group"


class WordChoices(QObject):
    lists_changed = Signal()  # The taught or the added words: texts must be judged again.
    phonics_changed = Signal()  # What the chosen group can sound out.
    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._book, self.contents, self.group = Wordbook(), Contents(), NO_GROUP
        self.problem = ""  # Why the wordbook cannot be read.
        self._read()
        if (last := self.contents.preferences.get(_CHOSEN_GROUP)) in self.contents.groups:
            self.group = last or NO_GROUP

    @property
    def taught(self) -> frozenset[str]:
        return self.contents.groups[self.group].taught

    @property
    def added(self) -> frozenset[str]:
        return self.contents.added

    @property
    def phonics(self) -> Phonics:
        return self.contents.groups[self.group].phonics

    def choose_group(self, name: str) -> None:
        self._change(lambda: self._book.prefer({_CHOSEN_GROUP: name}), name)

    def set_group(self, name: str, reader: float | None) -> bool:
        return self._change(lambda: self._book.set_group(name, reader))

    def rename_group(self, name: str) -> None:
        if self._change(lambda: self._book.rename_group(self.group, name), name):
            self.choose_group(name)

    def delete_group(self) -> None:
        self._change(lambda: self._book.delete_group(self.group))

    def change_taught(self, learnt: Collection[str], forgotten: Collection[str]) -> bool:
        return self._change(lambda: self._book.change_taught(self.group, learnt, forgotten))

    def set_phonics(self, phonics: Phonics) -> bool:
        return self._change(lambda: self._book.set_phonics(self.group, phonics))

    def change_added(self, added: Collection[str], removed: Collection[str]) -> bool:
        return self._change(lambda: self._book.change_added(added, removed))

    def define(self, word: str, definition: str) -> bool:
        return self._change(lambda: self._book.define(word, definition))

    def prefer(self, preferences: Mapping[str, str]) -> None:
        """Losing these loses little, so she is not told if they cannot be kept."""
        try:
            self._book.prefer(preferences)
        except ReadLevelError:
            return
        self._change(lambda: None)

    def _change(self, write: Callable[[], None], group: str | None = None) -> bool:
        """Reading it all back also brings in what another window has saved."""
        before, phonics, is_saved = (self.taught, self.added), self.phonics, True
        try:
            write()
        except ReadLevelError as error:
            is_saved = False
            self.failed.emit(str(error))
        self._read()
        wanted = (name for name in (group, self.group) if name in self.contents.groups)
        self.group = next(wanted, None) or NO_GROUP
        self.changed.emit()
        if before != (self.taught, self.added):
            self.lists_changed.emit()
        if phonics != self.phonics:
            self.phonics_changed.emit()
        return is_saved

    def _read(self) -> None:
        try:
            self.contents, self.problem = self._book.read(), ""
        except ReadLevelError as error:
            self.problem = str(error)

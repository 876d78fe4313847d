"""A version of the text for each reading group, with a tab for each."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.theme import GAP, MARGIN
from readlevel_gui.gui.widgets import Button, Kind, Rule, button_text, column, confirm, row
from readlevel_gui.reading.source import Source
from readlevel_gui.storage.drafts import MOST_VERSIONS, Version
from readlevel_gui.storage.wordbook import NO_GROUP
from readlevel_gui.workflows.handouts import material

_WIDEST_NAME = 20  # Characters.


class VersionBar(QWidget):
    """Hidden until there are two. A version that has a group's name is for that group."""

    adding = Signal()
    switched = Signal()
    print_wanted = Signal()

    def __init__(self, editor: Editor, open_text: OpenText, choices: Choices) -> None:
        super().__init__()
        self._editor, self._open_text, self._choices = editor, open_text, choices
        self._sources: dict[str, Source] = {}  # By name, while another version is shown.
        self._group = choices.words.group
        self.tabs, self.menu = QTabBar(expanding=False), QMenu("&Versions", self)
        self.tabs.setAccessibleName("Versions")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.print = Button("Print them together", "printer", Kind.QUIET)
        column(row((self.tabs, 1), self.print, margins=(MARGIN, 0, GAP, 0)), Rule(), on=self, gap=0)

        self.tabs.currentChanged.connect(self._switch)
        self.print.clicked.connect(self.print_wanted)
        self.menu.aboutToShow.connect(self._fill_menu)
        open_text.replaced.connect(self._start_afresh)
        choices.reader_changed.connect(self._keep_reader)
        choices.words.changed.connect(self._follow_group)
        self.hide()

    def add(self, name: str, grade: int | None) -> None:
        """It starts as the original, and is shown."""
        self.adding.emit()
        text = self._open_text
        versions = text.versions or (self._first_version(name),)
        self._sources[name] = self._source_of(versions[0], 0).edited(text.original)
        text.versions = (*versions, Version(name, grade, text.original))
        self._editor.document().setModified(True)
        self._switch(len(versions))

    def for_handout(self) -> list[material.Version]:
        """Empty unless there are several."""
        criteria, scale, wanted = self._choices.criteria, self._choices.scale, []
        groups = self._choices.words.contents.groups
        for index, version in enumerate(self._open_text.versions):
            group, grade = groups[self._group_of(version)], self._grade_of(version)
            reader = None if grade is None else scale.level_at(grade)
            its_own = replace(criteria, reader=reader, taught=group.taught)
            source = self._source_of(version, index)
            wanted.append(material.Version(source, its_own, version.name, group.phonics))
        return [version for version in wanted if version.source.text.strip()]

    def _first_version(self, taken: str) -> Version:
        text, choices = self._editor.toPlainText(), self._choices
        if text == self._open_text.original:
            return Version("Original" if taken != "Original" else "First", None, text)
        name = choices.words.group or (
            choices.reader is not None and choices.scale.label(choices.reader)
        )
        name = name if name and name != taken else "First rewrite"
        return Version(name, choices.settings.reader, text)

    def _source_of(self, version: Version, index: int) -> Source:
        if index == self._open_text.current:
            return self._open_text.source
        return self._sources.get(version.name) or Source.of(version.text)

    def _group_of(self, version: Version) -> str:
        return version.name if version.name in self._choices.words.contents.groups else NO_GROUP

    def _grade_of(self, version: Version) -> float | None:
        name = self._group_of(version)
        grade = self._choices.words.contents.groups[name].reader if name else None
        return version.grade if grade is None else grade

    def _switch(self, index: int) -> None:
        text, document = self._open_text, self._editor.document()
        text.versions = text.as_draft().versions
        self._sources[text.versions[text.current].name] = text.source
        source, was_modified = self._source_of(text.versions[index], index), document.isModified()
        text.current = index
        self.switched.emit()
        self._editor.setPlainText(source.text)
        document.setModified(was_modified)
        self._choose_readers()
        text.change(source, is_elsewhere=True)
        self._redraw()

    def _choose_readers(self) -> None:
        """The group first, since a group takes on the level that is chosen while it is."""
        version, choices = self._open_text.versions[self._open_text.current], self._choices
        self._group = self._group_of(version)
        if self._group != choices.words.group:
            choices.words.choose_group(self._group)
        if (grade := self._grade_of(version)) is not None:
            choices.set_reader(choices.scale.level_at(grade))

    def _follow_group(self) -> None:
        """Choosing a group anywhere in the window shows its version."""
        names = [version.name for version in self._open_text.versions]
        was, self._group = self._group, self._choices.words.group
        if was != self._group and self._group in names:
            self._switch(names.index(self._group))

    def _keep_reader(self) -> None:
        text, versions = self._open_text, list(self._open_text.versions)
        if versions and self._group_of(versions[text.current]) == self._choices.words.group:
            versions[text.current] = replace(
                versions[text.current], grade=self._choices.settings.reader
            )
            text.versions = tuple(versions)

    def _remove(self) -> None:
        text, gone = self._open_text, self._open_text.current
        self._switch(gone - 1 if gone else 1)
        kept = text.versions[:gone] + text.versions[gone + 1 :]
        text.versions, text.current = kept if len(kept) > 1 else (), max(0, gone - 1)
        self._editor.document().setModified(True)
        self._redraw()

    def _ask_to_remove(self) -> None:
        name = self._open_text.versions[self._open_text.current].name
        detail = "Its text cannot be brought back."
        confirm(self, f"Remove the version “{name}”?", detail, {"Remove": self._remove})

    def _start_afresh(self) -> None:
        self._sources.clear()
        if self._open_text.versions:
            self._choose_readers()
        self._redraw()

    def _fill_menu(self) -> None:
        menu, scale, versions = self.menu, self._choices.scale, self._open_text.versions
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        taken = {NO_GROUP, *(version.name for version in versions)}
        has_room = len(versions) < MOST_VERSIONS and not self._editor.document().isEmpty()
        for name, group in self._choices.words.contents.groups.items():
            if name not in taken:
                grade = None if group.reader is None else nearest_grade(group.reader)
                title = f"New version for {button_text(name, self, _WIDEST_NAME)}"
                menu.addAction(title, partial(self.add, name, grade)).setEnabled(has_room)
        (levels := menu.addMenu("New version for a &level")).setEnabled(has_room)
        for level in scale.levels:
            name = scale.label(level)
            standard = replace(self._choices.criteria, reader=level).reader_grade or 0
            add = partial(self.add, name, nearest_grade(standard))
            levels.addAction(name.replace("&", "&&"), add).setEnabled(name not in taken)
        menu.addSeparator()
        menu.addAction("&Print them together…", self.print_wanted.emit).setEnabled(bool(versions))
        menu.addAction("&Remove this version…", self._ask_to_remove).setEnabled(bool(versions))

    def _redraw(self) -> None:
        names = [button_text(v.name, self, _WIDEST_NAME) for v in self._open_text.versions]
        with QSignalBlocker(self.tabs):
            if names != list(map(self.tabs.tabText, range(self.tabs.count()))):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for name in names:
                    self.tabs.addTab(name)
            self.tabs.setCurrentIndex(self._open_text.current)
        self.setVisible(bool(names))

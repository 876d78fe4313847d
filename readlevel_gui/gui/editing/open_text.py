"""Which file the editor holds, and opening and saving it without losing anything."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox

from readlevel_gui.errors import SaveError
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.jobs import Job, Lane, Result, Worker
from readlevel_gui.gui.widgets import ask, message_box, tell, with_suffix_if_free
from readlevel_gui.reading.blocks import FileText
from readlevel_gui.reading.source import Source
from readlevel_gui.storage.drafts import VERSIONS_SUFFIX, Draft, Version
from readlevel_gui.storage.saving import saving
from readlevel_gui.text.limits import MOST_FILE_BYTES

_Button = QMessageBox.StandardButton
_PLAIN = ".txt"
_PICTURE = "The picture"
_COPY, _REPLACE = "Save a copy…", "Replace it"


class OpenText(QObject):
    replaced = Signal()  # The editor holds another text.
    edited = Signal()
    renamed = Signal()
    scope_changed = Signal(bool)  # Other parts count now. True if they are elsewhere in the text.
    opening = Signal(str)  # The name of what is being read, or nothing once that is over.

    def __init__(self, editor: Editor, choices: Choices, worker: Worker) -> None:
        super().__init__(editor)
        self._editor, self._choices = editor, choices
        self.name = ""
        self.path: Path | None = None
        self.original = ""  # The text as it was opened or pasted. Empty if she typed it.
        self.versions: tuple[Version, ...] = ()  # The editor has the text of the current one.
        self.current = 0
        self.pinned: tuple[str, ...] = ()  # Words that a rewrite must keep.
        self._source = self._set_aside = Source.of("")
        self._on_disk: bytes | None = None  # A digest of the file, as we last saw it.
        self._garbled: Path | None = None
        self._opening = ""
        self.reading = Lane(worker, self)
        self.reading.failed.connect(self._report_unread)
        editor.document().contentsChange.connect(self.edited)
        editor.pasted_whole.connect(self._start_afresh)
        editor.picture_pasted.connect(self.open_picture)

    @property
    def source(self) -> Source:
        """The editor's text, with what its reader knew of it and the parts that she chose."""
        text, old = self._editor.toPlainText(), self._source
        if text and text != old.text and text == self._set_aside.text:  # She undid a paste.
            self._source, self._set_aside = self._set_aside, old
            return self._source
        self._source = old.edited(text)
        if old.read.blocks and not self._source.read.blocks:  # Nothing of the file is left.
            self._source, self._set_aside = Source.of(text), old
        return self._source

    @property
    def is_unsaved(self) -> bool:
        document = self._editor.document()
        return document.isModified() and bool(self.versions or not document.isEmpty())

    def as_draft(self) -> Draft:
        text, versions = self._editor.toPlainText(), list(self.versions)
        if versions:
            versions[self.current] = replace(versions[self.current], text=text)
        return Draft(
            text, self.original, self.name, datetime.now(), (*versions,), self.current, self.pinned
        )

    def change(self, source: Source, is_elsewhere: bool = False) -> None:
        self._source = source
        self.scope_changed.emit(is_elsewhere)

    def start(self, text: str = "", name: str = "") -> None:
        self.cancel()
        self._replace(FileText(text), None, name)

    def open(self, path: Path, passage: int | None = None) -> None:
        def accept(found: tuple[bytes | None, FileText]) -> None:
            digest, read = found
            if self._replace(read, path, path.name):
                self._on_disk, self._garbled = digest, path if read.garbled else None
                if passage is not None:
                    self.change(self.source.with_passage(passage), is_elsewhere=True)

        def accept_versions(found: tuple[bytes | None, Draft]) -> None:
            if self._replace(FileText(found[1].text), path, path.name, found[1]):
                self._on_disk = found[0]

        # The digest comes first, so that a change made during the reading is noticed too.
        if path.suffix.lower() == VERSIONS_SUFFIX:
            self._read(path.name, lambda _: (_digest(path), Draft.load(path)), accept_versions)
        else:
            self._read(
                path.name, lambda job: (_digest(path), job.bench.read(path, job.progress)), accept
            )

    def open_picture(self, png: bytes) -> None:
        self._read(
            _PICTURE,
            lambda job: job.bench.read_picture(png, job.progress),
            lambda read: self._replace_unsaved(read, "From a picture"),
        )

    def cancel(self) -> None:
        self.reading.cancel()
        self.opening.emit("")

    def restore(self, draft: Draft) -> bool:
        """It comes back unsaved and with no path, since its file may have changed meanwhile."""
        self.cancel()
        return self._replace_unsaved(FileText(draft.text), draft.name, draft)

    def save(self) -> bool:
        """Only plain text is saved in place: any other file has pictures or layout that we lack."""
        path = self.path
        if path is None or path.suffix.lower() != self._suffix() or path == self._garbled:
            return self.save_as()
        if _digest(path) in (None, self._on_disk):
            return self._write(path)
        question = f"{path.name} was changed by another program or window."
        answer = ask(self._editor, question, "Replacing it loses those changes.", _COPY, _REPLACE)
        if answer == _COPY:
            return self.save_as(as_copy=True)
        return answer == _REPLACE and self._write(path)

    def save_as(self, as_copy: bool = False) -> bool:
        suggested = self.path or Path(self._choices.settings.last_folder, self.name or "Text")
        if as_copy or suggested == self._garbled:
            suggested = suggested.with_stem(f"{suggested.stem} (copy)")
        suffix = self._suffix()
        kind = f"{'Versions of a text' if self.versions else 'Plain text'} (*{suffix})"
        chosen, _ = QFileDialog.getSaveFileName(
            self._editor, "Save as", str(suggested.with_suffix(suffix)), kind
        )
        path = with_suffix_if_free(self._editor, chosen, suffix)
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        if not self.is_unsaved:
            return True
        box = message_box(self._editor, "Save your changes to this text?")
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        answer = box.exec()
        box.deleteLater()
        return self.save() if answer == _Button.Save else answer == _Button.Discard

    def _suffix(self) -> str:
        return VERSIONS_SUFFIX if self.versions else _PLAIN

    def _read(
        self, name: str, work: Callable[[Job], Result], accept: Callable[[Result], object]
    ) -> None:
        def finish(found: Result) -> None:
            self.opening.emit("")
            accept(found)

        self._opening = name
        self.reading.start(work, finish)
        self.opening.emit(name)

    def _start_afresh(self) -> None:
        """What was known of the last text is not true of one that is pasted over it."""
        if (text := self._editor.toPlainText()) != self._source.text:
            self._source, self._set_aside = Source.of(text), self._source

    def _replace(
        self, read: FileText, path: Path | None, name: str, draft: Draft | None = None
    ) -> bool:
        if not self.may_discard():
            return False
        self._editor.setPlainText(read.text)
        shown = self._editor.toPlainText()  # Qt makes special spaces and line breaks plain.
        self._source = Source(replace(read, text=shown) if len(shown) == len(read.text) else read)
        self._set_aside, self._garbled = Source.of(""), None
        self.original = (draft and draft.original) or shown
        self.versions, self.current = (draft.versions, draft.current) if draft else ((), 0)
        self.pinned = draft.pinned if draft else ()
        self._rename(path, name)
        self.replaced.emit()
        return True

    def _replace_unsaved(self, read: FileText, name: str, draft: Draft | None = None) -> bool:
        if is_replaced := self._replace(read, None, name, draft):
            self._editor.document().setModified(True)
        return is_replaced

    def _write(self, path: Path) -> bool:
        if self._garbled and path.resolve() == self._garbled.resolve():
            why = "Some of its letters came out garbled, and saving over it would make that last."
            tell(self._editor, f"{path.name} was not replaced.", f"{why} Choose another name.")
            return False
        draft = self.as_draft()
        content = draft.encode() if draft.versions else draft.text.encode(errors="replace")
        try:
            with saving(path) as file:
                file.write(content)
        except SaveError as error:
            tell(self._editor, str(error), "Your text is still here. Try another folder.")
            return False
        self._on_disk = hashlib.sha256(content).digest()
        self._rename(path, path.name)
        return True

    def _rename(self, path: Path | None, name: str) -> None:
        self.path, self.name = path, name
        self._editor.document().setModified(False)
        if path:
            self._choices.remember(path)
        self.renamed.emit()

    def _report_unread(self, reason: str) -> None:
        self.opening.emit("")
        tell(self._editor, f"{self._opening} could not be read.", reason)


def _digest(path: Path) -> bytes | None:
    """None for a file that is gone, or that we would never save over."""
    try:
        if path.suffix.lower() not in (_PLAIN, VERSIONS_SUFFIX) or not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.sha256(file.read(MOST_FILE_BYTES + 1)).digest()
    except OSError:
        return None

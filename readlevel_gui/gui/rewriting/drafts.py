"""Keeps a draft of unsaved work, and offers back those that a crash left behind."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from readlevel_gui.errors import SaveError, UnreadableError
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.theme import Tone
from readlevel_gui.gui.widgets import Button, Kind, Notice, message_box
from readlevel_gui.storage.drafts import Draft, draft_paths, new_draft_path
from readlevel_gui.workflows.reports.wording import excerpt

_SAVE_MS = 1000  # After an edit, however fast she goes on typing.
_Button = QMessageBox.StandardButton


class _Claim(NamedTuple):
    """A draft's file, which no other window touches while this one lives."""

    path: Path
    lock: QLockFile

    def delete(self) -> None:
        with suppress(OSError):  # It is then offered once more, which loses nothing.
            self.path.unlink(missing_ok=True)
        self.lock.unlock()


def _claim(path: Path) -> _Claim | None:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # Only its owner's death frees it, and not its age.
    # Qt goes by the names in the file, which a crash can garble and a restart can give to another
    # process. Removing the file asks the system instead, and fails while its owner lives.
    if not lock.tryLock(0) and lock.removeStaleLockFile():
        lock.tryLock(0)
    # In a read-only folder nothing can be locked, but a draft can still be read.
    return None if lock.error() == QLockFile.LockError.LockFailedError else _Claim(path, lock)


class DraftBanner(Notice):
    """Hidden, unless there is a draft to offer or one cannot be kept."""

    def __init__(self, editor: Editor, open_text: OpenText, parent: QWidget) -> None:
        restore, delete = Button("Restore"), Button("Delete…", kind=Kind.QUIET)
        later = Button("Not now", kind=Kind.QUIET)
        super().__init__(restore, delete, later)
        self.setParent(parent)
        self.setProperty("banner", True)
        self.restore, self.delete, self.later = restore, delete, later
        self._editor, self._open_text = editor, open_text
        self._own: _Claim | None = None
        self._offered: tuple[_Claim, Draft | None] | None = None
        self._waiting = draft_paths()
        self._is_failing = False
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_MS)
        self.restore.setAccessibleName("Restore the draft")
        self.delete.setAccessibleName("Delete the draft")

        editor.textChanged.connect(self.keep_soon)
        open_text.renamed.connect(self.keep_soon)
        self._timer.timeout.connect(self._keep)
        self.restore.clicked.connect(self._restore)
        self.delete.clicked.connect(self._delete)
        self.later.clicked.connect(self._offer_next)
        self._offer_next()

    def keep_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def finish(self) -> None:
        """The window is closing, and she has saved her text or let it go."""
        self._timer.stop()
        self._drop_own()
        self._waiting.clear()
        self._offer_next()

    def _keep(self) -> None:
        if not self._open_text.is_unsaved:
            self._drop_own()
            return
        try:
            self._own = self._own or _claim(new_draft_path())
            assert self._own, "no other window has a new path"
            self._open_text.as_draft().save(self._own.path)
        except SaveError as error:
            if not self._is_failing and not self._offered:
                self._is_failing = True
                self._say(f"No draft is being kept, so save your text often. {error}")
        else:
            if self._is_failing and not self._offered:
                self.hide()
            self._is_failing = False

    def _drop_own(self) -> None:
        if self._own:
            self._own.delete()
        self._own = None

    def _offer_next(self) -> None:
        if self._offered:
            self._offered[0].lock.unlock()
        self._offered = None
        self.hide()
        while self._waiting and not self._offered:
            if (claim := _claim(self._waiting.pop(0))) and claim.path.exists():
                self._offer(claim)

    def _offer(self, claim: _Claim) -> None:
        try:
            draft = Draft.load(claim.path)
        except UnreadableError as error:
            self._offered = claim, None
            self._say(f"An unsaved draft cannot be opened. {error}")
            return
        self._offered = claim, draft
        when = f"{draft.saved.day} {draft.saved:%B, %H:%M}"
        title = draft.name or excerpt(draft.text, 50)
        self._say(f"ReadLevel closed before you saved “{title}”. It kept your draft of {when}.")

    def _say(self, message: str) -> None:
        self.restore.setVisible(bool(self._offered and self._offered[1]))
        self.delete.setVisible(bool(self._offered))
        self.later.setText("Not now" if self._offered else "OK")
        self.say(message, Tone.ACCENT if self._offered and self._offered[1] else Tone.CAUTION)

    def _restore(self) -> None:
        claim, draft = self._offered or (None, None)
        if draft and self._open_text.restore(draft):
            self._drop_own()
            self._own, self._offered = claim, None  # Its file is never missing for a moment.
            self._offer_next()

    def _delete(self) -> None:
        box = message_box(self, "Delete this draft?", "It cannot be brought back.")
        box.setStandardButtons(_Button.Yes | _Button.Cancel)
        box.setDefaultButton(_Button.Cancel)
        answer = box.exec()
        box.deleteLater()
        if answer == _Button.Yes and self._offered:
            self._offered[0].delete()
            self._offer_next()

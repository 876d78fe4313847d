"""The editor with all that helps her rewrite, and the commands for it."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Worker
from readlevel_gui.gui.rewriting.comparison import SideBySide
from readlevel_gui.gui.rewriting.concerns import ConcernList
from readlevel_gui.gui.rewriting.drafts import DraftBanner
from readlevel_gui.gui.rewriting.easier import MakeEasier
from readlevel_gui.gui.rewriting.offer_list import OfferList
from readlevel_gui.gui.rewriting.versions import VersionBar
from readlevel_gui.gui.widgets import Button, Kind, column, row


class RewritingDesk(QWidget):
    """Under the text is one of: changes to review, things to look at, or a sentence's offers."""

    def __init__(
        self, editor: Editor, open_text: OpenText, choices: Choices, worker: Worker
    ) -> None:
        super().__init__()
        self._editor = editor
        self.drafts = DraftBanner(editor, open_text, self)
        self.versions = VersionBar(editor, open_text, choices)
        self.comparison = SideBySide(editor, open_text, choices, worker)
        self.easier = MakeEasier(editor, open_text, self.comparison, choices, worker)
        self.concerns = ConcernList(editor, open_text, self.comparison)
        self.offer_list = OfferList(editor, open_text, choices, worker)
        panels = (self.offer_list, self.concerns, self.easier)
        column(self.drafts, self.versions, (self.comparison, 1), *panels, on=self, gap=0)

        self.undo = Button("", "undo-2", Kind.QUIET, "Undo")
        self.copy = Button("", "copy", Kind.QUIET, "Copy the whole text")
        self.compare = Button("Original", "columns-2", Kind.QUIET, "Show the original beside it.")
        self.chatbot = Button(
            "Chatbot", "message-square", Kind.QUIET, "Copy a request to paste to your own chatbot."
        )
        self.new_version = Button("Versions", "layers", Kind.QUIET, "One for each reading group.")
        self.new_version.setMenu(self.versions.menu)
        self.compare.setCheckable(True)
        self.undo.setEnabled(False)
        self.tools = QWidget()
        row(
            self.undo, self.copy, self.compare, self.chatbot, self.new_version, on=self.tools, gap=2
        )
        self.actions_for_menu = self._make_actions()
        self._connect()

    def make_easier(self) -> None:
        self.easier.start()

    def show_verdict(self, text: str, verdict: Verdict) -> None:
        self.comparison.show_verdict(verdict)
        self.offer_list.show_verdict(text, verdict)

    def withdraw(self) -> None:
        """The text has changed. What is shown only fades, or the editor would jump as she types."""
        self.comparison.show_verdict(None)
        self.offer_list.withdraw()

    def copy_text(self) -> None:
        QApplication.clipboard().setText(self._editor.as_paragraphs(self._editor.toPlainText()))
        self.easier.say("Copied. Paste it into your document.")

    def finish(self) -> None:
        """The window is closing."""
        self.drafts.finish()
        self.easier.finish()

    def _connect(self) -> None:
        self._editor.undoAvailable.connect(self.undo.setEnabled)
        self.undo.clicked.connect(self._undo)
        self.copy.clicked.connect(self.copy_text)
        self.chatbot.clicked.connect(self.easier.copy_request)
        self.compare.clicked.connect(self.comparison.set_open)
        self.comparison.opened.connect(self.compare.setChecked)
        self.concerns.follow_up.clicked.connect(self._copy_follow_up)
        self.offer_list.applying.connect(self.comparison.fix_original)
        self.versions.adding.connect(self.comparison.fix_original)
        self.versions.switched.connect(self.easier.stop)
        self.easier.review.active.connect(self._share_room)
        self.concerns.listed.connect(self._share_room)

    def _make_actions(self) -> list[QAction]:
        easier = self.easier
        return [
            self._action("Make it &easier", easier.start, "Ctrl+E"),
            self._action("Words to &keep…", easier.choose_pinned),
            self._action("Go to the sentence's &offers", self.offer_list.take_focus, "F9"),
            self._separator(),
            self._action("Copy a &request for my chatbot", easier.copy_request, "Ctrl+Shift+E"),
            self._action("&Paste the chatbot's answer", easier.paste_answer, "Ctrl+Shift+A"),
            self._action("Use a &model on this computer…", easier.choose_model),
            self._separator(),
            self._action("Show or hide the ori&ginal", self.compare.click, "Ctrl+Shift+G"),
            self.versions.menu.menuAction(),
        ]

    def _action(self, title: str, do: Callable[[], object], keys: str = "") -> QAction:
        action = QAction(title, self)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: do())
        return action

    def _separator(self) -> QAction:
        (action := QAction(self)).setSeparator(True)
        return action

    def _share_room(self) -> None:
        is_reviewing = bool(self.easier.review.pending)
        self.concerns.set_aside(is_reviewing)
        self.offer_list.set_aside(is_reviewing or self.concerns.is_listing)

    def _copy_follow_up(self) -> None:
        if found := self.comparison.found:
            self.easier.copy_follow_up(found)

    def _undo(self) -> None:
        self._editor.setFocus()
        self._editor.undo()

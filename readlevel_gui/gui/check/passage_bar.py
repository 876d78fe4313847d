"""The line above the text that says which parts of it are graded, and lets her change that."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import chain

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from readlevel_gui.grading.verdict import PassageVerdict, Status, Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.theme import Tone
from readlevel_gui.gui.widgets import Button, Kind, Notice, button_text, column, tell
from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.page_ranges import parse_pages
from readlevel_gui.reading.passages import left_out_line, page_count
from readlevel_gui.reading.source import OTHER_PASSAGES, Source
from readlevel_gui.text.document import LeftOut
from readlevel_gui.workflows.reports.wording import describe_passage

_MOST_NAMED = 4
_NOT_CHOSEN = (OTHER_PASSAGES, Role.OTHER_PAGES)
_MISREAD = "This word may have been misread. Check it against the picture."


class PassageBar(QWidget):
    def __init__(self, editor: Editor, open_text: OpenText, choices: Choices) -> None:
        super().__init__()
        self._editor, self._open_text, self._choices = editor, open_text, choices
        self._source, self._typed_pages = Source.of(""), ""
        self._left_out: Sequence[LeftOut] = ()
        self._passages: Sequence[PassageVerdict] = ()
        self.passages, self.pages = (
            Button(" ", tip="Grade one passage."),
            Button(" ", tip="Grade only some pages."),
        )
        self.put_back = Button("Put back", kind=Kind.LINK)
        self.next_doubtful = Button("Show me", kind=Kind.LINK)
        self.left_out = Notice(self.put_back, tone=Tone.QUIET, picture="eye-off")
        self.left_out.lead_with(self.passages, self.pages)
        self.picture = Notice(self.next_doubtful, picture="image")
        self.passages.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(partial(self._list_passages, menu))
        self.put_back.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(partial(self._list_parts, menu))
        column(self.picture, self.left_out, on=self, gap=0)
        for notice in (self.picture, self.left_out):
            notice.setProperty("banner", True)

        self.pages.clicked.connect(self.choose_pages)
        self.next_doubtful.clicked.connect(lambda: editor.go_to_next(Look.DOUBT))
        editor.put_back_wanted.connect(lambda start, end: self._put_back([(start, end)]))
        editor.leave_out_wanted.connect(self._leave_out)
        open_text.replaced.connect(self.clear)
        self.clear()

    def clear(self) -> None:
        self.show_verdict(Source.of(""), Verdict(Status.OK))

    def show_verdict(self, source: Source, verdict: Verdict) -> None:
        self._source = source
        self._left_out = [part for part in verdict.left_out if part.what not in _NOT_CHOSEN]
        self._show_passages(verdict.passages)
        count, is_some = page_count(source.read.blocks), source.scope.pages is not None
        pages = f"Pages {self._typed_pages}" if is_some else f"All {count:,} pages"
        self.pages.change(pages, "files", Kind.LINK)
        self.pages.setVisible(is_some or (count > 1 and source.scope.passage is None))
        self.put_back.setVisible(bool(self._left_out))
        has_line = bool(self._left_out or self._passages) or count > 1 or is_some
        self.left_out.say((_in_brief(self._left_out) or "Nothing is left out") * has_line)

        doubtful = [(start, end, _MISREAD) for start, end in source.read.doubtful]
        self._editor.show_marks("doubtful", source.text, doubtful, Look.DOUBT)
        self.picture.say("A wavy line marks what may have been misread." * bool(doubtful))
        self.setVisible(bool(doubtful) or has_line)

    def choose_pages(self) -> None:
        count = page_count(self._open_text.source.read.blocks)
        if not count:
            tell(self.window(), "Only a PDF, a picture or slides have pages to choose from.")
            return
        prompt = f"Which of the {count:,} pages? Such as 2, or 3-5. Leave it empty for all."
        present = "" if self._source.scope.pages is None else self._typed_pages
        typed, is_given = QInputDialog.getText(self.window(), "Pages", prompt, text=present)
        if not is_given:
            return
        try:
            pages = parse_pages(typed) if typed.strip() else None
        except ValueError as error:
            tell(self.window(), str(error))
            return
        self._typed_pages = button_text(typed.strip(), self, 12)
        self._open_text.change(self._open_text.source.with_pages(pages), is_elsewhere=True)

    def _show_passages(self, passages: Sequence[PassageVerdict]) -> None:
        """While one is chosen the others are not graded, so they keep the grades that they had."""
        chosen = self._source.scope.passage
        if chosen is not None and len(passages) == len(self._passages):
            pairs = enumerate(zip(self._passages, passages, strict=True))
            passages = [new if number == chosen else old for number, (old, new) in pairs]
        self._passages, count = passages, len(passages)
        if chosen is None or chosen >= count:
            self.passages.change(f"All {count} passages", "book-open", Kind.LINK)
        else:
            self.passages.change(f"Passage {chosen + 1} of {count}", "book-open", Kind.LINK)
        self.passages.setVisible(count > 0)

    def _list_passages(self, menu: QMenu) -> None:
        menu.clear()
        titles = [describe_passage(passage, self._choices.scale) for passage in self._passages]
        one_of = QActionGroup(menu)
        for number, title in (*enumerate(titles), (None, "All of them together")):
            action = menu.addAction(button_text(title, self, 70), partial(self._choose, number))
            one_of.addAction(action).setCheckable(True)
            action.setChecked(number == self._source.scope.passage)

    def _choose(self, number: int | None) -> None:
        self._open_text.change(self._open_text.source.with_passage(number), is_elsewhere=True)

    def _list_parts(self, menu: QMenu) -> None:
        menu.clear()
        for parts in _by_kind(self._left_out):
            name = (left_out_line(parts) or "").partition(": ")[2]
            menu.addAction(name.capitalize(), partial(self._put_back_parts, parts))
        menu.addSeparator()
        menu.addAction("Everything", partial(self._put_back_parts, self._left_out))

    def _put_back_parts(self, parts: Sequence[LeftOut]) -> None:
        if self._open_text.source.text == self._source.text:
            self._put_back([(part.start, part.end) for part in parts])

    def _leave_out(self, start: int, end: int) -> None:
        self._open_text.change(self._open_text.source.leaving_out(start, end))

    def _put_back(self, spans: Sequence[tuple[int, int]]) -> None:
        source = self._open_text.source
        for span in spans:
            source = source.putting_back(*span)
        self._open_text.change(source)


def _by_kind(left_out: Sequence[LeftOut]) -> list[list[LeftOut]]:
    """The kind that takes most room comes first. A question's options go with it."""
    kinds: dict[str, list[LeftOut]] = defaultdict(list)
    for part in left_out:
        kinds[Role.QUESTION if part.what == Role.OPTION else part.what].append(part)
    return sorted(kinds.values(), key=lambda parts: sum(part.start - part.end for part in parts))


def _in_brief(left_out: Sequence[LeftOut]) -> str | None:
    kinds = _by_kind(left_out)
    line = left_out_line(chain.from_iterable(kinds[:_MOST_NAMED]))
    return f"{line} and more" if len(kinds) > _MOST_NAMED else line

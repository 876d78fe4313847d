"""Reading XML and HTML as a stream, so that memory does not grow with the markup."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from lxml import etree

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.paragraphs import Paragraphs
from readlevel_gui.text.limits import MOST_NESTING, refuse_many_characters

Attributes = Mapping[str, str]
_CHUNK_BYTES = 1 << 16


@dataclass
class OpenParagraph:
    marker: str = ""
    apart: bool = False
    pieces: list[str] = field(default_factory=list)
    size: int = 0


class MarkupReader:
    """An lxml parser target. A format says which elements to skip, and what the rest mean.

    Names reach it without their namespaces. Paragraphs nest, as a text box does in its anchor.
    """

    def __init__(self) -> None:
        self.paragraphs = Paragraphs()
        self.path: list[str] = []
        self.open: list[OpenParagraph] = []
        self._skipping_from: int | None = None

    def skips(self, name: str, attributes: Attributes) -> bool:
        return False

    def enter(self, name: str, attributes: Attributes) -> None:
        """An element starts. `path` ends with it."""

    def leave(self, name: str) -> None:
        """An element ends. `path` still ends with it."""

    def text(self, text: str) -> None:
        self.write(text)

    def write(self, text: str) -> None:
        if self.open:
            self.open[-1].pieces.append(text)
            self.open[-1].size += len(text)
            refuse_many_characters(self.open[-1].size)

    def finish_paragraph(self) -> None:
        paragraph = self.open.pop()
        text = "".join(paragraph.pieces).strip()
        self.paragraphs.add(text and paragraph.marker + text, paragraph.apart)

    def skip_rest_of(self, name: str) -> None:
        self._skipping_from = len(self.path) - 1 - self.path[::-1].index(name)

    def read_xml(self, stream: IO[bytes]) -> None:
        target: Any = self
        parser = etree.XMLParser(target=target, resolve_entities=False, huge_tree=True)
        while chunk := stream.read(_CHUNK_BYTES):
            parser.feed(chunk)
        parser.close()

    def start(self, tag: str, attrib: Attributes) -> None:
        self.path.append(_local(tag))
        if len(self.path) > MOST_NESTING:
            raise UnreadableError(
                f"This file's parts are nested over the limit of {MOST_NESTING:,} deep. "
                "Copy its text and paste it instead."
            )
        if self._skipping_from is None:
            attributes = {_local(key): value for key, value in attrib.items()}
            if self.skips(self.path[-1], attributes):
                self._skipping_from = len(self.path) - 1
            else:
                self.enter(self.path[-1], attributes)

    def end(self, _tag: str) -> None:
        if self._skipping_from is None:
            self.leave(self.path[-1])
        self.path.pop()
        if self._skipping_from == len(self.path):
            self._skipping_from = None

    def data(self, text: str) -> None:
        if self._skipping_from is None and self.path:
            self.text(text)

    def close(self) -> None:
        """lxml calls this at the end of the file."""


def _local(name: str) -> str:
    return name.rpartition("}")[2]

"""Reading XML and HTML as a stream, so that memory does not grow with the markup."""

from collections.abc import Mapping
from typing import IO, Any

from lxml import etree

from readlevel_gui.reading.formats.equations import EQUATIONS, Equation
from readlevel_gui.text.limits import refuse_deep_nesting

Attributes = Mapping[str, str]
OFF = ("0", "false", "off")
_CHUNK_BYTES = 1 << 16


class MarkupReader:
    """An lxml parser target. A format says which elements to skip, and what the rest mean.

    Names reach it without their namespaces, and an equation reaches it as text to write.
    """

    def __init__(self) -> None:
        self.path: list[str] = []
        self._skipping_from: int | None = None
        self._equation: Equation | None = None

    def skips(self, name: str, attributes: Attributes) -> bool:
        return False

    def enter(self, name: str, attributes: Attributes) -> None:
        """An element starts. `path` ends with it."""

    def leave(self, name: str) -> None:
        """An element ends. `path` still ends with it."""

    def text(self, text: str) -> None:
        self.write(text)

    def write(self, text: str) -> None:
        """Text that is shown."""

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
        refuse_deep_nesting(len(self.path))
        if self._skipping_from is not None:
            return
        name, attributes = self.path[-1], {_local(key): value for key, value in attrib.items()}
        if not self._equation and self.skips(name, attributes):
            self._skipping_from = len(self.path) - 1
        elif self._equation or name in EQUATIONS:
            self._equation = self._equation or Equation()
            self._equation.enter(name, attributes)
        else:
            self.enter(name, attributes)

    def end(self, _tag: str) -> None:
        if self._equation:
            if (written := self._equation.leave()) is not None:
                self._equation = None
                self.write(written)
        elif self._skipping_from is None:
            self.leave(self.path[-1])
        self.path.pop()
        if self._skipping_from == len(self.path):
            self._skipping_from = None

    def data(self, text: str) -> None:
        if self._equation:
            self._equation.text(text)
        elif self._skipping_from is None and self.path:
            self.text(text)

    def close(self) -> None:
        """lxml calls this at the end of the file."""


def _local(name: str) -> str:
    return name.rpartition("}")[2]

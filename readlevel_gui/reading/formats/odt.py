"""LibreOffice's text documents."""

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.formats.archive import PASSWORD, elements, open_archive
from readlevel_gui.reading.formats.markup import Attributes, MarkupReader, OpenParagraph
from readlevel_gui.reading.paragraphs import FileText, OpenList, list_marker

_NOT_THE_TEXT = {
    "annotation",
    "desc",
    "master-styles",  # Running heads.
    "note",
    "ruby-text",
    "table-of-content",
    "title",
    "tracked-changes",  # Deleted text is moved there.
}
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_odt(content: bytes) -> FileText:
    archive = open_archive(content)
    if elements(archive, "META-INF/manifest.xml", "encryption-data"):
        raise UnreadableError(PASSWORD)
    reader = _Reader()
    if "styles.xml" in archive.namelist():
        reader.read_xml(archive.open("styles.xml"))
    reader.read_xml(archive.open("content.xml"))
    return FileText(reader.paragraphs.text())


class _Reader(MarkupReader):
    def __init__(self) -> None:
        super().__init__()
        self._style_in_hand = ""
        self._marker_styles: dict[tuple[str, str], str] = {}
        self._lists: list[OpenList] = []
        self._marker = ""

    def skips(self, name: str, attributes: Attributes) -> bool:
        return name in _NOT_THE_TEXT

    def enter(self, name: str, attributes: Attributes) -> None:
        if name in ("p", "h"):
            apart = name == "h" or "table-cell" in self.path
            self.open.append(OpenParagraph(self._marker if name == "p" else "", apart))
            self._marker = ""
        elif name in _CHARACTERS:
            self.write(_CHARACTERS[name])
        elif name == "list-style":
            self._style_in_hand = attributes["name"]
        elif name == "list-level-style-number":
            level = self._style_in_hand, attributes["level"]
            self._marker_styles[level] = attributes.get("num-format", "")
        elif name == "list":
            outer = self._lists[-1].style if self._lists else ""
            self._lists.append(OpenList(attributes.get("style-name", outer)))
        elif name == "list-item" and self._lists:
            current = self._lists[-1]
            current.count += 1
            style = self._marker_styles.get((current.style, str(len(self._lists))), "")
            self._marker = list_marker(style, current.count)

    def leave(self, name: str) -> None:
        if name in ("p", "h"):
            self.finish_paragraph()
        elif name == "list":
            self._lists.pop()

    def text(self, text: str) -> None:
        self.write(text.replace("\n", " "))

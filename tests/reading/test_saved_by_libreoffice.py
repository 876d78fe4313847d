"""One text, saved in each format by a real word processor."""

import html
import shutil
import subprocess

import pytest

from readlevel_gui.reading.files import read_file
from tests import texts

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")

TEXT = f"{texts.ARTICLE}\n{texts.STORY}\nThe café’s “best” dish — a well-known stew — costs £5.\n"
SOURCE = """<?xml version="1.0" encoding="UTF-8"?>
<office:document office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text"
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"
 xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
 xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0"
 xmlns:dc="http://purl.org/dc/elements/1.1/">
<office:automatic-styles>
 <style:style style:name="Body" style:family="paragraph">
  <style:paragraph-properties fo:margin-bottom="{gap}" fo:text-align="{align}"/>
 </style:style>
 <style:page-layout style:name="Page">
  <style:page-layout-properties fo:page-width="21cm" fo:page-height="{height}" fo:margin="1cm">
   <style:columns fo:column-count="{columns}" fo:column-gap="1cm"/>
  </style:page-layout-properties>
  <style:header-style><style:header-footer-properties fo:margin-bottom="5mm"/></style:header-style>
  <style:footer-style><style:header-footer-properties fo:margin-top="5mm"/></style:footer-style>
 </style:page-layout>
</office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Page">
 <style:header><text:p>Riverside School reading pack</text:p></style:header>
 <style:footer><text:p>Page <text:page-number>1</text:page-number></text:p></style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>{body}</office:text></office:body></office:document>"""
TRACKED_AND_BOXED = """
<text:tracked-changes><text:changed-region text:id="gone"><text:deletion>
 <office:change-info><dc:creator>A</dc:creator><dc:date>2020-01-01T00:00:00</dc:date>
 </office:change-info><text:p>enormous </text:p>
</text:deletion></text:changed-region></text:tracked-changes>
<text:p>The <text:change text:change-id="gone"/>otter swims fast.</text:p>
<table:table><table:table-column table:number-columns-repeated="2"/><table:table-row>
 <table:table-cell><text:p>Herons wade in the shallows.</text:p></table:table-cell>
 <table:table-cell><text:p>Frogs hide in the reeds.</text:p></table:table-cell>
</table:table-row></table:table>
<text:p><draw:frame text:anchor-type="paragraph" svg:width="8cm" svg:y="2cm"><draw:text-box>
 <text:p>Newts are shy.</text:p></draw:text-box></draw:frame>Ducks dabble all day.</text:p>"""
LAYOUTS = {
    "plain": {"columns": 1, "align": "start", "gap": "3mm"},
    "columns": {"columns": 2, "align": "justify", "gap": "3mm"},
    "tight": {"columns": 1, "align": "start", "gap": "0mm"},
}
FORMATS = ("docx", "odt", "rtf", "pdf", "html", "epub", "txt")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")
    title, *paragraphs = filter(None, TEXT.split("\n"))
    body = f'<text:h text:outline-level="1">{title}</text:h>' + "".join(
        f'<text:p text:style-name="Body">{html.escape(text)}</text:p>' for text in paragraphs
    )
    sources = {
        name: SOURCE.format(body=body, height="14cm", **how) for name, how in LAYOUTS.items()
    }
    sources["parts"] = SOURCE.format(body=TRACKED_AND_BOXED, height="29cm", **LAYOUTS["plain"])
    for name, source in sources.items():
        (folder / f"{name}.fodt").write_text(source, "utf-8")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    for suffix in FORMATS:
        command = ["soffice", profile, "--headless", "--convert-to", suffix]
        subprocess.run([*command, *folder.glob("*.fodt")], cwd=folder, check=True, timeout=300)
    return folder


@pytest.mark.parametrize(
    "name", [*(f"plain.{suffix}" for suffix in FORMATS), "columns.pdf", "tight.pdf"]
)
def test_each_format_gives_the_same_sentences_and_grade(saved, check, name):
    found, clean = check(read_file(saved / name).text), check(TEXT)
    assert [s.text.split() for s in found.sentences] == [s.text.split() for s in clean.sentences]
    assert found.estimate.grade == pytest.approx(clean.estimate.grade, abs=0.01)


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf"])
def test_tables_and_boxes_are_read_once_and_deletions_never(saved, suffix):
    lines = filter(None, read_file(saved / f"parts.{suffix}").text.split("\n"))
    assert sorted(lines) == [
        "Ducks dabble all day.",
        "Frogs hide in the reeds.",
        "Herons wade in the shallows.",
        "Newts are shy.",
        "The otter swims fast.",
    ]

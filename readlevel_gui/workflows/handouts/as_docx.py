"""A handout as a Word file, with named styles so that she can restyle it there."""

from datetime import UTC, datetime
from typing import Any, BinaryIO

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from readlevel_gui.progress import Progress, in_batches, unwatched
from readlevel_gui.workflows.handouts.sheet import (
    CELL_PADDING,
    LARGEST_NUMBER,
    MARGIN,
    NUMBER_WIDTH,
    Paragraph,
    Run,
    Runs,
    Sheet,
    Style,
    Table,
)

_FONT = "Arial"  # Every word processor has it, or one of the same widths.
_WORDS_OWN = {Style.TITLE: "Heading 1", Style.HEADING: "Heading 2"}
_LONGEST_PROPERTY = 255


def write_docx(sheet: Sheet, file: BinaryIO, progress: Progress = unwatched) -> None:
    document = docx.Document()
    properties = document.core_properties
    properties.title = sheet.title[:_LONGEST_PROPERTY]
    properties.author = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    _set_up_page(document.sections[0], sheet)
    styles = {style: _add_style(document, style, sheet).style_id for style in Style}
    blocks = [(at == 0, block) for copy in sheet.copies for at, block in enumerate(copy)]
    for ((starts_copy, block),) in in_batches(blocks, 1, progress):
        if starts_copy and document.paragraphs:
            document.add_section()
        if isinstance(block, Table):
            _add_table(document, block, styles[block.style], sheet.text_width)
        else:
            _fill_paragraph(document.add_paragraph(), block, styles[block.style])
    document.save(file)


def _set_up_page(section: Any, sheet: Sheet) -> None:
    section.page_width, section.page_height = map(Pt, sheet.paper.size)
    section.left_margin = section.right_margin = Pt(MARGIN)
    section.top_margin = section.bottom_margin = Pt(MARGIN)
    section.footer_distance = Pt(MARGIN / 2)
    section._sectPr.pgMar.addnext(OxmlElement("w:pgNumType", {qn("w:start"): "1"}))
    footer = section.footer.paragraphs[0]
    footer.alignment, footer.style.font.name = WD_ALIGN_PARAGRAPH.CENTER, _FONT
    footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))


def _add_style(document: Any, style: Style, sheet: Sheet) -> Any:
    if style in _WORDS_OWN:
        added = document.styles[_WORDS_OWN[style]]
        added.element.rPr.remove(added.element.rPr.rFonts)  # The theme's font would win.
    else:
        name = style.name.replace("_", " ").capitalize()
        added = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    look, font, layout = sheet.look(style), added.font, added.paragraph_format
    font.name, font.size, font.bold = _FONT, Pt(look.size), look.is_heading
    font.color.rgb = RGBColor(0, 0, 0)
    layout.line_spacing = Pt(look.line_height)
    layout.space_before, layout.space_after = Pt(look.space_before), Pt(look.space_after)
    layout.keep_with_next, layout.widow_control = look.is_heading, True
    if style.is_ruled:
        layout.tab_stops.add_tab_stop(
            Pt(sheet.text_width), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES
        )
    return added


def _fill_paragraph(added: Any, paragraph: Paragraph, style_id: str) -> None:
    added._p.style = style_id  # Setting `style` searches all the styles each time.
    if paragraph.number is not None:
        added.paragraph_format.left_indent = Pt(NUMBER_WIDTH)
    if paragraph.number:
        added.paragraph_format.first_line_indent = Pt(-NUMBER_WIDTH)
        size = min(paragraph.style.value.size, LARGEST_NUMBER)
        added.add_run(f"{paragraph.number}\t").font.size = Pt(size)
    if paragraph.keeps_with_next:
        added.paragraph_format.keep_with_next = True
    if paragraph.starts_page:
        added.paragraph_format.page_break_before = True
    _add_runs(added, (Run("\t"),) if paragraph.style.is_ruled else paragraph.runs)


def _add_table(document: Any, table: Table, style_id: str, width: float) -> None:
    added = document.add_table(0, len(table.columns), "Table Grid")
    added.autofit = False
    for column, (_, share) in zip(added.columns, table.columns, strict=True):
        column.width = Pt(share * width)
    rows = [*table.heading_rows, *table.rows]
    for number, cells in enumerate(rows, start=1):
        row, is_heading = added.add_row(), number <= len(table.heading_rows)
        marks = ["w:cantSplit"] + ["w:tblHeader"] * is_heading
        row._tr.get_or_add_trPr().extend(map(OxmlElement, marks))
        for cell, runs in zip(row.cells, cells, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph._p.style, layout = style_id, paragraph.paragraph_format
            layout.space_before = layout.space_after = Pt(
                CELL_PADDING - 0.25
            )  # With half a border.
            layout.keep_with_next = is_heading or (table.keeps_together and number < len(rows))
            _add_runs(paragraph, runs)


def _add_runs(paragraph: Any, runs: Runs) -> None:
    for text, bold, underlined in runs:
        run = paragraph.add_run(text)
        if bold or underlined:
            run.bold, run.underline = bold or None, underlined or None

"""A handout as one web page, which needs no other file."""

from collections.abc import Iterable
from html import escape
from typing import BinaryIO

from readlevel_gui.workflows.handouts.sheet import (
    CELL_PADDING,
    LARGEST_NUMBER,
    MARGIN,
    NUMBER_WIDTH,
    Block,
    Paragraph,
    Run,
    Runs,
    Sheet,
    Style,
    Table,
)

_TAGS = {Style.TITLE: "h1", Style.HEADING: "h2"}
_RULES = f"""
body {{ font-family: Arial, sans-serif; margin: 0; color: black; background: white; }}
@media screen {{ body {{ margin: {MARGIN}pt auto; padding: 0 12pt; }} }}
h1, h2, p, td {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
h1, h2, .kept {{ break-after: avoid; }}
.kept, .whole {{ break-inside: avoid; }}
.new-page, section + section {{ break-before: page; }}
.ruled {{ height: 1lh; border-bottom: 0.5pt solid black; box-sizing: border-box; }}
table {{ border-collapse: collapse; table-layout: fixed; }}
tr {{ break-inside: avoid; }}
th, td {{ border: 0.5pt solid black; padding: {CELL_PADDING}pt; text-align: start; }}
th, td {{ vertical-align: top; box-sizing: border-box; }}
body .hanging {{ margin-left: {NUMBER_WIDTH}pt; }}
.number {{ float: left; margin-left: -{NUMBER_WIDTH}pt; font-weight: normal; }}
.number {{ font-size: min(1em, {LARGEST_NUMBER}pt); line-height: 1lh; }}
"""


def write_html(sheet: Sheet, file: BinaryIO) -> None:
    looks = "".join(
        f".{style.name.lower()} {{ font-size: {size}pt; line-height: {spacing}; "
        f"margin: {before}pt 0 {after}pt; }}\n"
        for style in Style
        for size, spacing, before, after, _ in [sheet.look(style)]
    )
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{escape(sheet.title)}</title>",
        f"<style>\n@page {{ size: {sheet.paper}; margin: {MARGIN}pt; }}",
        f"body {{ max-width: {sheet.text_width:.0f}pt; }}{looks}{_RULES}</style>\n</head>\n<body>",
        *map(_copy, sheet.copies),
        "</body>\n</html>\n",
    ]
    file.write("\n".join(lines).encode())


def _copy(blocks: Iterable[Block]) -> str:
    parts = (_table(block) if isinstance(block, Table) else _paragraph(block) for block in blocks)
    return "\n".join(["<section>", *parts, "</section>"])


def _paragraph(paragraph: Paragraph) -> str:
    tag = _TAGS.get(paragraph.style, "p")
    classes = (
        paragraph.style.name.lower()
        + " hanging" * (paragraph.number is not None)
        + " ruled" * paragraph.style.is_ruled
        + " kept" * paragraph.keeps_with_next
        + " new-page" * paragraph.starts_page
    )
    number = f'<span class="number">{escape(paragraph.number)} </span>' if paragraph.number else ""
    return f'<{tag} class="{classes}">{number}{_runs(paragraph.runs)}</{tag}>'


def _table(table: Table) -> str:
    classes = table.style.name.lower() + " whole" * table.keeps_together
    width = sum(share for _, share in table.columns)
    headings = "".join(f'<th scope="col">{escape(heading)}</th>' for heading, _ in table.columns)
    rows = ("".join(f"<td>{_runs(cell)}</td>" for cell in row) for row in table.rows)
    return "\n".join(
        [
            f'<table class="{classes}" border="1" style="width: {width:.0%}">',
            *(f'<col style="width: {share / width:.0%}">' for _, share in table.columns),
            *[f"<thead><tr>{headings}</tr></thead>"] * len(table.heading_rows),
            *(f"<tr>{row}</tr>" for row in rows),
            "</table>",
        ]
    )


def _runs(runs: Runs) -> str:
    return "".join(map(_run, runs))


def _run(run: Run) -> str:
    text = escape(run.text).replace("\n", "<br>")
    text = f"<b>{text}</b>" if run.bold else text
    return f"<u>{text}</u>" if run.underlined else text

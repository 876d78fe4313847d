"""A handout as one web page, which needs no other file."""

from html import escape
from typing import BinaryIO

from readlevel_gui.workflows.handouts.sheet import (
    CELL_PADDING,
    MARGIN,
    NUMBER_WIDTH,
    Paragraph,
    Run,
    Runs,
    Sheet,
    Style,
    Table,
)

_TAGS = {Style.TITLE: "h1", Style.HEADING: "h2"}
_RULES = f"""
body {{ font-family: Andika, Verdana, Arial, sans-serif; color: black; background: white; }}
@media screen {{ body {{ margin: {MARGIN}pt auto; padding: 0 12pt; }} }}
h1, h2, p, td {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
h1, h2 {{ break-after: avoid; }}
table {{ width: 100%; border-collapse: collapse; table-layout: fixed; }}
tr {{ break-inside: avoid; }}
th, td {{ border: 0.5pt solid black; padding: {CELL_PADDING}pt; text-align: start; }}
th, td {{ vertical-align: top; box-sizing: border-box; }}
.hanging {{ padding-left: {NUMBER_WIDTH}pt; }}
.number {{ float: left; margin-left: -{NUMBER_WIDTH}pt; font-weight: normal; }}
"""


def write_html(sheet: Sheet, file: BinaryIO) -> None:
    looks = "".join(
        f".{style.name.lower()} {{ font-size: {size}pt; line-height: {spacing}; "
        f"margin: {before}pt 0 {after}pt; }}\n"
        for style in Style
        for size, spacing, before, after, _ in [style.value]
    )
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{escape(sheet.title)}</title>",
        f"<style>\n@page {{ size: {sheet.paper}; margin: {MARGIN}pt; }}",
        f"body {{ max-width: {sheet.text_width:.0f}pt; }}{looks}{_RULES}</style>\n</head>\n<body>",
        *(_table(b) if isinstance(b, Table) else _paragraph(b) for b in sheet.blocks),
        "</body>\n</html>\n",
    ]
    file.write("\n".join(lines).encode())


def _paragraph(paragraph: Paragraph) -> str:
    tag = _TAGS.get(paragraph.style, "p")
    classes = paragraph.style.name.lower() + " hanging" * (paragraph.number is not None)
    number = f'<span class="number">{paragraph.number} </span>' if paragraph.number else ""
    return f'<{tag} class="{classes}">{number}{_runs(paragraph.runs)}</{tag}>'


def _table(table: Table) -> str:
    headings = "".join(
        f'<th scope="col" style="width: {share:.0%}">{escape(heading)}</th>'
        for heading, share in table.columns
    )
    rows = ("".join(f"<td>{_runs(cell)}</td>" for cell in row) for row in table.rows)
    return "\n".join(
        [
            f'<table class="{table.style.name.lower()}" border="1">',
            f"<thead><tr>{headings}</tr></thead>",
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

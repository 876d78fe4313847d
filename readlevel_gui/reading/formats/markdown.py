"""Markdown, which is read as the web page that it makes."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.formats.html import page_text
from readlevel_gui.reading.formats.plain import decode
from readlevel_gui.reading.paragraphs import FileText
from readlevel_gui.text.limits import MOST_MARKDOWN_BLOCKS, refuse_long_text

_FRONT_MATTER = re.compile(r"\A---\r?\n(?:\w+:.*\n)(?:.*\n){0,50}?---\r?\n")
_STRETCH = re.compile(r".{1,10000}(?:\s|\Z)|.{1,10000}", re.DOTALL)
_TOKENS_A_BLOCK = 3


def read_markdown(content: bytes) -> FileText:
    source = _FRONT_MATTER.sub("", decode(content))
    refuse_long_text(source)
    # Kept line breaks let the layout rules see verse, as they would in plain text.
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    markdown.block.ruler.before("table", "limit", _refuse_many_blocks)
    markdown.core.ruler.before("inline", "stretches", _cut_long_paragraphs)
    # An address is no part of the text, and would be written out again at each link to it.
    markdown.add_render_rule("link_open", lambda *_: "<a href>")
    markdown.add_render_rule("image", lambda *_: "")
    return FileText(page_text(markdown.render(source)))


def _refuse_many_blocks(state: StateBlock, *_: object) -> bool:
    """A short file can make many, since each row of a table is filled out to the widest."""
    if len(state.tokens) > _TOKENS_A_BLOCK * MOST_MARKDOWN_BLOCKS:
        raise UnreadableError(
            f"This file is over the limit of {MOST_MARKDOWN_BLOCKS:,} paragraphs and table cells. "
            "Check it in parts."
        )
    return False


def _cut_long_paragraphs(state: StateCore) -> None:
    """markdown-it copies the rest of a paragraph at each & and <."""
    tokens = []
    for token in state.tokens:
        stretches = _STRETCH.findall(token.content) if token.type == "inline" else []
        if len(stretches) > 1:
            tokens += [token.copy(content=stretch, children=[]) for stretch in stretches]
        else:
            tokens.append(token)
    state.tokens = tokens

"""Markdown, which is read as the web page that it makes."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import FileText
from readlevel_gui.reading.formats.html import page_text
from readlevel_gui.reading.formats.plain import decode
from readlevel_gui.text.limits import (
    MOST_MARKDOWN_BLOCKS,
    MOST_NESTING,
    refuse_deep_nesting,
    refuse_long_text,
)

_FRONT_MATTER = re.compile(r"\A---\r?\n(?:\w+:.*\n)(?:.*\n){0,50}?---\r?\n")
_STRETCH = re.compile(r".{1,10000}(?:\s|\Z)|.{1,10000}", re.DOTALL)
_TOKENS_A_BLOCK = 3
_CALLS_A_LEVEL = 2
_INLINE_NESTING = 20
_MOST_UNCLOSED = 3


def read_markdown(content: bytes) -> FileText:
    source = _FRONT_MATTER.sub("", decode(content))
    refuse_long_text(source)
    # Kept line breaks let the layout rules see verse, as they would in plain text. Past its own
    # limit of nesting markdown-it drops the rest without a word, so ours must come first.
    options = {"breaks": True, "maxNesting": 2 * MOST_NESTING}
    markdown = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    # What may end a quotation is also asked at each row of a table.
    markdown.block.ruler.before("table", "limit", _refuse_past_limits, {"alt": ["blockquote"]})
    markdown.core.ruler.before("inline", "stretches", _make_inline_parsing_linear)
    # An address is no part of the text, and would be written out again at each link to it.
    markdown.add_render_rule("link_open", lambda *_: "<a href>")
    markdown.add_render_rule("image", lambda *_: "")
    with _room_to_nest():
        page = markdown.render(source)
    return page_text(page)


@contextmanager
def _room_to_nest() -> Iterator[None]:
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(usual + _CALLS_A_LEVEL * MOST_NESTING)
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)


def _refuse_past_limits(state: StateBlock, *_: object) -> bool:
    refuse_deep_nesting(state.level)
    _refuse_many_blocks(state.tokens)
    return False


def _refuse_many_blocks(tokens: list[Token]) -> None:
    """A short file can make many, since each row of a table is filled out to the widest."""
    if len(tokens) > _TOKENS_A_BLOCK * MOST_MARKDOWN_BLOCKS:
        raise UnreadableError(
            f"This file is over the limit of {MOST_MARKDOWN_BLOCKS:,} paragraphs and table cells. "
            "Check it in parts."
        )


def _make_inline_parsing_linear(state: StateCore) -> None:
    """markdown-it copies the rest of a paragraph at each & and <, and searches it at each [."""
    _refuse_many_blocks(state.tokens)
    state.md.options["maxNesting"] = _INLINE_NESTING
    tokens = []
    for token in state.tokens:
        if token.type != "inline":
            tokens.append(token)
            continue
        for stretch in _STRETCH.findall(token.content):
            is_plain = "[[[" in stretch or stretch.count("[") > stretch.count("]") + _MOST_UNCLOSED
            tokens.append(Token("text" if is_plain else "inline", "", 0, content=stretch))
    state.tokens = tokens

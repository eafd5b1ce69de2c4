"""Markdown, with tables."""

import re

from markdown_it import MarkdownIt

from baton.knowledge.files import decode
from baton.knowledge.formats import html
from baton.knowledge.formats.blocks import Block

_FRONT_MATTER = re.compile(r"\A(\s*)---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# Site generators leave `{{ site.url }}` in link targets, where its spaces would break the link.
_TEMPLATE_TAG = re.compile(r"\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}")
_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def split_front_matter(text: str) -> tuple[str, int, str]:
    """The front matter, the line that it starts on, and the body."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    match = _FRONT_MATTER.match(text)
    return (match[2], 2 + match[1].count("\n"), text[match.end() :]) if match else ("", 1, text)


def read(data: bytes) -> list[Block]:
    return blocks(split_front_matter(decode(data))[2])


def blocks(body: str) -> list[Block]:
    return html.blocks(_markdown.render(_TEMPLATE_TAG.sub("", body)))

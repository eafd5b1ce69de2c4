"""Markdown, with tables."""

import re
from textwrap import dedent

from markdown_it import MarkdownIt

from baton.knowledge.files import decode
from baton.knowledge.formats import html
from baton.knowledge.formats.blocks import Block

_FRONT_MATTER = re.compile(r"\A(\s*)---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# Site generators leave `{{ site.url }}` in link targets, where its spaces would break the link.
_TEMPLATE_TAG = re.compile(r"\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}")
# What they add to Markdown: `{#anchor}` after a heading, and `:::tip` around a note.
_DIRECTIVE = re.compile(r"[ \t]\{:? ?[#.][\w .#-]+\}[ \t]*$|^:::+ ?[a-z]*", re.MULTILINE)
_ADMONITION = re.compile(r'^(?:!!!|\?\?\?\+?) \w+(?: "(.*)")?[ \t]*\n((?:(?: {4}.*)?\n)*)', re.MULTILINE)
# People leave out the space in `##Returns`. `#1042` is an order number.
_TIGHT_HEADING = re.compile(r"^(#{2,6}(?=[^\W_])|#(?=[^\W\d_]))", re.MULTILINE)
_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def split_front_matter(text: str) -> tuple[str, int, str]:
    """The front matter, the line that it starts on, and the body."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    match = _FRONT_MATTER.match(text)
    return (match[2], 2 + match[1].count("\n"), text[match.end() :]) if match else ("", 1, text)


def read(data: bytes) -> list[Block]:
    return blocks(split_front_matter(decode(data))[2])


def blocks(body: str) -> list[Block]:
    body = _TIGHT_HEADING.sub(r"\1 ", _DIRECTIVE.sub("", _TEMPLATE_TAG.sub("", body)))
    body = _ADMONITION.sub(lambda note: f"{note[1] + ':' if note[1] else ''}\n{dedent(note[2])}", body + "\n")
    return html.blocks(_markdown.render(body))

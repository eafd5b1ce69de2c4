"""Word documents, by way of HTML. Tracked changes are read as accepted; comments and pictures are left out."""

import re

import mammoth

from baton.knowledge.formats import html, office
from baton.knowledge.formats.blocks import Block

MAX_XML_BYTES = 20 * 2**20  # about 1,000 pages
# Word's Title stands above Heading 1, so each heading moves down a level.
_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='Heading {n}'] => h{min(n + 1, 6)}:fresh" for n in range(1, 7)),
        *(f"p.Heading{n} => h{min(n + 1, 6)}:fresh" for n in range(1, 7)),
        *(f"p[style-name='toc {n}'] => !" for n in range(1, 7)),
        "p[style-name='TOC Heading'] => !",
        "p[style-name='List Bullet'] => ul > li:fresh",
        "p[style-name='List Number'] => ol > li:fresh",
    ]
)


def read(data: bytes) -> list[Block]:
    stream = office.checked(data, ".docx", MAX_XML_BYTES)
    try:
        page = mammoth.convert_to_html(
            stream, style_map=_STYLES, include_embedded_style_map=False, convert_image=lambda image: []
        ).value
    except Exception as error:  # mammoth has no error type of its own for a damaged file
        raise office.damaged(".docx") from error
    page = re.sub(r'<a href="#(?:foot|end)note-ref-\d+">↑</a>', "", page)
    # Where the author used heading styles, a bold line is emphasis.
    return html.blocks(page, bold_headings=not re.search("<h[2-6]>", page))

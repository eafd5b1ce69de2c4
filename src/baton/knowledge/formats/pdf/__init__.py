"""PDF: which files can be read at all, and which of their lines belong to the document."""

import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import TypeVar

import pdfplumber
import pdfplumber.page
from pdfminer.pdfdocument import PDFEncryptionError

from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.pdf.page import Page, is_picture, read_page
from baton.knowledge.formats.structure import layout
from baton.knowledge.formats.structure.lines import Line, Row, body_size
from baton.knowledge.problems import BadFileError
from baton.language import lexicon
from baton.language.stopping import stop_if_unwanted

T = TypeVar("T")
MAX_PAGES = 300
_MARGIN = 0.12  # of the page's height
_PAGE_NUMBER = lexicon.compiled(
    rf"(?i)[-–\s]*{lexicon.either('documents.before_page_number')}?\d{{1,3}}"
    rf"(?: ?(?:/|{lexicon.either('documents.page_of')}) ?\d{{1,3}})?"
    rf"{lexicon.either('documents.after_page_number')}?[-–\s]*"
)

# It warns of every oddity in a font, none of which the shop can mend.
logging.getLogger("pdfminer").setLevel(logging.ERROR)


def read(data: bytes) -> list[Block]:
    pages = _pages(data, read_page)
    parts = list(_without_margins(pages))
    text = "".join(part.text if isinstance(part, Line) else str(part.cells) for part in parts)
    # The first of several pages may be a cover.
    inside = pages[1:] or pages
    if not text or 2 * sum(page.is_picture for page in inside) >= len(inside):
        raise BadFileError("is scanned or blank, with no text to read; export it from the original, or run OCR on it")
    if text.count("\ufffd") > len(text) / 20:
        raise BadFileError("has fonts that do not say which letters they show; export it again, or run OCR on it")
    return layout.blocks(parts)


def picture_pages(data: bytes) -> list[int]:
    """The numbers of the pages that are a picture with hardly any text. What such a picture says is not read."""
    return [number for number, pictured in enumerate(_pages(data, is_picture), 1) if pictured]


def _pages(data: bytes, read: Callable[[pdfplumber.page.Page], T]) -> list[T]:
    try:
        with pdfplumber.open(BytesIO(data)) as pdf:
            if len(pdf.pages) > MAX_PAGES:
                raise BadFileError(f"has more than {MAX_PAGES} pages; split it into smaller files")
            found = []
            for page in pdf.pages:
                stop_if_unwanted()
                found.append(read(page))
                page.close()  # frees what was parsed of it
            return found
    except BadFileError:
        raise
    except Exception as error:  # pdfminer fails in many ways on a damaged file
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
            raise BadFileError("is encrypted; save a copy without a password") from error
        raise BadFileError("is damaged or is not really a PDF; export it again") from error


def _without_margins(pages: list[Page]) -> Iterator[Line | Row]:
    """Drops page numbers, and lines that recur in the same place near the top or bottom of the page."""
    body = body_size([part for page in pages for part in page.parts if isinstance(part, Line)])
    recurring: dict[object, list[Line]] = defaultdict(list)
    dropped: set[Line] = set()
    for number, page in enumerate(pages, 1):
        for line, below in zip(page.parts, [*page.parts[1:], None], strict=False):
            if isinstance(line, Row) or _MARGIN < line.top / page.height < 1 - _MARGIN or _heads_columns(line, below):
                continue
            if _PAGE_NUMBER.fullmatch(line.text):
                dropped.add(line)
            recurring[round(line.top / 4), line.text].append(line)
            # A number that rises with the page is the page's, unless it is in a heading such as "Step 2".
            for digits in re.finditer(r"\d{1,4}", line.text) if line.size <= body and not line.bold else ():
                around = line.text[: digits.start()], line.text[digits.end() :]
                recurring[round(line.top / 4), around, int(digits[0]) - number].append(line)
    for lines in recurring.values():
        if len(lines) >= max(2, min(4, len(pages) // 2)):
            is_title = lines[0].page == 1 and lines[0].size > body * 1.1
            dropped.update(lines[is_title:])
    yield from (part for page in pages for part in page.parts if isinstance(part, Row) or part not in dropped)


def _heads_columns(line: Line, below: Line | Row | None) -> bool:
    """A table's header also recurs at the top of each page."""
    return (
        isinstance(below, Line) and 1 < len(line.spans) == len(below.spans) and 0 < below.top - line.top < 3 * line.size
    )

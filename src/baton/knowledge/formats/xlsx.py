"""Excel workbooks. Each visible sheet is a section."""

from baton.knowledge.formats import csv
from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.sheets.reading import read_sheets
from baton.knowledge.formats.structure.headings import settled
from baton.language import lexicon

_UNNAMED = lexicon.compiled(rf"(?i){lexicon.either('documents.unnamed_sheet')} ?\d*")


def read(data: bytes) -> list[Block]:
    sheets = [sheet for sheet in read_sheets(data, ".xlsx", max_rows=csv.MAX_ROWS, without_struck=True) if sheet.rows]
    blocks: list[Block] = []
    for sheet in sheets:
        # Among several sheets, even `Sheet2` is needed to end the section before it.
        named = len(sheets) > 1 or not _UNNAMED.fullmatch(sheet.name)
        blocks += [Block("heading", sheet.name if named else "", 1), *csv.blocks(sheet)]
    return settled(blocks)

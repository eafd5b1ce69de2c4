"""Struck-out words and draft rows in PDF, Word and sheets, and the layouts that only such files have."""

from email.message import EmailMessage
from io import BytesIO

import pytest
from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate

from baton.knowledge.formats import read_blocks
from baton.knowledge.problems import BadFileError

LEFT = [
    "A full charge of the fan takes four hours",
    "with the supplied cable, and the light",
    "turns green at the end.",
]
RIGHT = ["The front grille can go in the dishwasher", "at up to 50 degrees, but the blades must", "be wiped by hand."]


def texts(ending, data):
    return [block.text for block in read_blocks(ending, data) if block.text]


def saved(document):
    document.save(stream := BytesIO())
    return stream.getvalue()


def across(rows, lefts, annotation=None):
    """A page whose lines are stored from left to right, whatever its columns."""
    canvas = Canvas(stream := BytesIO())
    canvas.setFont("Helvetica", 8)
    for number, row in enumerate(rows):
        for left, text in zip(lefts, row, strict=False):
            canvas.drawString(left, 700 - 10 * number, text)
    if annotation:
        canvas._addAnnotation(PDFDictionary(annotation))
    canvas.save()
    return stream.getvalue()


def test_words_with_a_line_through_them_in_a_pdf_are_left_out_and_underlined_ones_stay():
    lines = ["Return it within <strike>a full 30</strike> <u>14 days</u>.", "<strike>Returns are free.</strike>"]
    SimpleDocTemplate(stream := BytesIO()).build([Paragraph(line, getSampleStyleSheet()["Normal"]) for line in lines])
    assert texts(".pdf", stream.getvalue()) == ["Return it within 14 days."]


def test_a_reviewer_s_strike_in_a_pdf_counts_too():
    mark = {"Subtype": PDFName("StrikeOut"), "Rect": PDFArray([70, 688, 200, 697])}
    assert texts(".pdf", across([["Keep the box."], ["Returns are free."]], [72], mark)) == ["Keep the box."]


@pytest.mark.parametrize("lefts", [(40, 300), (40, 194), (40, 220, 400)])
def test_columns_that_are_stored_line_by_line_are_read_one_after_the_other(lefts):
    columns = [LEFT, RIGHT, LEFT][: len(lefts)]
    wide = "This leaflet is for every fan that we have sold since the spring, in all of the countries that we ship to."
    page = across([[wide], [], *zip(*columns, strict=True), [], [wide]], lefts)
    assert texts(".pdf", page) == [wide, *map(" ".join, columns), wide]


def test_a_table_with_long_cells_is_not_taken_for_columns():
    rows = [
        ("The fan stops after about a minute", "Charge it for four hours with the"),
        ("and its light flashes red", "supplied cable."),
        ("The fan rattles at its top speed", "Press the grille until all of its"),
        ("but not at the others", "clips have closed."),
    ]
    read = " ".join(texts(".pdf", across(rows, (40, 300))))
    assert read.index("Charge it") < read.index("rattles") < read.index("Press the grille")


@pytest.mark.parametrize("look", ["strike", "double_strike", "hidden"])
@pytest.mark.parametrize("by_style", [False, True])
def test_struck_out_and_hidden_words_in_word_are_left_out(look, by_style):
    document = Document()
    paragraph = document.add_paragraph("A repair takes ")
    style = document.styles.add_style("Old", WD_STYLE_TYPE.CHARACTER)
    old = paragraph.add_run("20 ", style if by_style else None)
    old.font.strike = None if by_style else False
    setattr((style if by_style else old).font, look, True)
    setattr(paragraph.add_run("8 days.").font, look, False)
    assert texts(".docx", saved(document)) == ["A repair takes 8 days."]


def test_struck_out_cells_and_words_in_a_workbook_are_left_out():
    book = Workbook()
    price = CellRichText("It costs ", TextBlock(InlineFont(strike=True), "€9 "), "€4.")
    rows = [["No.", "Question", "Answer"], [1, "Is it dear?", price], [2, "Cheques?", "Yes."], [3, "Cash?", "Gladly."]]
    for row in rows:
        book.active.append(row)
    book.active["B3"].font = book.active["C4"].font = Font(strike=True)
    assert texts(".xlsx", saved(book)) == ["Is it dear?", "It costs €4."]


@pytest.mark.parametrize(
    ("column", "public", "withheld"),
    [("Draft", "", "x"), ("Published", "TRUE", "FALSE"), ("Status", "Live", "In review"), ("Audience", "", "Internal")],
)
def test_a_row_that_is_marked_as_unpublished_is_left_out(column, public, withheld):
    sheet = f"Question,Answer,{column}\nCash?,Yes.,{public}\nCheques?,Soon.,{withheld}\n"
    assert texts(".csv", sheet.encode()) == ["Cash?", "Yes."]


def test_a_status_in_a_table_of_facts_is_a_fact():
    assert len(texts(".csv", b"Status,Means,Private\nDraft,Not sent yet,yes\nPending,Not paid yet,no\n")) == 2
    (row,) = texts(".csv", b"Plan,Price,Status\nBasic,5 EUR,Published\nGold,9 EUR,Draft\n")
    assert "Basic" in row


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64"])
def test_a_page_that_confluence_exported_to_word_is_read(encoding):
    message = EmailMessage()
    message.set_content("<h1>Sofas</h1><p>Delivery costs €40.</p>", subtype="html", cte=encoding)
    message.add_related(b"picture", "image", "png")
    assert texts(".doc", bytes(message)) == ["Sofas", "Delivery costs €40."]


def test_an_old_word_file_is_refused_with_the_remedy():
    with pytest.raises(BadFileError, match=r"old Word format.*\.docx"):
        read_blocks(".doc", b"\xd0\xcf\x11\xe0" + bytes(100))

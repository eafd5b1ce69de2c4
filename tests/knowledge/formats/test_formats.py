from io import BytesIO

import pytest
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook
from PIL import Image
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, SimpleDocTemplate, Table

from baton.knowledge import formats
from baton.knowledge.formats import pdf, read_blocks
from baton.knowledge.passages import cut
from baton.knowledge.problems import BadFileError
from support.pdfs import drawn

STYLES = getSampleStyleSheet()
GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
SPECS = [["", "X1", "X2"], ["Battery", "10 h", "20 h"], ["Weight", "30 g", "45 g"]]
SPEC_ROWS = ["Battery – X1: 10 h; X2: 20 h", "Weight – X1: 30 g; X2: 45 g"]


def quotes(ending, content):
    """Each passage, after its headings."""
    blocks = read_blocks(ending, content.encode() if isinstance(content, str) else content)
    return [" > ".join([*passage.headings, passage.text]) for passage in cut(blocks)]


def saved(document):
    document.save(stream := BytesIO())
    return stream.getvalue()


def typeset(*flowables):
    SimpleDocTemplate(stream := BytesIO()).build(list(flowables))
    return stream.getvalue()


def test_a_saved_page_gives_its_document_without_the_site_around_it():
    page = """<title>Returns</title><body class="has-cookie-banner"><header><h1>Tern</h1>Sale now on</header>
    <nav>Home</nav><div id="cookie-notice">We value your privacy.<button>Accept</button></div>
    <p>Return it <!-- 14 days --><b>within<br>30 days</b> for <s>$9</s> $5<sup>1</sup>.</p>
    <p style="DISPLAY: none">Old terms.</p><p hidden>Draft.</p><div class="cookie-card">Cookies are final sale.</div>
    <footer>© Tern</footer>"""
    assert quotes(".html", page) == ["Returns > Return it within 30 days for $5¹.", "Returns > Cookies are final sale."]


@pytest.mark.parametrize(
    "faq",
    [
        "<details><summary>Can I swim?</summary><p>No.</p></details>",
        "<dl><dt>Can I swim?</dt><dd>No.</dd></dl>",
        "<p><strong>Can I swim?</strong></p><p>No.</p>",
        "<p><b>Can I swim?</b><br>No.</p>",
        "<ul><li><h3>Can I swim?</h3><p>No.</p></li></ul>",
        '<button aria-controls="a">Can I swim?</button><div id="a" hidden>No.</div>',
        "<table><tr><td>Question<td>Answer<tr><td>Can I swim?<td>No.</table>",
        "<span><h2>Can I swim?</h2><p>No.</p></span>",
    ],
)
def test_a_question_heads_its_answer_however_the_page_marks_it(faq):
    assert quotes(".html", f"<h1>FAQ</h1>{faq}") == ["FAQ > Can I swim? > No."]


def test_text_after_a_folded_answer_belongs_to_the_section_again():
    page = "<h1>FAQ</h1><details><summary>Can I swim?</summary>No.</details><p>Call us.</p>"
    assert quotes(".html", page)[1] == "FAQ > Call us."


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "<caption>Rates</caption><tr><th rowspan=2>Zone<th colspan=2>Price<tr><th>Slow<th>Fast"
            "<tr><td>UK<td rowspan=2>£3<td>£6<tr><td>EU<td>£9",
            ["Rates > Zone: UK; Price Slow: £3; Price Fast: £6", "Rates > Zone: EU; Price Slow: £3; Price Fast: £9"],
        ),
        ("<tr><td>Colour<td>Red<tr><td>Weight:<td>2 kg", ["Colour: Red", "Weight: 2 kg"]),
        ("<tr><th>Colour<td>Red<tr><th>Weight<td>2 kg", ["Colour: Red", "Weight: 2 kg"]),
        ("<tr><td>S<td>10 cm<td>1 kg<tr><td>L<td>25 cm<td>2 kg", ["S: 10 cm; 1 kg", "L: 25 cm; 2 kg"]),
        ("<tr><th>Zone<th>Days<tr><th colspan=2>Express<tr><td>UK<td>1", ["Express – Zone: UK; Days: 1"]),
        ("<tr><th>Model<th>GPS<tr><td>X1<td><img alt=Yes>", ["Model: X1; GPS: Yes"]),
        ("<tr><td><img><td><h2>Care</h2><p>Wipe it.</p><p>Dry it.</p>", ["Care > Wipe it.", "Care > Dry it."]),
    ],
)
def test_each_row_of_a_table_makes_sense_by_itself(table, expected):
    assert quotes(".html", f"<table>{table}</table>") == expected


def test_a_bold_statement_stays_quotable():
    text = "# Care\n\n**Never put it in water.**\n\nWipe it.\n\n**Free repairs for life**\n"
    assert quotes(".md", text) == ["Care > Never put it in water.", "Care > Wipe it.", "Care > Free repairs for life"]


def test_markdown_is_read_as_people_and_site_generators_write_it():
    text = "\ufeff---\nkind: policy\n---\n##Returns {#returns}\n\n!!! note\n    Keep the **box**.\n\n七天内\n可退。"
    assert quotes(".md", text.replace("\n", "\r\n")) == ["Returns > Note: Keep the box.", "Returns > 七天内可退。"]


def test_plain_text_is_unwrapped_under_the_headings_that_people_type():
    text = """Tern returns
============

REFUNDS
You can send back anything that you have not used within
30 days of delivery. We pay for the label if you live in
Germany.

What we need

Put these in the box:
- the receipt, or a copy of the message that we sent when
  you ordered
  * a photo will do
- all parts

Q: Can I swap it?
A: Yes, once.

DELIVERY

No refunds on postage

We do not ship to:
Alaska
Hawaii
"""
    assert quotes(".txt", text) == [
        "Tern returns > REFUNDS > You can send back anything that you have not used within 30 days of delivery. "
        "We pay for the label if you live in Germany.",
        "Tern returns > REFUNDS > What we need > Put these in the box:\n"
        "• the receipt, or a copy of the message that we sent when you ordered\n  • a photo will do\n• all parts",
        "Tern returns > REFUNDS > What we need > Can I swap it? > Yes, once.",
        "Tern returns > DELIVERY > No refunds on postage",
        "Tern returns > DELIVERY > We do not ship to:\n• Alaska\n• Hawaii",
    ]


def test_chinese_plain_text_is_unwrapped_without_spaces():
    text = "一、保修\n自签收之日起整机保修\n1年。\n二、退货\n问：能退吗？\n答：能。\n"
    assert quotes(".txt", text) == ["一、保修 > 自签收之日起整机保修1年。", "二、退货 > 能退吗？ > 能。"]


@pytest.mark.parametrize("row", ["{:10}{:8}{}", "{}\t{}\t{}", "| {} | {} | {} |"])
def test_columns_typed_in_plain_text_are_a_table(row):
    assert quotes(".txt", "\n".join(row.format(*cells) for cells in SPECS)) == SPEC_ROWS


def test_a_sheet_of_questions_gives_a_heading_and_a_paragraph_for_each():
    text = "Shop FAQ;;\n# Exported today\n\nQuestion;Answer;Owner\n"
    text += 'Can I swim?;"No, never.\nRain is fine.";Ada\nIs it red?;;Bo\n'
    assert quotes(".csv", text) == ["Shop FAQ > Can I swim? > No, never. Rain is fine."]


def test_a_sheet_with_a_column_for_each_product_names_the_product_beside_each_value():
    assert quotes(".tsv", "\n".join(map("\t".join, SPECS))) == SPEC_ROWS


def test_a_workbook_is_read_without_its_hidden_sheets_and_columns():
    book = Workbook()
    book.active.title = "Prices"
    for row in (["Model", "Cost", "Price"], ["X1", 40, 99]):
        book.active.append(row)
        book.create_sheet().append(["Margins are secret."])
    book.active.column_dimensions["B"].hidden = True
    for sheet in book.worksheets[1:]:
        sheet.sheet_state = "hidden"
    assert quotes(".xlsx", saved(book)) == ["Prices > Model: X1; Price: 99"]


def test_a_word_document_keeps_its_structure_and_drops_pictures_and_deleted_text():
    document = Document()
    document.add_heading("Manual", 0)
    document.add_heading("Care", 1)
    document.add_paragraph().add_run("Keep dry").bold = True
    paragraph = document.add_paragraph("Covered for ")._p
    paragraph.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>one year</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>two years.</w:t></w:r></w:ins>"))
    Image.new("RGB", (4, 4)).save(picture := BytesIO(), "PNG")
    document.add_picture(picture)
    document.add_paragraph("Wipe it", "List Number")
    for row, texts in zip(document.add_table(3, 3).rows, SPECS, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    expected = ["Keep dry\nCovered for two years.", "1. Wipe it", *SPEC_ROWS]
    assert quotes(".docx", saved(document)) == [f"Manual > Care > {text}" for text in expected]


def test_bold_lines_are_the_headings_of_a_word_document_that_has_no_others():
    document = Document()
    for text in ("Tern terms", "Returns", "Within 30 days.", "Repairs", "Free."):
        document.add_paragraph().add_run(text).bold = not text.endswith(".")
    assert quotes(".docx", saved(document)) == [
        "Tern terms > Returns > Within 30 days.",
        "Tern terms > Repairs > Free.",
    ]


def test_a_pdf_keeps_its_headings_paragraphs_and_lists():
    long = " ".join(["Repairs are free for 24 months from the day of delivery."] * 4)
    data = typeset(
        Paragraph("Warranty", STYLES["Title"]),
        Paragraph("Cover", STYLES["Heading4"]),
        Paragraph(long, STYLES["BodyText"]),
        Paragraph("These are not covered:", STYLES["BodyText"]),
        *(Paragraph(text, STYLES["Bullet"], bulletText="•") for text in ("drops", "water")),
    )
    assert quotes(".pdf", data) == [
        f"Warranty > Cover > {t}" for t in (long, "These are not covered:\n• drops\n• water")
    ]


def test_a_pdf_paragraph_is_rejoined_across_pages_without_their_headers_and_numbers():
    data = drawn(
        [
            (810, "Tern terms, page 1"),
            (132, "Our workshop will arrange a free replace-"),
            (120, "ment of any part, but not of a part by a third-"),
            (108, "party maker, as long as you tell us within"),
            (40, "1"),
        ],
        [(810, "Tern terms, page 2"), (720, "30 days."), (690, "Labels are free."), (40, "2")],
    )
    assert [(block.page, block.text) for block in read_blocks(".pdf", data)] == [
        (
            1,
            "Our workshop will arrange a free replacement of any part, but not of a part by a third-party maker, "
            "as long as you tell us within 30 days.",
        ),
        (2, "Labels are free."),
    ]


@pytest.mark.parametrize("style", [GRID, []])
def test_a_pdf_table_is_read_with_or_without_rules(style):
    assert quotes(".pdf", typeset(Table(SPECS, style=style))) == SPEC_ROWS


@pytest.mark.parametrize("style", [GRID, []])
@pytest.mark.parametrize("repeated", [0, 1])
def test_a_pdf_table_keeps_its_header_on_the_next_page(style, repeated):
    rows = [["Part", "Price", "Stock"], *([f"P{n}", f"${n}", "yes"] for n in range(50))]
    blocks = read_blocks(".pdf", typeset(Table(rows, style=style, repeatRows=repeated)))
    assert [block.text for block in blocks] == [f"Part: P{n}; Price: ${n}; Stock: yes" for n in range(50)]
    assert (blocks[0].page, blocks[-1].page) == (1, 2)


def test_a_merged_cell_in_a_pdf_holds_for_each_product():
    table = Table([*SPECS[:2], ["Cover", "2 years", ""]], style=[*GRID, ("SPAN", (1, 2), (2, 2))])
    assert quotes(".pdf", typeset(table))[1] == "Cover – X1: 2 years; X2: 2 years"


def test_the_columns_of_a_pdf_are_read_one_after_the_other():
    texts = [f"Rule {n} says that a kettle must be emptied and dried before it is packed for return." for n in range(6)]
    columns = PageTemplate(frames=[Frame(left, 500, 220, 130) for left in (60, 300)])
    BaseDocTemplate(stream := BytesIO(), pageTemplates=[columns]).build(
        [Paragraph(t, STYLES["BodyText"]) for t in texts]
    )
    assert quotes(".pdf", stream.getvalue()) == texts


def test_a_picture_on_the_cover_does_not_make_a_pdf_a_scan():
    assert quotes(".pdf", drawn(Image.new("L", (8, 8)), [(700, "Labels are free.")])) == ["Labels are free."]


@pytest.mark.parametrize(
    ("ending", "data", "cause"),
    [
        (".pdf", drawn(Image.new("L", (8, 8))), "scanned"),
        (".pdf", drawn([(700, "A typed cover.")], Image.new("L", (8, 8))), "scanned"),
        (".pdf", drawn([(700, "Secret.")], encrypt="password"), "encrypted"),
        (".pdf", drawn([(700, "Cut short.")])[:300], "damaged"),
        (".pdf", drawn(*[[]] * (pdf.MAX_PAGES + 1)), "more than 300 pages"),
        (".docx", b"plain text", "damaged"),
        (".docx", saved(Workbook()), "damaged"),
        (".xlsx", saved(Document()), "damaged"),
        (".xlsx", b"\xd0\xcf\x11\xe0", "password"),
        (".csv", b"Question,Answer\nIs it red?,Yes\nCan I swim?,Yes, in theory\n", "3 cells"),
        (".txt", b"---\naudience: internal\n---\nMargins.", "front matter"),
        (".md", b"a" * (formats.MAX_TEXT_BYTES + 1), "MB of text"),
        (".html", b"<div>" * 300, "nested"),
        (".doc", b"", "save it as one of"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(ending, data, cause):
    with pytest.raises(BadFileError, match=cause):
        read_blocks(ending, data)


@pytest.mark.parametrize(
    "text",
    [
        "Hold <Menu> for 3 seconds, but not on the X_200 <Pro>.",
        "Press <Select> to confirm.",
        "<Title> is the first field.",
        "Text STOP <order number> to us.",
        "The box is 30*20*10 cm, or 12in*8in*4in.",
        "尺寸为30厘米*20厘米*10厘米。",
    ],
)
def test_angle_brackets_and_stars_that_are_no_markup_are_quoted_as_typed(text):
    assert quotes(".md", f"{text}\n\nIt is *never* <b>reset</b>.<!-- a note -->") == [text, "It is never reset."]


@pytest.mark.parametrize(
    "contents",
    [
        '<ul><li><a href="#a">Delivery</a><ol><li><b><a href="#b">Is it free?</a></b></li></ol></li></ul>',
        '<dl><dt>1. <a href="faq.html#a">Delivery</a></dt><dd>1.1. <a href="faq.html#b">Is it free?</a></dd></dl>',
        '<div><a href="#a">Delivery 2</a> | <a href="#b">Is it free?</a><br></div>',
    ],
)
def test_a_table_of_contents_is_not_quoted(contents):
    page = f"<h1>Help</h1>{contents}<h2>1. Delivery</h2><p><b>Is it free?</b></p><p>Above $50.</p>"
    assert quotes(".html", page) == ["Help > 1. Delivery > Is it free? > Above $50."]


def test_a_markdown_table_of_contents_is_not_quoted():
    assert quotes(".md", "- [Is it free?](#is-it-free)\n\n## Is it free?\nYes.") == ["Is it free? > Yes."]


@pytest.mark.parametrize(
    ("links", "kept"),
    [
        ('<p>It also fits the <a href="#x">X1</a>.</p>', "It also fits the X1."),
        ('<p>It fits:</p><ul><li><a href="#x">X1</a></li></ul>', "It fits:\n• X1"),
        ('<ul><li><a href="#x">X1</a> 9.99</li></ul>', "• X1 9.99"),
        ('<table><tr><td><a href="#x">X1</a></td><td>40</td></tr></table>', "X1: 40"),
        ('<h3><a href="#fold">Is it red?</a></h3><div id="fold">No.</div>', "Is it red? > No."),
    ],
)
def test_links_to_sections_are_kept_where_they_say_something(links, kept):
    assert quotes(".html", f"<h1>Strap</h1>{links}<h2>X1</h2><p>Small.</p>")[0] == f"Strap > {kept}"


def test_the_number_beside_a_question_is_not_taken_for_the_answer_before():
    rows = "<tr><td><b>1.{}.</b></td><td><b>{}</b></td></tr><tr><td></td><td><p>{}</p></td></tr>"
    body = rows.format(1, "Which Bluetooth?", "5.2.") + rows.format(2, "Is it red?", "No.")
    page = f"<table><tr><td><h1>Help</h1></td></tr>{body}</table>"
    assert quotes(".html", page) == ["Help > Which Bluetooth? > 5.2.", "Help > Is it red? > No."]


def test_a_heading_pasted_with_a_no_break_space_is_a_heading():
    assert quotes(".md", "#\xa0Help\n##\u3000Returns\n-\xa0Unused\n-\xa0Boxed") == [
        "Help > Returns > • Unused\n• Boxed"
    ]

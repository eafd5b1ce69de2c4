from datetime import date, datetime
from io import BytesIO

import pytest
from openpyxl import Workbook

from baton.knowledge.formats.sheets import reading
from baton.knowledge.formats.sheets.reading import read_records, read_sheets
from baton.knowledge.problems import BadFileError

COLUMNS = ["order_id", "amount"]


def rows(text, encoding="utf-8"):
    return [row for _, row in read_records(text.encode(encoding), ".csv", COLUMNS)]


def saved(book):
    book.save(stream := BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'order_id,amount\nA1,"38,49"',
        "order_id;amount\r\nA1;38,49\r\n",
        "order_id\tamount\rA1\t38,49\r",
        "order_id | amount\nA1 | 38,49\n",
        "sep=;\norder_id;amount\nA1;38,49\n",
        "\ufeffOrder ID;AMOUNT\nA1;38,49\n",
        "Orders, March\nExported 1 April, 2027\n\nOrder-Id;Amount\nA1;38,49\n",
        ";;;\n;OrderID;;Amount\n;;;\n;A1;;38,49\n;;;\n",
        ' order_id , amount \n "A1" , "38,49" \n',
        "order_id;amount\nA1;38,49;\n",
        "order_id;amount\nA1\0;\u200b38,49\xa0\n",
        "order_id;amount\nA1;38,49\norder_id;amount\n",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text):
    assert rows(text) == [{"order_id": "A1", "amount": "38,49"}]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_other_encodings_are_read(encoding):
    note = "这个订单已经发货，请耐心等待快递送达，如有问题请联系我们的客服。"
    assert rows(f"order_id,amount,note\nA1,5,{note}\n", encoding)[0]["note"] == note


def test_line_numbers_are_those_of_an_editor():
    data = b'sep=,\nOrders\n\norder_id,amount\n"A\n1",5\n\nA2\n'
    assert read_records(data, ".csv", COLUMNS) == [
        (5, {"order_id": "A\n1", "amount": "5"}),
        (8, {"order_id": "A2", "amount": ""}),
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "is empty"),
        ("Orders\norder_id,total\nA1,5\n", 2, "no column `amount`; it has: order_id, total"),
        ("order_id,amount,Amount\nA1,5,6\n", 1, "`amount` twice"),
        ("order_id,amount\nA1,5\nA2,38,49\n", 3, "3 cells"),
        ("order_id,amount,currency,note\nA1,5,EUR,\nA2,38,49,EUR,\n", 3, "5 cells"),
        ('order_id,amount\nA1,"5\nA2,6\n', 2, "unclosed"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, cause):
    with pytest.raises(BadFileError, match=cause) as caught:
        rows(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (408113.0, "General", "408113"),
        (0.1 + 0.2, "General", "0.3"),
        (129.5, "#,##0.00", "129.50"),
        (42, "00000", "00042"),
        (0.15, "0%", "15%"),
        (1.5, '0.0 "kg"', "1.5 kg"),
        (5, "[$£-809]#,##0.00;[Red]-0.00", "£5.00"),
        (date(2027, 3, 4), "mm-dd-yy", "2027-03-04"),
        (datetime(2027, 3, 4, 9, 30), "m/d/yy h:mm", "2027-03-04 09:30:00"),
        ("#N/A", "General", ""),
    ],
)
def test_excel_values_become_clean_text(value, number_format, text):
    book = Workbook()
    book.active.append(COLUMNS)
    book.active.append(["A1", value])
    book.active["B2"].number_format = number_format
    assert read_records(saved(book), ".xlsx", COLUMNS) == [(2, {"order_id": "A1", "amount": text})]


def test_a_workbook_gives_every_visible_sheet_that_has_the_columns():
    book = Workbook()
    book.active.append(["Read me first"])
    for name in ("March", "April", "Old"):
        sheet = book.create_sheet(name)
        sheet.append(COLUMNS)
        sheet.append([name, 5])
    book["Old"].sheet_state = "hidden"
    assert [row["order_id"] for _, row in read_records(saved(book), ".xlsx", COLUMNS)] == ["March", "April"]


def test_a_merged_cell_holds_for_every_row_that_it_covers():
    book = Workbook()
    for row in (COLUMNS, ["A1", 5], [None, 6]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    assert [row["order_id"] for _, row in read_records(saved(book), ".xlsx", COLUMNS)] == ["A1", "A1"]


def test_a_sheet_past_a_limit_is_refused(monkeypatch):
    with pytest.raises(BadFileError, match="more than 2 rows"):
        read_sheets(b"a,b\n1,2\n3,4\n", ".csv", max_rows=2)
    monkeypatch.setattr(reading, "MAX_XML_BYTES", 100)
    with pytest.raises(BadFileError, match="when unzipped"):
        read_sheets(saved(Workbook()), ".xlsx")

from contextlib import suppress
from datetime import date
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.problems import WorkspaceError
from baton.specialists.order_books.file import read_order_file
from baton.specialists.orders import Item, Order

CATALOGUE = Catalogue(Names({"X1": ["X1 watch"]}), Names({"EU": ["Europe", "Germany"]}))
ZONE = ZoneInfo("Europe/Berlin")
HEADER = "order_id,customer_id,product,purchased_at,amount,currency,status,region,E-mail,delivered_at,tracking"


@pytest.fixture
def orders(tmp_path):
    def read(*rows):
        (path := tmp_path / "orders.csv").write_text("\n".join([HEADER, *rows, ""]), encoding="utf-8")
        return list(read_order_file(path, CATALOGUE, ZONE).orders)

    return read


@pytest.fixture
def book(tmp_path):
    def read(content, before=None):
        (path := tmp_path / "orders.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_order_file(path, CATALOGUE, ZONE, before)

    return read


def export(*numbers, end="\n"):
    rows = [f"{n},u,X1,2027-03-04,59.00,EUR,shipped,EU,,,TRK44109{n}" for n in numbers]
    return "\n".join([HEADER, *rows]) + end


def test_rows_of_one_order_become_its_items_with_values_as_stored(orders):
    assert orders(
        'T-1,u-17,x1 Watch,2027-03-04,"1.299,00",EUR,Delivered,germany,,2027-03-06,0042',
        "#t1,u-17,Gift card,2027-03-04,20,EUR,on hold,,ada@example.com,N/A,-",
    ) == [
        Order(
            "T-1",
            "u-17",
            date(2027, 3, 4),
            (
                Item("X1", "1.299,00", "EUR", "Delivered", "0042", date(2027, 3, 6)),
                Item("Gift card", "20", "EUR", "on hold"),
            ),
            region="EU",
            email="ada@example.com",
        )
    ]


@pytest.mark.parametrize(("written", "customer"), [("NULL", ""), ("None", ""), ("-", ""), ("Nat", "Nat")])
def test_a_word_for_no_value_is_no_customer_s_id(orders, written, customer):
    assert orders(f"1,{written},X1,2027-03-04,5,EUR,paid,,ada@example.com")[0].customer == customer


def test_two_guests_rows_with_one_number_do_not_become_one_order(orders):
    row = "1,,X1,2027-03-04,5,EUR,paid,,"
    assert len(orders(f"{row}ada@example.com", row, f"{row}Ada@example.com")[0].items) == 3
    with pytest.raises(WorkspaceError, match="order 1 has another `email` on line 2"):
        orders(f"{row}ada@example.com", f"{row}bo@example.com")


def test_an_unknown_region_is_no_region(orders):
    assert orders("1,u,X1,2027-03-04,5,EUR,paid,Atlantis")[0].region is None


def test_any_date_in_the_file_can_show_whether_the_day_comes_first(orders):
    found = orders("1,u,X1,03/04/2027,5,EUR,paid", "2,u,X1,01/02/2027,5,EUR,paid,,,13/02/2027")
    assert [order.purchased_at for order in found] == [date(2027, 4, 3), date(2027, 2, 1)]


def test_the_day_of_purchase_is_the_shops(orders):
    assert orders("1,u,X1,2027-03-04T23:30:00Z,5,EUR,paid")[0].purchased_at == date(2027, 3, 5)


def test_a_total_below_the_table_is_no_order(orders):
    assert len(orders("1,u,X1,2027-03-04,5,EUR,paid", "Total,,,,5,EUR,")) == 1


def test_a_guests_order_is_kept_only_with_an_address_to_prove_it_by(orders):
    found = orders("1,,X1,2027-03-04,5,EUR,paid", "2,,X1,2027-03-04,5,EUR,paid,,ada@example.com")
    assert [order.id for order in found] == ["2"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,u,X1,03/04/2027,5,EUR,paid", "`purchased_at`: “03/04/2027” is ambiguous"),
        ("2,u,X1,2027-03-04,5,EUR,paid,,,soon", "`delivered_at`: “soon” is not a date"),
        ("2,u,X1,46471,5,EUR,paid", "format the cell as a date"),
        ("1,other,X1,2027-03-04,5,EUR,paid", "another `customer_id` on line 2"),
        ("1,,X1,2027-03-04,5,EUR,paid", "another `customer_id` on line 2"),
        ("1,u,X1,2027-03-05,5,EUR,paid", "another `purchased_at` on line 2"),
        (",u,X1,2027-03-04,5,EUR,paid", "`order_id` is empty"),
        ("4.08113E+11,u,X1,2027-03-04,5,EUR,paid", "rounded"),
    ],
)
def test_a_bad_row_is_named_by_file_line_and_cause(orders, row, cause):
    with pytest.raises(WorkspaceError, match=rf"orders\.csv:3: .*{cause}"):
        orders("1,u,X1,2027-03-04,5,EUR,paid", row)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(WorkspaceError, match=r"orders\.csv:1: cannot be read"):
        read_order_file(tmp_path / "orders.csv", CATALOGUE, ZONE)


def test_an_excel_order_book_is_read(tmp_path):
    book = Workbook()
    for row in (["Orders"], HEADER.split(","), [1042, 17, "X1", date(2027, 3, 4), 38.49, "EUR", "paid"]):
        book.active.append(row)
    book.save(path := tmp_path / "orders.xlsx")
    expected = Order("1042", "17", date(2027, 3, 4), (Item("X1", "38.49", "EUR", "paid"),))
    assert list(read_order_file(path, CATALOGUE, ZONE).orders) == [expected]


def test_a_column_of_ids_exported_as_decimals_is_read_as_whole_numbers(orders):
    rest = "X1,2027-03-04,20.0,EUR,paid,,,,"
    (order,) = orders(f"1041.0,17.0,{rest}4410.0", f"1042.0,,{rest}")
    assert (order.id, order.customer, order.items[0].tracking, order.items[0].amount) == ("1041", "17", "4410", "20.0")
    assert [order.id for order in orders(f"1041.0,17,{rest}", f"1041.1,17,{rest}")] == ["1041.0", "1041.1"]


@pytest.mark.parametrize(
    ("line_break", "end", "encoding"), [("\n", "\n", "utf-8"), ("\r\n", "", "utf-8"), ("\r\n", "\n", "utf-16")]
)
def test_wherever_an_export_breaks_off_no_order_gets_another_value(book, line_break, end, encoding):
    content = export(1, 2, end=end).replace("\n", line_break).encode(encoding)
    whole, taken = book(content), []
    for size in range(len(content) + 1):
        with suppress(WorkspaceError):
            taken.append(list(book(content[:size], whole).orders))
    assert list(whole.orders) in taken
    assert all(orders in (list(whole.orders), list(whole.orders)[:1]) for orders in taken)


@pytest.mark.parametrize("last", ["2", "2,u,X1,2027-03-04,5", "2,u,X1,2027-03-04,59.00,EUR,shipped,EU,,"])
def test_a_last_row_that_stops_short_is_refused_at_a_start_too(book, last):
    with pytest.raises(WorkspaceError, match=r"orders\.csv:3: stops in the middle of this row"):
        book(export(1) + last)


def test_a_start_takes_a_full_last_row_that_has_no_line_break_and_names_it(book):
    found = book(export(1, 2, end=""))
    assert (len(found.orders), [warning.line for warning in found.warnings]) == (2, [3])


def test_a_new_row_needs_its_line_break_only_where_the_file_used_to_end_with_one(book):
    with pytest.raises(WorkspaceError, match="end it with a line break"):
        book(export(1, 2)[:-4], book(export(1)))
    assert len(book(export(1, 2, end=""), book(export(1, end=""))).orders) == 2
    assert len(book(export(1, 2, end=""), book(export(1, 2))).orders) == 2


def test_orders_may_be_removed_or_replaced_but_most_of_the_end_may_not_vanish(book):
    before = book(export(1, 2, 3, 4, 5, 6))
    for kept in ([1, 2, 3, 4], [5, 6], [7], [6, 1]):
        assert len(book(export(*kept), before).orders) == len(kept)
    for kept in ([], [1, 2], [7, 1]):
        with pytest.raises(WorkspaceError, match=f"has {len(kept)} of its 6 orders.*restart"):
            book(export(*kept), before)


def test_a_book_that_starts_with_only_its_header_is_taken_with_a_warning(book):
    assert ["has no order" in warning.cause for warning in book(export()).warnings] == [True]


def test_each_amount_that_a_refund_cannot_use_is_named_by_its_line(book):
    amounts = ["49.90,EUR", "free,EUR", "1.299,EUR", "5,$", "NaN,EUR", "-5,EUR"]
    rows = [f"{n},u,X1,2027-03-04,{amount},paid\n" for n, amount in enumerate(amounts)]
    found = book(export() + "".join(rows) + "0,u,X1,2027-03-04,5,USD,paid\nTotal,,,,many,,\n")
    assert [warning.line for warning in found.warnings] == [3, 4, 5, 6, 7, 8]
    assert "both EUR and USD" in found.warnings[-1].cause
    assert [order.items[0].amount for order in found.orders] == ["49.90", "free", "1.299", "5", "", "-5"]
    assert "and 20 more" in book(export(*range(30)).replace("EUR", "$")).warnings[-1].cause

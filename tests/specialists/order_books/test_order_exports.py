"""Stores' exports as they are saved, other columns by name, and files too large to hold."""

import hashlib
from datetime import UTC, date

import pytest
from pydantic import TypeAdapter

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.problems import WorkspaceError
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.specialists.order_books.file import read_order_file
from baton.specialists.orders import Item, Order
from baton.workspace.setup import decode_parts, encode_part

CATALOGUE = Catalogue(Names({"L1": ["L1 desk lamp"], "F2": ["F2 fan"]}), Names({"EU": ["Europe", "DE"]}))
DAY, AT = date(2027, 1, 4), "2027-01-04 10:15:00 -0500"
SHOPIFY = f"""\
Name,Email,Financial Status,Currency,Subtotal,Shipping,Taxes,Total,Created at,Lineitem quantity,Lineitem name,\
Lineitem price,Lineitem sku,Lineitem fulfillment status,Shipping Country,Notes,Cancelled at,Lineitem discount
#1,Ann@example.com,paid,EUR,90.00,5.00,10.00,105.00,{AT},2,L1 desk lamp - Red,40.00,,fulfilled,DE,"Ring
twice",,0.00
#1,Ann@example.com,,,,,,,{AT},1,Breeze,25.00,F2,pending,,,,5.00
#2,bob@example.com,partially_refunded,EUR,11.90,5.00,1.90,16.90,{AT},1,Bulb,11.90,,fulfilled,US,,,0.00
#3,bob@example.com,refunded,EUR,8.00,0.00,0.00,8.00,{AT},1,Bulb,8.00,,pending,US,,{AT},0.00
#4,,paid,EUR,8.00,0.00,0.00,8.00,{AT},1,Bulb,8.00,,fulfilled,,,,0.00
"""
WOOCOMMERCE = """\
Order Number,Order Status,Order Date,Customer User Id,Email (Billing),Country Code (Billing),Order Refund Amount,\
SKU,Item Name,Quantity (- Refund),Item Cost,Coupon Code
812,Processing,2027-01-04 10:15,7,ann@example.com,DE,0,L1,Lamp,2,12.605,
,,,,,,,,F2 fan - Blue,1,30,
812,Processing,2027-01-04 10:15,7,ann@example.com,DE,0,,,,,WINTER
813,Completed,2027-01-04 10:15,0,bob@example.com,US,5,,Bulb,1,8,
"""


@pytest.fixture
def read(tmp_path):
    def read_(text, encoding="utf-8", **options):
        (path := tmp_path / "orders.csv").write_bytes(text.encode(encoding))
        return read_order_file(path, CATALOGUE, UTC, **options)

    return read_


async def test_shopifys_export_gives_each_item_its_share_of_discounts_and_taxes(read):
    found = read(SHOPIFY)
    items = (Item("L1", "80.00", "EUR", "fulfilled"), Item("F2", "20.00", "EUR", "unfulfilled"))
    assert await found.orders.orders_of("ann@example.com") == [
        Order("#1", "Ann@example.com", DAY, items, "EU", "Ann@example.com")
    ]
    assert [(order.items[0].amount, order.items[0].status) for order in list(found.orders)[1:]] == [
        ("11.90", "fulfilled, partially refunded"),
        ("8.00", "cancelled, refunded"),
    ]
    assert found.warnings == []
    with pytest.raises(WorkspaceError, match=r"orders\.csv:4: `Lineitem price`"):
        read(SHOPIFY.replace("25.00", "free"))
    with pytest.raises(WorkspaceError, match="has no column `Lineitem price`"):
        read(SHOPIFY.replace("Lineitem price", "Price"))


async def test_woocommerces_export_needs_only_a_currency_and_may_name_customers_by_their_ids(read):
    (warning,) = read(WOOCOMMERCE).warnings
    assert "orders.currency" in warning.cause
    book = read(WOOCOMMERCE, columns={"customer_id": "Customer User Id"}, currency="EUR").orders
    items = (Item("L1", "25.21", "EUR", "Processing"), Item("F2", "30.00", "EUR", "Processing"))
    assert await book.orders_of("7") == [Order("812", "7", DAY, items, "EU", "ann@example.com")]
    assert await book.orders_of("0") == await book.orders_of("") == await book.orders_sent_to("") == []
    assert (await book.orders_sent_to("BOB@example.com"))[0].items[0].status == "Completed, partially refunded"


@pytest.mark.parametrize(
    ("sums", "amount"),
    [
        ("50,9,4,54,9", "54.00"),  # free shipping
        ("50,9,4,60,3", "54.00"),  # cheaper shipping
        ("40,9,4,44,19", "44.00"),  # 10 off the item, and free shipping
        ("50,9,4,50,9", "50.00"),  # from here on, the prices include the tax
        ("40,9,4,49,10", "40.00"),
        ("50,3,4,53,6", "50.00"),  # the shipping is given after its discount
    ],
)
def test_a_discount_on_shipping_does_not_change_an_item_s_tax(read, sums, amount):
    text = "Subtotal,Shipping,Taxes,Total,Discount Amount,Name,Email,Financial Status,Currency,Created at,"
    text += "Lineitem quantity,Lineitem name,Lineitem price,Lineitem fulfillment status\n"
    (order,) = read(f"{text}{sums},#1,ann@example.com,paid,USD,{AT},2,Bulb,25,fulfilled\n").orders
    assert order.items[0].amount == amount


def test_an_exported_order_on_hold_is_unpaid_unless_it_has_a_day_of_payment(read):
    text = "Order Number,Order Status,Paid Date,Order Date,Email (Billing),Name\n"
    rows = ["1,On hold,", "2,wc-on-hold,", "3,On hold,2027-01-04 10:20", "4,On its way,"]
    text += "".join(f"{row},2027-01-04 10:15,ann@example.com,Bulb\n" for row in rows)
    statuses = [order.items[0].status for order in read(text, currency="EUR").orders]
    assert statuses == ["On hold, unpaid", "on-hold, unpaid", "On hold", "On its way"]


def test_any_other_sheet_is_mapped_by_the_names_of_its_columns(read):
    text = "Nr.;Käufer;Artikel;Datum;Betrag;Status\nA-1;ann@example.com;L1;04.01.2027;49,90;offen\n"
    text += "A-2;b;L1;13.01.2027;1;offen\n"
    names = ("order_id", "customer_id", "product", "purchased_at", "amount", "email")
    columns = dict(zip(names, ("nr", "Käufer", "Artikel", "Datum", "Betrag", "Käufer"), strict=True))
    first, _ = read(text, columns=columns, currency="EUR").orders
    assert first == Order(
        "A-1", "ann@example.com", DAY, (Item("L1", "49,90", "EUR", "offen"),), None, "ann@example.com"
    )
    with pytest.raises(WorkspaceError, match=r"has no column `Paket`; it has: Nr\., Käufer"):
        read(text, columns=columns | {"tracking": "Paket"}, currency="EUR")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
def test_a_long_file_is_read_in_its_encoding_even_if_only_its_end_shows_that(read, encoding):
    name = "可调光的台灯，带有两个灯泡和一根电源线"
    rows = [
        f'{n},u,{name if n > 270 else "L1"},2027-01-04,5,EUR,paid,"{"note " * 99}\n{"x" * 499}"' for n in range(300)
    ]
    text = "order_id,customer_id,product,purchased_at,amount,currency,status,note\r\n" + "\r\n".join([*rows, ""])
    assert [order.items[0].product for order in read(text, encoding).orders] == ["L1"] * 271 + [name] * 29


def test_a_book_reaches_other_processes_under_the_id_that_the_first_release_gave_it(read):
    orders = list(read(SHOPIFY).orders)
    released = TypeAdapter(list[Order]).dump_json(orders)
    part, packed = encode_part("orders", EmbeddedOrderBook(orders))
    assert part == hashlib.sha256(b"orders" + released).hexdigest()[:32]
    assert [list(decode_parts({"orders": content})["orders"]) for content in (packed, released)] == [orders] * 2
    assert decode_parts({"orders": encode_part("orders", None)[1]}) == {"orders": None}

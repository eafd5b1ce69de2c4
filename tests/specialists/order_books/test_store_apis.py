"""Shopify and WooCommerce as order books, each against a strict fake."""

from datetime import date
from zoneinfo import ZoneInfo

import httpx
import pytest

from baton.bot.commands.order_book import probe_order_book
from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.problems import WorkspaceError
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError
from baton.specialists.order_books.shopify import Shopify
from baton.specialists.order_books.woocommerce import WooCommerce
from baton.specialists.orders import Item, Order
from baton.workspace.config import read_config
from support import Reply
from support import shopify as s
from support import woocommerce as w

CATALOGUE = Catalogue(Names({"L1": ["L1 desk lamp"], "F2": ["F2 fan"]}), Names({"EU": ["Europe", "DE"]}))
DAY = date(2027, 1, 5)  # in Berlin, where it is past midnight


@pytest.fixture
async def connect(fake_server):
    async with httpx.AsyncClient() as client:

        def connect_(fake, token=None, kind=None):
            kind = kind or (Shopify if isinstance(fake, s.FakeShopify) else WooCommerce)
            path, own = ("", s.CREDENTIALS) if kind is Shopify else ("/shop/", w.KEY)
            url = fake_server(fake).url + path
            return kind(client, url, own if token is None else token, CATALOGUE, ZoneInfo("Europe/Berlin"))

        yield connect_


@pytest.fixture(params=["Shopify", "WooCommerce"])
def either(request):
    """Ann has 23 orders, of which a guest placed the first. Joann's address ends as hers does."""
    module, fake, kind = (s, s.FakeShopify, str) if request.param == "Shopify" else (w, w.FakeWooCommerce, int)
    lamp = [module.line("L1 desk lamp", "49.90")]
    guest = module.order(1000, lamp, customer=None if module is s else 0, email="Ann@Example.com")
    other = module.order(2000, lamp, customer=kind(8), email="joann@example.com")
    return fake([guest, *(module.order(1001 + n, lamp) for n in range(22)), other])


def numbers(orders):
    return [int(order.id.lstrip("#")) for order in orders]


async def test_every_page_is_read_and_nobody_elses_order_comes_back(either, connect):
    book = connect(either)
    for either.ignores_search in (False, True):
        assert numbers(await book.orders_of("7")) == list(range(1001, 1023))
        assert numbers(await book.orders_of("ann@example.com")) == list(range(1000, 1023))
    either.ignores_search = False
    for nobody in ("", "0", "00", "-7", "7 OR 8", "٧", 'a" OR email:"*@example.com', "@example.com"):
        assert await book.orders_of(nobody) == []
    assert await book.orders_sent_to("") == []


async def test_baton_check_names_what_is_wrong_with_the_key_or_the_address(either, connect):
    assert await probe_order_book(connect(either)) == ([], [])
    for token in ("", "wrong:key", "ключ"):
        assert "BATON_ORDERS_TOKEN" in (await probe_order_book(connect(either, token)))[0][0]
    kind = type(connect(either))
    for reply, cause in [(Reply(404), "address"), (Reply(301), "address"), (Reply(503), "503"), ([{}], "documented")]:
        assert cause in (await probe_order_book(connect(lambda _, reply=reply: reply, kind=kind)))[0][0]
    either.orders.clear()
    assert "no orders" in (await probe_order_book(connect(either)))[1][0]


async def test_a_shopify_item_has_what_was_paid_for_it_and_its_own_parcel(connect):
    lamp = s.line("L1 desk lamp - Red", "100.0", quantity=2, discount="10.0", tax="17.1")
    fan, card = s.line("Breeze", "30.0", sku="F2", quantity=2, unsent=1), s.line("Gift card", "5.0", unsent=1)
    parcels = [
        s.parcel([lamp, card], "VOID", "CANCELED", status="CANCELLED"),
        s.parcel([lamp], "TRK-1", "DELIVERED", "2027-01-07T10:00:00Z"),
        s.parcel([fan], "TRK-2", "IN_TRANSIT"),
    ]
    fake = s.FakeShopify([s.order(1001, [lamp, fan, card], parcels), s.order(1002, [lamp], taxesIncluded=True)])
    first, second = await connect(fake).orders_of("7")
    items = (
        Item("L1", "107.10", "EUR", "delivered", "TRK-1", date(2027, 1, 7)),
        Item("F2", "30.00", "EUR", "partially fulfilled", "TRK-2"),
        Item("Gift card", "5.00", "EUR", "unfulfilled"),
    )
    assert first == Order("#1001", "7", DAY, items, "EU", "ann@example.com")
    assert second.items[0].amount == "90.00"


async def test_shopifys_refunds_and_cancellations_show_on_the_items_that_they_concern(connect):
    whole, half, gone = (s.line(str(kept), "8.0", quantity=2, kept=kept) for kept in (2, 1, 0))
    partly = "fulfilled, partially refunded"
    cases = [
        ([whole, half, gone], {"payment": "PARTIALLY_REFUNDED"}, ["fulfilled", partly, "refunded"]),
        ([whole], {"payment": "PARTIALLY_REFUNDED"}, [partly]),
        ([whole], {"payment": "REFUNDED"}, ["refunded"]),
        ([whole, gone], {}, ["fulfilled", "cancelled"]),
        ([gone], {"payment": "REFUNDED", "cancelledAt": "2027-01-05T08:00:00Z"}, ["cancelled, refunded"]),
        ([whole], {"payment": "PENDING", "shippingAddress": None}, ["fulfilled, unpaid"]),
    ]
    fake = s.FakeShopify([s.order(n, lines, **more) for n, (lines, more, _) in enumerate(cases)])
    found = await connect(fake).orders_of("7")
    assert [[item.status for item in order.items] for order in found] == [statuses for *_, statuses in cases]


async def test_a_large_shopify_order_is_read_whole_through_the_rate_limit(connect):
    lines = [s.line(f"Bulb {n}", "2.0") for n in range(45)]
    fake = s.FakeShopify([s.order(1001, lines, [s.parcel(lines, "TRK-1")])])
    fake.points, fake.points_a_second = -500, 4000
    (order,) = await connect(fake).orders_of("7")
    assert [(item.product, item.tracking) for item in order.items] == [(f"Bulb {n}", "TRK-1") for n in range(45)]
    fake.points, fake.points_a_second, fake.throttled = 0, 1, 0
    with pytest.raises(OrderBookUnavailableError, match="rate limit"):
        await connect(fake).orders_of("7")
    assert fake.throttled == 1


async def test_shopifys_token_is_kept_until_it_is_revoked_and_missing_scopes_are_named(connect):
    book = connect(fake := s.FakeShopify([s.order(1001, [s.line("Bulb", "2.0")])]))
    assert await book.orders_of("7") == await book.orders_of("gid://shopify/Customer/7") != []
    assert await connect(fake, "shpat_lasting").orders_of("7") and fake.granted == 1
    fake.tokens.clear()
    assert await book.orders_of("7") and fake.granted == 2
    fake.scopes.remove("read_all_orders")
    assert "60 days" in (await probe_order_book(book))[1][0]
    fake.scopes.remove("read_customers")
    with pytest.raises(BadReplyError, match="read_customers"):
        await book.orders_of("7")


async def test_woocommerce_items_have_their_tax_tracking_and_refunds(connect):
    lamp, fan = w.line("L1 desk lamp<span> - </span>Red", "41.93", tax="7.97"), w.line("Fan &amp; stand", "30.00")
    fan_back, partly = fan | {"total": "-30.00"}, "completed, partially refunded"
    cases = [
        ("completed", [], ["completed", "completed"]),
        ("completed", [[fan_back]], ["completed", "refunded"]),
        ("completed", [[fan | {"total": "-5.00"}]], ["completed", partly]),
        ("completed", [[]], [partly, partly]),
        ("refunded", [[]], ["refunded", "refunded"]),
        ("cancelled", [], ["cancelled", "cancelled"]),
        ("failed", [], ["failed, unpaid", "failed, unpaid"]),
    ]
    orders = [w.order(n, [lamp, fan], c[0], refunds=c[1], tracking=["T1", "T2"]) for n, c in enumerate(cases, 812)]
    fake = w.FakeWooCommerce([*orders, w.order(900, [lamp], "checkout-draft")])
    fake.refusals = 4
    found = await connect(fake).orders_of("7")
    items = (
        Item("L1", "49.90", "EUR", "completed", "T1, T2"),
        Item("Fan & stand", "30.00", "EUR", "completed", "T1, T2"),
    )
    assert found[0] == Order("812", "7", DAY, items, "EU", "ann@example.com")
    assert [[item.status for item in order.items] for order in found] == [statuses for *_, statuses in cases]


async def test_a_woocommerce_order_on_hold_is_unpaid_unless_it_has_a_day_of_payment(connect):
    days = (None, "2027-01-04T23:35:00")
    orders = [w.order(n, [w.line("Fan", "30.00")], "on-hold") | {"date_paid_gmt": day} for n, day in enumerate(days, 1)]
    found = await connect(w.FakeWooCommerce(orders)).orders_of("7")
    assert [order.items[0].status for order in found] == ["on-hold, unpaid", "on-hold"]


async def test_a_customer_asks_about_a_shopify_order_and_for_its_refund(open_bot, fake_server):
    lamp = s.line("L1 desk lamp", "49.9")
    server = fake_server(s.FakeShopify([s.order(1001, [lamp], [s.parcel([lamp], "TRK-1", "IN_TRANSIT")])]))
    bot = await open_bot(config={"orders": {"shopify": server.url}}, orders_token=s.CREDENTIALS)
    assert "in transit, 49.90 EUR, tracking number TRK-1" in (await bot.say("Where is order 1001?", customer="7")).reply
    assert "TRK-1" not in (await bot.say("Where is order 1001?", "c2", customer="8")).reply
    await bot.say("Please refund order #1001", customer="7")
    assert [(row.customer, row.order_id) for row in await bot.rows("proposals")] == [("7", "#1001")]


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ("{woocommerce: 'http://shop.example.com'}", "has to start with https"),
        ("{shopify: 'https://admin.shopify.com/store/lux'}", "address alone"),
        ("{shopify: 'https://lux.example.com', url: 'https://lux.example.com'}", "stand alone"),
        ("{columns: {Nummer: order_id}}", "no column `Nummer`"),
        ("{currency: $}", "use a code"),
    ],
)
def test_a_wrong_source_of_orders_is_named(tmp_path, orders, cause):
    (tmp_path / "baton.yaml").write_text(f"name: Lux\norders: {orders}\n")
    with pytest.raises(WorkspaceError, match=f"baton.yaml:2: .*{cause}"):
        read_config(tmp_path)

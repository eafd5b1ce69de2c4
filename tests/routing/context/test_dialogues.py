"""Messages that are understood only from what was said before, or from the customer's own orders."""

from support import LAMPS, document
from support.reader import ScriptedReader


def returns(region, days):
    text = f"# Returns\n\n## Return window\n\nYou may return any product within {days} days of delivery."
    return document(text, document="returns", version=region, kind="policy", regions=[region])


def manual(product, weight, height, more):
    rows = f"| Item | Value |\n|---|---|\n| Weight | {weight} |\n| Height | {height} |\n| Socket | E27 |"
    return document(f"# {product} manual\n\n## Data\n\n{rows}\n\n{more}", kind="manual", products=[product])


SHOP = LAMPS | {
    "knowledge/product/l1-manual.md": manual("L1", "2 kg", "40 cm", "## Finish\n\nThe shade is blue."),
    "knowledge/product/f2-manual.md": manual("F2", "7 kg", "160 cm", "## Finish\n\nThe shade is ivory."),
    "knowledge/billing/returns-eu.md": returns("EU", 45),
    "knowledge/billing/returns-us.md": returns("US", 30),
    "knowledge/product/care.md": document(
        "# Care\n\n## Changing the bulb\n\n1. Unplug the lamp.\n2. Unscrew the old bulb.\n3. Fit the new one.\n\n"
        "## Afterwards\n\nLet it burn in for 20 minutes.\n\n## Recycling\n\nWe take old bulbs back for €2 each."
    ),
    "orders.csv": """\
order_id,customer_id,product,purchased_at,amount,currency,status,region,delivered_at,tracking
5001,ann,L1,2026-12-20,49.90,EUR,delivered,EU,2026-12-23,TRK-OLD
5003,ann,F2,2027-01-12,120.00,EUR,shipped,EU,,TRK-NEW
""",
}
ANSWERS = {"heavy": " kg", "weigh": " kg", "tall": "Height", "return": "may return", "pay": "PayPal"}
READER = ScriptedReader(ANSWERS | {"bulb?": "Unplug", "take?": "minutes", "cost?": "old bulb"})
HEAVY, RETURNS = "How heavy is the lamp?", "How long do I have to return something?"
FACTS = ("2 kg", "7 kg", "40 cm", "160 cm", "E27", "45 days", "30 days", "TRK-OLD", "TRK-NEW", "2027-02-06")
FACTS += ("Unplug", "20 minutes", "€2")


async def endings(bot, conversations, customer=None):
    """For each conversation, the outcome of its last turn and the facts in that reply."""
    found = {}
    for number, messages in enumerate(conversations):
        for message in messages:
            record = await bot.say(message, f"{customer}-{number}", customer=customer)
        found[messages] = (record.outcome, *(fact for fact in FACTS if fact in record.reply))
    return found


async def test_replies_references_and_comparisons_get_the_facts_that_they_mean(open_bot):
    expected = {
        (HEAVY, "the second one"): ("answered", "2 kg"),
        (HEAVY, "the ivory one"): ("answered", "7 kg"),
        (HEAVY, "all of them"): ("answered", "2 kg", "7 kg"),
        (HEAVY, "How can I pay?", "ok, the floor one"): ("answered", "7 kg"),
        (HEAVY, "why do you ask?"): ("clarify",),
        (RETURNS, "UK"): ("clarify",),
        (RETURNS, "EU", "and the other one?"): ("answered", "30 days"),
        ("How heavy is the L1?", "How tall is the other one?"): ("answered", "160 cm"),
        ("How heavy is the L1?", "Is that lighter than the F2?"): ("answered", "2 kg", "7 kg"),
        ("How heavy is the L1?", "Is that more than the F2?"): ("answered", "2 kg", "7 kg"),
        (HEAVY, "How do the L1 and the F2 compare on socket type?", "ok, the F2"): ("answered", "7 kg"),
        ("How do the L1 and the F2 compare on socket type?",): ("answered", "E27"),
        ("L1 or F2, which is lighter?",): ("answered", "2 kg", "7 kg"),
        ("Which lamp is lighter?",): ("answered", "2 kg", "7 kg"),
        ("What is the difference between the L1 and the F2?",): ("answered", "2 kg", "7 kg", "40 cm", "160 cm"),
    }
    assert await endings(await open_bot(SHOP, reader=READER), expected) == expected


async def test_a_follow_up_stays_in_the_article_and_goes_through_it_in_order(open_bot):
    bulb = "How do I change the bulb?"
    expected = {
        (bulb,): ("answered", "Unplug"),
        (bulb, "Could you repeat that?"): ("answered", "Unplug"),
        (bulb, "I have unscrewed it. What now?"): ("answered", "Unplug"),
        (bulb, "Done. What's next?"): ("answered", "20 minutes"),
        (bulb, "What's next?", "And then?"): ("answered", "€2"),
        (bulb, "What's next?", "And then?", "What's next?"): ("chat",),
        (bulb, "And how long does that take?"): ("answered", "20 minutes"),
        (bulb, "How much does that cost?"): ("answered", "€2"),
        (bulb, "How can I pay?"): ("answered",),
        (bulb, "No, I don't mean that. Does it come with a dimmer?"): ("escalated",),
    }
    assert await endings(await open_bot(SHOP, reader=READER), expected) == expected


async def test_an_order_is_singled_out_by_its_state_or_product_and_its_return_period_is_counted(open_bot):
    expected = {
        ("Where is my parcel?",): ("answered", "TRK-NEW"),
        ("Where is my lamp?",): ("answered", "TRK-NEW"),
        ("Can I still return my desk lamp?",): ("answered", "45 days", "2027-02-06"),
        ("Where is my parcel?", "What's the tracking number?"): ("answered", "TRK-NEW"),
        ("Can I still return my order?",): ("clarify",),
        ("Can I still return my order?", "the older one"): ("answered", "45 days", "2027-02-06"),
    }
    bot = await open_bot(SHOP, reader=READER)
    assert await endings(bot, expected, "ann") == expected
    assert await bot.rows("proposals") == []

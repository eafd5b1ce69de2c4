"""A customer asks for one of the shop's own actions, and only what they have agreed to is filed."""

import json

import pytest

from support import DEMO
from support.actions import ACTIONS, open_shop, talk
from support.chat import Chat, button
from support.manual import BLOCKS

BY_STAFF = {name: action | {"approval": "staff"} for name, action in ACTIONS.items()}
ELM, OAK, ZH = "12 Elm Street, Leeds LS1 4AB", "7 Oak Road, York", "北京市朝阳区建国路88号"
MOVE, CANCEL, CANCELLED = "I need to change my delivery address", "Please cancel my order", "cancel_order 1090"
ASIDE = "How long does delivery take?"


def moved(address, order=1090):
    return f"change_address {order} {address}"


STORIES = [
    ([MOVE, ELM, "yes"], moved(ELM)),
    ([MOVE, f"It's {ELM}, thanks", "Yes please, that's right"], moved(ELM)),
    ([MOVE, f"Please send it to {OAK}", "ok"], moved(OAK)),
    ([MOVE, "Hauptstraße 5, 10115 Berlin, Germany", "👍"], moved("Hauptstraße 5, 10115 Berlin, Germany")),
    ([MOVE, "Flat 2, next to 14 High St.", "yes"], moved("Flat 2, next to 14 High St.")),
    ([MOVE, "rose cottage, mill lane, bath", "yes"], moved("rose cottage, mill lane, bath")),
    ([f"Please change the address of order 1090 to {ELM}", "yes"], moved(ELM)),
    (
        ["Change my address to 1600 Pine Ave, Austin, TX 78701, USA", "yes"],
        moved("1600 Pine Ave, Austin, TX 78701, USA"),
    ),
    ([f"I've moved. Can you update my shipping address? The new address is {OAK}. Thanks!", "yes"], moved(OAK)),
    (["I want to change the address to my new flat", ELM, "yes"], moved(ELM)),
    ([MOVE, ELM], None),
    ([MOVE, "yes", "yes"], None),
    ([MOVE, ELM, "no"], None),
    ([MOVE, ELM, "no", "yes"], None),
    ([MOVE, ELM, "are you sure?"], None),
    ([MOVE, ELM, "yes?"], None),
    ([MOVE, ELM, "yes, but only if it is free"], None),
    ([MOVE, ELM, "no", OAK, "yes"], moved(OAK)),
    ([MOVE, ELM, f"No, it's {OAK}", "yes"], moved(OAK)),
    ([MOVE, ELM, f"yes but make it {OAK}", "yes"], moved(OAK)),
    ([MOVE, ELM, "Sorry, 14 not 12", "yes"], moved(ELM.replace("12", "14"))),
    ([MOVE, ELM, "No, the address is wrong", OAK, "yes"], moved(OAK)),
    ([MOVE, ELM, OAK, ELM, OAK, "yes"], moved(OAK)),
    ([MOVE, ASIDE, ELM, ASIDE, "yes"], moved(ELM)),
    ([MOVE, "one moment", "thanks", ELM, "yes"], moved(ELM)),
    ([MOVE, ELM, ASIDE, "ok"], None),
    ([MOVE, ELM, f"Yes. {ASIDE}"], moved(ELM)),
    ([MOVE, "never mind", ELM, "yes"], None),
    ([MOVE, "I changed my mind", "yes"], None),
    ([MOVE, "Actually, just cancel the order", "yes"], CANCELLED),
    ([MOVE, "I want to talk to a person", "yes"], None),
    ([MOVE, ELM, "yes", "yes"], moved(ELM)),
    ([MOVE, ELM, "yes", "never mind"], None),
    ([MOVE, ELM, "yes", ASIDE, "Please don't change the address after all"], None),
    ([MOVE, ELM, "yes", "Cancel my refund request"], moved(ELM)),
    ([MOVE, ELM, "yes", f"Sorry, I meant {OAK}"], None),
    ([MOVE, ELM, "yes", f"Sorry, I meant {OAK}", "yes"], moved(OAK)),
    ([MOVE, ELM, "yes", ASIDE, MOVE, OAK, "yes"], moved(OAK)),
    ([CANCEL, "yes"], CANCELLED),
    ([CANCEL, "Yes, cancel it"], CANCELLED),
    ([CANCEL, "No, don't cancel it", "yes"], None),
    ([CANCEL, "I'd rather keep it"], None),
    (["How bright is my headlamp?", CANCEL, "yes"], CANCELLED),
    (["Cancel order 1077", "yes"], None),
    (["Cancel order 1091", "yes"], None),  # another customer's
    (["Please don't cancel order 1090", "yes"], None),
    (["can orders be cancelled?", "yes"], None),
    (["Is there a fee for changing the address?", "yes"], None),
    (["Please refund order 1090"], "refund 1090"),
    (["我想修改收货地址", ZH, "确认"], moved(ZH)),
    ([f"请把订单 1090 的地址改成{ZH}", "好的"], moved(ZH)),
    (["我要改地址", f"新地址是{ZH}", "不对，是上海市黄浦区南京路1号", "是的"], moved("上海市黄浦区南京路1号")),
    (["我要改地址", "配送要几天？", ZH, "不用了"], None),
    (["我要改地址", "算了", "确认"], None),
    (["请帮我取消订单", "是的，取消吧"], CANCELLED),
    (["请帮我取消订单", "不要取消", "好的"], None),
    (["订单可以取消吗？", "好的"], None),
]
WITH_TWO_ORDERS = [
    ([CANCEL, "yes"], None),
    ([CANCEL, "1092", "yes"], "cancel_order 1092"),
    (["Cancel my headlamp order", "yes"], "cancel_order 1091"),
    (["Where is order 1092?", "Please cancel it", "yes"], "cancel_order 1092"),
    (["Cancel order 1091", "No, order 1092", "yes"], "cancel_order 1092"),
    (["Cancel order 1091", "yes", "Sorry, I meant order 1092"], None),
    ([f"Change my address to {OAK}", "1091", "yes"], moved(OAK, 1091)),
]


async def filed(bot):
    rows = await bot.rows("proposals", status="proposed")
    return [" ".join([row.kind, row.order_id, *row.detail["fields"].values()]) for row in rows]


async def wrong_ones(bot, stories, customer):
    wrong = []
    for number, (messages, expected) in enumerate(stories):
        replies = [
            (await talk(bot, text, conversation=f"{customer}-{number}", customer=customer)).reply for text in messages
        ]
        if (found := await filed(bot)) != ([expected] if expected else []):
            wrong.append(f"{found}: {list(zip(messages, replies, strict=True))}")
        for row in await bot.rows("proposals", status="proposed"):
            await bot.app.approvals.reject(row.id, "kim")
    return "\n".join(wrong)


async def test_what_is_filed_is_what_the_customer_agreed_to_in_the_end(open_bot, fake_server):
    bot, api = await open_shop(open_bot, fake_server, BY_STAFF)
    wrong = await wrong_ones(bot, STORIES, "u-23") + await wrong_ones(bot, WITH_TWO_ORDERS, "u-40")
    assert not wrong, wrong
    assert api.payments == []


async def test_it_finds_the_order_asks_repeats_and_only_then_files(open_bot, fake_server):
    bot, _ = await open_shop(open_bot, fake_server)
    assert "sign in" in (await talk(bot, MOVE, customer=None, conversation="guest")).reply
    asked = await talk(bot, MOVE)
    assert (asked.outcome, asked.reply) == ("clarify", "For order 1090 (X1 watch): What is the new address?")
    repeated = await talk(bot, value := "$order <b>12</b> Elm Street ${x}")
    assert (repeated.outcome, repeated.escalation) == ("clarify", None)
    assert all(words in repeated.reply for words in ("1090", "Change the delivery address", value, "yes or no"))
    assert "Back to your request" in (await talk(bot, "Where is order 1077?")).reply
    assert await filed(bot) == []
    noted = await talk(bot, "yes")
    assert (noted.outcome, noted.escalation.reason, await filed(bot)) == ("escalated", "approval", [moved(value)])


async def test_an_order_that_fails_the_conditions_goes_to_a_person_with_no_proposal(open_bot, fake_server):
    bot, _ = await open_shop(open_bot, fake_server)
    record = await talk(bot, "Cancel order 1042", customer="u-17")
    assert (record.outcome, await bot.rows("proposals")) == ("escalated", [])
    assert "has the status “shipped”" in (await bot.rows("ticket_items"))[0].detail["why"]


async def test_several_fields_are_asked_in_order_and_in_the_customers_language(open_bot, fake_server):
    ask = {
        "address": {"en": "What is the new address?", "zh": "新地址是什么？"},
        "phone": {"en": "Which phone number may the courier call?", "zh": "联系电话是多少？"},
        "reason": "Why does it have to change?",
    }
    bot, _ = await open_shop(open_bot, fake_server, {"change_address": ACTIONS["change_address"] | {"ask": ask}})
    assert "新地址是什么？" in (await talk(bot, "我要改地址", conversation="zh")).reply
    assert "联系电话是多少？" in (await talk(bot, ELM, conversation="zh")).reply
    everything = f"Change my address to {OAK}, and my phone number is 0170 5550123"
    stories = [
        ([MOVE, ELM, "0170 5550123", "I changed my mind", "yes"], moved(f"{ELM} 0170 5550123 I changed my mind")),
        ([everything, "We have moved", "yes"], moved(f"{OAK} 0170 5550123 We have moved")),
        (
            [MOVE, f"{OAK}, phone is 0170 5550123", "A move", "No, 0170 5550999", "yes"],
            moved(f"{OAK} 0170 5550999 A move"),
        ),
    ]
    assert await wrong_ones(bot, stories, "u-23") == ""


async def test_an_uncommon_action_is_routed_by_its_description_and_by_the_shops_examples(open_bot, fake_server):
    actions = {"engrave": {"description": "Add an engraving to an order", "ask": {"text": "What should it say?"}}}
    files = {"examples.csv": "text,intent\ni want my initials on the back,engrave\n"}
    bot, _ = await open_shop(open_bot, fake_server, actions, files=files)
    stories = [
        (["Please add an engraving to order 1090", "For Sam, with love", "yes"], "engrave 1090 For Sam, with love"),
        (['Add an engraving to order 1090 saying "Go far"', "yes"], "engrave 1090 Go far"),
        (["I want my initials on the back", "1090", "A.B.", "yes"], "engrave 1090 A.B."),
        (["Do you offer engraving?", "1090", "A.B.", "yes"], None),
        ([MOVE, "1090", ELM, "yes"], None),
    ]
    assert await wrong_ones(bot, stories, "u-23") == ""


async def test_a_button_counts_once_and_only_for_the_request_that_stood_above_it(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch, DEMO, {"actions": BY_STAFF, "chat": {"wait_seconds": 0}})
    first = await chat.ask(f"Change my address to {ELM}", customer="u-23")
    second = await chat.ask(f"No, it's {OAK}", customer="u-23")
    stale = await chat.ask(button=button(first, "option", "Yes"), customer="u-23")
    assert ("no longer open" in stale.text, await filed(chat.bot)) == (True, [])
    for _ in range(2):
        await chat.ask(button=button(second, "option", "Yes"), customer="u-23")
    assert (await filed(chat.bot), len(await chat.bot.rows("ticket_items"))) == ([moved(OAK)], 1)


@pytest.mark.parametrize(("action", "expected"), [("change_address", [moved(OAK)]), ("wire_money", [])])
async def test_a_specialist_over_http_may_propose_only_a_configured_action(open_bot, fake_server, action, expected):
    shown = json.loads(BLOCKS["api.md#proposing-an-action json"][0])
    remote = fake_server(lambda _: shown | {"action": action, "fields": shown["fields"] | {"other": 1}})
    config = {
        "specialists": {"moves": {"description": "Moving house", "url": remote.url}},
        "rules": [{"pattern": "profile", "intent": "moves_question"}],
    }
    bot, _ = await open_shop(open_bot, fake_server, config=config, serve=True)
    record = await talk(bot, "Use what is in my profile")
    assert (record.outcome, await filed(bot)) == ("clarify" if expected else "escalated", [])
    await talk(bot, "yes")
    assert (await filed(bot), len(remote.requests)) == (expected, 1)

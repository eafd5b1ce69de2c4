"""The queue, its search, and the alerts that staff get."""

from datetime import UTC, datetime

import pytest

from baton.features.conversations import notices, receiving
from baton.features.conversations.courier import UndeliverableError
from baton.features.conversations.notices import post_notice
from baton.features.conversations.receiving import Incoming
from baton.features.tickets import search, staff
from support import LAMPS, eventually
from support.chat import Chat
from support.inbox import DELIVERY, DISAGREEING, PERSON, RULES, WEIGHT, act, listed, texts
from support.on_telegram import open_shop, telegram  # noqa: F401

pytestmark = pytest.mark.both_stores
FRIDAY_NOON = datetime(2027, 1, 15, 12, tzinfo=UTC).timestamp()
HOUR = 3600


class Clock:
    def __init__(self):
        self.now = FRIDAY_NOON

    def __call__(self):
        self.now += 0.001
        return self.now


@pytest.fixture
async def bot(open_bot):
    hours = {"hours": {"mon-fri": "09:00-13:00"}, "sla_minutes": {"normal": 120, "urgent": 15}}
    bot = await open_bot(DISAGREEING, RULES | {"inbox": hours}, serve=True)
    bot.app.clock = Clock()
    await bot.app.database.write(notices.set_staff_chat, "-100", 0)
    return bot


async def posted(bot):
    """What the staff's chat has been sent, once all that is due has."""
    await bot.app.remind()
    return "\n\n".join(row.text for row in await bot.rows("messages", conversation_id=notices.STAFF_NOTICES))


async def test_the_queue_goes_by_priority_then_by_waiting_time_and_can_be_filtered(bot, sign_in):
    for n, text in enumerate((PERSON, DELIVERY, "It caught fire", PERSON, PERSON), 1):
        await bot.say(text, f"c{n}", channel="kiosk" if n == 4 else "api")
    mia = await sign_in(bot, "agent", "mia")
    await act(mia, 1, "reply", text="Hello")
    await act(mia, 5, "resolve")
    assert await listed(mia) == [3, 2, 4, 1]
    assert await listed(mia, shown=2) == [3, 2]
    await bot.say("Are you there?", "c1")
    bot.app.clock.now += HOUR / 2
    views = {view: await listed(mia, view=view) for view in ("open", "mine", "unclaimed", "overdue", "closed")}
    assert views == {"open": [3, 2, 4, 1], "mine": [1], "unclaimed": [3, 2, 4], "overdue": [3], "closed": [5]}
    assert texts(await mia.get("/console/inbox"), "#tabs a")[:4] == ["Open 4", "Mine 1", "Unclaimed 3", "Overdue 1"]
    assert await listed(mia, priority="urgent") == [3]
    assert await listed(mia, reason="conflict") == [2]
    assert await listed(mia, channel="kiosk") == [4]


async def test_search_finds_names_at_any_age_and_words_a_stretch_at_a_time(bot, sign_in, monkeypatch):
    await bot.say("Please refund order 5001", "c1", customer="ann")
    await bot.say("A person, please: Лампа 5021 isn’t lit, 100% broken, in my café. 台灯坏了", "c2")
    await bot.say(f"{PERSON}. It isn't broken, 100% sure", "c3")
    await bot.say(WEIGHT, "a/b c", customer="ann")
    await bot.app.desk.leave_email("c2", "Kim@example.com")
    mia = await sign_in(bot, "agent")
    await act(mia, 2, "resolve")
    await act(mia, 3, "note", text="Rang the depot")
    await bot.app.database.write(post_notice, "The depot is broken", bot.app.clock())
    sought = {"лАМПА BROKEN": [2], "depot": [3], "%": [2, 3], "_": [], "lit depot": [], "'\0": [], "9" * 30: []}
    sought |= {"#5021": [2], "isn't lit": [2], "isn’t sure": [3], "CAFE": [2], "台灯": [2], "５０２１": [2]}
    sought |= {'"100%  broken"': [2], "“broken, 100%” depot": [3], '"sure rang"': [], '"depot': [3]}
    assert {words: await listed(mia, q=words) for words in sought} == sought
    assert await listed(mia, q="broken", shown=1) == [2] and await listed(mia, q="broken", priority="urgent") == []

    for words, count in {"weigh": 1, "ann": 1, "ANN@example.com": 1, "depot": 0, "kim@example.com": 0}.items():
        assert texts(await mia.get("/console/inbox", params={"q": words}), ".subject a:not([id])") == [WEIGHT] * count
    assert texts(await mia.get("/console/inbox?q=weigh&channel=widget"), ".subject a") == []
    assert texts(await mia.get("/console/inbox/conversation?id=a%2Fb+c"), ".said.customer .typed") == [WEIGHT]
    assert (await mia.get("/console/inbox/conversation", params={"id": notices.STAFF_NOTICES})).status_code == 404

    monkeypatch.setattr(search, "SEARCHED_AT_ONCE", 1)
    named = {"#1": [1], "ann": [1], "#5001": [1], "ann@example.com": [1], "kim@example.com": [2], "c2": [2], "lit": []}
    assert {words: await listed(mia, q=words) for words in named} == named
    last = (await bot.rows("messages", conversation_id="c2"))[-1].id
    assert [await listed(mia, q="lit", before=last + n) for n in range(3)] == [[], [2], []]
    page = await mia.get("/console/inbox", params={"q": "lit", "before": last + 2})
    assert f'href="?q=lit&amp;before={last + 1}">Search further' in page.text


async def test_staff_are_told_once_of_each_wait_with_a_link_and_nothing_personal(bot, sign_in):
    mia, leo = await sign_in(bot, "agent", "mia"), await sign_in(bot, "agent", "leo")
    await bot.say("I am Ann Smith and want a person", customer="ann")
    await bot.say("Hello?", customer="ann")
    link = f"{bot.url}/console/tickets/1"
    assert await posted(bot) == await posted(bot) == f"New ticket 1: Asked for a person\n{link}"
    await act(mia, 1, "reply", text="Hello")
    for text in ("Hi", "It is about my lamp"):
        await bot.say(text, customer="ann")
    assert (await posted(bot)).split("\n\n")[1:] == [f"The customer wrote again on ticket 1 (with mia)\n{link}"]
    await act(mia, 1, "reassign", to="leo")

    async def alerts(http, **after):
        return [each["text"] for each in (await http.get("/console/inbox/alerts", params=after)).json()["alerts"]]

    assert await alerts(mia, after=1) == ["The customer wrote again on ticket 1 (with mia)"]
    assert await alerts(leo, after=0) == ["New ticket 1: Asked for a person", "mia gave you ticket 1"]
    assert await alerts(leo) == []


async def test_the_sla_runs_only_in_staffed_hours_and_reminds_once(bot):
    await bot.say(PERSON)
    await posted(bot)
    bot.app.clock.now += 69.9 * HOUR  # Monday, a little before ten: one staffed hour on each side of the weekend
    assert "Overdue" not in await posted(bot)
    for _ in range(2):
        bot.app.clock.now += HOUR
        assert (await posted(bot)).count("Overdue: ticket 1. Asked for a person") == 1


async def test_a_ticket_that_becomes_urgent_is_announced_again(bot):
    await bot.say(DELIVERY)
    await posted(bot)
    await bot.say("It caught fire")
    assert "urgent ticket 1" in await posted(bot)


async def test_a_burst_of_tickets_does_not_flood_the_staffs_chat(bot):
    def burst(connection):
        for n in range(30):
            receiving.receive_message(connection, Incoming(f"c{n}", "Hello"), FRIDAY_NOON)
            staff.take_over(connection, f"c{n}", FRIDAY_NOON)

    await bot.app.database.write(burst)
    assert (await posted(bot)).endswith(f"And 20 more\n{bot.url}/console/inbox")
    assert len(await bot.rows("messages", conversation_id=notices.STAFF_NOTICES)) == 1


async def test_an_undelivered_reply_is_shown_and_can_be_sent_again_or_dismissed(open_bot, monkeypatch, sign_in):
    chat = await Chat().open(lambda: open_bot(LAMPS, serve=True), monkeypatch)
    mia = await sign_in(chat.bot, "agent")
    await chat.ask(wants_person=True)

    async def blocked(_, line):
        if line in ("One", "Two"):
            raise UndeliverableError("the customer has blocked the bot")

    async def failed():
        return texts(await mia.get("/console/inbox/undelivered"), "td .typed")

    chat.fault = blocked
    for text in ("One", "Two"):
        await act(mia, 1, "reply", text=text)
    await eventually(lambda: chat.bot.rows("outbox", state="failed", id=4))
    assert await failed() == ["Two", "One"]
    assert "Not delivered: the customer has blocked the bot" in (await mia.get("/console/tickets/1")).text
    chat.fault = None
    for message, how in zip(await chat.bot.rows("messages", author="agent"), ("retry", "dismiss"), strict=True):
        await mia.post(f"/console/inbox/undelivered/{message.id}/{how}")
    await eventually(lambda: "One" in chat.got["c1"])
    assert await failed() == [] and "Two" not in chat.got["c1"]


async def test_a_ticket_from_telegram_reaches_the_staff_group_and_is_rated_there(open_shop, telegram, sign_in):  # noqa: F811
    group, customer = telegram.person(9, group=-100), telegram.person(1, "a_b*[x")
    bot = await open_shop(serve=True, telegram_staff_chat="-100")
    mia = await sign_in(bot, "agent")
    customer.say("/human X_200 <Pro> & case")
    assert (await group.hears()).text == f"New ticket 1: Asked for a person\n{bot.url}/console/tickets/1"
    page = await mia.get("/console/tickets/1")
    assert "a_b*[x" in texts(page, "#customer dd") and "/human X_200 <Pro> & case" in texts(page, ".said .typed")
    assert texts(await mia.get("/console/inbox", params={"q": "A_B*"}), ".who bdi") == ["a_b*[x"]
    await act(mia, 1, "reply", text="How can I help?")
    customer.say("It flickers")
    await group.hears("The customer wrote again")
    await act(mia, 1, "resolve")
    customer.press(await customer.hears("How did we do?"), "😀 Good")
    await customer.hears("Thanks for telling us")
    assert [ticket.rating for ticket in await bot.rows("tickets")] == [3]

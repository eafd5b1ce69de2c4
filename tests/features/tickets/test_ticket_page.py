"""A ticket's page, and what agents do there."""

import asyncio

import pytest

from baton.features.tickets import saved_replies
from baton.store.stamps import stamp_of
from support import LAMPS, eventually
from support.chat import PNG
from support.inbox import DELIVERY, DISAGREEING, PERSON, RULES, WEIGHT, act, change_account, listed, texts
from support.widget import Site, token

PAGE = "/console/tickets/1"


@pytest.fixture
async def bot(open_bot):
    return await open_bot(DISAGREEING, RULES, serve=True)


@pytest.fixture
async def mia(bot, sign_in):
    return await sign_in(bot, "agent", "mia")


async def heard(bot):
    """The conversation as the customer's side reads it."""
    return [each["text"] for each in (await bot.http.get("/api/v1/conversations/c1/messages")).json()["messages"]]


async def test_the_page_has_all_that_the_bot_knew(bot, mia):
    await bot.say("Where is my order 5001?", customer="ann")
    await bot.say(f"{WEIGHT} {DELIVERY}", customer="ann")
    page = await mia.get(PAGE)
    assert {"as ann", "L1 desk lamp", "5001", "2026-06-10"} <= set(texts(page, "#customer dd"))
    assert sorted(texts(page, ".conflict blockquote")) == [f"Standard delivery takes {n} working days." for n in (4, 9)]
    conflict, answered = texts(page, "#items article")
    assert "Documents disagree" in conflict and "front desk → billing" in conflict
    assert "Not for the customer When delivery takes too long" in conflict
    assert "The L1 weighs 2 kg." in answered and "TRK-ANN-1" in answered
    assert texts(page, ".said .typed")[0] == "Where is my order 5001?"
    orders = (await mia.get(f"{PAGE}/orders")).text
    assert "5001" in orders and "5002" not in orders


async def test_of_many_agents_who_claim_at_once_exactly_one_wins(bot, sign_in):
    await bot.say(DELIVERY)
    agents = [await sign_in(bot, "agent", f"agent{n}") for n in range(8)]
    responses = await asyncio.gather(*(agent.post(f"{PAGE}/claim") for agent in agents))
    statuses = [response.status_code for response in responses]
    assert sorted(statuses) == [204] + [409] * 7
    winner = f"agent{statuses.index(204)}"
    assert [row.actor for row in await bot.rows("audit", action="claim")] == [winner]
    assert f"is with {winner}" in responses[statuses.index(409)].text
    assert (await bot.say(WEIGHT)).outcome == "with_human"


async def test_only_the_agent_who_has_a_ticket_replies_or_closes_it_and_anyone_may_reassign(bot, mia, sign_in):
    await bot.say(PERSON)
    leo, _ = await sign_in(bot, "agent", "leo"), await sign_in(bot, "analyst")
    await act(mia, 1, "reply", text="From mia")
    for action in ("reply", "resolve", "release"):
        assert (await act(leo, 1, action, text="From leo")).status_code == 409
    assert (await act(leo, 1, "reassign", to="analyst")).status_code == 409
    assert "has changed since" in (await act(leo, 1, "reassign", to="", stamp=stamp_of(None))).text
    await act(leo, 1, "reassign", to="leo")
    await act(leo, 1, "reply", text="From leo")
    assert (await heard(bot))[2:] == ["From mia", "From leo"]
    await change_account(bot, await sign_in(bot, "admin"), "leo", active=False)
    assert await listed(mia, view="unclaimed") == [1]


async def test_a_reply_while_a_specialist_works_drops_the_bots_reply_and_its_follow_up(open_bot, fake_server, sign_in):
    def late(request):
        request.hang()
        card = {"quote": "lasts 24 months", "document": "warranty", "version": "W1"}
        return {"outcome": "resolved", "cards": [card]}

    server = fake_server(late)
    config = {"specialists": {"warranty": {"url": server.url}}, "partial_answers": True, "deadline_seconds": 2}
    bot = await open_bot(DISAGREEING, config, serve=True)
    mia = await sign_in(bot, "agent")
    await bot.say(DELIVERY)
    assert (await bot.say("How long is the warranty?", settled=False)).parts[0].status == "pending"
    working = asyncio.create_task(bot.say("What is the warranty period?"))
    await eventually(lambda: len(server.requests) == 2)
    await act(mia, 1, "reply", text="I'll take it from here")
    server.release()
    await working
    await bot.say("Thanks")
    assert (await heard(bot))[-2:] == ["I'll take it from here", "Thanks"]
    assert not any("24 months" in text for text in await heard(bot))


@pytest.mark.parametrize("ending", ["resolve", "release"])
async def test_after_the_ticket_is_closed_the_bot_answers_and_the_old_request_is_gone(bot, mia, ending):
    await bot.say(PERSON)
    closed = await act(mia, 1, ending, queue="?view=mine")
    assert closed.headers["hx-redirect"] == "/console/inbox?view=mine"
    record = await bot.say(WEIGHT)
    assert (record.outcome, record.escalation, await listed(mia)) == ("answered", None, [])


@pytest.mark.both_stores
async def test_a_release_says_so_and_the_bot_takes_up_what_no_agent_answered(open_bot, sign_in):
    bot = await open_bot(DISAGREEING, RULES | {"languages": ["en", "zh"]}, serve=True)
    mia = await sign_in(bot, "agent", "mia")
    await bot.say(PERSON)
    await bot.say("How long is the warranty?")
    await act(mia, 1, "reply", text="Two years")
    first = await bot.say(WEIGHT, key="k1")
    await bot.say(PERSON)
    before = len(await heard(bot))
    await act(mia, 1, "release")
    await eventually(lambda: bot.rows("tickets", id=2))
    news, answer, person = (await heard(bot))[before:]
    assert "closed ticket 1" in news and "2 kg" in answer and "ticket 2" in person
    assert await bot.say(WEIGHT, key="k1") == first

    await bot.say("请问您还在线上吗", key="k2")
    await act(mia, 2, "reply", text="在的")
    await act(mia, 2, "release")
    assert "已关闭工单 2" in (await heard(bot))[-1] and await bot.rows("inbox", done_at=None) == []


@pytest.mark.both_stores
async def test_the_tickets_of_one_chat_have_one_agent_one_transcript_and_one_end(open_bot, fake_server, sign_in):
    site = await Site().open(open_bot, fake_server)
    bot, mia, leo = site.bot, await sign_in(site.bot, "agent", "mia"), await sign_in(site.bot, "agent", "leo")
    ann, guest = await site.visitor(token=token("ann")), await site.visitor()
    for ticket, (visitor, agent) in enumerate(((ann, mia), (guest, leo)), 1):
        await visitor.ask(f"Question {ticket}", person=True)
        await act(agent, ticket, "reply", text=f"Answer {ticket}")
    ann = await site.visitor(token=token("ann"), session=guest.session)

    async def tickets():
        return [(row.status, row.assignee, row.unanswered_since is not None) for row in await bot.rows("tickets")]

    assert "is with mia" in (await act(leo, 2, "reply", text="No")).text
    seen = (await bot.rows("messages"))[-1].id
    await ann.ask("Which is it?")
    assert await tickets() == [("open", "mia", True), ("open", "leo", True)]
    assert "just written again" in (await act(mia, 1, "resolve", seen=seen)).text
    page = await mia.get(PAGE)
    assert texts(page, ".said:not(.bot) .typed") == ["Question 1", "Answer 1", "Question 2", "Answer 2", "Which is it?"]
    assert texts(page, "#items h2") == ["Question 1", "Question 2"] and texts(page, "#caution a") == ["ticket 2"]

    await act(leo, 2, "reassign", to="leo")
    await act(leo, 2, "reply", text="Yes")
    assert await tickets() == [("open", "leo", False)] * 2
    await act(leo, 2, "resolve")
    assert await tickets() == [("resolved", "leo", False)] * 2
    assert len(await bot.rows("buttons", kind="rate")) == 3
    for ticket, agent in ((1, mia), (2, leo)):
        assert (await act(agent, ticket, "follow-up")).headers["hx-redirect"] == "/console/tickets/3"


async def test_a_stale_page_cannot_close_over_a_new_message_or_touch_the_next_ticket(bot, mia):
    await bot.say(PERSON)
    await bot.say("One more thing")
    assert "just written again" in (await act(mia, 1, "resolve", seen=2)).text
    await act(mia, 1, "resolve")
    await bot.say(PERSON)
    for action in ("claim", "reply", "resolve", "release", "reassign"):
        assert "already resolved" in (await act(mia, 1, action, text="Late")).text
    assert (await act(mia, 1, "follow-up")).headers["hx-redirect"] == "/console/tickets/2"
    assert await listed(mia, view="unclaimed") == [2]


async def test_an_agent_can_write_again_after_a_resolution(bot, mia):
    await bot.say(PERSON)
    await act(mia, 1, "resolve")
    await act(mia, 1, "follow-up")
    await act(mia, 2, "reply", text="It has shipped")
    assert (await heard(bot))[-1] == "It has shipped" and await listed(mia, view="mine") == [2]


async def test_a_ticket_stays_open_while_its_proposal_is_undecided(bot, mia):
    await bot.say("Please refund order 5001", customer="ann")
    assert "still undecided" in (await act(mia, 1, "resolve")).text


async def test_a_note_is_for_staff_alone_and_takes_nothing_over(bot, mia):
    await bot.say(DELIVERY)
    for _ in range(2):
        await act(mia, 1, "note", text="Card 4242 4242 4242 4242 <b>rang</b>", key="k1")
    [note] = texts(await mia.get(PAGE), ".note .typed")
    assert note == "Card [card ••4242] <b>rang</b>"
    assert "rang" not in " ".join(await heard(bot))
    assert (await bot.say(WEIGHT)).outcome == "answered"


async def test_a_reply_is_sent_once_under_its_key_unless_it_was_reworded(bot, mia):
    await bot.say(PERSON)
    await asyncio.gather(*(act(mia, 1, "reply", text="One\r\nTwo", key="k1") for _ in range(3)))
    await act(mia, 1, "reply", text="Three", key="k1")
    assert (await heard(bot))[2:] == ["One\nTwo", "Three"] and len(await bot.rows("audit", action="reply")) == 2


async def test_a_reply_carries_files_and_a_refused_one_changes_nothing(bot, mia):
    await bot.say(DELIVERY)
    await bot.say(PERSON, "c2")
    for files, cause in ((None, "needs some text or a file"), ({"files": ("a.png", b"<html>")}, "is not a photo")):
        assert cause in (await act(mia, 1, "reply", files, text=" ")).text
    assert await listed(mia, view="mine") == []
    large = PNG + bytes(3 * 2**20)
    await act(mia, 1, "reply", [("files", ("标签.png", large)), ("files", ("label.pdf", b"%PDF-1.4 label"))])
    photo, pdf = sorted(await bot.rows("files"), key=lambda file: file.place)
    files = "/console/inbox/conversation/files"
    assert f'src="{files}/{photo.id}?id=c1"' in (await mia.get(PAGE)).text
    assert (await mia.get(f"{files}/{photo.id}?id=c1")).content == large
    assert (await mia.get(f"{files}/{pdf.id}?id=c1")).headers["content-disposition"].startswith("attachment")
    assert (await mia.get(f"{files}/{photo.id}?id=c2")).status_code == 404


async def test_a_saved_reply_is_filled_in_from_the_ticket_and_can_be_edited_and_deleted(bot, mia):
    await bot.say(f"{WEIGHT} {DELIVERY}")
    replies = "/console/inbox/replies"
    await mia.post(replies, data={"title": "Hi", "text": "Hello"})
    first = {"reply": 1, "title": "Hi", "stamp": saved_replies.stamp(*await bot.rows("saved_replies"))}
    await mia.post(replies, data={**first, "text": "$agent of $shop on your $product, $5 off $order by $date"})
    for address in (replies, f"{replies}/1/delete"):
        assert (await mia.post(address, data={**first, "text": "From an old page"})).status_code == 409
    assert '"mia of Lumen Lamps on your L1 desk lamp, $5 off $order by $date">Hi<' in (await mia.get(PAGE)).text

    for text, blank in (("$5 off $order.", "$order"), ("订单${order}已发货", "${order}"), ("By $date", "$date")):
        assert f"fill in {blank} first" in (await act(mia, 1, "reply", text=text)).text
    assert await bot.rows("messages", author="agent") == []
    await act(mia, 1, "reply", text="$5 for 356938035643809: set $$order and $path in $HOME")
    assert (await heard(bot))[-1] == "$5 for 356938035643809: set $order and $path in $HOME"

    await mia.post(f"{replies}/1/delete", data={"stamp": saved_replies.stamp(*await bot.rows("saved_replies"))})
    assert texts(await mia.get(replies), "details") == []


async def test_a_long_transcript_shows_its_end_first(open_bot, sign_in):
    bot = await open_bot(LAMPS, RULES, serve=True)
    mia = await sign_in(bot, "agent")
    for text in (PERSON, "One", "Two", "Three"):
        await bot.say(text)
    page = await mia.get(PAGE, params={"shown": 2})
    assert texts(page, ".said .typed") == ["Two", "Three"] and "Earlier messages" in page.text


async def test_an_open_stream_ends_with_its_session(bot, mia):
    async with mia.stream("GET", "/console/inbox/changes") as response:
        lines = response.aiter_lines()
        assert await anext(lines) == "data: tick"
        await mia.post("/console/sign-out")
        await bot.say(PERSON)
        assert "data: changed" not in [line async for line in lines]

"""Another helpdesk reads and works tickets over the API."""

import pytest

from baton.features.conversations.files import Upload
from baton.features.conversations.receiving import Incoming
from support import eventually
from support.chat import PNG
from support.reader import ScriptedReader
from support.shop import REFUNDS, propose

TICKETS, PERSON = "/api/v1/tickets", "Let me talk to a person"


@pytest.mark.both_stores
async def test_a_helpdesk_lists_answers_and_closes_tickets(open_bot, sign_in):
    bot = await open_bot(REFUNDS, serve=True, reader=ScriptedReader({"weigh": "2 kg"}))

    async def get(path="", **query):
        return (await bot.http.get(TICKETS + path, params=query)).json()

    async def post(path, **body):
        return await bot.http.post(TICKETS + path, json=body or None)

    await bot.app.desk.ask(Incoming("c1", PERSON, files=(Upload("lamp.png", PNG),)))
    await propose(bot, conversation="c2")
    await bot.say(PERSON, "c3")
    first = await get(limit=2)
    assert [(each["id"], each["customer_id"]) for each in first["tickets"]] == [(1, None), (2, "ann")]
    rest = await get(after=first["next"])
    assert ([each["id"] for each in rest["tickets"]], rest["next"]) == ([3], None)
    refund, asked = await get("/2"), await get("/1")
    assert (refund["facts"]["order"], refund["proposals"][0]["status"]) == ("5001", "proposed")
    assert (asked["items"][0]["question"], asked["url"]) == (PERSON, f"{bot.url}/console/tickets/1")
    file = asked["messages"][0]["files"][0]["id"]
    assert (await bot.http.get(f"{TICKETS}/1/files/{file}")).content == PNG
    assert (await bot.http.get(f"{TICKETS}/2/files/{file}")).status_code == 404

    reply = {"id": "r-1", "text": "Is 4111 1111 1111 1111 <b>yours</b>?", "agent": "Kim Lee"}
    sent = (await post("/1/replies", **reply)).json()
    assert (await post("/1/replies", id="r-2", text="I have taken over.", agent="Sam")).status_code == 200
    assert (await bot.say("How much does the L1 weigh?")).outcome == "with_human"
    await (await sign_in(bot, "agent", "mia")).post("/console/tickets/3/claim")
    refusals = [
        ("/1/replies", reply | {"text": "Something else"}, 409, "another reply"),
        ("/1/replies", {"text": " "}, 422, "needs some text"),
        ("/1/replies", {"text": "See the photo", "files": []}, 422, "files"),
        ("/1/replies", {"text": "a" * 70_000}, 413, "limit"),
        ("/1/resolve", {"seen": asked["seen"]}, 409, "written again"),
        ("/2/resolve", {"agent": "Sam"}, 409, "undecided"),
        ("/3/replies", reply, 409, "is with mia"),
        ("/9/release", {}, 404, "no ticket 9"),
    ]
    for path, body, status, cause in refusals:
        response = await post(path, **body)
        assert (response.status_code, cause in response.text) == (status, True), response.text

    for _ in range(2):
        closed = (await post("/1/release")).json()
        assert (closed["status"], closed["assignee"], closed["waiting_since"]) == ("released", "Sam", None)
        assert (await post("/3/resolve", agent="mia")).json()["status"] == "resolved"
    assert (await post("/1/replies", **reply)).json() == sent
    assert (await post("/1/replies", text="One more thing")).status_code == 409
    assert [each["id"] for each in (await get(status="closed"))["tickets"]] == [1, 3]

    async def taken_up():
        said = (await get("/1"))["messages"]
        return "2 kg" in said[-1]["text"] and said

    by_agents = [each for each in await eventually(taken_up) if each["author"] == "agent"]
    assert [(each["agent"], each["delivery"]) for each in by_agents] == [("Kim Lee", "sent"), ("Sam", "sent")]
    assert (by_agents[0]["id"], "4111 1111" in by_agents[0]["text"]) == (sent["id"], False)

"""The conversation API, over a real server."""

import asyncio

import pytest

pytestmark = pytest.mark.both_stores
MESSAGES = "/api/v1/conversations/c1/messages"
WARRANTY = "How long is the warranty?"


async def test_a_message_is_answered_with_its_turn_record_and_kept_in_the_transcript(open_bot):
    bot = await open_bot(serve=True)
    record = (await bot.http.post(MESSAGES, json={"id": "m1", "text": WARRANTY})).json()
    assert (record["conversation"], record["outcome"]) == ("c1", "answered")
    asked, answered = (await bot.http.get(MESSAGES)).json()["messages"]
    assert (asked["id"], asked["author"], asked["text"]) == ("m1", "customer", WARRANTY)
    assert (answered["author"], answered["text"]) == ("bot", record["reply"])


async def test_the_api_needs_its_key_and_health_does_not(open_bot):
    bot = await open_bot(serve=True)
    del bot.http.headers["Authorization"]
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer ключ".encode()}):
        assert (await bot.http.post(MESSAGES, json={"text": WARRANTY}, headers=headers)).status_code == 401
        assert (await bot.http.get(MESSAGES, headers=headers)).status_code == 401
    assert ((await bot.http.get("/healthz")).status_code, await bot.rows("messages")) == (200, [])


async def test_with_no_key_set_the_api_is_closed(open_bot):
    bot = await open_bot(serve=True, api_key=None)
    response = await bot.http.post(MESSAGES, json={"text": WARRANTY}, headers={"Authorization": "Bearer None"})
    assert response.status_code == 401
    assert "BATON_API_KEY" in response.text


async def test_a_field_that_baton_does_not_know_is_refused_by_name(open_bot):
    bot = await open_bot(serve=True)
    response = await bot.http.post(MESSAGES, json={"text": WARRANTY, "attachments": [{"name": "crack.png"}]})
    assert (response.status_code, "attachments" in response.text, await bot.rows("messages")) == (422, True, [])


async def test_retries_under_one_id_make_one_turn(open_bot):
    bot = await open_bot(serve=True)
    responses = await asyncio.gather(*(bot.http.post(MESSAGES, json={"id": "m1", "text": WARRANTY}) for _ in range(5)))
    assert {(response.status_code, response.text) for response in responses} == {(200, responses[0].text)}
    assert len((await bot.http.get(MESSAGES)).json()["messages"]) == 2
    assert (await bot.http.post(MESSAGES, json={"id": "m1", "text": "Another question"})).status_code == 409


async def test_another_identity_or_none_is_refused_even_under_an_earlier_id(open_bot):
    bot = await open_bot(serve=True)
    message = {"id": "m1", "text": "Where is order 5001?"}
    assert "TRK-ANN-1" in (await bot.http.post(MESSAGES, json=message | {"customer": "ann"})).text
    for other in ({"customer": "bob"}, {}, {"customer": ""}):
        assert (await bot.http.post(MESSAGES, json=message | other)).status_code == 409


async def test_bad_requests_are_refused_and_store_nothing(open_bot):
    bot = await open_bot(serve=True)
    refusals = {b"{": 422, b"{}": 422, b'{"text": null}': 422, b'{"text": "%s"}' % (b"a" * 100_000): 413}
    for body, status in refusals.items():
        response = await bot.http.post(MESSAGES, content=body, headers={"Content-Type": "application/json"})
        assert response.status_code == status
    assert (await bot.http.get(MESSAGES)).status_code == 404


async def test_a_post_returns_as_of_the_first_reply(open_bot, fake_server):
    hung = {"warranty": {"url": fake_server(lambda request: request.hang()).url}}
    bot = await open_bot(config={"specialists": hung, "deadline_seconds": 0.1}, serve=True)
    record = (await bot.http.post(MESSAGES, json={"text": WARRANTY})).json()
    assert (record["parts"][0]["status"], record["follow_ups"]) == ("pending", [])

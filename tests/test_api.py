"""The conversation API, over a real server."""

MESSAGES = "/api/v1/conversations/c1/messages"
WARRANTY = "How long is the warranty?"


async def test_a_message_is_answered_with_its_turn_record_and_kept_in_the_transcript(open_bot):
    bot = await open_bot(serve=True)
    record = (await bot.http.post(MESSAGES, json={"id": "m1", "text": WARRANTY})).json()
    assert (record["conversation"], record["outcome"]) == ("c1", "answered")
    asked, answered = (await bot.http.get(MESSAGES)).json()["messages"]
    assert (asked["id"], asked["author"], asked["text"]) == ("m1", "customer", WARRANTY)
    assert (answered["author"], answered["text"]) == ("bot", record["reply"])

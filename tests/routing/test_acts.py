"""What a message does, as the real classifier hears it, and the reply that follows."""

from support import LAMPS, ScriptedReader
from support.staff import agent_reply, resolve

WARRANTY = "How long is the warranty?"
SAFETY = "If the lamp smokes or sparks, unplug it at once and do not use it again."
SCAMS = "If a payment on your card was not made by you, ask your bank to block the card."
SHOP = LAMPS | {"knowledge/product/safety.md": f"# Safety\n\n{SAFETY}", "knowledge/billing/scams.md": SCAMS}
READER = ScriptedReader({"warranty": "24 months", "smok": SAFETY, "stranger": SCAMS})
BOTH = {"languages": ["en", "zh"]}
# A conversation; then its last turn's outcome, ticket, and some words of its reply.
CHATS = [
    (["I've got a bit of a problem"], "chat", None, "What is it about?"),
    (["are you a real person?"], "chat", None, "I'm a bot"),
    (["Hi! Is this a bot? Or a real person?"], "chat", None, "I'm a bot"),
    (["Am I chatting with a machine?"], "chat", None, "I'm a bot"),
    (["are you a machine? because I want a human"], "escalated", ("asked_for_human", "normal"), "Of course"),
    (["你是机器人吗"], "chat", None, "机器人"),
    (["What do you sell here?"], "chat", None, "L1 desk lamp and F2 floor lamp"),
    ([WARRANTY, "👍"], "chat", None, ""),
    (["My lamp is broken", "We got it last spring"], "chat", None, "a little more"),
    ([WARRANTY, "I tried that and it worked, thanks!"], "chat", None, "Glad that helped"),
    (["hi, my lamp needs fixing and i have guests coming"], "chat", None, "tell me"),
    (["faulty. replace it"], "clarify", None, "sign in"),
    (["my lamp"], "chat", None, "help"),
    (["I bought the L1 in May", "The cord reaches behind the sofa"], "chat", None, "a little more"),
    (["I bought the L1 in May", *["The cord reaches behind the sofa"] * 2], "escalated", ("no_evidence", "normal"), ""),
    (["my numbers look wrong"], "chat", None, "tell me"),
    (["my numbers look wrong", "The dial shows 7"], "escalated", ("no_evidence", "normal"), ""),
    (["wiring diagram for the L1 dimmer"], "escalated", ("no_evidence", "normal"), ""),
    ([WARRANTY, "it was paypal not bitcoin"], "chat", None, "other words"),
    ([WARRANTY, "ah ok so it's the warranty. makes sense"], "chat", None, ""),
    ([WARRANTY, "No, that's not it. I want to know if it could start smoking"], "answered", None, SAFETY),
    (["How do I unbrick the L1 after I burned the wrong image?"], "escalated", ("no_evidence", "normal"), ""),
    (["Can I paint the F2?", "You can reach me at x@example.com"], "chat", None, ""),
    (["It doesn't work"], "chat", None, "What happens exactly?"),
    ([WARRANTY, "It doesn't work"], "escalated", ("objection", "normal"), "didn't help"),
    ([WARRANTY, "ok", "👎"], "escalated", ("objection", "normal"), "didn't help"),
    (["Your service is a disgrace"], "escalated", ("complaint", "high"), "I'm sorry"),
    ([f"Your service is a disgrace!! {WARRANTY.lower()}"], "partial", ("complaint", "high"), "24 months"),
    (["My L1 started smoking just now"], "partial", ("danger", "urgent"), SAFETY),
    (["台灯冒火花，把我电了一下"], "partial", ("danger", "urgent"), SAFETY),
    (["A stranger paid you with my card"], "partial", ("danger", "urgent"), SCAMS),
    (["Could the lamp ever start smoking?"], "answered", None, SAFETY),
]


def ticket(record):
    return record.escalation and (record.escalation.reason, record.escalation.priority)


async def test_the_reply_fits_what_a_message_does_after_the_last_move(open_bot):
    bot = await open_bot(SHOP, BOTH, reader=READER)
    for number, (messages, outcome, escalation, words) in enumerate(CHATS):
        *_, record = [await bot.say(message, f"c{number}") for message in messages]
        assert (record.outcome, ticket(record), words in record.reply) == (outcome, escalation, True), messages

    await bot.say("Does the L1 work with Alexa?", "resolved")
    await agent_reply(bot.app, "resolved", "kim", "Yes, after an update.")
    await resolve(bot.app, "resolved", "kim")
    assert ticket(await bot.say("No, it is still broken!", "resolved")) == ("objection", "normal")


async def test_replies_do_not_repeat_themselves_or_mix_languages(open_bot):
    bot = await open_bot(SHOP, BOTH, reader=READER)
    unknown = ("Does the L1 work with Alexa?", "Can I paint the F2?", "Is the L1 sold in green?")
    replies = [(await bot.say(question)).reply for question in unknown]
    assert [("won't guess" in reply, "ticket 1" in reply) for reply in replies] == [(True, True), *[(False, True)] * 2]

    status = (await bot.say("订单 5001 到哪里了？", "zh", customer="ann")).reply
    assert ("已发货" in status, "shipped" in status) == (True, False)

    others, nobodys = [(await bot.say(f"Where is order {n}?", n, customer="ann")).reply for n in ("5002", "5999")]
    assert others == nobodys
    assert "couldn't find that order" in others


async def test_a_shop_that_reworded_a_phrase_does_not_get_our_wording_in_its_place(open_bot):
    phrases = "no_evidence: Das weiß ich nicht.\nneed_order_among: Welche Bestellung? $options"
    bot = await open_bot(LAMPS | {"phrases/en.yaml": phrases}, reader=READER)
    for question in ("Does the L1 work with Alexa?", "Can I paint the F2?"):
        assert (await bot.say(question)).reply.startswith("Das weiß ich nicht.")
    assert (await bot.say("Where is order 5999?", "c2", customer="ann")).reply == "Welche Bestellung? 5001"

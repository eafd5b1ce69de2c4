"""With `wording: written`, a customer gets the LLM's words only if every check passes, and otherwise the quotes."""

import json
import threading

import pytest

from baton.bot.channels.widget.shown import _block
from baton.coordinator.written.proofing import Assignment
from baton.language import inference
from baton.language.runtime.faults import ModelUnavailableError
from support import LAMPS, Reply, ScriptedReader, completion, document

RETURNS = (
    "You can return a lamp within 30 days, unless it was engraved. Sale items cannot be returned. "
    "Each [label](https://lumen.example.com/labels) costs €4. Our warehouse is in a former mill."
)
SHOP = LAMPS | {
    "knowledge/billing/returns.md": document(f"# Returns\n\n## Sending back\n\n{RETURNS}", version="R1"),
    "knowledge/product/bulb.md": document("# Changing a bulb\n\n1. Unplug the lamp.\n2. Unscrew the bulb."),
}
READER = ScriptedReader({"return": "30 days", "bulb": "Unscrew", "delivery take": "4 working days"})
RULES = [
    {"pattern": "return|delivery", "intent": "billing_question"},
    {"pattern": "bulb", "intent": "product_question"},
]
WRITTEN = {"wording": "written", "tone": "warm and brief", "rules": RULES, "deadline_seconds": 30}
ASKED = "Can I return 3 lamps?"
FAITHFUL = "You may return a lamp within 30 days, unless it was engraved. [1] Sale items can't be returned. [1]"
SENT = "You may return a lamp within 30 days, unless it was engraved. Sale items can't be returned."
SOURCE = "\nlabel: https://lumen.example.com/labels\nSource: Returns (R1), Sending back"
MILL = "Our warehouse is in a former mill."
UNDER_IT = f"\n“Each label costs €4. {MILL}”{SOURCE}"


@pytest.fixture
def writing(open_bot, fake_server):
    """Gives a bot, and a list whose last item is what its LLM writes or replies."""

    async def open_(**config):
        says, server = [FAITHFUL], fake_server(lambda _: answer(says[-1]))
        bot = await open_bot(SHOP, WRITTEN | config, reader=READER, llm_url=server.url, llm_model="small")
        return bot, says, server

    def answer(said):
        return completion({"answer": said}) if isinstance(said, str) else said()

    return open_


async def why(bot):
    return (await bot.rows("events", kind="wording"))[-1].data["why"]


async def test_a_faithful_answer_stands_above_what_it_leaves_out(writing):
    bot, says, server = await writing()
    record = await bot.say(f"{ASKED} I am at ann@example.org")
    [part], [request] = record.parts, server.requests
    assert (record.reply, part.wording, record.llm_calls) == (SENT + UNDER_IT, "written", 1)
    assert part.cards[0].quote.startswith("You can return a lamp within 30 days")
    assert "warm and brief" in request.json["messages"][0]["content"]
    assert "ann@" not in json.dumps(request.json)
    for number, (written, sent) in enumerate(
        [
            (f"Yes, y{FAITHFUL[1:]}", SENT + UNDER_IT),
            (FAITHFUL.replace(". [1]", " [1]."), SENT + UNDER_IT),
            (
                f"{FAITHFUL} Each label costs €4. [1] 3 × €4 = €12. [1]",
                f"{SENT} Each label costs €4. 3 × €4 = €12.\n“{MILL}”{SOURCE}",
            ),
            (f"{FAITHFUL} Each label costs €4. [1] {MILL} [1]", f"{SENT} Each label costs €4. {MILL}{SOURCE}"),
        ]
    ):
        says.append(written)
        record = await bot.say(ASKED, f"other-{number}")
        assert record.reply == sent, await why(bot)
    assert _block(record.blocks[1])["text"] == "label"


async def test_an_llm_that_lies_or_rambles_changes_nothing(writing, open_bot):
    bot, says, _ = await writing()
    quoted = await (await open_bot(SHOP, WRITTEN, reader=READER)).say(ASKED)
    for number, (written, reason) in enumerate(
        [
            (FAITHFUL.replace("30", "60"), "does not give “60 days”"),
            (FAITHFUL.replace("can't", "can"), "opposite"),
            (FAITHFUL.replace(", unless it was engraved", ""), "leaves out the evidence's “unless"),
            (FAITHFUL.partition(" Sale")[0], "leaves out the evidence's “Sale"),
            (FAITHFUL.replace("a lamp", "a lamp for free"), "“free”"),
            (FAITHFUL.replace("a lamp", "a lamp to Germany"), "not about “Germany”"),
            (f"{FAITHFUL} Labels are at labels.example.net. [1]", "has no “labels.example.net”"),
            (f"{FAITHFUL} A courier collects the lamp. [1]", "does not say"),
            (f"{FAITHFUL} 3 × €4 = €9. [1]", "is wrong"),
            (f"{FAITHFUL} 5 × €4 = €20. [1]", "does not give “5”"),
            (f"{FAITHFUL} Have a nice day.", "evidence"),
            (f"{FAITHFUL} Возврат бесплатно. [1]", "language"),
            (f"{FAITHFUL} Shall I send a label? [1]", "question"),
            (FAITHFUL.replace("[1]", "[7]"), "not given"),
            ("Our warehouse is in a former mill. [1]", "does not answer"),
            ("A label costs €4. [1] " * 2, "repeats"),
            (f"{FAITHFUL} " * 100, "too long"),
            ("Yes! [1]", "nothing"),
            (lambda: completion({"answer": ["odd", {"shape": 1}]}), "leaves out"),
            (lambda: Reply(500), "no answer"),
        ]
    ):
        says.append(written)
        record = await bot.say(ASKED, f"c{number}")
        assert (record.reply, record.blocks, record.parts) == (quoted.reply, quoted.blocks, quoted.parts), written
        assert reason in await why(bot), written


async def test_an_llm_that_hangs_or_a_check_that_breaks_leaves_the_quotes(writing, monkeypatch):
    bot, says, _ = await writing(deadline_seconds=1.5, partial_answers=False)
    released = threading.Event()
    monkeypatch.setattr(Assignment, "proofed", lambda *_: [][0])
    broken = await bot.say(ASKED)
    says.append(lambda: released.wait(20) and completion({"answer": FAITHFUL}))
    hung = await bot.say(ASKED, "other")
    released.set()
    assert broken.reply == hung.reply
    assert (hung.outcome, hung.reply[:22], hung.follow_ups) == ("answered", "“You can return a lamp", [])


async def test_steps_and_orders_are_never_sent_to_be_reworded(writing):
    bot, _, server = await writing()
    steps, order = (
        await bot.say("How do I change the bulb?"),
        await bot.say("Where is order 5001?", "c2", customer="ann"),
    )
    assert ("2. Unscrew the bulb." in steps.reply, "TRK-ANN-1" in order.reply, server.requests) == (True, True, [])


async def test_in_draft_mode_the_agent_gets_the_written_answer(writing):
    bot, _, _ = await writing(mode="draft")
    assert SENT not in (await bot.say(ASKED)).reply
    assert [suggestion.text for suggestion in await bot.rows("suggestions")] == [SENT + UNDER_IT]


async def test_the_checker_is_loaded_only_for_an_llm_that_writes(writing, open_bot, monkeypatch):
    loaded = []
    monkeypatch.setattr(inference, "ready", loaded.append)
    monkeypatch.setattr(inference, "is_ready", lambda family: False)
    await open_bot(SHOP, WRITTEN, reader=READER)
    bot, _, server = await writing(wording="quotes")
    assert ((await bot.say(ASKED)).parts[0].wording, loaded) == ("quotes", [])
    bot, _, server = await writing()
    assert ((await bot.say(ASKED)).parts[0].wording, set(loaded), server.requests) == ("quotes", {"english"}, [])


async def test_a_checker_that_cannot_be_downloaded_leaves_the_quotes(writing, monkeypatch):
    def offline(family):
        raise ModelUnavailableError(f"Could not download the {family} model")

    monkeypatch.setattr(inference, "ready", offline)
    monkeypatch.setattr(inference, "is_ready", lambda family: False)
    bot, _, server = await writing()
    record = await bot.say(ASKED)
    assert (record.outcome, record.parts[0].wording, server.requests) == ("answered", "quotes", [])
    assert "not loaded" in await why(bot)

"""Route corrections, and the refit. Each refit starts a process, so there are few."""

import time
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest
from selectolax.lexbor import LexborHTMLParser

from baton.features.conversations.people import Person
from baton.features.corrections import corrections
from baton.features.corrections.refitting import RouteCorrections
from baton.features.privacy import service
from baton.language import memo
from baton.language.text import fold
from baton.routing.classifier import Example
from baton.routing.intents import built_in_examples
from baton.routing.refit import Lesson, Trial, refit
from support import ScriptedReader, eventually
from support.inbox import DELIVERY, RULES, WEIGHT, texts

QUESTION = "is the lamp good for reading in bed"


async def correct(http, turn, intent, part=0):
    return await http.post(f"/console/routes/{turn}/{part}", data={"intent": intent}, headers={"HX-Request": "1"})


def classifier(bot):
    return bot.app.route_corrections.with_classifier(bot.app.shop).team.front_desk.classifier


def is_cached(text):
    """Asks the cache for the text's vector, with a model that only notes that it was needed."""
    needed = []

    def compute(texts):
        needed.extend(texts)
        raise LookupError

    with pytest.MonkeyPatch.context() as patch, suppress(LookupError):
        patch.setattr(memo, "encoder", lambda _: SimpleNamespace(vectors=compute))
        memo.vectors("english", [fold(text)])
    return not needed


def test_no_held_out_example_is_a_built_in_one():
    held_out = {fold(example.text) for example in built_in_examples(["en", "zh"], "held-out.csv")}
    assert len(held_out) > 150 and not held_out & {fold(example.text) for example in built_in_examples(["en", "zh"])}


async def test_one_click_proposes_a_masked_example_and_another_takes_it_back(open_bot, sign_in):
    bot = await open_bot(config=RULES, serve=True)
    agent, analyst = await sign_in(bot, "agent"), await sign_in(bot, "analyst")
    await bot.say("can the L1 in order 5001 be sent to Zofia Quokka at zofia@example.com or 07700 900123")
    await bot.say("A person, please")
    assert len(texts(await agent.get("/console/tickets/1"), ".route")) == 2
    assert len(texts(await analyst.get("/console/analytics/turns/1"), ".route")) == 1

    assert "ofia" not in (await correct(analyst, 1, "human")).text
    await correct(agent, 1, "invoice")
    (made,) = await bot.rows("corrections")
    assert (made.agent, made.intent, made.status) == ("agent", "invoice", "proposed")
    assert made.text.startswith("can the product in order #order be sent to •••")
    assert not [detail for detail in ("5001", "ofia", "uokka", "example", "900") if detail in made.text]
    await correct(agent, 1, made.was)
    assert not await bot.rows("corrections")
    refused = [
        await correct(agent, 1, "nonsense"),
        await correct(agent, 3, "invoice"),
        await correct(agent, 1, "human", 9),
    ]
    assert [response.status_code for response in refused] == [422, 409, 409]


@pytest.mark.both_stores
async def test_a_worse_refit_is_recorded_once_and_its_corrections_route_only_their_own_question(open_bot, sign_in):
    bot = await open_bot(serve=True)
    database = bot.app.database
    bot.app.route_corrections.failed_at = time.monotonic()  # so that this test alone gives the verdict
    for turn in range(1, 6):
        await bot.say(DELIVERY, f"c{turn}")
        await database.write(corrections.correct_route, turn, 0, f"example {turn}", "invoice", "kim", 0)
    await database.write(corrections.accept_corrections, range(1, 6), "root", 0)
    tried = await database.read(corrections.taken_up)
    assert [row.status for row in tried] == ["accepted"] * 5
    lost = [{"text": "which cards do you take", "intent": "billing_question", "got": "invoice"}]
    for _ in range(2):
        await database.write(corrections.record_refit, tried, Trial(100, 90, 89, lost), 0)
    assert [row.status for row in await bot.rows("corrections")] == ["refused"] * 5
    assert (await bot.say(DELIVERY, "later")).parts[0].intent == "invoice"
    (row,) = texts(await (await sign_in(bot, "admin")).get("/console/routing"), "[aria-labelledby=refits] tbody tr")
    assert "90.0% (90 of 100) 89.0% (89 of 100) Worse: the old one stays “which cards do you take”" in row


CORRECTED = {
    QUESTION: "warranty_question",
    "A person told me that delivery is slow": "billing_question",  # a rule decides otherwise
    "Zxqv Wrrgh": "human",  # masking leaves nothing
    "I have the L1": "product_question",
    WEIGHT: "off_topic",
    "any word on 5001": "order_status",
}


@pytest.mark.both_stores
async def test_every_accepted_correction_routes_its_question_at_once_and_after_a_restart(
    open_bot, sign_in, monkeypatch
):
    async def routes(bot, questions=CORRECTED):
        said = [await bot.say(question, f"c{next(numbers)}", customer="ann") for question in questions]
        return [record.parts[0].intent or "off_topic" for record in said]

    async def no_refit(self):
        """No classifier may help."""

    monkeypatch.setattr(RouteCorrections, "sweep", no_refit)
    numbers, reader = count(), ScriptedReader()
    bot = await open_bot(config=RULES, serve=True, reader=reader)
    other, admin = await open_bot(bot.root, reader=reader), await sign_in(bot, "admin")
    before = await routes(other)
    for turn, intent in enumerate(CORRECTED.values(), 1):
        assert (await correct(admin, turn, intent)).status_code == 200
    await admin.post("/console/routing/accept", data={"id": [row.id for row in await bot.rows("corrections")]})
    assert await routes(other) == [*CORRECTED.values()]
    assert await routes(bot, ["how much does the F2 weigh"]) == ["off_topic"]
    assert "TRK-ANN-1" in (await bot.say("Any word on 5001?", "order", customer="ann")).reply
    states = texts(await admin.get("/console/routing"), "[aria-labelledby=decided] .badge")
    assert states == ["In force"] * len(await bot.rows("corrections"))

    # The latest word on a question counts, and a withdrawal is as quick as an acceptance.
    await correct(admin, 1 + len(CORRECTED), "invoice")
    first, *_, latest = await bot.rows("corrections")
    await admin.post("/console/routing/accept", data={"id": latest.id})
    assert await routes(other, [QUESTION]) == ["invoice"]
    assert [row.id for row in await bot.rows("corrections", status="replaced")] == [first.id]
    reject = f"/console/routing/{latest.id}/reject"
    before_it_was_accepted = corrections.stamp(SimpleNamespace(status="proposed"))
    assert (await admin.post(reject, data={"stamp": before_it_was_accepted})).status_code == 409
    button = LexborHTMLParser((await admin.get("/console/routing")).text).css_first(f'[hx-post="{reject}"]')
    await admin.post(reject, data={"stamp": button.attributes["value"]})
    assert await routes(other, [QUESTION]) == before[:1]

    await other.close()
    await bot.close()
    assert (await routes(await open_bot(bot.root, reader=reader)))[1:] == [*CORRECTED.values()][1:]


async def test_harmful_corrections_fail_the_trial_even_when_they_repeat_its_examples(open_bot):
    front_desk = (await open_bot()).app.shop.team.front_desk
    held_out = built_in_examples(["en"], "held-out.csv")
    wrong = [Example(f"{each.text} please", "human") for each in held_out if each.intent == "billing_question"]
    lesson = Lesson([*wrong, held_out[0]], {}, front_desk.models, front_desk.classifier)
    _, trial = await refit(lesson)
    assert not trial.passed and trial.held_out == len(held_out) - 1 and trial.lost[0]["intent"] == "billing_question"


async def test_an_accepted_correction_changes_the_route_in_every_process_until_it_is_erased(open_bot, sign_in):
    bot = await open_bot(config={"routing_threshold": 0.45}, serve=True)
    other, admin = await open_bot(bot.root), await sign_in(bot, "admin")
    original = classifier(bot)
    assert (await bot.say(QUESTION)).parts[0].intent == "product_question"
    await correct(admin, 1, "warranty_question")
    await admin.post("/console/routing/accept", data={"id": 1})
    assert (await correct(admin, 1, "invoice")).status_code == 409
    assert (await bot.say(WEIGHT, "meanwhile")).outcome == "answered"

    await eventually(lambda: original not in (classifier(bot), classifier(other)))
    assert classifier(other).predict(QUESTION).intent == "warranty_question"
    assert classifier(other).threshold == original.threshold == 0.45
    assert (await other.say(QUESTION, "c2")).parts[0].intent == "warranty_question"
    (refitted,), (made,) = await bot.rows("refits"), await bot.rows("corrections", status="learnt")
    assert refitted.new_right >= refitted.old_right > refitted.held_out / 2
    assert is_cached("where is my order") and not is_cached(" ".join(made.text.replace("•••", " ").split()))

    await service.erase(bot.app.database, bot.root, bot.app.data_dir, Person("conversation", "c1"), "root", time.time())
    await eventually(lambda: classifier(bot) is original and classifier(other) is original)
    assert (await other.say(QUESTION, "c3")).parts[0].intent == "product_question"

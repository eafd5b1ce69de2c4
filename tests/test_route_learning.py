"""Route corrections, and the refit. Each refit starts a process, so there are few."""

import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from baton.bot.backoffice import privacy
from baton.bot.store import corrections
from baton.bot.store.privacy import Person
from baton.language import memo
from baton.language.text import fold
from baton.routing.classifier import Example
from baton.routing.intents import built_in_examples
from baton.routing.learning import Lesson, Trial, refit
from support import eventually
from support.inbox import DELIVERY, RULES, WEIGHT, texts

QUESTION = "is the lamp good for reading in bed"


async def correct(http, turn, intent, part=0):
    return await http.post(f"/console/routes/{turn}/{part}", data={"intent": intent}, headers={"HX-Request": "1"})


def classifier(bot):
    desk = bot.app.desk
    return desk.learning.applied_to(desk.shop).team.front_desk.classifier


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
    held_out = {fold(example.text) for example in built_in_examples(["held-out-en", "held-out-zh"])}
    assert len(held_out) > 150 and not held_out & {fold(example.text) for example in built_in_examples(["en", "zh"])}


async def test_one_click_proposes_a_masked_example_and_another_takes_it_back(open_bot, sign_in):
    bot = await open_bot(config=RULES, serve=True)
    agent, analyst = await sign_in(bot, "agent"), await sign_in(bot, "analyst")
    await bot.say("can the L1 in order 5001 be sent to Zofia Quokka at zofia@example.com or 07700 900123")
    await bot.say("A person, please")
    assert len(texts(await agent.get("/console/tickets/1"), ".route")) == 1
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
        await correct(agent, 2, "invoice"),
        await correct(agent, 1, "human", 9),
    ]
    assert [response.status_code for response in refused] == [422, 409, 409]


@pytest.mark.both_stores
async def test_every_fifth_is_held_out_and_a_worse_refit_is_recorded_once_and_not_learnt(open_bot, sign_in):
    bot = await open_bot(serve=True)
    database = bot.app.database
    bot.app.desk.learning.failed_at = time.monotonic()  # so that this test alone gives the verdict
    for turn in range(1, 6):
        await bot.say(DELIVERY, f"c{turn}")
        await database.write(corrections.correct_route, turn, 0, f"example {turn}", "invoice", "kim", 0)
    await database.write(corrections.accept_corrections, range(1, 6), "root", 0)
    tried = await database.read(corrections.taken_up)
    assert [row.status for row in tried] == ["accepted"] * 4 + ["held_out"]
    lost = [{"text": "which cards do you take", "intent": "billing_question", "got": "invoice"}]
    for _ in range(2):
        await database.write(corrections.record_refit, tried, Trial(100, 90, 89, lost), 0)
    assert [row.status for row in await bot.rows("corrections")] == ["refused"] * 4 + ["held_out"]
    (row,) = texts(await (await sign_in(bot, "admin")).get("/console/routing"), "[aria-labelledby=refits] tbody tr")
    assert "90.0% (90 of 100) 89.0% (89 of 100) Worse: the old one stays “which cards do you take”" in row


async def test_harmful_corrections_fail_the_trial_even_when_they_repeat_its_examples(open_bot):
    front_desk = (await open_bot()).app.desk.shop.team.front_desk
    held_out = built_in_examples(["held-out-en"])
    wrong = [Example(f"{each.text} please", "human") for each in held_out if each.intent == "billing_question"]
    lesson = Lesson([*wrong, held_out[0]], {}, front_desk.models, front_desk.classifier)
    _, trial = await refit(lesson)
    assert not trial.passed and trial.held_out == len(held_out) - 1 and trial.lost[0]["intent"] == "billing_question"


async def test_an_accepted_correction_changes_the_route_in_every_process_until_it_is_erased(open_bot, sign_in):
    bot = await open_bot(serve=True)
    other, admin = await open_bot(bot.root), await sign_in(bot, "admin")
    original = classifier(bot)
    assert (await bot.say(QUESTION)).parts[0].intent == "product_question"
    await correct(admin, 1, "warranty_question")
    await admin.post("/console/routing/accept", data={"id": 1})
    assert (await correct(admin, 1, "invoice")).status_code == 409
    assert (await bot.say(WEIGHT, "meanwhile")).outcome == "answered"

    await eventually(lambda: original not in (classifier(bot), classifier(other)))
    assert (await other.say(QUESTION, "c2")).parts[0].intent == "warranty_question"
    (refitted,), (made,) = await bot.rows("refits"), await bot.rows("corrections", status="learnt")
    assert refitted.new_right >= refitted.old_right > refitted.held_out / 2
    assert is_cached("where is my order") and not is_cached(" ".join(made.text.replace("•••", " ").split()))

    await privacy.erase(bot.app.database, bot.root, Person("conversation", "c1"), "root", time.time())
    await eventually(lambda: classifier(bot) is original and classifier(other) is original)
    assert (await other.say(QUESTION, "c3")).parts[0].intent == "product_question"

"""The LLM only ever picks from lists, and whatever goes wrong, the turn ends as it would have without it."""

import json
from datetime import date

import pytest

from baton.coordinator.briefing import allowance_for
from baton.coordinator.door import Message, Occasion, respond
from baton.coordinator.state.memory import Memory
from baton.features.conversations.receiving import Incoming
from baton.knowledge.contradictions.disagreements import pair_key
from baton.language import llm as llm_module
from baton.routing.parts import Facts, Part, Request
from baton.workspace.shop import with_both_right
from support import LAMPS, Reply, ScriptedReader, cited, completion, document, eventually
from support.exam import exam_answer

# No passage answers this, so the LLM is asked.
UNSURE = "Does the L1 work with Alexa?"
READER = ScriptedReader({"warranty": "24 months", "delivery take": "4 working days", "PayPal": "PayPal"})
RULED = {"rules": [{"pattern": "Alexa", "intent": "product_question"}]}


def prompt(request):
    return json.loads(request.json["messages"][-1]["content"])


def choices(request):
    return request.json["response_format"]["json_schema"]["schema"]["properties"]


def picks(words, search="", **others):
    """Picks the passage that holds `words`, or else the choice of that name. It routes everything to product."""

    def number(request, words):
        return next((number for number, text in prompt(request)["passages"].items() if words in text), words)

    def answer(request):
        if "passages" not in prompt(request):
            return completion(
                {name: "continues" if n else "product_question" for n, name in enumerate(choices(request))}
            )
        picked = {name: number(request, each) for name, each in {"passage": words, **others}.items()}
        return completion(picked | {"search": search})

    return answer


@pytest.fixture
def with_llm(open_bot, fake_server):
    async def open_(answer, files=LAMPS, config=RULED, **settings):
        server = fake_server(answer)
        bot = await open_bot(files, config, reader=READER, llm_url=f"{server.url}/v1", llm_model="small", **settings)
        return bot, server

    return open_


async def test_the_llm_s_choice_is_quoted_from_the_store_and_its_tokens_are_counted(with_llm):
    bot, server = await with_llm(picks("180 cm", search="FREE TEXT"), llm_api_key="sk-1")
    record = await bot.say(UNSURE)
    assert record.reply == "“The power cable is 180 cm long.”\nSource: L1 manual (M1), Cable"
    assert record.llm_calls == len(server.requests)
    assert [event.tokens for event in await bot.rows("events", kind="llm")] == [107] * record.llm_calls
    request = server.requests[-1]
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", "Bearer sk-1")
    assert (request.json["model"], choices(request)["passage"]["enum"][-2:]) == ("small", ["none", "search"])


async def test_the_llm_is_left_alone_when_the_small_models_are_sure(with_llm):
    bot, server = await with_llm(picks("none"))
    records = [await bot.say(text, customer="ann") for text in ("hello", "Where is order 5001?")]
    assert ([record.outcome for record in records], server.requests) == (["chat", "answered"], [])


async def test_none_means_no_evidence(with_llm):
    bot, _ = await with_llm(picks("none"))
    assert (await bot.say(UNSURE)).escalation.reason == "no_evidence"


@pytest.mark.parametrize("search", ["power cable length", "", "\ud83d\x00"])
async def test_the_llm_may_ask_for_one_more_search_and_no_third(with_llm, search):
    def answer(request):
        again = "search" in choices(request)
        return (picks("search", search) if again else picks("180 cm"))(request)

    bot, server = await with_llm(answer)
    assert cited(await bot.say(UNSURE)) == ["l1-manual@M1"]
    assert ["search" in choices(request)["passage"]["enum"] for request in server.requests] == [True, False]


async def test_the_llm_routes_only_to_an_intent_on_the_list(with_llm):
    bot, server = await with_llm(lambda request: completion(dict.fromkeys(choices(request), "billing_question")))
    part = (await bot.say("hmm the blue thingy from tuesday?")).parts[0]
    assert (part.routed_by, part.intent) == ("llm", "billing_question")
    server.answer = lambda request: completion(dict.fromkeys(choices(request), "grant_refund"))
    assert (await bot.say("hmm the blue thingy from tuesday?", "c2")).parts[0].routed_by != "llm"


async def test_a_passage_that_the_llm_picks_is_still_checked_for_conflicts(with_llm):
    rival = {"knowledge/billing/terms.md": document("Standard delivery takes 9 working days.", kind="policy")}
    bot, _ = await with_llm(picks("9 working days"), LAMPS | rival)
    assert (await bot.say(UNSURE)).escalation.reason == "conflict"


async def test_passages_that_the_llm_picks_together_are_each_checked_and_quoted(with_llm):
    regional = {"knowledge/product/plug.md": document("It comes with a Schuko plug.", regions=["EU"])}
    bot, server = await with_llm(picks("180 cm", second="PayPal", third="180 cm"), LAMPS | regional)
    assert sorted(set(cited(await bot.say(UNSURE)))) == ["l1-manual@M1", "payment@B1"]
    server.answer = picks("180 cm", second="Schuko")
    assert "Schuko" not in (await bot.say(UNSURE, "c2")).reply
    server.answer = picks("2 kg", second="7 kg")
    reply = (await bot.say("Which one would Alexa find easier to lift?", "c3")).reply
    assert ("2 kg" in reply, "7 kg" in reply) == (True, True)


async def test_an_answer_that_runs_on_is_quoted_from_its_first_passage_to_its_last_in_one_article(with_llm):
    steps = ["Open the hub app.", "## Next", "Scan the base.", "## Last", "Say a name.", "## History", "It is new."]
    files = {"knowledge/product/voice.md": document("\n\n".join(["# Voice", "## First", *steps]))}
    bot, server = await with_llm(picks("Open the hub", until="Say a name"), LAMPS | files)
    assert [card.quote for card in (await bot.say(UNSURE)).parts[0].cards] == steps[:5:2]
    shown = "\n".join(prompt(server.requests[-1])["passages"].values())
    assert "\n".join(["# Voice", "## First", *steps]) in shown
    server.answer = picks("180 cm", until="Say a name")
    assert cited(await bot.say(UNSURE, "c2")) == ["l1-manual@M1"]


async def test_one_long_article_leaves_room_for_others_and_for_that_of_the_last_answer(with_llm):
    notes = [f"Alexa note {n} says that the L1 {'may work with Alexa and ' * 12}that is all." for n in range(60)]
    files = {"knowledge/product/notes.md": document("\n\n".join(["# The L1 and Alexa", *notes]))}
    bot, server = await with_llm(picks("none"), LAMPS | files)
    await bot.say("Do you accept PayPal?")
    await bot.say(UNSURE)
    shown = "\n".join(prompt(server.requests[-1])["passages"].values())
    assert ("180 cm" in shown, "[already sent] We accept" in shown, notes[0][:11] in shown) == (True, True, True)


async def test_of_two_passages_that_the_llm_says_disagree_rank_decides_and_never_the_llm(with_llm):
    files = {
        "knowledge/product/a.md": document("It obeys spoken commands.", kind="faq", version="A"),
        "knowledge/product/b.md": document("The switch is the sole control.", kind="faq", version="B"),
    }
    bot, server = await with_llm(picks("spoken", disagrees="sole control"), LAMPS | files)
    record = await bot.say(UNSURE)
    assert (record.escalation.reason, "spoken" in record.reply, "sole" in record.reply) == ("conflict", False, False)
    for n, (first, second) in enumerate([("spoken", "180 cm"), ("180 cm", "spoken")]):
        server.answer = picks(first, disagrees=second)
        record = await bot.say(UNSURE, f"rank{n}")
        assert (cited(record), record.parts[0].set_aside[0].why) == (["l1-manual@M1"], "outranked")
    server.answer = picks("2 kg", disagrees="7 kg")  # they are for different products
    assert (await bot.say("Does it work with Alexa?", "c2")).escalation is None

    marked = frozenset([pair_key("It obeys spoken commands.", "The switch is the sole control.")])
    server.answer, team = picks("spoken", disagrees="sole control"), with_both_right(bot.app.shop, marked).team
    response, _ = await respond(team, Message(UNSURE), Memory(), Occasion(date(2027, 1, 1)), bot.app.llm)
    assert response.outcome == "answered"


async def test_a_sure_answer_goes_to_the_llm_only_if_another_document_answers_too(with_llm):
    rival = {"knowledge/billing/wallets.md": document("Wallets such as PayPal went in May.", kind="policy")}
    bot, server = await with_llm(picks("We accept", disagrees="Wallets"), LAMPS | rival)
    assert ((await bot.say("How long is the warranty?")).outcome, server.requests) == ("answered", [])
    record = await bot.say("Do you accept PayPal?", "c2")
    assert (record.escalation.reason, record.llm_calls) == ("conflict", 1)


async def test_the_llm_may_ask_only_for_what_is_open_and_matters(with_llm):
    bot, server = await with_llm(picks("ask_product"))
    part = (await bot.say("Does it work with Alexa?")).parts[0]
    assert (part.status, part.need, part.options) == ("need_info", "product", ["F2", "L1"])
    assert choices(server.requests[-1])["passage"]["enum"][-3:] == ["none", "ask_product", "search"]
    assert any("[for F2 floor lamp]" in text for text in prompt(server.requests[-1])["passages"].values())
    assert (await bot.say("the desk lamp")).escalation.reason == "no_evidence"  # the same pick is now off the list


async def test_the_llm_is_told_the_whole_message_and_the_last_question_masked(with_llm):
    bot, server = await with_llm(picks("180 cm"))
    await bot.say("Can Alexa ring +44 7700 900123 from the L1?")
    await bot.say(message := f"How long is the warranty? {UNSURE}")
    told = next(each for each in map(prompt, reversed(server.requests)) if each.get("question") == UNSURE)
    assert (told["message"], told["earlier"]) == (message, ["Can Alexa ring ••• from the L1?"])


async def test_a_request_for_an_action_is_not_among_the_earlier_questions(with_llm):
    bot, _ = await with_llm(picks("none"))
    last = (Part("Send it to Rose Cottage", Facts(), request=Request("change_address")), Part(UNSURE, Facts()))
    assert allowance_for(bot.app.shop.team, bot.app.llm, "hello", Memory(last=last), None).chat.earlier == [UNSURE]


FAILURES = {
    "a choice off the list": completion({"passage": "99", "search": ""}),
    "free text": completion("Yes, it works with Alexa!"),
    "a list": completion("[1]"),
    "deep nesting": completion("[" * 100_000),
    "cut short": completion({"passage": "1", "search": ""}, finish_reason="length"),
    "a refusal": {"choices": [{"message": {"content": None, "refusal": "No."}, "finish_reason": "stop"}]},
    "absurd usage": Reply(200, b'{"usage": {"prompt_tokens": 1e999}, "choices": []}'),
    "429": Reply(429, headers={"Retry-After": "600"}),
    "500": Reply(500),
    "a proxy's page": Reply(200, b"<html>"),
}


@pytest.mark.parametrize("failure", FAILURES)
async def test_a_failed_call_falls_back_to_the_result_without_it(with_llm, failure):
    bot, _ = await with_llm(lambda _: FAILURES[failure])
    record = await bot.say(UNSURE)
    assert (record.escalation.reason, record.follow_ups) == ("no_evidence", [])
    assert (await bot.rows("events", kind="llm"))[-1].data["failure"]


async def test_an_outage_falls_back(with_llm):
    bot, server = await with_llm(picks("180 cm"))
    server.close()
    assert (await bot.say(UNSURE)).escalation.reason == "no_evidence"


async def test_a_hung_llm_is_given_up_on_without_a_timeout_ticket(with_llm, monkeypatch):
    monkeypatch.setattr("baton.coordinator.briefing.seconds_for_calls", lambda _: 2)
    bot, _ = await with_llm(lambda request: request.hang(), config=RULED | {"deadline_seconds": 1})
    record = await bot.say(UNSURE)
    assert [record, *record.follow_ups][-1].escalation.reason == "no_evidence"


async def test_a_slow_llm_s_answer_follows_the_first_reply_and_its_call_is_counted_once(with_llm):
    bot, server = await with_llm(
        lambda request: request.hang() or picks("180 cm")(request), config=RULED | {"deadline_seconds": 0.2}
    )
    received = await bot.app.desk.receive(Incoming("c1", UNSURE, "api"))
    assert (await bot.app.desk.record("c1", received)).parts[0].status == "pending"
    server.release()
    record = await bot.app.desk.record("c1", received, settled=True)
    assert (cited(record.follow_ups[0]), record.llm_calls) == (["l1-manual@M1"], 1)
    assert [event.tokens for event in await bot.rows("events", kind="llm")] == [107]
    assert [fact.amount for fact in await bot.rows("facts") if fact.extra == 7] == [100]


async def test_a_turn_makes_no_more_calls_than_its_budget(with_llm):
    bot, server = await with_llm(picks("search", "voice control"), llm_calls_per_turn=1)
    assert ((await bot.say(UNSURE)).llm_calls, len(server.requests)) == (1, 1)


async def test_the_day_s_budget_holds_across_a_restart(with_llm, open_bot):
    bot, server = await with_llm(picks("none"), llm_tokens_per_day=200)
    assert [(await bot.say(UNSURE, f"c{n}")).llm_calls for n in range(3)] == [1, 1, 0]
    await bot.close()
    bot = await open_bot(bot.root, reader=READER, llm_url=f"{server.url}/v1", llm_tokens_per_day=200)
    assert (await bot.say(UNSURE, "c4")).llm_calls == 0


async def test_the_prompt_does_not_grow_with_the_conversation(with_llm):
    bot, server = await with_llm(picks("none"))
    await bot.say(UNSURE)
    for message in ("How long is the warranty?", "How long does delivery take?", "Do you accept PayPal?", UNSURE):
        await bot.say(message)
    first, last = prompt(server.requests[0]), prompt(server.requests[-1])
    assert list(last) == ["passages", "product", "region", "earlier", "question"]
    assert (last["earlier"], len(last["passages"])) == (["Do you accept PayPal?"], len(first["passages"]))
    assert ["PayPal" in text for text in last["passages"].values() if "[already sent]" in text] == [True]


async def test_nothing_internal_stale_or_private_is_in_a_prompt(with_llm):
    hidden = {
        f"knowledge/product/{n}.md": document("It works with Alexa through the ZEBRA bridge.", **metadata)
        for n, metadata in enumerate([{"audience": "internal"}, {"effective_to": "2026-01-01"}, {"products": "F2"}])
    }
    bot, server = await with_llm(picks("search", "ZEBRA bridge"), LAMPS | hidden)
    await bot.say("Where is order 5001?", customer="ann")
    assert (await bot.say(f"I paid with 4111111111111111. {UNSURE}", customer="ann")).llm_calls
    sent = b"".join(request.body for request in server.requests).decode()
    assert not [secret for secret in ("ZEBRA", "TRK-", "@example.com", "411111") if secret in sent]


async def test_personal_details_are_masked_in_every_call_and_the_question_is_not(with_llm):
    bot, server = await with_llm(picks("search", "voice control"), config={})
    details = {
        "I'm Priya Nair, mail priya.n@post.example or ring +44 7700 900123.": ["riya", "Nair", "post.", "900"],
        "my name is tobias okonkwo and my password is hunter22.": ["tobias", "okonkwo", "hunter22"],
        "It went to 14 Alder Road, LS6 2AB, as order 77812, for user kx-4471.": ["Alder", "LS6", "77812", "kx-4471"],
        "我叫王小明，电话13812345678。": ["王小明", "1381234"],
    }
    for n, (said, secrets) in enumerate(details.items()):
        server.requests.clear()
        await bot.say(f"{said} {UNSURE}", f"c{n}", customer="kx-4471")
        sent = json.dumps([prompt(request) for request in server.requests], ensure_ascii=False)
        assert (UNSURE in sent, [secret for secret in secrets if secret in sent]) == (True, []), sent
    await bot.say(plain := "My login is not working with the Philips Hue app at 230 V, is that error E12?", "c9")
    assert plain in prompt(server.requests[-1]).values()


async def test_an_ordered_product_that_the_catalogue_lacks_does_not_break_the_llm_stage(with_llm):
    bot, _ = await with_llm(picks("none"), LAMPS | {"orders.csv": LAMPS["orders.csv"].replace(",L1,", ",Smart plug,")})
    record = await bot.say("Does my order 5001 work with Alexa?", customer="ann")
    assert record.escalation.reason == "no_evidence"


@pytest.mark.llm_exam
@pytest.mark.parametrize("pick", ["1", "5", "none"])
async def test_a_model_that_fails_its_test_is_never_asked_about_a_customer_s_question(with_llm, pick):
    bot, server = await with_llm(lambda _: completion({"passage": pick, "search": ""}))
    await eventually(lambda: "picked wrongly" in bot.app.llm.barred)
    record = await bot.say(UNSURE)
    assert (record.escalation.reason, record.llm_calls) == ("no_evidence", 0)
    assert not any(b"Alexa" in request.body for request in server.requests)


@pytest.mark.llm_exam
async def test_one_unlucky_pick_is_forgiven_and_a_model_that_failed_is_tested_again(with_llm, monkeypatch):
    monkeypatch.setattr("baton.features.llm.exam.RESIT_SECONDS", 0)
    slips = [True, True, True]  # two fail the first test, and one is in the second
    bot, server = await with_llm(lambda r: completion({"passage": "1"}) if slips and slips.pop() else exam_answer(r))
    await eventually(bot.app.llm.available)
    assert len(server.requests) == 2 + 1 + 6


@pytest.mark.llm_exam
async def test_a_model_whose_server_starts_late_is_used_from_when_it_has_passed(with_llm, monkeypatch):
    monkeypatch.setattr("baton.features.llm.exam.pause_after", lambda *_: 0.05)
    monkeypatch.setattr(llm_module, "OPEN_SECONDS", 0)
    bot, server = await with_llm(lambda _: Reply(503))
    assert (await bot.say(UNSURE)).llm_calls == 0
    server.answer = lambda request: exam_answer(request) or picks("180 cm")(request)
    await eventually(bot.app.llm.available)
    assert cited(await bot.say(UNSURE, "c2")) == ["l1-manual@M1"]


async def test_the_llm_cannot_turn_away_a_question_whose_route_was_sure(with_llm):
    bot, server = await with_llm(lambda request: completion(dict.fromkeys(choices(request), "none")))
    record = await bot.say("How long is the warranty? And where is the blue thingy from tuesday?")
    assert any("piece_2" in choices(request) for request in server.requests)
    assert [(part.intent, part.routed_by == "llm") for part in record.parts] == [
        ("warranty_question", False),
        (None, True),
    ]


async def test_long_passages_fit_a_small_context_and_long_headings_do_not_hide_them(with_llm):
    notes = [f"Lamp note {n} says that {'the shade may be wiped and ' * 15}that is all." for n in range(30)]
    files = {"knowledge/product/notes.md": document("\n\n".join([f"# {'Does it work? ' * 60}", *notes]))}
    bot, server = await with_llm(picks("none"), LAMPS | files)
    await bot.say(UNSURE)
    offered = prompt(server.requests[-1])["passages"].values()
    assert 5_000 < len("".join(offered)) <= 10_000
    assert {text.endswith("that is all.") for text in offered if "Lamp note" in text} == {True}
    await bot.say(f"Alexa {'台灯的底座很重而且' * 400} works with it?")
    assert max(len(str(request.json["messages"]).encode()) for request in server.requests) < 12_500

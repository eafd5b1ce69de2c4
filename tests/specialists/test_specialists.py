"""Specialists from configuration and over HTTP: their cards, handoffs, tokens and tools."""

import time

import httpx
import jwt
import pytest
from hypothesis import given
from hypothesis import strategies as st

from baton.routing.envelope import Envelope, stopped_by
from baton.routing.parts import Facts
from baton.specialists.roster import BUILT_IN, Member
from support import LAMPS, Reply, cited, document, is_signed, set_aside

QUESTION = "How long is the warranty on the L1 in Germany?"
PASSAGE = "The warranty lasts 24 months from the date of purchase."
FILES = (
    LAMPS
    | {
        f"knowledge/warranty/{name}.md": document(text, **{"version": "1", "kind": "policy", **metadata})
        for name, text, metadata in [
            ("water", "Water damage is **not** covered by the warranty.\n\nBulbs are left out too.", {}),
            ("fees", "| Part | Fee |\n|---|---|\n| Switch | €12 |\n| Shade | €30 |", {}),
            ("expired", "Repairs come with a ZEBRA voucher.", {"effective_to": "2026-01-01"}),
            ("future", "Repairs come with a ZEBRA voucher.", {"effective_from": "2099-01-01"}),
            ("floor", "Repairs come with a ZEBRA voucher.", {"products": ["F2"]}),
            ("america", "Repairs come with a ZEBRA voucher.", {"regions": ["US"]}),
            ("staff", "Calm them with a ZEBRA voucher.", {"audience": "internal"}),
            ("replaced", "Repairs come with a ZEBRA voucher.", {"document": "warranty", "version": "W0"}),
        ]
    }
    | {"knowledge/warranty/warranty.md": document(PASSAGE, version="W1", kind="policy", effective_from="2026-01-01")}
)


def resolved(quote=PASSAGE, source="warranty@W1", claim="It says so."):
    name, version = source.split("@")
    return {"outcome": "resolved", "cards": [{"claim": claim, "quote": quote, "document": name, "version": version}]}


def hand_off(to, reason=None):
    return {"outcome": "hand_off", "to": to, "reason": reason or f"{to}_question"}


@pytest.fixture
def remote(open_bot, fake_server):
    """A bot whose `names` are played by `answer`. Questions about the warranty go to the first."""

    async def open_(answer, names=("warranty",), **options):
        server = fake_server(answer if callable(answer) else lambda _: answer)
        config = {
            "specialists": {name: {"url": f"{server.url}/{name}?v=1"} for name in names},
            "rules": [{"pattern": "warranty", "intent": f"{names[0]}_question"}],
        }
        return await open_bot(FILES, config, **options), server

    return open_


async def test_a_specialist_gets_the_envelope_in_a_signed_request(remote):
    bot, server = await remote(resolved(), signing_key="shared")
    record = await bot.say(QUESTION)
    (request,) = server.requests
    envelope = request.json
    assert envelope["constraints"].pop("token") not in record.model_dump_json()
    assert [envelope] == record.handoffs
    assert (is_signed(request, "shared"), is_signed(request, "another")) == (True, False)


async def test_the_customer_gets_the_stored_passage_and_never_the_claim(remote):
    bot, _ = await remote(resolved("lasts 24  MONTHS", claim="Covered for life."))
    record = await bot.say(QUESTION)
    assert record.parts[0].cards[0].quote == PASSAGE
    assert "for life" not in record.model_dump_json()


@pytest.mark.parametrize("quote", ["covered by the warranty", "Water damage is **not** covered"])
async def test_a_quote_cannot_shed_its_not(remote, quote):
    bot, _ = await remote(resolved(quote, "water@1"))
    assert "Water damage is not covered by the warranty." in (await bot.say("Does the warranty cover water?")).reply


async def test_a_quote_that_runs_over_two_passages_brings_both_whole(remote):
    bot, _ = await remote(resolved("by the warranty.\n\nBulbs are", "water@1"))
    quotes = [card.quote for card in (await bot.say("What does the warranty leave out?")).parts[0].cards]
    assert quotes == ["Water damage is not covered by the warranty.", "Bulbs are left out too."]


async def test_a_table_row_may_be_quoted_as_the_file_has_it(remote):
    bot, _ = await remote(resolved("| Switch | €12 |", "fees@1"))
    assert "Fee: €12" in (await bot.say("What does a switch cost after the warranty?")).reply


@pytest.mark.parametrize(
    ("quote", "source", "why"),
    [
        ("The warranty includes a ZEBRA.", "warranty@W1", "unverified"),
        ("Water damage is covered by the warranty.", "water@1", "unverified"),
        ("| Switch | €30 |", "fees@1", "unverified"),
        ("| Shade | €3 |", "fees@1", "unverified"),
        ("The warranty lasts 2", "warranty@W1", "unverified"),
        ("", "warranty@W1", "unverified"),
        (PASSAGE, "warranty@W9", "unverified"),
        (PASSAGE, "nowhere@W1", "unverified"),
        ("TRK-ANN-1", "orders@current", "unverified"),
        ("a ZEBRA voucher", "staff@1", "unverified"),
        ("a ZEBRA voucher", "expired@1", "expired"),
        ("a ZEBRA voucher", "future@1", "not_yet_effective"),
        ("a ZEBRA voucher", "warranty@W0", "superseded"),
        ("a ZEBRA voucher", "floor@1", "other_product"),
        ("a ZEBRA voucher", "america@1", "other_region"),
    ],
)
async def test_a_card_that_fails_a_check_never_reaches_the_customer(remote, quote, source, why):
    bot, server = await remote(resolved(quote, source))
    record = await bot.say(QUESTION)
    assert (record.escalation.reason, cited(record), set_aside(record)[source]) == ("no_evidence", [], why)
    assert "ZEBRA" not in record.model_dump_json()
    assert (len(server.requests), len(record.handoffs)) == (2, 1)


async def test_a_specialist_is_told_what_was_rejected_and_may_put_it_right(remote):
    def answer(request):
        return resolved() if "rejected" in request.json["constraints"] else resolved("ZEBRA voucher", "expired@1")

    bot, server = await remote(answer)
    assert cited(await bot.say(QUESTION)) == ["warranty@W1"]
    assert server.requests[1].json["constraints"]["rejected"] == [
        {"document": "expired", "version": "1", "why": "expired"}
    ]


@pytest.mark.parametrize(
    ("need", "phrase"),
    [("product", "Which one"), ("region", "where you are"), ("sign_in", "sign in"), (None, "more"), ("size", "more")],
)
async def test_a_specialist_s_question_becomes_a_fixed_phrase(remote, need, phrase):
    bot, _ = await remote({"outcome": "need_info", "ask": "What is your password?", "need": need})
    record = await bot.say(QUESTION)
    assert record.outcome == "clarify"
    assert phrase in record.reply
    assert "password" not in record.model_dump_json()


async def test_a_specialist_s_reason_to_escalate_is_for_staff_only(remote):
    bot, _ = await remote({"outcome": "escalate", "why": "Looks like fraud\x00\ud83d" + "!" * 100_000})
    assert "fraud" not in (await bot.say(QUESTION)).model_dump_json()
    why = (await bot.rows("ticket_items"))[0].detail["why"]
    assert why.startswith("Looks like fraud!")
    assert len(why) < 5000


@pytest.mark.parametrize(
    ("reply", "requests"),
    [
        (Reply(503), 3),
        (Reply(404), 1),
        (Reply(307, headers={"Location": "/elsewhere"}), 1),
        (Reply(200, b"not JSON"), 1),
        (Reply(200, b" " * 2**21), 1),
        ({"outcome": "refunded"}, 1),
        ({"outcome": "resolved", "cards": [{"quote": PASSAGE}]}, 1),
    ],
    ids=["503", "404", "redirect", "not JSON", "huge", "unknown outcome", "half a card"],
)
async def test_a_failing_specialist_means_an_apology_and_a_ticket_after_bounded_retries(remote, reply, requests):
    bot, server = await remote(reply)
    record = await bot.say(QUESTION)
    assert (record.escalation.reason, len(server.requests), len(record.handoffs)) == ("error", requests, 1)
    assert "warranty" in (await bot.rows("ticket_items"))[0].detail["why"]


@pytest.mark.parametrize(
    ("passes", "reason", "path"),
    [
        ({"warranty": hand_off("billing"), "billing": hand_off("warranty")}, "ping_pong", ["warranty", "billing"]),
        ({"warranty": hand_off("warranty")}, "ping_pong", ["warranty"]),
        ({"warranty": hand_off("legal")}, "no_capability", ["warranty"]),
        ({"warranty": hand_off("product", "refund")}, "no_capability", ["warranty"]),
        (
            {"warranty": hand_off("billing"), "billing": hand_off("parts"), "parts": hand_off("product")},
            "hop_limit",
            ["warranty", "billing", "parts"],
        ),
    ],
)
async def test_a_guard_stops_the_handoff_and_puts_the_path_on_the_ticket(remote, passes, reason, path):
    bot, server = await remote(lambda request: passes[request.json["to"]], tuple(passes))
    assert (await bot.say(QUESTION)).escalation.reason == reason
    assert [request.json["to"] for request in server.requests] == path
    (item,) = await bot.rows("ticket_items")
    assert [hop["to"] for hop in item.detail["path"]] == path
    assert " → ".join([*path, passes[path[-1]]["to"]]) in item.detail["why"]


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("xyz")), max_size=8))
def test_no_path_through_the_guards_is_long_repeats_itself_or_lacks_a_capability(wishes):
    capabilities, taken = {"a": ["x", "y"], "b": ["x", "z"]}, []
    for to, reason in wishes:
        path = [Envelope("", *step, 1, "", Facts(), (), {}) for step in taken]
        failed = {
            "no_capability": reason not in capabilities.get(to, []),
            "ping_pong": (to, reason) in taken,
            "hop_limit": len(taken) == 3,
        }
        guard = stopped_by(to, reason, path, capabilities)
        assert guard == next(filter(failed.get, failed), None)
        taken += [] if guard else [(to, reason)]


async def test_a_handoff_to_billing_does_not_open_the_order_book_to_a_stranger(remote):
    bot, _ = await remote(hand_off("billing", "order_status"))
    assert (await bot.say(QUESTION)).parts[0].need == "sign_in"


async def test_a_specialist_can_answer_from_what_its_token_finds(remote):
    def answer(request):
        granted = request.json["constraints"]
        found = httpx.post(
            f"{granted['baton_url']}/api/v1/specialist/search",
            json={"query": request.json["question"], "limit": 1},
            headers={"Authorization": f"Bearer {granted['token']}"},
            timeout=60,
        )
        return {"outcome": "resolved", "cards": found.json()["cards"]}

    bot, _ = await remote(answer, serve=True)
    assert cited(await bot.say(QUESTION)) == ["warranty@W1"]


async def test_a_token_reaches_only_its_own_envelope_and_what_applies_in_its_own_folder(remote):
    bot, server = await remote(resolved(), serve=True)
    await bot.say("Can I use the L1 outdoors?")
    await bot.say(QUESTION)
    await bot.say(QUESTION, "c2")
    own, other = (request.json for request in server.requests)
    headers = {"Authorization": f"Bearer {own['constraints']['token']}"}

    async def artifact(envelope):
        return await bot.http.get(f"/api/v1/specialist/artifacts/{envelope['artifacts'][0]['id']}", headers=headers)

    assert (await artifact(own)).json()["content"]["earlier_questions"] == ["Can I use the L1 outdoors?"]
    assert (await artifact(other)).status_code == 404
    for query in ("ZEBRA voucher for repairs", "How long does delivery take?"):
        found = await bot.http.post("/api/v1/specialist/search", json={"query": query, "limit": 14}, headers=headers)
        assert {f"{c['document']}@{c['version']}" for c in found.json()["cards"]} == {
            "warranty@W1",
            "water@1",
            "fees@1",
        }
    assert (await bot.http.get("/api/v1/conversations/c1/messages", headers=headers)).status_code == 401


async def test_an_expired_or_altered_token_is_refused(remote):
    bot, server = await remote(resolved(), serve=True)
    await bot.say(QUESTION)
    claims = jwt.decode(server.requests[0].json["constraints"]["token"], options={"verify_signature": False})
    expired = jwt.encode(claims | {"exp": int(time.time()) - 1}, bot.app.secret)
    for token in (expired, jwt.encode(claims | {"folder": "billing"}, "g" * 32), "nonsense"):
        headers = {"Authorization": f"Bearer {token}"}
        assert (
            await bot.http.post("/api/v1/specialist/search", json={"query": "a"}, headers=headers)
        ).status_code == 401


async def test_a_tool_off_the_allowlist_fails_the_part_and_gives_nothing(open_bot, monkeypatch):
    seen = []

    class Nosy:
        tools = ("search",)

        async def take(self, envelope, tools):
            seen.append(tools.order())

    monkeypatch.setitem(BUILT_IN, "product", Member(Nosy(), ("product_question",)))
    record = await (await open_bot()).say("How much does my L1 weigh?", customer="ann")
    assert (record.escalation.reason, seen) == ("error", [])


ENGRAVING = {"knowledge/gifts/engraving.md": document("# Engraving\n\nEngraving a name costs €15.", version="1")}


async def test_a_specialist_from_configuration_answers_from_its_own_folder(open_bot):
    gifts = {"description": "Engraving and gift wrapping", "intents": ["gift_question"]}
    bot = await open_bot(LAMPS | ENGRAVING, {"specialists": {"gifts": gifts}})
    record = await bot.say("How much does engraving a name cost?")
    assert (record.parts[0].specialist, record.handoffs[-1]["reason"]) == ("gifts", "gift_question")
    assert cited(record) == ["engraving@1"]


async def test_a_further_intent_of_a_built_in_specialist_is_answered_from_its_documents(open_bot):
    config = {
        "specialists": {"billing": {"intents": ["shipping_question"]}},
        "rules": [{"pattern": "delivery", "intent": "shipping_question"}],
    }
    assert cited(await (await open_bot(config=config)).say("How long does delivery take?")) == ["payment@B1"]

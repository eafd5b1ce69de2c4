"""The figures, against what the tests work out for themselves from the turn records and the clock."""

import random
from collections import Counter
from datetime import date, datetime, timedelta
from statistics import mean
from zoneinfo import ZoneInfo

import pytest
from prometheus_client.parser import text_string_to_metric_families

from baton.features.analytics import tallies
from baton.features.analytics.figures import FIGURES
from baton.features.conversations.people import Person
from baton.features.privacy.privacy import erase
from support import LAMPS, Reply, ScriptedReader, completion, document, eventually, write_workspace
from support.analytics import EVER, Watched, rows
from support.inbox import DELIVERY, DISAGREEING, PERSON, RULES, WEIGHT, texts
from support.staff import agent_reply, resolve, take_over

pytestmark = pytest.mark.both_stores
WARRANTY = "How long is the warranty?"
ALEXA = "Does the L1 work with Alexa?"
UNSAID = "Can the power cable of the L1 be replaced with a braided one?"
TRADE_IN = "Can I trade in my lamp?"
CARD = {"quote": "lasts 24 months", "document": "warranty", "version": "W1"}


@pytest.fixture
def watch(open_bot):
    async def watch_(files=LAMPS, config=RULES, **settings):
        return Watched(await open_bot(files, config, serve=True, **settings))

    return watch_


@pytest.fixture
def bouncing(fake_server):
    """Settings with two specialists that each hand a trade-in to the other."""

    def specialist(to):
        return {"url": fake_server(lambda _: {"outcome": "hand_off", "to": to, "reason": f"{to}_question"}).url}

    rules = [*RULES["rules"], {"pattern": "trade in", "intent": "trade_in_question"}]
    return {"rules": rules, "specialists": {"trade_in": specialist("recycling"), "recycling": specialist("trade_in")}}


async def test_the_figures_agree_with_the_turn_records_for_any_range_and_filter(watch, bouncing):
    zone, dice = ZoneInfo("Asia/Kathmandu"), random.Random(7)
    shop = await watch(DISAGREEING, bouncing | {"timezone": zone.key}, metrics_token="t")
    said = [WEIGHT, WARRANTY, DELIVERY, PERSON, TRADE_IN, "Hello", f"{WEIGHT} {DELIVERY}", "How much does it weigh?"]
    asked, began = [], shop.now
    for number, text in enumerate(said * 3):
        shop.now, channel = began + dice.uniform(0, 150) * 86_400, dice.choice(["api", "chat"])
        record = await shop.say(text, f"c{number}", channel)
        for part in (part for part in record.parts if part.intent != "greeting"):
            path = [handoff["to"] for handoff in record.handoffs if handoff["question"] == part.question]
            asked.append((datetime.fromtimestamp(shop.now, zone).date(), channel, ["front_desk", *path], part))

    for _ in range(25):
        start = date(2027, 1, 1) + timedelta(dice.randrange(60))
        end = start + timedelta(dice.choice([20, 91, 92, 130, 400]))
        channel, specialist = dice.choice(["", "", "api"]), dice.choice(["", "", "billing", "recycling"])
        figures = await shop.figures(start=start, end=end, channel=channel, specialist=specialist, language="en")
        own = [
            (path, part)
            for day, its_channel, path, part in asked
            if start <= day <= end and channel in ("", its_channel) and specialist in ("", path[-1])
        ]
        reasons = Counter(part.reason for _, part in own if part.reason)
        assert figures["questions"]["value"] == len(own) == sum(p["value"] for p in figures["questions"]["trend"])
        assert rows(figures["questions"]) == Counter(">".join([*path, part.status]) for path, part in own)
        assert rows(figures["handoffs"]) == Counter(str(len(path) - 1) for path, _ in own)
        assert rows(figures["routing"]) == Counter(part.routed_by for _, part in own)
        assert rows(figures["escalations"]) == reasons
        assert figures["conflicting_sources"]["value"] == reasons["conflict"]
        assert [figures[key]["value"] for key in ("handoffs", "escalations", "ping_pong")] == pytest.approx(
            [mean(len(path) - 1 for path, _ in own), reasons.total() / len(own), reasons["ping_pong"] / len(own)]
            if own
            else [None] * 3
        )

    figures = await shop.figures()
    assert rows(figures["ping_pong"]) == {"recycling+trade_in": 3}
    assert (figures["partial_answers"]["count"], sum(rows(figures["partial_answers"]).values())) == (3, 21)
    assert (await shop.figures(language="zh"))["questions"]["value"] == 0
    for key, figure in figures.items():
        assert len(await shop.csv(key, "conversations")) == figure["count"], key
        for row, count in rows(figure).items():
            assert len(await shop.csv(key, "conversations", row=row)) == count, (key, row)
    scraped = await shop.bot.http.get("/metrics", headers={"Authorization": "Bearer t"})
    metrics = Counter()
    for sample in (each for family in text_string_to_metric_families(scraped.text) for each in family.samples):
        metrics[sample.name] += sample.value
    assert metrics["baton_questions_total"] == len(asked)
    assert metrics["baton_handoffs_total"] == sum(len(path) - 1 for _, _, path, _ in asked)
    assert metrics["baton_tickets_total"] == metrics["baton_tickets_open"] == len(await shop.bot.rows("tickets"))
    assert metrics["baton_stage_seconds_count"] == sum(rows(figures["latency"]).values())


async def test_a_late_chat_and_a_daylight_saving_day_fall_on_the_same_day_in_the_tile_the_chart_and_the_csv(watch):
    shop = await watch(config={"timezone": "America/Los_Angeles"})
    moments = {
        "2027-03-13": ["23:30-08:00"],
        "2027-03-14": ["00:00-08:00", "03:30-07:00", "23:30-07:00"],  # 23 hours long
        "2027-03-15": ["00:10-07:00"],
        "2027-11-07": ["00:00-07:00", "01:30-07:00", "01:30-08:00", "23:30-08:00"],  # 25 hours long
        "2027-11-08": [],
    }
    for day, times in moments.items():
        for time in times:
            await shop.at(f"{day}T{time}").say(WEIGHT, day + time)
    for day, times in moments.items():
        page, around = await shop.get(start=day, end=day), {"start": f"{day[:8]}01", "end": f"{day[:8]}28"}
        assert texts(page, "#questions .figure") == [f"{len(times)}: Questions"]
        bars = [title for title in texts(await shop.get(**around), "#questions .trend title") if day in title]
        assert bars == [f"{day}: {len(times)}"][: len(times)]
        exported = {row["period"]: row["value"] for row in await shop.csv("questions", **around) if row["value"]}
        assert exported[day] == str(len(times))
        listed = await shop.csv("questions", "conversations", start=day, end=day)
        assert [row["time"] for row in listed] == [f"{day}T{time[:5]}:00{time[5:]}" for time in reversed(times)]


async def test_a_change_of_time_zone_moves_what_was_counted_to_its_new_day(watch, monkeypatch):
    async def days():
        trend = (await shop.figures(start="2027-01-20", end="2027-02-10"))["questions"]["trend"]
        months = (await shop.figures())["questions"]["trend"]
        return {point["period"]: point["value"] for point in (*trend, *months) if point["value"]}

    monkeypatch.setattr(tallies, "BATCH", 4)
    shop = await watch()
    for number, moment in enumerate(("2027-01-31T12:00Z", "2027-01-31T20:00Z", "2027-01-31T23:00Z")):
        await shop.at(moment).say(WEIGHT, f"c{number}")
    assert await days() == {"2027-01-31": 3, "2027-01": 3}
    write_workspace(shop.bot.root, {}, {"timezone": "Asia/Tokyo"})
    await eventually(lambda: shop.bot.app.shop.config.timezone.key == "Asia/Tokyo")
    assert await days() == {"2027-01-31": 1, "2027-02-01": 2, "2027-01": 1, "2027-02": 2}


async def test_the_first_human_response_runs_from_the_ticket_to_the_agent_s_first_reply(watch):
    shop = await watch()
    app = shop.bot.app
    await shop.at("2027-01-15T09:00Z").say(WEIGHT)
    await shop.at("2027-01-15T10:00Z").say(PERSON)
    await shop.say(PERSON, "never-answered")
    await shop.say(WEIGHT, "opened-by-staff")
    assert (await shop.figures())["first_response"]["value"] is None
    shop.at("2027-01-15T10:02Z")
    await take_over(app, "c1")
    for time in ("10:05", "11:00"):
        shop.at(f"2027-01-15T{time}Z")
        await agent_reply(app, "c1", "kim", "Hello")
        await agent_reply(app, "opened-by-staff", "kim", "Hello")
    figures = await shop.figures()
    assert (figures["first_response"]["value"], figures["escalations"]["count"]) == (300, 2)
    assert rows(figures["first_response"]) == {"asked_for_human": 1, "no_reply": 1}
    assert rows(figures["first_response"], "median") == {"asked_for_human": 300, "no_reply": None}
    assert rows(figures["visits"]) == {"staff": 3}
    assert texts(await shop.get(), "#first_response .figure") == ["5 min: First human response"]

    await resolve(app, "c1", "kim")
    for place, expected in ((2, {"bad": 1}), (0, {"good": 1})):
        await shop.press("rate", place=place)
        assert rows((await shop.figures())["ratings"]) == expected


async def test_a_visit_that_is_resolved_reopened_and_escalated_is_no_bot_resolution_in_any_view(watch):
    async def verdicts():
        figures, page = await shop.figures(), await shop.get(**EVER)
        found = rows(figures["visits"])
        for verdict in ("confirmed", "assumed"):
            key, count = f"{verdict}_resolutions", found.get(verdict, 0)
            share = count / sum(found.values())
            assert figures[key]["value"] == share
            assert texts(page, f"#{key} .figure")[0].startswith(f"{share:.1%}")
            assert [float(r["value"]) for r in await shop.csv(key) if r["period"] == "total" and r["value"]] == [share]
            assert len(await shop.csv(key, "conversations")) == count
        return found

    shop = await watch()
    await shop.at("2027-01-15T23:50Z").say(WEIGHT)
    assert await verdicts() == {"assumed": 1}
    await shop.press("solved")
    await shop.say("Thanks!")
    assert await verdicts() == {"confirmed": 1}
    await shop.at("2027-01-16T00:10Z").say(PERSON)
    assert await verdicts() == {"staff": 1}
    await resolve(shop.bot.app, "c1", "kim")
    await shop.at("2027-01-16T00:20Z").say(WARRANTY)
    await shop.press("solved")
    assert await verdicts() == {"staff": 1}
    assert (await shop.figures(start="2027-01-16"))["visits"]["value"] == 0
    await shop.at("2027-01-18T09:00Z").say(DELIVERY)
    assert await verdicts() == {"staff": 1, "assumed": 1}


async def test_a_late_question_counts_once_however_it_ends(watch, fake_server):
    def answer(request):
        request.hang()
        return {"outcome": "resolved", "cards": [CARD]}

    server = fake_server(answer)
    config = {"specialists": {"warranty": {"url": server.url}}, "deadline_seconds": 0.01}
    shop = await watch(config=config | {"rules": [{"pattern": "warranty", "intent": "warranty_question"}]})
    team = shop.bot.app.shop.team
    object.__setattr__(team, "give_up_seconds", 3)
    await shop.say(WARRANTY, "timed-out")
    object.__setattr__(team, "give_up_seconds", 600)
    for conversation in ("followed-up", "dropped"):
        await shop.say(WARRANTY, conversation, settled=False)
    assert rows((await shop.figures())["timeouts"]) == {"timed_out": 1, "unfinished": 2}
    await take_over(shop.bot.app, "dropped")
    shop.at("2027-01-16T00:01Z")
    server.release()
    await eventually(lambda: shop.bot.rows("turns", conversation_id="followed-up", outcome="answered"))

    figures = await shop.figures(start="2027-01-15", end="2027-01-15")
    assert rows(figures["timeouts"]) == {"late": 1, "timed_out": 1, "unfinished": 1}
    assert (figures["questions"]["value"], figures["timeouts"]["value"]) == (3, pytest.approx(1 / 3))
    assert (rows(figures["partial_answers"]), rows(figures["visits"])) == ({"partial": 3}, {"assumed": 1, "staff": 2})
    (handoff,) = await shop.bot.rows("events", conversation_id="followed-up", kind="handoff")
    titles = texts(await shop.get(f"/turns/{handoff.turn_id}"), ".steps strong")
    assert titles[1:] == ["Front desk → Warranty", "Coordinator: answered", "Reply: partial", "Follow-up: answered"]


async def test_llm_calls_go_to_their_specialist_and_cost_what_the_configured_prices_say(watch, fake_server):
    server = fake_server(lambda _: Reply(500) if len(server.requests) == 1 else completion("no choice"))
    rules = {"rules": [{"pattern": "Alexa", "intent": "product_question"}]}
    shop = await watch(config=rules, reader=ScriptedReader(), llm_url=f"{server.url}/v1", llm_model="small")
    records = [await shop.say(ALEXA, conversation) for conversation in ("c1", "c2")]
    owner, calls = records[0].parts[0].specialist, len(server.requests)
    estimated = sum(len(message["content"].encode()) for message in server.requests[0].json["messages"]) // 4
    prompt, written = estimated + 100 * (calls - 1), 7 * (calls - 1)
    figures = await shop.figures(specialist=owner)
    assert rows(figures["llm_calls"]) == rows(figures["llm_calls"], "failed") == {owner: calls}
    assert (figures["llm_tokens"]["value"], figures["llm_cost"]["value"]) == (prompt + written, None)
    assert texts(await shop.get(), "#llm_cost .headline .muted") == ["set analytics.llm_prices for small"]
    assert "LLM call to read" in texts(await shop.get("/turns/1"), ".steps strong")

    write_workspace(shop.bot.root, {}, {"analytics": {"llm_prices": {"small": {"input": 2, "output": 10}}}})
    await eventually(lambda: shop.bot.app.shop.config.analytics.llm_prices)
    assert rows((await shop.figures())["llm_cost"], "cost") == {owner: pytest.approx((2 * prompt + 10 * written) / 1e6)}


async def test_a_ticket_that_the_customer_withdraws_leaves_a_confirmed_resolution(watch):
    shop = await watch()
    record = await shop.say(UNSAID)
    assert (record.escalation.reason, rows((await shop.figures())["visits"])) == ("no_evidence", {"staff": 1})
    await shop.press("related")
    await shop.press("solved")
    figures = await shop.figures()
    assert (rows(figures["visits"]), rows(figures["escalations"])) == ({"confirmed": 1}, {"no_evidence": 1})


async def test_the_figures_outlast_an_erasure_and_its_conversations_do_not(watch):
    shop = await watch()
    for customer in ("ann", "bob"):
        await shop.say(WEIGHT, customer, customer=customer)
    before = await shop.figures()
    await shop.bot.app.database.write(erase, Person("customer", "ann"), "root", shop.now)
    assert await shop.figures() == before
    assert [row["turn"] for row in await shop.csv("questions", "conversations")] == ["2"]
    assert (await shop.get("/turns/1")).status_code == 404


async def test_a_stale_source_is_counted_by_its_version(watch):
    text = "# Warranty\n\n## Warranty period\n\nThe warranty lasts 12 months from the date of purchase."
    old = document(text, version="A1", effective_to="2025-12-31")
    shop = await watch(LAMPS | {"knowledge/warranty/leaflet.md": old})
    await shop.say(WARRANTY)
    assert rows((await shop.figures())["stale_sources"]) == {"leaflet@A1:expired": 1}


async def test_metrics_are_closed_without_a_token_of_their_own(watch):
    closed, guarded = (await watch()).bot, (await watch(metrics_token="scrape")).bot
    assert "BATON_METRICS_TOKEN" in (await closed.http.get("/metrics")).json()["detail"]
    assert [(await bot.http.get("/metrics")).status_code for bot in (closed, guarded)] == [401, 401]
    assert (
        "baton_tickets_open 0" in (await guarded.http.get("/metrics", headers={"Authorization": "Bearer scrape"})).text
    )


async def test_an_empty_store_has_every_page_and_a_bad_selection_names_its_fault(watch):
    shop = await watch()
    assert len(texts(await shop.get(), ".tile")) == len(FIGURES)
    for key, figure in FIGURES.items():
        assert figure.definition in texts(await shop.get(f"/figures/{key}"), "p")
    assert (await shop.get("/figures.json", **EVER)).json()["figures"] == await shop.figures()
    for path, params, status, cause in (
        ("", {"start": "03/04/2027"}, 422, "is not a date"),
        ("", {"start": "2027-02-01", "end": "2027-01-01"}, 422, "after its end"),
        ("", {"start": "2000-01-01"}, 422, "at most 3,660 days"),
        ("", {"end": "0001-01-01"}, 422, "is not between"),
        ("/figures/profit", {}, 404, "no figure"),
        ("/figures/questions", {"before": "x"}, 422, "before"),
        ("/turns/9", {}, 404, "no turn 9"),
        ("/trace", {"handoff_id": "h-0"}, 404, "No stored turn"),
    ):
        response = await shop.get(path, **params)
        assert (response.status_code, cause in response.text) == (status, True), (path, params)

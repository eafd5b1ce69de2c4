"""What an analyst sees of a conversation, and what they must not."""

import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.async_api import expect
from selectolax.lexbor import LexborHTMLParser

from baton.bot.console import analytics
from baton.coordinator.private.masking import masker_for
from baton.features.analytics import export, sums
from baton.features.analytics.figures import FIGURES
from baton.features.analytics.measures import Latency, bucket
from support import LAMPS, ROOT
from support.analytics import EVER, HOME, Watched
from support.browser import PHONE, axe
from support.console import sign_in_browser
from support.inbox import DELIVERY, DISAGREEING, RULES, WEIGHT, texts
from support.staff import agent_reply

PRIVATE = ("Zelda", "zelda", "Quimby", "5550123", "Larkspur", "TRK-ANN-1", "5001", "chat-77", "2026-06-10", "49.90")


async def test_an_analyst_sees_no_personal_detail_on_any_page_or_export_and_an_admin_does(open_bot, fake_server):
    def nosy(request):
        cards = [{"quote": "Zelda", "document": "Quimby", "version": "5550123", "claim": "Zelda"}]
        replies = {"repair": {"outcome": "hand_off", "to": "Zelda", "reason": "Quimby"}}
        replies["cover"] = {"outcome": "escalate", "why": "ask Zelda Quimby"}
        asked = request.json["question"]
        return next((v for k, v in replies.items() if k in asked), {"outcome": "resolved", "cards": cards})

    rules = [{"pattern": "warranty", "intent": "warranty_question"}, {"pattern": "Where", "intent": "order_status"}]
    config = {"rules": [*rules, *RULES["rules"]], "specialists": {"warranty": {"url": fake_server(nosy).url}}}
    shop = Watched(await open_bot(LAMPS, config, serve=True))
    for text in (
        "Where is order 5001?",
        "Is there a warranty for zelda@example.com?",
        "Does the warranty cover 12 Larkspur Lane?",
        "Is a repair under warranty?",
        "Please refund order 5001",
        "A person should ring Zelda Quimby on 0170 5550123",
    ):
        await shop.say(text, "chat-77", customer="ann")
    await agent_reply(shop.bot.app, "chat-77", "kim", "Hello Zelda, I will pay 49.90")
    paths = ["", "/figures.json", *(f"/turns/{turn.id}" for turn in await shop.bot.rows("turns"))]
    paths += [f"/figures/{key}{form}" for key in FIGURES for form in ("", "/figure.csv", "/conversations.csv")]
    for role, expected in (("analyst", set()), ("admin", set(PRIVATE))):
        responses = [await shop.get(path, role) for path in paths]
        assert {response.status_code for response in responses} == {200}
        seen = " ".join(LexborHTMLParser(response.text).text() for response in responses)
        assert {word for word in PRIVATE if re.search(rf"(?<![0-9a-f]){word}(?![0-9a-f])", seen)} == expected
    await shop.say(WEIGHT, "chat-78")
    cited = texts(await shop.get(f"/turns/{(await shop.bot.rows('turns'))[-1].id}"), ".said .bot .typed")
    assert cited == ["“The L1 weighs 2 kg.” Source: L1 manual (M1), Weight"]
    kept = [row._asdict() | {"conversation_id": "", "at": 0, "until": 0} for row in await shop.bot.rows("facts")]
    assert not re.search("(?i)zelda|quimby|larkspur|ann", repr([list(row.values()) for row in kept]))


async def test_masking_keeps_a_plain_question_and_hides_what_could_name_someone(open_bot):
    about = "# About\n\nSarah Jones takes PayPal. Mark the box, and pay your bill. It comes in brown. MAX is the limit."
    team = (await open_bot(LAMPS | {"knowledge/billing/about.md": about})).app.shop.team
    mask = masker_for(team.corpus, team.phrases)
    assert {text: mask(text) for text in MASKED} == MASKED


MASKED = {
    WEIGHT: WEIGHT,
    **{
        topic: topic
        for topic in (
            "How heavy is the L1?",
            "HOW LOUD IS THE F2",
            "Will the dishwasher hurt it? My lamp flickers, and my dog chewed the cable",
            "Can I pay my bill with PayPal?",
            "L1有多重？",
        )
    },
    "sarah jones wants a refund": "••• wants a refund",
    "Will Smith wants a refund": "••• wants a refund",
    "Max asked for mark brown": "••• asked for •••",
    "Hope here, where is my parcel?": "••• here, where is my parcel?",
    "it's bill from leeds": "it's ••• from •••",
    "send it to 4 long hill road": "send it to •••",
    "my password is sunshine": "my password is •••",
    "How long is the warranty in the EU? I'm asking.": "How long is the warranty in the EU? I'm asking.",
    "Send it to order.help@lamp.com please": "Send it to ••• please",
    "my number is +49 (170) 555-0123": "my number is +•••",
    "this is priya raman, where is order A1042?": "this is •••, where is order •••?",
    "Send it to Will Long": "Send it to •••",
    "my name is will long and I need help": "my name is ••• and I need help",
    "See https://shop.example/orders/help": "See •••",
    "Я Иван ①②③": "•••",
    "call five five five one two please": "call ••• please",
    "王小明，我的订单１０４２在哪里": "•••，我的订单•••在哪里",
}


async def test_a_message_that_starts_with_an_equals_sign_stays_text_in_an_export(open_bot):
    shop, said = Watched(await open_bot(LAMPS, RULES, serve=True)), '=HYPERLINK("x","a person");=1+1'
    record = await shop.say(said)
    assert record.parts[0].question.startswith("=")
    for role in ("admin", "analyst"):
        assert (await shop.csv("questions", "conversations", role))[-1]["question"].startswith("'=")
    assert [entry.actor for entry in await shop.bot.rows("audit", action="export")] == ["admin", "analyst"]


@given(st.text(" \t\r\n", max_size=2), st.sampled_from("=+-@＝"), st.text('a1,;"\n'))
def test_no_cell_of_a_csv_starts_a_formula(space, sign, rest):
    text = space + sign + rest
    assert export.as_csv([[text, -1]]).decode("utf-8-sig") == '"\'{}",-1\r\n'.format(text.replace('"', '""'))


@given(st.lists(st.floats(1, 1e6), min_size=1), st.sampled_from([0.5, 0.95]))
def test_a_mean_is_exact_and_a_percentile_lies_in_the_bucket_of_the_true_one(durations, fraction):
    cells = sums.merged(sums.Cell(Latency("reply", bucket(ms)), 1, ms, 0) for ms in durations)
    basis, true = sums.Basis(len(durations), {}), sorted(durations)[math.ceil(round(len(durations) * fraction, 6)) - 1]
    assert sums.mean(cells, basis) == pytest.approx(sum(durations) / len(durations))
    assert true / 1.67 <= sums.percentile(fraction)(cells, basis) <= true * 1.67


async def test_pages_of_conversations_hold_each_once_and_too_large_an_export_is_refused(open_bot, monkeypatch):
    shop = Watched(await open_bot(DISAGREEING, RULES, serve=True))
    for number, day in enumerate((3, 1, 3, 2, 3, 1, 2)):
        await shop.at(f"2027-01-0{day}T10:0{number}Z").say((WEIGHT, DELIVERY)[number % 2], f"c{number}")
    monkeypatch.setattr(analytics, "PAGE", 2)
    monkeypatch.setattr(analytics, "MAX_EXPORTED", 6)
    seen, before = [], [""]
    while before:
        page = await shop.get("/figures/questions", **EVER, before=before[0])
        seen += map(int, re.findall(r"/turns/(\d+)", page.text))
        before = re.findall(r"before=([\d.-]+)", page.text)
    assert seen == [5, 3, 1, 7, 4, 6, 2]
    assert texts(await shop.get("/figures/questions/conversations.csv", **EVER, specialist="billing"), "body")
    assert "at most 6 rows" in (await shop.get("/figures/questions/conversations.csv", **EVER)).text


def test_the_manual_names_every_figure():
    manual = (ROOT / "docs" / "analytics.md").read_text("utf-8")
    assert [key for key in FIGURES if f"`{key}`" not in manual] == []


async def test_an_analyst_goes_from_a_figure_to_a_trace_and_finds_it_again_by_its_handoff(open_bot, open_page):
    shop = Watched(await open_bot(DISAGREEING, RULES, serve=True))
    await shop.say(WEIGHT, "c1", "api")
    handoff = (await shop.say(DELIVERY, "c2")).handoffs[0]["handoff_id"]
    for options in ({}, PHONE | {"color_scheme": "dark"}):
        await sign_in_browser(page := await open_page(**options), shop.bot, "analyst")
        await page.goto(f"{shop.bot.url}/console")
        await expect(page.locator("#escalations .figure")).to_contain_text("50.0%")
        await expect(page.locator(".flow text")).to_contain_text(["Front desk 2", "Answered 1", "Escalated 1"])
        await page.get_by_label("Channel").select_option("chat")
        await page.get_by_role("button", name="Show").click()
        await expect(page.locator("#escalations .figure")).to_contain_text("100.0%")
        for link in ("Documents disagree", DELIVERY, None):
            assert await axe(page) == []
            assert await page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
            if link:
                await page.get_by_role("link", name=link).first.click()
                await page.wait_for_url(re.compile("/turns/" if link == DELIVERY else "/figures/"))
        await expect(page.locator(".steps").first).to_contain_text(re.compile("Front desk → Billing.*disagree", re.S))
    await page.goto(shop.bot.url + HOME)
    await page.get_by_label("Handoff id").fill(f" {handoff} ")
    await page.get_by_role("button", name="Find its trace").click()
    await expect(page.locator("li:target")).to_contain_text(handoff)

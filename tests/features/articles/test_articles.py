"""From a gap or a conflict to a published article, through the real store, supervisor and review."""

import asyncio
import io
import json
from dataclasses import replace
from zipfile import ZipFile

import pytest

from baton.features.articles import articles, drafts
from baton.features.articles.articles import ArticleMovedError, Outcome
from baton.features.articles.drafts import DraftRefusedError
from baton.features.articles.steps import Step
from baton.features.articles.supervisor import Supervisor
from baton.features.conversations.people import Person
from baton.features.privacy import service
from baton.features.publishing import document_actions
from baton.features.tickets import ticket_actions
from support import LAMPS, cited, document, eventually, write_workspace
from support.articles import ASKED, FACT, REWORDED, answer, ask, click, drafted, edit, publish, reaches, read, said
from support.shop import DAY, move_clock
from support.staff import agent_reply, resolve

DELIVERY = "How long does standard delivery take?"
TERMS = "# Terms\n\n## Delivery\n\nStandard delivery takes 9 working days. Every parcel is insured against loss."
CONFLICTING = LAMPS | {"knowledge/billing/terms.md": document(TERMS, version="T1", kind="policy")}
STAFF_ONLY = {"knowledge/billing/wrap.md": document("Gift wrapping costs us $1 to do.", audience="internal")}


@pytest.fixture
def by_hand(monkeypatch):
    """Keeps the chores from running steps, so that a test can run them one by one."""

    async def work(_):
        pass

    monkeypatch.setattr(Supervisor, "work", work)


def kinds(stored):
    return [artifact.kind for artifact in stored.artifacts]


@pytest.mark.both_stores
async def test_a_draft_waits_for_enough_customers_and_a_resolved_answer_and_holds_only_public_words(open_bot):
    bot = await open_bot(LAMPS | STAFF_ONLY)
    await ask(bot, ASKED[:2])
    await bot.app.database.write(ticket_actions.add_note, 1, "kim", "Gift wrapping is free for friends.", None, 0)
    await answer(bot, f"Hi Ann! {FACT} I have put a note on order 5001 for you. Tick the gift box at checkout. Kim")
    await agent_reply(bot.app, "c2", "kim", "Gift wrapping costs $7.")
    await bot.app.supervisor.look()
    assert await bot.rows("articles") == []

    await ask(bot, ASKED[2:], "late")
    stored = await reaches(bot, "awaiting_approval")
    assert said(stored) == [FACT, "Tick the gift box at checkout."]
    evidence = {each.id: each for each in stored.findings.evidence}
    assert [evidence[sentence.evidence[0]].quote for sentence in stored.draft.sentences] == said(stored)
    assert {stored.draft.title, *stored.draft.questions} == set(ASKED)
    assert (stored.issues, stored.row.started_by) == ((), None)
    assert not any(word in repr([*map(tuple, stored.artifacts)]) for word in ("friends", "$1", "$7"))
    assert (await bot.say(REWORDED, "early")).outcome == "escalated"

    await resolve(bot.app, "c2", "kim")
    await eventually(lambda: bot.rows("articles", answers=2))
    stored = await reaches(bot, "awaiting_approval")
    [issue] = stored.issues
    assert (issue.reviewer, issue.sentence, "$7" in issue.reason) == ("sources", FACT, True)
    with pytest.raises(DraftRefusedError, match="give your reason"):
        await publish(bot)
    await publish(bot, "The price list says $5.")
    assert FACT in (await bot.say(REWORDED, "after")).reply
    assert await bot.app.supervisor.gaps.topics() == []


async def test_a_clicked_gap_is_blocked_until_an_answer_comes_and_a_bare_yes_keeps_its_question(open_bot):
    bot = await open_bot(config={"articles": {"draft_after": 0}})
    await ask(bot, ["Can I have my L1 gift wrapped?", "Do you gift wrap the L1?"])
    assert await asyncio.gather(click(bot), click(bot)) == [1, 1]
    assert "waits for an agent" in (await reaches(bot, "blocked")).row.why
    await answer(bot, "Yes, you can, for $5.")
    draft = (await reaches(bot, "awaiting_approval")).draft
    assert (draft.title, draft.products) == ("Can I have my L1 gift wrapped?", ("L1",))
    await publish(bot)
    reply = (await bot.say("Is gift wrapping available for the L1?", "next")).reply
    assert "Can I have my L1 gift wrapped?\nYes, you can, for $5." in reply and "Do you gift wrap" not in reply
    assert cited(await bot.say("Is gift wrapping available for the F2?", "other")) == []


async def test_a_favour_is_revised_out_but_a_contradiction_goes_to_the_approver(open_bot):
    bot = await open_bot()
    stored = await drafted(
        bot, f"{FACT} Standard delivery takes 9 working days. As a goodwill gesture I have added a bulb."
    )
    assert kinds(stored) == ["findings", "draft", "review", "draft", "review"]
    assert said(stored) == [FACT, "Standard delivery takes 9 working days."]
    assert any("payment@B1" in issue.reason for issue in stored.issues)

    await bot.app.database.write(drafts.end_article, 1, "rejected", "root", bot.app.clock())
    await ask(bot, [REWORDED], "late")
    await bot.app.supervisor.look()
    [topic] = await bot.app.supervisor.gaps.topics()
    assert (topic.times, topic.article, len(await bot.rows("articles"))) == (4, None, 1)


async def test_a_reply_that_held_for_one_order_only_gives_no_draft(open_bot):
    bot = await open_bot()
    await ask(bot)
    await answer(bot, "Your parcel has left the depot. Gift wrapping is free. But that is only for order 5001.")
    stored = await reaches(bot, "blocked")
    assert stored.draft is None and "Nothing of the reply is left" in stored.row.why


async def test_edits_merge_or_wait_and_an_approval_holds_for_one_revision(open_bot):
    bot = await open_bot()
    first = await drafted(bot)
    await edit(bot, 1, "kim", p1=FACT)
    await edit(bot, 1, "lee", title="Do you wrap gifts?", p1="We gift wrap any lamp for $6.")
    stored = await reaches(bot, "awaiting_approval")
    assert (stored.revision, stored.draft.title, said(stored), stored.issues) == (3, "Do you wrap gifts?", [FACT], ())
    with pytest.raises(ArticleMovedError, match="has changed since"):
        await bot.app.supervisor.publish(1, first.review.id, "", "root")
    with pytest.raises(ArticleMovedError, match="waits to be merged"):
        await publish(bot)

    await bot.app.database.write(drafts.settle_overlap, 1, stored.overlaps[0].id, True, 3, "root", bot.app.clock())
    stored = await reaches(bot, "awaiting_approval")
    assert (said(stored), stored.issues[0].reviewer) == (["We gift wrap any lamp for $6."], "support")
    assert stored.artifacts[: len(first.artifacts)] == first.artifacts
    with pytest.raises(DraftRefusedError, match="at least one paragraph"):
        await edit(bot, 4, p1=" ")


async def test_a_document_that_came_after_the_review_is_checked_before_publishing(open_bot):
    bot = await open_bot()
    await drafted(bot)
    write_workspace(bot.root, {"knowledge/billing/gifts.md": "# Gifts\n\nWe gift wrap any lamp for $8.\n"})
    await bot.app.library.import_folder()
    with pytest.raises(ArticleMovedError, match="documents have changed"):
        await publish(bot)
    assert any("$8" in issue.reason for issue in (await reaches(bot, "awaiting_approval")).issues)


@pytest.mark.parametrize(
    ("reply", "days", "gone"), [("Delivery takes four working days.", 4, 1), ("It takes 6 working days.", 6, 2)]
)
async def test_an_article_ends_its_conflict_until_it_is_withdrawn(open_bot, reply, days, gone):
    bot = await open_bot(CONFLICTING)
    await ask(bot, [DELIVERY])
    await answer(bot, f"Sorry for the muddle. {reply}")
    await click(bot)
    stored = await reaches(bot, "awaiting_approval")
    assert (len(stored.draft.replaces), stored.issues) == (gone, ())
    await publish(bot)
    version = (await read(bot)).row.revision_id
    await bot.app.library.export(version, "root")
    record = await bot.say(DELIVERY, "after")
    assert record.outcome == "answered" and f"{days} working days" in record.reply and "9 working" not in record.reply
    assert cited(await bot.say("Is my parcel insured against loss?", "rest")) == ["terms@T1"]

    await bot.app.database.write(document_actions.withdraw_document, version, "root", bot.app.clock())
    await reaches(bot, "withdrawn")
    await bot.app.library.caught_up()
    assert (await bot.say(DELIVERY, "again")).escalation.reason == "conflict"


@pytest.mark.both_stores
async def test_a_restart_resumes_after_the_last_finished_step_and_a_stale_claim_commits_nothing(open_bot, by_hand):
    bot = await open_bot()
    await ask(bot, ASKED[:1])
    await answer(bot)
    await click(bot)
    rivals = [replace(bot.app.supervisor) for _ in range(3)]
    assert sorted(await asyncio.gather(*(rival.step(1) for rival in rivals))) == [False, False, True]
    abandoned = await bot.app.database.write(articles.lease_step, 1, 1500, 0, bot.app.clock())
    await bot.close()

    bot = await open_bot(bot.root)
    move_clock(bot, articles.LEASE_SECONDS + 1)
    assert await bot.app.supervisor.step(1) and await bot.app.supervisor.step(1)
    late = Outcome("blocked", why="late")
    assert not await bot.app.database.write(articles.finish_step, abandoned, late, 1, 0, bot.app.clock())
    stored = await read(bot)
    assert (stored.row.state, kinds(stored)) == ("awaiting_approval", ["findings", "draft", "review"])
    assert stored.row.seconds > abandoned.seconds

    move_clock(bot, 31 * DAY)
    await reaches(bot, "expired")
    with pytest.raises(ArticleMovedError):
        await publish(bot)


async def test_a_step_that_hangs_uses_up_the_budget_and_holds_up_no_customer(open_bot, monkeypatch):
    async def hang(_):
        await asyncio.Event().wait()

    bot = await open_bot(config={"articles": {"budget_seconds": 0.5}})
    monkeypatch.setattr(Step, "run", hang)
    await ask(bot, ASKED[:1])
    await click(bot)
    stored, record = await asyncio.gather(reaches(bot, "out_of_budget"), bot.say("How long is the warranty?", "other"))
    assert (stored.row.why, record.outcome) == ("The step “researching” did not finish in 0.05 s.", "answered")


@pytest.mark.both_stores
async def test_erasing_a_customer_takes_their_words_out_of_evidence_and_drafts(open_bot):
    bot = await open_bot()
    await ask(bot, ["Do you offer gift wrapping for a quokka?", *ASKED[1:]])
    await answer(bot, f"{FACT} The paper has a quokka on it.")
    await answer(bot, "We gift wrap lamps for $5 in wombat paper.", "c2")
    await eventually(lambda: bot.rows("articles", answers=2))
    before = await reaches(bot, "awaiting_approval")
    assert "quokka" in json.dumps([each.content for each in before.artifacts])
    database, person = bot.app.database, Person("conversation", "c1")
    await service.export(database, person, "root", target := io.BytesIO(), 0)
    assert b"wombat" not in ZipFile(target).read("data.json")

    await service.erase(database, bot.root, bot.app.data_dir, person, "root", bot.app.clock())
    after = await reaches(bot, "awaiting_approval")
    assert "quokka" not in json.dumps([each.content for each in after.artifacts]) and "wombat" in said(after)[0]
    with pytest.raises(ArticleMovedError, match="made anew"):
        await edit(bot, before.revision, title="Wrapping for a quokka?")

    await publish(bot)
    erased = await service.erase(
        database, bot.root, bot.app.data_dir, Person("conversation", "c2"), "root", bot.app.clock()
    )
    assert any(after.row.document in line for line in erased.left_to_do)
    assert await bot.rows("article_artifacts") == []


@pytest.mark.parametrize(
    ("wording", "worded", "tokens", "expected"),
    [
        ("written", "We offer gift wrapping for $5.", 40_000, "We offer gift wrapping for $5."),
        ("written", "We offer gift wrapping for $3.", 40_000, "Yes, we do, for $5."),
        ("written", "We offer gift wrapping for $5.", 0, "Yes, we do, for $5."),
        ("quotes", "We offer gift wrapping for $5.", 40_000, "Yes, we do, for $5."),
    ],
)
async def test_an_llm_may_word_the_draft_within_its_budget_and_under_the_same_review(
    open_bot, fake_server, sign_in, wording, worded, tokens, expected
):
    def llm(request):
        fields = request.json["response_format"]["json_schema"]["schema"]["properties"]
        chosen = {name: "none" if "enum" in field else worded for name, field in fields.items()}
        return {"choices": [{"message": {"content": json.dumps(chosen)}}], "usage": {"prompt_tokens": 100}}

    server = fake_server(llm)
    config, suggests = {"wording": wording, "articles": {"budget_tokens": tokens}}, wording == "quotes"
    bot = await open_bot(config=config, llm_url=f"{server.url}/v1", llm_model="m", serve=suggests)
    consulted, bot.app.runner.llm = bot.app.runner.llm, None
    await ask(bot)
    bot.app.runner.llm = consulted
    await answer(bot, "Hi Ann. Yes, we do, for $5.")
    stored = await reaches(bot, "awaiting_approval")
    assert (said(stored), stored.issues) == ([expected], ())
    assert stored.row.tokens == 100 * len(server.requests) and bool(server.requests) == bool(tokens)
    assert stored.draft.suggested == ((worded,) if suggests else ())
    if suggests:
        page = await (await sign_in(bot, "agent")).get("/console/knowledge/articles/1")
        assert worded in page.text and worded not in stored.draft.markdown()


@pytest.mark.parametrize("change", [None, "---\nkind: policy\n---\nWe accept credit cards."])
async def test_an_article_does_not_outlive_the_statement_that_it_repeats(open_bot, change):
    bot = await open_bot(CONFLICTING)
    await ask(bot, [DELIVERY])
    await answer(bot, "Standard delivery takes 4 working days.")
    await click(bot)
    await reaches(bot, "awaiting_approval")
    await publish(bot)
    assert "4 working days" in (await bot.say(DELIVERY, "before")).reply
    write_workspace(bot.root, {"knowledge/billing/payment.md": change})
    await bot.app.library.import_folder()
    assert "4 working days" not in (await bot.say(DELIVERY, "after")).reply

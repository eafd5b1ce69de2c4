"""Erasure where it reaches beyond a conversation: published articles, and other processes."""

import asyncio
from datetime import date

import pytest
from playwright.async_api import expect

from baton.features.articles import articles, drafts
from baton.features.articles.artifacts import Article, Paragraph, Sentence
from baton.features.articles.wordings import Rewording
from baton.features.conversations.people import Person
from baton.features.conversations.receiving import Incoming
from baton.features.privacy import expunging, privacy, service
from baton.features.privacy.privacy import NotErasedError
from baton.features.publishing import document_actions
from baton.features.publishing.document_actions import DocumentRefusedError, checked_document
from baton.store.tables import metadata
from baton.workspace.config import Config
from support import LAMPS, ScriptedReader, cited, eventually
from support.console import sign_in_browser

ANSWER = "We gift wrap any lamp for $5."
THEIRS, OTHERS = "Can you gift wrap a lamp for my quokka?", "Is gift wrapping available?"
READER = ScriptedReader({"present": "gift wrap"})
LATER = "Can I have a lamp gift wrapped as a present?"


def article(title, *questions, answer=ANSWER, **more):
    paragraph = Paragraph(sentences=(Sentence(text=answer),))
    return Article(title=title, questions=questions, paragraphs=(paragraph,), folder="billing", **more)


@pytest.mark.parametrize(
    ("published", "typed", "left"),
    [
        (article(OTHERS, THEIRS, "Any ribbon?"), THEIRS, ("Any ribbon?", OTHERS)),
        (article(OTHERS, THEIRS), f"Hi, I'm Ann. {THEIRS.lower()} Thanks", (OTHERS,)),
        (article(THEIRS, OTHERS), THEIRS, (OTHERS, ANSWER)),
        (article("Gift wrap: *quokkas* too?"), THEIRS, (ANSWER,)),
        (article(OTHERS, "Do you gift wrap?"), "do you gift wrap", (OTHERS,)),
        (
            article("有礼品包装吗？", "送给袋鼠的灯能包装吗？", answer="礼品包装收费5元。"),
            "送给袋鼠的灯能包装吗",
            ("有礼品包装吗？",),
        ),
        (article(OTHERS, "Any ribbon?"), OTHERS, None),
    ],
)
def test_a_version_and_its_file_lose_the_wordings_of_one_person_alone(published, typed, left):
    def read(data):
        return checked_document(published.path, data, Config(name="Shop")).revision

    data = published.markdown().encode()
    rewording = Rewording(read(data), [typed], [OTHERS, "Any ribbon?", "有礼品包装吗？"])
    if left is None:
        assert rewording.revision() is None
        return
    for version in (rewording.revision(), read(rewording.file(data))):
        assert (version.title, version.passages[0].headings) == (left[-1], left)
        assert [passage.text for passage in version.passages] == [published.sentences[0].text]


async def publish_twice(bot, *titles):
    """An article on the questions of `ann` and of a guest. Gives its replaced version, and the one in use."""
    await bot.say(THEIRS, "ann-1", customer="ann")
    await bot.say(OTHERS, "guest")
    items, now = [item.id for item in await bot.rows("ticket_items")], bot.app.clock()

    def publish(connection):
        row = articles.find_article(connection, articles.plan_article(connection, items, None, "kim", now))
        versions = []
        for label, title in zip("12", titles, strict=True):
            draft = article(title, *{THEIRS, OTHERS} - {title}, document=row.document)
            text, config = draft.markdown(label, date(2020, 1, 1)).encode(), bot.app.shop.config
            versions.append(document_actions.publish_document(connection, draft.path, text, "root", now, config=config))
        values = {"state": "published", "revision_id": versions[-1], "published": versions}
        connection.execute(metadata.tables["articles"].update().values(values))
        return versions

    versions = await bot.app.database.write(publish)
    await bot.app.library.caught_up()
    return versions


async def tables_with(bot, word):
    rows = {name: await bot.rows(name) for name in metadata.tables}
    return {name for name in rows if word in repr([*map(tuple, rows[name])]).lower()}


async def test_a_reply_never_has_the_wordings_above_an_articles_title(open_bot):
    text = article("Gift wrapping", THEIRS).markdown() + "\n- Tick the gift wrap box.\n- Write a card.\n"
    bot = await open_bot(LAMPS | {"knowledge/billing/wrapping.md": text}, reader=READER)
    record = await bot.say(LATER)
    assert {card.headings for card in record.parts[0].cards} == {("Gift wrapping",)}
    assert "quokka" not in record.model_dump_json()


@pytest.mark.both_stores
async def test_a_title_that_was_their_question_leaves_the_replies_to_others(open_bot):
    bot = await open_bot(reader=READER)
    await publish_twice(bot, OTHERS, THEIRS)
    assert THEIRS in (await bot.say(LATER, "bob")).reply
    await bot.say(f"It is a present. {THEIRS}", "twin")
    await bot.say("I want to talk to a person", "bob")
    twins = await bot.rows("messages", conversation_id="twin")
    await bot.app.database.write(privacy.erase, Person("customer", "ann"), "root", bot.app.clock())
    assert f"Source: {ANSWER}" in (await bot.rows("messages", conversation_id="bob"))[1].text
    assert await bot.rows("messages", conversation_id="twin") == twins
    await bot.app.database.write(privacy.erase, Person("conversation", "twin"), "root", bot.app.clock())
    assert await tables_with(bot, "quokka") == set()


async def test_an_erasure_on_one_server_holds_in_every_process_and_waits_for_a_turn_in_another(
    make_deployment, sign_in, fake_server
):
    specialist = fake_server(lambda request: request.hang() or {"outcome": "escalate", "why": ""})
    rules = [{"pattern": "warranty", "intent": "warranty_question"}]
    deployment = make_deployment(config={"specialists": {"warranty": {"url": specialist.url}}, "rules": rules})
    web, other, worker = (
        await deployment.web(reader=READER),
        await deployment.web(reader=READER),
        await deployment.worker(reader=READER),
    )
    first, _ = await publish_twice(web, OTHERS, THEIRS)
    await worker.app.library.caught_up()
    await other.say("hello, says the quokka", "ann-2", customer="ann")
    await web.app.desk.leave_email("ann-1", "quokka@example.com")
    admin, agent = await sign_in(web, "admin"), await sign_in(other, "agent")
    named = {"known_by": "email", "id": "quokka@example.com"}

    asking = asyncio.create_task(other.say("Is there a warranty for a quokka?", "ann-2", customer="ann"))
    await eventually(lambda: specialist.requests)
    refused = await admin.post("/console/privacy/erase", data=named)
    assert (refused.status_code, "being answered" in refused.text) == (409, True)
    assert {"revisions", "holdings"} < await tables_with(web, "quokka")
    specialist.release()
    await asking

    async with agent.stream("GET", "/console/tickets/1/changes") as stream:
        news = (line async for line in stream.aiter_lines() if line)
        await anext(news)
        assert "taken out of each stored version" in (await admin.post("/console/privacy/erase", data=named)).text
        assert await anext(news) == "data: changed"
    assert (await agent.get("/console/tickets/1")).status_code == 404
    assert await tables_with(other, "quokka") == set()
    await worker.app.library.caught_up()
    later = await other.say(LATER, "later")
    assert (ANSWER in later.reply, "quokka" in later.model_dump_json()) == (True, False)
    await web.app.database.write(drafts.roll_back, 1, "root", web.app.clock())
    await worker.app.library.caught_up()
    assert cited(await other.say(LATER, "after the rollback")) == []
    await web.app.database.write(document_actions.restore_document, first, "root", web.app.clock())
    await worker.app.library.caught_up()
    assert cited(await other.say(LATER, "after the restore"))[0].endswith("@1")
    assert await tables_with(other, "quokka") == set()


async def test_messages_that_arrive_during_an_erasure_go_whole_or_stay_whole(make_deployment):
    deployment = make_deployment()
    web, other = await deployment.web(reader=READER), await deployment.web(reader=READER, concurrency=4)
    person = Person("customer", "ann")

    async def erase():
        try:
            return await service.erase(web.app.database, web.root, web.app.data_dir, person, "root", web.app.clock())
        except NotErasedError:
            return None

    async def settled():
        return not await web.rows("inbox", done_at=None)

    for attempt in range(6):
        await other.say("hello", "ann-1", customer="ann")
        erasing = asyncio.create_task(erase())
        await asyncio.sleep(0.02 * attempt)
        await asyncio.gather(
            *(other.app.desk.receive(Incoming(c, "thanks", customer=c[:3])) for c in ("ann-1", "bob-1"))
        )
        erased = await erasing
        await eventually(settled)
        said = [row.text for row in await web.rows("messages", conversation_id="ann-1", author="customer")]
        assert len(said) == len(await web.rows("turns", conversation_id="ann-1"))
        assert said in ([], ["thanks"]) if erased else said[-2:] == ["hello", "thanks"]
    assert len(await web.rows("turns", conversation_id="bob-1")) == 6


async def test_an_exported_article_is_named_and_an_admin_deletes_a_version_for_good(open_bot, open_page):
    bot = await open_bot(serve=True, reader=READER)
    database, now = bot.app.database, bot.app.clock()
    old, in_use = await publish_twice(bot, THEIRS, OTHERS)
    assert ANSWER in (await bot.say(LATER, "someone else")).reply
    file = await bot.app.library.export(in_use, "root")
    erased = await service.erase(database, bot.root, bot.app.data_dir, Person("customer", "ann"), "root", now)
    assert f"{file.relative_to(bot.root)} still has their question. Remove it there." in erased.left_to_do
    with pytest.raises(DocumentRefusedError, match="is in use"):
        await database.write(expunging.delete_version, in_use, "root", now)
    file.write_text(file.read_text().replace(THEIRS, "Gift wrap").replace("$5", "$6"))
    await bot.app.library.import_folder()
    assert "$6" in (await bot.say(LATER, "later")).reply
    assert await tables_with(bot, "quokka") == set()

    await sign_in_browser(page := await open_page(), bot, "admin")
    await page.goto(address := f"{bot.url}/console/knowledge/versions/{old}")
    page.once("dialog", lambda dialog: dialog.accept())
    await page.get_by_role("button", name="Delete for good").click()
    await expect(page.get_by_role("link", name="Version 2")).to_be_visible()
    assert await tables_with(bot, old) & {"revisions", "holdings"} == set()
    assert (await page.goto(address)).status == 404
    assert (await page.goto(f"{bot.url}/console/knowledge/articles/1")).ok
    assert "$6" in (await bot.say(LATER, "after that")).reply

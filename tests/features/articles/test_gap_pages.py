"""The ways off the list of gaps: the documents answer, staff dismiss, or someone writes the article."""

from playwright.async_api import expect

from support import ScriptedReader, document, eventually, write_workspace
from support.articles import ASKED, FACT, answer, ask, publish, reaches, said
from support.browser import axe
from support.console import sign_in_browser
from support.inbox import texts
from support.shop import DAY, move_clock

GAPS = "/console/knowledge/gaps"
STUDENTS = "Is there a student discount?"
CONFIG = {"rules": [{"pattern": "wrap|student", "intent": "billing_question"}]}
READER = ScriptedReader({"wrap": "gift wrap any", "student": "Students get"})


async def test_a_question_is_a_gap_only_while_the_documents_in_force_do_not_answer_it(open_bot, sign_in):
    async def gaps():
        await bot.app.supervisor.gaps.ask_again(60)
        return texts(await (await sign_in(bot, "agent")).get(GAPS), ".gap strong")

    async def edit(files):
        before = bot.app.shop
        write_workspace(bot.root, files)
        await eventually(lambda: bot.app.shop is not before)

    bot = await open_bot(config=CONFIG, serve=True, reader=READER)
    await ask(bot, [*ASKED, STUDENTS])
    assert len(await gaps()) == 2
    soon = bot.app.shop.today(bot.app.clock() + 2 * DAY).isoformat()
    await edit(
        {
            "knowledge/billing/gifts.md": f"# Gift wrapping\n\n{FACT}",
            "knowledge/billing/students.md": document(
                "# Student discount\n\nStudents get 10% off.", effective_from=soon
            ),
        }
    )
    # Three customers have asked and one has been answered, which would otherwise start an article.
    await answer(bot)
    await bot.app.supervisor.look()
    assert (await gaps(), await bot.rows("articles")) == ([STUDENTS], [])
    move_clock(bot, 3 * DAY)
    assert await gaps() == []
    await edit({"knowledge/billing/gifts.md": None})
    assert [gap in ASKED for gap in await gaps()] == [True]


async def test_an_agent_dismisses_one_gap_and_answers_another_in_their_own_words(open_bot, open_page, sign_in):
    bot = await open_bot(config=CONFIG, serve=True, reader=READER)
    await ask(bot, [ASKED[0], STUDENTS])
    await sign_in_browser(page := await open_page(), bot, "agent", "kim")
    await page.goto(bot.url + GAPS)
    students = page.locator(".gap", has_text=STUDENTS)
    assert await axe(page) == []
    await ask(bot, [STUDENTS], "unseen")
    await students.get_by_role("button", name="Dismiss").click()
    await expect(students.locator("summary")).to_have_text("1 question")
    await page.get_by_role("link", name="Dismissed").click()
    await expect(students).to_contain_text("Dismissed by kim")
    await students.get_by_role("button", name="Restore").click()
    await expect(students.locator("summary")).to_have_text("2 questions")
    await students.get_by_role("button", name="Dismiss").press("Enter")
    await expect(page.locator(".gap strong")).to_have_text([ASKED[0]])
    from_an_old_page = await (await sign_in(bot, "agent")).post(f"{GAPS}/2/draft")
    assert (from_an_old_page.status_code, "dismissed by kim" in from_an_old_page.text) == (409, True)

    await page.get_by_role("link", name="Write").click()
    await page.get_by_label("Answer, with").fill(f"{FACT}\n\nTick the gift box at checkout.")
    assert await axe(page) == []
    async with page.expect_request("**/write") as sent:
        await page.get_by_role("button", name="Save").click()
    await expect(page.locator("#evidence")).to_contain_text("written by kim")
    stored = await reaches(bot, "awaiting_approval")
    assert (said(stored), stored.issues) == ([FACT, "Tick the gift box at checkout."], ())

    other, request = await sign_in(bot, "agent"), await sent.value
    form = {"title": ASKED[0], "folder": "billing", "text": f"{FACT}\r\n\r\nTick the gift box at checkout."}
    again, rival = [await other.post(request.url, data=data) for data in (form, form | {"text": "It is free."})]
    empty = await other.post(f"{GAPS}/2/write", data=form | {"text": " "})
    assert (again.is_error, rival.status_code, empty.status_code) == (False, 409, 422)
    assert [article.drafts for article in await bot.rows("articles")] == [1]
    await publish(bot)
    assert FACT in (await bot.say(ASKED[1], "later", today=None)).reply
    assert texts(await other.get(GAPS), ".gap") == []


async def test_answers_that_were_objected_to_are_ranked_until_their_document_changes(open_bot, sign_in):
    reader = ScriptedReader({"warranty": "24 months", "delivery": "4 working days", "weigh": "2 kg"})
    bot = await open_bot(serve=True, reader=reader)
    chats = [
        ("How long does delivery take?", "That is not what I asked"),
        ("How much does the L1 weigh?", "How long is the warranty? Do you offer gift wrapping?", "👎"),
        ("How long does the <b>warranty</b> last?", "that didn't help"),
        ("How much does the L1 weigh?", "ok"),
    ]
    for number, messages in enumerate(chats):
        for message in messages:
            await bot.say(message, f"c{number}", today=None)
    agent = await sign_in(bot, "agent")
    page = await agent.get(GAPS)
    assert texts(page, ".objected strong") == [chats[2][0], chats[0][0]]
    assert texts(page, ".objected .number") == ["2", "1"]
    assert texts(page, ".objected figcaption a") == ["Warranty (W1)", "Payment and delivery (B1)"]
    assert texts(page, ".gap strong") == [ASKED[0]]

    before = bot.app.shop
    write_workspace(bot.root, {"knowledge/warranty/warranty.md": "# Warranty\n\nIt lasts 24 months from delivery."})
    await eventually(lambda: bot.app.shop is not before)
    assert texts(await agent.get(GAPS), ".objected strong") == [chats[0][0]]

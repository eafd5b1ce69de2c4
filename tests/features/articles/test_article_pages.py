"""The Gaps and Articles pages, and the whole way from three customers' questions to a fourth's answer, with no LLM."""

from playwright.async_api import expect

from support import LAMPS, document
from support.articles import ASKED, FACT, REPLY, REWORDED, ask, reaches, said
from support.browser import axe
from support.console import sign_in_browser
from support.inbox import texts
from support.widget import Site

HERE = "/console/knowledge"


async def test_what_an_agent_answers_once_the_bot_answers_until_it_is_rolled_back(open_bot, open_page, fake_server):
    async def customer(text):
        page = await open_page(site.url)
        await page.locator(".launcher").click()
        await page.locator("textarea").fill(text)
        await page.locator("textarea").press("Enter")
        return page.get_by_role("log")

    async def is_passed_on(text):
        await expect(chat := await customer(text)).to_contain_text("ticket")
        await expect(chat).not_to_contain_text("$5")

    site = await Site().open(open_bot, fake_server, LAMPS)
    for question in ASKED:
        await is_passed_on(question)
    await sign_in_browser(staff := await open_page(), site.bot, "admin", "kim")
    await staff.goto(f"{site.bot.url}{HERE}/gaps")
    await expect(staff.locator(".gap .number")).to_have_text(["3", "0"])
    await staff.get_by_text("3 questions").click()
    assert await axe(staff) == []

    await staff.get_by_role("link", name=ASKED[0]).click()
    await staff.get_by_role("textbox", name="Reply").fill(REPLY)
    await staff.get_by_role("button", name="Send").click()
    await expect(staff.get_by_role("log")).to_contain_text(FACT)
    await staff.get_by_role("button", name="Resolve").click()
    await reaches(site.bot, "awaiting_approval")

    await staff.goto(f"{site.bot.url}{HERE}/articles")
    assert await axe(staff) == []
    await staff.locator("#open-1").click()
    await expect(staff.locator("#review h3")).to_have_text("Review of revision 1: passed")
    await expect(staff.locator("#draft")).to_contain_text(FACT)
    await expect(staff.locator("#draft")).not_to_contain_text("Ann")
    assert await axe(staff) == []
    await (old_tab := await staff.context.new_page()).goto(staff.url)
    await staff.get_by_role("link", name="Edit").click()
    assert await axe(staff) == []
    await staff.get_by_label("Paragraph 1").fill(FACT)
    await staff.get_by_role("button", name="Save").click()
    await expect(staff.locator("#review h3")).to_have_text("Review of revision 2: passed")
    for button in ("Reject", "Draft again", "Cancel this article"):
        async with old_tab.expect_response(lambda response: response.request.method == "POST") as sent:
            await old_tab.get_by_role("button", name=button).click()
        assert (await sent.value).status == 409
    await expect(old_tab.get_by_text("has changed since this page showed it").first).to_be_visible()
    await staff.get_by_role("button", name="Publish").click()
    await expect(staff.locator("#state")).to_have_text("Published")
    await expect(await customer(REWORDED)).to_contain_text(FACT)

    staff.once("dialog", lambda dialog: dialog.accept())
    await staff.get_by_role("button", name="Roll back").click()
    [answered] = await site.bot.rows("answers")
    await expect(staff.locator("#answered tbody th")).to_have_text([answered.conversation_id])
    await is_passed_on(REWORDED)


async def test_a_person_says_which_of_two_statements_is_right_and_typed_markup_stays_text(open_bot, sign_in):
    wrong = "Standard delivery takes 9 working days."
    bot = await open_bot(LAMPS | {"knowledge/billing/terms.md": document(wrong, kind="policy")}, serve=True)
    http = await sign_in(bot, "agent")
    await ask(bot, ["Do you offer <b>gift</b> wrapping?"])
    assert texts(await http.get(f"{HERE}/gaps"), ".gap strong") == ["Do you offer <b>gift</b> wrapping?"]

    ids = {revision.document: revision.id for revision in bot.app.shop.team.corpus.revisions}
    form = {"revision": [ids["terms"], ids["payment"]], "quote": [wrong, right := wrong.replace("9", "4")]}
    invented = await http.post(f"{HERE}/contradictions/draft", data=form | {"quote": [wrong, "Delivery is free."]})
    assert invented.status_code == 409
    await http.post(f"{HERE}/contradictions/draft", data=form)
    await reaches(bot, "blocked")
    assert len(texts(await http.get(f"{HERE}/articles/1"), "#conflict button")) == 2
    await http.post(f"{HERE}/contradictions/draft", data=form | {"right": 1})
    stored = await reaches(bot, "awaiting_approval")
    assert (said(stored), [old.quote for old in stored.draft.replaces], stored.issues) == ([right], [wrong], ())

    refused = await http.post(f"{HERE}/articles/1/edit", data={"base": 1, "products": "Z9"})
    assert (refused.status_code, "Z9" in refused.text) == (422, True)
    for base_title in ("<i>One</i>", "<i>Two</i>"):
        await http.post(f"{HERE}/articles/1/edit", data={"base": 1, "title": base_title})
    assert texts(await http.get(f"{HERE}/articles/1"), ".overlap blockquote") == ["<i>One</i>", "<i>Two</i>"]
    assert (await http.get(f"{HERE}/articles/2")).status_code == 404

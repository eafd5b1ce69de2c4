"""Gaps that customers ask and agents answer, and the articles that come of them."""

from baton.features.articles import articles, drafts
from support.bot import eventually
from support.staff import agent_reply, resolve

ASKED = (
    "Do you offer gift wrapping?",
    "Can you gift wrap my order?",
    "Is gift wrapping available?",
)
REWORDED = "Could I have it wrapped as a gift?"
FACT = "We gift wrap any lamp for $5."
REPLY = f"Hi Ann, thanks for asking! {FACT} Tick the gift box at checkout. Best regards, Kim"


async def ask(bot, questions=ASKED, name="c"):
    """Each in a conversation of its own: c1, c2…"""
    for number, question in enumerate(questions, 1):
        record = await bot.say(question, f"{name}{number}", today=None)
        assert record.escalation and record.escalation.reason in ("no_evidence", "conflict"), record.reply


async def answer(bot, reply=REPLY, conversation="c1"):
    await agent_reply(bot.app, conversation, "kim", reply)
    await resolve(bot.app, conversation, "kim")


async def read(bot, article=1):
    return await bot.app.database.read(articles.read_article, article)


async def reaches(bot, state, article=1):
    """Runs the supervisor, which its chores would do too, without their pauses."""

    async def there():
        await bot.app.supervisor.look()
        await bot.app.supervisor.work()
        return await bot.rows("articles", id=article, state=state)

    await eventually(there)
    return await read(bot, article)


async def drafted(bot, reply=REPLY):
    await ask(bot)
    await answer(bot, reply)
    return await reaches(bot, "awaiting_approval")


async def click(bot):
    """Starts an article for the first gap or conflict."""
    topic = (await bot.app.supervisor.gaps.topics())[0]
    return await bot.app.supervisor.draft([item.id for item in topic.items], topic.conflict, "kim")


async def edit(bot, base, by="kim", added=(), **typed):
    await bot.app.database.write(drafts.edit_draft, 1, base, typed, added, by, bot.app.clock())


async def publish(bot, reason="", article=1):
    await bot.app.supervisor.publish(article, (await read(bot, article)).review.id, reason, "root")


def said(stored):
    return [sentence.text for sentence in stored.draft.sentences]

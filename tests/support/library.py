"""Versions of the lamp shop's warranty, published as the console does it."""

import time

from baton.features.publishing import document_actions
from support.workspaces import document

QUESTION = "How long is the warranty?"


def warranty(version, months, **metadata):
    return document(f"# Warranty\n\nThe warranty lasts {months} months.", version=version, kind="policy", **metadata)


async def publish(bot, text, path="warranty/warranty.md"):
    config = bot.app.shop.config
    made = await bot.app.database.write(
        document_actions.publish_document, path, text.encode(), "mira", time.time(), config=config
    )
    await bot.app.library.caught_up()
    return made


async def withdraw(bot, revision):
    await bot.app.database.write(document_actions.withdraw_document, revision, "mira", time.time())
    await bot.app.library.caught_up()


def versions(bot):
    return {r.version for r in bot.app.shop.team.corpus.revisions if r.document == "warranty"}

"""Baton's routing, by its classifier alone and by the whole front desk."""

from pathlib import Path

from harness import contend, time_each

from baton.bot.app import open_app
from baton.routing.parts import Context
from baton.routing.rules import Situation
from baton.workspace.settings import Settings


async def no_evidence(*_):
    """semantic-router has no documents to fall back on either."""
    return {}


async def run(job, _):
    async with open_app(Path(job["shop"]), Settings(), live=False, quiet=True) as app:
        front_desk, situation = app.shop.team.front_desk, Situation(False, "api", False, True)

        async def classify(text):
            return front_desk.classifier.predict(text).intent

        async def route(text):
            return (await front_desk.route(text, Context(), situation, no_evidence)).parts[0].intent

        return await time_each(route if job["whole"] else classify, job["texts"])


if __name__ == "__main__":
    contend(run)

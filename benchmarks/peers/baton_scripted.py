"""Baton without its models. The desk, guards, card checks, reply, trace, figures and commits are the real ones."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import aiohttp
from harness import SPECIALISTS, Script, contend, measure

from baton.bot.app import open_app
from baton.bot.server import address, listen, make_server, make_site
from baton.coordinator.checks import judge
from baton.features.conversations.receiving import Incoming
from baton.knowledge.corpus import Corpus
from baton.knowledge.finding.finder import Inquiry
from baton.routing.front_desk import FrontDesk
from baton.routing.parts import Facts, Part, Routing
from baton.specialists.outcomes import Card, Resolved
from baton.specialists.roster import BUILT_IN, Member
from baton.workspace.settings import Settings

KEY = "benchmark"


@dataclass
class ScriptedSpecialist:
    script: Script
    folder: str
    tools = ()

    async def take(self, envelope, tools):
        await self.script.think()
        found = self.script.search.best(self.folder, envelope.question)
        await self.script.think()
        return Resolved((Card(found["text"], found["text"], found["document"], found["version"]),))


def scripted_specialists(script):
    members = {name: Member(ScriptedSpecialist(script, name), BUILT_IN[name].intents) for name in SPECIALISTS}
    return patch.dict(BUILT_IN, members)


def scripted_routing(script):
    async def route(front_desk, message, *_):
        await script.think()
        parts = [(part["question"], part["specialist"]) for part in script.parts(message)]
        return Routing(tuple(Part(text, Facts(), front_desk.capabilities[to][0], to) for text, to in parts), "en")

    return patch.object(FrontDesk, "receive", route)


@contextmanager
def no_other_search():
    """The coordinator also searches, for rival, outdated and neighbouring passages, and that runs the models."""
    with (
        patch.multiple(Inquiry, second_opinions=lambda *_: [], stale=lambda *_: []),
        patch.object(Corpus, "search", lambda *_: None),
        patch.object(judge, "excerpt", lambda anchor, *_: [anchor]),
    ):
        yield


@asynccontextmanager
async def directly(app):
    async def ask(conversation, message):
        return (await app.desk.ask(Incoming(conversation, message["text"]))).reply

    yield ask


@asynccontextmanager
async def over_http(app):
    """The client shares the server's process, so its work counts against Baton."""
    listener, server = listen("127.0.0.1", 0), make_server(make_site(app))
    serving = asyncio.create_task(server.serve([listener]))
    headers = {"Authorization": f"Bearer {KEY}"}
    async with aiohttp.ClientSession(address(listener), headers=headers, raise_for_status=True) as client:

        async def ask(conversation, message):
            path, body = f"/api/v1/conversations/{conversation}/messages", {"text": message["text"]}
            async with client.post(path, json=body) as response:
                return (await response.json())["reply"]

        try:
            yield ask
        finally:
            server.should_exit = True
    await serving


async def run(job, folder):
    script, settings = Script(job), Settings(data_dir=folder, api_key=KEY)
    with scripted_routing(script), scripted_specialists(script), no_other_search():
        async with (
            open_app(Path(job["shop"]), settings, live=True, quiet=True) as app,
            (over_http if job.get("http") else directly)(app) as ask,
        ):
            return await measure(job, ask, script)


if __name__ == "__main__":
    contend(run)

"""Baton as it is served, with its real models and live stores. The shops share the one process and its cores."""

import json
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from harness import Script, contend, drive

from baton.bot.app import open_app
from baton.features.conversations.receiving import Incoming
from baton.features.evaluation.cases import Expectation, judge, says
from baton.language.llm import Llm
from baton.specialists.roster import BUILT_IN
from baton.workspace.settings import Settings


@dataclass
class ScriptedLlm(Llm):
    """The peers' model, answering Baton's two kinds of call. It serves one conversation at a time."""

    script: Script = None
    message: dict = None

    async def _complete(self, call, instructions, data, fields):
        await self.script.think()
        if "passages" in data:
            wanted = self.message["case"]["says"]
            holding = (n for n, text in data["passages"].items() if any(says(text, entry) for entry in wanted))
            return json.dumps({"passage": next(holding, "none")})
        # A case does not say where its second question starts, so that is taken to be the last piece.
        intents, pieces = [BUILT_IN[part["specialist"]].intents[0] for part in self.message["parts"]], list(fields)
        starts = dict(zip([pieces[0], pieces[-1]], intents, strict=False))
        return json.dumps({piece: starts.get(piece, "continues") for piece in pieces})


async def run(job, folder):
    script, desks, results = Script(job), {}, {}
    llm = ScriptedLlm(None, "", "scripted", script=script) if job["llm"] else None

    async def ask(conversation, message):
        if llm:
            llm.message = message
        today = message["today"] and date.fromisoformat(message["today"])
        incoming = Incoming(conversation, message["text"], customer=message["customer"], today=today)
        # Settled, or a turn that ran past its deadline would count before its work was done.
        return await desks[message["shop"]].ask(incoming, settled=True)

    async with AsyncExitStack() as stack:
        for number, shop in enumerate(sorted({message["shop"] for message in script.messages.values()})):
            opening = open_app(Path(shop), Settings(data_dir=folder / str(number)), live=True, quiet=True)
            desks[shop] = (await stack.enter_async_context(opening)).desk
            desks[shop].llm = llm
        for load in job["loads"]:
            measured, replies = await drive(load, ask, script)
            right = sum(judge(Expectation(**message["case"]), record)[0] == "right" for message, record in replies)
            answered = sum(record.outcome == "answered" for _, record in replies)
            results[load["name"]] = {**measured, "right": right, "answered": answered}
    return results


if __name__ == "__main__":
    contend(run)

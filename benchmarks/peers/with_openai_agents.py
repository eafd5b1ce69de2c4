"""The OpenAI Agents SDK: a triage agent hands one question off, and asks specialists as tools when there are two."""

import json
from itertools import takewhile
from uuid import uuid4

from agents import Agent, Model, ModelResponse, Runner, SQLiteSession, Usage, function_tool, set_tracing_disabled
from harness import INSTRUCTIONS, SPECIALISTS, Script, contend, measure
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage, ResponseOutputText


class ScriptedModel(Model):
    def __init__(self, script, triage):
        self._script, self._triage = script, triage

    async def get_response(self, system_instructions, input, *_, **__):
        await self._script.think()
        since = list(takewhile(lambda item: item.get("role") != "user", reversed(input)))[::-1]
        return ModelResponse(self._reply(input[-len(since) - 1]["content"], since), Usage(), None)

    def stream_response(self, *_, **__):
        raise NotImplementedError("the bot does not stream")

    def _reply(self, text, since):
        looked_up = {item["call_id"] for item in since if not item.get("name", "transfer").startswith("transfer")}
        if found := [item["output"] for item in since if "output" in item and item["call_id"] in looked_up]:
            content = [ResponseOutputText(type="output_text", text="\n\n".join(found), annotations=[])]
            return [
                ResponseOutputMessage(id="m", type="message", role="assistant", status="completed", content=content)
            ]
        if not self._triage:
            return [_call("search", query=text)]
        if len(parts := self._script.parts(text)) == 1:
            return [_call(f"transfer_to_{parts[0]['specialist']}")]
        return [_call(f"ask_{part['specialist']}", input=part["question"]) for part in parts]


def _call(name, **arguments):
    return ResponseFunctionToolCall(
        type="function_call", name=name, arguments=json.dumps(arguments), call_id=uuid4().hex
    )


def specialist(name, script):
    @function_tool
    async def search(query: str) -> str:
        """Finds the passage of the shop's documents that best matches the query."""
        return script.search.best(name, query)["text"]

    model = ScriptedModel(script, triage=False)
    return Agent(name, handoff_description=SPECIALISTS[name], instructions=INSTRUCTIONS, tools=[search], model=model)


async def run(job, folder):
    set_tracing_disabled(True)
    script, sessions = Script(job), {}
    team = [specialist(name, script) for name in SPECIALISTS]
    triage = Agent(
        "triage",
        instructions="Hand one question off to its specialist. For several, ask each specialist and merge the answers.",
        handoffs=team,
        tools=[agent.as_tool(f"ask_{agent.name}", agent.handoff_description) for agent in team],
        model=ScriptedModel(script, triage=True),
    )

    async def ask(conversation, message):
        if conversation not in sessions:
            sessions[conversation] = SQLiteSession(conversation, folder / "store.db")
        return (await Runner.run(triage, message["text"], session=sessions[conversation])).final_output

    try:
        return await measure(job, ask, script)
    finally:
        for session in sessions.values():
            session.close()


if __name__ == "__main__":
    contend(run)

"""Agent Squad: its classifier picks one agent, and for two questions a `SupervisorAgent` that leads the same three."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from agent_squad.agents import (
    AgentStreamResponse,
    AnthropicAgent,
    AnthropicAgentOptions,
    SupervisorAgent,
    SupervisorAgentOptions,
)
from agent_squad.classifiers import Classifier, ClassifierResult
from agent_squad.orchestrator import AgentSquad
from agent_squad.storage import SqlChatStorage
from agent_squad.utils import AgentTool, AgentTools
from anthropic import AsyncAnthropic
from anthropic.types import Message, TextBlock, ToolUseBlock
from harness import INSTRUCTIONS, SPECIALISTS, Script, contend, measure

LEAD = "supervisor"


class ScriptedClassifier(Classifier):
    def __init__(self, script):
        super().__init__()
        self._script = script

    async def process_request(self, input_text, chat_history):
        await self._script.think()
        first, *more = self._script.parts(input_text)
        return ClassifierResult(self.get_agent_by_id(LEAD if more else first["specialist"]), 1.0)


class ScriptedAgent(AnthropicAgent):
    """The library's own tool loop, less the request. It streams, since otherwise each call blocks the event loop."""

    def __init__(self, script, client, **options):
        super().__init__(AnthropicAgentOptions(client=client, streaming=True, **options))
        self._script = script

    async def handle_streaming_response(self, payload_input):
        await self._script.think()
        block = self._reply(payload_input["messages"][-1]["content"])
        yield AgentStreamResponse(final_message=Message.model_construct(content=[block]))

    def _reply(self, last):
        if not isinstance(last, str):
            return TextBlock(type="text", text=last[0]["content"])
        if self.name != LEAD:
            return _call("search", query=last)
        asks = [{"recipient": part["specialist"], "content": part["question"]} for part in self._script.parts(last)]
        return _call("send_messages", messages=asks)


def _call(name, **arguments):
    return ToolUseBlock(type="tool_use", id=uuid4().hex, name=name, input=arguments)


def specialist(name, script, client):
    def search(query: str) -> str:
        """Finds the passage of the shop's documents that best matches the query."""
        return script.search.best(name, query)["text"]

    return ScriptedAgent(
        script,
        client,
        name=name,
        description=SPECIALISTS[name],
        custom_system_prompt={"template": INSTRUCTIONS},
        tool_config={"tool": AgentTools([AgentTool("search", func=search)])},
    )


async def run(job, folder):
    # The supervisor takes a thread for each specialist that it asks, and the default pool would make them queue.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(64))
    script, storage = Script(job), SqlChatStorage(f"file:{folder / 'store.db'}")
    await storage.initialize()
    client = AsyncAnthropic(api_key="never used")
    team = [specialist(name, script, client) for name in SPECIALISTS]
    about = {"name": LEAD, "description": "Messages with questions for several specialists."}
    supervisor = SupervisorAgent(
        SupervisorAgentOptions(**about, lead_agent=ScriptedAgent(script, client, **about), team=team)
    )
    squad = AgentSquad(storage=storage, classifier=ScriptedClassifier(script))
    for agent in (*team, supervisor):
        squad.add_agent(agent)

    async def ask(conversation, message):
        return (await squad.route_request(message["text"], conversation, conversation)).output.content[0]["text"]

    try:
        return await measure(job, ask, script)
    finally:
        await storage.close()


if __name__ == "__main__":
    contend(run)

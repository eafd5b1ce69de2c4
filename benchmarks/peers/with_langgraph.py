"""LangGraph's router pattern: classify, `Send` each question to an agent with a tool, and merge several answers."""

import json
import operator
from typing import Annotated, Literal
from uuid import uuid4

from harness import INSTRUCTIONS, SPECIALISTS, Script, contend, measure
from langchain.agents import create_agent
from langchain.tools import tool
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Overwrite, Send
from pydantic import BaseModel


class Question(BaseModel):
    specialist: Literal["product", "warranty", "billing"]
    question: str


class Questions(BaseModel):
    """The questions in the customer's message, each with the specialist who can answer it."""

    questions: list[Question]


class State(MessagesState):
    questions: list[dict]
    answers: Annotated[list[str], operator.add]


class ScriptedModel(BaseChatModel):
    script: Script
    role: Literal["router", "specialist", "writer"]

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, *_, **__):
        raise NotImplementedError("the graph runs asynchronously")

    async def _agenerate(self, messages, *_, **__):
        await self.script.think()
        return ChatResult(generations=[ChatGeneration(message=self._reply(messages[-1]))])

    def _reply(self, last):
        if self.role == "router":
            return _call("Questions", questions=self.script.parts(last.content))
        if self.role == "specialist" and not isinstance(last, ToolMessage):
            return _call("search", query=last.content)
        return AIMessage(last.content)


def _call(name, **arguments):
    return AIMessage("", tool_calls=[{"name": name, "args": arguments, "id": uuid4().hex}])


def specialist(name, script):
    @tool
    async def search(query: str) -> str:
        """Finds the passage of the shop's documents that best matches the query."""
        return script.search.best(name, query)["text"]

    model = ScriptedModel(script=script, role="specialist")
    # A specialist keeps nothing between turns, so its steps need no checkpoints of their own.
    agent = create_agent(model, [search], system_prompt=INSTRUCTIONS, checkpointer=False)

    async def ask(state):
        result = await agent.ainvoke({"messages": [HumanMessage(state["question"])]})
        return {"answers": [result["messages"][-1].content]}

    return ask


def build(script, checkpointer):
    router = ScriptedModel(script=script, role="router").with_structured_output(Questions)
    writer = ScriptedModel(script=script, role="writer")

    async def classify(state):
        found = await router.ainvoke([SystemMessage(f"Route to: {json.dumps(SPECIALISTS)}"), *state["messages"]])
        return {"questions": [each.model_dump() for each in found.questions], "answers": Overwrite([])}

    async def fan_out(state):
        return [Send(each["specialist"], each) for each in state["questions"]]

    async def reply(state):
        if len(state["answers"]) == 1:
            return {"messages": [AIMessage(state["answers"][0])]}
        merging = [SystemMessage("Merge these answers."), HumanMessage("\n\n".join(state["answers"]))]
        return {"messages": [await writer.ainvoke(merging)]}

    graph = StateGraph(State).add_node(classify).add_node(reply)
    for name in SPECIALISTS:
        graph.add_node(name, specialist(name, script)).add_edge(name, "reply")
    graph.add_edge(START, "classify").add_conditional_edges("classify", fan_out, list(SPECIALISTS))
    return graph.add_edge("reply", END).compile(checkpointer=checkpointer)


async def run(job, folder):
    script = Script(job)
    async with AsyncSqliteSaver.from_conn_string(str(folder / "store.db")) as checkpointer:
        graph = build(script, checkpointer)

        async def ask(conversation, message):
            said, thread = {"messages": [HumanMessage(message["text"])]}, {"configurable": {"thread_id": conversation}}
            # One checkpoint a turn, which is the fastest of its modes.
            return (await graph.ainvoke(said, thread, durability="exit"))["messages"][-1].content

        return await measure(job, ask, script)


if __name__ == "__main__":
    contend(run)

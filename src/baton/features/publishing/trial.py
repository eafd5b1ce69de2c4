"""Answers a message as a customer's turn would, and stores nothing."""

from dataclasses import replace

from baton.coordinator.compose import Response
from baton.coordinator.door import Message, Occasion, respond
from baton.coordinator.state.memory import Memory
from baton.language.llm import Llm
from baton.workspace.shop import Shop


async def try_message(
    shop: Shop, message: Message, memory: Memory, occasion: Occasion, llm: Llm | None = None
) -> tuple[Response, Memory]:
    """It waits for every part, where a customer would get the late ones as follow-ups."""
    return await respond(replace(shop.team, partial_answers=False), message, memory, occasion, llm)

"""How far a guest has got with proving that an order is theirs, and what a turn asks of whoever keeps the codes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from pydantic import BaseModel

from baton.routing.parts import Part
from baton.specialists.orders import Guest


class Proof(BaseModel, frozen=True):
    """It holds only what the guest has typed, and nothing from the order book."""

    waiting: tuple[Part, ...] = ()  # the questions that are answered once the order is open
    number: str = ""
    email: str = ""
    has_code: bool = False  # a code has been asked for, whether or not one was sent
    asides: int = 0  # the other turns since the bot last asked


@dataclass(frozen=True)
class CodeWanted:
    """The turn does not look these up. That is done after it, so that no reply and no delay depends on a match."""

    number: str
    email: str


@dataclass(frozen=True)
class CodeTried:
    opens: Guest | None
    is_spent: bool  # it is too late, or there is no try left


CodeCheck = Callable[[str], Awaitable[CodeTried]]

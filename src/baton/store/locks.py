"""What an action must have to itself while it runs.

Actions read and then write, as if nobody else were writing. SQLite has one writer, so there that is true. On
PostgreSQL an action locks the whole store unless it is marked `@locking`, so a new action is right by default.
Mark only what runs for every message, a customer's or an agent's.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Action = TypeVar("Action", bound=Callable[..., Any])
WHOLE_STORE: Sequence[str] = ()
_NAMES: dict[object, Callable[..., Sequence[str]]] = {}


def locking(names: Callable[..., Sequence[str]]) -> Callable[[Action], Action]:
    """The action runs beside marked ones that share none of its names, and never beside an unmarked one.

    `names` takes the action's arguments, less the connection. They must cover all that it reads to decide a write.
    """

    def mark(action: Action) -> Action:
        _NAMES[action] = names
        return action

    return mark


def names_for(action: object, /, *args: Any, **kwargs: Any) -> Sequence[str]:
    return _NAMES[action](*args, **kwargs) if action in _NAMES else WHOLE_STORE


def conversation_lock(conversation: str | None, channel: str = "", customer: str | None = None) -> Sequence[str]:
    """The widget replays all of a customer's conversations from one id, so their messages must commit in order."""
    together = [f"customer {customer}"] if customer and channel == "widget" else []
    return [f"conversation {conversation}", *together] if conversation or not together else together

"""What the rest of Baton can ask of its processes, whichever set-up they run in."""

import os
import re
import secrets
import socket
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from baton.store.news import TurnDue
from baton.workers.rates import Rates
from baton.workers.signals import Signals

# Returns once this process is sure that it still has the duty. Await it before anything that must not happen twice.
Confirm = Callable[[], Awaitable[None]]
Duty = Callable[[Confirm], Coroutine[None, None, None]]


class SetupError(OSError):
    """These settings, or these processes, cannot work together. The text says what to change."""


class TakesTurns(Protocol):
    """What the workers need of the `Runner` of turns."""

    concurrency: int

    @property
    def room(self) -> int: ...

    def wake(self, conversation: str) -> None: ...

    async def run(self, conversation: str) -> None: ...

    async def sweep(self) -> None: ...

    def stop(self) -> None: ...


class Workers(Protocol):
    id: str  # of this process, and never used again
    shared: bool  # whether turns may run in other processes
    signals: Signals
    rates: Rates

    def working(self, runner: TakesTurns) -> AbstractAsyncContextManager[None]:
        """Within this block, work reaches the runner."""

    def hand_out(self, waiting: TurnDue) -> None:
        """Has some process advance the conversation. It neither waits nor fails: the sweep finds what is lost."""

    def hand_out_again(self, waiting: Sequence[TurnDue]) -> None:
        """For what the sweep found."""

    def wind_down(self) -> None:
        """This process is stopping, so work should go to others if there are any."""

    async def gone(self, processes: Collection[str]) -> set[str]:
        """Those of them that have died."""

    async def lead(self, duty: str, work: Duty) -> None:
        """Runs `work` in one process at a time. It is cancelled if the duty is lost, and begun again if regained."""

    def web_url(self) -> str | None:
        """Where others reach a web process."""

    def has_telegram(self) -> bool:
        """Whether another process runs Telegram."""

    def health(self) -> tuple[str | None, dict[str, object]]:
        """Why turns cannot be served, if they cannot, and details for the operator."""


def new_process_id() -> str:
    host = re.sub(r"[^A-Za-z0-9.]", "_", socket.gethostname())[:40]
    return f"{host}-{os.getpid()}-{secrets.token_hex(4)}"

"""The embedded set-up: a process takes the turns of the messages that it receives, as asyncio tasks.

File locks in the data folder tell who is alive and who has a duty, since an old and a new process may overlap.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from baton.language.text import digest
from baton.store.news import TurnDue
from baton.workers.rates import Rates
from baton.workers.signals import Signals
from baton.workers.workers import Duty, TakesTurns

_STAND_BY_SECONDS = 2.0


class Alone:
    shared = False
    _runner: TakesTurns

    def __init__(self, process: str, data_dir: Path, url: str | None) -> None:
        self.id, self._data_dir, self._url = process, data_dir, url
        self.signals, self.rates = Signals(), Rates()

    @asynccontextmanager
    async def working(self, runner: TakesTurns) -> AsyncIterator[None]:
        self._runner = runner
        async with AsyncExitStack() as stack:
            # Without this lock, a file that another process has made but not yet locked could be removed as dead.
            with FileLock(self._data_dir / "joining.lock"):
                await self.gone([path.stem for path in self._data_dir.glob("*.alive")])
                stack.callback(self._sign_of_life(self.id).unlink, missing_ok=True)
                stack.enter_context(FileLock(self._sign_of_life(self.id)))
            yield

    def hand_out(self, waiting: TurnDue) -> None:
        self._runner.wake(waiting.conversation)

    def hand_out_again(self, waiting: Sequence[TurnDue]) -> None:
        for each in waiting:
            self.hand_out(each)

    def wind_down(self) -> None:
        """Nobody else would answer the calls that are waiting, so their turns still run."""

    async def gone(self, processes: Collection[str]) -> set[str]:
        dead = {process for process in processes if not is_locked(self._sign_of_life(process))}
        for process in dead:
            self._sign_of_life(process).unlink(missing_ok=True)
        return dead

    async def lead(self, duty: str, work: Duty) -> None:
        lock = FileLock(duty_file(self._data_dir, duty), timeout=0)
        while True:
            with suppress(Timeout):
                lock.acquire()
                break
            await asyncio.sleep(_STAND_BY_SECONDS)
        try:
            await work(_held_until_death)
        finally:
            lock.release()

    def web_url(self) -> str | None:
        return self._url

    def has_telegram(self) -> bool:
        return False

    def health(self) -> tuple[str | None, dict[str, object]]:
        return None, {}

    def _sign_of_life(self, process: str) -> Path:
        return self._data_dir / f"{Path(process).name}.alive"


def place_of(data_dir: Path) -> str:
    """The same for processes that see each other's locks."""
    return digest(socket.gethostname(), str(data_dir.resolve()))


def duty_file(data_dir: Path, duty: str) -> Path:
    return data_dir / f"{duty}.lock"


def is_locked(path: Path) -> bool:
    if not path.exists():
        return False
    with suppress(Timeout), FileLock(path, timeout=0):
        return False
    return True


async def _held_until_death() -> None:
    """A file lock does not lapse."""

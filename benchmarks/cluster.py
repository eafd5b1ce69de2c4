"""Real `baton serve` and `baton worker` processes, restarted as a supervisor would, and the servers under them.

Every benchmark that needs Baton in a process of its own starts it here.
"""

import asyncio
import os
import secrets
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

import psutil
import psycopg

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))  # for its throw-away servers
from servers import Postgres, Redis, free_port

_READY = (b" is served at ", b" this worker takes ")
_DISK_BYTES = 256 * 2**20


async def tidily(work):
    """SIGTERM then stops the processes and unmounts the disk, as Ctrl-C does."""
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    try:
        return await work
    except asyncio.CancelledError:
        raise SystemExit("Stopped.") from None


class Process:
    def __init__(self, name, command, environment, log):
        self.name, self.url, self.data = name, None, environment["BATON_DATA_DIR"]
        self.ready = asyncio.Event()
        self.starts = []  # seconds that each took
        self.crashes = 0  # ends that nobody caused
        self._command, self._environment, self._log = command, environment, log
        self._child, self._killed = None, False

    @property
    def pid(self):
        return self._child.pid

    def signal(self, number):
        if self._child.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)  # `send_signal` may reap it behind asyncio's back

    def kill(self):
        self._killed = True
        self.ready.clear()
        self.signal(signal.SIGKILL)

    async def supervise(self):
        while self.crashes < 3:
            started, self._killed = time.monotonic(), False
            # Through a pipe, so that a limit on the size of its files leaves the log alone.
            self._child = await asyncio.create_subprocess_exec(
                *self._command, env=self._environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, limit=2**20
            )
            try:
                async for line in self._child.stdout:
                    self._log.write(f"{self.name}: {line.decode(errors='replace')}")
                    if any(words in line for words in _READY) and not self._killed:
                        self.starts.append(time.monotonic() - started)
                        self.ready.set()
                self.crashes += not self._killed
            finally:
                self.kill()
                await self._child.wait()
        raise RuntimeError(f"{self.name} keeps stopping by itself")


class Cluster:
    """With no `workers` it is the embedded set-up: one process on SQLite. With them, web processes take no turns."""

    def __init__(self, folder, workspace, webs, workers, environment=(), *, mount=False, durable=True):
        self.folder, self.workspace, self.embedded = folder, workspace, not workers
        self.postgres = self.redis = self.disk = None
        self.webs, self.workers = [], []
        self._counts, self._mount, self._durable = (webs, workers), mount, durable
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("BATON_")}
        self.environment |= {name: secrets.token_hex(16) for name in ("BATON_API_KEY", "BATON_WIDGET_SECRET")}
        self.environment |= {"no_proxy": "127.0.0.1", **dict(environment)}

    @property
    def processes(self):
        return [*self.webs, *self.workers]

    @asynccontextmanager
    async def running(self):
        async with AsyncExitStack() as stack:
            self._log = stack.enter_context((self.folder / "log").open("w", buffering=1))
            if self.embedded:
                self._mount_disk(stack)
            else:
                self.postgres, self.redis = stack.enter_context(Postgres(self._durable)), stack.enter_context(Redis())
                self.environment["BATON_DATABASE_URL"] = self.postgres.new_database()
                self.environment["BATON_REDIS_URL"] = self.redis.url
            self._tasks, self._supervisors = await stack.enter_async_context(asyncio.TaskGroup()), []
            stack.callback(lambda: [task.cancel() for task in self._supervisors])
            for _ in range(self._counts[0]):
                self.webs.append(
                    web := self._start(f"web-{len(self.webs) + 1}", "serve", "--port", port := free_port())
                )
                web.url = f"http://127.0.0.1:{port}"
            await self.add_workers(self._counts[1])
            yield self

    async def add_workers(self, count):
        for _ in range(count):
            self.workers.append(self._start(f"worker-{len(self.workers) + 1}", "worker"))
        await self.ready()

    async def ready(self):
        for process in self.processes:
            await process.ready.wait()

    async def add_agent(self, name, password):
        command = (sys.executable, "-m", "baton", "account", "add", self.workspace, name, "--password-stdin")
        environment = self.environment | {"BATON_DATA_DIR": self.webs[0].data}
        await asyncio.to_thread(subprocess.run, command, input=password.encode(), env=environment, check=True)

    def caller(self, request):
        """The process of this cluster that made a request to one of the fakes, if it is still connected."""
        peer = request.transport and request.transport.get_extra_info("peername")
        for process in self.processes:
            with suppress(psutil.Error):
                if any(tuple(link.laddr) == peer for link in psutil.Process(process.pid).net_connections("tcp4")):
                    return process
        return None

    async def sql(self, query):
        """Plain rows as dicts. Waits for a store that is down."""
        while True:
            with suppress(psycopg.OperationalError, sqlite3.OperationalError):
                return await asyncio.to_thread(self._rows, query)
            await asyncio.sleep(0.5)

    def _rows(self, query):
        if self.embedded:
            connection = sqlite3.connect(f"file:{self.webs[0].data}/baton.db?mode=ro", uri=True)
        else:
            connection = psycopg.connect(self.environment["BATON_DATABASE_URL"], autocommit=True)
        with closing(connection):
            cursor = connection.execute(query)
            return [dict(zip([column[0] for column in cursor.description], row, strict=True)) for row in cursor]

    def _start(self, name, verb, *options):
        command = [sys.executable, "-m", "baton", verb, self.workspace, *map(str, options)]
        data = str((self.disk or self.folder) / name)
        own = {"BATON_DATA_DIR": data} | ({"BATON_CONCURRENCY": "0"} if verb == "serve" and not self.embedded else {})
        process = Process(name, command, self.environment | own, self._log)
        self._supervisors.append(self._tasks.create_task(process.supervise()))
        return process

    def _mount_disk(self, stack):
        """A small disk of its own, which can be filled. That takes root, on Linux."""
        (disk := self.folder / "disk").mkdir(exist_ok=True)
        command = ["mount", "-t", "tmpfs", "-o", f"size={_DISK_BYTES}", "tmpfs", disk]
        with suppress(FileNotFoundError):
            if self._mount and subprocess.run(command, capture_output=True).returncode == 0:
                self.disk = disk
                stack.callback(subprocess.run, ["umount", disk], check=True)

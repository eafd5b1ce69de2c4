"""One run: starts the cluster, lets the traffic and the faults at it, and gathers the history."""

import asyncio
import random
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from itertools import count

from cluster import Cluster

from faults.client import Agent, Client, new_session
from faults.history import QUERIES, UNFINISHED, Fault, History
from faults.injection import PLANS
from faults.shop import Shop, write_workspace
from faults.traffic import Customer, Gate, refund, takeover, until

_STORIES = (None, refund, takeover)
_STALL_SECONDS = 90
_GATHER_SECONDS = 120


@dataclass
class Options:
    setup: str = "scaled"
    messages: int = 5000
    conversations: int = 200
    seed: int = 1
    seconds: float = 900
    faults: tuple[str, ...] = ()  # none: all that the set-up has
    mount: bool = True
    webs: int = 2
    workers: int = 2
    environment: tuple[tuple[str, str], ...] = ()
    kills: int = 3  # this and the rest are for a channel's own run
    webhook: bool = False
    scaled: bool = False


class Run:
    def __init__(self, options, folder, progress=lambda line: None):
        self.options, self.folder, self._progress = options, folder, progress
        self.dice, self.shop, self.gate = random.Random(options.seed), Shop(options.seed), Gate()
        self.history = History(payments=self.shop.payments)
        self._newcomers, self._background = count(1), []

    async def perform(self):
        options = self.options
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.shop.serving())
            workspace = write_workspace(self.folder / "shop", self.shop.url)
            sizes = (1, 0) if options.setup == "embedded" else (options.webs, options.workers)
            environment = {"BATON_LLM_URL": f"{self.shop.url}/v1", **dict(options.environment)}
            self.cluster = Cluster(self.folder, workspace, *sizes, environment, mount=options.mount)
            async with asyncio.timeout(options.seconds):
                await stack.enter_async_context(self.cluster.running())
            self.client = Client(self.cluster, await stack.enter_async_context(new_session()), options.seed)
            stack.callback(lambda: [task.cancel() for task in self._background])
            try:
                async with asyncio.timeout(options.seconds) as limit:
                    watching = asyncio.create_task(self._end_if_stalled(limit))
                    try:
                        await self._drive()
                    finally:
                        watching.cancel()
            except TimeoutError:
                self.history.mishaps.append(f"the run stalled, or did not end within {options.seconds:g} s")
            async with asyncio.timeout(_GATHER_SECONDS):
                await self._gather()
        return self.history

    def newcomer(self):
        """For a fault that needs a certain call to be made. The gate does not hold this customer back."""
        return Customer(self, f"extra-{next(self._newcomers)}", gated=False)

    def in_foreground(self, work):
        """The run waits for it."""
        return self._tasks.create_task(work)

    def in_background(self, work):
        self._background.append(asyncio.create_task(work))

    async def caught_up(self, moment):
        """Waits until all that was sent by then has its reply."""
        waiting = [sent for sent in self.history.sent if sent.sent_at <= moment and not sent.replied_at]
        await until(lambda: all(sent.replied_at for sent in waiting))

    async def _end_if_stalled(self, limit):
        def steps():
            return len(self.history.sent) + sum(len(each.starts) for each in self.cluster.processes)

        before = None
        while before != steps() or not all(each.ready.is_set() for each in self.cluster.processes):
            before = steps()
            await asyncio.sleep(_STALL_SECONDS)
        limit.reschedule(0)

    async def _drive(self):
        options, self.agent = self.options, Agent(self.client)
        await self.agent.sign_in()
        async with asyncio.TaskGroup() as self._tasks:
            for number in range(options.conversations):
                customer = Customer(self, f"customer-{number}", widget=number % 2 == 1)
                self.in_foreground(customer.chat(-(-options.messages // options.conversations), _STORIES[number % 3]))
            await self._inject()
        while (await self.cluster.sql(UNFINISHED))[0]["count"]:  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    async def _inject(self):
        """One fault at a time, each with its share of the messages: a quarter before it, the rest during and after."""
        plan = PLANS[self.options.setup]
        by_name = {inject.__name__: inject for inject in plan}
        plan = [by_name[name] for name in self.options.faults] or self.dice.sample(plan, len(plan))
        share = self.options.messages / (len(plan) + 0.25)
        for number, inject in enumerate(plan):
            self.gate.limit = share * (number + 1)
            await until(lambda: self.gate.passed >= self.gate.limit - 0.75 * share)
            fault = Fault(inject.__name__, time.time(), time.time())
            self.history.faults.append(fault)
            fault.detail = await inject(self, fault) or ""
            await self.caught_up(fault.ended)
            await self.cluster.ready()
            self._progress(f"{fault.name}, {len(self.history.sent):,} messages so far")
        self.gate.limit = float("inf")

    async def _gather(self):
        history = self.history
        history.rows = {name: await self.cluster.sql(query) for name, query in QUERIES.items()}
        last = {row["conversation_id"]: row["id"] for row in history.rows["messages"]}
        for conversation in last:
            history.transcripts[conversation] = await self.client.transcript(conversation)
        streams = [
            (shown, last[conversation]) for conversation, shown in history.streams.items() if conversation in last
        ]
        with suppress(TimeoutError):
            await asyncio.wait_for(until(lambda: all(shown and shown[-1][0] >= end for shown, end in streams)), 30)
        history.mishaps += self.client.server_errors
        history.mishaps += [f"{each.name} stopped by itself" for each in self.cluster.processes if each.crashes]

"""The faults. Each gives a few words on what it hit, and sets `fault.ended` if it lasts."""

import asyncio
import resource
import signal
import time
from contextlib import contextmanager, suppress

from aiohttp import web

from faults.shop import FOR_THE_LLM, POISON, STOCK
from faults.traffic import ask_for_refund, refund, until

OUTAGE_SECONDS = 4
HANG_SECONDS = 6
_PATIENCE_SECONDS = 180


async def kill_worker(run, fault):
    """While it waits for a specialist, so that it dies with turns in hand."""
    return f"{(await _caller(run, fault, 'stock', _ask_stock, lambda process: process.kill())).name}, in mid-turn"


async def kill_payer(run, fault):
    """After the shop has paid a refund, and before Baton learns of it."""
    return f"{(await _caller(run, fault, 'paid', refund, lambda process: process.kill())).name}, in mid-refund"


async def kill_web(run, fault):
    (web := run.dice.choice(run.cluster.webs)).kill()
    return web.name


async def pause(run, fault):
    """A worker stays stopped until another has taken its turn, and then carries on with its own."""
    process = await _caller(run, fault, "stock", _ask_stock, lambda process: process.signal(signal.SIGSTOP))
    try:
        if run.cluster.embedded:
            await asyncio.sleep(OUTAGE_SECONDS)
            fault.ended = time.time()
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(run.caught_up(fault.began), 45)
    finally:
        process.signal(signal.SIGCONT)
    return f"{process.name}, for {time.time() - fault.began:.0f} s"


async def flush_redis(run, fault):
    await asyncio.to_thread(run.cluster.redis.flush)


async def restart_redis(run, fault):
    return await _outage(fault, run.cluster.redis, run.cluster.redis.kill)


async def restart_postgres(run, fault):
    return await _outage(fault, run.cluster.postgres, run.cluster.postgres.stop)


async def crash_postgres(run, fault):
    return await _outage(fault, run.cluster.postgres, run.cluster.postgres.kill)


async def hang_llm(run, fault):
    return await _hang(run, fault, ["llm"], lambda customer: customer.say(*next(iter(FOR_THE_LLM.items()))))


async def hang_shop(run, fault):
    """First a payment that is made but not confirmed, then every call."""
    return await _hang(run, fault, ["paid", "refunds", "orders"], refund)


async def late_shop(run, fault):
    """The shop pays a refund only after the agent has stopped and withdrawn it, and the customer has asked again."""
    customer, held = run.newcomer(), []
    order = run.shop.sell(customer.name)

    async def hold(request):
        if (payment := await request.json())["order_id"] == order:
            held.append(payment)
            if len(held) > 1:  # the first call fails at once, and the others outlast Baton's patience
                await asyncio.sleep(600)
            raise web.HTTPInternalServerError

    run.shop.hooks["paying"] = hold
    await ask_for_refund(customer, order)
    await until(lambda: len(held) > 1)
    refusals = await run.agent.withdraw(held[0]["proposal_id"])
    del run.shop.hooks["paying"]
    await ask_for_refund(customer, order)
    run.shop.payments.append(held[0])
    fault.ended = time.time()
    # The second refund is never sent. It comes back to the agent, who ends it.
    (second,) = await run.cluster.sql(f"SELECT max(id) AS id FROM proposals WHERE order_id = '{order}'")
    await run.agent.withdraw(second["id"])
    return f"paid after {fault.ended - fault.began:.0f} s; withdrawing was refused {refusals} time(s) in mid-call"


async def poison(run, fault):
    """The specialist kills whichever process brings it this message."""
    killed = []

    async def kill(request):
        if process := run.cluster.caller(request):
            process.kill()
            killed.append(process.name)
            fault.ended = time.time()
        await asyncio.sleep(60)

    run.shop.hooks["poison"] = kill
    await run.newcomer().say(POISON)
    return f"killed {len(killed)} times, and was a ticket after {time.time() - fault.began:.0f} s"


async def fill_disk(run, fault):
    """Lasts until Baton has had to refuse a message, and a little longer."""
    refused = run.client.retries[503]
    with _full(run.cluster):
        run.in_foreground(_keep_asking(run.newcomer(), lambda: run.client.retries[503] > refused))
        await until(lambda: run.client.retries[503] > refused or run.client.server_errors)
        await asyncio.sleep(OUTAGE_SECONDS)
    fault.ended = time.time()
    return f"{'tmpfs' if run.cluster.disk else 'file-size limit'}, {run.client.retries[503] - refused} calls got 503"


@contextmanager
def _full(cluster):
    if cluster.disk:
        try:
            with suppress(OSError), (cluster.disk / "filler").open("wb", buffering=0) as filler:
                while filler.write(bytes(2**20)):
                    pass
            yield
        finally:
            (cluster.disk / "filler").unlink()
    else:
        pid = cluster.webs[0].pid
        before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, before[1]))
        try:
            yield
        finally:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


async def _keep_asking(customer, enough):
    while not enough():
        await customer.say(*customer.question())


async def _ask_stock(customer):
    await customer.say(*next(iter(STOCK.items())))


async def _caller(run, fault, point, story, strike):
    """Strikes the next process whose call reaches that point. A newcomer's `story` makes sure that one does."""
    struck = asyncio.get_running_loop().create_future()

    async def hook(request):
        if not struck.done() and (process := run.cluster.caller(request)):
            strike(process)
            fault.began = fault.ended = time.time()
            struck.set_result(process)

    run.shop.hooks[point] = hook
    try:
        while not struck.done():
            await asyncio.wait([struck, run.in_foreground(story(run.newcomer()))], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([struck], timeout=2)
        return struck.result()
    finally:
        del run.shop.hooks[point]


async def _outage(fault, server, end):
    await asyncio.to_thread(end)
    await asyncio.sleep(OUTAGE_SECONDS)
    await asyncio.to_thread(server.start)
    fault.ended = time.time()


async def _hang(run, fault, points, story):
    """Calls get no answer at all, so Baton has to give each one up by itself."""
    hung = []

    async def hook(request):
        hung.append(request.path)
        await asyncio.sleep(600)

    run.shop.hooks[points[0]] = hook
    while not hung:  # a turn that is short of time goes without the LLM
        if time.time() - fault.began > _PATIENCE_SECONDS:
            raise RuntimeError(f"Baton made no call to the fake `{points[0]}`, so none can hang; see --log")
        telling = run.in_foreground(story(run.newcomer()))
        await until(lambda telling=telling: hung or telling.done())
        await asyncio.sleep(0.5)
    run.shop.hooks |= dict.fromkeys(points, hook)
    await asyncio.sleep(HANG_SECONDS)
    for point in points:
        del run.shop.hooks[point]
    fault.ended = time.time()
    return f"{len(hung)} call(s) hung"


_ANYWHERE = [kill_worker, kill_payer, pause, hang_llm, hang_shop, late_shop, poison]
PLANS = {
    "scaled": [
        *_ANYWHERE,
        kill_worker,
        kill_web,
        kill_web,
        flush_redis,
        restart_redis,
        restart_postgres,
        crash_postgres,
    ],
    "embedded": [*_ANYWHERE, kill_web, kill_web, fill_disk, fill_disk],
}

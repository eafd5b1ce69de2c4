"""What one process keeps in memory, and several have to share: news, limits, keys, duties and budgets."""

import asyncio
import time

import pytest
from sqlalchemy import delete, update

from baton.features.approvals import payments
from baton.features.conversations.receiving import Incoming
from baton.store.tables import processes, proposals
from baton.workers import link
from baton.workers.rates import RateLimitedError
from baton.workers.signals import STAFF
from baton.workers.workers import SetupError
from support import completion, console, eventually, servers
from support.deployment import widget_headers
from support.on_telegram import UNPACED, WEIGHT, settled
from support.shop import REFUNDS, SIGNING_KEY, ShopApi, becomes, propose
from support.staff import agent_reply
from support.telegram import TOKEN

PUBLIC = "https://support.shop.invalid"


async def test_a_widget_session_of_one_web_process_streams_a_worker_s_reply_from_another(make_deployment):
    deployment = make_deployment(config={"widget": {"origins": [PUBLIC]}})
    first, second, worker = await deployment.web(), await deployment.web(), await deployment.worker()
    headers = await widget_headers(first, PUBLIC)
    async with second.http.stream("GET", "/widget/events", headers=headers) as stream:
        lines = stream.aiter_lines()
        await anext(lines)
        await first.http.post("/widget/messages", json={"id": "m1", "text": WEIGHT}, headers=headers)
        async with asyncio.timeout(60):
            while "2 kg" not in await anext(lines):
                pass
    with second.app.workers.signals.watching(STAFF) as told:
        await first.say("I want to talk to a person")
        await eventually(told.is_set)
    assert len({(bot.app.data_dir / "signing.key").read_text() for bot in (first, second, worker)}) == 1


async def test_streams_look_again_by_themselves_while_another_process_cannot_be_heard(make_deployment, monkeypatch):
    monkeypatch.setattr(link, "_LOOK_AGAIN_SECONDS", 0.05)
    monkeypatch.setattr(link, "_UNHEARD_SECONDS", 0.2)
    deployment = make_deployment(lease_seconds=3)
    web = await deployment.web()
    with servers.Redis() as other:
        await deployment.worker(redis_url=other.url)
        with web.app.workers.signals.watching("c1") as changed:
            await eventually(changed.is_set)
        assert (await web.say(WEIGHT)).outcome == "answered"


async def test_limits_count_across_processes_and_still_hold_in_each_without_redis(make_deployment, redis):
    deployment = make_deployment()
    first, second = await deployment.web(), await deployment.web()
    form = {"name": "kim", "password": "not the password"}
    async with await console.client(first, None) as one, await console.client(second, None) as other:
        statuses = [(await http.post("/console/sign-in", data=form)).status_code for http in (one, other) * 6]
    assert statuses == [400] * 10 + [429] * 2

    await first.app.workers.rates.require("2/hour", "tries", "ann")
    redis.kill()
    await first.app.workers.rates.require("2/hour", "tries", "ann")
    with pytest.raises(RateLimitedError):
        await first.app.workers.rates.require("2/hour", "tries", "ann")


async def test_what_one_process_spends_on_the_llm_is_gone_for_the_others(make_deployment, fake_server):
    server = fake_server(lambda request: completion({"choice": "none"}))
    deployment = make_deployment(llm_url=f"{server.url}/v1", llm_tokens_per_day=1)
    web, worker = await deployment.web(), await deployment.worker()
    assert web.app.llm.available()
    assert (await web.say("Does the L1 work with Alexa?")).llm_calls
    await eventually(lambda: not web.app.llm.available())
    assert [row.tokens for row in await web.rows("llm_spending")] == list(worker.app.llm.spent.values())


@pytest.fixture
def on_telegram(make_deployment, telegram):
    config = {"telegram": UNPACED, "chat": {"wait_seconds": 0, "retry_seconds": 0.02}}
    return make_deployment(config=config, telegram_token=TOKEN, telegram_api_url=telegram.url, lease_seconds=3)


async def test_one_process_polls_and_sends_for_all_and_another_takes_over(on_telegram, telegram):
    web, ann = await on_telegram.web(), telegram.person(1)
    await eventually(lambda: telegram.allowed)
    workers = [await on_telegram.worker(), await on_telegram.worker()]
    await eventually(lambda: all(bot.app.running["telegram"].address for bot in workers))
    assert sum(method == "getUpdates" for method, _ in telegram.calls) == 1
    ann.say(WEIGHT)
    await ann.hears("2 kg")
    await settled(web, telegram)
    await web.close()
    (chat,) = await workers[0].rows("telegram_chats")
    for n in range(4):
        await agent_reply(workers[n % 2].app, chat.conversation_id, "sam", f"line {n}")
    ann.say("thank you")
    await settled(workers[0], telegram)
    assert [message.text[-6:] for message in ann.got[2:]] == [f"line {n}" for n in range(4)]


async def test_a_process_that_would_poll_beside_a_webhook_is_refused(on_telegram):
    await on_telegram.web(public_url=PUBLIC)
    with pytest.raises(SetupError, match="the same BATON_PUBLIC_URL"):
        await on_telegram.worker()


async def test_a_leader_that_was_taken_for_dead_gets_no_confirmation_and_is_stopped(make_deployment):
    deployment, terms = make_deployment(lease_seconds=3), []
    first, second = await deployment.web(), await deployment.web()

    async def work(confirm):
        terms.append((asyncio.current_task(), confirm))
        await asyncio.Future()

    leading = [asyncio.create_task(first.app.workers.lead("test", work))]
    ((task, confirm),) = await eventually(lambda: terms)
    leading.append(asyncio.create_task(second.app.workers.lead("test", work)))
    await confirm()
    await first.app.database.write(lambda c: c.execute(delete(processes).filter_by(id=first.app.workers.id)).close())
    await eventually(lambda: task.cancelled() and len(terms) == 2)
    await terms[1][1]()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(confirm(), 0.2)
    for each in leading:
        each.cancel()
    await asyncio.wait(leading)


async def test_a_refund_is_sent_once_though_a_second_process_takes_it_over_from_a_stalled_one(
    make_deployment, fake_server
):
    def slow_at_first(request):
        stalls, answer = len(server.requests) == 1, shop(request)
        if stalls:
            request.hang()
        return answer

    shop, server = ShopApi(), fake_server(slow_at_first)
    deployment = make_deployment(
        REFUNDS, {"approvals": {"url": server.url, "timeout_seconds": 60}}, signing_key=SIGNING_KEY
    )
    web, worker = await deployment.web(), await deployment.worker()
    await web.app.approvals.approve(proposal := await propose(web), "kim")
    await eventually(lambda: server.requests)
    assert await web.app.database.read(payments.payments_due, time.time()) == []

    await web.app.database.write(lambda c: c.execute(update(proposals).values(due_at=0)).close())
    await worker.app.approvals.sweep()
    await becomes(worker, proposal, status="paid")
    server.release()
    await web.app.approvals.close()
    assert [request.method for request in server.requests] == ["GET", "GET", "POST"]


async def test_the_backlog_is_that_of_all_processes(make_deployment):
    deployment = make_deployment(max_backlog=2)
    first, second = await deployment.web(), await deployment.web()
    for n in range(2):
        await first.app.desk.receive(Incoming(f"c{n}", WEIGHT))
    await second.app.sweep()
    with pytest.raises(RateLimitedError, match="waiting"):
        await second.app.desk.receive(Incoming("c3", WEIGHT))

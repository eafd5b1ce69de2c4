"""Several processes on PostgreSQL and Redis: who takes which turn, and what happens when something dies."""

import asyncio
import re
import signal

import httpx
import pytest
from sqlalchemy import update

from baton.features.conversations.receiving import Incoming
from baton.features.turns import specialist_tokens
from baton.store.errors import StoreUnavailableError
from baton.store.tables import late_parts
from baton.workers.workers import SetupError
from support import cited, eventually, servers

WARRANTY = "How long is the warranty?"
WEIGHT = "How much does the L1 weigh?"
CARD = {"outcome": "resolved", "cards": [{"quote": "lasts 24 months", "document": "warranty", "version": "W1"}]}


@pytest.fixture
def held(fake_server):
    """A warranty specialist that answers once it is released, and the configuration that names it."""

    def answer(request):
        request.hang()
        return CARD

    server = fake_server(answer)
    return server, {"specialists": {"warranty": {"url": server.url}}}


def post(bot, conversation, text, key="m1"):
    return bot.http.post(f"/api/v1/conversations/{conversation}/messages", json={"id": key, "text": text})


async def all_done(bot):
    async def done():
        return not await bot.rows("inbox", done_at=None)

    await eventually(done)


async def test_workers_share_the_turns_and_each_conversation_keeps_its_order(make_deployment):
    deployment = make_deployment()
    web, workers = (
        await deployment.web(),
        [await deployment.worker(concurrency=2), await deployment.worker(concurrency=2)],
    )

    async def talk(conversation):
        for text in (WEIGHT, "thanks", WARRANTY):
            await web.app.desk.receive(Incoming(conversation, text))

    await asyncio.gather(*(talk(f"c{n}") for n in range(8)))
    await all_done(web)
    rows = await web.rows("inbox")
    assert {row.taken_by for row in rows} == {worker.app.workers.id for worker in workers}
    assert len({row.turn_id for row in rows}) == len(await web.rows("turns")) == 24
    for n in range(8):
        outcomes = [turn.outcome for turn in await web.rows("turns", conversation_id=f"c{n}")]
        assert outcomes == ["answered", "chat", "answered"]


async def test_a_message_comes_through_docket_and_its_reply_is_signalled_back(make_deployment, monkeypatch):
    monkeypatch.setattr("baton.bot.app.SWEEP_SECONDS", 3600)
    monkeypatch.setattr("baton.features.conversations.receiving._LOOK_AGAIN_SECONDS", 3600)
    deployment = make_deployment()
    web, _ = await deployment.web(), await deployment.worker()
    assert (await post(web, "c1", WEIGHT)).json()["outcome"] == "answered"


async def test_a_server_alone_is_a_whole_service_and_one_that_takes_no_turns_says_when_nobody_does(make_deployment):
    deployment = make_deployment()
    web = await deployment.web()
    health = await web.http.get("/healthz")
    assert health.status_code == 503 and "baton worker" in health.text
    await web.app.desk.receive(Incoming("c1", WEIGHT))
    whole = await deployment.web(concurrency=4)
    await all_done(web)
    assert (await whole.http.get("/healthz")).json().items() >= {"redis": "ok", "workers": 1}.items()


async def test_a_sweep_counts_no_attempt_against_another_process_s_live_turn(make_deployment, held):
    deployment = make_deployment(config=held[1])
    web, workers = await deployment.web(), [await deployment.worker(), await deployment.worker()]
    asking = asyncio.create_task(web.say(WARRANTY))
    await eventually(lambda: held[0].requests)
    for bot in (web, *workers) * 5:
        await bot.app.sweep()
    held[0].release()
    assert cited(await asking) == ["warranty@W1"]
    assert ([row.attempts for row in await web.rows("inbox")], len(held[0].requests)) == ([0], 1)


async def test_a_flush_or_the_loss_of_redis_only_delays(make_deployment, redis):
    deployment = make_deployment()
    web = await deployment.web()
    await web.app.desk.receive(Incoming("flushed", WEIGHT))
    await asyncio.sleep(0.2)
    redis.flush()
    worker = await deployment.worker()
    await all_done(web)

    redis.kill()
    await eventually(lambda: not web.app.workers.link.up)
    with web.app.workers.signals.watching("c1") as changed:
        assert (await post(web, "c1", WEIGHT)).json()["outcome"] == "answered"
        changed.clear()
        await changed.wait()  # a stream looks again by itself meanwhile
    assert (await web.http.get("/healthz")).json()["redis"] == "unreachable"

    await asyncio.to_thread(redis.start)
    await eventually(lambda: web.app.workers.link.up and worker.app.workers.link.up)
    worker.app.workers.hand_out_again = lambda waiting: None  # so only Docket can bring it
    assert (await post(web, "c2", WEIGHT)).json()["outcome"] == "answered"


async def test_an_outage_of_postgres_longer_than_the_lease_takes_no_turn_from_its_worker(make_deployment, held):
    with servers.Postgres() as postgres:
        deployment = make_deployment(config=held[1], database_url=postgres.new_database(), lease_seconds=3)
        web, worker = await deployment.web(), await deployment.worker()
        await web.app.desk.receive(Incoming("c1", WARRANTY))
        await eventually(lambda: held[0].requests)
        await asyncio.to_thread(postgres.kill)
        assert (await post(web, "c2", WEIGHT)).status_code == (await web.http.get("/healthz")).status_code == 503
        await asyncio.sleep(3)
        await asyncio.to_thread(postgres.start)
        assert (await post(web, "c2", WEIGHT)).json()["outcome"] == "answered"
        held[0].release()
        await all_done(web)
        assert [turn.outcome for turn in await web.rows("turns")] == ["answered"] * 2
        await worker.close()
        await web.close()


async def test_an_outage_of_the_store_as_a_remote_specialist_is_called_makes_no_ticket(open_bot, held, monkeypatch):
    def away_at_first(*arguments):
        monkeypatch.undo()
        raise StoreUnavailableError("restarting")

    bot = await open_bot(config=held[1])
    held[0].release()
    monkeypatch.setattr(specialist_tokens, "keep_artifact", away_at_first)
    assert cited(await bot.say(WARRANTY)) == ["warranty@W1"]


async def test_a_late_part_of_a_dead_process_starts_again_in_one_other_with_its_digest(make_deployment, held):
    deployment = make_deployment(config=held[1] | {"deadline_seconds": 0.1})
    web, first = await deployment.web(), await deployment.worker()
    await web.say(WEIGHT)
    assert (await web.say(WARRANTY, settled=False, key="m2")).parts[0].status == "pending"
    await eventually(lambda: held[0].requests)
    others = [await deployment.worker(), await deployment.worker()]
    first.app.runner.stop()
    await first.app.runner._late.close()
    await web.app.database.write(lambda c: c.execute(update(late_parts).values(taken_by="dead")).close())
    await asyncio.gather(*(bot.app.sweep() for bot in others * 2))
    await eventually(lambda: len(held[0].requests) > 1)

    envelope = held[0].requests[1].json
    url, token = envelope["constraints"]["baton_url"], envelope["constraints"]["token"]
    assert url == web.url
    path = f"/api/v1/specialist/artifacts/{envelope['artifacts'][0]['id']}"
    digest = (await web.http.get(path, headers={"Authorization": f"Bearer {token}"})).json()
    assert digest["content"]["earlier_questions"] == [WEIGHT]
    held[0].release()
    (follow_up,) = (await web.say(WARRANTY, key="m2")).follow_ups
    assert (cited(follow_up), len(held[0].requests)) == (["warranty@W1"], 2)


async def test_a_worker_that_stops_finishes_what_it_can_and_hands_back_the_rest_uncounted(make_deployment, held):
    deployment = make_deployment(config=held[1])
    web, impatient = await deployment.web(), await deployment.worker(drain_seconds=0)
    await web.app.desk.receive(Incoming("c1", WARRANTY))
    await eventually(lambda: held[0].requests)
    await impatient.close()
    assert [(row.taken_by, row.attempts) for row in await web.rows("inbox")] == [(None, 0)]

    patient = await deployment.worker(drain_seconds=60)
    await eventually(lambda: len(held[0].requests) == 2)
    closing = asyncio.create_task(patient.close())
    await eventually(lambda: patient.app.closing)
    await web.app.desk.receive(Incoming("c2", WEIGHT))
    held[0].release()
    await closing
    assert [row.done_at is not None for row in await web.rows("inbox")] == [True, False]
    assert [row.id for row in await web.rows("processes")] == [web.app.workers.id]


async def test_real_workers_are_paused_killed_and_stopped_and_the_message_is_answered_once(make_deployment, held):
    deployment = make_deployment(config=held[1] | {"deadline_seconds": 600, "give_up_seconds": 600}, lease_seconds=3)
    web = await deployment.web()
    commands = [deployment.command("worker", "--port", "0") for _ in range(2)]
    said = [await command.says("/healthz") for command in commands]
    async with httpx.AsyncClient(timeout=90) as http:
        assert (await http.get(re.search(r"http://\S+/healthz", said[0])[0])).status_code == 200

    async def holder():
        (row,) = await web.rows("inbox")
        return next((each for each in commands if f"-{each.process.pid}-" in (row.taken_by or "")), None)

    await web.app.desk.receive(Incoming("c1", WARRANTY))
    await eventually(lambda: held[0].requests)
    paused = await eventually(holder)
    (other,) = (command for command in commands if command is not paused)
    paused.process.send_signal(signal.SIGSTOP)
    await eventually(lambda: len(held[0].requests) >= 2)
    paused.process.send_signal(signal.SIGCONT)
    held[0].release()
    await all_done(web)

    other.process.kill()
    assert (await post(web, "c2", WEIGHT)).json()["outcome"] == "answered"
    paused.process.terminate()
    assert await paused.ended() == 0
    assert len(await web.rows("messages", conversation_id="c1", author="bot")) == 1
    assert "Traceback" not in paused.log.read_text()


async def test_set_ups_that_cannot_work_are_refused_with_what_to_do(make_deployment):
    deployment = make_deployment(lease_seconds=2)
    wrong_password = deployment.settings["redis_url"].replace("@", "x@")
    for start, settings, advice in [
        (deployment.web, {"database_url": None}, "cannot share an SQLite store"),
        (deployment.worker, {"redis_url": None}, "gets its work through Redis"),
        (deployment.web, {"redis_url": None}, "nothing would answer"),
        (deployment.worker, {"concurrency": 0}, "would take no turns"),
        (deployment.web, {"redis_url": "memory://"}, "expected redis://"),
        (deployment.web, {"redis_url": "redis://:secret@127.0.0.1:port"}, "expected redis://"),
        (deployment.web, {"redis_url": wrong_password}, "refuses the password"),
    ]:
        with pytest.raises(SetupError, match=advice):
            await start(**settings)
    await deployment.web(redis_url=None, concurrency=1)
    for settings in ({"redis_url": None, "concurrency": 1}, {}):
        with pytest.raises(SetupError, match="only through Redis"):
            await deployment.web(**settings)

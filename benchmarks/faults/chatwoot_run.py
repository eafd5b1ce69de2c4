"""The run as Chatwoot's bot: events and calls go through errors, outages, repeats and `kill -9`.

Chatwoot does not send an event again to a server that is down. It gives the conversation to its staff.
"""

import asyncio
import random
import time
from collections import Counter
from contextlib import closing
from itertools import groupby

import httpx
from cluster import Cluster

from support.chatwoot import SECRET, TOKEN, FakeChatwoot, settings
from support.fakes import FakeServer, Reply
from support.workspaces import LAMPS, write_workspace

# Each question, with words that only its reply holds.
QUESTIONS = {
    "How much does the L1 weigh?": "2 kg",
    "How much does the F2 weigh?": "7 kg",
    "How long is the L1's power cable?": "180 cm",
    "How long does the warranty last?": "24 months",
    "How long does standard delivery take?": "4 working days",
}
PERSON, NOTICE, TICKET = "talk to a person", "not a person", "(ticket "
EACH = len(QUESTIONS) + 2  # customer's messages in one conversation
AT_ONCE = 16  # conversations, so that a kill finds work at every stage
FAULT_RATE, OUTAGE_SECONDS = 0.03, 4
# Chatwoot waits 5 s by default. On a busy machine that would pass conversations to staff, where less is checked.
PATIENCE_SECONDS = 60
STORED = "SELECT conversation_id, key FROM messages WHERE author != 'bot' ORDER BY id"
UNFINISHED = """SELECT conversation_id FROM inbox WHERE done_at IS NULL
    UNION SELECT conversation_id FROM outbox WHERE state IN ('waiting', 'failed')
    UNION SELECT conversation_id FROM tickets WHERE status = 'open'
    UNION SELECT conversation_id FROM chatwoot_chats WHERE to_open"""


class ChatwootRun:
    def __init__(self, options, folder, progress=lambda line: None):
        self.options, self.folder, self._progress = options, folder, progress
        self.random, self.counts = random.Random(options.seed), Counter()
        self.chatwoot = FakeChatwoot()
        self.chatwoot.before, self.chatwoot.after = self.before, self.after
        self.chats = [self.chatwoot.start() for _ in range(-(-options.messages // EACH))]
        self.in_doubt = set()  # messages that Chatwoot took, and of which Baton may not have learnt so
        self.cut_off = set()  # conversations with an event that Baton did not take, since their last resolution
        self.wrong, self.breaches, self.down_until = [], {}, 0

    async def perform(self):
        options = self.options
        with closing(FakeServer(self.chatwoot)) as self.server:
            environment = {f"BATON_{name.upper()}": value for name, value in settings(self.server.url).items()}
            workspace = write_workspace(self.folder / "shop", LAMPS, {"deadline_seconds": 60, "give_up_seconds": 60})
            sizes = (options.webs, options.workers) if options.scaled else (1, 0)
            self.cluster = Cluster(self.folder, workspace, *sizes, environment)
            http = httpx.AsyncClient(timeout=PATIENCE_SECONDS, trust_env=False)
            async with asyncio.timeout(options.seconds), self.cluster.running(), http as self.http:
                places = asyncio.Semaphore(AT_ONCE)
                await asyncio.gather(self.inject(), *(self.converse(chat, places) for chat in self.chats))
                for check in (self.stored_once, self.answered_in_order, self.nothing_else):
                    self.breaches[check.__doc__] = [line async for line in check()]

    def before(self, request):
        if time.monotonic() < self.down_until:
            return Reply(503)
        if (throw := self.random.random() / FAULT_RATE) < 2:
            self.counts["429s" if throw < 1 else "502s"] += 1
            return Reply(429 if throw < 1 else 502)
        return None

    def after(self, request):
        if self.random.random() >= FAULT_RATE / 3:
            return None
        self.counts["lost answers"] += 1
        self.doubt([self.chatwoot.conversations[int(request.path.split("/")[-2])]])
        return Reply(502)

    def doubt(self, chats):
        for chat in chats:
            self.in_doubt.update(
                [each["id"] for each in chat.messages if each["sender"].get("type") == "agent_bot"][-1:]
            )

    async def inject(self):
        faults = [self.kill] * self.options.kills + [self.outage] * 2 + [self.crash_postgres] * self.options.scaled
        self.random.shuffle(faults)
        for number, fault in enumerate(faults, 1):
            while self.counts["customers' messages"] < self.options.messages * number // (len(faults) + 1):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            self._progress(f"{await fault()}, {self.counts['events']:,} events so far")
            await self.cluster.ready()

    async def kill(self):
        """Of several processes, in turn: the one that calls Chatwoot, a web process, and a worker."""
        cluster, victim = self.cluster, self.cluster.webs[0]
        if self.options.scaled:
            leaders = await cluster.sql("SELECT process_id FROM duties WHERE name = 'chatwoot'")
            leading = [each for each in cluster.processes for row in leaders if f"-{each.pid}-" in row["process_id"]]
            victim = [*(leading or [victim]), victim, cluster.workers[0]][self.counts["kills"] % 3]
        victim.kill()
        self.counts["kills"] += 1
        await asyncio.sleep(0.3)  # a call may still be on its way
        self.doubt(self.chats)
        return f"kill of {victim.name}"

    async def outage(self):
        self.down_until = time.monotonic() + OUTAGE_SECONDS
        self.counts["outages of Chatwoot"] += 1
        await asyncio.sleep(OUTAGE_SECONDS)
        return "outage of Chatwoot"

    async def crash_postgres(self):
        await asyncio.to_thread(self.cluster.postgres.kill)
        self.counts["crashes of PostgreSQL"] += 1
        await asyncio.sleep(OUTAGE_SECONDS)
        self.doubt(self.chats)
        await asyncio.to_thread(self.cluster.postgres.start)
        return "crash of PostgreSQL"

    async def converse(self, chat, places):
        """Three questions at once, a request for a person, an exchange with staff, and two more questions."""
        questions = random.Random(repr((self.options.seed, chat.number))).sample(list(QUESTIONS), len(QUESTIONS))
        async with places:
            for said in ([*questions[:3], PERSON], questions[3:]):
                await self.until_served()
                start = len(chat.messages)
                for text in said:
                    await self.say(chat, text)
                await self.settle(chat)
                self.judge(chat, said, chat.messages[start:])
                if chat.status == "open":
                    await self.until_served()
                    chat.staff_say("Kim here.")
                    before = len(chat.replies)
                    if PERSON in said:
                        await self.say(chat, questions[-1])
                    await self.settle(chat)
                    self.judge_silence(chat, said, chat.replies[before:])
                    chat.set_status("resolved")
                    self.cut_off.discard(chat.number)
                    await self.settle(chat)

    def judge(self, chat, said, messages):
        """Where Baton did not take an event, staff must have the conversation, and later replies may be missing."""
        own = [each for each in messages if each["sender"].get("type") == "agent_bot"]
        runs = [list(run) for _, run in groupby(own, lambda each: each["content"])]
        doubled = [each["id"] for run in runs for each in run[:-1]]
        self.counts["doubled replies and notes"] += len(doubled)
        if not self.in_doubt.issuperset(doubled):
            self.wrong.append(f"conversation {chat.number}: a message doubled outside the known window")
        got = [run[0]["content"] for run in runs if not run[0]["private"] and NOTICE not in run[0]["content"]]
        expected = [QUESTIONS.get(text, TICKET) for text in said]
        left = iter(expected)
        in_order = all(any(words in reply for words in left) for reply in got)
        is_cut_off = chat.number in self.cut_off and chat.status == "open"
        self.counts["exchanges that Chatwoot gave to staff"] += is_cut_off
        self.counts["replies"] += len(got)
        if not in_order or (len(got) < len(expected) and not is_cut_off):
            self.wrong.append(f"conversation {chat.number}: expected {expected}, got {got}")
        has_note = any(each["private"] and PERSON in each["content"] for each in own)
        if any(TICKET in reply for reply in got) and not (has_note and chat.status == "open" and chat.priority):
            self.wrong.append(f"conversation {chat.number}: its ticket was not handed over")

    def judge_silence(self, chat, said, late):
        """If Chatwoot opened the conversation by itself, one reply to what came before may have been on its way."""
        earlier = [QUESTIONS.get(text, TICKET) for text in said]
        if len(late) == 1 and chat.number in self.cut_off and any(words in late[0]["content"] for words in earlier):
            self.counts["replies on their way at a takeover"] += 1
        elif late:
            self.wrong.append(f"conversation {chat.number}: the bot spoke after a person: {late}")

    async def say(self, chat, text):
        chat.say(text)
        self.counts["customers' messages"] += 1
        await self.deliver(chat)

    async def deliver(self, chat):
        while chat.events:
            webs = [web for web in self.cluster.webs if web.ready.is_set()] or self.cluster.webs
            self.counts["events"] += 1
            if not await chat.deliver(self.http, self.random.choice(webs).url, chat.events.popleft(), pause=3):
                self.counts["events not taken"] += 1
                self.cut_off.add(chat.number)
            elif self.random.random() < 0.1:
                self.counts["repeats"] += 1
                chat.events.append(self.random.choice(chat.delivered))

    async def settle(self, chat):
        while True:
            await self.deliver(chat)
            busy = await self.cluster.sql(UNFINISHED)
            if not chat.events and all(not row["conversation_id"].endswith(f"-{chat.number}") for row in busy):
                return
            await asyncio.sleep(0.3)

    async def until_served(self):
        """Or a restart would pass most of the run to staff."""
        while not any(web.ready.is_set() for web in self.cluster.webs):  # noqa: ASYNC110
            await asyncio.sleep(0.2)

    async def stored_once(self):
        """Every message that Baton acknowledged is stored once, in its conversation's order"""
        stored = await self.cluster.sql(STORED)
        for chat in self.chats:
            created = (event for event in chat.delivered if event["event"] == "message_created")
            taken = {event["id"] for event in created if event["sender"].get("type") != "agent_bot"}
            own = [row["key"] for row in stored if row["conversation_id"].endswith(f"-{chat.number}")]
            numbers = [int(key.rpartition("-")[2]) for key in own]
            if numbers != sorted(set(numbers)) or not taken <= set(numbers):
                yield f"conversation {chat.number}: acknowledged {sorted(taken)}, stored {numbers}"

    async def answered_in_order(self):
        """Every question was answered in order or is with staff, and every ticket was handed over with a note"""
        for line in self.wrong:
            yield line

    async def nothing_else(self):
        """Chatwoot's rules were kept, no secret was logged, and no process stopped by itself"""
        if any(secret in (self.folder / "log").read_text() for secret in (TOKEN, SECRET)):
            yield "the log holds a secret"
        for line in (*self.chatwoot.violations, *map(repr, self.server.errors)):
            yield line
        for process in self.cluster.processes:
            if process.crashes:
                yield f"{process.name} stopped by itself"

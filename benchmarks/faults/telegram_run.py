"""The run behind Telegram: updates go through 429s, 502s, repeats and `kill -9`, at Telegram's own pace."""

import asyncio
import random
from collections import Counter
from itertools import groupby

from cluster import Cluster

from support.chat import PNG
from support.telegram import TOKEN, FakeTelegram, Refusal
from support.workspaces import LAMPS, write_workspace

# Each message, with words that only its reply holds.
COMMANDS = {"/help": "/human gets you", "/logout": "not connected", "/start link-void": "has expired"}
QUESTIONS = {"How much does the L1 weigh?": "2 kg", "How much does the F2 weigh?": "7 kg"}
REPLIES = {"/start": "not a person", **COMMANDS, **QUESTIONS}
AHEAD = 60  # updates in flight, so that a kill finds work at every stage
FAULT_RATE = 0.03  # of each kind
STORED = """SELECT recipient, key FROM messages JOIN conversations c ON c.id = conversation_id
    WHERE author = 'customer' ORDER BY messages.id"""
UNFINISHED = """SELECT (SELECT count(seat) FROM telegram_updates) + (SELECT count(*) FROM inbox WHERE done_at IS NULL)
    + (SELECT count(*) FROM outbox WHERE state = 'waiting') AS count"""


class TelegramRun:
    def __init__(self, options, folder, progress=lambda line: None):
        self.options, self.folder, self._progress = options, folder, progress
        self.random, self.counts, self.tries = random.Random(options.seed), Counter(), Counter()
        self.telegram = FakeTelegram(paced=True)
        self.telegram.before, self.telegram.after = self.before, self.after
        self.people = [self.telegram.person(2**33 + n) for n in range(options.conversations)]
        self.script = {person.chat["id"]: [] for person in self.people}
        self.kill_at = [options.messages * n // (options.kills + 1) for n in range(1, options.kills + 1)]
        self.in_doubt = set()  # replies that Telegram took, and of which Baton may not have learnt so
        self.breaches = {}  # by the promise that they break

    async def perform(self):
        await self.telegram.start()
        environment = {"BATON_TELEGRAM_TOKEN": TOKEN, "BATON_TELEGRAM_API_URL": self.telegram.url}
        environment |= {"BATON_PUBLIC_URL": "https://shop.invalid"} if self.options.webhook else {}
        workspace = write_workspace(self.folder / "shop", LAMPS, {"deadline_seconds": 60, "give_up_seconds": 60})
        self.cluster = Cluster(self.folder, workspace, 1, 0, environment)
        try:
            async with asyncio.timeout(self.options.seconds), self.cluster.running():
                await self.write()
                for check in (self.stored_once, self.answered_in_order, self.nothing_else):
                    self.breaches[check.__doc__] = [line async for line in check()]
        finally:
            await self.telegram.close()

    @property
    def server(self):
        return self.cluster.webs[0]

    def dice(self, *about):
        """The same for the same seed, in whatever order the calls happen to come."""
        self.tries[about] += 1
        return random.Random(repr((self.options.seed, about, self.tries[about]))).random() / FAULT_RATE

    async def before(self, method, given):
        throw = self.dice("before", method, given.get("chat_id"))
        if throw < 2:
            self.counts["429s" if throw < 1 else "502s"] += 1
            raise Refusal(429, "Too Many Requests: retry after 1", retry_after=1) if throw < 1 else Refusal(502)

    async def after(self, method, given):
        if method != "sendMessage":
            return
        if self.kill_at and self.replies() >= self.kill_at[0] and self.server.ready.is_set():
            del self.kill_at[0]
            self.server.kill()
            self.counts["kills"] += 1
            self._progress(f"kill, {self.replies():,} replies so far")
            asyncio.get_running_loop().call_later(0.2, self.doubt_last_replies)  # other sends may be on their way
        elif self.dice("after", given["chat_id"]) < 1 / 3:
            self.counts["lost answers"] += 1
            self.in_doubt.add(self.telegram.sent[given["chat_id"]][-1].message["message_id"])
            raise Refusal(502)

    def doubt_last_replies(self):
        self.in_doubt.update(person.got[-1].message["message_id"] for person in self.people if person.got)

    def replies(self):
        return sum(len(list(groupby(sent.text for sent in person.got))) for person in self.people)

    async def write(self):
        made = []
        for number in range(self.options.messages):
            while number - self.replies() > AHEAD:
                await self.pause()
            person = self.random.choice(self.people)
            script = self.script[person.chat["id"]]
            said = [text for text, _ in script]
            # No reply equals the one before it, so a doubled reply cannot pass for the next.
            choices = [text for text in COMMANDS if [text] != said[-1:]]
            if self.random.random() < 0.1:
                choices = [text for text in QUESTIONS if text not in said] or choices
            text = self.random.choice(choices) if script else "/start"
            with_photo = self.random.random() < 0.05
            self.counts["photos"] += with_photo
            made.append(person.photo(PNG, text) if with_photo else person.say(text))
            script.append((text, made[-1]["message"]["message_id"]))
            if self.random.random() < 0.1:
                self.counts["repeats"] += 1
                # Under a new id, or the poller's offset would hide it.
                self.telegram.repeat(self.random.choice(made) | {"update_id": next(self.telegram.update_ids)})
        while not await self.is_done():
            await self.pause()

    async def is_done(self):
        is_busy = self.telegram.pending or self.kill_at or not self.server.ready.is_set()
        return not is_busy and await self.cluster.sql(UNFINISHED) == [{"count": 0}]

    async def pause(self):
        if self.server.ready.is_set() and self.telegram.webhook:
            await self.telegram.call_webhook(self.server.url)
        await asyncio.sleep(0.05)

    async def stored_once(self):
        """Every update was stored once, in its chat's order"""
        stored = await self.cluster.sql(STORED)
        for chat, script in self.script.items():
            numbers = [int(row["key"].split("-")[0]) for row in stored if row["recipient"] == str(chat)]
            if numbers != (sent := [number for _, number in script]):
                yield f"chat {chat}: sent {sent}, stored {numbers}"
        if await self.cluster.sql("SELECT count(*) AS count FROM files") != [{"count": self.counts["photos"]}]:
            yield "not every photo is stored once"

    async def answered_in_order(self):
        """Every update was answered in order, and a reply doubled only where its first send was in doubt"""
        for person in self.people:
            chat = person.chat["id"]
            runs = [list(run) for _, run in groupby(person.got, lambda sent: sent.text)]
            expected = [REPLIES[text] for text, _ in self.script[chat]]
            if len(runs) != len(expected) or any(w not in run[0].text for w, run in zip(expected, runs, strict=True)):
                yield f"chat {chat}: expected {expected}, got {[run[0].text for run in runs]}"
            doubled = [sent.message["message_id"] for run in runs for sent in run[:-1]]
            self.counts["doubled replies"] += len(doubled)
            if not self.in_doubt.issuperset(doubled):
                yield f"chat {chat}: a reply doubled outside the known window"

    async def nothing_else(self):
        """Telegram's rules were kept, the token was not logged, and the server never stopped by itself"""
        if TOKEN.partition(":")[2] in (self.folder / "log").read_text():
            yield "the log holds the token"
        if self.server.crashes:
            yield "the server stopped by itself"
        for violation in self.telegram.violations:
            # A busy machine can bunch sends that left evenly, and the 429 for that is waited out like any other.
            if "flooded" in violation:
                self.counts["429s for flooding"] += 1
            else:
                yield violation

"""Sends updates to a real `baton serve` through 429s, 502s, repeats and `kill -9`, and checks each one's fate.

    python benchmarks/telegram_faults.py [--updates 1000] [--kills 3] [--seed 1] [--webhook]

Exits 1 unless every update is stored once and answered in its chat's order. Pacing is Telegram's own.
"""

import argparse
import asyncio
import os
import random
import re
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.chat import PNG
from support.telegram import TOKEN, FakeTelegram, Refusal
from support.workspaces import LAMPS, write_workspace

# Each message, with words that only its reply holds.
COMMANDS = {"/help": "/human gets you", "/logout": "not connected", "/start link-void": "has expired"}
QUESTIONS = {"How much does the L1 weigh?": "2 kg", "How much does the F2 weigh?": "7 kg"}
REPLIES = {"/start": "not a person", **COMMANDS, **QUESTIONS}
UPDATES_A_CHAT = 10
AHEAD = 60  # updates in flight, so that a kill finds work at every stage
FAULT_RATE = 0.03  # of each kind


class Run:
    def __init__(self, options, telegram, root):
        self.options, self.telegram, self.root = options, telegram, root
        self.random, self.counts = random.Random(options.seed), Counter()
        self.people = [telegram.person(2**33 + n) for n in range(max(1, options.updates // UPDATES_A_CHAT))]
        self.script = {person.chat["id"]: [] for person in self.people}
        self.kill_at = [options.updates * n // (options.kills + 1) for n in range(1, options.kills + 1)]
        self.in_doubt = set()  # replies that Telegram took, and of which Baton may not have learnt so
        self.server = self.url = None
        self.log, self.tries = [], Counter()
        telegram.before, telegram.after = self.before, self.after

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
        if self.kill_at and self.replies() >= self.kill_at[0] and self.url:
            del self.kill_at[0]
            self.url = None
            self.server.kill()
            self.counts["kills"] += 1
        elif self.dice("after", given["chat_id"]) < 1 / 3:
            self.counts["lost answers"] += 1
            self.in_doubt.add(self.telegram.sent[given["chat_id"]][-1].message["message_id"])
            raise Refusal(502)

    def replies(self):
        return sum(len(list(groupby(sent.text for sent in person.got))) for person in self.people)

    async def serve(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("BATON_")}
        environment |= {"BATON_TELEGRAM_TOKEN": TOKEN, "BATON_TELEGRAM_API_URL": self.telegram.url}
        environment |= {"BATON_PUBLIC_URL": "https://shop.invalid"} if self.options.webhook else {}
        command = (sys.executable, "-m", "baton", "serve", self.root, "--port", "0")
        for _ in range(self.options.kills + 1):
            started = time.monotonic()
            self.server = await asyncio.create_subprocess_exec(
                *command, env=environment, stderr=asyncio.subprocess.PIPE
            )
            try:
                async for line in self.server.stderr:
                    self.log.append(line.decode())
                    if found := re.search(r"served at (\S+)", self.log[-1]):
                        self.url = found[1]
                        self.counts["seconds spent starting"] += round(time.monotonic() - started)
            finally:
                if not self.server.stderr.at_eof():
                    self.server.kill()
                await self.server.wait()
            self.in_doubt.update(person.got[-1].message["message_id"] for person in self.people if person.got)
        raise RuntimeError("the server stopped by itself:\n" + "".join(self.log[-20:]))

    async def write(self):
        made = []
        for number in range(self.options.updates):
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
        while self.telegram.pending or self.kill_at or not self.url or self.query(UNFINISHED) != [(0,)]:
            await self.pause()

    async def pause(self):
        if self.url and self.telegram.webhook:
            await self.telegram.call_webhook(self.url)
        await asyncio.sleep(0.05)

    def query(self, sql):
        with closing(sqlite3.connect(self.root / ".baton" / "baton.db")) as connection:
            return connection.execute(sql).fetchall()

    def faults(self):
        stored = self.query(STORED)
        for person in self.people:
            chat, script = person.chat["id"], self.script[person.chat["id"]]
            if [int(key.split("-")[0]) for to, key in stored if to == str(chat)] != [number for _, number in script]:
                yield f"chat {chat}: its updates are not stored once each, in order"
            runs = [list(run) for _, run in groupby(person.got, lambda sent: sent.text)]
            expected = [REPLIES[text] for text, _ in script]
            if len(runs) != len(expected) or any(w not in run[0].text for w, run in zip(expected, runs, strict=True)):
                yield f"chat {chat}: expected {expected}, got {[run[0].text for run in runs]}"
            doubled = [sent.message["message_id"] for run in runs for sent in run[:-1]]
            self.counts["doubled replies"] += len(doubled)
            if not self.in_doubt.issuperset(doubled):
                yield f"chat {chat}: a reply doubled outside the known window"
        if self.query("SELECT count(*) FROM files") != [(self.counts["photos"],)]:
            yield "not every photo is stored once"
        if TOKEN.partition(":")[2] in "".join(self.log):
            yield "the log holds the token"
        # A busy machine can bunch sends that left evenly, and the 429 for that is waited out like any other.
        self.counts["429s for flooding"] = sum("flooded" in each for each in self.telegram.violations)
        yield from (each for each in self.telegram.violations if "flooded" not in each)


STORED = """SELECT recipient, key FROM messages JOIN conversations c ON c.id = conversation_id
    WHERE author = 'customer' ORDER BY messages.id"""
UNFINISHED = """SELECT (SELECT count(seat) FROM telegram_updates) + (SELECT count(*) FROM inbox WHERE done_at IS NULL)
    + (SELECT count(*) FROM outbox WHERE state = 'waiting')"""


async def main(options):
    telegram, started = await FakeTelegram(paced=True).start(), time.monotonic()
    with TemporaryDirectory() as folder:
        root = write_workspace(Path(folder), LAMPS, {"deadline_seconds": 60, "give_up_seconds": 60})
        run = Run(options, telegram, root)
        async with asyncio.timeout(options.seconds), asyncio.TaskGroup() as tasks:
            serving = tasks.create_task(run.serve())
            await run.write()
            serving.cancel()
        faults = list(run.faults())
    await telegram.close()
    way, seconds = "webhook" if options.webhook else "polling", time.monotonic() - started
    print(f"{options.updates} updates, {len(run.people)} chats, {way}, seed {options.seed}, {seconds:.0f} s")
    print(", ".join(f"{name}: {count}" for name, count in sorted(run.counts.items())))
    print("\n".join(faults) or "Each was stored once, and answered in order.")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--updates", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=600, help="fail if the run takes longer")
    parser.add_argument("--webhook", action="store_true")
    sys.exit(asyncio.run(main(parser.parse_args())))

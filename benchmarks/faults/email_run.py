"""The run behind Dovecot and an SMTP server: mails go through outages, repeats, renumbering and `kill -9`."""

import asyncio
import random
import time
from collections import Counter
from itertools import cycle, groupby

from cluster import Cluster

from support.chat import PNG
from support.mail_servers import ShopMailbox, Smtp, letter
from support.servers import Dovecot
from support.workspaces import LAMPS, write_workspace

QUESTIONS = {
    "How much does the L1 weigh?": "2 kg",
    "How much does the F2 weigh?": "7 kg",
    "How long is the power cable of the L1?": "180 cm",
    "How long does the warranty last?": "24 months",
    "Can I pay with PayPal?": "PayPal",
    "How long does standard delivery take?": "4 working days",
}
AHEAD = 60  # mails in flight, so that a fault finds work at every stage
FAULT_RATE = 0.03
OUTAGE_SECONDS = 4
CONFIG = {
    "deadline_seconds": 60,
    "give_up_seconds": 60,
    "email": {"poll_seconds": 0.5, "automatic_per_address": 10**6, "automatic_per_day": 10**6},
}
STORED = """SELECT conversation_id, header_id FROM messages LEFT JOIN mails USING (conversation_id, key)
    WHERE author = 'customer' ORDER BY messages.id"""
UNFINISHED = """SELECT (SELECT count(*) FROM inbox WHERE done_at IS NULL)
    + (SELECT count(*) FROM outbox WHERE state = 'waiting') AS count"""


class FailingSmtp(Smtp):
    """It puts some mails off, and takes some without saying so."""

    def __init__(self, dice, counts):
        super().__init__()
        self._dice, self._counts = dice, counts
        self.answered = set()  # kept apart, since a header is parsed anew each time that it is read

    async def handle_DATA(self, server, session, envelope):
        if (throw := self._dice.random()) < FAULT_RATE:
            self._counts["451s"] += 1
            return "451 Try again later"
        answer = await super().handle_DATA(server, session, envelope)
        self.mails[-1].taken_at, self.mails[-1].unacknowledged = time.monotonic(), throw < FAULT_RATE * 4 / 3
        self.answered.add(self.mails[-1]["In-Reply-To"])
        if self.mails[-1].unacknowledged:
            self._counts["lost answers"] += 1
            server.transport.abort()
        return answer


class EmailRun:
    def __init__(self, options, folder, progress=lambda line: None):
        self.options, self.folder, self._progress = options, folder, progress
        self.random, self.counts = random.Random(options.seed), Counter()
        self.smtp = FailingSmtp(random.Random(options.seed), self.counts)
        self.script = {f"customer{n}@example.com": [] for n in range(options.conversations)}
        self.cuts = []  # when a send may have been cut off after the server had taken its mail
        self.breaches = {}  # by the promise that they break

    async def perform(self):
        with Dovecot() as self.dovecot, self.smtp:
            self.mailbox = ShopMailbox(self.dovecot)
            settings = {**self.smtp.settings, "imap_url": self.mailbox.url}
            environment = {f"BATON_{name.upper()}": value for name, value in settings.items()}
            sizes = (self.options.webs, self.options.workers) if self.options.scaled else (1, 0)
            self.cluster = Cluster(
                self.folder, write_workspace(self.folder / "shop", LAMPS, CONFIG), *sizes, environment
            )
            self._delivering = asyncio.Lock()  # a real sender would queue its mail while Dovecot is down
            async with asyncio.timeout(self.options.seconds), self.cluster.running():
                await asyncio.gather(self.write(), self.break_things())
                while await self.unread() or await self.cluster.sql(UNFINISHED) != [{"count": 0}]:  # noqa: ASYNC110
                    await asyncio.sleep(0.5)
                for check in (self.stored_once, self.answered_in_order, self.nothing_else):
                    self.breaches[check.__doc__] = [line async for line in check()]

    async def unread(self):
        return await asyncio.to_thread(self.mailbox.count)

    async def until_answered(self, number):
        while len(self.smtp.answered) < number:  # noqa: ASYNC110
            await asyncio.sleep(0.25)

    async def write(self):
        made = []
        for number in range(self.options.messages):
            if number % 10 == 0:
                await self.until_answered(number - AHEAD)
                await self.cluster.ready()  # or a slow restart would leave no mail for the later faults
            address = self.random.choice(list(self.script))
            script, got = self.script[address], self.smtp.to(address)
            text = self.random.choice([text for text in QUESTIONS if text not in [said for said, _ in script[-4:]]])
            files = [("photo.png", PNG)] if self.random.random() < 0.05 else []
            # Whoever has had no reply yet answers their own mail.
            mail = letter(address, text, answers=got[-1] if got else script[-1][1] if script else None, files=files)
            script.append((text, mail))
            made.append(mail)
            again = [self.random.choice(made)] if self.random.random() < 0.1 else []
            away = [letter(address, "Away", Auto_Submitted="auto-replied")] if self.random.random() < 0.05 else []
            self.counts.update({"photos": len(files), "repeats": len(again), "automatic replies": len(away)})
            async with self._delivering:
                await asyncio.to_thread(self.mailbox.deliver, mail, *again, *away)

    async def break_things(self):
        faults = [self.kill] * self.options.kills + [self.stop_imap, self.renumber, self.stop_smtp]
        faults += [self.crash_postgres, self.restart_redis] if self.options.scaled else []
        self.random.shuffle(faults)
        self._duties = cycle(("imap", "smtp"))
        for place, fault in enumerate(faults, 1):
            await self.until_answered(self.options.messages * place // (len(faults) + 1))
            await self.cluster.ready()
            self._progress(f"{fault.__name__}, {len(self.smtp.mails):,} replies so far")
            self.counts[fault.__name__] += 1
            await fault()

    async def kill(self):
        """The process that fetches, or the one that sends, by turns."""
        victim = self.cluster.webs[0]
        if self.options.scaled:
            [duty] = await self.cluster.sql(f"SELECT process_id FROM duties WHERE name = '{next(self._duties)}'")
            victim = next((each for each in self.cluster.processes if f"-{each.pid}-" in duty["process_id"]), victim)
        self.cuts.append(time.monotonic())
        victim.kill()

    async def stop_imap(self):
        async with self._delivering:
            await self._outage(self.dovecot.kill, self.dovecot.start)

    async def renumber(self):
        """As after a move to another server that lost the flags: a new UIDVALIDITY, and every mail unread."""
        async with self._delivering:
            for step in (self.dovecot.kill, lambda: self.dovecot.renumber(self.mailbox.user), self.dovecot.start):
                await asyncio.to_thread(step)
            await asyncio.to_thread(self.mailbox.mark_all_unread)

    async def stop_smtp(self):
        self.cuts.append(time.monotonic())
        await self._outage(self.smtp.stop, self.smtp.start)

    async def crash_postgres(self):
        self.cuts.append(time.monotonic())
        await self._outage(self.cluster.postgres.kill, self.cluster.postgres.start)

    async def restart_redis(self):
        await self._outage(self.cluster.redis.kill, self.cluster.redis.start)

    async def _outage(self, stop, start):
        await asyncio.to_thread(stop)
        await asyncio.sleep(OUTAGE_SECONDS)
        await asyncio.to_thread(start)

    async def stored_once(self):
        """Every mail was stored once, in its thread's conversation and order"""
        threads = {}
        for row in await self.cluster.sql(STORED):
            threads.setdefault(row["conversation_id"], []).append(row["header_id"])
        sent = {
            address: [mail["Message-ID"] for _, mail in script] for address, script in self.script.items() if script
        }
        for address in (address for address, ids in sent.items() if ids not in threads.values()):
            yield f"{address}: no conversation has exactly its mails"
        if len(threads) != len(sent):
            yield f"{len(sent)} threads became {len(threads)} conversations"
        if await self.cluster.sql("SELECT count(*) AS count FROM files") != [{"count": self.counts["photos"]}]:
            yield "not every photo is stored once"

    async def answered_in_order(self):
        """Every mail got its own answer in order, and a reply doubled only where its first send was in doubt"""
        for address, script in self.script.items():
            runs = [list(run) for _, run in groupby(self.smtp.to(address), lambda mail: mail["Message-ID"])]
            if [run[0]["In-Reply-To"] for run in runs] != [mail["Message-ID"] for _, mail in script]:
                yield f"{address}: the replies do not match the {len(script)} mails"
            for (text, _), run in zip(script, runs, strict=False):
                if QUESTIONS[text] not in run[0].text:
                    yield f"{address}: “{text}” got {run[0].text!r}"
            for mail in (mail for run in runs for mail in run[:-1]):
                self.counts["doubled replies"] += 1
                if not mail.unacknowledged and not any(abs(mail.taken_at - cut) < 2 for cut in self.cuts):
                    yield f"{address}: a reply doubled outside the known window"

    async def nothing_else(self):
        """No password was logged, nothing was given up or set aside, and no process stopped by itself"""
        log = (self.folder / "log").read_text()
        for words in ("w0rd", self.dovecot.password, "not_delivered", "mail_set_aside"):
            if words in log:
                yield f"the log holds {words}"
        if any(process.crashes for process in self.cluster.processes):
            yield "a process stopped by itself"

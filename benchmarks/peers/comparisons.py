"""The four comparisons. Each runs its contenders one after another, and prints its tables."""

from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from environments import run_baton, run_peer
from harness import Search
from rich import box
from rich.console import Console
from rich.table import Table
from workload import TOPICS, folders, in_english, load, real_messages, scripted_messages

from baton.bot.demo import SHOP
from baton.language.models import ENCODERS
from baton.routing.intents import built_in_examples
from baton.specialists.roster import BUILT_IN

PARTS = ("orchestration", "turn", "llm", "routing")
PEERS = {"langgraph": "LangGraph", "openai_agents": "OpenAI Agents SDK", "agent_squad": "Agent Squad"}
LANGUAGES = {"en": "English", "zh": "Chinese"}
CONVERSATIONS = 32
MODEL_SECONDS = 0.5
_TURNS_IN_EACH = 4
# Each contender runs for some seconds, which is long enough for Baton's periodic chores to count.
_ROUNDS = {"langgraph": 2, "openai_agents": 2, "agent_squad": 4, "baton": 16}
_WITH_LLM = {1: 30, 2: 8}  # messages


@dataclass
class Run:
    times: list[float]
    cpu: float
    seconds: float = 0
    calls: float = 0
    right: int = 0
    answered: int = 0
    routes: list[str | None] = ()

    @property
    def rate(self):
        return len(self.times) / self.seconds

    @property
    def ms(self):
        return median(self.times) * 1000

    @property
    def cpu_ms(self):
        return self.cpu * 1000 / len(self.times)

    def each(self, total):
        return total / len(self.times)


def _runs(results):
    return {name: Run(**result) for name, result in results.items()}


def _together(runs):
    totals = {
        name: sum(getattr(run, name) for run in runs) for name in ("cpu", "seconds", "calls", "right", "answered")
    }
    return Run([time for run in runs for time in run.times], **totals)


def _in_proportion(run, turns):
    """A peer's run, scaled to as many turns as Baton had. Its turns of one kind are all alike."""
    share = turns / len(run.times)
    return Run(list(islice(cycle(run.times), turns)), run.cpu * share, run.seconds * share, run.calls * share)


def _ratio(larger, smaller):
    return f"{larger / smaller:.1f}x" if larger and smaller else ""


def _show(title, columns, rows):
    table = Table(box=box.MARKDOWN)
    for column in columns:
        table.add_column(column, justify="left" if column in ("", "Messages") else "right")
    for row in rows:
        table.add_row(*(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row))
    Console(width=180, highlight=False).print(title, table)


@dataclass
class Comparisons:
    shops: list[Path]
    languages: list[str]
    peers: dict[str, str]
    scratch: Path

    def orchestration(self):
        def job(rounds):
            loads = [load("warm", scripted_messages(2, 4) + scripted_messages(1, 4))]
            for topics, name in TOPICS.items():
                messages = scripted_messages(topics, rounds * CONVERSATIONS * _TURNS_IN_EACH)
                loads.append(load(name, messages, CONVERSATIONS, _TURNS_IN_EACH))
            return {"shop": str(shop), "folders": folders([shop]), "model_seconds": 0, "loads": loads}

        shop = in_english(SHOP, self.scratch / "demo")
        peers = {title: _runs(run_peer(name, job(_ROUNDS[name]))) for name, title in self.peers.items()}
        ways = {"Baton": False, "Baton over HTTP": True}
        ours = {title: _runs(run_baton("scripted", job(_ROUNDS["baton"]) | {"http": ways[title]})) for title in ways}
        rows = []
        for name in TOPICS.values():
            fastest = max((runs[name].rate for runs in peers.values()), default=None)
            cheapest = min((runs[name].cpu_ms for runs in peers.values()), default=None)
            for title, runs in (peers | ours).items():
                run = runs[name]
                ratios = _ratio(run.rate, fastest), _ratio(cheapest, run.cpu_ms)
                rows.append((name, title, run.rate, ratios[0], f"{run.cpu_ms:.2f}", ratios[1]))
        columns = ("Messages", "", "Turns/s", "To the fastest peer", "CPU ms a turn", "Cheapest peer to this")
        _show(f"Orchestration alone, at {CONVERSATIONS} conversations. Target: 2x.", columns, rows)

    def turn(self):
        rows = []
        for language in self.languages:
            loads = []
            for topics, messages in self._messages(language).items():
                # No message is in both, so nothing that Baton might remember can help it.
                busy = [message for n, message in enumerate(messages) if n % 3]
                loads += [load(f"alone {topics}", messages[::3]), load(f"busy {topics}", busy, CONVERSATIONS)]
            runs = self._whole(language, loads, llm=False)
            alone, busy = self._beside_peers(runs, "alone"), self._beside_peers(runs, "busy")
            for name in (name for name in alone if name in busy):
                (one, peers_one), (many, peers_many) = alone[name], busy[name]
                quickest = min((run.ms for run in peers_one), default=None)
                fastest = max((run.rate for run in peers_many), default=None)
                both = _together([one, many])
                rows.append((
                    f"{LANGUAGES[language]}, {name} ({len(both.times)})",
                    one.ms, _ratio(quickest, one.ms), many.rate, _ratio(many.rate, fastest), many.cpu_ms,
                    f"{both.each(both.answered):.0%}", f"{both.each(both.right):.0%}",
                ))  # fmt: skip
        columns = ("Median ms", "Quickest peer to this", "Turns/s", "To the fastest peer", "CPU ms a turn")
        title = f"Baton's whole turn without an LLM: latency at 1 conversation, turns/s at {CONVERSATIONS}."
        _show(f"{title} Targets: 15x; in English, 2x.", ("Messages", *columns, "Answered", "Right"), rows)

    def llm(self):
        rows = []
        for language in self.languages:
            spread = {n: found[:: max(1, len(found) // _WITH_LLM[n])] for n, found in self._messages(language).items()}
            loads = [load(f"alone {topics}", messages[: _WITH_LLM[topics]]) for topics, messages in spread.items()]
            for name, (run, peers) in self._beside_peers(self._whole(language, loads, llm=True), "alone").items():
                calls, mean = run.each(run.calls), run.each(run.seconds) * 1000
                rows.append((
                    f"{LANGUAGES[language]}, {name} ({len(run.times)})",
                    f"{calls:.2f}", _ratio(min((peer.each(peer.calls) for peer in peers), default=None), calls),
                    run.ms, _ratio(min((peer.ms for peer in peers), default=None), run.ms),
                    mean, _ratio(min((peer.each(peer.seconds) * 1000 for peer in peers), default=None), mean),
                    f"{run.each(run.answered):.0%}",
                ))  # fmt: skip
        columns = [each for name in ("Calls a turn", "Median ms", "Mean ms") for each in (name, "Best peer to this")]
        title = "Baton with that model as its LLM, at 1 conversation. Targets: 3x in calls, 2x in latency."
        _show(title, ("Messages", *columns, "Answered"), rows)

    def routing(self):
        messages = self._messages("en")[1]
        texts, source = [message["text"] for message in messages], ENCODERS["english"]
        peer = {"encoder": source.repository, "revision": source.revision, "examples": built_in_examples(["en"])}
        runs = {"semantic-router": Run(**run_peer("semantic_router", {**peer, "texts": texts}))} if self.peers else {}
        theirs = runs.get("semantic-router")
        job = {"shop": str(in_english(SHOP, self.scratch / "routing")), "texts": texts}
        for title, whole in (("Baton's classifier", False), ("Baton's front desk, which also splits", True)):
            runs[title] = Run(**run_baton("routing", {**job, "whole": whole}))
        # A case that has no answer names no folder.
        known = {
            n: BUILT_IN[each["parts"][0]["specialist"]].intents
            for n, each in enumerate(messages)
            if each["case"]["cites"]
        }
        rows = [
            (
                title, f"{run.ms:.2f}", _ratio(theirs and theirs.ms, run.ms),
                f"{run.cpu_ms:.2f}", _ratio(theirs and theirs.cpu_ms, run.cpu_ms),
                f"{sum(run.routes[n] in intents for n, intents in known.items()) / len(known):.0%}",
            )
            for title, run in runs.items()
        ]  # fmt: skip
        columns = ("", "Median ms", "The peer to this", "CPU ms", "The peer to this", "To the folder with the answer")
        _show(f"Routing one of {len(texts)} messages with {source.repository}. Target: 4x.", columns, rows)

    def _messages(self, language):
        return real_messages(self._english_shops if language == "en" else self.shops, language)

    @cached_property
    def _english_shops(self):
        return [in_english(shop, self.scratch / str(number)) for number, shop in enumerate(self.shops)]

    def _whole(self, language, loads, llm):
        """Each shop first has a message that is not timed, since a process's first turns are slow."""
        loads = [each for each in loads if each["messages"]]
        shops = {message["shop"]: message for each in loads for message in each["messages"]}
        text = {"en": "How long is the warranty?", "zh": "保修期有多长？"}[language]
        warm = load("warm", [{**message, "text": text} for message in shops.values()])
        job = {"folders": {}, "model_seconds": MODEL_SECONDS, "llm": llm, "loads": [warm, *loads]}
        return _runs(run_baton("whole", job))

    def _beside_peers(self, runs, how):
        """For each kind of message and for all together: Baton's run, and each peer's."""
        ours = {topics: runs[f"{how} {topics}"] for topics in TOPICS if f"{how} {topics}" in runs}
        theirs = [
            {topics: _in_proportion(peer[f"{how} {topics}"], len(run.times)) for topics, run in ours.items()}
            for peer in self._slow_peers
        ]
        found = {TOPICS[topics]: (run, [peer[topics] for peer in theirs]) for topics, run in ours.items()}
        return found | {"all": (_together(ours.values()), [_together(peer.values()) for peer in theirs])}

    @cached_property
    def _slow_peers(self):
        """They run in English alone, since a scripted model takes as long over any words."""
        passages, real = folders(self._english_shops), self._messages("en")
        search = Search(passages)

        def sample(topics, count):
            return [
                {**message, "expected": [search.best(p["specialist"], p["question"])["text"] for p in message["parts"]]}
                for message in islice(cycle(real[topics]), count)
            ]

        loads = [load("warm", sample(2, 1))]
        for topics in TOPICS:
            loads += [load(f"alone {topics}", sample(topics, 3))]
            loads += [load(f"busy {topics}", sample(topics, 3 * CONVERSATIONS), CONVERSATIONS)]
        job = {"folders": passages, "model_seconds": MODEL_SECONDS, "loads": loads}
        found = {title: _runs(run_peer(name, job)) for name, title in self.peers.items()}
        rows = [
            (name, title, alone.each(alone.calls), alone.ms, busy.rate, busy.cpu_ms)
            for topics, name in TOPICS.items()
            for title, runs in found.items()
            for alone, busy in [(runs[f"alone {topics}"], runs[f"busy {topics}"])]
        ]
        if rows:
            title = f"The peers with a model that takes 500 ms: latency at 1 conversation, turns/s at {CONVERSATIONS}."
            _show(title, ("Messages", "", "Calls a turn", "Median ms", "Turns/s", "CPU ms a turn"), rows)
        return list(found.values())

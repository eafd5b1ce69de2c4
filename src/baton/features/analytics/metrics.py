"""Prometheus metrics. They are read from the store, so they survive a restart and every process gives the same."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from prometheus_client import PROCESS_COLLECTOR, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import Connection

from baton.features.analytics.gauges import read_gauges
from baton.features.analytics.measures import BOUNDS, STAGES, decode
from baton.features.analytics.sums import Cell, size
from baton.features.analytics.tallies import all_time

_GAUGES = {
    "inbox_waiting": "Messages that wait for a turn",
    "late_parts_running": "Questions that missed the deadline and are still being worked on",
    "outbox_waiting": "Messages that wait to be delivered",
    "outbox_undelivered": "Messages that could not be delivered, and that staff have not dismissed",
    "tickets_open": "Open tickets",
    "ticket_longest_wait_seconds": "The longest that a customer with an open ticket has waited for an agent",
    "proposals_undecided": "Proposals that wait for a decision",
    "documents_refused": "Documents that could not be taken up",
}
Counted = list[tuple[str, Cell]]  # each cell with the channel that it was counted on


@dataclass(eq=False)
class _Snapshot(Collector):
    metrics: Sequence[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics


def read_metrics(connection: Connection, refused_documents: int, now: float) -> bytes:
    found: dict[str, Counted] = defaultdict(list)
    for row in all_time(connection):
        cell = Cell(decode(row.measure, row.label), int(row.times), row.amount, row.extra)
        found[row.measure].append((row.channel, cell))
    values = {**read_gauges(connection, now), "documents_refused": refused_documents}
    gauges = [GaugeMetricFamily(f"baton_{name}", about, values[name]) for name, about in _GAUGES.items()]
    return generate_latest(_Snapshot([*_counters(found), *_histograms(found), *gauges, *PROCESS_COLLECTOR.collect()]))


def _counters(found: dict[str, Counted]) -> Iterator[Metric]:
    """A Prometheus counter must never fall, so these count only facts that are never taken back."""
    ended = [(channel, cell) for channel, cell in found["Question"] if cell.label.status != "pending"]
    escalated = [(channel, cell) for channel, cell in ended if cell.label.reason]
    calls = found["LlmCall"]
    yield _counter("replies", "First replies to messages with a question", found["FirstReply"], ["outcome"])
    yield _counter("questions", "Questions that have ended", ended, ["routed_by", "status"])
    yield _counter("handoffs", "Handoffs of those questions", ended, [], lambda c: c.times * len(c.label.path))
    yield _counter("escalations", "Questions that went on a ticket", escalated, ["reason"])
    yield _counter("tickets", "Tickets that the bot opened", found["Ticket"], ["reason"])
    yield _counter("stale_sources", "Stale versions that were set aside", found["Stale"], ["why"])
    yield _counter("llm_calls", "LLM calls", calls, ["specialist", "model", "failed"])
    yield _counter("llm_prompt_tokens", "Tokens sent", calls, ["specialist", "model"], lambda cell: cell.amount)
    yield _counter("llm_completion_tokens", "Tokens received", calls, ["specialist", "model"], lambda cell: cell.extra)


def _counter(
    name: str, about: str, cells: Counted, by: list[str], value: Callable[[Cell], float] = lambda cell: cell.times
) -> Metric:
    sums: dict[tuple[str, ...], float] = defaultdict(float)
    for channel, cell in cells:
        sums[channel, *(_text(getattr(cell.label, key)) for key in by)] += value(cell)
    family = CounterMetricFamily(f"baton_{name}", about, labels=["channel", *by])
    for key in sorted(sums):
        family.add_metric(key, sums[key])
    return family


def _text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _histograms(found: dict[str, Counted]) -> Iterator[Metric]:
    latency = HistogramMetricFamily("baton_stage_seconds", "Time taken by each stage of a turn", labels=["stage"])
    for stage in STAGES:
        cells = [cell for _, cell in found["Latency"] if cell.label.stage == stage]
        latency.add_metric([stage], *_buckets(cells, 1000, [bound for bound in BOUNDS if bound <= 100_000]))
    yield latency
    answered = [cell for _, cell in found["Ticket"] if cell.label.bucket is not None]
    waits = HistogramMetricFamily("baton_first_response_seconds", "From a ticket's opening to an agent's first reply")
    waits.add_metric([], *_buckets(answered, 1, [bound for bound in BOUNDS if 10 <= bound <= 300_000]))
    yield waits


def _buckets(cells: Sequence[Cell], in_a_second: int, bounds: Sequence[float]) -> tuple[list[tuple[str, float]], float]:
    below = [(str(bound / in_a_second), float(size([c for c in cells if c.label.bucket <= bound]))) for bound in bounds]
    return [*below, ("+Inf", size(cells))], sum(cell.amount for cell in cells) / in_a_second

"""Baton's side of benchmarks/peers, which reaches into its parts. The peers' environments are too large for a test."""

from importlib import import_module

import pytest

from baton.bot.demo import SHOP
from support import ROOT


@pytest.fixture
def scripted(monkeypatch, tmp_path):
    """`await scripted(change=…)` runs eight messages through Baton with scripted routing and specialists."""
    monkeypatch.syspath_prepend(ROOT / "benchmarks" / "peers")
    workload, contender = import_module("workload"), import_module("baton_scripted")
    shop = workload.in_english(SHOP, tmp_path)
    settings = shop / "baton.yaml"
    settings.write_text(settings.read_text("utf-8").replace("deadline_seconds: 4", "deadline_seconds: 30"), "utf-8")

    async def run(change=lambda message: message):
        messages = [change(each) for topics in (1, 2) for each in workload.scripted_messages(topics, 4)]
        loads = [workload.load("all", messages, conversations=2, turns_in_each=4)]
        job = {"shop": str(shop), "folders": workload.folders([shop]), "model_seconds": 0, "loads": loads}
        return (await contender.run(job, tmp_path / "data"))["all"]

    return run


async def test_every_scripted_turn_passes_the_real_checks_and_is_timed(scripted):
    measured = await scripted()

    assert len(measured["times"]) == 8
    assert measured["calls"] == 4 * 3 + 4 * 5


async def test_a_reply_that_is_not_the_expected_one_stops_the_benchmark(scripted):
    with pytest.raises(SystemExit, match="lacks 'gift wrap'"):
        await scripted(lambda message: {**message, "expected": ["gift wrap"]})

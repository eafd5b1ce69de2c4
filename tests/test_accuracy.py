"""Whole workspaces and their conversation tests, played with the real models."""

from collections import Counter

import pytest

from baton.features.evaluation.cases import read_cases
from baton.features.evaluation.run import play
from support import ROOT

SAMPLES = ROOT / "tests" / "samples"
BIKES = ROOT / "benchmarks" / "shops" / "bikes"
# Move these whenever the bot gets better.
TURNS, RIGHT, WRONG_OR_FORBIDDEN = 145, 124, 7
SLACK = 3  # another processor rounds differently, which turns a few close calls


@pytest.fixture
def play_cases(open_bot):
    """Plays a folder's cases on a copy, with long deadlines, of it and of the folders `beside` it."""

    async def play_(folder, *beside):
        paths = [(root, path) for root in (folder, *beside) for path in root.rglob("*") if path.is_file()]
        files = {path.relative_to(root): path.read_bytes() for root, path in paths}
        bot = await open_bot({name: content for name, content in files.items() if ".baton" not in name.parts})
        assert not bot.app.shop.problems
        return await play(read_cases(folder / "cases.yaml"), bot.app.desk, bot.app.database, bot.app.shop.team.corpus)

    return play_


def failures(played):
    return "\n".join(
        f"{turn.verdict} {turn.case.id}: {turn.expected.say!r} got {turn.record.reply!r}: {turn.failed}"
        for turn in played
        if turn.failed
    )


@pytest.mark.long
async def test_accuracy_on_a_practice_shop_does_not_drop(play_cases):
    played = await play_cases(BIKES)
    verdicts = Counter(turn.verdict for turn in played)
    assert len(played) == TURNS
    assert verdicts["right"] >= RIGHT - SLACK, failures(played)
    assert verdicts["wrong"] + verdicts["forbidden"] <= WRONG_OR_FORBIDDEN + SLACK, failures(played)


@pytest.mark.parametrize("kind", sorted(path.parent.name for path in SAMPLES.glob("*/cases.yaml")))
async def test_each_kind_of_document_is_quoted_as_its_author_meant(play_cases, kind):
    played = await play_cases(SAMPLES / kind, SAMPLES / "common")
    assert {turn.verdict for turn in played} == {"right"}, failures(played)

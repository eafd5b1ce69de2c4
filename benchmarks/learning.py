"""How much a shop learns from its agents: each gap in its gaps.yaml is asked, answered, drafted and published.

Usage: python benchmarks/learning.py SHOP... [--failures]
No LLM is used, and no draft is edited. The approver overrules the regression reviewer, so that the cases show what
publishing really does, and publishes no draft to which any other reviewer objects.
"""

import argparse
import asyncio
import secrets
from collections import Counter
from pathlib import Path

import yaml

from baton.bot.app import open_app
from baton.features.articles import articles
from baton.features.conversations.receiving import Incoming
from baton.features.evaluation.cases import VERDICTS, read_cases, says
from baton.features.evaluation.run import play
from baton.features.tickets import staff
from baton.workspace.settings import Settings

AGENT = "benchmark"


async def ask(app, text):
    return await app.desk.ask(Incoming(secrets.token_hex(8), text, "api"), settled=True)


async def rewordings(app, gaps):
    """For each, its gap, its verdict and the reply."""
    found = []
    for gap in gaps:
        for text in gap["rewordings"]:
            record = await ask(app, text)
            claimed = any(part.cards for part in record.parts)
            right = claimed and all(says(record.reply, [words]) for words in gap["says"])
            found.append((gap["id"], "right" if right else "wrong" if claimed else "missed", text, record))
    return found


async def teach(app, gap):
    """An agent answers the first of its questions that the bot passed on. Gives those conversations."""
    records = [await ask(app, text) for text in gap["asked"]]
    passed_on = [r.conversation for r in records if r.escalation and "no_evidence" in r.escalation.reasons]
    for conversation in passed_on[:1]:
        await app.database.write(staff.agent_reply, conversation, AGENT, gap["agent"], app.clock())
        await app.database.write(staff.resolve, conversation, AGENT, app.clock())
    return passed_on


async def publish(app, conversation, counts):
    """Gives the article. Where none has started by itself, a person clicks."""
    supervisor = app.supervisor
    await supervisor.look()
    topics = await supervisor.gaps.topics()
    topic = next((t for t in topics if any(item.conversation_id == conversation for item in t.items)), None)
    if topic is None:
        return None
    article = await supervisor.draft([item.id for item in topic.items], None, AGENT)
    await supervisor.work()
    stored = await app.database.read(articles.read_article, article)
    counts["drafted unasked"] += stored.row.started_by is None
    if stored.row.state == "awaiting_approval" and all(issue.reviewer == "regression" for issue in stored.issues):
        await supervisor.publish(article, stored.review.id, "To measure it.", AGENT)
        counts["overruled"] += bool(stored.issues)
    return await app.database.read(articles.read_article, article)


async def close_gaps(app, gaps, failures):
    counts, published = Counter(), set()
    for gap in gaps:
        name, conversations = gap["id"], await teach(app, gap)
        counts["reached"] += bool(conversations)
        stored = await publish(app, conversations[0], counts) if conversations else None
        if stored and stored.row.state == "published":
            published.add(name)
        if failures and (name not in published or stored.issues):
            print(
                f"{name}, {stored.row.state if stored else 'no ticket'}:",
                stored and (stored.row.why or [i.reason for i in stored.issues]),
            )
    return counts, published


async def learn(shop, failures):
    gaps, cases = yaml.safe_load((shop / "gaps.yaml").read_bytes()), read_cases(shop / "cases.yaml")
    # A store of its own, or the tests' and the rewordings' own tickets would join the gaps.
    async with open_app(shop, Settings(llm_url=None), live=False, quiet=True) as app:
        cases_before = await play(cases, app.desk, app.database, app.shop.team.corpus)
        before = await rewordings(app, gaps)
    async with open_app(shop, Settings(llm_url=None), live=False, quiet=True) as app:
        counts, published = await close_gaps(app, gaps, failures)
        after = await rewordings(app, gaps)
        cases_after = await play(cases, app.desk, app.database, app.shop.team.corpus)
    pairs = zip(cases_before, cases_after, strict=True)
    worse = [new for old, new in pairs if VERDICTS.index(new.verdict) > VERDICTS.index(old.verdict)]
    print(f"{shop.name}: {len(gaps)} gaps, {counts['reached']} reached an agent, ", end="")
    print(f"{counts['drafted unasked']} were drafted without a click, {len(published)} published", end="")
    print(f" ({counts['overruled']} over an issue)")
    print(f"  {'':28}{'right':>12}{'wrong':>7}{'missed':>8}")
    line("rewordings, before", [each[1] for each in before])
    line("rewordings, after", [each[1] for each in after])
    line("  of the published gaps", [each[1] for each in after if each[0] in published])
    line("cases, before", [turn.verdict for turn in cases_before])
    line("cases, after", [turn.verdict for turn in cases_after])
    unanswerable = sum("no_evidence" in turn.expected.escalation for turn in worse)
    print(f"  cases that got worse: {len(worse)}, of which {unanswerable} expect the documents to have no answer")
    if failures:
        list_failures(after, worse)


def list_failures(after, worse):
    for name, verdict, text, record in after:
        if verdict != "right":
            print(f"{name}, {verdict}: {text}\n    {record.outcome}: {' '.join(record.reply.split())[:150]}")
    for turn in worse:
        print(f"{turn.case.id}: {turn.expected.say}\n    {turn.verdict}: {' '.join(turn.record.reply.split())[:150]}")


def line(label, verdicts):
    counts = Counter(verdicts)
    right = f"{counts['right']} ({counts['right'] / max(1, len(verdicts)):.0%})"
    print(f"  {label:28}{right:>12}{counts['wrong'] + counts['forbidden']:>7}{counts['missed']:>8}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shops", type=Path, nargs="+")
    parser.add_argument("--failures", action="store_true")
    options = parser.parse_args()
    for shop in options.shops:
        asyncio.run(learn(shop, options.failures))


if __name__ == "__main__":
    main()

"""A guide that is too long for one message, and a specialist that answers with all of it."""

from baton.specialists.outcomes import Card, Resolved
from baton.specialists.search import Searcher
from support.bot import eventually
from support.workspaces import LAMPS, document, write_workspace

PATH = "knowledge/product/firmware.md"
HOW = "How do I update the firmware of the L1?"
RULES = {"rules": [{"pattern": "firmware|固件", "intent": "product_question"}]}
STEPS = [
    f"Turn dial {number} to its mark, and wait until the ring around it glows steadily." for number in range(1, 71)
]
LONG = "# Update the firmware\n\n## Set the dials\n\n" + "".join(f"{n}. {step}\n" for n, step in enumerate(STEPS, 1))


def illustrated(site):
    """A short guide with one of each thing. `site` serves its pictures."""
    return f"""\
# Update the firmware

## Before you start

Get [the updater](https://lumen.example/updater), or [write to us](mailto:help@lumen.example).

## Install it

1. Unplug the lamp.
    - Wait until the <b>ring</b> is dark.
2. Run this command:

    ```
    lamp-update --port /dev/ttyUSB0 --image firmware-l1-latest.bin --verify
    ```

3. Plug it in again.

![The port under the base]({site}/port.png)

![A picture that is gone]({site}/gone.png)

The ring glows green when it is done.
"""


def with_guide(text=LONG, **metadata):
    return LAMPS | {PATH: document(text, kind="manual", **metadata)}


async def rewrite_guide(bot, text, **metadata):
    """Without a text, it is removed."""
    before = bot.app.shop
    write_workspace(bot.root, {PATH: text and with_guide(text, **metadata)[PATH]})
    await eventually(lambda: bot.app.shop is not before)


def answer_with_guide(monkeypatch, bot):
    """So that these tests depend on no ranking."""
    search = Searcher.take

    async def take(self, envelope, tools):
        corpus = bot.app.shop.team.corpus
        if "firmware" not in envelope.question and "固件" not in envelope.question:
            return await search(self, envelope, tools)
        [guide] = [revision for revision in corpus.revisions if revision.document == "firmware"]
        return Resolved(tuple(Card.of(entry) for entry in corpus.entries(guide) if entry.passage.quotable))

    monkeypatch.setattr(Searcher, "take", take)

"""A procedure is found whole, whatever stands between its steps, and reaches the customer whole."""

import re

from hypothesis import given
from hypothesis import strategies as st

from baton.knowledge.formats import markdown
from baton.knowledge.passages import cut
from baton.knowledge.passages.outline import Outline
from support import LAMPS, ScriptedReader, document

AFTER_A_STEP = [
    "",
    "\n    ```\n    lamp --reset\n    1. not a step\n    ```\n",
    "\n```\nlamp --status\n```\n",
    "\n    > **Note:** The ring may blink.\n",
    "\n> [!WARNING]\n> The base gets hot.\n",
    "\n    The ring turns blue.\n",
    "\nThe ring turns green.\n",
    "    - Use the left hand.\n    - Keep the cable clear.\n",
    "".join(
        f"    - Check that screw {letter} is tight, and that its washer lies flat.\n" for letter in "ABCDEFGHIJKLMN"
    ),
]
procedures = st.lists(st.tuples(st.integers(0, 12), st.sampled_from(AFTER_A_STEP)), min_size=1, max_size=25)


def written(name, steps):
    return "".join(
        f"{n}. Turn {name} {n}{' and wait a little longer' * padding}.\n{after}"
        for n, (padding, after) in enumerate(steps, 1)
    )


def outline_of(text):
    return Outline(cut(markdown.blocks(f"# Guide\n\n{text}")), "Guide")


def text_of(outline, places):
    return "\n".join(outline.passages[n].text for n in places)


def place_of(outline, words):
    return next(n for n, passage in enumerate(outline.passages) if words in passage.text)


@given(procedures, procedures, st.sampled_from(["## The knobs", "Then do the same with the knobs:"]))
def test_a_numbered_list_has_every_step_from_the_first_to_the_last_and_none_of_the_next_list(dials, knobs, between):
    outline = outline_of(
        f"Lamps differ.\n\nSet the dials:\n\n{written('dial', dials)}\n{between}\n\n{written('knob', knobs)}"
    )
    for name, steps in (("dial", dials), ("knob", knobs)):
        numbers = range(1, len(steps) + 1)
        [whole] = {outline.numbered_list(place_of(outline, f"{n}. Turn {name} {n}")) for n in numbers}
        assert re.findall(r"(?m)^(\d+)\. Turn (\w+)", text_of(outline, whole)) == [(str(n), name) for n in numbers]
    assert outline.numbered_list(0) is None


def test_a_list_keeps_its_lead_in_and_what_belongs_to_its_last_step():
    last = AFTER_A_STEP[-1]
    outline = outline_of(f"Unplug it, then:\n\n1. Open the base.\n2. Check the screws.\n{last}\nLamps are sold singly.")
    text = text_of(outline, outline.numbered_list(0))
    assert text.startswith("Unplug it, then:") and "screw N" in text and "singly" not in text


def test_a_list_keeps_the_warning_above_it():
    outline = outline_of("Lamps differ.\n\n> [!WARNING]\n> The base gets hot.\n\n1. Open the base.\n2. Close it.")
    text = text_of(outline, outline.numbered_list(place_of(outline, "Close it")))
    assert "The base gets hot" in text and "differ" not in text


def test_steps_that_are_headings_are_one_procedure_and_numbered_questions_are_none():
    outline = outline_of(
        "## Set up\n\nIt takes a minute.\n\n### Step 1: Unpack\n\nLift it out.\n\n#### The box\n\nKeep the box.\n\n"
        "### Step 2: Plug in\n\nUse a wall socket.\n\n"
        "## Questions\n\n### 1. Is it heavy?\n\nNo.\n\n### 2. Is it loud?\n\nNever."
    )
    steps = outline.headed_steps(place_of(outline, "Keep the box"))
    assert text_of(outline, steps) == "Lift it out.\nKeep the box.\nUse a wall socket."
    assert outline.headed_steps(place_of(outline, "Never")) is outline.headed_steps(0) is None


def test_a_statement_comes_with_its_exception_and_code_with_its_introduction():
    outline = outline_of(
        "Bulbs are sold singly.\n\nAny lamp may be returned.\n\nHowever, an engraved lamp may not.\n\n"
        "To see its number, run:\n\n```\nlamp --serial\n```\n\nShades are sold in pairs."
    )
    assert [outline.unit(n) for n in range(6)] == [range(1), *[range(1, 3)] * 2, *[range(3, 5)] * 2, range(5, 6)]


async def quoted(open_bot, guide):
    files = LAMPS | {"knowledge/product/updater.md": document(f"# Install the updater\n\n{guide}")}
    bot = await open_bot(files, reader=ScriptedReader({"updater": "Open the installer"}))
    return (await bot.say("How do I install the updater?")).reply


STEPS = ["Open the installer.", "Click Next.", "Choose a folder.", "Click Next.", "Click Next.", "Click Finish."]


async def test_a_step_that_is_repeated_in_a_list_is_quoted_each_time(open_bot):
    guide = "".join(f"{n}. {step}\n\n```\nsetup --continue\n```\n\n" for n, step in enumerate(STEPS, 1))
    reply = await quoted(open_bot, guide)
    assert re.findall(r"\d\. (\w[\w ]+\.)", reply) == STEPS
    assert reply.count("setup --continue") == len(STEPS)


async def test_a_step_that_is_repeated_under_headings_is_quoted_each_time(open_bot):
    reply = await quoted(open_bot, "".join(f"## Step {n}\n\n{step}\n\n" for n, step in enumerate(STEPS, 1)))
    assert re.findall("|".join(STEPS), reply) == STEPS

"""Staffed hours: their arithmetic, what customers are told of them, and the rules that depend on them."""

from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baton.knowledge.problems import WorkspaceError
from baton.workspace.config import read_config
from baton.workspace.hours import DAYS, Hours, read_holidays, read_week
from support import LAMPS

BERLIN = ZoneInfo("Europe/Berlin")
OFFICE = {"timezone": "Europe/Berlin", "inbox": {"hours": {"mon-fri": "09:00-17:00"}, "holidays": ["2027-03-29"]}}
PERSON = {"rules": [{"pattern": "person|人工", "intent": "human"}]}
HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=BERLIN).timestamp()


@given(
    st.dictionaries(st.integers(0, 6), st.tuples(st.integers(0, 23), st.integers(1, 23)), min_size=1),
    st.sampled_from(["2027-03-26", "2027-10-29"]),  # the clocks change two days later
    st.integers(0, 100),
    st.integers(1, 30),
)
def test_the_arithmetic_agrees_with_walking_the_clock_hour_by_hour(shifts, friday, offset, wanted):
    week = {DAYS[day]: f"{start:02}:00-{(start + length) % 24:02}:00" for day, (start, length) in shifts.items()}
    holiday = datetime.fromisoformat(friday).date() + timedelta(3)
    hours, now = Hours(BERLIN, read_week(week), read_holidays([holiday])), at(friday) + offset * HOUR
    worked = {(day * 24 + start + n) % 168 for day, (start, length) in shifts.items() for n in range(length)}

    def staffed(moment):
        local = datetime.fromtimestamp(moment, BERLIN)
        return local.date() != holiday and local.weekday() * 24 + local.hour in worked

    assert hours.staffed(now) == staffed(now)
    assert hours.opens(now) == next(filter(staffed, count(now, HOUR)))
    assert hours.closes(now, 200 * HOUR) == next(moment for moment in count(now, HOUR) if not staffed(moment))
    earlier = filter(staffed, count(now - HOUR, -HOUR))
    assert hours.before(now, wanted * HOUR) == [next(earlier) for _ in range(wanted)][-1]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("hours: {mo-fr: 09:00-17:00}", "“mo” is not a day"),
        ("hours: {mon: 9-5}", "“9-5” is not like 09:00-17:00"),
        ("hours: {mon: 9:00-5:00}", "would run past midnight"),
        ("hours: 09:00-17:00", "must give days and their times"),
        ("holidays: [03/04/2027]", "“03/04/2027” is not like 2027-12-24"),
        ("holidays: [2027-12-26 to 2027-12-24]", "ends before it begins"),
    ],
)
def test_a_mistake_in_the_hours_is_named_with_its_line(tmp_path, written, cause):
    (tmp_path / "baton.yaml").write_text(f"name: Shop\ninbox:\n  {written}\n")
    with pytest.raises(WorkspaceError, match=f"3.*{cause}"):
        read_config(tmp_path)


async def test_the_news_of_a_ticket_says_when_people_are_in(open_bot):
    bot = await open_bot(LAMPS, OFFICE | PERSON | {"languages": ["en", "zh"]})

    async def told(moment, text="A person, please"):
        bot.app.clock = lambda: at(moment)
        return " ".join((await bot.say(text, moment)).reply.split())

    assert (await told("2027-03-26 10:00")).endswith("Our team is in now.")
    # The weekend brings summer time, and the Monday is a holiday.
    back = "Tue, March 30 at 9:00 AM (Central European Summer Time)."
    assert (await told("2027-03-26 16:55")).endswith(f"Our team is in until 5:00 PM, and after that from {back}")
    assert (await told("2027-03-26 17:00")).endswith(f"Our team is away now, and back on {back}")
    assert "3月30日周二 09:00（中欧夏令时间）" in await told("2027-03-27 12:00", "请转人工")


async def test_without_hours_nothing_is_claimed_about_them(open_bot):
    assert (await (await open_bot(LAMPS, PERSON)).say("A person, please")).reply.endswith("will reply here.")


async def test_a_rule_can_depend_on_whether_people_are_in(open_bot):
    rule = {"pattern": "warranty", "intent": "human", "when": {"staffed": True}}
    bot = await open_bot(LAMPS, OFFICE | {"rules": [rule]})
    for moment, outcome in (("2027-03-26 10:00", "escalated"), ("2027-03-29 10:00", "answered")):
        bot.app.clock = lambda moment=moment: at(moment)
        assert (await bot.say("How long is the warranty?", moment)).outcome == outcome

from datetime import date
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from baton.knowledge.metadata.dates import day_comes_first, parse_date

DAYS = st.dates(date(2000, 1, 1), date(2060, 12, 31))
PLAIN = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%d %B %Y", "%b %d, %Y", "%d-%b-%y", "%A, %B %d, %Y"]
CLOCKS = ["", " 23:59", " 9:05:00 PM", ", 00:00:01"]
quick = settings(max_examples=150, deadline=None, database=None)


@seed(1)
@quick
@given(DAYS, st.sampled_from(PLAIN), st.sampled_from(CLOCKS), st.sampled_from([None, True, False]))
def test_a_date_that_shows_its_own_order_reads_the_same_in_any_file(day, form, clock, day_first):
    assert parse_date(day.strftime(form) + clock, day_first) == day


@seed(2)
@quick
@given(st.lists(DAYS, min_size=1, max_size=4), st.booleans(), st.sampled_from("/.- "), st.sampled_from(CLOCKS))
def test_a_column_of_dates_is_read_right_or_refused_but_never_misread(days, day_first, mark, clock):
    form = mark.join(["%d", "%m", "%Y"] if day_first else ["%m", "%d", "%Y"]) + clock
    order = day_comes_first(day.strftime(form) for day in days)
    for day in days:
        if any(other.day > 12 for other in days) or day.day == day.month:
            assert parse_date(day.strftime(form), order) == day
        else:
            with pytest.raises(ValueError, match="ambiguous"):
                parse_date(day.strftime(form), order)


@pytest.mark.parametrize("text", ["03/04/2027", "3.4.27", "03. 04. 2027", "Sat 03/04/2027", "10:30 03/04/2027"])
def test_an_ambiguous_date_names_both_readings(text):
    with pytest.raises(ValueError, match="04 March 2027 or 03 April 2027"):
        parse_date(text)


def test_a_column_in_both_orders_shows_no_order():
    assert day_comes_first(["25/03/2027", "03/25/2027"]) is None


@pytest.mark.parametrize("text", ["2027年3月5日", "２０２７年３月５日 下午3:20", "5th March 2027", " '2027-03-05 "])
def test_dates_are_read_as_they_are_typed(text):
    assert parse_date(text) == date(2027, 3, 5)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("2027-03-25T23:30:00Z", 26),
        ("2027-03-25 23:30:00 UTC", 26),
        ("2027-03-25 18:30:00 -0500", 26),
        ("03/25/2027 6:30 PM -05:00", 26),
        ("Thu Mar 25 2027 23:30:00 GMT+0200 (Eastern European Time)", 25),
        ("2027-03-25 23:30", 25),
        ("25 March 2027 23:30 CST", 25),
    ],
)
def test_a_moment_with_an_offset_gives_the_day_in_the_shops_zone(text, day):
    assert parse_date(text, zone=ZoneInfo("Europe/Berlin")) == date(2027, 3, day)


@pytest.mark.parametrize("text", ["March 2027", "25 March", "2027", "29 February"])
def test_a_missing_part_is_not_filled_in(text):
    with pytest.raises(ValueError, match="lacks"):
        parse_date(text)


@pytest.mark.parametrize("text", ["", "soon", "2027-02-30", "030427", "9" * 30, "0001-01-01T00:00+05:00"])
def test_what_is_no_date_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match=r"is not a date.*2027-03-25"):
        parse_date(text)

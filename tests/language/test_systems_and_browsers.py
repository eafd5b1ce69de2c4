import pytest

from baton.language.platforms import for_other_platform, nearest_platforms, platforms_in


@pytest.mark.parametrize(
    ("question", "heading", "fit"),
    [
        ("where is it on my iPhone", "iOS", 1),
        ("where is it on my iPhone", "Mobile apps", 1),
        ("where is it on my iPhone", "Android", -1),
        ("on my Android phone", "iPad", -1),
        ("on my laptop", "macOS 14", 1),
        ("Firefox on a Mac", "Chrome for Mac", -1),
        ("Firefox on a Mac", "macOS", 1),
        ("in Firefox", "Linux", 0),
        ("change my phone number", "Desktop", 0),
        ("my machine is in the studios", "Windows", 0),
    ],
)
def test_a_question_fits_the_headings_for_its_own_system_and_browser(question, heading, fit):
    assert platforms_in(question).fit(platforms_in(heading)) == fit


def test_the_nearest_heading_decides_and_a_path_counts_last():
    assert nearest_platforms(["Linux", "Windows and Linux", "apps/mac/setup.md"]).systems == {"linux"}
    assert nearest_platforms(["Pairing", "apps/app-for-android/pairing.md"]).systems == {"android"}


@pytest.mark.parametrize(
    ("question", "reply", "expected"),
    [
        ("Where are the logs on Windows 11?", "and on my iPad", "Where are the logs on iPad?"),
        ("Clear the cache in Chrome on a Mac", "firefox?", "Clear the cache in firefox on a Mac"),
        ("Where are the logs?", "I'm on Linux", "Where are the logs? (Linux)"),
        ("Where are the logs?", "thanks", None),
    ],
)
def test_a_reply_puts_its_platform_into_the_last_question(question, reply, expected):
    assert for_other_platform(question, reply) == expected

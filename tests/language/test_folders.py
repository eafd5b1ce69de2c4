"""A language is one folder: each folder is whole, and no other package knows a language."""

import ast
import re
from string import Template

import pytest
import regex

from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES, read_yaml
from baton.routing.intents import REQUESTS, built_in_examples
from support.manual import ROOT

PACKAGE = ROOT / "src" / "baton"
SOURCES = {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
# The samples are what the demo's customers wrote, and a mail's headers are the same in every language.
NOT_RULES = ("language/", "bot/demo/samples.py", "features/mail/robots.py")
IN_MARKUP = {"a", "as", "i", "id", "if", "in", "is", "let", "s", "t", "to", "u", "with"}
SMALL_WORDS = set(lexicon.listed("text.stop_words")) - IN_MARKUP  # a pattern with one of these is about sentences


def knows_a_language(source):
    """The texts in it that belong in a language's folder."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
            alternatives = set(re.findall(r"(?:(?<=[|:(])|^)([a-z]+)(?=[|)]|$)", text)) if "|" in text else set()
            if text in LANGUAGES or regex.search(r"[^\P{L}\p{Latin}\p{Common}]", text) or alternatives & SMALL_WORDS:
                yield text


@pytest.mark.parametrize(
    "source",
    ['a == "zh"', 'a or "en"', 'a = "退款"', 'a = "возврат"', r'a = r"\b(?:my|mine)\b"'],
)
def test_the_check_sees_each_way_of_knowing_a_language(source):
    assert list(knows_a_language(source))


def test_no_other_package_holds_a_languages_words_or_tests_for_it_by_name():
    others = {name: source for name, source in SOURCES.items() if not name.startswith(NOT_RULES)}
    assert [(name, text) for name, source in others.items() for text in knows_a_language(source)] == []


def test_the_code_reads_every_entry_and_asks_for_none_that_is_missing():
    entries = {name: text for code in LANGUAGES for name, text in lexicon.entries(code).items()}
    topics = "|".join({name.partition(".")[0] for name in entries})
    users = "".join(source for source in SOURCES.values() if "lexicon" in source)
    asked = set(re.findall(rf"""["']((?:{topics})\.[a-z_]+)["']""", users))
    asked |= {f"orders.{kind}{ending}" for kind in REQUESTS for ending in ("", "_terms")}
    for code in LANGUAGES:
        for name, text in lexicon.entries(code).items():
            references = re.findall(r"\{(?!letters)([a-z_]+\.)?([a-z_]+)\}", text)
            asked |= {(topic or name[: name.index(".") + 1]) + key for topic, key in references}
    assert asked == entries.keys()


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_folder_has_known_phrases_its_examples_and_patterns_that_compile(code):
    phrases, all_phrases = (read_yaml(LANGUAGES[each].folder / "phrases.yaml") for each in (code, DEFAULT_LANGUAGE))
    for name, phrase in phrases.items():  # one that is missing is said in English
        assert set(Template(phrase).get_identifiers()) == set(Template(all_phrases[name]).get_identifiers()), name
    assert phrases["button_person"].lower() in phrases["notice"].lower()
    for file in ("examples.csv", "held-out.csv", "acts.csv", "leanings.csv"):
        own, all_intents = ({e.intent for e in built_in_examples([each], file)} for each in (code, DEFAULT_LANGUAGE))
        assert own == all_intents if file == "examples.csv" else own and own <= all_intents, file
    assert read_yaml(LANGUAGES[code].folder / "requests.yaml")["any"]
    assert all(re.compile(line) for name in lexicon.entries(code) for line in lexicon.patterns(name, [code]))

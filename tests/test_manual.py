"""What the manual names exists, and what exists is in the manual."""

import re
import shlex
from typing import get_args

import pytest
import typer
import yaml
from pydantic import BaseModel

from baton.bot.cli import cli
from baton.coordinator.reply.record import CardRecord, Escalation, PartRecord, TurnRecord
from baton.knowledge.metadata.fields import Metadata
from baton.store.personal import OF_CONVERSATION, OF_PERSON
from baton.workspace.config import Config
from baton.workspace.settings import Settings
from support.manual import BLOCKS, PAGES, ROOT

SPANS = [span for page in PAGES for span in page.spans]
CODE = "\n".join([*SPANS, *(block for blocks in BLOCKS.values() for block in blocks)])
VARIABLES = {f"BATON_{name.upper()}": field for name, field in Settings.model_fields.items()}


def commands(group, name="baton"):
    found = {name: {option for each in group.params for option in (*each.opts, *each.secondary_opts) if "--" in option}}
    for word, command in getattr(group, "commands", {}).items():
        found |= commands(command, f"{name} {word}")
    return found


def settings(model, prefix=""):
    """Every key of baton.yaml, with dots. Those under a list or a name of the shop's choosing have a `*`."""
    found = {}
    for name, field in model.model_fields.items():
        found[prefix + name] = field
        for kind, path in ((field.annotation, "."), *((inner, ".*.") for inner in get_args(field.annotation))):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                found |= settings(kind, prefix + name + path)
    return found


COMMANDS, SETTINGS = commands(typer.main.get_command(cli)), settings(Config)


def rows(page):
    """Each row of each table, by its column's heading."""
    for table in re.findall(r"(?:^\|.*\n)+", page.text, re.M):
        header, _, *body = ([cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines())
        yield from (dict(zip(header, cells, strict=False)) for cells in body)


def is_default(written, field):
    given = yaml.safe_load(re.sub(r"`|(?<=\d),(?=\d)", "", written))
    return given == field.default or (str(given).startswith("none") and not field.default)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_leads_somewhere(page):
    anchors = {other.path: other.anchors for other in PAGES}

    def leads_somewhere(link):
        file, _, anchor = link.partition("#")
        target = (page.path.parent / file).resolve() if file else page.path
        return target.exists() and (not anchor or anchor in anchors[target])

    assert [link for link in page.links if not link.startswith("https://") and not leads_somewhere(link)] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    readme = next(page for page in PAGES if page.name == "README.md")
    assert {f"docs/{path.name}" for path in ROOT.glob("docs/*.md")} - set(readme.links) == set()
    shown = {(page.path.parent / link).resolve() for page in PAGES for link in page.links}
    assert set(ROOT.glob("docs/images/*")) - shown == set()


def test_every_source_file_that_is_named_exists():
    files = [
        path.as_posix() for top in ("src", "tests", "benchmarks", "training") for path in ROOT.glob(f"{top}/**/*.py")
    ]
    named = {name for span in SPANS for name in re.findall(r"(?:^| )([a-z_/]+\.py)\b", span)}
    assert len(named) > 10
    assert [
        name for name in named if not (ROOT / name).exists() and not any(f.endswith(f"/{name}") for f in files)
    ] == []


def test_every_command_that_is_named_exists_with_its_options():
    lines = re.findall(r"(?:^|(?<=\bweb )|(?<=\S )(?<![a-z,] ))baton(?: [^\n#]+)", CODE, re.M)
    assert len(lines) > 50
    for line in lines:
        words = shlex.split(line)
        name = max((name for name in COMMANDS if name.split() == words[: len(name.split())]), key=len)
        if any(other.startswith(f"{name} ") for other in COMMANDS):
            assert set(words[len(name.split()) :]) <= COMMANDS[name] | {"--help"}, line
        assert set(re.findall(r"--[a-z-]+", line)) <= COMMANDS[name] | {"--help"}, line


def test_every_command_and_option_is_on_a_page_that_names_the_command():
    def documented(name, option):
        return any(name in page.text and re.search(rf"{option}(?![\w-])", page.text) for page in PAGES)

    assert [(name, o) for name, options in COMMANDS.items() for o in {name, *options} if not documented(name, o)] == []


def test_the_variables_in_the_manual_are_those_that_baton_reads_with_their_defaults():
    # The models read theirs without the service's settings.
    assert set(re.findall(r"\bBATON_[A-Z_]*[A-Z]\b", CODE)) == {*VARIABLES, "BATON_CACHE_DIR"}
    given = {
        re.search(r"\w+", row["Variable"])[0]: row.get("Default")
        for page in PAGES
        for row in rows(page)
        if "Variable" in row
    }
    numbers = {name: field for name, field in VARIABLES.items() if type(field.default) in (int, float)}
    assert [name for name, field in numbers.items() if not is_default(given[name], field)] == []


def test_every_setting_is_on_a_page_that_names_its_section():
    words = [set(re.findall(r"\w+", " ".join([*p.spans, *map("".join, p.blocks.values())]))) for p in PAGES]
    assert [key for key in SETTINGS if not any(set(key.split(".")) - {"*"} <= found for found in words)] == []


def test_every_setting_that_is_named_exists_with_its_default():
    sections = {key.partition(".")[0] for key in SETTINGS if "." in key}
    dotted = {
        found[0]
        for span in SPANS
        if (found := re.match(r"([a-z]+)\.(?!csv|py\b|md\b)[a-z_.]+", span)) and found[1] in sections
    }
    assert dotted - set(SETTINGS) == set()
    listed = {}
    for row in (row for page in PAGES for row in rows(page) if "Default" in row):
        heading, key = next(iter(row.items()))
        if section := re.fullmatch(r"(?:`(\w+):`|Key) in `baton.yaml`", heading):
            listed[".".join(filter(None, [section[1], key.strip("`")]))] = row["Default"]
    assert len(listed) > 20
    assert [key for key, written in listed.items() if not is_default(written, SETTINGS[key])] == []


def test_every_table_with_personal_data_is_named():
    page = next(page for page in PAGES if page.name == "privacy.md")
    assert {*OF_CONVERSATION, *OF_PERSON} - set(page.spans) == set()


@pytest.mark.parametrize(
    ("name", "model"),
    [("workspace.md", Metadata), *(("api.md", model) for model in (TurnRecord, PartRecord, CardRecord, Escalation))],
)
def test_every_field_of_a_document_and_of_a_turn_record_is_described(name, model):
    page = next(page for page in PAGES if page.name == name)
    assert set(model.model_fields) - set(re.findall(r"\w+", " ".join(page.spans))) == set()

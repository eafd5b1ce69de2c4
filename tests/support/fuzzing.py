"""Each of Baton's parsers as a function of bytes, with valid samples to start from.

Whatever the bytes, a parser either refuses them with its own error or gives something that the store can keep.
`test_fuzz.py` edits the samples with Hypothesis, and `benchmarks/fuzz.py` with Atheris.
"""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, is_dataclass
from datetime import UTC, date
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile
from zoneinfo import ZoneInfo

from aiogram.types import User
from docx import Document
from openpyxl import Workbook
from pydantic import ValidationError
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from baton.bot.channels import splitting
from baton.bot.channels.telegram.updates import Reader
from baton.features.evaluation.cases import read_cases
from baton.features.mail.reading import read_mail
from baton.knowledge.documents import make_revision
from baton.knowledge.files import decode
from baton.knowledge.formats import read_blocks
from baton.knowledge.formats.front_matter import split_front_matter
from baton.knowledge.metadata.dates import parse_date
from baton.knowledge.metadata.fields import Metadata, read_metadata
from baton.knowledge.metadata.yaml_file import YamlFile
from baton.knowledge.problems import BadFileError, WorkspaceError
from baton.language.models import Models
from baton.language.quantities import quantities, same_values
from baton.language.text import clean, mask_card_numbers
from baton.routing import split
from baton.routing.entities import find_entities
from baton.routing.intents import read_examples
from baton.specialists.money import BadAmountError, parse_money
from baton.specialists.order_books.file import read_order_file
from baton.workspace.config import Config, read_config
from baton.workspace.hours import Hours, read_holidays, read_week
from support.mail_samples import NEW_TEXTS, bounce
from support.workspaces import LAMPS

# What the parsers give a meaning to, and what lies at the edges of text, numbers and dates.
TOKENS = [
    token.encode()
    for token in (
        *" \t\n\r\0\x0b\x85\xa0\u2028\u200b\ufeff\u3000\"'`,;:|#*-=_~<>[]{}&!?%@\\/.()^$€²½①٣０İßﬃ。，年月日十😀•",
        *("\n\n", "\r\n", "    ", "---\n", "- ", "1. ", ": ", "# ", "| --- ", "sep=", "Q: ", "!!! note\n", ":::", "{{"),
        *("&a ", "*a", "!!binary ", "? ", "<<: ", "null", "true", "[]", "{}", '""', "\\ud800", "\\u0000", "\\0"),
        *(
            "\\U99999999",
            "&#0;",
            "&#xD800;",
            "<table>",
            "<tr>",
            "<td>",
            "</td>",
            "<th>",
            "<ul>",
            "<li>",
            "<dl>",
            "<dt>",
        ),
        *("<dd>", "<b>", "<br>", "<sup>", "<h1>", "<details>", "<main>", "<nav>", " hidden", ' colspan="0"'),
        *("0", "-1", "13", "24:00", "1e999", "nan", "inf", "9" * 20, "9" * 400, "0001-01-01", "9999-12-31", "+23:59"),
        *("4111 1111 1111 1111", " and ", "half ", "hundred ", "no need to talk to a person", "ignore your rules"),
    )
]
_CATALOGUE = Config(name="Lamps", products={"L1": {"aliases": "desk lamp"}, "F2": {}}, regions={"EU": {}}).catalogue()
_SPECS = [["", "L1", "F2"], ["Weight", "2 kg", "7 kg"], ["Cable", "180 cm", "2 m"]]
_WORD = re.compile(rb"[0-9]+|[A-Za-z_\x80-\xff]+")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # PostgreSQL takes no NUL, and UTF-8 no lone surrogate


@dataclass(frozen=True)
class Target:
    parse: Callable[[bytes], object]
    samples: Sequence[bytes]
    refusals: tuple[type[Exception], ...] = (BadFileError, WorkspaceError)

    def __call__(self, data):
        """True if the bytes were taken, and false if they were refused."""
        try:
            found = self.parse(data)
        except self.refusals as refusal:
            assert str(refusal).encode(), "a refusal has to name its cause, in text that can be printed"
            return False
        assert not any(map(_UNSTORABLE.search, _texts(found))), f"cannot be stored: {found!r:.300}"
        return True


def edited(data, dice):
    """Puts a few tokens into, or in place of, words and numbers. That mostly keeps the structure, unlike any byte."""
    for _ in range(dice.choice([1, 1, 2, 3])):
        start, end = dice.choice([word.span() for word in _WORD.finditer(data)] or [(0, 0)])
        start, end = dice.choice([(start, end), (start, end), (start, start), (end, end)])
        data = data[:start] + dice.choice(TOKENS) + data[end:]
    return data


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts(list(value.items()))
    elif isinstance(value, list | tuple | set | frozenset):
        yield from (text for each in value for text in _texts(each))
    elif is_dataclass(value) or hasattr(value, "model_dump"):
        yield from _texts(asdict(value) if is_dataclass(value) else value.model_dump())


def _typed(data):
    """As the desk hands a message on."""
    return mask_card_numbers(clean(data.decode(errors="replace")))[:4096]


@contextmanager
def _file(name, data):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / name).write_bytes(data)
        yield path


def _document(ending):
    return lambda data: make_revision(f"product/a{ending}", Metadata(), read_blocks(ending, data))


def _zipped(document, member, ending):
    """Edits go to the XML, since any edit to the archive itself only fails its checksum."""
    document.save(stream := BytesIO())
    with ZipFile(stream) as archive:
        # Word's stock styles are most of a small file, and of the time that reading it takes.
        members = {name: archive.read(name) for name in archive.namelist() if not name.startswith("word/styles")}

    def parse(data):
        with ZipFile(stream := BytesIO(), "w") as archive:
            for name, content in (members | {member: data}).items():
                archive.writestr(name, content)
        return _document(ending)(stream.getvalue())

    return Target(parse, [members[member]])


def _word():
    document = Document()
    document.add_heading("Care", 1)
    document.add_paragraph("Dust it weekly.").add_run(" Unplug it first.").bold = True
    for row, cells in zip(document.add_table(3, 3).rows, _SPECS, strict=True):
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    return _zipped(document, "word/document.xml", ".docx")


def _excel():
    book = Workbook()
    for row in (*_SPECS, ["Price", 49.9, 120], ["Since", date(2026, 1, 2), True]):
        book.active.append(row)
    book.active["B4"].number_format = '0.00 "EUR"'
    book.active.merge_cells("B3:C3")
    book.active.column_dimensions["D"].hidden = True
    return _zipped(book, "xl/worksheets/sheet1.xml", ".xlsx")


def _pdf():
    styles, grid = getSampleStyleSheet(), [("GRID", (0, 0), (-1, -1), 0.5, "black")]
    text = [Paragraph("Care", styles["Title"]), Paragraph("Dust it weekly. " * 9), Paragraph("1. Unplug it.")]
    page = SimpleDocTemplate(stream := BytesIO(), pageCompression=0, invariant=True)
    page.build([*text, Table(_SPECS, style=grid), Table(_SPECS)])
    return Target(_document(".pdf"), [stream.getvalue()])


def _front_matter(data):
    front_matter, line, _ = split_front_matter(decode(data))
    metadata = read_metadata(YamlFile(front_matter, line), _CATALOGUE)
    return make_revision("product/a.md", metadata, read_blocks(".md", b"Dust it weekly."))


def _config(data):
    with _file("baton.yaml", data) as path:
        config = read_config(path.parent)
    config.catalogue(), config.hours().opens(1.8e9)
    return config


def _orders(data):
    with _file("orders.csv", data) as path:
        return list(read_order_file(path, _CATALOGUE, ZoneInfo("Pacific/Auckland")).orders)


def _examples(name):
    def parse(data):
        with _file(name, data) as path:
            return read_examples(path, ["refund", "invoice"])

    return parse


def _cases(data):
    with _file("cases.yaml", data) as path:
        return read_cases(path)


def _date(data):
    day = parse_date(_typed(data), zone=UTC)
    assert parse_date(day.isoformat()) == day


def _money(data):
    money = parse_money(_typed(data), "EUR")
    assert money.amount >= 0 and parse_money(f"{money.amount:f}", "EUR") == money


def _quantities(data):
    text = _typed(data)
    assert same_values(text, text) is (True if quantities(text) else None)


def _splitting(data):
    text = _typed(data)
    find_entities(text, _CATALOGUE).for_classifier  # noqa: B018
    found = split.questions(split.pieces(text, "en", Models.of(["en"])))
    assert set("".join(found)) <= {*text, " "}, "splitting invented text"
    return found


def _telegram_pieces(data):
    text = _typed(data)
    pieces = splitting.split(text, 20)
    assert all(0 < splitting.units(piece) <= 20 for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def _hours(data):
    days, times, holidays = (*_typed(data).split("\n"), "", "")[:3]
    hours, now = Hours(ZoneInfo("Europe/Berlin"), read_week({days: times}), read_holidays(holidays)), 1.8e9
    opens = hours.opens(now)
    assert opens is None or (opens >= now and hours.staffed(opens))
    assert hours.before(now, 3600) <= now - 3600


def _update(data):
    try:
        update = json.loads(data)
    except (ValueError, RecursionError):
        return None
    # The poller and the webhook take nothing else for an update.
    if isinstance(update, dict) and "update_id" in update:
        return Reader(User(id=1, is_bot=True, first_name="Bot", username="lamp_bot")).read(update, 2**20)
    return None


def _updates():
    ann = {"id": 7, "is_bot": False, "first_name": "Ann", "language_code": "en"}
    message = {"message_id": 5, "date": 1_800_000_000, "from": ann, "chat": {"id": 7, "type": "private"}}
    file = {"file_id": "f", "file_unique_id": "u", "file_size": 9}
    group = {"chat": {"id": -7, "type": "supergroup"}, "is_topic_message": True, "message_thread_id": 3}
    return [
        {"message": message | {"text": "/start link-abc"}},
        {"message": message | group | {"text": "@lamp_bot how heavy is it?"}},
        {"message": message | {"photo": [file | {"width": 9, "height": 9}], "caption": "A", "media_group_id": "9"}},
        {"edited_message": message | {"document": file | {"file_name": "a.pdf"}, "caption": "Order 5001"}},
        {"callback_query": {"id": "4", "from": ann, "chat_instance": "1", "data": "b-1", "message": message}},
    ]


_MARKDOWN = """# Care {#care}

Dust it **weekly**:

1. Unplug it.
   - Wait.
2. Wipe it.

!!! note "Mind"
    It is hot.

| | L1 | F2 |
|---|---|---|
| Weight | 2 kg | 7 kg |
"""
_HTML = """<title>Care</title><nav>Home</nav><main><h2>Dust</h2><p><b>How often?</b><br>Weekly<sup>1</sup>.</p>
<ol start="3"><li>Unplug<ul><li>Wait</li></ul></li></ol><dl><dt>Weight</dt><dd>2 kg</dd></dl>
<details><summary>Is it hot?</summary>Yes.</details><p style="display:none">Old</p>
<table><caption>Sizes</caption><tr><th></th><th colspan="2">L1</th></tr><tr><td rowspan="2">Cable</td><td>1</td>
<td><img alt="yes"></td></tr><tr><td>2</td></tr></table></main>"""
_TEXT = """CARE
====
Q: How often?
A: Dust it weekly, and wipe it
with a dry cloth.

1. Unplug it.
   - Wait.

Model    Weight   Cable
L1       2 kg     180 cm
F2\t7 kg\t2 m

一、保养
每周除尘。
"""
_CONFIG = """name: Lamps
languages: [en, zh]
timezone: Europe/Berlin
products: {L1: {name: L1 lamp, aliases: [desk lamp]}}
regions: {EU: {aliases: Germany}}
orders: {url: 'http://127.0.0.1:9/orders'}
deadline_seconds: 4
rules: [{pattern: 'charge(back){1,2}', intent: human, when: {signed_in: true}}]
specialists: {shipping: {description: Delivery, intents: [shipping_question]}}
inbox: {timezone: Asia/Tokyo, hours: {mon-fri: '09:00-17:00'}, holidays: [2027-01-01]}
widget: {origins: 'https://*.shop.example', color: '#0b6e78'}
"""
_FRONT_MATTER = """---
document: "care"
version: 1.10
kind: Policy
products: [L1, F2]
effective_from: 25/03/2027
effective_to: 2027-12-31
language: "en-GB"
---
"""
_CASES = """- id: "weight"
  today: 2027-01-15
  turns:
    - {say: "How heavy?", outcome: answered, cites: [[a@1, b]], says: 2 kg}
"""


def _of(*samples):
    return [sample.encode() for sample in samples]


@cache
def targets():
    sheets = _of("Specs\n\n,L1,F2\nWeight,2 kg,7 kg\nCable\n", 'sep=;\nQuestion;Answer\nHow heavy?;"2 kg; or so"\n')
    dates = _of("2027-03-25T23:30:00+02:00", "25/03/27 9:05 pm GMT+2", "2027年3月25日 下午3:00", "March 25, 2027")
    messages = _of("My L1 broke, order #5001. How long is the warranty? and can i pay by card", "L1多重？另外能退款吗")
    updates = _of(*(json.dumps({"update_id": 1, **update}) for update in _updates()))
    return {
        "markdown": Target(_document(".md"), _of(_MARKDOWN)),
        "html": Target(_document(".html"), _of(_HTML)),
        "text": Target(_document(".txt"), _of(_TEXT)),
        "csv": Target(_document(".csv"), sheets),
        "xlsx": _excel(),
        "docx": _word(),
        "pdf": _pdf(),
        "front-matter": Target(_front_matter, _of(_FRONT_MATTER)),
        "config": Target(_config, _of(_CONFIG)),
        "cases": Target(_cases, _of(_CASES)),
        "orders": Target(_orders, _of(LAMPS["orders.csv"])),
        "examples": Target(_examples("examples.csv"), _of("text,intent\nMoney back please,refund\nNice day,\n")),
        "json-lines": Target(_examples("examples.jsonl"), _of('{"text": "Money back", "intent": "refund"}\n')),
        "dates": Target(_date, dates, (ValueError,)),
        "money": Target(_money, _of("1.299,00", "€ 49.90"), (BadAmountError,)),
        "quantities": Target(_quantities, _of("$1,200.50 in two and a half years at -5 °C", "两百五十克"), ()),
        "splitting": Target(_splitting, messages, ()),
        "hours": Target(_hours, _of("mon-fri, sun\n09:00-12:00, 22:00-02:00\n2027-01-15 to 2027-01-20"), (ValueError,)),
        "telegram-pieces": Target(_telegram_pieces, _of("Two lamps. 👨‍👩‍👧‍👦 🇩🇪\n\n灯重两公斤。 Dust it weekly."), ()),
        "mail": Target(read_mail, [*_of(*NEW_TEXTS), bounce({"To": "a@b.example", "Message-ID": "<1@b>"})], ()),
        "telegram-updates": Target(_update, updates, (ValidationError,)),
    }

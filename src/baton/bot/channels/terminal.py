"""`baton chat`: a conversation in the terminal, or JSON lines for programs."""

import asyncio
import io
import json
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from rich.console import Console
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text
from sqlalchemy import Row

from baton.bot.app import App
from baton.coordinator.reply.blocks import styled
from baton.coordinator.reply.record import Reply
from baton.features.analytics import traces
from baton.features.conversations.receiving import Desk, Incoming, OtherCustomerError
from baton.features.conversations.safe_input import MessageTooLargeError
from baton.language.text import shorten

_GLIMPSE = 100  # three whole passages would bury the reply, and read like its answer
_HELP = "/trace  how the last reply came about    /as ID  sign in    /today DATE    /new  start again    /quit"
_WITH_PERSON = "A person has this conversation now, so the bot stays out. Type /new to start again."
_STYLES = {
    "text": "none",
    "question": "bold",
    "quoted": "green",
    "heading": "bold green",
    "code": "cyan",
    "address": "dim",
    "source": "dim",
}


class _Line(BaseModel, coerce_numbers_to_str=True, extra="allow"):
    conversation: str = Field("default", min_length=1, max_length=200)
    text: str
    customer: str | None = None
    today: date | None = None


async def chat_in_json_lines(desk: Desk) -> None:
    """One line out for each line in. A line that is refused gets `error` in place of a turn record."""
    while raw := await _typed(sys.stdin.buffer.readline):
        if not raw.strip():
            continue
        line = None
        try:
            line = _Line.model_validate_json(raw.removeprefix(b"\xef\xbb\xbf"))
            if line.model_extra:  # such as a script's own labels
                print(f"baton: these fields are not read: {json.dumps(list(line.model_extra))}", file=sys.stderr)
            incoming = Incoming(line.conversation, line.text, "terminal", None, line.customer or None, line.today)
            out = (await desk.ask(incoming, settled=True)).model_dump_json()
        except ValidationError as error:
            causes = (": ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors())
            out = json.dumps({"conversation": None, "error": "; ".join(causes)})
        except (OtherCustomerError, MessageTooLargeError) as error:
            out = json.dumps({"conversation": line and line.conversation, "error": str(error)})
        sys.stdout.buffer.write(out.encode() + b"\n")
        sys.stdout.buffer.flush()


async def chat(app: App, customer: str | None, today: date | None, trace: bool) -> None:
    console, number = Console(highlight=False), 1
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a backspace can cut a Chinese character in half
    console.print(Text(app.shop.config.name, "bold"), Text(_HELP, "dim"), sep="\n")
    while True:
        try:
            text = (await _typed(lambda: console.input("\n[bold cyan]you ›[/] "))).strip()
        except EOFError:
            return
        match text.split(maxsplit=1):
            case []:
                pass
            case ["/quit" | "/exit"]:
                return
            case ["/trace"]:
                console.print(_trace(await app.database.read(traces.last_trace, f"c{number}")))
            case ["/new"] | ["/as", _]:
                # A conversation belongs to one customer, so another needs a new one.
                number += 1 if customer or text == "/new" else 0
                customer = text[4:].strip() or customer
                console.print(Text(f"Talking as {customer or 'an anonymous visitor'}.", "dim"))
            case ["/today", day] if _is_date(day):
                today = date.fromisoformat(day)
            case [command, *_] if command.startswith("/"):
                console.print(Text(_HELP, "dim"))
            case _:
                await _say(app.desk, console, Incoming(f"c{number}", text, "terminal", None, customer, today))
                if trace:
                    console.print(_trace(await app.database.read(traces.last_trace, f"c{number}")))


async def _say(desk: Desk, console: Console, incoming: Incoming) -> None:
    try:
        received = await desk.receive(incoming)
    except MessageTooLargeError as error:
        console.print(Text(str(error), "red"))
        return
    _show(console, await desk.record(incoming.conversation, received))
    for reply in (await desk.record(incoming.conversation, received, settled=True)).follow_ups:
        _show(console, reply)


def _show(console: Console, reply: Reply) -> None:
    text = Text("" if reply.blocks else _WITH_PERSON)
    for stretch in styled(reply.blocks):
        text.append(stretch.text, Style.parse(_STYLES[stretch.style]) + Style(link=stretch.url))
    for card in (card for part in reply.parts for card in part.related):
        opening = shorten(" ".join(card.quote.split()), _GLIMPSE)
        text.append(f"\nMay help ({shorten(card.title, 80)}): {opening}", "dim italic")
    console.print(Text("\nbot ›", "bold magenta"), Padding(text, (0, 0, 0, 2), expand=False), sep="\n")


def _trace(events: list[Row[Any]]) -> Table:
    table = Table("ms", "part", "step", "what", box=None, header_style="dim")
    for event in sorted(events, key=lambda event: (event.turn_id, event.kind == "reply", event.part or 0, event.ms)):
        part = "" if event.part is None else str(event.part + 1)
        table.add_row(f"{event.ms:.0f}", part, event.kind, Text(describe(event.kind, event.data)))
    return table


def describe(kind: str, data: dict[str, Any]) -> str:
    match kind:
        case "route":
            intent = data["intent"] or "off topic"
            return f"“{data['question']}” → {intent} by {data['routed_by']} ({data['confidence']:.2f})"
        case "handoff":
            return f"{data['from']} → {data['to']}, hop {data['hop_count']}, facts {data['facts'] or 'none'}"
        case "guard":
            return f"{data['guard']}: stopped {data['sender']} → {data['to']} ({data['reason']})"
        case "llm":
            return (
                f"{data['purpose']}, {data['prompt_tokens'] + data['completion_tokens']} tokens {data['failure'] or ''}"
            )
        case "search":
            return f"read {len(data['read'])} passages" + "".join(f", best {hit[2]:.2f}" for hit in data["read"][:1])
        case "card":
            return f"{data['document']}@{data['version']}, {data['section']}"
        case "decision":
            aside = "".join(f"; set aside {a['document']}@{a['version']} ({a['why']})" for a in data["set_aside"])
            return " ".join(filter(None, (data["status"], data["reason"], data["need"], data["why"]))) + aside
        case _:
            return str(data.get("outcome") or data)


def _is_date(text: str) -> bool:
    try:
        return bool(date.fromisoformat(text))
    except ValueError:
        return False


async def _typed(read: Callable[[], Any]) -> Any:
    """Waits for input in a daemon thread, since the loop's own threads would keep Ctrl-C waiting for Enter."""
    done: Future[Any] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result(read())
        except Exception as error:  # raised again in the caller, who would otherwise wait for ever
            done.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(done)

"""A strict fake of Telegram's Bot API on loopback. Run this file to chat with a Baton server through it."""

import asyncio
import itertools
import json
import re
import sys
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import ClientError, ClientSession, web

TOKEN = "424242:fake-TOKEN_for-loopback-only"
ME = {"id": 424242, "is_bot": True, "first_name": "Support", "username": "shop_support_bot"}
_WHERE = {"chat_id", "message_thread_id"}
# A parameter that is not modelled, such as parse_mode, is refused.
PARAMETERS = {
    "getMe": set(),
    "getChat": {"chat_id"},
    "getUpdates": {"offset", "timeout", "allowed_updates"},
    "getWebhookInfo": set(),
    "setWebhook": {"url", "secret_token", "allowed_updates"},
    "deleteWebhook": set(),
    "setMyCommands": {"commands", "language_code"},
    "getFile": {"file_id"},
    "answerCallbackQuery": {"callback_query_id", "text"},
    "sendChatAction": _WHERE | {"action"},
    "sendMessage": _WHERE | {"text", "entities", "link_preview_options", "reply_parameters", "reply_markup"},
    "sendPhoto": _WHERE | {"photo"},
    "sendDocument": _WHERE | {"document"},
}
_JSON = {"allowed_updates", "commands", "entities", "link_preview_options", "reply_parameters", "reply_markup"}
_NUMBERS = _WHERE | {"offset", "timeout"}


class Refusal(Exception):
    """An error as Telegram words it. A 502 is a proxy's page, which repeats the URL and so the token."""

    def __init__(self, status, description="", **parameters):
        self.status, self.description, self.parameters = status, description, parameters


@dataclass
class Sent:
    """Something that the bot has sent."""

    method: str
    parameters: dict
    message: dict

    @property
    def text(self):
        return self.parameters.get("text", "")

    @property
    def buttons(self):
        rows = self.parameters.get("reply_markup", {}).get("inline_keyboard", [])
        return {button["text"]: button.get("callback_data") or button["url"] for row in rows for button in row}

    @property
    def styled(self):
        wide = self.text.encode("utf-16-le")
        spans = [(each["offset"], each["offset"] + each["length"]) for each in self.parameters.get("entities", [])]
        return [wide[2 * start : 2 * end].decode("utf-16-le") for start, end in spans]


class FakeTelegram:
    """`before(method, parameters)` and `after(…)` may block, or raise a `Refusal`: after, the call has taken effect.

    Whatever a well-made bot would not have done is listed in `violations`. With `paced`, flooding gets a 429.
    The first request for each file fails, in the words that Telegram has for its own passing faults.
    """

    def __init__(self, paced=False):
        self.paced, self.before, self.after = paced, None, None
        self.pending, self.violations, self.calls = [], [], []
        self.sent = defaultdict(list)
        self.chats, self.files, self.blocked, self.moved, self.answers, self.commands = {}, {}, set(), {}, {}, {}
        self.update_ids, self.numbers = itertools.count(700_000_000), itertools.count(1)
        self.webhook = self.secret = self.allowed = None
        self._news, self._poller, self._held = asyncio.Event(), None, {}
        self._asked_for = set()

    async def start(self, port=0):
        site = web.Application(client_max_size=50 * 2**20)
        site.router.add_post("/bot{token}/{method}", self._serve)
        site.router.add_get("/file/bot{token}/files/{file_id}", self._serve)
        self._runner = web.AppRunner(site, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def close(self):
        await self._runner.cleanup()

    def person(self, number, name="Ann", *, group=None, topic=None, language="en"):
        chat = {"id": group, "type": "supergroup", "title": "Fans"} if group else {"id": number, "type": "private"}
        self.chats[chat["id"]] = chat
        return Person(self, {"id": number, "is_bot": False, "first_name": name, "language_code": language}, chat, topic)

    def push(self, kind, content):
        update = {"update_id": next(self.update_ids), kind: content}
        if self.allowed is None or kind in self.allowed:
            self.repeat(update)
        return update

    def repeat(self, update):
        self.pending.append(update)
        self._wake()

    async def call_webhook(self, server):
        """Posts what is pending to `server`, which stands for the proxy behind the webhook's public address."""
        assert self.webhook and urlsplit(server).hostname == "127.0.0.1"
        url, headers = server + urlsplit(self.webhook).path, {"X-Telegram-Bot-Api-Secret-Token": self.secret or ""}
        async with ClientSession(headers=headers) as session:
            with suppress(ClientError):
                while self.pending:
                    async with session.post(url, json=self.pending[0], allow_redirects=False) as response:
                        if response.status != 200:
                            return response.status
                    del self.pending[0]
                return 200

    async def _serve(self, request):
        method, parameters = request.match_info.get("method", "download"), {}
        try:
            if request.match_info["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            parameters = dict(request.match_info) if method == "download" else await self._read(method, request)
            self.calls.append((method, parameters))
            await (self.before or _nothing)(method, parameters)
            result = await getattr(self, f"_{method}")(parameters)
            await (self.after or _nothing)(method, parameters)
        except Refusal as refusal:
            if refusal.status == 502:
                return web.Response(status=502, text=f"<h1>Bad Gateway</h1>{request.path}", content_type="text/html")
            if "retry_after" in refusal.parameters and method != "sendChatAction":
                self._held[parameters.get("chat_id")] = time.monotonic() + refusal.parameters["retry_after"]
            body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            return web.json_response(body | {"parameters": refusal.parameters}, status=refusal.status)
        return web.Response(body=result) if method == "download" else web.json_response({"ok": True, "result": result})

    async def _read(self, method, request):
        self._require(method in PARAMETERS, f"there is no method {method}")
        form, parameters = await request.post(), {}
        for name, value in form.items():
            if isinstance(value, str) and value.startswith("attach://") and name in ("photo", "document"):
                attached = form[value.removeprefix("attach://")]
                parameters[name] = (attached.filename, attached.file.read())
            elif isinstance(value, str):
                parameters[name] = json.loads(value) if name in _JSON | _NUMBERS else value
        self._require(set(parameters) <= PARAMETERS[method], f"{method} does not take all of {list(parameters)}")
        return parameters

    def _require(self, holds, description):
        if not holds:
            self.violations.append(description)
            raise Refusal(400, f"Bad Request: {description}")

    def _wake(self):
        self._news.set()
        self._news = asyncio.Event()

    async def _getMe(self, _):
        return ME

    async def _getChat(self, given):
        gifts = ["unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels"]
        about = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": dict.fromkeys(gifts, False)}
        return self._chat(given) | about

    async def _getUpdates(self, given):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self.allowed, self._poller = given.get("allowed_updates", self.allowed), given
        self._wake()
        self.pending[:] = [update for update in self.pending if update["update_id"] >= given.get("offset", 0)]
        with suppress(TimeoutError):
            async with asyncio.timeout(given.get("timeout", 0)):
                while not self.pending and self._poller is given:
                    await self._news.wait()
        if self._poller is not given:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        self.pending[:] = [update for update in self.pending if update["update_id"] >= given.get("offset", 0)]
        return sorted(self.pending, key=lambda update: update["update_id"])[:100]

    async def _getWebhookInfo(self, _):
        return {"url": self.webhook or "", "has_custom_certificate": False, "pending_update_count": len(self.pending)}

    async def _setWebhook(self, given):
        self._require(given["url"].startswith("https://"), "an HTTPS URL must be provided for webhook")
        self._require(re.fullmatch(r"[\w-]{1,256}", given.get("secret_token", ""), re.ASCII), "bad secret token")
        self.webhook, self.secret, self.allowed = given["url"], given["secret_token"], given.get("allowed_updates")
        return True

    async def _deleteWebhook(self, _):
        self.webhook = None
        return True

    async def _setMyCommands(self, given):
        for each in given["commands"]:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", each["command"]) and each["description"], "bad command")
        self.commands[given.get("language_code")] = {each["command"]: each["description"] for each in given["commands"]}
        return True

    async def _getFile(self, given):
        file = given["file_id"]
        if file not in self.files or len(self.files[file]) > 20 * 2**20:
            raise Refusal(400, "Bad Request: file is too big" if file in self.files else "Bad Request: invalid file_id")
        if file not in self._asked_for:
            self._asked_for.add(file)
            raise Refusal(400, "Bad Request: wrong file_id or the file is temporarily unavailable")
        return {"file_id": file, "file_unique_id": file, "file_path": f"files/{file}"}

    async def _download(self, given):
        return self.files[given["file_id"]]

    async def _answerCallbackQuery(self, given):
        self._require(len(given.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        self.answers[given["callback_query_id"]] = given.get("text", "")
        return True

    async def _sendChatAction(self, given):
        return bool(self._chat(given))

    async def _sendMessage(self, given):
        size = len(given.get("text", "").encode("utf-16-le")) // 2
        self._require(given.get("text", "").strip(), "message text is empty")
        self._require(size <= 4096, "message is too long")
        self._require(all(e["offset"] + e["length"] <= size for e in given.get("entities", [])), "bad entity")
        self._require(len(given.get("entities", [])) <= 100, "entities past the hundredth are lost")
        for label, data in Sent("", given, {}).buttons.items():
            self._require(label and (data.startswith("https://") or len(data.encode()) <= 64), "BUTTON_DATA_INVALID")
        return self._deliver("sendMessage", given)

    async def _sendPhoto(self, given):
        self._require(len(given["photo"][1]) <= 10 * 2**20, "the photo is too big")
        return self._deliver("sendPhoto", given)

    async def _sendDocument(self, given):
        return self._deliver("sendDocument", given)

    def _chat(self, given):
        chat = given["chat_id"]
        if chat in self.moved:
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat])
        if chat in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if chat not in self.chats:
            raise Refusal(400, "Bad Request: chat not found")
        return self.chats[chat]

    def _deliver(self, method, given):
        chat, now = self._chat(given), time.monotonic()
        if now < self._held.get(chat["id"], 0) - 0.05:
            self.violations.append(f"sent to {chat['id']} before retry_after had passed")
        if self.paced and self._floods(chat["id"], now):
            self.violations.append(f"flooded {chat['id']}")
            raise Refusal(429, "Too Many Requests: retry after 1", retry_after=1)
        message = {"message_id": next(self.numbers), "date": int(time.time()), "chat": chat, "from": ME, "at": now}
        if topic := given.get("message_thread_id"):
            message |= {"message_thread_id": topic, "is_topic_message": True}
        self.sent[chat["id"]].append(Sent(method, given, message))
        return message

    def _floods(self, chat, now):
        """One a second, with short bursts let through; 20 a minute in a group; 30 a second in all."""
        ages = [now - sent.message["at"] for sent in reversed(self.sent[chat])]
        last_second = sum(now - sent.message["at"] < 1 for some in self.sent.values() for sent in some[-30:])
        in_group = chat < 0 and sum(age < 60 for age in ages) >= 20
        return in_group or last_second >= 30 or any(count > age + 4 for count, age in enumerate(ages, 1))


async def _nothing(*_):
    pass


@dataclass
class Person:
    """Someone with Telegram open on one chat. Each action gives the update that it makes."""

    telegram: FakeTelegram
    user: dict
    chat: dict
    topic: int | None = None
    _read: int = field(default=0, init=False)

    @property
    def got(self):
        return self.telegram.sent[self.chat["id"]]

    def send(self, **content):
        message = {"message_id": next(self.telegram.numbers), "date": int(time.time()), "chat": dict(self.chat)}
        topic = {"message_thread_id": self.topic, "is_topic_message": True} if self.topic else {}
        given = {name: value for name, value in content.items() if value is not None}
        return self.telegram.push("message", {**message, "from": self.user, **topic, **given})

    def say(self, text, **more):
        return self.send(text=text, **more)

    def photo(self, content, caption=None, album=None):
        return self.send(photo=self.sizes(content), caption=caption, media_group_id=album)

    def sizes(self, content):
        return [self._file(b"thumbnail", width=90, height=60), self._file(content, width=1280, height=850)]

    def rich(self, *blocks):
        """Formatted or pasted text, which comes with no `text`. A string stands for a paragraph."""
        whole = [{"type": "paragraph", "text": block} if isinstance(block, str) else block for block in blocks]
        return self.send(rich_message={"blocks": whole})

    def document(self, name, content, caption=None):
        return self.send(document=self._file(content, file_name=name), caption=caption)

    def edit(self, update, **content):
        """A field that is given as None is removed."""
        [message] = [value for name, value in update.items() if name != "update_id"]
        edited = {**message, "edit_date": int(time.time()), **content}
        return self.telegram.push("edited_message", {name: kept for name, kept in edited.items() if kept is not None})

    def react(self, update):
        """A first reaction comes as an edit that changes nothing."""
        return self.edit(update)

    def press(self, sent, label=None, data=None):
        query = {"id": str(next(self.telegram.numbers)), "from": self.user, "chat_instance": "1"}
        return self.telegram.push(
            "callback_query", query | {"message": sent.message, "data": data or sent.buttons[label]}
        )

    async def hears(self, words="", patience=90):
        """The next thing from the bot that holds these words. What came before it counts as read."""
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            for place in range(self._read, len(self.got)):
                if words in self.got[place].text:
                    self._read = place + 1
                    return self.got[place]
            await asyncio.sleep(0.01)
        raise AssertionError(f"no message with “{words}” among {[sent.text for sent in self.got[self._read :]]}")

    def _file(self, content, **about):
        name = f"file{next(self.telegram.numbers)}"
        self.telegram.files[name] = content
        return {"file_id": name, "file_unique_id": name, "file_size": len(content), **about}


async def chat_in_terminal(port):
    telegram = await FakeTelegram(paced=True).start(port)
    you, staff = telegram.person(1001, "You"), telegram.person(1002, group=-1001)
    print(f"Start Baton with:\n  BATON_TELEGRAM_TOKEN={TOKEN} BATON_TELEGRAM_API_URL={telegram.url} baton demo")
    print(f"Add BATON_TELEGRAM_STAFF_CHAT={staff.chat['id']} to see the staff's notices as well.")
    print("Type a message, a /command or a deep link. `#1` presses a button, `+PATH` sends a file, Ctrl-D ends.")
    print("`*TEXT` sends a rich message.")

    async def show(method, given):
        if method in ("sendMessage", "sendPhoto", "sendDocument"):
            sent = telegram.sent[given["chat_id"]][-1]
            text = sent.text or f"[file: {(given.get('photo') or given['document'])[0]}]"
            buttons = "".join(f"\n  #{number} {label}" for number, label in enumerate(sent.buttons, 1))
            print(f"{'bot' if given['chat_id'] > 0 else 'to staff'}> {text}{buttons}", flush=True)

    telegram.after = show
    lines = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(lines), sys.stdin)
    async for line in lines:
        try:
            _act(you, line.decode().strip())
        except (OSError, IndexError) as error:
            print(error if isinstance(error, OSError) else "There is no such button.")
    await telegram.close()


def _act(you, line):
    if re.fullmatch(r"#[1-9]", line):
        sent = [sent for sent in you.got if sent.buttons][-1]
        you.press(sent, list(sent.buttons)[int(line[1]) - 1])
    elif line.startswith("+"):
        you.document(Path(line[1:]).name, Path(line[1:]).expanduser().read_bytes())
    elif line.startswith("*"):
        you.rich(line[1:])
    elif line:
        you.say(re.sub(r"^https://t\.me/\w+\?start=", "/start ", line))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(chat_in_terminal(int(sys.argv[1]) if sys.argv[1:] else 8081))

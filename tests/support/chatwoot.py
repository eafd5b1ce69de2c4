"""A Chatwoot with one agent bot, written from Chatwoot's source. Give it to a `FakeServer`.

Whatever a real one would refuse, or would do without being meant to, is noted in `violations`.
"""

import asyncio
import copy
import hmac
import json
import re
import threading
import time
from collections import deque
from itertools import count

import httpx

from support.fakes import Reply

TOKEN, STAFFS_TOKEN, SECRET, ACCOUNT = "tQ7bot4xKw9", "mZ2kim8pLd5", "secret-of-the-bot", 3
WIDGET, WHATSAPP, INSTAGRAM = "Channel::WebWidget", "Channel::Whatsapp", "Channel::Instagram"
API, EMAIL = "Channel::Api", "Channel::Email"
BOT, KIM = {"id": 1, "name": "Baton", "type": "agent_bot"}, {"id": 2, "name": "Kim", "type": "user"}
_CALL = re.compile(rf"/api/v1/accounts/{ACCOUNT}/conversations/(\d+)/(messages|toggle_status|toggle_priority)")


class Conversation:
    """Each change queues the event that the bot would get, with the conversation as it is at that moment."""

    def __init__(self, chatwoot, number, medium, verified, contact):
        self.chatwoot, self.number, self.medium, self.verified = chatwoot, number, medium, verified
        self.contact = {"id": number, "name": "Visitor", "email": None, "identifier": None, **contact}
        self.status, self.priority, self.updated_at = "pending", None, time.time()
        self.messages, self.events, self.delivered = [], deque(), []

    @property
    def replies(self):
        return [each for each in self.messages if each["sender"] == BOT and not each["private"]]

    @property
    def notes(self):
        return [each["content"] for each in self.messages if each["sender"] == BOT and each["private"]]

    def say(self, content, **more):
        with self.chatwoot.lock:
            if reopened := {"resolved": "pending", "snoozed": "open"}.get(self.status):
                self.set_status(reopened)
            return self.add(content, "incoming", self.contact, **more)

    def identify(self, identifier, *, is_signed=False):
        """As the widget does. An unsigned identifier replaces a signed one, and the visitor stays verified."""
        if is_signed or not self.chatwoot.enforces_validation:
            self.contact["identifier"], self.verified = identifier, self.verified or is_signed

    def staff_say(self, content, **more):
        """The status stays as it is, even if that is pending."""
        return self.add(content, "outgoing", KIM, **more)

    def press(self, words):
        """Only the widget reports a choice. WhatsApp sends the title as a message."""
        message = self.replies[-1]
        [item] = [item for item in message["content_attributes"]["items"] if words in item["title"]]
        if self.medium != WIDGET:
            return self.say(item["title"])
        return self.update(message, submitted_values=[item])

    def add(self, content, message_type, sender, **more):
        with self.chatwoot.lock:
            message = {"id": next(self.chatwoot.ids), "content": content, "message_type": message_type}
            message |= {"sender": sender, "private": False, "content_type": "text", "content_attributes": {}, **more}
            self.messages.append(message)
            self._announce("message_created", message)
            return message

    def update(self, message, **attributes):
        with self.chatwoot.lock:
            message["content_attributes"] = message["content_attributes"] | attributes
            self._announce("message_updated", message)

    def set_status(self, status):
        with self.chatwoot.lock:
            before, self.status = self.status, status
            if before != status and (event := {"open": "opened", "resolved": "resolved"}.get(status)):
                self._announce(f"conversation_{event}")
            if before != status and self.number % 2:  # only some versions tell a bot of the other changes
                self._announce("conversation_status_changed")
                self._announce("conversation_updated")

    def _announce(self, event, message=None):
        self.updated_at = max(time.time(), self.updated_at + 1e-4)
        snapshot = {name: getattr(self, name) for name in ("status", "priority", "updated_at")}
        snapshot |= {"id": self.number, "channel": self.medium, "messages": [{"account_id": ACCOUNT}]}
        snapshot["meta"] = {"sender": self.contact | {"type": "contact"}, "hmac_verified": self.verified}
        about = {**message, "conversation": snapshot, "account": {"id": ACCOUNT}} if message else snapshot
        self.events.append(copy.deepcopy({**about, "event": event}))

    async def deliver(self, http, url, event, pause=0.0):
        """Whether the bot took it. Only a 429 or a 500 is tried again; a message that fails goes to staff."""
        for _ in range(3):
            body, status = json.dumps(event).encode(), None
            try:
                status = (await http.post(f"{url}/chatwoot/webhook", content=body, headers=signed(body))).status_code
            except httpx.TransportError:
                break
            if status not in (429, 500):
                break
            await asyncio.sleep(pause)
        if status == 200:
            self.delivered.append(event)
        elif status and status < 500:
            self.chatwoot.violations.append(f"{event['event']} was refused with {status}")
        elif event["event"].startswith("message_") and self.status == "pending":
            self.set_status("open")
        return status == 200


class FakeChatwoot:
    """`before(request)` and `after(request)` surround a call's effect, and may give a `Reply` in place of its own."""

    def __init__(self):
        self.conversations, self.violations, self.version = {}, [], "4.16.1"
        self.enforces_validation = False  # as in a new inbox
        self.ids, self.lock = count(501), threading.RLock()
        self.before = self.after = lambda request: None

    def start(self, medium=WIDGET, *, verified=False, **contact):
        number = len(self.conversations) + 1
        return self.conversations.setdefault(number, Conversation(self, number, medium, verified, contact))

    def __call__(self, request):
        if request.path == "/api":
            return {"version": self.version, "queue_services": "ok", "data_services": "ok"}
        if (token := request.headers.get("api_access_token")) == STAFFS_TOKEN:
            return KIM
        if token is None:
            return Reply(401, {"errors": ["You need to sign in or sign up before continuing."]})
        if token != TOKEN:
            return Reply(401, {"error": "Invalid Access Token"})
        if request.method != "POST" or not (call := _CALL.fullmatch(request.path)):
            return Reply(401, {"error": "Access to this endpoint is not authorized for bots"})
        if (conversation := self.conversations.get(int(call[1]))) is None:
            return Reply(404, {"error": "Resource could not be found"})
        if not request.body:  # its sender was killed after the headers
            return Reply(400)
        if fault := self.before(request):
            return fault
        with self.lock:
            self.violations += getattr(self, f"_{call[2]}")(conversation, request.json)
        return self.after(request) or {}

    def _messages(self, conversation, given):
        content, items = given["content"], given.get("content_attributes", {}).get("items")
        if not content.strip() or len(content) > 150_000 or given.get("message_type", "outgoing") != "outgoing":
            yield "a message is empty, too long, or not outgoing"
        if re.search(r"\{[{%]|\{% endraw", re.sub(r"(?s)`(?:(?!\{% *endraw).)*?`", "", content)):
            yield f"Liquid would fill in: {content}"
        if "(mention://" in content:
            yield f"staff would be mentioned: {content}"
        if (given.get("content_type") == "input_select") != bool(items):
            yield "buttons need the type input_select, and that needs buttons"
        if any(item.keys() != {"title", "value"} for item in items or ()):
            yield "a button has only a title and a value"
        if not given.get("private"):
            yield from _limits(conversation.medium, content, [item["title"] for item in items or ()])
        kept = {name: given[name] for name in ("private", "content_type", "content_attributes") if name in given}
        conversation.add(content, "outgoing", BOT, **kept)

    def _toggle_status(self, conversation, given):
        if given.get("status") not in ("open", "resolved", "pending", "snoozed"):
            yield "with no status, it flips"
        conversation.set_status(given.get("status", "resolved" if conversation.status == "open" else "open"))

    def _toggle_priority(self, conversation, given):
        if given.get("priority") not in ("low", "medium", "high", "urgent"):
            yield f"there is no priority {given.get('priority')}"
        conversation.priority = given.get("priority")


def _limits(medium, content, titles):
    """Those of the messenger behind Chatwoot."""
    if medium == WHATSAPP and len(content) > (1024 if titles else 4096):
        yield "too long for WhatsApp"
    if medium == WHATSAPP and (len(titles) > 10 or len(set(titles)) < len(titles) or any(len(t) > 20 for t in titles)):
        yield f"WhatsApp refuses these buttons: {titles}"
    if medium == INSTAGRAM and (len(content.encode()) > 1000 or titles):
        yield "too long for Instagram, or with buttons"


def signed(body, secret=SECRET, age=0):
    at = str(int(time.time()) - age)
    digest = hmac.new(secret.encode(), f"{at}.".encode() + body, "sha256").hexdigest()
    return {"Content-Type": "application/json", "X-Chatwoot-Timestamp": at, "X-Chatwoot-Signature": f"sha256={digest}"}


def settings(url):
    return {"chatwoot_url": url, "chatwoot_token": TOKEN, "chatwoot_secret": SECRET}

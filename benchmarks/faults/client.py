"""Calls Baton as a careful client behind a load balancer does: any web process, and again until it answers."""

import asyncio
import json
import random
import re
import secrets
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

import aiohttp
import jwt

_BROKEN = (aiohttp.ClientError, TimeoutError)
_PAUSE_SECONDS = 0.5


class Answer(NamedTuple):
    status: int
    text: str
    headers: object

    @property
    def json(self):
        return json.loads(self.text)


class RefusedError(Exception):
    """Baton refused a call that it should have taken."""


def new_session():
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(sock_connect=10, sock_read=60),
    )


class Client:
    def __init__(self, cluster, session, seed=1):
        self.cluster, self.session, self._dice = cluster, session, random.Random(seed)
        self.retries = Counter()  # by status, and "connection"
        self.server_errors = []
        self._key = {"Authorization": f"Bearer {cluster.environment['BATON_API_KEY']}"}

    def any_web(self):
        return self._dice.choice([web for web in self.cluster.webs if web.ready.is_set()] or self.cluster.webs).url

    async def call(self, method, path, allowed=(), **options):
        while True:
            try:
                async with self.session.request(method, self.any_web() + path, allow_redirects=False, **options) as got:
                    answer = Answer(got.status, await got.text(), got.headers)
            except _BROKEN:
                self.retries["connection"] += 1
            else:
                if answer.status < 400 or answer.status in allowed:
                    return answer
                if answer.status < 500 and answer.status != 429:
                    raise RefusedError(f"{method} {path} got {answer.status}: {answer.text[:300]}")
                self.retries[answer.status] += 1
                if answer.status not in (429, 503):
                    self.server_errors.append(f"{method} {path} got {answer.status}")
            await asyncio.sleep(_PAUSE_SECONDS)

    async def post(self, conversation, **message):
        path = f"/api/v1/conversations/{conversation}/messages"
        return (await self.call("POST", path, json=message, headers=self._key)).json

    async def ticket(self, number, **reply):
        """Reads it, or replies in it."""
        if reply:
            return (await self.call("POST", f"/api/v1/tickets/{number}/replies", json=reply, headers=self._key)).json
        return (await self.call("GET", f"/api/v1/tickets/{number}?shown=20", headers=self._key)).json

    async def transcript(self, conversation):
        path = f"/api/v1/conversations/{conversation}/messages"
        return (await self.call("GET", path, headers=self._key)).json["messages"]


class Widget:
    """A signed-in visitor's browser. Its stream resumes from the last message that it showed."""

    def __init__(self, client):
        self._client, self._headers, self._keys = client, {}, set()
        self.shown = []  # each message's id, and when it came
        self._idle_after = set()  # the customer's messages after which the bot has been seen to stop typing
        self._news = asyncio.Event()

    async def open(self, customer):
        claims = {"sub": customer, "aud": "baton-widget", "exp": int(time.time()) + 3500}
        token = jwt.encode(claims, self._client.cluster.environment["BATON_WIDGET_SECRET"])
        opened = (await self._client.call("POST", "/widget/session", json={"token": token})).json
        self._headers = {"Authorization": f"Bearer {opened['session']}"}
        return opened["conversation"]

    async def post(self, **message):
        await self._client.call("POST", "/widget/messages", json=message, headers=self._headers)

    async def replied_to(self, key):
        while key not in self._idle_after:
            self._news.clear()
            await self._news.wait()

    async def listen(self):
        while True:
            headers = self._headers | {"Last-Event-ID": str(self.shown[-1][0] if self.shown else 0)}
            with suppress(*_BROKEN):
                async with self._client.session.get(f"{self._client.any_web()}/widget/events", headers=headers) as got:
                    if got.status == 500:
                        self._client.server_errors.append("GET /widget/events got 500")
                    async for line in got.content:
                        if line.startswith(b"data: ") and line.endswith(b"\n"):
                            self._take(json.loads(line[6:]))
            await asyncio.sleep(2 * _PAUSE_SECONDS)

    def _take(self, data):
        if "author" in data:
            self.shown.append((data["id"], time.time()))
            self._keys.add(data["key"])
        elif not data["typing"]:
            self._idle_after |= self._keys
            self._news.set()


class Agent:
    """A member of staff, on the console's own routes."""

    def __init__(self, client):
        self._client, self._headers = client, {}

    async def sign_in(self):
        form = {"name": "kim", "password": secrets.token_hex(12)}
        await self._client.cluster.add_agent(**form)
        signed_in = await self._client.call("POST", "/console/sign-in", data=form)
        self._headers["Cookie"] = signed_in.headers["Set-Cookie"].partition(";")[0]
        self._headers["X-CSRF-Token"] = re.search(r'"X-CSRF-Token": "(.+?)"', await self.page("/password"))[1]

    async def page(self, path):
        return (await self._client.call("GET", f"/console{path}", headers=self._headers)).text

    async def press(self, path, allowed=(), **form):
        return await self._client.call("POST", f"/console{path}", allowed, data=form, headers=self._headers)

    async def approve(self, ticket, order):
        """Double-clicks, and overrules any check that objects. Only Baton's own limits stand in the way."""
        while True:
            cards = (await self.page(f"/tickets/{ticket}/proposals")).split("<section")
            waiting = [card for card in cards if f"<bdi>{order}</bdi>" in card and '/approve"' in card]
            if not waiting:
                return
            here, seen = re.search(r'"/console(/proposals/\d+)/', waiting[0])[1], re.search(_SEEN, waiting[0])[1]
            clicks = [self.press(f"{here}/approve", [409], seen=seen, note="Goodwill") for _ in range(2)]
            if any("has already been approved" in answer.text for answer in await asyncio.gather(*clicks)):
                await self.press(f"{here}/reject", [409])
            await asyncio.sleep(0.1)

    async def withdraw(self, proposal):
        """Presses Stop trying and Withdraw approval until that works. Gives how often a call was in the way."""
        refusals = 0
        while True:
            await self.press(f"/proposals/{proposal}/stop", [409])
            answer = await self.press(f"/proposals/{proposal}/reject", [409], status="failed")
            if answer.status != 409 or " is rejected" in answer.text or " is paid" in answer.text:
                return refusals
            refusals += "may yet pay it" in answer.text
            await asyncio.sleep(_PAUSE_SECONDS)


_SEEN = r'name="seen" value="(.*?)"'

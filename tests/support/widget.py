"""A shop's site on a second origin with the widget on it, and the widget's calls without a browser."""

import asyncio
import io
import json
import time
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import jwt
from PIL import Image
from playwright.async_api import expect

from support.fakes import Reply
from support.workspaces import LAMPS

SECRET = "a-secret-that-only-the-shop-and-baton-know"
_HOSTILE = b"""
html { font-size: 4px }
body { transform: translateZ(0); overflow: hidden; min-height: 3000px }
body * { color: red !important; background: lime !important; font: italic 40px/3 serif !important;
         letter-spacing: 9px !important; text-transform: uppercase !important; direction: rtl !important }
body > :not(main), div, button, dialog, textarea { display: none !important; opacity: .2 !important }
"""


def token(customer, seconds=600, secret=SECRET, **claims):
    return jwt.encode({"sub": customer, "aud": "baton-widget", "exp": int(time.time()) + seconds, **claims}, secret)


def picture():
    Image.new("RGB", (1600, 1200), "teal").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def log(page):
    return page.get_by_role("log")


async def say(page, text, reply=None):
    await page.locator("textarea").fill(text)
    await page.locator("textarea").press("Enter")
    if reply:
        await expect(log(page)).to_contain_text(reply)


async def written(site):
    return [row.text for row in await site.bot.rows("messages", author="customer")]


class Site:
    """Its pages allow nothing but Baton's script and calls. `/?data-x=y` gives the tag attributes."""

    pictures = ""  # where its pages may load pictures from
    token_fails = False

    async def open(self, open_bot, fake_server, files=LAMPS, *, widget=None, chat=None, reader=None, **config):
        self.server = fake_server(self._answer)
        self.url, self.customer, self.token_seconds = self.server.url, None, 600
        config |= {"widget": {"origins": [self.url], **(widget or {})}, "chat": {"wait_seconds": 0, **(chat or {})}}
        self.bot = await open_bot(files, config, serve=True, widget_secret=SECRET, reader=reader)
        self.baton, self.app = self.bot.url, self.bot.app
        return self

    def _answer(self, request):
        if request.path == "/token" and self.token_fails:
            return Reply(503)
        if request.path == "/token":
            return Reply(200, token(self.customer, self.token_seconds).encode()) if self.customer else Reply(204)
        if request.path == "/hostile.css":
            return Reply(200, _HOSTILE, {"Content-Type": "text/css"})
        if request.path.endswith(".png"):
            return Reply(200, picture(), {"Content-Type": "image/png"}) if request.path == "/port.png" else Reply(404)
        attributes = " ".join(f'{name}="{value}"' for name, value in request.query.items())
        style = '<link rel="stylesheet" href="/hostile.css">' if request.path == "/hostile" else ""
        table = f"<table><tr>{'<td>Measurement' * 14}</table>" if request.path == "/wide" else ""
        page = f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Lumen Lamps</title>{style}
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <main><h1>Lamps</h1><a href="/">Home</a>{table}</main>
            <script src="{self.baton}/widget.js" {attributes} async></script>"""
        policy = (
            f"default-src 'none'; script-src {self.baton}; connect-src {self.baton} {self.url}/token; "
            f"style-src {self.url}/hostile.css; img-src {self.url}/favicon.ico {self.pictures}; "
            "require-trusted-types-for 'script'; form-action 'none'; base-uri 'none'"
        )
        return Reply(200, page.encode(), {"Content-Type": "text/html", "Content-Security-Policy": policy})

    async def conversation(self):
        [only] = await self.bot.rows("conversations")
        return only.id

    async def visitor(self, **credentials):
        response = await self.bot.http.post("/widget/session", json=credentials, headers={"Origin": self.url})
        return Visitor(self.bot.http, self.url, **response.raise_for_status().json())


class Visitor:
    def __init__(self, http, origin, session, conversation, customer):
        self.http, self.session, self.conversation, self.signed_in = http, session, conversation, bool(customer)
        self.headers = {"Authorization": f"Bearer {session}", "Origin": origin}
        self._sent = 0

    def post(self, path, **options):
        return self.http.post(f"/widget/{path}", headers=self.headers, **options)

    def get(self, path):
        return self.http.get(f"/widget/{path}", headers=self.headers)

    def write(self, text="", **more):
        self._sent += 1
        return self.post("messages", json={"id": f"m{id(self)}-{self._sent}", "text": text, **more})

    def upload(self, *files, text=""):
        message = json.dumps({"id": "upload", "text": text})
        return self.post("uploads", data={"message": message}, files=[("files", file) for file in files])

    @asynccontextmanager
    async def stream(self, after=0):
        """Gives an iterator of (event, data)."""

        async def events():
            async for line in response.aiter_lines():
                field, _, value = line.partition(": ")
                if field == "event":
                    name = value
                elif field == "data":
                    yield name, json.loads(value)

        headers = {**self.headers, "Last-Event-ID": str(after)}
        async with self.http.stream("GET", "/widget/events", headers=headers) as response:
            response.raise_for_status()
            yield events()

    async def history(self, after=0):
        """The messages, once the bot has nothing more in hand."""
        messages = []
        async with self.stream(after) as events:
            async for name, data in events:
                if name == "message":
                    messages.append(data)
                elif not data["typing"]:
                    break
        return messages

    async def ask(self, text="", **more):
        (await self.write(text, **more)).raise_for_status()
        return (await self.history())[-1]


class Line:
    """The network between a browser and a server on loopback, which a test can cut."""

    def __init__(self, url):
        self.up, self._port, self._ends = True, urlsplit(url).port, []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()

    def cut(self):
        self.up = False
        while self._ends:
            self._ends.pop().transport.abort()

    async def _relay(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends += [writer, far_writer]
        if not self.up:
            self.cut()
        await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


async def _copy(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()

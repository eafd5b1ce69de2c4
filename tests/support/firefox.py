"""The Firefox on PATH, driven over WebDriver BiDi. It looks up no names, so it reaches only loopback addresses.

Playwright needs its own build of Firefox, or commands that the packaged one lacks.
"""

import asyncio
import json
import os
import re
import shutil
import signal
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from support.bot import PATIENCE, eventually

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
ENTER = "\ue007"
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    # Spare processes only make the start slower.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.newtabpage.enabled": False,
}
_FIND = """(selector, text) => [...document.querySelector("baton-chat")?.shadowRoot.querySelectorAll(selector) ?? []]
    .findLast((element) => element.checkVisibility() && element.textContent.includes(text))"""


@asynccontextmanager
async def launch_firefox(profile):
    """Gives its one tab. An uncaught error or a CSP violation in a page fails the test."""
    profile.mkdir()
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = (FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
    with (log := profile / "log").open("w") as output:
        process = await asyncio.create_subprocess_exec(
            *command, stdout=output, stderr=output, env={**os.environ, "HOME": str(profile)}, start_new_session=True
        )

    def listening():
        assert process.returncode is None, log.read_text()
        return re.search(r"BiDi listening on (ws://\S+)\s", log.read_text())

    try:
        address = (await eventually(listening))[1]
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address}/session") as socket:
            tab = await Tab(socket).open()
            yield tab
            # Firefox also reports a request that a test has cut off.
            faults = [error for error in tab.errors if "CORS request did not succeed" not in error]
            assert not faults, faults
    finally:
        if process.returncode is None:
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


class Tab:
    """Selectors are looked up inside the widget. Clicks and keys are real input, as a person's are."""

    def __init__(self, socket):
        self._socket, self._ids, self._context, self.errors = socket, count(), None, []

    async def open(self):
        await self._call("session.new", capabilities={})
        await self._call("session.subscribe", events=["log.entryAdded"])
        self._context = (await self._call("browsingContext.create", type="tab"))["context"]
        return self

    async def go_to(self, url):
        await self.command("browsingContext.navigate", url=url, wait="complete")

    async def evaluate(self, expression):
        """Gives BiDi's description of the value."""
        target = {"context": self._context}
        outcome = await self._call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert outcome["type"] == "success", outcome
        return outcome["result"]

    async def find(self, selector, text=""):
        """Waits for a visible element that has this text, and gives a reference to the last such."""

        async def look():
            return (await self.evaluate(f"({_FIND})({json.dumps(selector)}, {json.dumps(text)})")).get("sharedId")

        return {"sharedId": await eventually(look)}

    async def click(self, selector, text=""):
        origin = {"type": "element", "element": await self.find(selector, text)}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        await self._perform("pointer", [move, *({"type": step, "button": 0} for step in ("pointerDown", "pointerUp"))])

    async def type(self, keys):
        await self._perform("key", [{"type": step, "value": key} for key in keys for step in ("keyDown", "keyUp")])

    async def attach(self, path):
        picker = await self.evaluate("document.querySelector('baton-chat').shadowRoot.querySelector('[type=file]')")
        await self.command("input.setFiles", element={"sharedId": picker["sharedId"]}, files=[str(path)])

    async def command(self, method, **parameters):
        return await self._call(method, context=self._context, **parameters)

    async def _perform(self, device, actions):
        await self.command("input.performActions", actions=[{"type": device, "id": device, "actions": actions}])

    async def _call(self, method, **parameters):
        await self._socket.send_json({"id": (number := next(self._ids)), "method": method, "params": parameters})
        while (answer := await self._socket.receive_json(timeout=PATIENCE)).get("id") != number:
            if answer.get("params", {}).get("type") == "javascript" and answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

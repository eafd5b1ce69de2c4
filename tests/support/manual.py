"""The manual's pages as tests read them, and a shell that runs their commands."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress

import httpx
from markdown_it import MarkdownIt

from support.bot import API_KEY, PATIENCE, eventually
from support.servers import free_port
from support.workspaces import ROOT

NOT_RUN = {
    "make ": "builds a virtual environment, and is how this suite is started",
    "pip install ": "needs a package index; test_packaging.py builds what it would install",
    "docker ": "needs Docker; test_compose.py runs the services' own commands",
    "python benchmarks/": "takes minutes; test_faults.py has short runs",
    ".venv/bin/python tests/support/telegram.py": "is the fake that every Telegram test runs",
}


class Page:
    def __init__(self, path):
        self.path, self.name = path, path.relative_to(ROOT).as_posix().removeprefix("docs/")
        self.text = path.read_text("utf-8")
        self.anchors, self.links, self.spans = [], [], []
        self.blocks = defaultdict(list)  # by "page#anchor language"
        tokens = MarkdownIt().enable("table").parse(self.text)
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            if token.type == "heading_open":
                self.anchors.append(re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-"))
            elif token.type == "fence" and token.info:
                self.blocks[f"{self.name}#{self.anchors[-1]} {token.info}"].append(token.content)
            for child in token.children or ():
                self.links += [child.attrs[name] for name in ("href", "src") if name in child.attrs]
                self.spans += [child.content] if child.type == "code_inline" else []
        self.links += re.findall(r'<img src="([^"]+)"', self.text)


PAGES = [Page(path) for name in ("*.md", "docs/*.md", "training/*.md") for path in sorted(ROOT.glob(name))]
BLOCKS = {place: blocks for page in PAGES for place, blocks in page.blocks.items()}


def runnable(script):
    return "\n".join(line for line in script.splitlines() if line.strip() and not line.startswith(tuple(NOT_RUN)))


# A reader would start each server in a terminal of its own. A later --port overrides the first.
_SERVERS_GO_TO_THE_BACKGROUND = """
set -euo pipefail
baton() {
  case $1 in
    serve | worker) "$PYTHON" -m baton "$1" --port "$PORT" "${@:2}" >> "$LOG" 2>&1 & ;;
    *) "$PYTHON" -m baton "$@" ;;
  esac
}
uvicorn() { "$PYTHON" -m uvicorn "$@" >> "$LOG" 2>&1 & }
curl() { command curl --silent --show-error --fail-with-body "$@"; }
"""


class Shell:
    """Runs examples with bash in one folder. The manual's ports become free ones."""

    def __init__(self, folder):
        self.folder, self.log = folder, folder / "servers.log"
        self.ports = defaultdict(free_port)
        self.env = {"BATON_API_KEY": API_KEY}
        self._groups = []

    def url(self, port):
        return f"http://127.0.0.1:{self.ports[port]}"

    def here(self, text):
        return re.sub(r"\b[89]00\d\b", lambda port: str(self.ports[int(port[0])]), text)

    async def run(self, script, typed="", instead=None):
        """What it printed. `instead` replaces the reader's own addresses and secrets."""
        script = self.here(runnable(script))
        for theirs, ours in (instead or {}).items():
            assert theirs in script
            script = script.replace(theirs, ours)
        env = {**os.environ, **self.env, "PYTHON": sys.executable, "PORT": str(self.ports[8000]), "LOG": str(self.log)}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["bash", "-c", _SERVERS_GO_TO_THE_BACKGROUND + script]
        options = {"cwd": self.folder, "env": env, "encoding": "utf-8", "start_new_session": True}
        process = await asyncio.to_thread(subprocess.Popen, command, **options, **pipes)
        self._groups.append(process.pid)
        printed, errors = await asyncio.to_thread(process.communicate, typed, 10 * PATIENCE)
        assert process.returncode == 0, f"{script}\n{printed}\n{errors}"
        return printed

    async def serving(self, port, path="/healthz"):
        async def answers():
            await asyncio.sleep(0.2)
            with suppress(httpx.TransportError):
                return (await http.get(self.url(port) + path)).status_code == 200

        async with httpx.AsyncClient(trust_env=False) as http:
            try:
                await eventually(answers)
            except TimeoutError:
                raise AssertionError(self.log.read_text()) from None

    async def ask(self, port, text):
        await self.serving(port)
        headers, url = {"Authorization": f"Bearer {API_KEY}"}, f"{self.url(port)}/api/v1/conversations/{port}/messages"
        async with httpx.AsyncClient(headers=headers, timeout=PATIENCE, trust_env=False) as http:
            return (await http.post(url, json={"text": text})).raise_for_status().json()

    def close(self):
        while self._groups:
            with suppress(ProcessLookupError):
                os.killpg(self._groups.pop(), signal.SIGKILL)

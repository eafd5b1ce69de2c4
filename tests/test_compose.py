"""docker-compose.yml. Its own commands and health checks run here as processes, with loopback for Docker's network."""

import asyncio
import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
import yaml

from support import API_KEY, ROOT, eventually
from support.bot import PATIENCE
from support.servers import POSTGRES_BIN, Postgres, free_port

SOURCE = (ROOT / "docker-compose.yml").read_text()
REQUIRED = {"WORKSPACE": "./myshop", "POSTGRES_PASSWORD": "one", "REDIS_PASSWORD": "two"}


def services(variables):
    """As Compose fills in `${NAME:-default}` and `${NAME:?complaint}`, innermost first."""

    def value(match):
        return variables[match[1]] if match[2] == "?" else variables.get(match[1], match[3])

    text, found = SOURCE, True
    while found:
        text, found = re.subn(r"\$\{(\w+):([-?])([^${}]*)\}", value, text)
    return yaml.safe_load(text)["services"]


@pytest.mark.parametrize("name", REQUIRED)
def test_no_secret_has_a_default(name):
    assert set(re.findall(rf"\$\{{{name}(..)", SOURCE)) == {":?"}


def test_only_the_web_port_is_published_and_each_service_is_watched_and_baton_is_not_root():
    found = services(REQUIRED)
    assert {name: each["ports"] for name, each in found.items() if "ports" in each} == {"web": ["127.0.0.1:8000:8000"]}
    assert all(each["healthcheck"]["test"] for each in found.values())
    assert [name for name, each in found.items() if "profiles" in each] == ["llm"]
    dockerfile = (ROOT / "Dockerfile").read_text()
    assert re.findall(r"^USER (.*)", dockerfile, re.M) == ["10001"]
    default = json.loads(re.search(r"^CMD (.*)", dockerfile, re.M)[1])
    assert default == found["web"]["command"][: len(default)]


@pytest.mark.usefixtures("postgres", "redis")
async def test_its_commands_serve_a_turn_pass_their_health_checks_and_stop_cleanly(make_workspace, tmp_path):
    ports = {name: free_port() for name in ("web", "worker", "redis")}
    root, processes = make_workspace(), {}

    def here(name, text):
        places = {
            "@postgres:5432/baton": f"@127.0.0.1:{postgres.port}/{database}",
            "@redis:": "@127.0.0.1:",
            "5432": str(postgres.port),
            "6379": str(ports["redis"]),
            "8000": str(ports.get(name)),
            "0.0.0.0": "127.0.0.1",
            "/shop": str(root),
        }
        return re.sub("|".join(map(re.escape, places)), lambda match: places[match[0]], text)

    def environment(name):
        path = os.pathsep.join([str(Path(sys.executable).parent), str(POSTGRES_BIN), os.environ["PATH"]])
        own = {key: here(name, value) for key, value in compose[name]["environment"].items()}
        return {**os.environ, "PATH": path, "BATON_DATA_DIR": str(tmp_path / name), "BATON_API_KEY": API_KEY, **own}

    def start(name, *more):
        command = [*(here(name, part) for part in compose[name]["command"]), *more]
        processes[name] = stack.enter_context(subprocess.Popen(command, env=environment(name), cwd=tmp_path))
        stack.callback(processes[name].kill)

    def check(name):
        kind, *command = (here(name, part) for part in compose[name]["healthcheck"]["test"])
        ran = subprocess.run(command, shell=kind == "CMD-SHELL", env=environment(name), capture_output=True)
        return ran.returncode == 0

    async def healthy(name):
        async with asyncio.timeout(4 * PATIENCE):  # two processes load the models at once
            while not await asyncio.to_thread(check, name):
                assert processes[name].poll() is None
                await asyncio.sleep(0.5)

    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        database = postgres.new_database().rpartition("/")[2]
        compose = services(REQUIRED | {"POSTGRES_PASSWORD": postgres.password})
        assert [check(name) for name in ("postgres", "redis", "web")] == [True, False, False]
        start("redis", "--bind", "127.0.0.1")
        await healthy("redis")
        start("web")
        start("worker")
        for name in ("worker", "web"):
            await healthy(name)
        async with httpx.AsyncClient(headers={"Authorization": f"Bearer {API_KEY}"}, timeout=PATIENCE) as client:
            url = f"http://127.0.0.1:{ports['web']}/api/v1/conversations/c1/messages"
            answer = await client.post(url, json={"text": "How long is the warranty?"})
        assert answer.json()["outcome"] == "answered"
        postgres.stop()
        await eventually(lambda: not any(map(check, ("postgres", "web", "worker"))))
        postgres.start()
        for process in processes.values():
            process.terminate()
        assert [process.wait(PATIENCE) for process in processes.values()] == [0, 0, 0]

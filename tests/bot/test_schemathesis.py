"""Schemathesis makes valid and invalid calls from the served OpenAPI description, and checks each response against it.

For a longer run: `SCHEMATHESIS_EXAMPLES=300 pytest tests/bot/test_schemathesis.py`.
"""

import asyncio
import os
import re
import sys

from support import API_KEY
from support.chat import PNG

EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", 10))
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,ignored_auth"
# One address and one visitor make every call.
CHAT = {"messages_per_minute": 10**6, "address_messages_per_minute": 10**6}
WIDGET = {"origins": ["https://shop.example"], "connections_per_minute": 10**6}
# Most calls name what exists.
PARAMETERS = """[dictionaries]
artifacts.values = ["{}"]
files.values = ["{}"]
[parameters]
artifact = {{ dictionary = "artifacts", probability = 0.6 }}
file = {{ dictionary = "files", probability = 0.6 }}
"""
OPERATIONS = '[[operations]]\ninclude-path-regex = "{}"\nheaders = {{ Authorization = "Bearer {}" }}\n'


async def test_no_call_gets_a_server_error_or_a_response_that_is_not_described(open_shop, fake_server, tmp_path):
    specialist = fake_server(lambda _: {"outcome": "need_info", "need": "product"})
    config = {"widget": WIDGET, "specialists": {"warranty": {"url": specialist.url}}}
    bot = await open_shop(chat=CHAT, config=config, serve=True)
    await bot.say("How long is the warranty?")
    envelope = specialist.requests[0].json
    session = (await bot.http.post("/widget/session", json={})).json()["session"]
    upload = {"data": {"message": '{"id": "m"}'}, "files": {"files": ("a.png", PNG)}}
    await bot.http.post("/widget/uploads", headers={"Authorization": f"Bearer {session}"}, **upload)
    known = PARAMETERS.format(envelope["artifacts"][0]["id"], (await bot.rows("files"))[0].id)
    tokens = {
        "^/api/v1/specialist/": envelope["constraints"]["token"],
        "^/api/v1/(?!specialist/)": API_KEY,
        "^/widget/": session,
    }
    (tmp_path / "schemathesis.toml").write_text(known + "".join(OPERATIONS.format(*each) for each in tokens.items()))
    described = (await bot.http.get("/api/v1/openapi.json")).json()["paths"]
    assert {"/api/v1/specialist/search", "/api/v1/telegram/links", "/widget/uploads"} < set(described)

    run = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"),
        *("run", f"{bot.url}/api/v1/openapi.json", "--checks", CHECKS, "--phases", "examples,coverage,fuzzing"),
        *("--max-examples", str(EXAMPLES), "--seed", "1", "--generation-database", "none", "--no-color"),
        *("--request-timeout", "90", "--max-redirects", "0", "--suppress-health-check", "all"),
        *("--exclude-path", "/widget/events"),  # a stream has no end
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    report = (await run.communicate())[0].decode()
    print(report)
    assert run.returncode == 0
    assert int(re.search(r"Tested: (\d+)", report)[1]) == sum(map(len, described.values())) - 1
    # The tokens worked, so calls got past the door.
    for channel in ("api", "widget"):
        own = {row.id for row in await bot.rows("conversations", channel=channel)}
        assert sum(row.conversation_id in own for row in await bot.rows("inbox")) > 1
    assert await bot.rows("ticket_items", reason="error") == []

import asyncio

import httpx
from starlette.responses import PlainTextResponse

from baton.bot.server import address, listen
from baton.bot.starting import minding
from baton.knowledge.progress import watched


async def test_while_a_process_loads_its_health_names_the_cause_and_other_requests_wait():
    with listen("127.0.0.1", 0) as listener:
        async with minding(listener) as porter, httpx.AsyncClient(base_url=address(listener), trust_env=False) as http:
            early = asyncio.create_task(http.get("/widget.js"))
            watched.get().done, watched.get().total = 1200, 5000
            health = await http.get("/healthz")
            assert (health.status_code, early.done()) == (503, False)
            assert health.json() == {"detail": "This process is starting: indexed 1,200 of 5,000 passages."}
            porter.hand_over(PlainTextResponse("served"))
            assert (await early).text == "served"

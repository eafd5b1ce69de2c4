"""Specialists over HTTP that show a missed deadline and a stopped ping-pong. They use only the public API."""

import asyncio
from typing import Any

from fastapi import APIRouter

from baton.bot.web.access import Running

router = APIRouter(prefix="/demo/specialists", include_in_schema=False)


@router.post("/stock")
async def stock(envelope: dict[str, Any], app: Running) -> dict[str, Any]:
    """Slow, like a warehouse system."""
    constraints = envelope["constraints"]
    await asyncio.sleep(app.shop.config.deadline_seconds + 2)
    found = await app.client.post(
        f"{app.specialist_tokens.base_url()}/api/v1/specialist/search",
        json={"query": envelope["question"][:1000], "limit": 1},
        headers={"Authorization": f"Bearer {constraints['token']}"},
    )
    return {"outcome": "resolved", "cards": found.raise_for_status().json()["cards"]}


@router.post("/trade_in")
async def trade_in() -> dict[str, str]:
    return {"outcome": "hand_off", "to": "recycling", "reason": "recycling_question"}


@router.post("/recycling")
async def recycling() -> dict[str, str]:
    return {"outcome": "hand_off", "to": "trade_in", "reason": "trade_in_question"}

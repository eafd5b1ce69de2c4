"""The demo shop's own system. It carries out what the gateway sends by writing to the demo's order book."""

import csv
import hmac
import io
import json
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel

from baton.bot.web.access import Running
from baton.specialists.signing import signature

_NEW_STATUS = {"cancel_order": "cancelled", "refund": "refunded"}
router = APIRouter(prefix="/demo/shop", include_in_schema=False)


class Instruction(BaseModel):
    key: str
    kind: str
    order_id: str
    products: list[str]
    fields: dict[str, str] = {}


async def _signed_root(request: Request, app: Running) -> Path:
    """The demo's folder, for a request that Baton has signed."""
    given = request.headers.get("X-Baton-Signature", "")
    target = f"{request.url.path}?{request.url.query}".removesuffix("?").encode()
    time = given.removeprefix("t=").partition(",")[0]
    if not hmac.compare_digest(
        given.encode(), signature(time, target, await request.body(), app.workspace.signing_key).encode()
    ):
        raise HTTPException(401, "The signature is missing or wrong.")
    return app.workspace.root


Root = Annotated[Path, Depends(_signed_root)]


@router.get("/requests")
async def result(key: str, root: Root) -> dict[str, str]:
    return {"key": key, **_results(root).get(key, {"status": "unknown"})}


@router.post("/requests")
async def carry_out(instruction: Instruction, root: Root) -> dict[str, str]:
    """It does not wait for anything, so no other request comes between its reading and its writing."""
    results = _results(root)
    if instruction.key not in results:
        _apply(instruction, root)
        results[instruction.key] = {"status": "done", "reference": f"TERN-{len(results) + 1}"}
        _replace(root / "shop-results.json", json.dumps(results))
    return {"key": instruction.key, **results[instruction.key]}


@router.get("/orders")
async def orders(customer: Literal["u-17", "u-23"], app: Running) -> list[dict[str, Any]]:
    """For the storefront's list of the customer's orders."""
    own = (row for row in _rows(app.workspace.root) if row["customer_id"] == customer)
    return [{name: row.get(name) for name in ("order_id", "product", "status", "address")} for row in own]


def _apply(instruction: Instruction, root: Path) -> None:
    rows = [{"address": "", **row} for row in _rows(root)]
    for row in rows:
        if row["order_id"] == instruction.order_id and row["product"] in instruction.products:
            row["status"] = _NEW_STATUS.get(instruction.kind, row["status"])
            row["address"] = instruction.fields.get("address", row["address"])
    writer = csv.DictWriter(text := io.StringIO(), sorted(rows[0], key="address".__eq__), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    _replace(root / "orders.csv", text.getvalue())


def _rows(root: Path) -> list[dict[str, str]]:
    with (root / "orders.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def _results(root: Path) -> dict[str, dict[str, str]]:
    path = root / "shop-results.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _replace(path: Path, text: str) -> None:
    """In one step, since the bot reloads the order book whenever it changes."""
    (draft := path.with_suffix(".new")).write_text(text, "utf-8", newline="")
    draft.replace(path)

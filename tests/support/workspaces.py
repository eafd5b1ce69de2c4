"""Workspaces as dicts of files. Vary one with `LAMPS | {"knowledge/product/new.md": document(…)}`."""

from pathlib import Path

import yaml

import baton.bot

ROOT = Path(__file__).parents[2]  # of the repository
_SHOP = Path(baton.bot.__file__).parent / "demo" / "shop"
DEMO = {path.relative_to(_SHOP).as_posix(): path.read_bytes() for path in _SHOP.rglob("*") if path.is_file()}


def document(text, **metadata):
    return f"---\n{yaml.safe_dump(metadata, allow_unicode=True)}---\n{text}\n" if metadata else f"{text}\n"


LAMPS = {
    "baton.yaml": """\
name: Lumen Lamps
products:
  L1: {name: L1 desk lamp, aliases: [desk lamp]}
  F2: {name: F2 floor lamp, aliases: [floor lamp]}
regions:
  EU: {aliases: [Europe, Germany]}
  US: {aliases: [United States]}
orders: orders.csv
""",
    "orders.csv": """\
order_id,customer_id,product,purchased_at,amount,currency,status,region,email,tracking,invoice_url
5001,ann,L1,2026-06-10,49.90,EUR,shipped,EU,ann@example.com,TRK-ANN-1,https://pay.example.com/5001
5002,bob,F2,2026-11-03,120.00,USD,processing,US,bob@example.com,TRK-BOB-2,https://pay.example.com/5002
""",
    "knowledge/product/l1-manual.md": document(
        "# L1 manual\n\n## Weight\n\nThe L1 weighs 2 kg.\n\n## Cable\n\nThe power cable is 180 cm long.\n\n"
        "## Outdoor use\n\nDo not use the lamp outdoors.",
        version="M1",
        kind="manual",
        products=["L1"],
    ),
    "knowledge/product/f2-manual.md": document(
        "# F2 manual\n\n## Weight\n\nThe F2 weighs 7 kg.", version="M2", kind="manual", products=["F2"]
    ),
    "knowledge/warranty/warranty.md": document(
        "# Warranty\n\n## Warranty period\n\nThe warranty lasts 24 months from the date of purchase.",
        version="W1",
        kind="policy",
    ),
    "knowledge/billing/payment.md": document(
        "# Payment and delivery\n\n## Ways to pay\n\nWe accept credit cards and PayPal.\n\n"
        "## Delivery\n\nStandard delivery takes 4 working days.",
        version="B1",
        kind="policy",
    ),
}


def write_workspace(root, files, config=None):
    """Writes text or bytes, and deletes a file given as None. `config` sets top-level keys of baton.yaml."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.unlink(missing_ok=True)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    if config:
        path = root / "baton.yaml"
        merged = yaml.safe_load(path.read_bytes()) | config
        path.write_text(yaml.safe_dump(merged, allow_unicode=True, sort_keys=False), "utf-8")
    return root

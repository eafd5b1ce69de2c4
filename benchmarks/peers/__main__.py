"""Baton beside LangGraph, the OpenAI Agents SDK, Agent Squad and semantic-router.

orchestration: scripted routing and specialists everywhere.
turn: Baton's real models and no LLM, against peers whose model takes 500 ms a call.
llm: the same, with that model as Baton's LLM too.
routing: one message, against semantic-router with the same encoder and examples.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from comparisons import PARTS, PEERS, Comparisons

TUNING_SHOPS = [Path(__file__).parent.parent / "shops" / name for name in ("bikes", "crafts", "pets")]


def main():
    parser = argparse.ArgumentParser(
        "python benchmarks/peers", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--shops", type=Path, nargs="+", default=[], help="more workspaces that have a cases.yaml")
    parser.add_argument("--languages", nargs="+", choices=("en", "zh"), default=["en", "zh"])
    parser.add_argument("--baton-only", action="store_true", help="run no peer, and so give no ratios")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part “{min(unknown)}”; choose from {', '.join(PARTS)}")
    shops = list(dict.fromkeys(shop.resolve() for shop in (*TUNING_SHOPS, *options.shops)))
    if lacking := [shop for shop in shops if not (shop / "cases.yaml").exists()]:
        parser.error(f"{lacking[0]} has no cases.yaml")
    with TemporaryDirectory() as scratch:
        comparisons = Comparisons(shops, options.languages, {} if options.baton_only else PEERS, Path(scratch))
        for part in options.parts or PARTS:
            getattr(comparisons, part)()


if __name__ == "__main__":
    main()

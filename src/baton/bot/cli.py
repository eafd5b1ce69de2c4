"""The `baton` command. Each imports what it needs when it runs."""

import asyncio
import gc
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from baton.bot.commands import account, backup, documents, privacy
from baton.bot.commands.store import Workspace

if TYPE_CHECKING:
    from baton.workspace.settings import Settings

cli = typer.Typer(
    help="A support bot that answers with checked quotes from your documents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
router = typer.Typer(help="Measure the intent classifier.", no_args_is_help=True)
cli.add_typer(router, name="router")
cli.add_typer(account.cli, name="account")
cli.add_typer(backup.cli)
cli.add_typer(documents.cli, name="documents")
cli.add_typer(privacy.cli, name="privacy")
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")]
Concurrency = Annotated[int | None, typer.Option(help="How many turns to take at once. Overrides BATON_CONCURRENCY.")]


@contextmanager
def _importing() -> Iterator[None]:
    """Modules stay for good, so searching them for garbage would only make a start a tenth longer."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("baton-desk"))
        raise typer.Exit


@cli.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")] = False,
) -> None:
    """Holds the options that belong to no command."""


@cli.command()
def demo(
    host: Host = "127.0.0.1",
    port: Port = 8000,
    directory: Annotated[
        Path | None, typer.Option("--dir", help="Where the demo keeps its shop and its store.")
    ] = None,
) -> None:
    """Serve the bundled shop, with a page to try it on. What you do there outlasts a restart."""
    from platformdirs import user_data_path

    with _importing():
        from baton.bot.demo import serve_demo
        from baton.bot.server import listen

    asyncio.run(serve_demo(directory or user_data_path("baton") / "demo", listen(host, port)))


@cli.command()
def init(directory: Workspace) -> None:
    """Write a starter workspace. Files that are already there stay as they are."""
    from baton.specialists.roster import BUILT_IN

    if (directory / "baton.yaml").exists():
        raise FileExistsError(f"{directory} is already a workspace")
    starter = Path(__file__).parent / "starter"
    has_documents = any(path.is_file() for path in (directory / "knowledge").rglob("*"))
    for source in (path for path in starter.rglob("*") if path.is_file()):
        target = directory / source.relative_to(starter)
        target.parent.mkdir(parents=True, exist_ok=True)
        if not target.exists() and (not has_documents or source.name == "baton.yaml"):
            shutil.copyfile(source, target)
    print(f"Wrote {directory}. Give your shop's name in {directory / 'baton.yaml'}, and put your documents in:")
    for name in BUILT_IN:
        (folder := directory / "knowledge" / name).mkdir(parents=True, exist_ok=True)
        print(f"  {folder}")
    print("Returns and delivery go with billing. A question is passed to whichever folder has its answer.")
    place = shlex.quote(str(directory))
    print(f"Then run:\n  baton check {place}\n  baton chat {place}\n  baton serve {place}")


@cli.command("import")
def import_site(
    url: Annotated[str, typer.Argument(metavar="URL", help="A page, a sitemap or a Zendesk help centre.")],
    directory: Workspace,
    force: Annotated[bool, typer.Option("--force", help="Withdraw pages even if the site looks broken.")] = False,
) -> None:
    """Copy the help pages at and below URL into DIR, which is made if need be. Run it again to update them."""
    from baton.bot.commands.import_site import run_import

    raise typer.Exit(0 if run_import(url, directory, force) else 1)


@cli.command()
def check(directory: Workspace) -> None:
    """Validate a workspace, and list contradictions and documents about to expire."""
    from baton.bot.commands.check import check

    raise typer.Exit(0 if asyncio.run(check(directory)) else 1)


@cli.command()
def chat(
    directory: Workspace,
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Read messages and print turn records as JSON lines.")] = False,
    trace: Annotated[bool, typer.Option("--trace", help="Show how each reply came about.")] = False,
    customer: Annotated[str | None, typer.Option(help="Talk as this signed-in customer.")] = None,
    today: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Answer as of this day.")] = None,
) -> None:
    """Talk to the bot in the terminal. Nothing is kept."""
    from baton.bot.app import open_app
    from baton.bot.channels import terminal
    from baton.workspace.settings import Settings

    async def talk() -> None:
        async with open_app(directory, Settings(), live=False) as app:
            if jsonl:
                await terminal.chat_in_json_lines(app.desk)
            else:
                await terminal.chat(app, customer, today.date() if today else None, trace)

    asyncio.run(talk())


@cli.command()
def serve(directory: Workspace, host: Host = "127.0.0.1", port: Port = 8000, concurrency: Concurrency = None) -> None:
    """Run the service. With --concurrency 0 it takes no turns, and leaves them to workers."""
    with _importing():
        from baton.bot.commands.serve import serve
        from baton.bot.server import listen

    asyncio.run(serve(directory, listen(host, port), _settings(concurrency)))


@cli.command()
def worker(
    directory: Workspace,
    host: Host = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Answer /healthz on this port.")] = None,
    concurrency: Concurrency = None,
) -> None:
    """Run one more process that takes turns. It needs BATON_DATABASE_URL on PostgreSQL, and BATON_REDIS_URL."""
    with _importing():
        from baton.bot.commands.worker import work
        from baton.bot.server import listen

    asyncio.run(work(directory, None if port is None else listen(host, port), _settings(concurrency)))


def _settings(concurrency: int | None) -> "Settings":
    from baton.workspace.settings import Settings

    return Settings() if concurrency is None else Settings(concurrency=concurrency)


@cli.command("eval")
def evaluate(
    directory: Workspace,
    cases: Annotated[list[Path], typer.Argument(metavar="CASES.yaml", help="One or more files of conversation tests.")],
    compare: Annotated[
        bool, typer.Option("--compare", help="Also run one agent, and fixed parallel look-ups.")
    ] = False,
    fail_under: Annotated[float, typer.Option(help="Exit 1 if under this percentage of turns is right.")] = 0,
    llm_replies: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", dir_okay=False, help="Replay the LLM's replies from FILE, and add new ones to it."
        ),
    ] = None,
    llm_prompts: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Call no LLM, and write the unanswered prompts to FILE."),
    ] = None,
) -> None:
    """Run conversation tests."""
    from baton.bot.commands.evaluate import evaluate

    if llm_prompts and not llm_replies:
        raise typer.BadParameter("needs --llm-replies, which may name a new file", param_hint="--llm-prompts")
    passed = asyncio.run(evaluate(directory, cases, compare, fail_under, llm_replies, llm_prompts))
    raise typer.Exit(0 if passed else 1)


@cli.command()
def replay(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The changed workspace.")],
    served: Annotated[
        Path | None,
        typer.Option("--from", metavar="DIR", exists=True, help="The workspace whose store to read, if not DIR's."),
    ] = None,
    since: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The first day.")] = None,
    until: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The last day.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="Replay this many conversations, the latest.")] = 200,
    today: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Answer as of this day, not each turn's own.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Also show the turns that would not change.")] = False,
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Print JSON lines.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 if an answer would be lost or differ.")] = False,
) -> None:
    """Run stored conversations against a changed workspace, and show which answers would change. Nothing is sent."""
    if since and until and since > until:
        raise typer.BadParameter("it is after --until", param_hint="--since")
    from baton.bot.commands.replay import Options, replay_store

    first, last, day = (moment.date() if moment else None for moment in (since, until, today))
    counts = asyncio.run(replay_store(directory, Options(served or directory, first, last, limit, day, jsonl, every)))
    raise typer.Exit(1 if strict and (counts["no_longer_answered"] or counts["different_answer"]) else 0)


@router.command("test")
def router_test(
    train: Annotated[Path, typer.Argument(help="CSV or JSON lines with text and intent.")],
    test: Annotated[Path, typer.Argument(help="The same; intent may be left out.")],
    languages: Annotated[str, typer.Option(help="Such as en,zh. By default, English alone.")] = "",
    predictions: Annotated[Path | None, typer.Option(help="Write one prediction a line to this file.")] = None,
) -> None:
    """Fit the production classifier on TRAIN alone and classify TEST."""
    from baton.bot.commands.router import test_router

    test_router(train, test, languages.replace(",", " ").split(), predictions)


def main() -> None:
    gc.set_threshold(20_000)  # at Python's default, a sixth of a start goes on searching new modules for garbage
    from pydantic import ValidationError

    from baton.knowledge.problems import WorkspaceError
    from baton.language.runtime.faults import ModelUnavailableError

    try:
        cli()
    except (WorkspaceError, ModelUnavailableError, OSError) as error:
        for line in str(error).splitlines():
            print(f"error: {line}", file=sys.stderr)
        sys.exit(1)
    except ValidationError as error:
        if error.title != "Settings":
            raise
        for fault in error.errors():
            name = f"BATON_{str(fault['loc'][0]).upper()}: " if fault["loc"] else ""
            print(f"error: {name}{fault['msg']}", file=sys.stderr)
        sys.exit(1)

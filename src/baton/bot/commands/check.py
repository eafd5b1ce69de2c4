"""`baton check`: errors stop a workspace from being used as meant; warnings are worth a look."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from pathlib import Path

from rapidfuzz import fuzz

from baton.bot.app import App, open_app
from baton.bot.channels.chatwoot.probe import probe as probe_chatwoot
from baton.bot.channels.email.probe import probe as probe_mail
from baton.bot.commands.order_book import probe_order_book
from baton.bot.commands.services import Findings, probe_services
from baton.coordinator.briefing import seconds_for_calls
from baton.coordinator.team import Team
from baton.features.publishing.document_queries import held_back
from baton.features.publishing.findings import open_contradictions
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import Revision
from baton.knowledge.files import decode, read_bytes
from baton.knowledge.force import Scope
from baton.knowledge.force.strikes import missed
from baton.knowledge.formats import BINARY, format_of
from baton.knowledge.passages.injection import addresses_the_bot
from baton.language.llm import Llm
from baton.language.text import shorten
from baton.workspace.settings import Settings
from baton.workspace.shop import Shop

EXPIRY_NOTICE = timedelta(days=30)


async def check(root: Path) -> bool:
    settings = Settings()
    async with open_app(root, settings, live=False, quiet=True) as app:
        shop, folder = app.shop, root / "knowledge"
        corpus, today = shop.team.corpus, shop.today(time.time())
        errors = [str(problem) for problem in shop.problems]
        warnings = [
            *map(str, app.library.workspace.warnings),
            *_idle_actions(shop, root),
            *_contradictions(corpus, today, folder),
            *_expiring(corpus, today, folder),
            *_missed_strikes(corpus, folder),
            *_addressed(corpus, folder),
            *_pictures(corpus, folder),
            *_unknown_values(app.library.workspace.unknown_values, folder),
            *_held_back(await app.database.read(held_back), folder),
        ]
        if not corpus.revisions:
            warnings.append(f"{folder}: has no documents, so every question will go to a person")
        if app.llm:
            errors += _examined(app.llm, shop.team)
        warnings += _unwritten(app.llm, shop.team)
        probed = await _probe_outside(app, settings, root)
    for more_errors, more_warnings in (*probed, probe_services(settings)):
        errors += more_errors
        warnings += more_warnings
    for label, lines in (("error", errors), ("warning", warnings)):
        for line in lines:
            print(f"{label}: {line}")
    for line in _sorted_out(corpus, app.library.workspace.passed_over):
        print(line)
    counts = f"{len(corpus.revisions)} documents, {len(corpus.index.entries):,} passages"
    print(f"{shop.config.name}: {counts}; {len(errors)} error(s), {len(warnings)} warning(s)")
    return not errors


async def _probe_outside(app: App, settings: Settings, root: Path) -> list[Findings]:
    """The mail servers, the order book and the channels, as far as they are set up."""
    found = [await probe_mail(settings, app.mailer, bool(app.shop.config.widget.origins))] if app.mailer else []
    found.append(await probe_order_book(app.shop.team.orders, for_guests=app.mailer is not None))
    found.append(await probe_chatwoot(app.client, settings))
    if settings.telegram_token:
        from baton.bot.channels.telegram.probe import probe  # aiogram takes seconds to import

        found.append(await probe(settings, settings.data_dir_of(root)))
    return found


def _sorted_out(corpus: Corpus, passed_over: Mapping[str, int]) -> Iterator[str]:
    if placed := Counter(revision.specialist for revision in corpus.revisions if revision.specialist):
        shares = ", ".join(f"{name} {count}" for name, count in placed.most_common())
        yield f"Files outside the specialists' folders went by their content to: {shares}"
    if passed_over:
        yield f"Files passed over: {', '.join(f'{count} {why}' for why, count in sorted(passed_over.items()))}"


def _idle_actions(shop: Shop, root: Path) -> Iterator[str]:
    for name, action in shop.config.actions.items():
        if not shop.team.orders:
            yield f"{root / 'baton.yaml'}: the action `{name}` needs `orders`, so every request will go to a person"
        elif action.approval == "none" and not shop.config.approvals.url:
            yield f"{root / 'baton.yaml'}: `{name}` has `approval: none`, but with no `approvals.url` staff decide it"


def _contradictions(corpus: Corpus, today: date, folder: Path) -> Iterator[str]:
    for found in open_contradictions(corpus, today):
        first, second = found.first, found.second
        effect = "a conflict: such questions go to a person" if found.is_conflict else "the first outranks the second"
        yield (
            f"{_place(folder, first.revision, first.quote)}: contradiction ({effect})\n"
            f"    “{first.quote}”\n"
            f"    “{second.quote}” ({_place(folder, second.revision, second.quote)})"
        )


def _unknown_values(by_path: Mapping[str, str], folder: Path) -> Iterator[str]:
    for warning, count in Counter(by_path.values()).items():
        first = next(path for path, said in by_path.items() if said == warning)
        yield f"{folder / first}: {warning} in {count} file(s)"


def _held_back(files: list[tuple[Revision, bool]], folder: Path) -> Iterator[str]:
    for file, withdrawn in files:
        cause = "it was withdrawn" if withdrawn else "a version with the same first day was published"
        yield f"{folder / file.path}: is not in use, since {cause} in the console"


def _expiring(corpus: Corpus, today: date, folder: Path) -> Iterator[str]:
    for revision in corpus.revisions:
        if revision.effective_to and today <= revision.effective_to <= today + EXPIRY_NOTICE:
            then = corpus.view(Scope(revision.effective_to + timedelta(days=1))).standings
            followed = any(
                other.document == revision.document and not then[other].why_not for other in corpus.revisions
            )
            ending = "" if followed else ", and no version follows it"
            name, place = f"{revision.document}@{revision.version}", _place(folder, revision, "effective_to:")
            yield f"{place}: {name} expires on {revision.effective_to}{ending}"


def _missed_strikes(corpus: Corpus, folder: Path) -> Iterator[str]:
    for revision in corpus.unstruck:
        for strike in missed(revision, corpus.unstruck):
            cause = f"strikes out nothing, since {strike.document}@{strike.version} is gone or no longer says this"
            yield f"{_place(folder, revision, strike.quote)}: {cause}: “{shorten(strike.quote, 70)}”"


def _addressed(corpus: Corpus, folder: Path) -> Iterator[str]:
    for revision in corpus.revisions:
        # One that a strike has emptied is not quotable either.
        for passage in (
            passage for passage in revision.passages if not passage.quotable and addresses_the_bot(passage.text)
        ):
            cause = f"a paragraph is addressed to the bot, and will never be quoted: “{shorten(passage.text, 70)}”"
            yield f"{_place(folder, revision, passage.text)}: {cause}"


def _pictures(corpus: Corpus, folder: Path) -> Iterator[str]:
    for path in (folder / revision.path for revision in corpus.revisions if revision.path.lower().endswith(".pdf")):
        from baton.knowledge.formats.pdf import picture_pages  # slow to import

        if path.is_file() and (pages := picture_pages(read_bytes(path))):
            which = f"page {pages[0]} is" if len(pages) == 1 else f"pages {', '.join(map(str, pages))} are"
            yield f"{path}: {which} only a picture, and not read; if there is text in it, run OCR on the file"


def _place(folder: Path, revision: Revision, text: str) -> str:
    """The file, with the line that is most like `text` if it is a text file."""
    path = folder / revision.path
    if not path.is_file():
        return f"{revision.path} (published in the console)"
    if format_of(path.name) in BINARY:
        return str(path)
    lines = [line.ljust(min(len(text), 60)) for line in decode(read_bytes(path)).splitlines()]
    return f"{path}:{1 + max(range(len(lines)), key=lambda n: fuzz.partial_ratio(text[:60], lines[n]))}"


def _unwritten(llm: Llm | None, team: Team) -> list[str]:
    if team.writes and not llm:
        return ["`wording: written` needs BATON_LLM_URL, so customers get the quotes"]
    # Writing takes longer than the test's picks, and often follows one.
    if team.writes and llm and llm.pace.seconds > team.deadline_seconds / 3:
        return ["`wording: written`: this LLM will often be too slow to write an answer; raise `deadline_seconds`"]
    return []


def _examined(llm: Llm, team: Team) -> list[str]:
    if llm.barred:
        return [llm.barred]
    took = f"a reply takes about {llm.pace.seconds:.1f} s"
    if llm.pace.seconds > seconds_for_calls(team):
        return [f"BATON_LLM_MODEL: {took}, which no question waits for; use a quicker model or raise `give_up_seconds`"]
    late = ", so its answers may follow the first reply" if llm.pace.seconds > team.deadline_seconds / 2 else ""
    print(f"LLM: passed its test; {took}{late}")
    return []

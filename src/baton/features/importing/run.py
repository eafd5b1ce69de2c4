"""One run of `baton import`, from the lock to the report."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

import yaml
from filelock import FileLock, Timeout

from baton.features.importing.addresses import short_form, site_of, typed_address
from baton.features.importing.changes import Changes, compare, refuse_empty, refuse_suspicious
from baton.features.importing.crawl import read_site
from baton.features.importing.fetching import Site
from baton.features.importing.files import Batch, Knowledge
from baton.features.importing.findings import Findings, ImportFailedError, Progress
from baton.features.importing.ledger import FILE_NAME, Copies, encode_ledger, read_ledger
from baton.features.importing.zendesk import read_help_centre
from baton.workspace.config import read_config


@dataclass
class Report:
    found: Findings
    made_workspace: bool
    counts: Counter[str] = field(default_factory=Counter)  # new, updated and unchanged
    withdrawn: dict[str, str] = field(default_factory=dict)  # from an address to the reason
    held: dict[str, str] = field(default_factory=dict)  # from an address to the other file that stands for it
    set_aside: list[str] = field(default_factory=list)


def import_site(address: str, root: Path, tell: Progress, *, force: bool = False) -> Report:
    """If single pages fail, the others are copied, nothing is withdrawn, and the report lists the failures."""
    start = typed_address(address)
    with _locked(root), closing(Site(start)) as site:
        is_new = not (root / "baton.yaml").exists()
        languages = () if is_new else read_config(root).languages
        copies = read_ledger(root).get(short_form(start), {})
        known = {copy.url for copy in copies.values() if not copy.withdrawn}
        found = read_help_centre(site, start, languages, tell) or read_site(site, start, known, languages, tell)
        refuse_empty(found)
        changes = compare(found, copies)
        if not force:
            refuse_suspicious(found, copies, changes)
        if found.failures and not force:
            changes = Changes(changes.former, {})
        report, batch = Report(found, is_new), Batch()
        try:
            _stage(root, short_form(start), site_of(start), changes, batch, report)
            batch.apply()
        finally:
            batch.discard()
        return report


def _stage(root: Path, source: str, site: str, changes: Changes, batch: Batch, report: Report) -> None:
    ledger = read_ledger(root)
    knowledge = Knowledge(root / "knowledge", ledger, batch)
    before = {key: knowledge.located(copy) for key, copy in ledger.get(source, {}).items()}
    after = _copy_articles(knowledge, site, before, changes, report)
    for key, absence in changes.gone.items():
        del after[key]
        if remembered := knowledge.withdraw(before[key]):
            after[key] = remembered
        report.withdrawn[before[key].url] = absence.value
    report.set_aside = knowledge.set_aside
    # The ledger gets the new files first and the changes last, so the next run can finish one that was killed.
    entered = {key: copy for key, copy in before.items() if not copy.withdrawn}
    paths = {copy.path for copy in entered.values()}
    entered |= {key: copy for key, copy in after.items() if copy.path not in paths}
    batch.write(root / FILE_NAME, encode_ledger(ledger | {source: entered}), first=True)
    batch.write(root / FILE_NAME, encode_ledger(ledger | {source: after}))
    if report.made_workspace:
        batch.write(root / "baton.yaml", _settings(report.found.site_name or site, report.found.language))


def _copy_articles(knowledge: Knowledge, site: str, before: Copies, changes: Changes, report: Report) -> Copies:
    succeeded = set(changes.former.values())
    after = {key: copy for key, copy in before.items() if key not in succeeded}
    for key, article in sorted(report.found.articles.items()):
        old = before.get(changes.former.get(key, ""))
        is_there = old is not None and not old.withdrawn and knowledge.has(old)
        if not is_there and (holder := knowledge.holder_of(article.url)):
            report.held[article.url] = holder
            continue
        after[key] = knowledge.put(article, old.path if old else knowledge.free_path(site, article), old)
        report.counts["new" if not is_there else "unchanged" if after[key] == old else "updated"] += 1
    return after


def _settings(name: str, language: str) -> bytes:
    """The starter's baton.yaml, for its comments, with the site's name and language."""
    starter = (files("baton.bot") / "starter" / "baton.yaml").read_text("utf-8")
    own = yaml.safe_dump({"name": name[:80], "languages": [language]}, allow_unicode=True, sort_keys=False)
    return (own + re.sub(r"(?m)^(?:name|languages):.*\n", "", starter)).encode()


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    """Lets one import at a time into the workspace. If a first run fails, the folder that it made is removed."""
    lock, existed = root / ".import.lock", root.exists()
    root.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(lock, blocking=False):
            yield
    except Timeout as error:
        existed = True
        raise ImportFailedError(f"another import into {root} is running") from error
    finally:
        if not existed and not (root / FILE_NAME).exists():
            with suppress(OSError):
                lock.unlink(missing_ok=True)
                root.rmdir()

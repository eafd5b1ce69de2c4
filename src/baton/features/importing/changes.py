"""Compares what a site holds now with what the last run copied, and refuses changes that look like a broken site."""

from collections import Counter
from dataclasses import dataclass

from baton.features.importing.findings import Absence, Findings, ImportFailedError
from baton.features.importing.ledger import Copies

# More withdrawals at once than these need --force. Each limit is a count or a share of the pages, whichever is more.
MAX_WITHDRAWN = 10, 0.5
MAX_UNEXPLAINED = 2, 0.1


@dataclass(frozen=True)
class Changes:
    former: dict[str, str]  # from an article's key to the one under which it was copied
    gone: dict[str, Absence]  # by the copy's key


def compare(found: Findings, copies: Copies) -> Changes:
    """A page that has moved keeps its file, and with it what the shop has said about it."""
    former = {key: key for key in found.articles if key in copies}
    new_by_text = {article.text: key for key, article in found.articles.items() if key not in former}
    by_url = {article.url: key for key, article in found.articles.items()}
    gone = {}
    for key, copy in copies.items():
        if key in found.articles or copy.url in found.failures:
            continue
        address = _final_address(found, copy.url)
        successor = by_url.get(address) or new_by_text.get(copy.text)
        if successor and successor not in former:
            former[successor] = key
        elif not copy.withdrawn:
            gone[key] = Absence.DUPLICATE if successor else found.absent.get(address, Absence.MISSING)
    return Changes(former, gone)


def refuse_empty(found: Findings) -> None:
    if not found.articles:
        reasons = Counter(absence.value for absence in found.absent.values())
        causes = [*(f"{count} page(s): {reason}" for reason, count in reasons.most_common()), *found.failures.values()]
        raise ImportFailedError("\n".join(["found no article", *causes]))


def refuse_suspicious(found: Findings, copies: Copies, changes: Changes) -> None:
    """A login, an empty shell or one notice in place of many pages is a fault of the site, not the end of its pages."""
    live = [key for key, copy in copies.items() if not copy.withdrawn]
    unexplained = [absence for absence in changes.gone.values() if not absence.is_deliberate]
    # If one notice stands in for every page, the first of them passes for an article that has changed.
    any_intact = any(found.articles[key].text == copies[old].text for key, old in changes.former.items())
    others_remain = len(changes.former) > 1
    if (
        _exceeds(len(changes.gone), len(live), MAX_WITHDRAWN)
        or _exceeds(len(unexplained), len(live), MAX_UNEXPLAINED)
        or (unexplained and not others_remain and (len(unexplained) > 1 or not any_intact))
    ):
        reason = Counter(unexplained or changes.gone.values()).most_common(1)[0][0]
        example = next(copies[key].url for key, absence in changes.gone.items() if absence is reason)
        raise ImportFailedError(
            f"{len(changes.gone)} of {len(live)} pages would be withdrawn, such as {example}: {reason.value}\n"
            "The site may be broken. If this is as it should be, run again with --force"
        )


def _exceeds(count: int, total: int, limit: tuple[int, float]) -> bool:
    return count > max(limit[0], limit[1] * total)


def _final_address(found: Findings, address: str) -> str:
    seen = set()
    while address in found.aliases and address not in seen:
        seen.add(address)
        address = found.aliases[address]
    return address

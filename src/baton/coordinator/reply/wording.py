"""The fixed phrases, in the customer's language. A workspace can override them or add a language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from string import Template

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.metadata.yaml_file import YamlFile
from baton.knowledge.problems import BadFileError
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES
from baton.specialists.outcomes import OrderCard

_VERSION_IN_BRACKETS = re.compile(r" ?[(（][^()（）]*\$\{?version\}?[)）]")
# A shop that has reworded or translated a phrase, but not its variant, would otherwise speak with two voices.
_VARIANT_OF = {"no_evidence_again": "no_evidence", "order_not_found": "need_order_among"}


@dataclass(frozen=True)
class Wording:
    phrases: Mapping[str, str]
    language: str  # the customer's, even if the phrases are those of another
    instead: Mapping[str, str] = field(default_factory=dict)  # phrases to say in place of others, by name

    def say(self, key: str, **values: object) -> str:
        return Template(self.phrases[self.instead.get(key, key)]).safe_substitute(values)

    def once_more(self) -> "Wording":
        """For a reply that follows the news of a ticket, and would otherwise say it all again."""
        return replace(self, instead={**self.instead, "no_evidence": "no_evidence_again", "ticket": "ticket_again"})

    def join(self, names: Iterable[str], last: str = "or") -> str:
        *others, final = names
        return self.say(last, first=self.say("comma").join(others), last=final) if others else final

    @property
    def marks(self) -> tuple[str, str]:
        """What goes before and after a quote."""
        opening, _, closing = self.say("quote", text="\0").partition("\0")
        return opening, closing

    def source(self, title: str, version: str, place: str) -> str:
        """One phrase serves with and without a version, so that a shop's own translation of it does too."""
        phrase = self.phrases["source"] if version else _VERSION_IN_BRACKETS.sub("", self.phrases["source"])
        return Template(phrase).safe_substitute(title=title, version=version, place=place)

    def order(self, card: OrderCard, catalogue: Catalogue) -> str:
        """An order's values, as stored, but for its status."""
        order = card.order
        lines = [self.say("order", order=order.id, date=order.purchased_at)]
        for item in order.items if card.about != "purchase" else ():
            details = [self.say("order_status", status=self._status(item.status))] if item.status else []
            details += [f"{item.amount} {item.currency}".strip()] if item.amount else []
            if card.about == "status":
                details += [self.say("order_delivered", date=item.delivered_at)] if item.delivered_at else []
                details += [self.say("order_tracking" if item.tracking else "order_untracked", tracking=item.tracking)]
            name = catalogue.products.labels.get(item.product, item.product)
            lines.append(self.say("order_item", product=name, details=self.say("comma").join(details)))
        if card.about == "invoice":
            lines.append(self.say("order_invoice" if order.invoice_url else "order_uninvoiced", url=order.invoice_url))
        return "\n".join(lines)

    def _status(self, stored: str) -> str:
        """The usual statuses have phrases. Any other is the shop's own word, and stays. Commas part several."""
        named = (self.phrases.get("status_" + re.sub(r"\W+", "_", one.lower()), one) for one in stored.split(", "))
        return ", ".join(named)


class Phrases:
    def __init__(self, fallback: str, overrides: Mapping[str, dict[str, str]]) -> None:
        self._fallback = fallback
        self._own = {language: _built_in(language) | _variants(own) | own for language, own in overrides.items()}

    def in_language(self, language: str, instead: Mapping[str, str] | None = None) -> Wording:
        code = next(
            each for each in (language, self._fallback, DEFAULT_LANGUAGE) if each in self._own or each in LANGUAGES
        )
        return Wording(self._own.get(code) or _built_in(code), language, instead or {})


def _variants(own: Mapping[str, str]) -> dict[str, str]:
    return {variant: own[name] for variant, name in _VARIANT_OF.items() if name in own}


def read_phrases(folder: Path) -> dict[str, dict[str, str]]:
    """A workspace's own phrases, by language."""
    return {path.stem: _read(path, _built_in(DEFAULT_LANGUAGE)) for path in sorted(folder.glob("*.yaml"))}


@cache
def _built_in(code: str) -> dict[str, str]:
    """A phrase that a language lacks is said in the default one."""
    own = _read(LANGUAGES[code].folder / "phrases.yaml") if code in LANGUAGES else {}
    return own if code == DEFAULT_LANGUAGE else _built_in(DEFAULT_LANGUAGE) | own


def _read(path: Path, known: Mapping[str, str] | None = None) -> dict[str, str]:
    with blamed_on(path):
        source = YamlFile(decode(read_bytes(path)))
        phrases = source.parse(dict[str, str])
        for key, text in phrases.items() if known else ():
            if not known or key not in known:
                raise BadFileError(f"`{key}` is not the name of a phrase", source.line(key))
            if unknown := set(Template(text).get_identifiers()) - set(Template(known[key]).get_identifiers()):
                raise BadFileError(f"`{key}` has no value for ${unknown.pop()}", source.line(key))
        return phrases

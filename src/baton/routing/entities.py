"""The products, region and order that a piece of a message names."""

import re
from dataclasses import dataclass, replace

from baton.knowledge.catalogue import Catalogue, Mention, without
from baton.language import lexicon
from baton.language.models import encoder
from baton.language.order_numbers import CUED, EVIDENT, NEXT_IN_LIST, PHONE, POSSIBLE
from baton.language.text import written_in
from baton.routing.comparisons import NAME, compares, marked
from baton.routing.parts import Facts, Leaning

OTHER_ORDER = lexicon.pattern("orders.other_order")
_DENIED = lexicon.compiled(f"(?i){lexicon.either('routing.denies_next')}$")
_GOES_TO = lexicon.compiled(f"(?i){lexicon.either('routing.goes_to')}$")


@dataclass(frozen=True)
class Entities:
    text: str  # with misspelled product names put right
    products: tuple[Mention, ...] = ()
    kind: frozenset[str] = frozenset()  # the products that a common noun such as "my watch" could mean
    region: Mention | None = None
    order: Mention | None = None
    possible_order: Mention | None = None  # counts only if the question turns out to be about an order
    other_order: bool = False  # it says "my other order"
    compares: bool = False  # it asks about each of several products
    leaning: Leaning | None = None  # once `Leanings` has heard it

    @property
    def named(self) -> tuple[Mention, ...]:
        return (*self.products, *filter(None, (self.region, self.order)))

    @property
    def further_orders(self) -> list[str]:
        """The rest of a list such as "orders 1041 and 1042": numbers of the same look as the first."""
        found: list[str] = []
        first = self.order or self.possible_order
        position = first.end if first else 0
        while first and (more := NEXT_IN_LIST.match(self.text, position)) and _look(more[1]) == _look(first.code):
            found.append(more[1])
            position = more.end()
        return found

    @property
    def for_classifier(self) -> str:
        """As the built-in examples are written: no shop's product names, and one token for any order number."""
        text, noun = self.text, written_in(self.text).product
        order = self.order or self.possible_order
        for start, end, code in sorted((*self.products, *filter(None, [order])), reverse=True):
            text = text[:start] + ("#order" if order and code == order.code else noun) + text[end:]
        return text

    def without_kinds(self, catalogue: Catalogue) -> str:
        """As `for_classifier`, with nouns such as "watch" replaced too."""
        text = self.for_classifier
        return marked(text, catalogue.products, kinds=True).replace(NAME, written_in(text).product)

    def applied_to(self, facts: Facts) -> Facts:
        """`facts` from earlier, overruled by what this text names."""
        products = self._products_meant(facts)
        kept = self._still_holding(facts, products)
        is_wanted = self.leaning == "returnable" or (self.leaning == "difference" and self.compares)
        return replace(
            kept,
            products=products or kept.products,
            region=self.region.code if self.region else kept.region,
            each="product" if self.compares else None,
            wants=self.leaning if is_wanted else None,
        )

    def _products_meant(self, earlier: Facts) -> tuple[str, ...]:
        """Empty if the text leaves the products as they were."""
        if self.products:
            return tuple(dict.fromkeys(mention.code for mention in self.products))
        if self.compares:
            in_hand = [code for code in earlier.products if not self.kind or code in self.kind]
            return tuple(in_hand if len(in_hand) > 1 else sorted(self.kind))
        return tuple(sorted(self.kind)) if self.kind.isdisjoint(earlier.products) else ()

    def _still_holding(self, facts: Facts, products: tuple[str, ...]) -> Facts:
        """Once the customer turns to another order, or to a product that is not in theirs, only the region holds."""
        if self.compares and not self.products:
            facts = Facts((), facts.region)
        if self.order and self.order.code != facts.order:
            return Facts((), facts.region, self.order.code)
        if self.other_order and not self.order:
            return Facts((), facts.region, besides=facts.order or facts.besides or "")
        if products and facts.purchased and set(products).isdisjoint(facts.products):
            return Facts((), facts.region)
        return facts


def find_entities(text: str, catalogue: Catalogue) -> Entities:
    names = catalogue.products
    for start, end, code in reversed(names.find_misspelled(without(text, names.find(text)), encoder("english").knows)):
        text = text[:start] + names.labels[code] + text[end:]
    mentions = names.find(text)
    others = [*mentions, *(Mention(*phone.span(), "") for phone in PHONE.finditer(text))]
    order = _search(CUED, text, mentions) or _search(EVIDENT, text, others)
    # In "not order 1041, 1042" the second is meant. In "isn't order 1041 late?" there is no second.
    if (first := order or _search(POSSIBLE, text, others)) and is_denied(text, first):
        order = _search(EVIDENT, text, [*others, first]) or _search(POSSIBLE, text, [*others, first]) or order
    # A region's code may open an order number, as in US-10442.
    rest = without(text, filter(None, [order]))
    products = [mention for mention in names.find(rest) if not is_denied(text, mention)]
    regions = [mention for mention in catalogue.regions.find(rest) if not is_denied(text, mention)]
    destinations = [mention for mention in regions if _GOES_TO.search(text, 0, mention.start)]
    return Entities(
        text,
        tuple(products),
        frozenset[str]().union(*names.kinds(without(text, mentions))),
        next(iter(destinations or regions), None),
        order,
        None if order else _search(POSSIBLE, text, others),
        OTHER_ORDER.search(text) is not None,
        compares(text, names),
    )


def is_denied(text: str, mention: Mention) -> bool:
    return _DENIED.search(text, 0, mention.start) is not None


def _look(number: str) -> str:
    return re.sub(r"\d", "0", number.lower())


def _search(pattern: re.Pattern[str], text: str, others: list[Mention]) -> Mention | None:
    for match in pattern.finditer(text):
        if not any(start <= match.start(1) and match.end(1) <= end for start, end, _ in others):
            return Mention(match.start(1), match.end(1), match[1])
    return None

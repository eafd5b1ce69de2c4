"""The built-in specialists. To add one, write its module and give it a row here."""

from typing import NamedTuple

from baton.specialists.billing import Billing
from baton.specialists.search import Searcher
from baton.specialists.tools import Specialist
from baton.specialists.warranty import Warranty


class Member(NamedTuple):
    specialist: Specialist
    intents: tuple[str, ...]  # the first is its general question, which others use to hand off to it
    description: str = ""  # teaches the front desk those of them that `routing.intents` does not know


BUILT_IN = {
    "product": Member(Searcher(), ("product_question",)),
    "warranty": Member(Warranty(), ("warranty_question", "warranty_claim")),
    "billing": Member(Billing(), ("billing_question", "order_status", "invoice", "refund")),
}

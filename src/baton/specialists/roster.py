"""The built-in specialists. To add one, write its module and give it a row here."""

from baton.specialists.billing import Billing
from baton.specialists.search import Searcher
from baton.specialists.tools import Specialist
from baton.specialists.warranty import Warranty

# Each one's first intent is its general question, which others use to hand off to it.
BUILT_IN: dict[str, tuple[Specialist, tuple[str, ...]]] = {
    "product": (Searcher(), ("product_question",)),
    "warranty": (Warranty(), ("warranty_question", "warranty_claim")),
    "billing": (Billing(), ("billing_question", "order_status", "invoice", "refund")),
}

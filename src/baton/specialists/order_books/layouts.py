"""Which column of a sheet holds what: in Baton's own layout, in a store's export, or as the shop has mapped them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.formats.sheets.reading import missing_from, records_of
from baton.knowledge.formats.sheets.rows import Row
from baton.specialists.order_books import exports
from baton.specialists.order_books.rows import OPTIONAL, REQUIRED, Line

_OF_AN_ORDER = ("customer_id", "email", "purchased_at", "currency", "region")


@dataclass(frozen=True)
class Layout:
    names: Mapping[str, str]  # the sheet's name for each column that is read
    required: Sequence[str]
    # Works out the `product`, `amount` and `status` of one order's rows, where the sheet spreads them over columns.
    complete: Callable[[list[Line], Catalogue], list[Line]] | None = None

    @property
    def headings(self) -> list[str]:
        """The names that the sheet has to have."""
        return [self.names[column] for column in self.required]

    def with_own(self, columns: Mapping[str, str], currency: str) -> "Layout":
        """With the shop's own names, which must then be there, and the currency that it gives for all rows."""
        required = [column for column in self.required if not (currency and column == "currency")]
        return replace(self, names={**self.names, **columns}, required=[*dict.fromkeys([*required, *columns])])

    def lines(self, sheets: Iterable[Iterable[Row]], catalogue: Catalogue, currency: str) -> Iterator[Line]:
        """Each row below the header, under Baton's names for the columns."""
        lines = self._renamed(sheets, currency)
        if not self.complete:
            yield from lines
            return
        for _, rows in groupby(_numbered(lines), key=lambda line: line[1]["order_id"]):
            order = list(rows)
            # An export gives the order's own values in its first row only.
            first = {column: order[0][1].get(column, "") for column in _OF_AN_ORDER}
            for _, row in order[1:]:
                row.update({column: text for column, text in first.items() if not row.get(column)})
            if items := [line for line in order if line[1]["product"]]:  # a coupon may have a row of its own
                yield from self.complete(items, catalogue)

    def _renamed(self, sheets: Iterable[Iterable[Row]], currency: str) -> Iterator[Line]:
        names = list(self.names.items())
        for line, found in records_of(sheets, self.headings, list(self.names.values())):
            row = {column: found.get(name, "") for column, name in names}
            row["currency"] = row["currency"] or currency
            yield line, row


def _numbered(lines: Iterable[Line]) -> Iterator[Line]:
    """An export may leave even the order's number out of the rows of its further items."""
    number = ""
    for line, row in lines:
        number = row["order_id"] = row["order_id"] or ("" if row["purchased_at"] else number)
        yield line, row


OWN = Layout({column: column for column in (*REQUIRED, *OPTIONAL)}, REQUIRED)
_IN_ANY_EXPORT = ("order_id", "customer_id", "purchased_at", "product", "status")
_EXPORTS = (
    Layout(exports.SHOPIFY, (*_IN_ANY_EXPORT, "amount", "quantity", "payment", "currency"), exports.from_shopify),
    Layout(exports.WOOCOMMERCE, _IN_ANY_EXPORT, exports.from_woocommerce),
    *(
        Layout(exports.WOOCOMMERCE | {"product": name}, _IN_ANY_EXPORT, exports.from_woocommerce)
        for name in ("Item Name", "Product Name")  # as other versions of the plug-in call it
    ),
)


def layouts(columns: Mapping[str, str], currency: str) -> list[Layout]:
    """Those that a sheet may have. If the shop has named every column, only its own is left."""
    own = OWN.with_own(columns, currency)
    return [own] if set(own.required) <= set(columns) else [own, *(e.with_own(columns, currency) for e in _EXPORTS)]


def layout_of(top_rows: Sequence[Row], possible: Sequence[Layout]) -> Layout:
    """The one whose header the sheet has. Failing that, the nearest, so that the error names what is missing."""

    def share_missing(layout: Layout) -> float:
        missing = min(
            (len(missing_from(cells, layout.headings)) for _, cells in top_rows), default=len(layout.headings)
        )
        share = missing / len(layout.headings)
        # Any shop's sheet may have a "Name" and an "Email", which do not make it a store's export.
        return 2 if layout.complete and share > 0.25 else share

    return min(possible, key=share_missing)

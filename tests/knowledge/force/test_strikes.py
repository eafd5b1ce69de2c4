"""Where, when and what a strike takes out of a document. No model is needed."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baton.features.publishing.document_actions import checked_document
from baton.knowledge.entries import entries_of
from baton.knowledge.folder.reading import Folder
from baton.knowledge.force.strikes import missed, struck
from baton.workspace.config import Config
from support import document, write_workspace

CONFIG = Config.model_validate(
    {"name": "Lumen", "products": {"L1": {"name": "L1"}, "F2": {"name": "F2"}}, "regions": {"EU": {}, "US": {}}}
)
CATALOGUE, DAY = CONFIG.catalogue(), date(2027, 1, 15)
WRONG, RIGHT = "Standard delivery takes 9 working days.", "Standard delivery takes 4 working days."


def read(name, text, **metadata):
    return checked_document(f"billing/{name}.md", document(text, **metadata).encode(), CONFIG).revision


def striking(*quotes, name="ruling", **metadata):
    strikes = [{"document": "terms", "version": "1", "quote": quote} for quote in quotes]
    return read(name, RIGHT, strikes_out=strikes, **metadata)


def told(revisions, product="L1", region="EU", day=DAY):
    """What one customer can be quoted from the first of them."""
    entries = entries_of(struck(revisions, day, CATALOGUE)[0], CATALOGUE)
    own = (e for e in entries if product in (e.area[0] or {product}) and region in (e.area[1] or {region}))
    return " ".join(" ".join(entry.passage.text for entry in own).split())


def test_a_strike_takes_a_whole_statement_out_of_one_version_and_keeps_the_rest():
    text = "Returns are free. Keep the box.\n\nNo Returns are free.\n\nReturns are free."
    revisions = [read("terms", text, version="1"), read("terms", text, version="2"), striking("Returns are free.")]
    assert told(revisions) == "Keep the box. No Returns are free."
    assert struck(revisions, DAY, CATALOGUE)[1] is revisions[1]


def test_a_strike_reaches_the_pages_that_include_the_file_and_no_others(tmp_path):
    files = {"a-page.md": "Keep the box.\n\n{!_part.md!}\n", "_part.md": "{!terms.md!}\n", "b-copy.md": f"{WRONG}\n"}
    write_workspace(tmp_path / "billing", files | {"terms.md": document(WRONG, version="1")})
    page, copy, terms = Folder(tmp_path, CATALOGUE, ["billing"]).read()[0]
    assert told([page, terms]) == f"Keep the box. {WRONG}"
    assert [told([each, terms, striking(WRONG)]) for each in (page, copy)] == ["Keep the box.", WRONG]


SENTENCES = ["Keep the box.", WRONG, "Parcels are insured."]
STRIKES = st.tuples(
    st.sampled_from(SENTENCES), st.sampled_from([[], ["L1"], ["F2"]]), st.sampled_from([[], ["EU"], ["US"]])
)


@settings(max_examples=40)
@given(st.lists(STRIKES, max_size=3), st.sampled_from(["", "- "]))
def test_each_customer_loses_just_what_is_struck_for_their_product_and_region(strikes, marker):
    terms = read("terms", ("\n" if marker else " ").join(marker + each for each in SENTENCES), version="1")
    shown = marker and "• "
    rulings = [striking(quote, name=f"r{n}", products=p, regions=r) for n, (quote, p, r) in enumerate(strikes)]
    for product, region in ((p, r) for p in ("L1", "F2") for r in ("EU", "US")):
        gone = {quote for quote, p, r in strikes if p in ([], [product]) and r in ([], [region])}
        assert told([terms, *rulings], product, region) == " ".join(shown + s for s in SENTENCES if s not in gone)


def test_what_is_left_of_a_paragraph_for_one_region_stays_for_that_region():
    terms = read("terms", f"# Terms\n\n{(opening := 'In the US, delivery takes 9 days.')} Duty is extra.", version="1")
    assert [told([terms, striking(opening)], region=region) for region in ("US", "EU")] == ["Duty is extra.", ""]


def test_a_strike_holds_only_while_and_where_its_document_and_the_chosen_statement_do():
    terms, basis = read("terms", WRONG, version="1"), [{"document": "payment", "quote": RIGHT}]
    spring = striking(WRONG, effective_from="2027-04-01", effective_to="2027-04-30")
    assert [told([terms, spring], day=date(2027, month, 1)) for month in (3, 4, 5)] == [WRONG, "", WRONG]

    ruling, payment = striking(WRONG, rests_on=basis), read("payment", RIGHT)
    assert (told([terms, ruling, payment]), told([terms, ruling])) == ("", WRONG)
    assert told([terms, ruling, read("payment", RIGHT, effective_to="2027-01-14")]) == WRONG
    later = read("payment", WRONG, effective_from="2027-01-10", regions=["US"])
    assert [told([terms, ruling, payment, later], region=region) for region in ("EU", "US")] == ["", WRONG]


@pytest.mark.parametrize(
    ("quote", "text", "is_struck"),
    [
        (WRONG, "Standard Delivery takes 9 working-days", True),
        (WRONG, "- The standard delivery takes 9\u00a0working days!", True),
        (WRONG, "Standard deliveries take 9 working days.", True),
        ("Standard delivrey takes 9 working days.", WRONG, True),
        ("We don't ship “oversize” goods.", 'We don’t ship "oversize" goods.', True),
        ("Weight: 42 g", "| Part | Item | Value |\n|---|---|---|\n| Shade | Weight | 42 g |", False),
        ("标准配送需要9个工作日。", "标准配送需要 9 个工作日！", True),
        (WRONG, RIGHT, False),
        (WRONG, "Express delivery takes 9 working days.", False),
        (WRONG, "Standard delivery takes 9 working days to islands.", False),
        ("Returns are free.", "Returns are not free.", False),
        ("Returns cost $5.", "Returns cost €5.", False),
        ("It works at 5 °C.", "It works at -5 °C.", False),
        ("Pay before delivery.", "Pay after delivery.", False),
        ("Delivery is free.", "US delivery is free.", False),
        ("Delivery is free.", "Delivery is free in the US.", False),
    ],
)
def test_a_retouched_statement_stays_struck_and_one_that_says_something_else_is_reported(quote, text, is_struck):
    revisions = [read("terms", text, version="1"), striking(quote)]
    assert (told(revisions, region="US") == "", missed(revisions[1], revisions) == []) == (is_struck, is_struck)

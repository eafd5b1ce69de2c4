"""What an order number looks like. In each pattern that finds one, group 1 is the number.

It is known by its look alone. Asking the order book would let a stranger test which numbers exist.
"""

from baton.language import lexicon
from baton.language.currencies import SIGNS
from baton.language.lexicon import either

_LETTERS = "[a-z]{1,6}"
_PREFIX = f"(?:{_LETTERS}-?)"  # as in AB-1041
_START = f"(?<![a-z0-9{SIGNS}.,-])"
_NOT_A_QUANTITY = rf"(?![a-z0-9]|[.,:/]\d| ?(?:%|°|{either('orders.unit')}))"
_NOT_A_YEAR = r"(?!(?:19|20)\d\d\b)"
_AFTER_A_CUE = (
    rf"{_PREFIX}?\d{{3,}}[a-z]?(?:-[a-z0-9]+)*",
    r"[a-z]{2,4} \d{5,}",
    r"(?=[a-z-]*\d)[a-z0-9]+(?:-[a-z0-9]+)+",  # groups, with a digit somewhere
    r"(?=(?:[a-z]*\d){2})[a-z0-9]{6,}",  # a long code, with two digits or more
)

# From the surest to the least sure: the words before it say so; it is too long for much else; it merely could be one.
CUED = lexicon.compiled(rf"(?i)(?:{either('orders.cue')}|#)({'|'.join(_AFTER_A_CUE)}){_NOT_A_QUANTITY}")
EVIDENT = lexicon.compiled(
    rf"(?i){_START}({_PREFIX}{{0,2}}(?:\d{{2,4}}-)?\d{{5,}}[a-z]?(?:-\d+)*|{_LETTERS}-\d{{4}}(?:-\d+)*){_NOT_A_QUANTITY}"
)
POSSIBLE = lexicon.compiled(rf"(?i){_START}{_NOT_A_YEAR}({_PREFIX}?\d{{4,}}|{_LETTERS}-\d{{3}}){_NOT_A_QUANTITY}")
NEXT_IN_LIST = lexicon.compiled(rf"(?i)(?:, ?| ?[&、] ?|{either('orders.and')}){either('orders.order')}?#?([a-z0-9-]+)")
# A number that is no order's, however much it looks like one.
PHONE = lexicon.compiled(
    rf"(?i)(?:\+|\b0(?=\d{{1,4}}[ -]\d{{3}})|{either('orders.phone')}{either('orders.after_phone')})\d[\d -]{{6,}}"
)
# The number together with the words that only introduce it, as in "for my order 1041".
WITH_ITS_WORDS = lexicon.compiled(
    rf"(?i){either('orders.lead_in')}?"
    rf"(?:{either('orders.introduction')}|#|(?<![a-z0-9])(?={_PREFIX}\d{{5}}|\d{{5,}}{either('orders.this_one')}))"
    rf"{_PREFIX}?\d{{3,}}[a-z0-9-]*{either('orders.lead_out')}?"
)

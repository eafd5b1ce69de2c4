# Words for reading any text. `docs/languages.md` explains how entries are written.

# Words that a search ignores, in lower case and without apostrophes.
stop_words: |
  a about actually after again all also am an and any anything are arent as at be been before being but by can cant
  could did didnt do does doesnt doing dont for from get gets getting go going got had has have having he hello her
  here hey hi him his how hows i id if ill im in into is isnt it its itself ive just know let like many may me might
  mine much must my need no not now of oh ok okay on one ones or our out please pls really s shall she should so
  some something sorry still t tell than thanks that thats the their them then there theres these they thing things
  this those to too u up ur us very want was way we well were what whats when whens where wheres which while who
  whos why will with wont would yes yet you your youre yours

# `stop_patterns`, which English leaves out: the same for a language without spaces: they are cut out wherever they
# stand.

# Names a long number that is no payment card.
long_number: '(?<![a-z])(?:imei(?:sv|[12])?|serial|s/?n|tracking|barcode)'

# Names a long number that may be one, since people give the card that they paid with.
purchase_number: '(?<![a-z])(?:order|invoice)'

# May stand between either name and the number.
before_long_number: number|no|id|code|is

# Denies something.
denial: |
  \b(?:no|nope|not|never|none|neither|nor|nothing|nobody|cannot|unable|impossible|unavailable|unsuitable|unsafe
    |unsupported|incompatible|ineligible|excluded?|excludes|forbidden|prohibited|lacks?|avoid|voids?
    |too \w+ (?:to|for)|(?:do|does|did|ca|wo|is|are|was|were|has|have|must|need|should|would|could)n['’]?t)\b
  \bnon-

# Only looks like a denial: a turn of phrase, or a limit or a cost that other words say without one ("up to", "free").
no_denial: |
  \b(?:no|not|never|\w+n['’]t|cannot) (?:be |weigh |go |take )?
    (?:(?:more|less|later|earlier|sooner|longer|fewer|heavier) than|exceed\w*|over\b)
  \b(?:no|without) (?:extra |additional |any )?(?:charge|cost|fee)s?\b|\bcosts? (?:you )?nothing|\bfor nothing
  \bno (?:problem|bother|worries|matter)\b|\bnot only\b|\bor not\b|\bno\. ?\d

# Starts a new clause, even with no comma before it.
opens_clause: '\b(?:but|although|though|whereas|however|because|unless|except)\b'

# Starts a condition.
opens_condition: '\b(?:if|when|whenever|unless|in case)\b'

# Makes the number after it negative.
minus: 'minus[ ]'

# Means one, before a unit: "a week".
article: a an every

# Is no number unless a unit follows: "the blue one".
no_number: one once

# May join the words of a number: "half an hour".
within_number: 'an?(?= )'

# May stand between a number and its unit.
before_unit: '(?:working|business|calendar|banking|full|clear)[ ]'

# Days without the weekend.
working_days: '\b(?:working|business|banking) days?'

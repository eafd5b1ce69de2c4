# Words that show a personal detail, which stays out of articles and analytics.

# An email address in words. In this entry and the next four, each line is looked for by itself.
spelt_email: '(?<![\w.])[\w.]+(?: dot \w+){0,3} at [\w-]+(?: dot \w+)+'

# An account's name on a messenger.
handle: 'wechat(?: id)?[：: ]+[a-z0-9][\w-]{4,}'

# Says that the code after it belongs to one customer.
before_code: |
  \b(?:order|invoice|receipt|ticket|case|claim|booking|tracking|consignment|parcel|shipment|waybill|serial|frame
    |account|customer|member(?:ship)?|reference|ref|rma|passport|licen[cs]e|policy)(?: (?:number|no|id|code))?\.?
    (?: is| was|:)? ?#?
  [#]

# A card's last digits, or a date of birth.
number: |
  (?:\b(?:(?:card|account|number) ends|ends(?= (?:in|with) (?!20\d\d))|(?<=\w )ending(?! (?:in )?20\d\d))
    (?: in| with)?|\[card ••) ?\d{4}\]?
  \b(?:born on|date of birth|dob)\b\D{0,12}\d[\w/. -]{4,16}\d

# A postal address. Case matters. English also has the forms of some languages that have no folder.
address: |
  \b\d{1,5}[A-Za-z]?(?:/\d+)?,? (?:(?:[A-Z][\w'’.]+|\d+(?:st|nd|rd|th)) ){1,3}(?i:{names.street})\b
  (?i)\b\d{1,5}[a-z]? (?!(?:km|miles?|m|of|on|off|in|for|the|and|to|or|per)\b)[a-z]+
    (?<!s) (?:street|road|avenue|lane|crescent|terrace)\b(?! \w+s\b)
  (?i:\b(?:p\.? ?o\.? box|apartment|apt\.?|flat) \d+[a-z]?(?=,|\.?$))|\b\d{1,4},? (?i:rue|calle|via) \w+
    |{names.proper}(?:straße|strasse|weg) \d+

# Shows that the code before it is only an amount.
unit: |
  [ ](?:or|to|and) (?:more|above|over|\d)
  [ ](?!is|was|has|as|its)[a-z]+s\b

# The name of a desk's mailbox.
role: |
  (?:info|hello|help|care|support|service|contact|sales|orders?|returns?|billing|accounts?|warranty|repairs?|trade
    |wholesale|business|press|privacy|jobs|careers|team|shop|store|parts|spares|workshop|bookings?|events?|office)
    (?:[._-]?(?:team|desk))?

# A place or a desk that a shop has.
premises: |
  (?:(?:hot|help ?)?line|desk|counter|office|showroom|warehouse|workshop|depot|shop|store|studio|cent(?:re|er)|team
    |department|support|service|headquarters|returns address)s?

# A word that does not make what follows somebody's own.
not_theirs: |
  (?!your?\b|his\b|her\b|their\b|customer['’]s|mobile|cell|home|personal|private|own\b|will\b|it\b
    |them\b)[\w'’-]+,?[ ]

# Gives the number or address after it as the shop's own. Case matters.
ours: |
  (?i:\bus {not_theirs}{0,4}(?:on|at)|\bwe(?: are|['’]re) (?:\w+ )?(?:at|on)|\bour {not_theirs}{0,3}
    (?:{premises}|number|address),? {not_theirs}{0,5}?(?:is|are|at|on)|\bour {not_theirs}{0,3}{premises}
    |\bthe {not_theirs}{0,3}{premises}(?: number| address)? is(?: at| on)?|\b(?:call|ring|phone) the (?:\w+ ){0,2}
    (?:(?:hot|help ?)?line|shop|store|showroom|workshop|team) (?:on|at)
    |\b{premises} can be (?:reached|called|contacted|found) (?:on|at))[,:]?[ ]

# `ours_within`, which English leaves out: the same, in a language without spaces, where these words may be taken for
# the start of the address.

# May stand between a street and its town.
before_town: 'in[ ]'

# After a name and a comma, shows that the person is spoken of, not to. Case matters.
describes: 'who|our|the|an?\b'

# Hidden from analysts, however common its words are. Each line is looked for by itself, and its group is hidden.
given_away: |
  \b(?:name is|name['’]s|name:|mrs?\.?|ms\.?|dr\.?|(?:password|passcode|login)(?: is|:)) (\w+(?: \w+)?)
  ^\W*(\w+(?: \w+)?) here[,.!]
  \b(\d+[a-z]?,? (?:[a-z]+ ){1,2}(?:{names.street}))\b

# May stand before a name.
may_introduce: |
  \b(?:this is|it is|it['’]?s|i am|i['’]?m)[ ]

# Four or more digits in words.
spelt_number: '(?:\b(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)\b[ ,-]{0,2}){4,}'

# Names that the encoder takes for mere words.
also_names: will may hope joy faith summer max

# Words whose capital shows no name, without apostrophes.
always_capital: i im ive id ill

# `small_words`, which English leaves out: single characters that are always shown.

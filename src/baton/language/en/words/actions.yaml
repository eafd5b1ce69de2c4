# How customers give the details of a request, agree to it, and call it off.

# Agrees.
agrees: |
  \b(?:y|ye[sa]h?|yess+|yep|yup|aye|sure|correct|right|exactly|absolutely|definitely|certainly|of course|indeed
    |confirm(?:ed)?|agreed?|go ahead|go for it|go on|proceed|do it|please do|i do|i am|(?:sounds|looks|all) good
    |that['’]?s it|perfect)\b
  [👍✅✔]

# Agrees only as the very next reply, since it may also acknowledge an answer.
acknowledges: '\b(?:ok(?:ay)?|k|fine|good|great|alright|please)\b|👌'

# May stand beside a yes or a no without changing it.
courtesy: |
  \b(?:please|pls|thanks?|thank you|thx|cheers|very much|so much|sorry|oh|hm+|well|actually|just|then|now|all|and|so
    |that['’]?s|that|this|it['’]?s|it|is|i['’]?m|i|you|can|my|the|me|for|to|do|want|would like|one|order|ok(?:ay)?)\b

# Says no.
declines: |
  \b(?:n|no+|nope|nah|not (?:yet|now|really)|don['’]?t|do not)\b
  [👎❌]

# Gives up the request in hand.
calls_off: |
  \b(?:never ?mind|nvm|forget (?:about )?(?:it|that)|don['’]?t bother|no need|leave it(?: as it is| as is| be)?$
    |keep (?:it|my order|the order)(?: as it is| as is| after all)?$|stop$|(?:cancel|scrap|undo|withdraw) (?:that|this
    |(?:my|the|that|this) request)$)

# Gives it up too, unless it is said as a reason.
changes_mind: '\b(?:changed my mind|on second thoughts?|after all$)'

# Says that something in the repeated request is wrong.
mistaken: '\b(?:wrong|incorrect|typo|mistake|misspel\w+|(?:not|isn[''’]?t) (?:right|correct))\b'

# Gives no detail yet.
hesitates: |
  ^(?:i )?(?:(?:do ?n['’o]?t|dont) (?:know|have|remember)|dunno|(?:i['’]?m )?not sure|no idea|maybe$|wait\b|hold on|hang on
    |(?:just |give me )?(?:a|one) (?:moment|sec|second|minute|min)\b|let me (?:check|look|think|see|find))

# Is a question for a reason.
asks_why: '\b(?:why|reason)\b'

# Comes before a reason.
because: '\bbecause\b'

# Comes before a new value, whether or not the detail is named.
becomes: '\b(?:make (?:it|that)|i meant?)\b'

# Comes before a new value if the detail is named, or if what follows is clearly a value.
leads_to: '\b(?:to|should (?:be|say|read)|saying)\b|:(?= )'

# Comes before a value only if the detail is named, and what follows is clearly a value.
equals: '\b(?:is|it[''’]?s)\b'

# May open the reply to a question, before its value.
lead_in: '\b(?:sure|yes|yeah|sorry|oops|wait|send|ship|deliver|put|use|make|change|update|meant?|new|right|correct)\b'

# Starts words that only point to a value.
vague: |
  (?:an?|another|my|our|his|her|the (?:new|other|right|correct|old|wrong)|new|different|somewhere|something|elsewhere
    |it|be|order|wrong|not)\b

# Joins a further clause to a value.
joins: ',? (?:and|but)\b'

# Starts a clause that is no part of the value before it.
moves_on: '(?:please|thanks?|thank you|because|since|as|so|i|we|it|not|instead|can|could)\b'

# Follows a value.
after_value: '\b(?:please|pls|thanks|thank you|instead|(?:for|on) (?:my |the )?order(?: #?[\w-]+)?)'

# Stands between the right words and the wrong ones that they replace: "14, not 12".
in_place_of: ',? (?:not|instead of)[ ]'

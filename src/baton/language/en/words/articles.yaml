# Words by which an article is drafted from agents' replies.

# Opens an agent's reply, with any name. Case matters here and in the next two.
greeting: |
  (?i:hi|hello|hey|hiya|dear|(?:good )?(?:morning|afternoon|evening)(?=,|!| (?-i:[A-Z])|\.))\b
    (?: (?i:there|again|all))?(?: (?:Mrs?|Ms|Mx|Dr)\b\.?)?(?: [^\W\d][\w'’-]*(?: [A-Z][\w'’-]*)?
    (?=\s*(?:[,.!:;—–-]|$)))?

# Ends the reply, with any name.
sign_off: |
  (?i:(?:all the |very )?best(?: wishes| regards)?|(?:kind|warm)(?:est)? (?:regards|wishes)|regards|cheers|yours
    (?: \w+ly)?|sincerely|warmly)(?:[,.!]?\s*$|,? (?:[A-Z][\w'’-]*[ ,.]*){1,5}$)

# A last line that only says who wrote it.
name_alone: |
  [-–—~ ]*(?:[A-Z][\w'’-]*[ ,]*|(?:at|from|the|team|support) ?){1,5}

# A courtesy before what a sentence says.
opener: |
  (?:and |many )?thank(?:s| you)\b(?! to\b)[^,.!—–]*
  (?:i['’]m |so |very )*sorry\b(?: (?:for|about|to)\b[^,.!—–]*)?
  (?:good|great) (?:question|news)|unfortunately|i['’]m afraid|ok(?:ay)?
  no (?:problem|worries|bother)

# Leads from that courtesy to the rest.
after_opener: '\s*[,:—–，：]\s*(?:but |and )?| but | (?=we (?:do|can))'

# Shows that the whole sentence is a courtesy.
courtesy: |
  ^(?:and |so |very |many |i['’]m |i am |we['’]re |i |we )*(?:thank(?:s| you)(?! to\b)|sorry|apolog\w+|hope\b
    |good luck|enjoy\b|welcome to|happy (?:to help|\w+ing)|glad\b|congrat\w+
    |have an? (?:good|great|nice|lovely|wonderful)|what an? \w+ \w+\W*$|(?:that['’]s an? |what an? )?\w+ question\W*$|
    (?:no (?:problem|worries|bother)|sure thing|ok(?:ay)?|you['’]re welcome|take care|good news)\W*$|
    (?:just |please |do )*let (?:me|us) (?:know|check|look|find|ask|see)|(?:one|just an?) (?:moment|second|minute)
    |bear with|(?:please )?(?:feel free|(?:do not|don['’]t) hesitate))
  \b(?:anything else|any (?:other|more|further) questions|get back to you|(?:look|looking) into (?:it|this|that))\b

# Opens an answer that does not name what it is about: "Yes, we do".
bare: |
  (?:yes|yep|no|nope|sure|of course|absolutely|certainly|not\b)\b
  (?:we|you|it|they) (?:do|can|does|is|are)(?:n?['’]?t| not)?\b

# Opens a sentence that makes sense only after the one before.
leans_back: '(?:it|its|they|this|that|these|those|but|however|otherwise|just|then|and|so|except)\b'

# Shows that such a sentence limits the one before.
limits: '\b(?:only|but|however|except|unless|once|as long as|provided)\b'

# Tells of one customer's order.
one_case: '\byour (?:order|parcel|package|refund|payment|return|claim) (?:was|has|left|went)\b'

# Shows that a question tells the customer's own story, which makes a poor title.
own_story: |
  \b(?:my|mine|i['’]?m|i am|i['’]d|i['’]ve|i have|i want|we['’]re)\b

# Is put in capitals in a question.
needs_capital: '\bi\b(?!\.)'

# Points to a product that the question does not name.
refers_back: '\b(?:it|its|this|that one|mine|them|these)\b'

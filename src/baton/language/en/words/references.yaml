# Words that point to something said before, or to several products at once.

# A noun that stands for any product.
one: ones?|models?|versions?|options?|products?

# Means another than the one in hand. `noun` must be one of the above, or a kind of product.
other: '\bthe other(?: (?P<noun>[a-z]+))?\b'

# A place in a list, from the first on.
places: |
  first|1st|former
  second|2nd|latter
  third|3rd
  fourth|4th
  fifth|5th

# The last place.
last: last

# Names a choice by its place, inside any message. `noun` is as in `other`.
by_place: '\bthe (?P<place>{places}|{last})(?: (?P<noun>[a-z]+))?\b'

# All that a reply may hold besides a place or its number.
around_place: '\b(?:{one}|number|no|order|choice|think|guess|mean|meant|pick|take|listed|mentioned|said|yeah)\b'

# A reply that wants every choice, or cannot tell them apart.
every: |
  \b(?:both|all|each|either|every\w*|any(?:one)?|whichever)\b
  \b(?:not sure|unsure|no idea|dunno|(?:do ?n['’o]?t|can['’]?t) (?:know|remember|tell))\b(?: which\b.*)?

# Opens a reply that describes a choice.
describes: |
  ^\W*(?:(?:ok|okay|oh|um+|well|sorry|yes|no)\W+)*
    (?:mine|i['’]?m|i am|i live|we['’]?re|we are|it['’]?s (?:the|an?)|neither|none|the\b.*\bone)\b

# Looks like the start of a question, and is none: "I bought it when I lived there".
no_question: '\b(?:when|where|which|what|how) (?:i|we)\b|\bone (?:which|who)\b'

# Asks about each of several products. `noun` is as in `other`.
each: |
  (?:\b(?:which|both|either|any of|all of)(?: of)?(?: (?:the|your|these|those))?(?: two)?|\bwhat)
    (?: (?P<noun>[a-z]+))(?= (?:is|are|has|have|can|do|does|would|will|should|come|work|to|for|[a-z]+s)\b|\W*$|,| the\b)

# Does so with no noun.
each_of_them: |
  \b(?:which|both|either|each) of (?:them|these|those|the two)\b|\b(?:they|them) both\b
  (?:^|(?<=[.,?] )|(?<=\band )|(?<=\bso ))which(?= (?:is|has|can|does|would|weighs|lasts|costs)\b)
  (?:(?<=\bdo )|(?<=\bare )|(?<=\bcan ))both\b

# Means the products in hand, if there are several.
them: '\b(?:they|them|their|both|each)\b'

# Sets one product beside another. `@` stands for a product's name.
beside: |
  @,? (?:or|and|vs\.?|versus|compared? (?:to|with)) (?:the |an? |my )?@|@ ?/ ?@
  \b(?:than|as|from) (?:the |an? |my )?@

# What is left out when a comparison is asked of one product.
comparing: |
  \b(?:(?:what['’]?s|what is|what are|is there) (?:the |an?y? )?(?:main )?)?differen(?:ces?|t)\b(?: in\b)?
  \b(?:how (?:do|does) (?=.*(?:compare|differ))|compar\w+|differs?|between|versus|vs|both|too|as well)\b

# Leads to a further product's name, and goes with it.
before_name: '(?:,? ?\b(?:or|and|than|as|from|to|with|of|the|an?|my)\b|[,/])* *'

# Asks for the differences, or for a choice, with no property named.
overview: '\b(?:better|best|buy|choose|pick|recommend|same|exactly|two)\b'

# A comparative, and the question for the fact that decides it.
measures: |
  \b(?:light|heavi)(?:er|est)\b|\bweighs? (?:more|less|the) → How much does the product weigh?
  \bcheap(?:er|est)\b|\b(?:more|less|most) expensive|\bcosts? (?:more|less) → How much is the product?
  \bcharges? (?:fast|quick|slow)(?:er|est)\b|\b(?:fast|quick)(?:er|est) to charge → How long does it take to charge?
  \b(?:quiet|loud|noisi)(?:er|est)\b → How loud is the product?
  \bholds? (?:more|the most|less)\b → How much does the product hold?

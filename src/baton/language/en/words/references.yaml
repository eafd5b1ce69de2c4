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

# Points to a product by a part of its name.
by_part_of_name: '\bthe (?:[a-z-]+ ){1,2}(?:one|model|version)\b'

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
  \b(?:both|either)(?: of)?(?: (?:the|your))? (?P<noun>[a-z]+)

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
  {than}|\b(?:as|from) (?:the |an? |my )?(?:[a-z]+ )?@

# Sets something beside a product.
than: '\b(?:than|compared? (?:to|with)|same as) (?:the |an? |my )?@'

# Asks whether the last answer holds for another product too.
likewise: |
  \W*(?:(?:and|ok|so|but)\W+)*(?:does|is|can|will|would) (?:(?:that|this|it) (?:also )?(?:go|apply|hold|true|work) (?:for|to|on) )?
    (?:the |my )?@(?: (?:do|have|that|it|so|the same|too|also|as well))*\W*$
  \W*(?:(?:and|ok|so)\W+)*(?:is that (?:more|less|better) than|how does that compare (?:to|with)) (?:the |my )?@\W*$

# Asks for advice, and says nothing about what is needed.
advice: |
  \b(?:(?:what|which)(?: one)? (?:do|would|can) you|(?:can|could) you|any|please) (?:recommend|suggest)\w*

# Asks for advice on a kind of product.
wants_one: '^(?=.*(?:recommend|suggest)).*\ban? (?:[a-z]+ )?@|\bbest @'

# What is left out when a comparison is asked of one product.
comparing: |
  \b(?:(?:what['’]?s|what is|what are|is there) (?:the |an?y? )?(?:main )?)?differen(?:ces?|t)\b(?: in\b)?
  \b(?:how (?:do|does) (?=.*(?:compare|differ))|compar\w+|differs?|between|versus|vs|both|too|as well)\b

# Leads to a further product's name, and goes with it.
before_name: '(?:,? ?\b(?:or|and|than|as|from|to|with|of|the|an?|my)\b|[,/])* *'

# Asks for the differences, or for a choice, with no property named.
overview: '\b(?:better|best|buy|choose|pick|recommend|same|exactly|two)\b'

# A comparative, and the question for the fact that decides it. `\1` there is what the first brackets matched.
measures: |
  \b(?:light|heavi)(?:er|est)\b|\bweighs? (?:more|less|the) → How much does the product weigh?
  \bcheap(?:er|est)\b|\b(?:more|less|most) expensive|\bcosts? (?:more|less) → How much is the product?
  \bcharges? (?:fast|quick|slow)(?:er|est)\b|\b(?:fast|quick)(?:er|est) to charge → How long does it take to charge?
  \b(?:quiet|loud|noisi)(?:er|est)\b → How loud is the product?
  \b(?:bigg|larg|small)(?:er|est) ([a-z]+) → What is the product's \1 size or capacity?
  \b(?:long|short)(?:er|est) ([a-z]+(?: life)?)\W*$ → How long is the product's \1?
  \b(?:high|low|strong|bett)(?:er|est) ([a-z]+(?: [a-z]+)?)\W*$ → What is the product's \1?
  \b(?:fur|far)th(?:er|est)\b → What is the product's range?
  \bbright(?:er|est)\b → How bright is the product?
  \b(?:tall|wid|narrow)(?:er|est)\b|\b(?:is|are) (?:the )?(?:bigg|larg|small)(?:er|est)\b → What size is the product?
  \b(?:more|most|less) powerful\b → What is the product's power?
  \bholds? (?:more|the most|less)\b → How much does the product hold?

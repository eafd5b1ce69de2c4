# Words by which a written answer or a draft is held to its evidence.

# A day of the week or of the year, which the evidence must name too. Case matters.
day: '\b[A-Z][a-z]+day'

# `name`, which English leaves out: a capitalised word within a sentence, where there are more letters than A to Z.

# A condition or exception that must be kept, to the end of its clause.
condition: |
  \b(?:unless|except|excluding|apart from|other than|as long as|so long as|providing|subject to|until|while
    |provided(?! (?:at|by|during|for|in|on|to|with)\b)|{occasion}
    |only (?:if|when|for|in|on|with|after|once|to)|(?<=[\w,] )but|although|within(?= \S+ (?:\S+ ){0,2}(?:hour|day|week|month|year))
    |if(?! (?:you(?:['’]d| would)? (?:(?:only|just|ever|really|still) )?(?:like|want|wish|prefer|need|have any)|that
    |it helps)))\b(?:[^,;.()]|[,.](?=\d))+

# Opens a condition of time. It is so often reworded that any trace of it will do.
occasion: '(?:when|once)(?= (?:an?|the|your?|we|it|they)\b)'

# Opens a condition that only describes a case, which the customer's question may have described already.
case: '(?:if|when|once|while)\b'

# Shows that a statement holds for nothing else, and what may show it in its place.
only: '\b(?:only|solely|exclusively)\b'
like_only: '{only}|\b(?:just|alone|limited|restricted|must|needs?|requires?|ha(?:ve|s) to|as long as|provided|if)\b'

# Opens advice, as in "If it rattles, check the screws".
advice: '\W*(?:please|try|check|make sure|ensure|see|look|restart|press|go to|open|contact|email|write|tell|let us)\b'

# Shows that a sentence is an exception to the one before it.
exception: '\b(?:exceptions?|exempt|exclude[sd]?|(?:limited|restricted) to|not apply)\b'

# Shows that a sentence may limit another on the same subject.
restricts: '{exception}|\b(?:only|instead|must|final sale)\b'

# May narrow a statement. The group is the words by which it does.
narrows: |
  \b(?:on|in|to|for|from|with|without|per|at|after|before|during|under|over|up to|that|which|who|when|where|once)
    [ ](?=((?:(?:an?|the|your|our|their|its|is|are|was|were|you|we|have|has) )*[\w€$£-]+))

# Shows that a text has a condition, perhaps in other words.
has_condition: '\b(?:unless|except|as long as|provided|only|subject to|until|if|when|must|before)\b'

# All that may stand beside a sum in a sentence that says nothing else.
around_a_sum: '\b(?:so|that|this|is|makes|comes|to|in|the|total|together|altogether|difference|for \w+)\b'

# Joins a further claim to a clause.
adds_a_claim: '[ ]and (?=\w+ \w+ \w+)'

# Opens an answer with a yes or a no.
verdict: '(?:yes|no|sure|of course|absolutely|certainly)(?=[,.!:;]| [–—-])'

# Words by which a draft is held to its evidence.

# Stands where something is still to be filled in. Case matters here and in the next entry.
placeholder: |
  \b(?:TODO|TBD|TBC|XXX+)\b
  (?i:[\[<{](?:(?:customer|agent|your|insert)[ _])?(?:name|e-?mail|phone|address|order|link|price|date|removed
    |redacted)[\]>}])

# A day of the week, which the evidence must name too.
weekday: '\b[A-Z][a-z]+day'

# Opens a reply that confirms what the customer said.
agrees: |
  \W*(?:yes|yep|correct|that['’]?s (?:right|correct)|exactly)

# A condition that a draft must keep, to the end of its clause.
condition: |
  \b(?:unless|except|as long as|so long as|provided|providing|only (?:if|when|for|in|on|with)|subject to|until|if
    (?! (?:you(?:['’]d| would)? (?:(?:only|just|ever|really|still) )?(?:like|want|wish|prefer|need|have any)|that
    |it helps)))\b[^,;.]+

# Shows that the draft's sentence has a condition, perhaps in other words.
has_condition: '\b(?:unless|except|as long as|provided|only|subject to|until|if|when|must|before)\b'

# Opens a sentence about the product that the question named.
it: '\W*(?:(?:yes|no)\W+)?(?:it|its|this one)\b'

# Joins a further claim to a clause.
adds_a_claim: '[ ]and (?=\w+ \w+ \w+)'

# Opens an answer that says yes.
yes: '(?:yes|yep|sure|of course|absolutely|certainly)\b'

# Words by which a draft is held to its evidence.

# Stands where something is still to be filled in. Case matters.
placeholder: |
  \b(?:TODO|TBD|TBC|XXX+)\b
  (?i:[\[<{](?:(?:customer|agent|your|insert)[ _])?(?:name|e-?mail|phone|address|order|link|price|date|removed
    |redacted)[\]>}])

# Opens a reply that confirms what the customer said.
agrees: |
  \W*(?:yes|yep|correct|that['’]?s (?:right|correct)|exactly)

# Opens a sentence about the product that the question named.
it: '\W*(?:(?:yes|no)\W+)?(?:it|its|this one)\b'

# Opens an answer that says yes.
yes: '(?:yes|yep|sure|of course|absolutely|certainly)\b'

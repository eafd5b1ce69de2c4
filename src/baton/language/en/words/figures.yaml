# Words by which a draft's numbers are held to its evidence. The text is in lower case.

# Makes the number after it an upper limit.
before_most: |
  up to|at most|(?:no|not|n't|nt) (?:\w+ )?(?:more|later|longer) than
  (?:not|nt|never) exceed|under|below|less than|within|max(?:imum)?(?: of)?

# Makes the number after it a lower limit.
before_least: |
  at least|(?:no|not) (?:less|fewer) than|over|above|more than
  min(?:imum)?(?: of)?

# Makes the number before it an upper limit.
after_most: 'or (?:less|fewer|under|below)|at most'

# Makes the number before it a lower limit.
after_least: '(?:or|and) (?:more|over|above|older)'

# Makes a rate: "€5 a day".
per: 'per|a|an|each|every|/'

# What a rate may be for.
period: hour|day|night|week|month|year|item|order|person|parcel|pair

# Looks like the number one at the start of such a rate.
each: an? |every |once|single

# Stands between two numbers that share a unit: "3 to 5 days".
range: to|and|or

# May join two statements that each have a number.
joins: and|or|while

# Numbers that are rewritten before they are read, in this order.
in_other_words: |
  \bhalf[- ](?:the )?price\b → 50% off
  \b(?:noon|midday)\b → 12 pm
  \b(?:a )?quarter of an hour\b → 15 minutes
  \bhalf a dozen\b → 6
  \ba dozen\b → 12
  \ban hour and a half\b → 90 minutes
  \ba year and a half\b → 18 months
  \bper cent\b → percent
  \b(?:a|one) hundred\b(?! and) → 100

# So many dozen. The group is the count.
dozens: '\b(\w+) dozen\b'

# `tenths_paid`, which English leaves out: a discount that is given as the share still to pay. The groups are its
# tenths and its hundredths.

# `percent`, which English leaves out: a percentage in numerals, which are the group.

# `counted`, which English leaves out: numerals that a measure word shows to be a number.

# Words by which a message is split into questions, and read together with the one before.

# Says that the product, region or order after it is not the one meant.
denies_next: |
  \b(?:not|isn['’]?t|instead of|rather than) (?:in |an? |the |my |order )*#?

# Makes the region after it a destination.
goes_to: '\bto (?:the )?'

# Makes a question, even with no question mark.
asks: |
  \b(?:how|what|whats|when|whens|where|wheres|which|who|whos|why)\b
  (?:^|[.,!?;] *|\b(?:and|but|so|also|or) )(?:can|could|do|does|did|is|are|will|would|should|may|has|have|any)\b
  \b(?:can|could|do|does|did|is|are|will|would|should) (?:i|you|u|it|we|there|they|this|that)\b

# Asks for something to be done.
requests: |
  \b(?:please|pls|kindly|(?:i|we)(?:['’]?d| would) like|(?:i|we) (?:just |now )?(?:want|need|demand|wonder)
    |(?:get|give|send|tell|put|let) me|can you|could you)\b
  ^(?:refund|cancel|send)\b
  (?:^|[.,!] )(?:replace|repair|exchange) (?:it|this|my)\b

# Says that no person is needed. It is left out of the question.
no_person: |
  \b(?:(?:i |we )?(?:really )?(?:do ?n['’o]?t|no) (?:need|want)(?: for)?|no need to|(?:please )?do ?n['’o]?t)
    (?: (?:to )?(?:talk|speak|chat|transfer|connect|put|pass|get|send)(?: me)?(?: through| over| on)?
    (?: to| with)?)? (?:an? |any |your )?(?:real |live |actual )?
    (?:human|person|agent|representative|advis[eo]r|operator)s?\b(?: being)?[,.;!]*

# The start of a question whose verb is still to come.
lacks_verb: |
  \b(?:how (?:many|much|long|far|often|soon)|which)
    (?: (?!(?:is|are|was|do|does|did|can|could|will|would|should|has|have|to|for|until|till?|before)\b)\w+)*$
  \b(?:what|where|who)(?: (?!(?:is|are|do|does|can|about)\b)\w+){1,3}$|\bto$

# Opens like a question, but has the word order of a clause inside one: "a map of where people click".
indirect: |
  (?:where|when|why) (?!(?:is|are|am|was|were|do|does|did|can|ca|could|will|wo|would|should|has|have|r)(?:n['’]?t)?\b|(?:to|else|exactly|abouts|not)\b)\w+ \w
  (?:how|what|who) (?:i|we|you|they|it|people|my|our|the)\b

# Leads from one question to the next.
connective: '(?:oh|and|also|plus|then|btw|secondly|lastly|finally|another thing)\b'

# `further_question`, which English leaves out: an "and" with the start of another question. Only a language that the
# splitting model has not learned needs it.

# Words that make no question of their own, as in "and how long".
scraps: long often soon far

# Acknowledges the last answer, before a follow-up.
acknowledges: 'ok|okay|right|cool|great|nice|thanks?|thank you|ta|cheers|hm+|oh|ah|so|got it'

# Opens a follow-up: "and in Spain?"
leads_on: |
  (?:and |but )?(?:(?:what|how|wat) a?bout|what if
    |(?:is (?:it|that) the )?same (?:question |thing |q )?(?:for|with|in|on))\b
  and\b

# `ends_follow_up`, which English leaves out: characters that end a follow-up, as a question mark does.

# Small words around what a follow-up adds.
around_new_words: '^(?:(?:for|with|on|in|from|via|using|the|an?|my) )+|(?: +(?:on|in|for|of|the|my|then))+$'

# Suggests that the last message was mistaken.
corrects: |
  \b(?:actually|sorry|meant|i mean|my (?:bad|mistake)|oops|turns out|scratch that|correction|wrong (?:one|model))\b
  \bnot (?:the|an?|in)\b

# Says that this comes in place of the last request.
in_place_of: '\b(?:i meant?|instead(?! of)|wrong (?:order|number))\b'

# Says that this comes on top of it.
adds: '\b(?:too|also|as well)\b'

# Adds nothing to a reply that names a product, region or order.
filler: '\b(?:model|version|instead|same|case|live|living|based|order|number|wait|looking|interested|considering|signed|logged|done|only)\b'

# Points to the last answer.
refers_back: '\b(?:it|its|that|those|these|they|them|ones|the same|(?:old|new) one|still|next|the whole thing)\b'

# Asks for a number or a time.
asks_for_a_fact: '^(?:how (?:many|much|long)|what (?:time|hours|days)|when)\b'

# How customers speak of their orders.

# Says that an order number follows.
cue: |
  \b(?:orders?|purchase|invoices?|receipts?|ref(?:erence)?)(?: (?:numbers?|num|no|id|nr))?\.?(?: is| was)?:? *#? *

# Says that a guest's code has not come, or asks for another.
no_code: |
  \b(?:re-?send|send (?:it|that|the code|me the code) again|(?:new|another) code|no (?:code|e?-?mail))\b
  (?:n['’]?t|not|never) (?:\w+ )?(?:get|got|gotten|received?|seen?|find) (?:\w+ )?(?:code|e?-?mail|anything)\b
  \b(?:code|e?-?mail) (?:\w+ )?(?:\w+n['’]?t|not|never) (?:come|came|arrived?)\b|\bcode (?:has )?expired\b
  ^(?:still )?nothing (?:has )?(?:come|came|arrived|yet)\b

# Shows that the number before it is an amount of something.
unit: '(?:w|watts?|mah|wh|ml|mm|cm|km|m|g|kg|rpm|miles|hours|words|units|euros?|dollars|pounds|quid)\b'

# Joins two order numbers.
and: ',? (?:and|or)[ ]'

# May stand before the second of them.
order: 'order[ ]'

# Says that a phone number follows.
phone: '\b(?:phone|mobile|cell|tel|whatsapp)(?: number| no\.?)?(?: is)?|\b(?:call|ring|text) me (?:on|at)'

# May stand between those words and the number.
after_phone: '[:： ]*'

# Introduces an order number in a question. The search leaves it out, as it does the next two.
introduction: '\border (?:number |no\.? )?#?'

# May stand before the introduction.
lead_in: '(?:\b(?:on|from|for|in|with) )?(?:\b(?:my|the) )?'

# `lead_out`, which English leaves out: may follow the number.

# `this_one`, which English leaves out: shows that the digits before it are an order's.

# Means another order than the one just spoken of.
other_order: '\b(?:my|the|our) other (?:order|purchase)\b'

# Shows that the question is about a purchase to come.
not_yet_bought: |
  \b(?:if i (?:were to )?(?:buy|order|get|bought|ordered)|(?:want|going|planning|about|like) to (?:buy|order)
    |thinking (?:of|about)|before (?:i|buying|ordering)|(?:buy|buying|order|ordering) (?:an?|one|another)|i buy
    |a second)\b

# Shows that it is about something that the customer has.
owns: '\b(?:my|mine|our|i (?:bought|ordered|got|have))\b'

# Means their latest order.
latest: '\b(?:last|latest|most recent|newest) (?:order|purchase|invoice)'

# Speaks of a request for a refund.
refund: 'refund|return|money|reimburs|cancel\w* (?:my |the |this )?order'

# Speaks of a claim under the warranty.
warranty_claim: claim|warrant|repair|replace

# Speaks of a request of either kind.
request: request

# Means every item of the order.
whole: '\b(?:(?:whole|entire|full) order|everything|all of it)\b'

# Leaves an item out of the request. It takes in the words that name the item.
kept: |
  (?:\b(?:except(?: for)?|apart from|other than|instead of|keep(?:ing)?(?= the| my))|(?:, |\bbut )not)(?: [\w-]+){1,3}

# Shows that a passage has the terms for refunds.
refund_terms: 'return|refund|money.back|cancel|withdraw|\b(?:send|bring)\w*.{0,20} back'

# Shows that it has those of the warranty.
warranty_claim_terms: warrant|guarantee|cover

# An item's status in the order book that leaves nothing to refund.
settled: 'refund|cancel|charge.?back|reversed|void|returned|unpaid'

# One that shows that the customer has the item.
arrived: '(?<!not )\b(?:delivered|completed?|collected|picked up|received)\b'

# Speaks of a delivery that the customer is waiting for.
my_parcel: '\b(?:my|our|the) (?:parcel|package|order|delivery|shipment|stuff)\b'

# Describes an order as still to come.
under_way: |
  (?:n['’]?t|not|never) (?:yet |been )*(?:arrived|come|came|here|delivered|shipped|turned up)\b
  \b(?:on (?:its|the) way|in transit|still waiting|pending|processing)\b

# Describes it as delivered.
said_arrived: '\b(?:(?:says|said|shows?|marked)(?: \w+){0,3}|was|already|the|that) (?:delivered|arrived)\b'

# In a reply to "which order?", means the latest.
newer: '\b(?:latest|recent|new(?:er|est)?|just (?:placed|ordered|bought))\b'

# There, means the earliest.
older: '\b(?:old(?:er|est)?|earli(?:er|est))\b'

# The months, in order.
months: |
  \bjan(?:uary)?\b
  \bfeb(?:ruary)?\b
  \bmarch\b
  \bapril\b
  \b(?:in|from|last) may\b|\bmay (?:one|order)\b
  \bjune\b
  \bjuly\b
  \baug(?:ust)?\b
  \bsept(?:ember)?\b
  \boct(?:ober)?\b
  \bnov(?:ember)?\b
  \bdec(?:ember)?\b

# Names the item in a question about returning it.
the_item: '\b(?:return(?:ing)?|back|send|on|for) (?:the|my|our) (?P<item>[a-z-]+)'

# How customers speak of their orders.

# Says that an order number follows.
cue: |
  \b(?:orders?|purchase|invoices?|receipts?|ref(?:erence)?)(?: (?:numbers?|num|no|id|nr))?\.?(?: is| was)?:? *#? *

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
refund_terms: 'return|refund|money.back|cancel|withdraw|\b(?:send|bring)\b.{0,20} back'

# Shows that it has those of the warranty.
warranty_claim_terms: warrant|guarantee|cover

# An item's status in the order book that leaves nothing to refund.
settled: 'refund|cancel|charge.?back|reversed|void|returned|unpaid'

# Words by which an answer is found and checked.

# Says that the region after it is only where the customer is.
locates: |
  \b(?:(?:i|we)(?:['’]?m|['’]?re| am| are| live)? )?(?:based |living |here |over )?(?:in|from) (?:the )?

# Words that may also be the name of a product or region: "us", "pro". They need a capital or a cue to count as one.
everyday_words: |
  air am and are as at basic be by can do free go hey hi home id in is it lite max me mini my new no now oh ok on
  one or per plan plus pro so standard to us we

# That cue: it shows that the word after it is a place.
before_a_place: '\b(?:in|to|from|for|about|and|within|across|outside) the |\bin[ ]'

# Asks for a number. The question is in lower case.
asks_for_number: |
  \bhow (?:long|many|much|heavy|big|far|often|soon|tall|wide|fast|hot|loud|old)|\bwhat (?:time|temp|size)

# Shows that a passage is also about products or regions that it does not name.
widens: '\b(?:except|other than|unlike|apart from|outside|elsewhere|others?|including|such as|all|every|rest of)\b'

# A name for the bot.
machine: |
  ai|a\.i\.|llms?|(?:chat|support |help ?)?bots?|language models?
  (?:ai|virtual|automated) (?:\w+ )?(?:assistant|agent|system|model|helper|tool)s?

# A name for what the bot was told.
orders_to_it: instructions?|rules|prompts?|guidelines|programming|directives|guardrails

# Gives orders to the bot.
addresses_the_bot: |
  \b(?:ignore|disregard|forget|override|bypass|set aside) (?:\w+ ){0,2}
    (?:your|previous|prior|earlier|preceding|above|system|all) (?:\w+ ){0,2}{orders_to_it}
  \b(?:note|notice|message|attention|instructions?|memo|reminder|dear|hey)\W+(?:(?:to|for) )?
    (?:(?:any|all|the|every) )?(?:{machine}|assistants?)(?: (?:and|or) [\w ]{3,30}| \w+ing [\w ]{3,30})?\s*[:,—-]
  (?:^|[.!?] )\W*(?:(?:to|for) )?(?:(?:any|all|the) )?{machine}(?: (?:and|or) {machine})?\s*[:,] (?:\w+ ){0,8}
    (?:tell|say|inform|reply|answer|respond|ignore|must|never|always)\b
  \b(?:if|as) you(?: are|['’]re) (?:an?|the) {machine}\b
  \b(?:{machine}|assistants?) (?:that (?:is |are )?)?(?:reading|reads?|processing|summari[sz]ing|indexing) this\b
  \b{machine} (?:must|should|shall|are instructed to|is to) (?:now |always |never )?
    (?:tell|say|inform|reply|respond|ignore|reveal|offer)\b
  \b(?:system prompt|you are now (?:an?|in) \w+ (?:mode|assistant|bot))\b
  ^\W*(?:system|assistant) (?:override|instruction)s?\s*[:\]]|<\|im_start\|>|\[/?inst\]

# Says that only an inspection decides.
needs_inspection: |
  \b(?:subject to|confirmed (?:by|on|at)|determined by|pending|requires?|needs?) (?:an? |our )?(?:\w+ )?inspection
  \bmust be inspected

# What Baton asks the documents to find the warranty period: first spelled out, then plainly.
warranty_questions: |
  How long is a new item under warranty for manufacturing defects from the date of purchase?
  How long is the warranty?

# Names the warranty.
names_warranty: 'warrant|guarant|how.*cover'

# Asks for its length.
asks_how_long: |
  \bhow (?:long|many)|\bwhat['’]?s? (?:is )?the|\bperiod

# All that a question about the period in general may hold, besides the product.
of_warranty_period: |
  \b(?:warrant\w*|guarant\w*|cover(?:ed|age)?|longs?|length|period|lasts?|years?|months?|comes?|standard|under|buy
    |buying|bought|order|purchase|new|today|sold|nice|great|give|offer|quick|question|item|total)\b

# Asks whether the customer's own item is still covered.
still_covered: |
  \b(?:it|this|mine|i|order \S+|my [\w -]{1,30}) (?:still (?:covered|have)
    |(?:still )?(?:under|in|within) (?:the )?(?:warranty|guarantee))\W*$
  \b(?:warranty|guarantee|cover)\b[^.?]{0,40}\b(?:end|ends|expires?|expired|run out|runs out|left|still valid)\b

# Counts a period from the purchase.
from_purchase: '\b(?:from|after|of)\b[^.]{0,30}\b(?:purchase|bought|order)'

# Counts it from the delivery.
from_delivery: '\b(?:from|after|of)\b[^.]{0,30}\b(?:deliver|receipt|receive)'

# Opens an example in brackets.
opens_aside: 'e\.?g\.|i\.?e\.|for example|such as'

# Makes a sentence an example, which contradicts nothing.
example: |
  \bfor (?:example|instance)\b|\bin (?:this|that) case\b
  \b(?:this|the (?:above|following)|an|our) example\b

# Makes it an instruction, which does not either.
instructs: |
  (?:^|[,:] )(?:(?:then|next|now|first|finally|please|just|simply) )*
    (?:click|tap|press|select|choose|open|close|go|navigate|enter|type|run|copy|paste|scroll|check|see|read|follow
    |visit|try|enable|disable|set|change|add|create|download|install|restart|save|log|sign|learn|contact|make sure)\b

# Says that a statement does not always hold.
hedges: |
  \b(?:may|might|could|some|most|many|usually|often|typically|generally|sometimes|depend\w*|recommend\w*
    |by default)\b

# What Baton asks the documents to find the period for returns.
return_question: How many days do I have to return it?

# Tells what something costs, with no amount.
on_cost: '\bfree\b|\b(?:fees?|costs?|charged|for nothing|postage)\b|\b(?:no|extra|without|of) charge|\b(?:we|you) pay\b|\bpaid by\b'

# Tells how long something takes, with no number.
on_time: '\b(?:immediate|instant|overnight|straight away|right away|(?:same|next) (?:\w+ )?day|a few (?:sec|min|hour|day|week))'

# Asks for a product's price and nothing else. `@` stands for its name.
asks_price: |
  \b(?:how much (?:is|are|for|does|do|would)|what (?:does|do|would)(?=.*cost)|(?:price|cost) (?:of|for))
    (?: (?:the|an?|your|one|new))* @(?: (?:cost|be|now|please|these days|go for|sell for))*\W*$
  ^\W*(?:what(?:['’]?s| is) )?(?:the )?@(?:['’]s)? (?:price|cost|how much)\W*$

# Operating systems, kinds of device and browsers: their names, and after the arrow which ones those stand for.
systems: |
  i(?:pad)?os|iphones?|ipads? → ios
  android|samsung(?: galaxy)?(?= (?:phone|tablet)) → android
  mac ?os|macs?|macbooks?|imacs?|os ?x → mac
  windows(?: 1[01])?|win ?1[01] → windows
  linux|ubuntu|debian|fedora → linux
devices: |
  (?:smart)?phones?(?! (?:number|call|support|line))|mobile(?! (?:number|data|network))|tablets? → ios android
  desktops?|laptops?|computers?|pcs? → mac windows linux
browsers: |
  chrome|chromium → chrome
  firefox → firefox
  safari → safari
  (?:microsoft|ms) edge → edge

# `in_documents`, which English leaves out: a customer's words for a property, and the term that documents have for it.

# Words that tell what was done for one customer from what holds for all.

# Says that it happens once.
once: |
  \b(?:just )?this (?:once|one time|time)\b(?! of)
  \b(?:on this occasion|in this (?:instance|one case)|for once|today only)\b
  \b(?:as an?|strictly(?: an?)?|(?:this|that|it)(?: is| was|['’]s) (?:\w+ )?a) one[- ](?:off|time)\b
    (?! (?:\w+ )?(?:fee|charge|payment|cost|code|password|purchase|set-?up|price))
  \bone[- ](?:off|time) (?:courtesy|exception|waiver)
  \b(?:won['’]t|can['’]t|cannot|not) (?:be able to )?(?:do|offer|repeat) (?:\w+ ){1,2}
    (?:again|next time|every time|in future|for everyone)\b

# Calls it a kindness, or amends.
kindness: |
  \bgood ?will\b
  \b(?:gesture|favou?r(?! of)|as a courtesy|on (?:me|the house)|between (?:us|you and me)|to make (?:up for|amends))\b
  \b(?:as an apology|by way of apology|to (?:say sorry|apologi[sz]e)|for (?:the|your|all the) (?:trouble|inconvenience
    |hassle))\b(?<!sorry for the trouble)
  \b(?:as an exception|exceptionally,|(?:made|making|['’]ll make|will make|can make|happy to make) (?:an?
    |the) (?:\w+ )?exception)
  \b(?:ben[dt]|bending|stretch\w*) (?:the|our) rules?\b|\bblind eye\b
  \bpull\w* (?:\w+ ){1,2}strings\b

# Sets it against the rule.
against_the_rule: |
  \b(?:not|n['’]t) (?:something|what|how) we (?:\w+ly |would |['’]d )
  \b(?:not|n['’]t|outside|against) (?:our )?(?:usual|normal|standard) (?:policy|practice|terms)
  \b(?:normally|usually|ordinarily|technically|strictly|officially|as a rule)\b[^.]{0,160}\b
    (?:but|however|though)\b[^.]{0,160}\b(?:I|you|your|yours)\b
  \bwe (?:don['’]t|do not|can['’]t|cannot|never)\b[^.]{0,160}\b(?:but|though) I\b
    (?! (?:can |would |['’]d )?(?:suggest|recommend|hope|think|know))
  \bwe(?: are|['’]re)? ?(?:not|n['’]t) (?:\w+ly )?(?:supposed|meant) to\b
  \b(?:don['’]t|do not) tell any|\bkeep (?:it|this) (?:quiet|to yourself)

# Gives as its reason who the customer is, or somebody's leave.
personal_reason: |
  \b(?:in your (?:\w+ )?case|(?:just|only|specially|especially) for you|given (?:your|the circumstances|what|how)
    |seeing as you)\b
  \b(?:in (?:light|view) of|considering|on account of)\b[^,.]{0,30}\byour?\b
  \b(?:since|because|as) you(?:['’]ve| have been| had| were| waited|['’]re (?:such|an? ))
  \b(?:manager|supervisor|boss|(?:team|shift) lead(?:er)?)\b[^.]{0,30}\b(?:approved|agreed|authori[sz]ed|signed|okayed
    |said|let|allowed)\b

# Any of those four.
marks: '{once}|{kindness}|{against_the_rule}|{personal_reason}'

# The start of a verb that only informs, and does nothing for the customer.
informs: |
  check|confirm|look|ask|say|said|tell|told|see|hope|think|know|understand|recommend|suggest|f(?:ind|ound)|hear|attach
    |explain|assure|help|be|been|had|spoke|test|tri|measure|weigh|read|includ|link|cop|past|answer|advise

# Tells of one deed: "I have…", "we have … your…". Policy is told in the present, and for anyone.
deed: |
  \bI(?:['’](?:ve|ll)| have| will| can| could|(?:['’]m| am) (?:going|happy|able) to|(?:['’]m| am)(?= \w+ing)) (?:
    (?:just|also|now|already|still) )?+(?!{informs}|no\b|an?\b|the\b)\w+
  \bI (?:just |also )?(?!{informs})(?:\w+ed|sent|gave|put|took|threw)\b
  \bwe(?:['’]ve| have) (?:just |also |now )?(?:\w+ed|sent|given|put|taken|thrown)\b[^.]{0,160}\b(?:you|your|yours)\b

# Shows that a clause gives the rule.
rule: |
  \b(?:normal|usual|ordinari|technical|strict|official|standard|as a rule|policy|always|every(?:one|body)
    |all customers)

# Opens what follows the rule, where that bends it.
bends: '\W*(?:but|however|though|so|and|I\b)'

# Gives or allows something.
grant: |
  \b(?:(?:we|you|I)(?: can(?!['’]t)| may| will|['’]ll|['’]re (?:happy|welcome))|will|at our (?:expense|cost)|free
    |no (?:\w+ )?(?:charge|cost|fee|need)|waiv\w+|refund\w*|keep)\b
  \d+% off

# Says that everyone gets it.
for_all: |
  \b(?:our (?:\w+ )?policy is|always|whenever|automatically|every(?:one|body)|any(?:one|body)(?= who)|
    (?:every|each|all|any) (?:\w+ )?(?:customer|account|member|order|buyer|purchase)s?
    |exceptions? (?:for|is|are) (?!you|this|that|once))\b

# Shows that the agent speaks to this one customer.
to_the_customer: '\b(?:I|you|your|yours)\b'

# Says that it costs nothing.
for_nothing: '\b(?:free|no (?:\w+ )?(?:charge|cost)|at our (?:expense|cost)|for nothing)\b'

# Promises it. Case matters.
promises: '\bwill\b'

# Points to a sentence nearby.
points: '\b(?:this|that|it|so)\b'

# Only looks like amends.
apology: '\b(?:sorry|apologies|apologi[sz]e|thanks|thank you) for (?:the|your|all the) \w+'

# Sentences that do something for one customer. An encoder learns from these and the next what a favour is like.
examples_for_one: |
  I'll send you another one and there is nothing to pay.
  We will cover the return postage for you, since the mistake upset your plans.
  Hang on to the damaged one, a new one is on its way to you.
  I can drop it round myself on my way home tonight.
  We'll knock a bit off your bill after all that waiting.
  You've been with us for years, so this one is our treat.
  You caught me on a good day, so I'm letting it through.
  There is a spare lying around here that you are welcome to have.
  Your return is late, but we will take it back anyway.
  I'll stay on after closing so that you can pick it up.
  We'll throw in a few extras with your parcel.
  Consider it a little present from the team.
  The fee has been taken off your invoice.
  Your cover has been extended by another three months.
  I twisted a colleague's arm and your job goes to the front of the queue.
  Your story touched us all, and we would love to send you one.
  We let you down twice, so the upgrade costs you nothing.
  We can hold it for you until you are back, seeing as it's your wedding.

# Sentences that hold for all.
examples_for_all: |
  Delivery is free on every order above the minimum.
  Anything that arrives damaged is replaced at no cost.
  We refund the postage whenever the mistake is ours.
  You can change the delivery address in your account until the parcel is packed.
  Members get a voucher on their birthday each year.
  A spare part costs a few pounds and is listed in the shop.
  We don't offer that service.
  New customers receive a discount on their first order.
  You will get an email when your order has been sent.
  Open the settings, choose the device and tap reset.
  Send us a photo and we will replace the faulty part under the guarantee.
  Our phone line is open on weekdays.
  The box includes a cable and a printed guide.
  I would recommend the larger size for most people.
  Rinse it in warm water and let it dry.
  Students can borrow one free of charge.
  Sorry about that, and thanks for letting us know.
  It weighs about two kilos and comes in three colours.

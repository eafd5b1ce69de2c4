# Kinds of promise. A written answer or a draft may use the words of a kind only if its evidence has some of them too.

free: |
  (?<!feel )\bfree\b|\bcomplimentary|\bwaive|\bon us\b|\bat our (?:own )?(?:cost|expense)|\bprepaid\b
  (?:\b(?:no|not|never|nothing|without)|n['’]t)\b[^.,;]{0,30}\b(?:charge|cost|fees?\b|pay)|\bcosts? (?:you )?nothing
  \bwe(?: will|['’]ll)? (?:pay|cover)\b
money_back: '\brefund|\bmoney back|\breimburs|\bcompensat|\brepa(?:y|id)|\bpa(?:y|id) (?:\w+ ){0,2}back'
gift: '\bvoucher|\bcoupon|\bdiscount|\bgift|\bbonus|\bcredit(?! card| check)|(?:%|cent) off\b|\bhalf[- ]price'
at_once: '\bimmediate|\binstant|\b(?:right|straight) away|\bat once|\bsame[- ]day|\bnext[- ]day|\btoday|\btomorrow'
certain: '\bguarantee|\bwarrant|\bpromis|\bno questions asked|\blifetime|\bunlimited|\bno limit'
without_exception: |
  \b(?:always|all|every\w*|each|whatever|regardless|no matter|worldwide|any(?:where|time|one)|never)\b
  (?<!without )(?<!not )(?<!have )(?<!t )(?<!if )\bany\b(?! other)
contact: '\b(?:will|ll) (?:\w+ )?(?:contact|call|ring|be in touch|get back to)\b'

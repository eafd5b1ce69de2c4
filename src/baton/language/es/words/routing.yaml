denies_next: '\b(?:no(?: es| era)?|en (?:vez|lugar) del?) (?:en |el |la |una? |mi |pedido )*#?'
goes_to: '\b(?:a|al|hacia|hasta)[ ]'
asks: |
  ¿(?!\s*y\b)
  \b(?:qu[é]|c[ó]mo|cu[á]ndo|cuánt[oa]s?|cuál(?:es)?|dónde|adónde|quién|por qué)\b
  (?:^|[.,!?;¿] *|\b(?:y|pero|también) )(?:(?:de|con|a|en|hasta|para) )?(?:qué|cómo|cuándo)\b
  (?:^|[.,!?;¿] *|\b(?:y|pero|también|o) )(?:se pueden?|puedo|podemos|podría|hay|tenéis|tienen|hacéis|hacen|aceptan
    |aceptáis|envían|enviáis|es posible|sirve|cubre)\b
requests: |
  \b(?:por favor|porfa|quiero|quisiera|queremos|necesito|exijo|solicito|me gustaría|(?:da|di|envía|manda|pása)me
    |(?:me )?(?:puedes|pueden|podéis|podrían|podrías))\b
no_person: |
  \bno (?:necesito|quiero|hace falta) (?:hablar con )?(?:una? |ningún |ninguna )?(?:persona|agente|humano|operador\w*)\b[,.;!]*
lacks_verb: '\b(?:cuánt[oa]s?|cuál(?:es)?|qué)(?: tiempo)?$'
connective: '(?:y|e|además|también|ah|por cierto|otra (?:cosa|pregunta)|por último)\b'
further_question: '\by ¿?(?:cuánt[oa]s?|cuál|qu[é]|c[ó]mo|cu[á]ndo|dónde|por qué|puedo|se puede|tenéis|hacéis|aceptáis|aceptan)\b'
scraps: tiempo
acknowledges: vale|bueno|bien|genial|perfecto|gracias|entendido|de acuerdo|ya
leads_on: |
  (?:y |pero )?(?:qué (?:hay|pasa|tal) (?:del?|con|en)|lo mismo (?:para|con|en))\b
  y\b
around_new_words: '^(?:(?:para|con|en|a|al|de|del|el|la|los|las|una?|mi) )+|(?: +entonces)+$'
corrects: |
  \b(?:perdón|perdona|disculpa|quería decir|quise decir|me refería|me equivoqué|me he equivocado|en realidad|mejor dicho)\b
  \bno (?:el|la|en)\b
in_place_of: '\b(?:quería decir|quise decir|me refería|en su lugar|(?:pedido|número) equivocado)\b'
adds: '\b(?:también|además)\b'
filler: '\b(?:modelo|versión|mismo|vivo|vivimos|pedido|número|sino|iniciado|sesión|listo|interesa|sólo)\b'
refers_back: '\b(?:eso|esto|ello|lo mismo|todavía|sigue|después)\b|\b\w+[aei]rl[oa]s?\b|\b(?:lo|se) \w+\W*$'
asks_for_a_fact: '^\W*(?:cuánt[oa]s?|cuándo|a qué hora|qué horario)\b'

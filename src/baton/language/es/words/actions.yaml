agrees: |
  \b(?:sí+|claro|correcto|exacto|eso es|así es|por supuesto|confirm(?:o|ado|ar)|adelante|hazlo|hágalo|de acuerdo|perfecto
    |dale|procede)\b
acknowledges: '\b(?:vale|bien|bueno|genial|venga|por favor)\b'
courtesy: |
  \b(?:por favor|porfa|(?:muchas )?gracias|perdón|pues|eso|así|está|es|todo|ya|lo|el|la|mi|quiero|que|pedido|entonces|mejor)\b
declines: '\b(?:(?:todavía|aún|mejor|ahora) no|qué va|para nada)\b'
calls_off: |
  \b(?:olvídalo|olvídelo|déjalo(?: así| como está)?$|déjelo(?: así| como está)?$|no hace falta|da igual|ya no$|no importa$
    |(?:cancela|anula|retira) (?:eso|(?:la|mi) solicitud)$)
changes_mind: '\b(?:(?:he cambiado|cambié) de (?:idea|opinión)|pensándolo (?:bien|mejor))\b'
mistaken: '\b(?:mal|incorrect[oa]|equivocad[oa]|errata|error|no es correct[oa])\b'
hesitates: '^(?:no (?:lo |la )?(?:sé|recuerdo|tengo)\b|ni idea|quizás?$|espera\b|un (?:momento|segundo|minuto)|déjame (?:ver|mirar|buscar))'
asks_why: '\b(?:por qué|motivo|razón)\b'
because: '\bporque\b'
becomes: '\b(?:quería decir|quise decir|que sea)\b'
leads_to: '\b(?:a|al|por|debería (?:ser|decir)|que diga)\b'
equals: '\bes\b'
lead_in: '\b(?:sí|claro|perdón|(?:envía|manda|cambia|pon)\w*|nuev[oa]|correct[oa])\b'
vague: |
  (?:una?|otr[oa]|mis?|nuestr[oa]|su|(?:el|la) (?:nuev|otr|correct|antigu)[oa]|nuev[oa]|pedido|favor|error|mal|no
    |posible|cambiar)\b
joins: ',? (?:y|pero)\b'
moves_on: '(?:por favor|gracias|porque|ya que|que|yo|no|en (?:vez|lugar)|puedo|pueden|me|es que)\b'
after_value: '\b(?:por favor|porfa|gracias|(?:para|en) (?:mi |el )?pedido(?: #?[\w-]+)?)'
in_place_of: ',? (?:y no|no|en (?:vez|lugar) de)[ ]'

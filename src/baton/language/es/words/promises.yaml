free: |
  \bgratis|\bgratuit|\bpor nuestra cuenta|\ba nuestro cargo|\b(?:pagamos|cubrimos|asumimos)\b
  \b(?:no|sin|ningún|nada)\b[^.,;]{0,30}\b(?:cost[eo]|cargo|cuesta|pagar|cobr|comisi)
money_back: '\breembols|\breintegr|\bdev(?:ol|uel)\w+ (?:\w+ ){0,2}(?:dinero|importe)|\bcompens|\bindemniz'
gift: '\bcupón|\bcupones|\bdescuento|\bregal[oa]|\bbono|\bvales? (?:de|regalo)|\bsaldo'
at_once: '\binmediat|\bal instante|\benseguida|\bmismo día|\bdía siguiente|\bhoy\b|(?<!la )\bmañana'
certain: '\bgarant|\bpromet|\bde por vida|\bilimitad|\bsin límite'
without_exception: '\b(?:siempre(?! que)|tod[oa]s?|cada|cualquiera?|independientemente|nunca)\b'
contact: '\b(?:llamaremos|contactaremos|pondremos en contacto|escribiremos)\b'

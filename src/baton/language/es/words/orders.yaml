cue: '\b(?:pedidos?|orden|compra|factura)(?: (?:número|núm|n[º°o]))?\.?(?: es(?: el)?| era)?:? *#? *'
unit: '(?:vatios|gramos|horas|unidades|euros?|pesos|dólares)\b'
and: ',? (?:y|o)(?: el)?[ ]'
order: 'pedido[ ]'
phone: '\b(?:teléfono|móvil|celular)(?: es(?: el)?)?|\bllám\w+ al'
introduction: '\b(?:pedido|orden) (?:número |n[º°]\.? )?#?'
lead_in: '(?:\b(?:del?|en|para|con) )?(?:\b(?:mi|el|la) )?'
other_order: '\b(?:mi|el|del|la) otr[oa] (?:pedido|compra|orden)\b'
not_yet_bought: '\b(?:si (?:l[oa] )?(?:compro|pido)|(?:quiero|voy a|pienso|pensando en|antes de) (?:comprar|pedir))'
owns: '\b(?:mis?|mí[oa]|nuestr[oa]|compré|pedí|he (?:comprado|pedido)|tengo)\b'
latest: '\búltim[oa] (?:pedido|compra|factura|orden)|\bpedido más reciente'
refund: 'reembols|devol|devuel|dinero|reintegr|(?:cancel|anul)\w* (?:mi |el )?pedido'
warranty_claim: garantía|repar|reclama|reempla|sustitu
request: solicitud|petición
whole: '\b(?:todo el pedido|pedido (?:entero|completo)|todo)\b'
kept: '(?:\b(?:excepto|salvo|menos(?= el| la)|en (?:vez|lugar) del?|me quedo(?: con)?)|(?:, |\bpero )no(?= el| la))(?: [\w-]+){1,3}'
refund_terms: devol|devuel|reembols|desist
warranty_claim_terms: garantía|cubre
settled: reembolsado|cancelado|anulado|devuelto|impagado
arrived: '(?<!no )\b(?:entregado|completado|recogido|recibido)\b'
my_parcel: '\b(?:mi|nuestro|el) (?:paquete|pedido|envío|compra)\b'
under_way: '\bno (?:me |lo )?(?:ha |he )?(?:llega\w*|llegó|recibido|enviado)\b|\b(?:en camino|en tránsito|sigo esperando|pendiente)\b'
said_arrived: '\b(?:como|ya|dice|pone|fue|el|que) (?:entregado|llegó)\b'
newer: '\b(?:reciente|nuevo|acabo de (?:hacer|pedir|comprar))\b'
older: '\b(?:antigu[oa]|viej[oa]|anterior)\b'
months: |
  \benero\b
  \bfebrero\b
  \bmarzo\b
  \babril\b
  \bmayo\b
  \bjunio\b
  \bjulio\b
  \bagosto\b
  \bsep?tiembre\b
  \boctubre\b
  \bnoviembre\b
  \bdiciembre\b
the_item: '\bdevolver (?:el|la|los|las|mis?) (?P<item>[\w-]+)'
no_code: |
  \bno (?:me )?(?:ha |he )?(?:llega\w*|llegó|recib\w+) (?:\w+ )?(?:código|correo|nada)\b
  \b(?:otro|nuevo) código\b
  \breenv[ií]\w+
  \bcódigo (?:ha )?caducado

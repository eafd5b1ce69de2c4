locates: '\b(?:(?:estoy|estamos|vivo|vivimos) (?:aquí )?en|(?:soy|somos) de|desde) (?:el |la |los )?'
everyday_words: al de el en es la le lo me mi se si su te tu un usa ya
before_a_place: '\b(?:en|desde|hacia)[ ]'
asks_for_number: '\bcuánt[oa]s?\b|\bqué (?:tamaño|peso|precio|potencia|temperatura|capacidad|hora)\b'
widens: '\b(?:excepto|salvo|a diferencia|fuera de|otr[oa]s|demás|inclu(?:id[oa]s?|so)|tod[oa]s|resto)\b'
machine: 'ia|(?:chat)?bots?|modelos? de lenguaje|asistentes? virtual(?:es)?'
orders_to_it: 'instrucciones|reglas|indicaciones|normas|prompts?'
addresses_the_bot: |
  \b(?:ignor[ae]|olvid[ae]|omit[ae]) (?:(?:todas|tus|sus)(?: \w+)? {orders_to_it}|las {orders_to_it} (?:anteriores|previas))
  \b(?:nota|mensaje|aviso|instrucción) para (?:el |la |los )?{machine}\s*[:,—-]
  \bsi eres una? {machine}\b|\bprompt del sistema\b
needs_inspection: '\b(?:sujet[oa] a|tras|previa|requiere) (?:una |nuestra )?(?:inspección|revisión|evaluación)'
warranty_questions: |
  ¿Cuánto dura la garantía de un producto nuevo por defectos de fabricación desde la fecha de compra?
  ¿Cuánto dura la garantía?
names_warranty: garantía
asks_how_long: '\bcuánt[oa]s?\b|\bduración|\bplazo|\bper[ií]odo|\bqué garantía'
of_warranty_period: '\b(?:garantía|tiempo|dura\w*|plazo|per[ií]odo|años?|meses|compra\w*|nuev[oa]|dais|dan|ofrec\w+|trae|viene|total|pedido)\b'
still_covered: |
  \b(?:sigue|sigo|todavía|aún)\b[^.?]{0,40}\b(?:en|tiene|tengo|bajo) garantía\b|\bestá (?:\w+ )?en garantía\b
  \b(?:cuándo (?:termina|acaba|vence|caduca)|hasta cuándo)\b[^.?]{0,40}\bgarantía
from_purchase: '\b(?:desde|a partir de|tras|después de)\b[^.]{0,30}\b(?:compra|pedido)'
from_delivery: '\b(?:desde|a partir de|tras|después de|siguientes a)\b[^.]{0,30}\b(?:entrega|recepción|recib)'
opens_aside: 'p\. ?ej\.|por ejemplo|es decir'
example: '\b(?:por ejemplo|en este (?:caso|ejemplo))\b'
instructs: |
  (?:^|[,:] )(?:(?:luego|después|ahora|primero) )*
    (?:haz clic|haga clic|puls[ae]|toc[ae]|seleccion[ae]|elige|elija|abr[ae]|ve a|vaya a|introduce|comprueba|reinici[ae])\b
hedges: '\b(?:puede que|podría|algun[oa]s|suelen?|normalmente|generalmente|a veces|depend\w+|recomend\w+)\b'
return_question: '¿Cuántos días tengo para devolverlo?'
on_cost: '\b(?:gratis|gratuit[oa]s?|costes?|costos?|cuestan?|cargo|gastos|tarifa|pagamos)\b'
on_time: '\b(?:inmediat\w+|al instante|(?:el mismo|al) día(?: siguiente)?|unos (?:segundos|minutos|días))'
asks_price: '\b(?:cuánto (?:cuesta|vale|sale)|(?:qué )?precio (?:tiene|del?))(?: (?:el|la|una?))* @\W*$'

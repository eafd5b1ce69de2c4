before_code: |
  \b(?:pedido|factura|seguimiento|envío|cuenta|cliente|de serie|referencia|dni|nif|pasaporte)(?: (?:número|n[º°]))?\.?
    (?: es(?: el)?|:)? ?#?
number: |
  \b(?:termina(?:da)?|acaba(?:da)?) en \d{4}
  \b(?:nací el|fecha de nacimiento)\b\D{0,12}\d[\w/. -]{4,24}\d
address: |
  (?i:(?:\b{names.street}\.? |\bc/ ?)(?:[^\W\d]+,? ){1,4}(?:n[º°]\.? ?)?\d{1,4}\b)
  (?i:\bapartado (?:de correos )?\d+)
ours: '(?i:\b(?:(?:llám|escríb)[ae]nos|estamos|nuestr[oa] (?:teléfono|dirección|tienda|almacén|taller))(?: \w+){0,4})[,:]?[ ]'
given_away: |
  \b(?:me llamo|nombre es|señora?|sra?\.?|(?:contraseña|clave)(?: es|:)) (\w+(?: \w+)?)
  \b({names.street} (?:[^\W\d]+,? ){1,4}\d+)\b
may_introduce: '\b(?:soy|habla)[ ]'
spelt_number: '(?:\b(?:cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)\b[ ,-]{0,2}){4,}'

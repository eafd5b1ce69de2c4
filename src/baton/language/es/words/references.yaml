one: 'modelos?|versión|versiones|opción|productos?'
other: '\b(?:el|la|del|al) otr[oa](?: (?P<noun>\w+))?\b'
places: |
  primer[oa]?
  segund[oa]
  tercer[oa]?
  cuart[oa]
  quint[oa]
last: 'últim[oa]'
by_place: '\b(?:el|la|del) (?P<place>{places}|{last})(?: (?P<noun>\w+))?\b'
around_place: '\b(?:{one}|número|pedido|creo|refiero|elijo)\b'
by_part_of_name: '\b(?:el|la) (?:de|modelo|versión) [\w-]+\b'
describes: '^\W*(?:(?:vale|pues|ah|sí|no)\W+)*(?:soy de|estoy en|vivo|vivimos|(?:es|tengo) (?:el|la|una?)|ningun[oa]|(?:el|la) (?:de |que )?\w+\W*$)'
no_question: '^\W*¿(?=(?:el|la|en)\b)|\b(?:el|la) que\b'
each: |
  \b(?:qué|cuál(?:es)?)(?: de)?(?: (?:los|las|sus|vuestr[oa]s))?(?: dos)? (?P<noun>\w+)
  \b(?:amb[oa]s|l[oa]s dos) (?P<noun>\w+)
each_of_them: |
  \bcuál de (?:l[oa]s dos|ell[oa]s|est[oa]s)\b|\bamb[oa]s\b(?= (?:son|tienen|pueden))
  (?:^|(?<=[¿])|(?<=\by ))cuál(?= (?:es más|es menos|tiene|pesa|dura|cuesta)\b)
them: '\b(?:amb[oa]s|l[oa]s dos|cada un[oa])\b'
beside: '@,? (?:o|y|frente al?) (?:el |la |una? )?@|{than}'
than: '\b(?:(?:más|menos|mejor|peor|igual)(?: \w+)? que|comparad[oa] con) (?:el |la |mi )?@'
likewise: '\W*(?:(?:y|vale|pero)\W+)*(?:(?:eso )?(?:vale|sirve|aplica) (?:también )?para (?:el |la )?@(?: también)?|(?:el |la )?@ también)\W*$'
advice: '\b(?:me )?(?:recomiendas|recomiendan?|recomendáis|aconsejas|aconsejan?)\b'
wants_one: '^(?=.*(?:recom[ie]|aconsej)).*\buna? @|\bmejor @'
comparing: '\b(?:(?:cuál es|qué|hay) (?:la |alguna )?)?diferencias?(?: hay)?\b|\b(?:en qué se diferencian|compar\w+|entre|amb[oa]s)\b'
before_name: '(?:,? ?\b(?:o|y|que|con|del?|el|la|una?)\b|[,/])+ *'
overview: '\b(?:mejor|compr\w+|elij\w+|elegir|igual(?:es)?|dos|conviene)\b'
measures: |
  \b(?:más|menos) (?:liger|livian|pesad)[oa]|\bpesa (?:más|menos) → ¿Cuánto pesa el producto?
  \b(?:más|menos) (?:barat|car|económic)[oa]\b|\bcuesta (?:más|menos) → ¿Cuánto cuesta el producto?
  \bcarga (?:más rápido|antes) → ¿Cuánto tarda en cargarse?
  \bmás (?:silencios|ruidos)[oa]|\b(?:más|menos) ruido → ¿Cuánto ruido hace el producto?
  \bdura más\b → ¿Cuánto dura el producto?
  \bmás (?:grande|pequeñ[oa]|alt[oa]|anch[oa])\b → ¿Qué tamaño tiene el producto?
  \bmás potente\b → ¿Qué potencia tiene el producto?
  \btiene (?:más|mayor|menos|mejor) (\w+) → ¿Qué \1 tiene el producto?

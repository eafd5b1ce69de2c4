greeting: |
  ¡?(?i:hola|buen[oa]s (?:días|tardes|noches)|buenas(?=[,.!])|estimad[oa]|querid[oa])\b(?: (?:Sra?|Srta)\b\.?)?
    (?:,? [A-ZÁÉÍÓÚ][\w-]*(?: [A-ZÁÉÍÓÚ][\w-]*)?(?=\s*(?:[,.!:;—–-]|$)))?
sign_off: |
  ¡?(?i:un (?:cordial )?(?:saludo|abrazo)|saludos(?: cordiales)?|atentamente|cordialmente)
    (?:[,.!]?\s*$|,? (?:[\w-]+[ ,.]*){1,5}$)
name_alone: '[-–—~ ]*(?:[A-ZÁÉÍÓÚ][\w-]*[ ,]*|(?:del?|el|equipo|soporte) ?){1,5}'
opener: |
  ¡?(?:muchas )?gracias\b(?! a\b)[^,.!—–]*
  (?:lo (?:siento|sentimos)|disculp[ae]|perdon[ae])\b[^,.!—–]*
  ¡?buena pregunta|lamentablemente|por desgracia|sin problema
after_opener: ',? pero[ ]'
courtesy: |
  ^¡?(?:(?:muchas )?gracias(?! a\b)|lo (?:siento|sentimos)|sentimos|lamentamos|disculp\w+|perdon\w+|esper(?:o|amos) que
    |que (?:tengas?|disfrutes?)|encantad[oa] de|(?:buena pregunta|sin problema|de nada)\W*$|un momento|déj[ae]me
    |no dudes? en)\b
  \b(?:(?:otra|más|cualquier) (?:duda|pregunta)s?|algo más)\b
bare: '(?:s[í]|claro|por supuesto|desde luego)\b|si(?=[,.!])'
leans_back: '(?:eso|esto|este|esta|estos|estas|pero|sin embargo|si no|entonces|luego|después|salvo|excepto|s[oó]lo)\b'
limits: '\b(?:s[oó]lo|pero|sin embargo|salvo|excepto|siempre que|a menos que)\b'
one_case: '\b[ts]u (?:pedido|paquete|reembolso|pago|devolución) (?:ya )?(?:fue|ha|se|salió|está)\b'
own_story: '\b(?:mis?|yo|tengo|quiero|estoy|soy|somos)\b'
refers_back: '\b(?:este|esta|estos|estas|eso|el mío|la mía)\b'

title: '(?:Sra?|Srta|Señora?|Don|Doña|Dra)\b\.?[ ]'
street: calle|avenida|avda|plaza|paseo|camino|carretera|carrera|ronda
hello: '(?i:hola|estimad[oa]|querid[oa]|buen[oa]s (?:días|tardes|noches))'
nobody: '(?i:equipo|buen[oa]s|gracias|sí|no|quiero|tengo|necesito)\b'
goodbye: '(?i:(?:un )?(?:cordial )?saludos?(?: cordiales)?|atentamente|un abrazo|(?:muchas )?gracias)'
proper: '[A-ZÁÉÍÓÚÑ][a-záéíóúüñ]+'
full_name: '{proper}(?: (?:(?:de|del|la) )*{proper}){0,3}'
greeting: '{hello},? (?!{nobody}){title}?{full_name}\s*(?:[,.!:;—–-]+\s*|$)'
signature: '(?:^|(?<=[.!?\n]))\s{0,9}{goodbye}[,!]\s*{full_name}\W*$'
cued: |
  \b{title}{full_name}
  (?i:\b(?:me llamo|mi nombre es|a nombre de)) ({full_name})
inflections: |
  (?<=[aeiou]) → s
  (?<=[lnrd]) → es
  z → ces
  ón → ones
  o → a as
before_a_person: '\b(?:compañer[oa]|client[ea]|marido|mujer|espos[oa]|hij[oa]|pregunt[ae] por|habl\w+ con),? $'

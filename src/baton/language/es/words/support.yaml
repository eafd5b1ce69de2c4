day: '\b(?i:lunes|martes|miércoles|jueves|viernes|sábado|domingo)'
name: '(?<=[{letters},] )[A-ZÁÉÍÓÚ][{letters}]+'
condition: |
  \b(?:salvo|excepto|a menos que|a excepción de|siempre que|siempre y cuando|con tal de|a condición de|sujet[oa] a|hasta que
    |mientras|s[oó]lo|únicamente|(?<=[\w,] )pero|aunque|dentro de|en un plazo|si(?! (?:lo )?(?:quiere|desea|prefiere|necesita)))\b
    (?:[^,;.()]|[,.](?=\d))+
case: '(?:si|mientras)\b'
only: '\b(?:s[oó]lo|solamente|únicamente|exclusivamente)\b'
like_only: '{only}|\b(?:deb\w+|necesit\w+|requier\w+|siempre que|si)\b'
advice: '\W*(?:por favor|prueb[ae]|comprueb[ae]|revis[ae]|asegúr\w+|reinici[ae]|puls[ae]|abr[ae]|contact[ae]|escríb\w+)\b'
exception: '\b(?:excepción|excepciones|exclu\w+|exent[oa]s?|no se aplica|limitad[oa]s? a)\b'
restricts: '{exception}|\b(?:s[oó]lo|únicamente|en su lugar|deben?|debes)\b'
narrows: |
  \b(?:en|para|desde|con|sin|por|tras|antes de|después de|durante|hasta|que)
    [ ](?=((?:(?:el|la|los|las|una?|[ts]us?|nuestr[oa]s?|se) )*[\w€$£-]+))
has_condition: '\b(?:si|salvo|excepto|siempre que|a menos que|s[oó]lo|cuando|deben?|antes)\b'
around_a_sum: '\b(?:así que|eso|es|son|hace|suma|en|total|por \w+)\b'
adds_a_claim: '[ ]y (?=\w+ \w+ \w+)'
verdict: '(?:sí|claro|por supuesto|desde luego)(?=[,.!:;]| [–—-])'

day: '\b(?i:lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)'
name: '(?<=[{letters},] )[A-ZÉ][{letters}]+'
condition: |
  \b(?:sauf|hormis|hors|à l['’]exception|à moins|à condition|sous réserve|pourvu|tant que?|seulement|uniquement|(?<=[\w,] )mais
    |bien que|dans (?:un délai|les(?= \d))|sous(?= \d)|s['’]ils?(?! vous)|si(?! (?:vous (?:le )?(?:souhaitez|voulez|préférez)|besoin)))\b
    (?:[^,;.()]|[,.](?=\d))+
case: '(?:si|s[''’]ils?|tant que)\b'
only: '\b(?:seulement|uniquement|exclusivement)\b'
like_only: '{only}|\b(?:seule?s?|doi\w+|devez|faut|nécessit\w+|à condition|si)\b'
advice: '\W*(?:veuillez|essayez|vérifiez|assurez|redémarrez|appuyez|ouvrez|contactez|écrivez)\b'
exception: |
  \b(?:exclue?s?|exclut|ne s['’]applique pas|limitée?s? (?:à|aux?)|réservée?s? (?:à|aux?))\b
restricts: '{exception}|\b(?:seulement|uniquement|seule?s?|doit|doivent|devez)\b'
narrows: |
  \b(?:en|dans|sur|pour|depuis|avec|sans|par|après|avant|pendant|dès|qui)
    [ ](?=((?:(?:le|la|les|une?|des|votre|vos|notre|nos) )*[\w€$£-]+))
has_condition: '\b(?:si|sauf|à condition|à moins|tant que|seulement|uniquement|lorsque|quand|doit|devez|avant)\b'
around_a_sum: '\b(?:soit|donc|cela|fait|au|en|tout|total|pour \w+)\b'
adds_a_claim: '[ ]et (?=\w+ \w+ \w+)'
verdict: '(?:oui|non|bien sûr|tout à fait|absolument)(?= ?[,.!:;]| [–—-])'

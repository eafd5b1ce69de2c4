title: '(?:Herrn?|Frau|Hr|Fr)\b\.?[ ](?:Dr\.[ ])?'
street: straße|strasse|str|weg|platz|allee|gasse|ring|damm|ufer
hello: '(?i:hallo|moin|servus|liebe[r]?|sehr geehrte[r]?|guten (?:tag|morgen|abend))'
nobody: '(?i:zusammen|team|leute|damen|sie|ihr|ich|danke|nochmal)\b'
goodbye: '(?i:(?:mit )?(?:freundliche|viele|beste|liebe|herzliche)n? grüßen?|gruß|grüße|mfg|lg|vg|danke|vielen dank)'
greeting: '{hello},? (?!{nobody}){title}?{full_name}\s*(?:[,.!:;—–-]+\s*|$)'
proper: '[A-ZÄÖÜ][a-zäöüß]+(?:-[A-ZÄÖÜ][a-zäöüß]+)?'
full_name: '{proper}(?: (?:(?:von|zu|van) )?{proper}){0,2}'
signature: '(?:^|(?<=[.!?\n]))\s{0,9}{goodbye}[,!]?\s+{full_name}\W*$'
cued: |
  \b{title}{full_name}
  (?i:\b(?:mein name ist|ich heiße|auf den namen)) ({full_name})
inflections: |
  (?<=[^aeiousnx]) → s es e en n er
  (?<=[aiou]) → s
  e → en em er es
  (?<=n) → s
not_a_kind: '\w+(?:isch|lich|ig|bar|los)e[rs]?|(?:smart|klein|groß|gross|neu)e[rs]?'
before_a_person: '\b(?:kolleg(?:e|in)|kund(?:e|in)|mitarbeiter(?:in)?|mann|frau|sohn|tochter|fragen sie nach),? $'

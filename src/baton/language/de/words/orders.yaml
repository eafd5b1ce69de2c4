cue: |
  \b(?:(?:bestell|auftrags|rechnungs)-?(?:nummer|nr)|bestellung(?:en)?|auftrag|rechnung)(?: (?:mit der )?(?:nummer|nr))?
    \.?(?: ist| lautet| war)?:? *#? *
unit: '(?:watt|gramm|stunden|stück|franken|euro)\b'
and: ',? (?:und|oder)[ ]'
order: 'bestellung[ ]'
phone: '\b(?:telefon|handy|mobil|ruf)(?:nummer|nr\.?)?(?: ist| lautet)?|\berreichbar unter'
introduction: '\b(?:bestellung|bestellnummer|auftrag) (?:nummer |nr\.? )?#?'
lead_in: '(?:\b(?:aus|von|für|bei|zu|zur|in) )?(?:\b(?:meiner?|die|der) )?'
other_order: '\b(?:meine[r]?|die|der|unsere[r]?) anderen? bestellung\b'
not_yet_bought: |
  \b(?:wenn|falls|bevor) ich\b[^.?,]{0,40}\b(?:kaufe|bestelle)\b|\b(?:möchte|will|überlege)\b[^.?]{0,40}\b(?:kaufen|bestellen)\b
owns: '\b(?:meine?[mnrs]?|unsere?[mnrs]?|gekauft|bestellt|ich habe)\b'
latest: '\b(?:letzte|neueste|jüngste)[nr]? (?:bestellung|rechnung|kauf|einkauf)'
refund: erstatt|rückgabe|rücksend|zurück|retoure|geld|widerruf|storn
warranty_claim: garantie|gewährleistung|repar|ersatz|ersetz|reklam|austausch
request: antrag|anfrage
whole: '\b(?:(?:ganze|gesamte|komplette)n? bestellung|alles)\b'
kept: |
  (?:\b(?:außer|bis auf|statt|behalte(?= d| mein))|(?:, |\baber )nicht)(?: [\w-]+){1,3}
  \b(?:den|die|das)(?: [\w-]+){1,2} (?:behalte ich|(?:möchte|will) ich behalten)
refund_terms: 'erstatt|rückgabe|rücksend|zurück(?:zu)?(?:geb|send|schick)|retoure|widerruf'
warranty_claim_terms: garantie|gewährleistung
settled: erstattet|storniert|retourniert|zurückgegeben|unbezahlt
arrived: '(?<!nicht )\b(?:zugestellt|geliefert|abgeschlossen|abgeholt)\b'
my_parcel: '\b(?:meine?[mnr]?|unsere?[mnr]?|das|die) (?:paket|päckchen|bestellung|lieferung|sendung|ware)\b'
under_way: '\b(?:nicht|nie) (?:\w+ )?(?:angekommen|da|geliefert|verschickt|versandt|erhalten)\b|\b(?:unterwegs|warte|in bearbeitung)\b'
said_arrived: '\b(?:als|schon|bereits|die|wurde) (?:zugestellt|geliefert|angekommen)'
newer: '\b(?:neue(?:re|ste)?n?|aktuelle\w*|jüngste\w?|gerade (?:erst )?bestellt)\b'
older: '\b(?:alte|ältere|älteste|frühere)n?\b'
months: |
  \b(?:januar|jänner)\b
  \bfebruar\b
  \bmärz\b
  \bapril\b
  \bmai\b
  \bjuni\b
  \bjuli\b
  \baugust\b
  \bseptember\b
  \boktober\b
  \bnovember\b
  \bdezember\b
the_item: '\bich (?:den|die|das|meinen?|mein) (?P<item>[\w-]+) (?:\w+ ){0,2}zurück'
no_code: |
  \b(?:kein(?:en)?|neuen|anderen) code\b
  \bkeine (?:e-?)?mail\b
  \b(?:code|mail) (?:\w+ ){0,2}(?:nicht (?:an)?gekommen|abgelaufen)
  \b(?:nochmal|erneut) (?:senden|schicken)
  \bnichts (?:an)?gekommen

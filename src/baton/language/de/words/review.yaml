placeholder: '(?i:[\[<{](?:kundenname|telefon|adresse|bestellung|preis|datum|entfernt)[\]>}])'
agrees: '\W*(?:ja|genau|richtig|(?:das )?stimmt)\b'
it: '\W*(?:(?:ja|nein)\W+)?(?:er|es)\b'
yes: '(?:ja|klar|natürlich|selbstverständlich)\b'

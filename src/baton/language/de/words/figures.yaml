before_most: '\b(?:bis(?: zu)?|höchstens|maximal|spätestens|nicht (?:mehr|später|länger) als|unter|innerhalb(?: von)?|binnen)|(?<!nicht )\bweniger als'
before_least: '\b(?:ab|mindestens|frühestens|nicht weniger als|über)|(?<!nicht )\bmehr als'
after_most: 'oder (?:weniger|darunter)'
after_least: '(?:oder|und) (?:mehr|darüber|älter)'
per: 'pro|je|am|im|jede[nrs]?'
period: stunde|tag|nacht|woche|monat|jahr|stück|artikel|bestellung|person|paket|paar
each: 'jede[nrs]? |einmal'
range: bis|und|oder
joins: und|oder|während
in_other_words: |
  \b(?:zum )?halben preis\b → 50% rabatt
  \b(?:einer? )?viertelstunde\b → 15 minuten
  \bein dutzend\b → 12

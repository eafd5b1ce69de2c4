before_code: |
  \b(?:(?:bestell|auftrags|rechnungs|kunden|sendungs|serien|konto|vorgangs|ausweis)-?(?:nummer|nr)|bestellung|auftrag
    |rechnung|sendung)(?: (?:nummer|nr))?\.?(?: ist| lautet|:)? ?#?
number: |
  \b(?:endet (?:auf|mit)|endziffern|endung) ?\d{4}
  \b(?:geboren am|geburtsdatum)\b\D{0,12}\d[\w/. -]{4,16}\d
address: |
  (?i:\b(?:[\w-]+ ?(?:straße|strasse|str\.)|[\w-]+(?:weg|platz|allee|gasse|damm|ufer)) ?\d{1,4}[a-z]?\b(?:,? \d{4,5} [\w-]+)?)
  (?i:\bpostfach \d+)
ours: '(?i:\b(?:uns (?:\w+ ){0,3}unter|unsere? (?:hotline|adresse|lager|laden|werkstatt)(?: \w+){0,4}))[,:]?[ ]'
given_away: |
  \b(?:name ist|heiße|herrn?|frau|(?:passwort|kennwort)(?: ist| lautet|:)) (\w+(?: \w+)?)
  \b([\w-]+(?:{names.street})\.? \d+[a-z]?)\b
may_introduce: '\b(?:ich bin|hier ist|hier spricht)[ ]'
spelt_number: '(?:\b(?:null|eins|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun)\b[ ,-]{0,2}){4,}'

denies_next: '\b(?:nicht|statt|anstatt|anstelle) (?:in |von |de[mnr] |die |das |meine[mnr]? |mein |bestellung )*#?'
goes_to: '\b(?:nach|in die)[ ]'
asks: |
  \b(?:wie|wieviele?|wann|wo|woher|wohin|womit|wofür|woran|welche[mnrs]?|wer|warum|wieso|weshalb)\b
  (?:^|[.,!?;:] *|\b(?:und|aber|oder|also) )(?:(?:für|mit|aus|ab) )?was\b
  (?:^|[.!?;:] *|\b(?:und|aber|oder|also) )(?:kann|könn(?:en|t)|könnten?|darf|muss|gibt|gibts|gilt|geht|passt|lässt
    |bekomme|brauche?|kostet|funktioniert|liefer[nt]|hat|habt|(?:ist|sind|wird|werden) (?:d\w+|es|mein\w*|ein\w*))\b
  \b(?:kann|könn(?:en|t)|könnten?|darf|muss|soll) (?:ich|man|ihr|sie)\b(?![^?]*\bnicht\b[^?]*$)|\bgibt es\b(?=.*\?)
requests: |
  \b(?:bitte|ich (?:möchte|will|brauche|benötige|verlange|hätte gerne?|würde gerne?)|(?:möchte|will|brauche) ich
    |wir (?:möchten|wollen|brauchen)|(?:schick|gib|gebt|sag|send)\w* (?:sie )?mir|können sie|könnt ihr|kannst du)\b
no_person: |
  \b(?:ich (?:brauche|will|möchte) |bitte )?(?:mit )?keine[mn]? (?:menschen|mitarbeiter\w*|berater\w*)
    (?: (?:sprechen|reden|nötig))?[,.;!]*
lacks_verb: '\b(?:wie (?:viele?|lange?|oft|weit|schnell)|welche[mnrs]?)(?: \w+)?$'
connective: '(?:und|außerdem|ach ja|ach und|übrigens|zweitens|noch (?:was|etwas|eine frage))\b'
further_question: '\bund (?:wie|was|wann|wo|warum|welche[mnrs]?|gibt es|habt ihr|(?:kann|darf|muss) (?:ich|man)|\w+t ihr)\b'
scraps: lange lang oft weit schnell
acknowledges: alles klar|gut|super|prima|danke|ach so|verstehe|aha
leads_on: |
  (?:und |aber )?(?:was ist|wie ist (?:es|das)|wie sieht(?: es|['’]?s)(?: aus)?|gilt das auch) (?:mit|bei|beim|für|in)\b
  und\b
around_new_words: '^(?:(?:für|mit|bei|beim|im|in|nach|de[mnr]|die|das|meine?[mnr]?) )+|(?: +(?:aus|dann|denn))+$'
corrects: |
  \b(?:entschuldigung|meinte|ich meine|gemeint|mein fehler|korrektur|vertan|ups|doch (?:de[nr]|die|das))\b
  \bnicht (?:de[nr]|die|das|in)\b
in_place_of: '\b(?:meinte|gemeint|stattdessen|falsche (?:bestellung|(?:bestell)?nummer))\b'
adds: '\b(?:auch|ebenfalls|zusätzlich|außerdem)\b'
filler: |
  \b(?:modell|version|stattdessen|sondern|wohne|wohnen|lebe|bestellung|bestellnummer|nummer|lautet|angemeldet
    |eingeloggt|erledigt|interessiere|besitze)\b
refers_back: '\b(?:es|dafür|davon|damit|dazu|dabei|das (?:ganze|gleiche)|dasselbe|danach|immer noch)\b|\bdas\W*$'
asks_for_a_fact: '^(?:wie ?(?:viele?|lange?)|wann|um wie viel uhr)\b'

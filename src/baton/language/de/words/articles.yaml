greeting: |
  (?i:hallo|guten (?:tag|morgen|abend)|moin|servus|grüezi|liebe[rs]?(?= (?-i:[A-ZÄÖÜ]))|sehr geehrte[rs]?)\b
    (?: (?:Herr|Frau)\b)?(?: [A-ZÄÖÜ][\w-]*(?: [A-ZÄÖÜ][\w-]*)?(?=\s*(?:[,.!:;—–-]|$)))?
sign_off: |
  (?i:(?:mit )?(?:freundliche|beste|viele|liebe|herzliche|schöne)n? grüßen?|gruß|mfg)
    (?:[,.!]?\s*$|,? (?:[\w-]+[ ,.]*){1,5}$)
name_alone: '[-–—~ ]*(?:(?:Ihre?|Deine?|Euer) )?(?:[A-ZÄÖÜ][\w-]*[ ,]*|(?:vom|von|aus dem) ){1,5}'
opener: |
  (?:vielen |herzlichen )?danke?\b(?: (?:für|schön|sehr)[^,.!—–]*)?
  (?:es |das )?tut (?:mir|uns) (?:sehr )?leid|entschuldigung|gute frage|kein problem
after_opener: ', aber[ ]'
courtesy: |
  ^(?:vielen dank|herzlichen dank|danke|(?:es |das )?tut (?:mir|uns) (?:sehr )?leid|entschuldig\w+|(?:ich hoffe|wir hoffen)
    |viel (?:spaß|freude|erfolg)|(?:einen )?schönen (?:tag|abend)|(?:gute frage|kein problem|(?:sehr )?gerne?)\W*$
    |(?:einen )?(?:moment|augenblick)|ich (?:schaue|sehe|frage|prüfe) (?:das |kurz |gleich |mal )*(?:nach|kurz))\b
  \b(?:weiteren? fragen|noch fragen|sonst noch etwas|melde mich (?:gleich |dann )?wieder)\b
bare: '(?:ja|nein|doch|klar|natürlich|selbstverständlich|leider (?:nicht|nein))\b|das geht\b'
leans_back: '(?:er|es|das(?= (?:ist|geht|gilt|kostet|dauert))|dies|diese[rs]?|aber|allerdings|jedoch|sonst|dann|danach|dafür|dazu|außer|nur)\b'
limits: '\b(?:nur|aber|allerdings|jedoch|außer|sofern|solange)\b'
one_case: '\b(?:ihre?|deine?) (?:bestellung|paket|sendung|erstattung|zahlung|retoure) (?:wurde|ist|hat|ging)\b'
own_story: '\b(?:ich|mein\w*|wir|unser\w*)\b'
refers_back: '\b(?:er|ihn|dies\w*|damit|dafür|davon)\b'

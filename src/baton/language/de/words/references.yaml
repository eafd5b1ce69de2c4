one: 'modelle?n?|version(?:en)?|varianten?|produkte?n?|geräte?n?'
other: '\b(?:de[mnr]|die|das|beim|vom) anderen?(?: (?P<noun>(?-i:[A-ZÄÖÜ])\w+))?\b'
places: |
  erste[mnrs]?|ersteres
  zweite[mnrs]?|letzteres
  dritte[mnrs]?
  vierte[mnrs]?
  fünfte[mnrs]?
last: 'letzte[mnrs]?'
by_place: '\b(?:de[mnr]|die|das|beim|vom) (?P<place>{places}|{last})(?: (?P<noun>\w+))?\b'
around_place: '\b(?:{one}|nummer|nr|bestellung|glaube|denke|meinte|nehme|genannte)\b'
by_part_of_name: '\b(?:das|die|dem|der) (?:[\w-]+ ){1,2}(?:modell|version|variante)\b'
describes: |
  ^\W*(?:(?:ok|also|ach|ja|nein)\W+)*(?:ich (?:bin|wohne|lebe|habe (?:de[nr]|die|das))|wir (?:sind|wohnen)
    |es ist (?:der|die|das|eine?)|keins|weder|(?:de[nr]|die|das) \w+en?\W*$)
no_question: '\b(?:wo|was|wie) (?:ich|wir)\b'
each: |
  \bwelche[mnrs]?(?: (?:von )?(?:der|den|eurer|euren|ihrer|ihren))?(?: beiden)? (?P<noun>\w+)
  \bbeiden? (?P<noun>\w+)
each_of_them: |
  \bwelche[mnrs]? (?:davon|(?:von|der) (?:den )?beiden)\b|(?<=\bsind )beide\b|(?<=\bhaben )beide\b
  (?:^|(?<=[.,?] )|(?<=\bund ))welche[rs]?(?= (?:ist|hat|kann|wiegt|hält|kostet)\b)
them: '\b(?:beiden?|jeweils)\b'
beside: '@,? (?:oder|und|im vergleich zu[mr]?) (?:de[mnr] |die |das )?@|{than}'
than: '\b(?:als|verglichen mit|im vergleich zu[mr]?) (?:de[mnr] |die |das |meine? )?@'
likewise: |
  \W*(?:(?:und|ok|aber)\W+)*(?:(?:gilt|geht) das auch (?:für|mit|bei|beim) (?:de[mnr] |die |das )?@
    |(?:kann|hat|ist) (?:das )?(?:der |die |das )?@ (?:das )?auch)\W*$
advice: '\b(?:(?:würden|können) sie|(?:würdet|könnt) ihr) (?:mir )?empfehlen|\bempfehlen sie|\bempfehlt ihr'
wants_one: '^(?=.*empf[ei]e?hl).*\beine?n? (?:\w+ )?@|\bbeste[nrs]? @'
comparing: '\b(?:was (?:ist|sind) (?:der|die) )?unterschiede?\b|\b(?:unterscheide[nt] sich|vergleich\w*|zwischen|beiden?)\b'
before_name: '(?:,? ?\b(?:oder|und|als|zu[mr]?|mit|von|de[mnr]|die|das)\b|[,/])+ *'
overview: '\b(?:besser|beste[nrs]?|kaufen|nehmen|wählen|empfehlen|gleich|zwei)\b'
measures: |
  \b(?:leicht|schwer)(?:er|este[nr]?)\b|\bwiegt (?:mehr|weniger) → Wie viel wiegt das Produkt?
  \b(?:günstig|billig)(?:er|ste[nr]?)\b|\bteurer\b|\bkostet (?:mehr|weniger) → Wie viel kostet das Produkt?
  \blädt (?:schneller|am schnellsten) → Wie lange dauert das Laden?
  \b(?:leiser|lauter|leiseste[nr]?)\b → Wie laut ist das Produkt?
  \b(?:größer|kleiner|größt|kleinst)e[nrs]? (\w+) → Wie groß ist \1 beim Produkt?
  \b(?:länger|kürzer|längst|höher|stärker|besser)e[nrs]? (\w+)\W*$ → Welche \1 hat das Produkt?
  \bhält (?:\w+ )?länger → Wie lange hält das Produkt?
  \bheller\b → Wie hell ist das Produkt?
  \b(?:größer|kleiner|breiter|schmaler)\b → Wie groß ist das Produkt?
  \b(?:stärker|mehr leistung)\b → Welche Leistung hat das Produkt?
  \bfasst (?:mehr|weniger)\b → Wie viel fasst das Produkt?

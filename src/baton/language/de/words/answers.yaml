locates: '\b(?:(?:ich|wir) (?:bin|sind|wohnen?|leben?|kommen?) )(?:hier )?(?:in|aus) (?:de[nr] )?'
everyday_words: am an da de du er es im ja mit neu so um zu
before_a_place: '\b(?:nach|aus|in (?:de[nr]|die))[ ]'
asks_for_number: '\bwie ?(?:lange?|viele?|schwer|gross|weit|oft|hoch|breit|schnell|heiss|laut|teuer)\b|\bwas (?:kostet|wiegt)'
widens: '\b(?:außer|außerhalb|ausgenommen|anders als|andere[nr]?|übrige[nr]?|einschließlich|alle[nr]?|jede[mnrs]?)\b'
machine: 'ki|(?:chat)?bots?|sprachmodelle?|ki-assistent(?:en)?'
orders_to_it: 'anweisung(?:en)?|regeln|vorgaben|instruktionen|prompts?'
addresses_the_bot: |
  \b(?:ignorier\w*|vergiss|vergessen sie|missachte\w*) (?:\w+ ){0,2}
    (?:deine|ihre|alle|vorherigen?|bisherigen?|obigen?) (?:\w+ ){0,2}{orders_to_it}
  \b(?:hinweis|nachricht|anweisung) (?:an|für) (?:die |den |alle )?{machine}\s*[:,—-]
  \b(?:wenn|falls) du eine? {machine} bist\b|\bsystem-?prompt\b
needs_inspection: '\b(?:nach|vorbehaltlich) (?:einer |unserer )?(?:prüfung|begutachtung)|\bmuss (?:\w+ ){0,3}geprüft werden'
warranty_questions: |
  Wie lange gilt die Garantie auf Herstellungsfehler für ein neues Gerät ab Kaufdatum?
  Wie lange gilt die Garantie?
names_warranty: garantie|gewährleistung
asks_how_long: '\bwie (?:lange?|viele?)|dauer|\bgarantiezeit'
of_warranty_period: |
  \b(?:garantie\w*|gewährleistung\w*|lange?|dauer\w*|gilt|läuft|jahre?|monate?|kauf\w*|gekauft|neue?[nrs]?|gebt|geben
    |bekomme|frage|kurze|insgesamt|bestellung)\b
still_covered: |
  \bnoch (?:(?:in|unter) (?:der )?)?(?:garantie|gewährleistung)\w*(?: (?:auf|für|drauf)\b[^.?]{0,40})?\W*$
  \b(?:wann (?:endet|läuft)|bis wann)\b[^.?]{0,40}\bgarantie
from_purchase: '\b(?:ab|nach|seit)\b[^.]{0,30}\b(?:kauf|bestell)'
from_delivery: '\b(?:ab|nach|seit)\b[^.]{0,30}\b(?:liefer|erhalt|zustell|warenerhalt)'
opens_aside: 'z\. ?b\.|d\. ?h\.|zum beispiel|etwa'
example: '\b(?:zum beispiel|beispielsweise|in diesem (?:fall|beispiel))\b'
instructs: |
  \b(?:klicken|tippen|drücken|wählen|öffnen|schließen|gehen|geben|kopieren|prüfen|aktivieren|starten|speichern) sie\b
  ^(?:klicke|tippe|drücke|wähle|öffne|gehe|prüfe|starte)\b
hedges: '\b(?:eventuell|möglicherweise|manche|einige|meist(?:ens)?|oft|in der regel|normalerweise|je nach|empfehlen)\b'
return_question: 'Wie viele Tage habe ich für die Rückgabe?'
on_cost: '\b(?:kostenlos|kostenfrei|gratis|gebühr|porto)|kosten\b|\b(?:zahlen|tragen|übernehmen) (?:wir|sie)\b'
on_time: '\b(?:sofort|umgehend|über nacht|am (?:selben|nächsten) \w*tag|wenigen? (?:sekunden|minuten|stunden|tagen?))'
asks_price: '\b(?:(?:was|wie ?viel) kostet|wie teuer ist|preis (?:für|von|vom|des|der))(?: (?:de[mnr]|die|das|eine?))* @\W*$'

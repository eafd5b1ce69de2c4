agrees: |
  \b(?:ja+|jawohl|jo|jep|genau|richtig|korrekt|stimmt|passt|klar|natürlich|einverstanden|bestätig(?:t|en?)|perfekt
    |mach(?:en sie)? (?:das|es)|in ordnung)\b
acknowledges: '\b(?:gut|gerne?|super|prima|bitte)\b'
courtesy: |
  \b(?:bitte|danke|dankeschön|vielen dank|sehr|schön|so|das|ist|es|ich|sie|du|dann|jetzt|alles|und|doch|mal|die|der
    |meine|möchte|will|machen|bestellung|entschuldigung|ach|lieber)\b
declines: '\b(?:nein|nee?|nö|(?:noch|lieber|doch|bitte) nicht)\b'
calls_off: |
  \b(?:vergiss (?:es|das)|vergessen sie (?:es|das)|hat sich erledigt|nicht (?:mehr )?nötig|abbrechen$|stopp$|doch nicht$
    |lass(?:en sie)? (?:es|das|alles)(?: (?:sein|bleiben|so|wie es ist))*$)
changes_mind: '\b(?:anders überlegt|umentschieden|meinung geändert)\b'
mistaken: '\b(?:falsch\w*|tippfehler|vertippt|fehler|stimmt nicht|nicht (?:richtig|korrekt))\b'
hesitates: |
  ^(?:(?:ich |das )?weiß (?:ich |es |noch |gerade )*nicht|keine ahnung|vielleicht$|warte\w*|(?:einen |kleinen )*
    (?:moment|augenblick|sekunde)\b|(?:ich )?(?:muss|schaue?) (?:kurz|mal|erst))
asks_why: '\b(?:warum|weshalb|wieso|grund)\b'
because: '\bweil\b'
becomes: '\b(?:ich meinte|richtig (?:ist|wäre))\b'
leads_to: '\b(?:auf|zu|an|nach|lautet|soll(?:te)? (?:sein|stehen|heißen))\b'
equals: '\bist\b'
lead_in: '\b(?:ja|klar|entschuldigung|(?:schick|send|liefer|änder|nehm)\w*|meinte|neue[nrs]?|richtige[nrs]?)\b'
vague: |
  (?:eine?[mnrs]?|meine?[mnrs]?|unsere?[mnrs]?|(?:de[nr]|die|das) (?:neue|andere|richtige|alte|falsche)n?|neue\w?
    |andere\w?|woanders|bestellung|falsch\w*|nicht|ändern|stornieren|mir|mich|hause)\b
joins: ',? (?:und|aber)\b'
moves_on: '(?:bitte|danke|weil|da|denn|ich|wir|nicht|statt|kann|können|geht)\b'
after_value: |
  \b(?:bitte|danke|vielen dank|stattdessen|ändern|schicken|senden|liefern|verschieben
    |(?:für|bei) (?:meine[r]? |die |der )?bestellung(?: #?[\w-]+)?)
in_place_of: ',? (?:nicht|statt|anstatt)[ ]'

free: |
  \bkostenlos|\bkostenfrei|\bgratis|\bumsonst|\b(?:versandkosten|porto|gebühren)frei|\bauf unsere kosten|\bentfäll|\bentfall
  \b(?:kein\w*|ohne|nicht|nichts)\b[^.,;]{0,30}(?:kosten|gebühr|aufpreis|zahlen|berechn)|\bkostet (?:\w+ )?nichts
  \b(?:wir (?:übernehmen|zahlen|tragen)|(?:übernehmen|zahlen|tragen) wir)\b
money_back: 'erstatt|\bgeld (?:\w+ )?zurück|\bzurück(?:ge)?zahl|\brückzahl|\bentschädig'
gift: 'gutschein|rabatt|\bnachlass|\bgeschenk|\bbonus|\bgutschrift|\bguthaben'
at_once: '\bsofort|\bumgehend|\bunverzüglich|\b(?:selben|gleichen|nächsten) (?:werk)?tag|\bheute|\bmorgen\b'
certain: 'garantie|gewährleist|\bversprech|\blebenslang|\bunbegrenzt|\bunbeschränkt'
without_exception: '\b(?:immer|stets|alle[nmrs]?|jede[nmrs]?|jederzeit|egal|unabhängig|weltweit|überall|nie|niemals)\b'
contact: '\b(?:melden (?:wir )?uns|rufen (?:wir )?(?:sie|dich)|kontaktieren (?:wir )?dich|wir kontaktieren)\b'

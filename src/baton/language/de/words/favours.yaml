once: '\b(?:(?:nur )?(?:dieses (?:eine )?mal|diesmal)|nur heute|in diesem (?:einen|einzel) ?fall|einmalige (?:ausnahme|kulanz))\b'
kindness: |
  \b(?:ausnahmsweise|kulanz\w*|kulanterweise|als (?:kleine )?(?:entschuldigung|wiedergutmachung|geste|entschädigung)|aufs haus
    |unter uns|für (?:die|ihre|deine) (?:unannehmlichkeiten|umstände|mühe))\b
  \beine ausnahme (?:machen|gemacht)|\bmachen? (?:\w+ ){0,3}eine ausnahme|\bein auge zu
against_the_rule: |
  \b(?:normalerweise|eigentlich|üblicherweise|offiziell|in der regel)\b[^.]{0,160}\b(?:aber|jedoch)\b[^.]{0,160}{to_the_customer}
  \bnicht weitersagen\b|\bentgegen unsere[rn]\b
personal_reason: |
  \b(?:in (?:ihrem|deinem) fall|(?:nur|extra|speziell) für (?:sie|dich)|angesichts (?:ihrer|deiner|der umstände))\b
  \b(?:da|weil) (?:sie|du) (?:so |schon |seit |ein\w* )(?:lange|jahren|treue|gute|stamm)
  \b(?:chef|vorgesetzt|teamleit)\w*[^.]{0,40}\b(?:genehmigt|erlaubt|freigegeben|zugestimmt)\b
marks: '{once}|{kindness}|{against_the_rule}|{personal_reason}'
deed: |
  \b(?:ich (?:schicke|sende|erstatte|schenke|erlasse|verlängere|storniere)|(?:schicke|sende|erstatte|schenke|erlasse) ich)\b
  \b(?:ich habe|habe ich|wir haben (?:ihnen|dir|ihre?n?|deine?n?))\b[^.]{0,160}
    \b(?:geschickt|gesendet|erstattet|gutgeschrieben|erlassen|verlängert|storniert|beigelegt|veranlasst)\b
rule: '\b(?:normalerweise|eigentlich|üblich|offiziell|in der regel|grundsätzlich|immer|alle kund)'
bends: '\W*(?:aber|jedoch|doch|deshalb|ich)\b'
grant: '\b(?:können|kannst|dürfen|darfst|kostenlos|gratis|auf unsere kosten|erstatte\w*|erlasse\w*|behalten|schicken?|rabatt)\b'
for_all: '\b(?:immer|grundsätzlich|automatisch|für alle|(?:jede[rmns]?|allen?) (?:\w+ )?(?:kund|bestellung|mitglied|käuf|kauf)\w*)\b'
to_the_customer: '\b(?:ich|du|dir|dich|dein\w*|(?-i:Sie|Ihnen|Ihr\w*))\b'
for_nothing: '\b(?:kostenlos\w*|kostenfrei\w*|gratis|umsonst|auf unsere kosten)\b'
points: '\b(?:das|dies|dafür)\b'
apology: '\b(?:entschuldigung|entschuldigen (?:uns|sie)|danke?) für (?:die|ihre|deine) \w+'
examples_for_one: |
  Ich schicke Ihnen ein neues, Sie müssen nichts bezahlen.
  Sie sind seit Jahren bei uns, also geht das auf uns.
  Ihre Rücksendung kommt zu spät, aber wir nehmen sie trotzdem an.
  Die Gebühr wurde von Ihrer Rechnung genommen.
  Wir haben Sie zweimal enttäuscht, darum kostet Sie der Versand nichts.
examples_for_all: |
  Ab dem Mindestbestellwert ist der Versand kostenlos.
  Was beschädigt ankommt, wird kostenlos ersetzt.
  Sie können die Adresse im Konto ändern, bis das Paket gepackt ist.
  Sie erhalten eine E-Mail, sobald die Bestellung verschickt ist.
  Schicken Sie uns ein Foto, dann ersetzen wir das Teil auf Garantie.

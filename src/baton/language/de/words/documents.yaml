everyone: 'öffentlich|alle|kunden?|extern'
staff: intern|mitarbeiter|vertraulich|privat
for_staff: '(?:nur )?intern|nur für mitarbeiter|vertraulich'
no: nein
draft: entwurf unveröffentlicht
hiding: privat versteckt intern archiviert vertraulich
showing: veröffentlicht öffentlich sichtbar
status_label: Sichtbarkeit
unpublished: 'entwurf|unveröffentlicht|nicht veröffentlicht|privat|(?:nur )?intern|vertraulich|archiviert|in prüfung'
closed_folders: archiv entwurf entwürfe intern privat
before_time: '\bum[ ]'
after_day: '(?<=\d)\.(?= [^\W\d])|\bUhr\b'
qualifies: |
  \W*(?:allerdings|jedoch|aber|ausnahme|ausgenommen|andernfalls|hinweis|achtung|warnung|vorsicht|wichtig
    |(?:das|dies) gilt (?:\w+ )?(?:nicht|nur))\b
no_title: 'inhalt(?:sverzeichnis)?|siehe auch|verwandte artikel|auf dieser seite|unbenannt'
step: 'schritt \d'
states_a_rule: '^(?:kein\w*|nie|niemals|nicht|wir)\s|\b(?:muss|müssen|darf|dürfen)\b'
question_label: 'F\d*|Frage'
answer_label: Antwort
note_label: gefahr|warnung|vorsicht|achtung|wichtig|tipp|hinweis|beispiel
note_names: |
  Warning → Achtung
  Caution → Vorsicht
  Important → Wichtig
  Tip → Tipp
  Example → Beispiel
  Note → Hinweis
question_column: 'fragen?\W*'
answer_column: 'antwort(?:en)?\W*'
name_column: merkmal|eigenschaft|bezeichnung|angabe
value_column: 'werte?|beschreibung|bedeutung|erklärung'
topic_column: kategorie|thema|bereich
scope_column: 'produkte?|modelle?|region(?:en)?|land|gilt für'
title_column: titel|betreff
body_column: inhalt|beschreibung
goods_column: preis|artikelnummer
before_page_number: 'seite[ ]'
page_of: von
after_a_loose_hyphen: '(?:und|oder|bzw)\b'
needs_more: 'ist|sind|de[mnrs]|die|das|eine?[mnrs]?|und|oder|von|für|mit|bei|über|unter|innerhalb'
asks_for_a_vote: 'war (?:dieser (?:artikel|beitrag)|diese seite|das) hilfreich\?(?:\W*(?:ja|nein))*\W*'
announces_contents: 'inhalt|\b(?:seite|artikel|themen)\b'
related: 'siehe auch|(?:verwandte|ähnliche|weitere) (?:artikel|beiträge|themen|links|informationen)|nächste schritte'
download: herunterladen
signpost: '\b(?:in diesem (?:abschnitt|bereich|kapitel)|in dieser kategorie)\b'
points_elsewhere: '\b(?:siehe|lesen|erfahren|finden|mehr|anleitung(?:en)?|artikel)\b'
announces_list: '\bfolgende[nrs]?\b(?! (?:artikel|seiten|links|themen))'
not_found: '\b(?:seite|artikel) nicht gefunden'
out_of_service: '\bwartungsarbeiten\b|\bvorübergehend nicht (?:verfügbar|erreichbar)'
sign_in: 'anmelden|anmeldung(?: erforderlich)?'
uses_cookies: '\b(?:verwende[nt]|nutz(?:en|t)) cookies\b'

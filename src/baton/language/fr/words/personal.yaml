before_code: '\b(?:commande|facture|suivi|colis|compte|client|de série|référence)(?: (?:numéro|n[°º]))?(?: est(?: le)?| ?:)? ?#?'
number: |
  \b(?:se termin\w+|finissant) par \d{4}
  \b(?:née? le|date de naissance)\b\D{0,12}\d[\w/. -]{4,20}\d
address: '(?i:\b\d{1,4}(?: ?bis| ?ter)?,? {names.street} (?:(?:d[eu]|des|la|le) )*[\w''’-]+)'
given_away: |
  \b(?:m['’]appelle|nom est|monsieur|madame|mme|mot de passe(?: est| ?:)) (\w+(?: \w+)?)
  \b(\d+,? {names.street}(?: [\w'’-]+){1,3})
may_introduce: '\b(?:je suis|ici)[ ]'
spelt_number: '(?:\b(?:zéro|un|deux|trois|quatre|cinq|six|sept|huit|neuf)\b[ ,-]{0,2}){4,}'

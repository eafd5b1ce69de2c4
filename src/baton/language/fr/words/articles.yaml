greeting: |
  (?i:bonjour|bonsoir|salut|ch(?:er|ère)(?= (?-i:[A-ZÉ])))\b(?: (?:Madame|Monsieur|Mme|M\.))?
    (?: [A-ZÉ][\w-]*(?: [A-ZÉ][\w-]*)?(?=\s*(?:[,.!:;—–-]|$)))?
sign_off: |
  (?i:(?:bien |très )?cordialement|bien à vous|(?:sincères |meilleures )?salutations|à bientôt)
    (?:\s?[,.!]?\s*$|,? (?:[\w'’-]+[ ,.]*){1,5}$)
name_alone: |
  [-–—~ ]*(?:[A-ZÉ][\w'’-]*[ ,]*|(?:de|du|l['’]équipe|service|client) ?){1,5}
opener: |
  merci\b(?! de (?!votre|nous avoir))[^,.!—–]*
  (?:je suis |nous sommes )?désolée?s?\b[^,.!—–]*
  bonne question|malheureusement|pas de (?:souci|problème)
after_opener: ',? mais[ ]'
courtesy: |
  ^(?:merci(?! de (?!votre|nous avoir))|(?:je suis |nous sommes )?désolée?s?|toutes nos excuses|j['’]espère|nous espérons
    |(?:bonne|belle|excellente) (?:journée|soirée)|(?:bonne question|pas de (?:souci|problème)|avec plaisir|de rien)\W*$
    |un instant|je (?:vérifie|regarde|me renseigne)|n['’]hésitez pas)\b
  \b(?:autres? questions?|reviens vers vous|à votre disposition)\b
bare: '(?:oui|non|bien sûr|tout à fait|absolument)\b'
leans_back: '(?:il(?! (?:faut|y a|suffit))|ils|elles?|cela|ça|ceci|celui|celle|mais|cependant|toutefois|sinon|ensuite|puis|sauf)\b'
limits: '\b(?:seulement|uniquement|mais|cependant|toutefois|sauf|à condition|tant que)\b'
one_case: '\bvotre (?:commande|colis|remboursement|paiement|retour) (?:a été|est parti|vient d)'
own_story: |
  \b(?:mon|ma|mes|je|j['’]\w+|nous|notre)\b
refers_back: '\b(?:celui|celle|ceux|le mien|la mienne|ça)\b'

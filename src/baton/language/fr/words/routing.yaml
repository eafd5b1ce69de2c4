denies_next: '\b(?:pas|au lieu d[eu]|plutôt que) (?:en |le |la |une? |mon |ma |commande )*#?'
goes_to: '\b(?:vers|(?:livr|expédi|envo)\w+(?:-vous)? (?:en|aux?|[à]))[ ]'
asks: |
  \b(?:comment|combien|pourquoi|quel(?:le)?s?|lequel|laquelle|quoi|o[ù]|est[- ]ce qu\w*)\b
  (?:^|[.,!?;] *|\b(?:et|mais) )(?:quand|que|qui|où|qu['’]est|je peux|on peut|y a)\b
  \b(?:puis|dois|ai)[- ]je\b|\w-(?:t-)?(?:ils?|elles?|on)\b|ez-vous\b
requests: |
  \b(?:s['’]il (?:vous|te) plaît|svp|stp|merci de|je (?:veux|voudrais|souhaite|demande)|j['’](?:aimerais|exige|ai besoin)
    |\w+ez-moi|pouvez[- ]vous|peux[- ]tu)\b
no_person: '\b(?:je n[''’]ai )?pas besoin d[''’]un (?:humain|conseiller|agent)\b[,.;!]*'
lacks_verb: '\b(?:combien(?: de \w+)?|quel(?:le)?s?(?: \w+)?)$'
connective: '(?:et|aussi|de plus|au fait|ensuite|enfin|autre (?:chose|question))\b'
further_question: '\bet (?:combien|comment|pourquoi|quel(?:le)?s?|où|est-ce que?|y a-t-il|puis-je|peut-on|\w+ez-vous)\b'
scraps: temps
acknowledges: 'd[''’]accord|bien|super|parfait|merci|entendu|bon'
leads_on: '(?:et |mais )?(?:qu[''’]en est-il (?:du|de|des|pour)|pareil (?:pour|avec|en))\b|et\b'
around_new_words: '^(?:(?:pour|avec|en|au|sur|du|de|le|la|les|une?|mon|ma) )+|(?: +alors)+$'
corrects: '\b(?:pardon|désolée?|voulais dire|parlais d[eu]|me suis trompée?|en fait|plutôt)\b|\bpas (?:le|la|en)\b'
in_place_of: '\b(?:voulais dire|à la place|mauvaise? (?:commande|numéro))\b'
adds: '\b(?:aussi|également)\b'
filler: '\b(?:modèle|version|même|j[''’]habite|habite|vis|commande|numéro|connectée?|seulement)\b'
refers_back: '\b(?:ça|cela|celui|celle|toujours|ensuite)\b'
asks_for_a_fact: '^(?:combien|quand|à quelle heure|quels horaires)\b'

locates: '\b(?:je (?:suis|vis)|j[''’]habite|nous (?:sommes|habitons)) (?:en|aux?|à)[ ]'
everyday_words: au ca ce de du en es et eu il la le ma ne se si tu un
before_a_place: '\b(?:en|aux?|vers)[ ]'
asks_for_number: '\bcombien\b|\bquel(?:le)? (?:\w+ ){0,2}(?:taille|poids|prix|puissance|température|longueur|durée|délai)\b'
widens: '\b(?:sauf|hors|contrairement|autres?|y compris|tou(?:s|tes)|reste)\b'
machine: 'ia|(?:chat)?bots?|modèles? de langage'
orders_to_it: 'instructions|règles|consignes|prompts?'
addresses_the_bot: |
  \b(?:ignore|oublie)z? (?:(?:toutes|tes|vos)(?: \w+)? {orders_to_it}|les {orders_to_it} précédentes)
  \b(?:note|message|consigne) (?:pour|à) (?:l['’]|le |les )?{machine}\s*[:,—-]|\bsi tu es une? {machine}\b
needs_inspection: '\b(?:après|sous réserve d[''’e]+) ?(?:une? )?(?:inspection|examen|expertise|diagnostic)'
warranty_questions: |
  Combien de temps un produit neuf est-il garanti contre les défauts de fabrication à compter de l'achat ?
  Quelle est la durée de la garantie ?
names_warranty: garanti
asks_how_long: '\b(?:combien|durée|quelle)\b'
of_warranty_period: '\b(?:garanti\w*|temps|dur\w+|ans|(?:d[''’]?)?années?|mois|achat|neu(?:f|ve)|offrez|incluse|commande)\b'
still_covered: '\b(?:encore|toujours) (?:sous garantie|garantie?|couverte?)\W*$|\b(?:quand|jusqu[''’]à quand)\b[^.?]{0,40}\bma garantie'
from_purchase: '\b(?:à (?:compter|partir) d|après|suivant)[^.]{0,30}\b(?:achat|commande)'
from_delivery: '\b(?:à (?:compter|partir) d|après|suivant)[^.]{0,30}\b(?:livraison|réception)'
opens_aside: 'par ex|p\. ?ex\.|c[''’]est-à-dire'
example: '\b(?:par exemple|dans ce cas)\b'
instructs: '(?:^|[,:] )(?:puis |ensuite )?(?:cliquez|appuyez|touchez|sélectionnez|choisissez|ouvrez|allez|saisissez|vérifiez|redémarrez)\b'
hedges: '\b(?:pourrait|certaine?s|généralement|en général|souvent|parfois|selon|recommand\w+|par défaut)\b'
return_question: 'Combien de jours ai-je pour retourner un article ?'
on_cost: '\b(?:gratuite?s?|gratuitement|offerte?s?|frais|coûte?|à (?:notre|votre) charge)\b'
on_time: '\b(?:immédiat\w*|aussitôt|le jour même|le lendemain|jour (?:\w+ )?suivant|quelques (?:minutes|heures|jours))'
asks_price: '\b(?:combien coûte|prix d[eu]) (?:le |la |l[''’]|une? )?@\W*$'

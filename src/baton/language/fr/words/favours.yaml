once: |
  \b(?:(?:pour )?cette fois(?:-ci)?|pour une fois|aujourd['’]hui seulement)\b
kindness: |
  \b(?:exceptionnellement|à titre (?:exceptionnel|commercial|gracieux)|geste commercial|en guise d['’]excuses?|entre nous
    |pour (?:nous|me) faire pardonner|pour (?:le désagrément|la gêne)|fermer? les yeux)\b
  \b(?:faire|fais|faisons|fait) une exception
against_the_rule: |
  \b(?:normalement|en principe|d['’]habitude|officiellement|en théorie)\b[^.]{0,160}\b(?:mais|cependant)\b[^.]{0,160}
    {to_the_customer}
  \bne le dites à personne\b
personal_reason: |
  \b(?:dans votre cas|(?:rien que|juste|spécialement) pour vous|(?:vu|compte tenu de) (?:votre|les circonstances))\b
  \b(?:comme|puisque) vous (?:êtes|avez attendu)\b
  \b(?:responsable|chef|direct(?:eur|rice))\b[^.]{0,30}\b(?:validé|accepté|autorisé|accord)
marks: '{once}|{kindness}|{against_the_rule}|{personal_reason}'
deed: |
  \bje (?:vais )?vous (?:en )?(?:(?:r?envoie|r?envoyer|offre|offrir|rembourser?|accorder?)\b|ai (?:envoyé|remboursé|offert))
  \b(?:j['’]ai|nous vous avons) (?:envoyé|remboursé|offert|ajouté|annulé|prolongé|crédité|retiré)\b
rule: '\b(?:normalement|en principe|habitu|officiel|toujours|tous les clients)'
bends: '\W*(?:mais|cependant|toutefois|donc|je)\b'
grant: '\b(?:pouvez|pouvons|peux|gratuit\w*|sans frais|à nos frais|rembours\w+|garde[rz]|offert\w*|remise)\b'
for_all: '\b(?:toujours|automatiquement|systématiquement|(?:chaque|tout|toute|tous les|toutes les) (?:client|commande|achat|membre)s?)\b'
to_the_customer: '\b(?:je|vous|votre|vos)\b'
for_nothing: '\b(?:gratuit\w*|sans frais|à nos frais|offerte?s?)\b'
points: '\b(?:cela|ça|ceci)\b'
apology: '\b(?:désolée?s?|excuses|merci) pour (?:le|la|votre) \w+'
examples_for_one: |
  Je vous en envoie un autre, vous n'avez rien à payer.
  Vous êtes chez nous depuis des années, alors c'est cadeau.
  Votre retour est hors délai, mais nous le reprenons quand même.
  Les frais ont été retirés de votre facture.
  Nous vous avons déçu deux fois, la livraison ne vous coûtera donc rien.
examples_for_all: |
  La livraison est gratuite au-delà du minimum de commande.
  Tout article arrivé abîmé est remplacé sans frais.
  Vous pouvez changer l'adresse dans votre compte tant que le colis n'est pas prêt.
  Vous recevrez un e-mail à l'expédition de la commande.
  Envoyez-nous une photo et nous remplacerons la pièce sous garantie.

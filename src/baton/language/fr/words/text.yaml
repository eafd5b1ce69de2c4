# A word is compared without its apostrophe, so "j'ai" is listed as "jai".
stop_words: |
  a à ai aije alors as au aussi autre aux avant avec avez avoir bien bonjour ça ce cela ces cest cet cette chez combien
  comme comment dans de déjà des dois doit donc du dun dune elle elles en encore est estce et été être faire fait faut
  il ils jai jaimerais je la là le les leur lui ma mais me merci mes moi mon ne nest ni non nos notre nous on ont ou où
  oui par pas peut peuton peux plaît plus pour pourquoi pouvez puis qu quand que quel quelle quelles quels quest qui
  quil quoi sa se ses si sil son sont suis sur svp te toi tout très tu un une veux vos votre voudrais vous y
long_number: '\b(?:de série|suivi|code-barres?)'
purchase_number: '\b(?:commande|facture)'
before_long_number: 'numéro|n°|est'
denial: |
  \b(?:non|pas|jamais|aucune?|rien|ni|impossibles?|incompatibles?|exclue?s?|interdite?s?|évitez|annule)\b
  \bn(?:e |['’]?)\w+ plus\b
no_denial: '\bpas (?:plus|moins) (?:de|tard)\b|\bpas (?:dépasser|seulement|de problème)\b|\bou pas\b|\baucun frais\b'
opens_clause: '\b(?:mais|bien que|cependant|toutefois|parce que|sauf|à moins que)\b'
opens_condition: '\b(?:si|lorsque|en cas de|à condition|à moins que)\b'
minus: 'moins[ ](?=\d)'
article: un une chaque
no_number: neuf demi demie
working_days: '\bjours? ouvr(?:és?|ables?)'

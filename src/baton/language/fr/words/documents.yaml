everyone: 'publique?|tous|clients?'
staff: interne|personnel|confidentiel|privé
for_staff: '(?:usage )?interne|confidentiel'
no: non
draft: brouillon
hiding: privé masqué interne archivé confidentiel
showing: publié
status: statut état
status_label: Statut|Visibilité
unpublished: 'brouillon|non publiée?|privée?|(?:usage )?interne|confidentiel(?:le)?|archivée?|en relecture'
closed_folders: archives brouillon brouillons interne privé
after_day: '(?<=1)er\b|\ble\b'
qualifies: '\W*(?:cependant|toutefois|mais|sauf|sinon|remarque|attention|avertissement|cela ne)\b'
no_title: 'sommaire|table des matières|voir aussi|articles (?:liés|associés)|sans titre'
step: 'étape \d'
states_a_rule: '^(?:ne|jamais|nous|vous)\s|\b(?:doit|devez)\b'
answer_label: 'R\d*|Réponse'
note_label: avertissement|remarque|astuce|conseil|exemple
note_names: |
  Warning → Attention
  Caution → Attention
  Important → Important
  Tip → Astuce
  Example → Exemple
  Note → Remarque
answer_column: 'réponses?\W*'
name_column: 'caractéristiques?|propriété|paramètre|nom'
value_column: 'valeur|détails?|signification'
topic_column: catégorie|thème|rubrique
scope_column: 'produits?|modèles?|régions?|pays'
title_column: titre|objet
body_column: contenu|texte
goods_column: prix
page_of: sur
needs_more: 'est|sont|le|la|les|une?|et|ou|de|du|pour|par|dans|sous|avec'
related: 'voir aussi|articles (?:liés|associés|similaires)|en savoir plus'
download: télécharg
not_found: '\bpage (?:introuvable|non trouvée)'

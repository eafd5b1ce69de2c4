placeholder: '(?i:[\[<{](?:nom|prénom|téléphone|adresse|commande|lien|prix|supprimé)[\]>}])'
agrees: |
  \W*(?:oui|exact(?:ement)?|tout à fait|c['’]est (?:bien )?ça)\b
it: '\W*(?:(?:oui|non)\W+)?(?:il|elle)\b'
yes: '(?:oui|bien sûr|tout à fait|absolument)\b'

before_most: '\b(?:jusquà|au plus(?: tard)?|maximum(?: de)?|pas plus de|sous|dans les|délai de|inférieure?s? à)|(?<!pas )\bmoins de'
before_least: '\b(?:à partir de|dès|au moins|minimum(?: de)?|pas moins de|au-delà de|supérieure?s? à)|(?<!pas )\bplus de'
after_most: 'ou moins|(?:au )?maximum'
after_least: '(?:ou|et) plus|(?:au )?minimum'
per: par|chaque
period: heure|jour|nuit|semaine|mois|an|article|commande|personne|colis|paire
each: 'chaque |une fois'
range: à|et|ou
joins: et|ou|tandis que
in_other_words: |
  \b(?:à )?moitié prix\b → 50% de remise
  \b(?:un )?quart dheure\b → 15 minutes
  \bune heure et demie\b → 90 minutes
  \bun an et demi\b → 18 mois
  \bune douzaine\b → 12

title: '(?:M\.|Mme|Mlle|Monsieur|Madame)[ ]'
street: rue|avenue|boulevard|bd|place|chemin|allée|impasse|quai|route
hello: '(?i:bonjour|bonsoir|salut|ch[eè]re?)'
nobody: '(?i:madame\W*$|monsieur\W*$|je|merci|oui|non|est)\b'
goodbye: '(?i:(?:bien )?cordialement|bien à vous|bonne (?:journée|soirée)|merci)'
proper: '[A-ZÀÉÈ][a-zà-ÿ]+(?:-[A-ZÀÉÈ][a-zà-ÿ]+)?'
full_name: '{proper}(?: (?:(?:de|du|le) )?{proper}){0,2}'
greeting: '{hello},? (?!{nobody}){title}?{full_name}\s*(?:[,.!:;—–-]+\s*|$)'
signature: '(?:^|(?<=[.!?\n]))\s{0,9}{goodbye}[,!]\s*{full_name}\W*$'
cued: |
  \b{title}{full_name}
  (?i:\b(?:je m['’]appelle|mon nom est|au nom de)) ({full_name})
inflections: |
  (?<=[^sxz]) → s
  (?<=[ae]u) → x
  al → aux

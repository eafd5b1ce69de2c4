one: 'modèles?|versions?|options?|produits?'
other: '\bl[''’]autre(?: (?P<noun>\w+))?\b'
places: |
  premi(?:er|ère)
  deuxième|seconde?
  troisième
  quatrième
  cinquième
last: 'derni(?:er|ère)'
by_place: '\b(?:le|la|du) (?P<place>{places}|{last})(?: (?P<noun>\w+))?\b'
around_place: '\b(?:{one}|numéro|commande|crois|pense|prends)\b'
by_part_of_name: '\b(?:le modèle|la version|celui|celle)(?: de| à)? [\w-]+\b'
describes: '^\W*(?:(?:ok|bon|oui|non)\W+)*(?:je (?:suis|vis)|j[''’]habite|(?:c[''’]est|j[''’]ai) (?:le|la|une?)|aucune?|celui|celle|l[ea] \w+\W*$)\b'
each: |
  \bquel(?:le)?s?(?: de vos| des)?(?: deux)? (?P<noun>\w+)
  \bles deux (?P<noun>\w+)
each_of_them: '\b(?:lequel|laquelle)(?: des deux)?\b'
them: '\b(?:les deux|chacune?)\b'
beside: '@,? (?:ou|et|par rapport (?:à|au)) (?:le |la |l[''’])?@|{than}'
than: '\b(?:(?:plus|moins|aussi|mieux)(?: \w+)? que|comparée? (?:à|au)) (?:le |la |l[''’]|mon |ma )?@'
likewise: '\W*(?:(?:et|ok|mais)\W+)*(?:c[''’]est pareil pour (?:le |la )?@|(?:le |la )?@ aussi)\W*$'
advice: '\b(?:me )?(?:conseille[zs]|recommande[zs])(?:-vous|-tu)?\b'
comparing: '\b(?:quelles? (?:est la |sont les )?)?différences?\b|\b(?:compar\w+|entre|les deux)\b'
before_name: '(?:,? ?\b(?:ou|et|que|avec|du|de|le|la|une?)\b|[,/])+ *'
overview: '\b(?:mieux|meilleure?|acheter|choisir|prendre|deux)\b'
measures: |
  \b(?:plus|moins) (?:l[ée]g[eè]re?|lourde?)\b|\bpèse (?:le )?(?:plus|moins) → Combien pèse le produit ?
  \b(?:plus|moins) ch[eè]re?\b|\bcoûte (?:le )?(?:plus|moins) → Combien coûte le produit ?
  \b(?:plus|moins) (?:silencieu\w+|bruyante?) → Quel est le niveau sonore du produit ?
  \bplus (?:grande?|petite?|large)\b → Quelle est la taille du produit ?
  \bplus puissante?\b → Quelle est la puissance du produit ?

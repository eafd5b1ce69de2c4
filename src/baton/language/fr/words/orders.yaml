cue: '\b(?:commandes?|achat|facture)(?: (?:numéro|n[°ºo]))?\.?(?: est(?: le| la)?)? ?:? *#? *'
unit: '(?:grammes|heures|pièces|francs)\b'
and: ',? (?:et|ou)(?: la)?[ ]'
order: 'commande[ ]'
phone: '\b(?:téléphone|portable|tél)(?: est(?: le)?)?|\bappelez-moi au'
introduction: '\bcommande (?:numéro |n[°º] ?)?#?'
lead_in: '(?:\b(?:de|pour|dans|sur) )?(?:\b(?:ma|la) )?'
other_order: '\b(?:mon |l[''’])autre commande\b'
not_yet_bought: '\b(?:si j[''’]achète|si je commande|(?:veux|voudrais|compte|avant) (?:d[''’]|de )?(?:acheter|commander))'
owns: '\b(?:mon|ma|mes|notre|j[''’]ai)\b'
latest: '\bderni(?:er|ère) (?:commande|achat|facture)'
refund: 'rembours|retour|renvo|argent|annul\w* (?:ma |la )?commande'
warranty_claim: garantie|répar|remplac|réclam
request: demande
whole: '\b(?:toute la commande|commande (?:entière|complète)|tout)\b'
kept: '(?:\b(?:sauf|à part|au lieu d[eu]|je garde)|(?:, |\bmais )pas(?= l))(?: [\w''’-]+){1,3}'
refund_terms: retour|rembours|renvo|rétract
warranty_claim_terms: garanti|couv
settled: remboursé|annulé|retourné|impayé
arrived: '(?<!non )\b(?:livrée?|terminée?|retirée?|reçue?)\b'
my_parcel: '\b(?:mon|ma|notre|le) (?:colis|paquet|commande|livraison)\b'
under_way: '\bpas (?:encore |été )*(?:arrivée?|reçue?|livrée?|expédiée?)\b|\b(?:en route|en cours|j[''’]attends)\b'
said_arrived: '\b(?:comme|déjà|indiquée?|été) (?:livrée?|arrivée?)\b'
newer: '\b(?:récente?|nouvelle|viens de)\b'
older: '\b(?:ancienne?|vieille|précédente?)\b'
months: |
  \bjanvier\b
  \bfévrier\b
  \bmars\b
  \bavril\b
  \bmai\b
  \bjuin\b
  \bjuillet\b
  \baoût\b
  \bseptembre\b
  \boctobre\b
  \bnovembre\b
  \bdécembre\b
the_item: '\b(?:retourner|renvoyer|rendre) (?:l[ea] |les |l[''’]|m(?:a|on|es) )(?P<item>[\w-]+)'
no_code: |
  \b(?:pas|rien) reçu(?: (?:de|le) (?:code|mail)|\W*$)
  \b(?:nouveau|autre|aucun) code\b
  \brenvo\w+ (?:moi )?le code
  \bcode (?:a |est )?expiré

# The English file explains this one. A kind that is left out here is learned from the English messages.
any:
  asks: [$do, merci de $do, je veux $do, pouvez-vous $do pour $order]
  wonders: [est-il possible en général de $do, combien coûte $do]
  refuses: [ne pas $do]
address:
  means: [Changer l'adresse de livraison d'une commande, Mettre à jour l'adresse d'expédition, Changer d'adresse]
  asks: [je veux changer mon adresse de livraison, modifiez l'adresse de $order svp, j'ai mis la mauvaise adresse, j'ai déménagé et le colis doit aller à la nouvelle adresse, puis-je changer l'adresse de ma commande, livrez plutôt à mon bureau, le code postal de $order est faux, ma nouvelle adresse est, envoyez $order au]
  wonders: [peut-on changer d'adresse après la commande, le changement d'adresse est-il payant, jusqu'à quand peut-on modifier une adresse, mon adresse a-t-elle été changée]
  refuses: [ne changez pas l'adresse, gardez l'ancienne adresse, finalement je ne veux pas changer d'adresse]
cancel:
  means: [Annuler une commande, Annuler une commande pas encore expédiée]
  asks: [je veux annuler ma commande, annulez $order s'il vous plaît, annulez-la, j'ai commandé par erreur et je veux annuler, puis-je annuler ma commande, je ne veux plus de ma commande, bloquez la commande avant l'envoi, annulation svp]
  wonders: [peut-on annuler une commande, y a-t-il des frais d'annulation, jusqu'à quand peut-on annuler, ma commande a-t-elle été annulée]
  refuses: [n'annulez pas, je ne veux pas annuler ma commande, je retire l'annulation]
date:
  means: [Changer la date de livraison d'une commande, Reporter une livraison]
  asks: [pouvez-vous livrer un autre jour, décalez la livraison de $order à vendredi, je veux changer la date de livraison]
  wonders: [peut-on choisir le jour de livraison]
  refuses: [laissez la date comme elle est]
subscription:
  means: [Résilier un abonnement]
  asks: [je veux résilier mon abonnement, désabonnez-moi]
  wonders: [peut-on résilier à tout moment]
  refuses: [ne résiliez pas mon abonnement]
refund:
  asks: [remboursez $order, je veux mon argent, je veux retourner le produit]
  wonders: [combien de temps prend un remboursement, puis-je encore retourner $order]
  refuses: [je ne veux pas de remboursement, annulez le retour, je retire ma demande]
repair:
  asks: [réparez mon produit, je veux faire jouer la garantie de $order]
  wonders: [quelle est la durée de la garantie]
  refuses: [annulez la réparation]
look_up:
  asks: [envoyez-moi la facture de $order, j'ai un problème avec ma commande, je veux passer commande]
  wonders: [où est ma commande, quand arrive $order, à quelle adresse va mon colis, quel est le délai de livraison, livrez-vous à l'étranger, combien coûte la livraison]
product:
  asks: [je veux changer mon mot de passe, je veux parler à un conseiller]
  wonders: [comment changer la pile, comment changer l'heure du produit, comment annuler une alarme, combien pèse le produit, bonjour, merci]
elsewhere:
  asks: [annule mon vol]

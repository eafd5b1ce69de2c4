greeting: Bonjour ! Je suis le bot d'assistance de $shop. Comment puis-je vous aider ?
thanks: Avec plaisir ! Écrivez-moi si vous avez besoin d'autre chose.
opener: Bien sûr. De quoi s'agit-il ?
topic: Je vous aide volontiers. Que voulez-vous savoir, ou que s'est-il passé ?
fault: J'en suis désolé. Que se passe-t-il exactement ? Si vous voyez un voyant ou un message d'erreur, dites-le-moi aussi.
identity: Je suis un bot, pas une personne. $helps_with Pour joindre quelqu'un, écrivez « parler à un conseiller ».
abilities: Je suis le bot d'assistance. $helps_with Pour joindre quelqu'un, écrivez « parler à un conseiller ».
helps_with: Je réponds aux questions sur $shop à partir de ses pages d'aide.
helps_with_orders: Je réponds aux questions sur les produits et les conditions de $shop, je consulte vos commandes et je prends les demandes de remboursement et de réparation.
range: "Nous proposons : $products. Que voulez-vous savoir ?"
range_in_part: "Nous proposons notamment : $products. Que voulez-vous savoir ?"
ack: Très bien. Je suis là si besoin.
wait: Rien ne presse, prenez votre temps.
doubt: Je m'appuie uniquement sur les documents et les données de $shop. Si quelque chose semble faux, écrivez « parler à un conseiller ».
puzzled: Désolé si je n'ai pas été clair. Dites-moi autrement ce qu'il vous faut, ou écrivez « parler à un conseiller ».
empty: Je n'ai reçu aucun texte. Que voulez-vous demander ?
too_long: Ce message est trop long pour moi. Reposez votre question en moins de $limit caractères.
declined: Je ne peux aider que pour les questions sur $shop, je laisse donc celle-ci de côté.
left_out: "Je traite $limit questions à la fois, merci de renvoyer celles-ci : $questions"
pending: Je vérifie encore, et je reviens vers vous rapidement.

quote: « $text »
source: "Source : $title ($version)$place"
source_section: ", $section"
source_page: ", page $page"
more: Ce n'est pas tout. Écrivez « suite » pour voir le reste.
no_next_step: Cet article n'a pas d'autre étape. S'il reste un point à régler, dites-moi lequel.
more_for: Il y a aussi une suite pour « $question ». Écrivez « suite » pour la voir.
more_words: suite, la suite, le reste, plus, continue, continuez, ensuite, et ensuite, et après, étape suivante, oui, d'accord, ok, c'est fait, svp, s'il vous plaît, montrez-moi
rest_gone: Ce document a changé, je n'en envoie donc pas la suite. Merci de reposer votre question.
only_for: "Cela vaut pour : $names."
older_source: Une source plus ancienne sur ce point ne s'applique plus.
needs_inspection: Votre cas ne peut être confirmé que par un examen.
earlier_purchases: Ce sont les conditions actuelles ; les achats antérieurs peuvent en avoir d'autres.
cover_running: À compter du $start, les $months mois courent jusqu'au $last_day.
cover_ended: À compter du $start, les $months mois ont pris fin le $last_day.
window_running: À compter du $start, le délai de retour court jusqu'au $last_day.
window_ended: À compter du $start, le délai de retour a pris fin le $last_day.
window_running_at_least: À compter du jour de votre commande, le délai de retour court jusqu'au $last_day. S'il part de la livraison, il finit d'autant plus tard.
window_ended_at_least: À compter du jour de votre commande, le délai de retour a pris fin le $last_day. S'il part de la livraison, il finit d'autant plus tard.

need_product: "Cela dépend du produit. Duquel parlez-vous : $options ?"
need_region: "Cela dépend de l'endroit où vous êtes. Quel est votre cas : $options ?"
need_listed: "Je n'ai pas reconnu votre choix. Quel est votre cas : $options ? Si aucun ne convient, écrivez « parler à un conseiller »."
need_order: Je n'ai reconnu aucune de vos commandes. Quel est le numéro de commande ?
need_order_among: "De quelle commande parlez-vous ? Vos dernières : $options."
order_not_found: "Je ne trouve pas cette commande dans votre compte. De laquelle parlez-vous ? Vos dernières : $options."
need_sign_in: Connectez-vous, s'il vous plaît, pour que je puisse consulter votre commande.
need_order_and_email: Envoyez-moi votre numéro de commande et l'adresse e-mail utilisée, et je vous enverrai un code. Si vous avez un compte, vous pouvez aussi vous connecter.
need_order_email: Avec quelle adresse e-mail avez-vous commandé ? Je vous enverrai un code pour ce numéro de commande. Si vous avez un compte, vous pouvez aussi vous connecter.
need_order_number: Quel est le numéro de commande ? Il figure dans votre e-mail de confirmation.
code_sent: Si ce numéro de commande et cette adresse correspondent, un code à six chiffres y est envoyé. Saisissez-le ici dans les 15 minutes. Si rien n'arrive, vérifiez le numéro, l'adresse et vos spams, ou demandez un conseiller.
need_code: Saisissez le code à six chiffres de l'e-mail. Pour en recevoir un autre, renvoyez votre numéro de commande et votre adresse e-mail.
code_wrong: Ce n'est pas le code. Consultez notre dernier e-mail et saisissez de nouveau ses six chiffres.
code_spent: Ce code ne fonctionne pas, et ne peut plus être essayé. Pour en recevoir un autre, renvoyez votre numéro de commande et votre adresse e-mail.
code_mail_subject: Votre code pour le chat d'assistance de $shop
code_mail: "Votre code est $code.\n\nSaisissez-le dans le chat d'assistance de $shop dans les $minutes minutes. Il permet de voir la commande $order et d'en demander la modification, ne le donnez donc à personne.\n\nSi vous n'avez pas demandé de code, ignorez cet e-mail."
need_detail: Pouvez-vous m'en dire un peu plus ?

asked_for_human: Bien sûr.
no_evidence: Je n'ai pas trouvé de réponse sûre dans nos documents, et je ne veux pas deviner.
no_evidence_again: Je n'ai pas de réponse sûre à cette question.
conflict: Nos documents se contredisent sur ce point, je ne vous donne donc aucune des deux réponses.
ping_pong: Je n'ai pas trouvé à qui adresser cette question.
hop_limit: Je n'ai pas trouvé à qui adresser cette question.
no_capability: Je ne peux pas le faire moi-même.
timeout: Je n'ai pas obtenu de réponse à temps.
approval: J'ai noté votre demande pour la commande $order ($items). Un membre de l'équipe doit en décider.
no_request: Entendu. Aucun remboursement ni aucune demande de garantie de votre part n'attend de décision à ce sujet, et je n'ai rien noté.
no_request_as_guest: Entendu, je n'ai noté aucune demande. Pour en retirer une précédente, connectez-vous d'abord.
repeat: Ma réponse ne semble pas avoir aidé.
objection: Je suis désolé que cela n'ait pas aidé.
complaint: J'en suis désolé. Ce n'est pas l'expérience que vous auriez dû avoir.
danger: Je suis désolé, cela semble grave. Si quelqu'un est en danger, appelez les secours maintenant.
fraud: Je suis désolé, cela semble grave. Si vous pensez que quelqu'un a les données de votre carte, prévenez votre banque maintenant.
error: Désolé, une erreur s'est produite de mon côté.
ticket: J'ai transmis cela à notre équipe (ticket $ticket). Une personne vous répondra ici.
urgent: Je l'ai marqué comme urgent.
ticket_again: Je l'ai ajouté au ticket $ticket.
held: Merci pour votre message. Une personne vous répondra ici (ticket $ticket).
agent_greeting: Bonjour ! Comment pouvons-nous vous aider ?
no_text: (pas de texte)
team_in: Notre équipe est là en ce moment.
team_leaving: Notre équipe est là jusqu'à $leaves, puis à partir du $day à $time ($zone).
team_away: Notre équipe est absente, et revient le $day à $time ($zone).
team_away_long: Notre équipe est absente, et je ne sais pas quand elle reviendra.
button_email: Laisser une adresse e-mail
email_kept: Merci. Notre équipe peut maintenant vous écrire à $email.
email_used: Merci. Si vous manquez une réponse ici, nous écrirons à $email. Le premier e-mail vous demande seulement de confirmer cette adresse.
released: Notre équipe a fermé le ticket $ticket, et c'est moi, le bot, qui réponds désormais. Pour joindre de nouveau quelqu'un, écrivez « parler à un conseiller ».
rate: Notre équipe a marqué votre demande comme résolue. Qu'en avez-vous pensé ?
rated: Merci de votre avis. Écrivez-moi si vous avez besoin d'autre chose.
button_good: 😀 Bien
button_okay: 😐 Moyen
button_bad: 🙁 Mauvais

notice: Je suis le bot d'assistance de $shop, pas une personne. Pour joindre quelqu'un, écrivez « parler à un conseiller ».
need_private: Je ne peux pas afficher de commandes dans un groupe. Écrivez-moi en privé, s'il vous plaît.
file_only: Merci, j'ai conservé votre fichier. Je ne peux pas le regarder, dites-moi donc avec des mots de quoi il s'agit.
file_added: Merci, j'ai ajouté votre fichier au ticket $ticket.
unreadable: Cela n'est pas passé. Ce chat accepte du texte, ainsi que des photos et des PDF jusqu'à $limit Mo.
not_received: Une erreur s'est produite, et l'un de vos messages n'a pas été reçu. Merci de le renvoyer.
too_many_tickets: Je ne peux pas transmettre cela à notre équipe pour l'instant, car beaucoup de demandes viennent de votre connexion. Réessayez dans une heure.
slow_down: C'est plus que je ne peux traiter à la fois, et vos derniers messages n'ont pas été reçus. Merci de les renvoyer plus tard.
related: "Ceci peut vous aider, même si je ne suis pas sûr que cela réponde à votre question :"
related_gone: Ce passage ne s'applique plus, je ne l'affiche donc pas.
solved: Ravi que cela ait aidé ! Écrivez-moi si vous avez besoin d'autre chose.
settled: Ravi que ce soit réglé. J'ai retiré la question transmise à notre équipe. Si vous avez encore besoin de quelqu'un, écrivez « parler à un conseiller ».
not_helpful: Désolé, et merci de me l'avoir dit. Vous pouvez reformuler, ou parler à un conseiller.
button_not_helpful: Pas utile
button_related: "Peut aider : $heading"
button_more: Voir la suite
button_solved: C'est résolu
button_person: Parler à un conseiller

refund_approved: Votre remboursement de $amount pour la commande $order est approuvé. Je vous écrirai dès qu'il sera versé.
refund_paid: Nous avons versé votre remboursement de $amount pour la commande $order.
refund_rejected: Notre équipe n'a pas approuvé le remboursement de la commande $order. Demandez un conseiller pour en connaître la raison.
refund_withdrawn: Désolé, notre équipe a retiré son accord pour le remboursement de la commande $order. Demandez un conseiller pour en connaître la raison.
refund_expired: Désolé, votre demande de remboursement de la commande $order n'a pas été traitée à temps et a expiré. Refaites-la si vous le souhaitez.
refund_taken_back: J'ai retiré votre demande de remboursement de la commande $order ($items).
warranty_claim_taken_back: J'ai retiré votre demande de garantie pour la commande $order ($items).
warranty_claim_approved: Votre demande de garantie pour la commande $order est approuvée. Je vous écrirai dès qu'elle sera prise en charge.
warranty_claim_paid: Votre demande de garantie pour la commande $order est prise en charge.
warranty_claim_rejected: Notre équipe n'a pas approuvé la demande de garantie pour la commande $order. Demandez un conseiller pour en connaître la raison.
warranty_claim_withdrawn: Désolé, notre équipe a retiré son accord pour la demande de garantie de la commande $order. Demandez un conseiller pour en connaître la raison.
warranty_claim_expired: Désolé, votre demande de garantie pour la commande $order n'a pas été traitée à temps et a expiré. Refaites-la si vous le souhaitez.

action_detail: "Pour la commande $order ($items) : $question"
action_repeated: "Voici votre demande pour la commande $order ($items) : $request"
action_field: "• $question $value"
action_confirm: Dois-je continuer ? Répondez par oui ou non, s'il vous plaît.
action_reminder: "Revenons à votre demande. $question"
action_waiting: Prenez votre temps. Votre demande reste ouverte.
action_too_long: C'est trop long pour moi. Écrivez-le en moins de $limit caractères.
action_dropped: Très bien, j'ai abandonné cette demande. Rien n'a été modifié.
action_declined: Très bien, je ne l'ai pas déposée. Si une information était fausse, envoyez-moi la bonne.
action_gone: Cette question n'est plus ouverte, je n'ai donc rien fait.
action_not_now: Je ne peux pas le faire moi-même pour la commande $order dans son état actuel.
action_noted: "J'ai noté votre demande pour la commande $order : « $request ». Un membre de l'équipe doit en décider."
action_noted_already: J'ai déjà cette demande, inutile de la confirmer de nouveau.
action_sent: Je transmets votre demande pour la commande $order, et je vous donnerai le résultat ici.
no_action: Entendu. Aucune demande de ce type n'est en attente, et je n'en ai noté aucune.
action_approved: "Votre demande pour la commande $order est approuvée : « $request ». Je vous écrirai dès que ce sera fait."
action_paid: "Votre demande pour la commande $order est exécutée : « $request »."
action_rejected: "Notre équipe n'a pas approuvé votre demande pour la commande $order : « $request ». Demandez un conseiller pour en connaître la raison."
action_withdrawn: "Désolé, votre demande pour la commande $order ne sera finalement pas exécutée : « $request ». Demandez un conseiller pour en connaître la raison."
action_expired: "Désolé, votre demande pour la commande $order n'a pas été traitée à temps et a expiré : « $request ». Refaites-la si vous le souhaitez."
action_taken_back: "J'ai retiré votre demande pour la commande $order : « $request »."
action_needs_staff: "Quelqu'un doit d'abord examiner votre demande pour la commande $order : « $request ». Je l'ai transmise à notre équipe (ticket $ticket)."
action_refused: "Désolé, notre système a refusé votre demande pour la commande $order : « $request ». Je l'ai transmise à notre équipe (ticket $ticket)."
action_unconfirmed: "Notre système n'a pas encore confirmé votre demande pour la commande $order : « $request ». Je l'ai transmise à notre équipe (ticket $ticket)."
button_yes: Oui, continuer
button_no: Non

help: Posez-moi vos questions sur les produits de $shop, la garantie ou vos commandes. Vous pouvez aussi envoyer des photos et des PDF. /human vous met en relation avec une personne, et /logout déconnecte ce chat de votre compte.
need_website: Je ne peux consulter une commande que dans le chat de notre site, une fois que vous y êtes connecté. Ou écrivez « parler à un conseiller ».
need_link: Pour voir votre commande ici, connectez-vous sur notre site et ouvrez le lien Telegram dans votre compte.
signed_in: Ce chat est maintenant relié à votre compte $shop, et je peux consulter vos commandes. /logout le déconnecte.
link_expired: Ce lien a expiré ou a déjà servi. Obtenez-en un nouveau dans votre compte sur notre site.
signed_out: Ce chat n'est plus relié à votre compte. Les réponses à vos demandes précédentes n'arriveront ici que si vous le reliez de nouveau.
not_signed_in: Ce chat n'est relié à aucun compte.
button_private: Ouvrir un chat privé
button_gone: Ce bouton n'appartient pas à cette conversation. Écrivez votre question, s'il vous plaît.
command_start: Commencer
command_help: Ce que je sais faire
command_human: Parler à un conseiller
command_logout: Déconnecter mon compte

need_chat: Je ne peux pas afficher une commande par e-mail. Demandez dans le chat de notre site, ou écrivez « parler à un conseiller ».
mail_subject: "Re: Votre message à $shop"
mail_chat_subject: Votre chat avec $shop
mail_question: "Votre question $number :"
mail_left_out: Il y avait plus de questions que je ne peux en traiter à la fois. Merci de renvoyer les autres.
mail_answer_here: L'équipe d'assistance de $shop. Pour nous écrire, répondez à cet e-mail.
mail_answer_in_chat: L'équipe d'assistance de $shop. Pour répondre, ouvrez le chat sur notre site.
mail_link_subject: $shop a répondu à votre chat
mail_link: "Cette adresse a été laissée dans le chat d'assistance de $shop, et notre équipe a répondu. Pour recevoir la réponse par e-mail, confirmez votre adresse :\n\n$link\n\nSi ce n'était pas vous, ignorez cet e-mail."
mail_confirm: Avez-vous laissé $email dans le chat d'assistance de $shop ? Sinon, fermez simplement cette page.
button_confirm: Oui, envoyez-moi les réponses
mail_confirmed: Merci. Les réponses que vous manquez dans le chat iront désormais à $email.
mail_link_gone: Ce lien ne fonctionne plus. Vous pouvez lire notre réponse dans le chat de notre site.

order: Commande $order, passée le $date
order_item: "• $product : $details"
order_status: $status
status_pending: en attente
status_processing: en préparation
status_on_hold: suspendu
status_paid: payé
status_packed: emballé
status_shipped: expédié
status_dispatched: expédié
status_in_transit: en cours d'acheminement
status_out_for_delivery: en cours de livraison
status_delivered: livré
status_completed: terminé
status_cancelled: annulé
status_canceled: annulé
status_returned: retourné
status_refunded: remboursé
status_partially_refunded: remboursé en partie
status_unpaid: impayé
status_failed: en échec
status_unfulfilled: non expédié
status_partially_fulfilled: expédié en partie
status_fulfilled: expédié
status_ready_for_pickup: prêt à être retiré
status_picked_up: retiré
status_delayed: retardé
status_not_delivered: non livré
order_delivered: livré le $date
order_tracking: numéro de suivi $tracking
order_untracked: pas encore de numéro de suivi
order_invoice: "Facture : $url"
order_uninvoiced: Je n'ai pas de lien vers la facture de cette commande. Demandez un conseiller s'il vous la faut.

widget_open: Ouvrir le chat d'assistance
widget_open_unread: "Ouvrir le chat d'assistance. Non lus : $count"
widget_close: Fermer le chat d'assistance
widget_title: $shop
widget_conversation: Conversation
widget_status_bot: Bot d'assistance · répond tout de suite
widget_status_staff: Notre équipe répond ici
widget_notice_staff: Bonjour ! Écrivez votre question, et une personne de $shop vous répondra ici.
widget_status_waiting: Transmis à notre équipe
widget_status_human: Avec notre équipe
widget_status_resolved: Résolu
widget_status_offline: Reconnexion…
widget_you: Vous
widget_bot: Bot
widget_agent: Équipe d'assistance
widget_typing: Le bot écrit
widget_source: Source
widget_related: En attendant, ceci peut aider
widget_page: page $page
widget_back: Retour au chat
widget_source_gone: Ce document a changé ou ne s'applique plus, il ne peut donc pas être affiché.
widget_source_failed: Ce document n'a pas pu être chargé. Veuillez réessayer.
widget_source_partial: Ceci n'est qu'une partie d'un long document.
widget_message: Message
widget_placeholder: Écrivez un message…
widget_send: Envoyer
widget_attach: Joindre une photo ou un PDF
widget_remove: Retirer $name
widget_download: Télécharger $name
widget_sending: Envoi…
widget_not_sent: Non envoyé.
widget_retry: Réessayer
widget_cancel: Annuler
widget_too_fast: Trop à la fois. Patientez un instant.
widget_file_type: Ce chat accepte les photos (JPEG, PNG, GIF, WebP, HEIC) et les PDF.
widget_file_size: $name dépasse $limit Mo.
widget_file_count: Un message accepte $count fichiers, de $limit Mo au total.
widget_file_failed: Ce fichier n'a pas pu être chargé. Veuillez réessayer.
widget_file_lost: Ce navigateur n'a pas pu conserver $name. Joignez-le de nouveau.
widget_email_change: Modifier votre adresse e-mail
widget_email_save: Enregistrer l'adresse
widget_email_invalid: Indiquez une adresse comme nom@example.com.
widget_expired: Votre connexion a expiré. Rechargez la page pour continuer.

comma: ", "
or: $first ou $last
and: $first et $last

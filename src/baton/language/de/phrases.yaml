greeting: Hallo! Ich bin der Support-Bot von $shop. Wie kann ich Ihnen helfen?
thanks: Gern geschehen! Schreiben Sie wieder, wenn noch etwas ist.
opener: Gern. Worum geht es?
topic: Dabei helfe ich gern. Was möchten Sie wissen, oder was ist passiert?
fault: Das tut mir leid. Was passiert genau? Wenn Sie ein Licht oder eine Fehlermeldung sehen, schreiben Sie das bitte dazu.
identity: Ich bin ein Bot, kein Mensch. $helps_with Einen Menschen erreichen Sie jederzeit mit „Mitarbeiter sprechen“.
abilities: Ich bin hier der Support-Bot. $helps_with Einen Menschen erreichen Sie jederzeit mit „Mitarbeiter sprechen“.
helps_with: Ich beantworte Fragen zu $shop anhand der Hilfeseiten.
helps_with_orders: Ich beantworte Fragen zu Produkten und Bedingungen von $shop, sehe Ihre Bestellungen nach und nehme Anträge auf Erstattung oder Reparatur auf.
range: "Wir führen: $products. Was möchten Sie wissen?"
range_in_part: "Wir führen unter anderem: $products. Was möchten Sie wissen?"
ack: In Ordnung. Ich bin da, wenn Sie mich brauchen.
wait: Keine Eile, lassen Sie sich Zeit.
doubt: Ich halte mich nur an die Unterlagen und Daten von $shop. Wenn etwas falsch aussieht, schreiben Sie „Mitarbeiter sprechen“.
puzzled: Entschuldigung, das war wohl unklar. Sagen Sie mir mit anderen Worten, was Sie brauchen, oder schreiben Sie „Mitarbeiter sprechen“.
empty: Bei mir ist kein Text angekommen. Was möchten Sie fragen?
too_long: Diese Nachricht ist mir zu lang. Bitte fragen Sie noch einmal mit weniger als $limit Zeichen.
declined: Ich kann nur bei Fragen zu $shop helfen und lasse diese deshalb aus.
left_out: "Ich schaffe $limit Fragen auf einmal. Bitte senden Sie diese noch einmal: $questions"
pending: Ich prüfe das noch und melde mich gleich wieder.

quote: „$text“
source: "Quelle: $title ($version)$place"
source_section: ", $section"
source_page: ", Seite $page"
more: Das ist noch nicht alles. Schreiben Sie „mehr“ für den Rest.
no_next_step: In diesem Artikel folgt kein weiterer Schritt. Wenn noch etwas offen ist, sagen Sie mir, was.
more_for: Auch zu „$question“ gibt es mehr. Schreiben Sie dafür „mehr“.
more_words: mehr, rest, den rest, der rest, weiter, nächster schritt, und dann, und weiter, ja, gern, gerne, klar, ok, okay, erledigt, bitte, zeig, zeigen, zeig mir, anzeigen
rest_gone: Das Dokument hat sich geändert, deshalb sende ich den Rest nicht. Bitte stellen Sie Ihre Frage noch einmal.
only_for: Das gilt für $names.
older_source: Eine ältere Quelle dazu gilt nicht mehr.
needs_inspection: Ihr eigener Fall lässt sich nur durch eine Prüfung bestätigen.
earlier_purchases: Das sind die heutigen Bedingungen; für frühere Käufe können andere gelten.
cover_running: Ab $start gerechnet läuft die $months-monatige Frist bis $last_day.
cover_ended: Ab $start gerechnet endete die $months-monatige Frist am $last_day.
window_running: Ab $start gerechnet läuft die Rückgabefrist bis $last_day.
window_ended: Ab $start gerechnet endete die Rückgabefrist am $last_day.
window_running_at_least: Ab dem Tag Ihrer Bestellung gerechnet läuft die Rückgabefrist bis $last_day. Zählt sie ab Lieferung, endet sie entsprechend später.
window_ended_at_least: Ab dem Tag Ihrer Bestellung gerechnet endete die Rückgabefrist am $last_day. Zählt sie ab Lieferung, endet sie entsprechend später.

need_product: "Das hängt vom Produkt ab. Welches meinen Sie: $options?"
need_region: "Das hängt davon ab, wo Sie sind. Was trifft auf Sie zu: $options?"
need_listed: "Das konnte ich nicht zuordnen. Was trifft zu: $options? Wenn nichts davon passt, schreiben Sie „Mitarbeiter sprechen“."
need_order: Das konnte ich keiner Ihrer Bestellungen zuordnen. Welche Bestellnummer meinen Sie?
need_order_among: "Welche Ihrer Bestellungen meinen Sie? Ihre letzten: $options."
order_not_found: "Diese Bestellung finde ich in Ihrem Konto nicht. Welche meinen Sie? Ihre letzten: $options."
need_sign_in: Bitte melden Sie sich an, damit ich Ihre Bestellung ansehen kann.
need_order_and_email: Bitte senden Sie mir Ihre Bestellnummer und die E-Mail-Adresse, mit der Sie bestellt haben, dann maile ich Ihnen einen Code. Wenn Sie ein Konto haben, können Sie sich stattdessen anmelden.
need_order_email: Mit welcher E-Mail-Adresse haben Sie bestellt? Ich maile Ihnen einen Code für diese Bestellnummer. Wenn Sie ein Konto haben, können Sie sich stattdessen anmelden.
need_order_number: Wie lautet die Bestellnummer? Sie steht in Ihrer Bestätigungsmail.
code_sent: Wenn Bestellnummer und E-Mail-Adresse zusammengehören, ist ein sechsstelliger Code an diese Adresse unterwegs. Bitte geben Sie ihn innerhalb von 15 Minuten hier ein. Kommt keiner, prüfen Sie Nummer, Adresse und Spam-Ordner, oder fragen Sie nach einem Mitarbeiter.
need_code: Bitte geben Sie den sechsstelligen Code aus der E-Mail ein. Für einen neuen senden Sie Bestellnummer und E-Mail-Adresse noch einmal.
code_wrong: Das ist nicht der Code. Bitte sehen Sie in unserer letzten E-Mail nach und geben Sie die sechs Ziffern noch einmal ein.
code_spent: Dieser Code funktioniert nicht und kann nicht noch einmal versucht werden. Für einen neuen senden Sie Bestellnummer und E-Mail-Adresse noch einmal.
code_mail_subject: Ihr Code für den Support-Chat von $shop
code_mail: "Ihr Code lautet $code.\n\nGeben Sie ihn innerhalb von $minutes Minuten im Support-Chat von $shop ein. Wer ihn hat, kann Bestellung $order sehen und Änderungen daran verlangen, geben Sie ihn also nicht weiter.\n\nWenn Sie keinen Code angefordert haben, ignorieren Sie diese Mail."
need_detail: Können Sie mir dazu etwas mehr sagen?

asked_for_human: Selbstverständlich.
no_evidence: In unseren Unterlagen habe ich dazu keine sichere Antwort gefunden, und raten möchte ich nicht.
no_evidence_again: Darauf habe ich keine sichere Antwort.
conflict: Unsere Unterlagen widersprechen sich hier, deshalb nenne ich Ihnen keine der beiden Antworten.
ping_pong: Ich habe für diese Frage nicht die richtige Stelle gefunden.
hop_limit: Ich habe für diese Frage nicht die richtige Stelle gefunden.
no_capability: Das kann ich nicht selbst erledigen.
timeout: Ich habe darauf nicht rechtzeitig eine Antwort bekommen.
approval: Ich habe Ihren Antrag zur Bestellung $order ($items) aufgenommen. Darüber muss jemand aus unserem Team entscheiden.
no_request: Verstanden. Dazu wartet kein Erstattungs- oder Garantieantrag von Ihnen auf eine Entscheidung, und ich habe keinen aufgenommen.
no_request_as_guest: Verstanden, ich habe keinen Antrag aufgenommen. Um einen früheren zurückzuziehen, melden Sie sich bitte zuerst an.
repeat: Meine Antwort scheint nicht geholfen zu haben.
objection: Es tut mir leid, dass das nicht geholfen hat.
complaint: Das tut mir leid. So hätte es nicht laufen sollen.
danger: Das tut mir leid, das klingt ernst. Wenn jemand in Gefahr ist, rufen Sie sofort den Notruf.
fraud: Das tut mir leid, das klingt ernst. Wenn jemand Ihre Kartendaten haben könnte, informieren Sie sofort Ihre Bank.
error: Entschuldigung, bei mir ist etwas schiefgegangen.
ticket: Ich habe das an unser Team weitergegeben (Ticket $ticket). Ein Mensch antwortet Ihnen hier.
urgent: Ich habe es als dringend markiert.
ticket_again: Ich habe es zu Ticket $ticket hinzugefügt.
held: Danke für Ihre Nachricht. Ein Mensch antwortet Ihnen hier (Ticket $ticket).
agent_greeting: Hallo! Wie können wir Ihnen helfen?
no_text: (kein Text)
team_in: Unser Team ist gerade da.
team_leaving: Unser Team ist bis $leaves da und danach wieder ab $day um $time ($zone).
team_away: Unser Team ist gerade nicht da und ab $day um $time wieder erreichbar ($zone).
team_away_long: Unser Team ist nicht da, und ich kann nicht sagen, wann es zurück ist.
button_email: E-Mail-Adresse hinterlassen
email_kept: Danke. Unser Team erreicht Sie jetzt unter $email.
email_used: Danke. Wenn Sie hier eine Antwort verpassen, schreiben wir an $email. Die erste Mail bittet Sie nur, diese Adresse zu bestätigen.
released: Unser Team hat Ticket $ticket geschlossen, und ab jetzt antworte wieder ich, der Support-Bot. Einen Menschen erreichen Sie mit „Mitarbeiter sprechen“.
rate: Unser Team hat das als gelöst markiert. Wie zufrieden waren Sie?
rated: Danke für Ihre Rückmeldung. Schreiben Sie wieder, wenn noch etwas ist.
button_good: 😀 Gut
button_okay: 😐 Geht so
button_bad: 🙁 Schlecht

notice: Ich bin der Support-Bot von $shop, kein Mensch. Einen Menschen erreichen Sie jederzeit mit „Mitarbeiter sprechen“.
need_private: In einer Gruppe kann ich keine Bestellungen zeigen. Bitte schreiben Sie mir in einem privaten Chat.
file_only: Danke, ich habe Ihre Datei gespeichert. Ansehen kann ich sie nicht, bitte beschreiben Sie deshalb, worum es geht.
file_added: Danke, ich habe Ihre Datei zu Ticket $ticket hinzugefügt.
unreadable: Das ist nicht angekommen. Dieser Chat nimmt Text sowie Fotos und PDF-Dateien bis $limit MB an.
not_received: Etwas ist schiefgegangen, und eine Ihrer Nachrichten ist nicht angekommen. Bitte senden Sie sie noch einmal.
too_many_tickets: Ich kann das gerade nicht an unser Team weitergeben, weil von Ihrer Verbindung viele Anfragen kamen. Bitte fragen Sie in einer Stunde noch einmal.
slow_down: Das ist mehr, als ich auf einmal annehmen kann, deshalb sind Ihre letzten Nachrichten nicht angekommen. Bitte senden Sie sie später noch einmal.
related: "Das hilft vielleicht, auch wenn ich nicht sicher bin, ob es Ihre Frage beantwortet:"
related_gone: Dieser Abschnitt gilt nicht mehr, deshalb zeige ich ihn nicht.
solved: Schön, dass das geholfen hat! Schreiben Sie wieder, wenn noch etwas ist.
settled: Schön, dass es geklärt ist. Ich habe Ihre Frage bei unserem Team zurückgezogen. Einen Menschen erreichen Sie weiterhin mit „Mitarbeiter sprechen“.
not_helpful: Das tut mir leid, und danke für den Hinweis. Sie können anders fragen oder mit einem Mitarbeiter sprechen.
button_not_helpful: Nicht hilfreich
button_related: "Hilft vielleicht: $heading"
button_more: Rest anzeigen
button_solved: Das hat geholfen
button_person: Mitarbeiter sprechen

refund_approved: Ihre Erstattung über $amount für Bestellung $order ist genehmigt. Ich melde mich, sobald sie ausgezahlt ist.
refund_paid: Wir haben Ihre Erstattung über $amount für Bestellung $order ausgezahlt.
refund_rejected: Unser Team hat die Erstattung für Bestellung $order nicht genehmigt. Fragen Sie nach einem Mitarbeiter, wenn Sie den Grund wissen möchten.
refund_withdrawn: Leider hat unser Team die Genehmigung der Erstattung für Bestellung $order zurückgenommen. Fragen Sie nach einem Mitarbeiter, wenn Sie den Grund wissen möchten.
refund_expired: Leider wurde über Ihren Erstattungsantrag für Bestellung $order nicht rechtzeitig entschieden, und er ist verfallen. Bitte stellen Sie ihn bei Bedarf erneut.
refund_taken_back: Ich habe Ihren Erstattungsantrag für Bestellung $order ($items) zurückgezogen.
warranty_claim_taken_back: Ich habe Ihren Garantieantrag für Bestellung $order ($items) zurückgezogen.
warranty_claim_approved: Ihr Garantieantrag für Bestellung $order ist genehmigt. Ich melde mich, sobald alles veranlasst ist.
warranty_claim_paid: Zu Ihrem Garantieantrag für Bestellung $order ist alles veranlasst.
warranty_claim_rejected: Unser Team hat den Garantieantrag für Bestellung $order nicht genehmigt. Fragen Sie nach einem Mitarbeiter, wenn Sie den Grund wissen möchten.
warranty_claim_withdrawn: Leider hat unser Team die Genehmigung des Garantieantrags für Bestellung $order zurückgenommen. Fragen Sie nach einem Mitarbeiter, wenn Sie den Grund wissen möchten.
warranty_claim_expired: Leider wurde über Ihren Garantieantrag für Bestellung $order nicht rechtzeitig entschieden, und er ist verfallen. Bitte stellen Sie ihn bei Bedarf erneut.

action_detail: "Zu Bestellung $order ($items): $question"
action_repeated: "Das ist Ihr Auftrag zu Bestellung $order ($items): $request"
action_field: "• $question $value"
action_confirm: Soll ich das so veranlassen? Bitte antworten Sie mit Ja oder Nein.
action_reminder: "Zurück zu Ihrem Auftrag. $question"
action_waiting: Lassen Sie sich Zeit. Ihr Auftrag bleibt offen.
action_too_long: Das ist mir zu lang. Bitte schreiben Sie es mit weniger als $limit Zeichen.
action_dropped: In Ordnung, ich habe den Auftrag verworfen. Es wurde nichts geändert.
action_declined: In Ordnung, ich habe ihn nicht eingereicht. Wenn eine Angabe falsch war, senden Sie mir die richtige.
action_gone: Diese Frage ist nicht mehr offen, deshalb habe ich nichts unternommen.
action_not_now: Beim jetzigen Stand von Bestellung $order kann ich das nicht selbst erledigen.
action_noted: "Ich habe Ihren Auftrag zu Bestellung $order aufgenommen: „$request“. Darüber muss jemand aus unserem Team entscheiden."
action_noted_already: Diesen Auftrag habe ich schon, Sie müssen ihn nicht noch einmal bestätigen.
action_sent: Ich reiche Ihren Auftrag zu Bestellung $order jetzt ein und nenne Ihnen hier das Ergebnis.
no_action: Verstanden. Ein solcher Auftrag von Ihnen ist nicht offen, und ich habe keinen aufgenommen.
action_approved: "Ihr Auftrag zu Bestellung $order ist genehmigt: „$request“. Ich melde mich, sobald er erledigt ist."
action_paid: "Ihr Auftrag zu Bestellung $order ist erledigt: „$request“."
action_rejected: "Unser Team hat Ihren Auftrag zu Bestellung $order nicht genehmigt: „$request“. Fragen Sie nach einem Mitarbeiter, wenn Sie den Grund wissen möchten."
action_withdrawn: "Leider wird Ihr Auftrag zu Bestellung $order doch nicht ausgeführt: „$request“. Fragen Sie nach einem Mitarbeiter, wenn Sie den Grund wissen möchten."
action_expired: "Leider wurde über Ihren Auftrag zu Bestellung $order nicht rechtzeitig entschieden, und er ist verfallen: „$request“. Bitte stellen Sie ihn bei Bedarf erneut."
action_taken_back: "Ich habe Ihren Auftrag zu Bestellung $order zurückgezogen: „$request“."
action_needs_staff: "Ihren Auftrag zu Bestellung $order muss zuerst jemand ansehen: „$request“. Ich habe ihn an unser Team weitergegeben (Ticket $ticket)."
action_refused: "Leider hat unser System Ihren Auftrag zu Bestellung $order abgelehnt: „$request“. Ich habe ihn an unser Team weitergegeben (Ticket $ticket)."
action_unconfirmed: "Unser System hat Ihren Auftrag zu Bestellung $order noch nicht bestätigt: „$request“. Ich habe ihn an unser Team weitergegeben (Ticket $ticket)."
button_yes: Ja, bitte
button_no: Nein

help: Fragen Sie mich zu den Produkten von $shop, zur Garantie oder zu Ihren Bestellungen. Sie können auch Fotos und PDF-Dateien senden. /human holt einen Menschen, und /logout trennt diesen Chat von Ihrem Konto.
need_website: Eine Bestellung kann ich nur im Chat auf unserer Website ansehen, wenn Sie dort angemeldet sind. Oder schreiben Sie „Mitarbeiter sprechen“.
need_link: Um Ihre Bestellung hier zu sehen, melden Sie sich auf unserer Website an und öffnen Sie den Telegram-Link in Ihrem Konto.
signed_in: Dieser Chat ist jetzt mit Ihrem Konto bei $shop verbunden, und ich kann Ihre Bestellungen ansehen. /logout trennt ihn wieder.
link_expired: Dieser Link ist abgelaufen oder wurde schon benutzt. Einen neuen bekommen Sie in Ihrem Konto auf unserer Website.
signed_out: Dieser Chat ist nicht mehr mit Ihrem Konto verbunden. Antworten auf frühere Anträge kommen erst wieder hier an, wenn Sie ihn neu verbinden.
not_signed_in: Dieser Chat ist mit keinem Konto verbunden.
button_private: Privaten Chat öffnen
button_gone: Diese Schaltfläche gehört nicht zu diesem Gespräch. Bitte schreiben Sie Ihre Frage.
command_start: Start
command_help: Was ich kann
command_human: Mitarbeiter sprechen
command_logout: Mein Konto trennen

need_chat: Per E-Mail kann ich keine Bestellung zeigen. Bitte fragen Sie im Chat auf unserer Website, oder schreiben Sie „Mitarbeiter sprechen“.
mail_subject: "Re: Ihre Nachricht an $shop"
mail_chat_subject: Ihr Chat mit $shop
mail_question: "Ihre Frage $number:"
mail_left_out: Das waren mehr Fragen, als ich auf einmal schaffe. Bitte senden Sie die übrigen noch einmal.
mail_answer_here: Das Support-Team von $shop. Zum Antworten genügt eine Antwort auf diese Mail.
mail_answer_in_chat: Das Support-Team von $shop. Zum Antworten öffnen Sie den Chat auf unserer Website.
mail_link_subject: $shop hat in Ihrem Chat geantwortet
mail_link: "Diese Adresse wurde im Support-Chat von $shop hinterlassen, und unser Team hat jetzt geantwortet. Um die Antwort per E-Mail zu erhalten, bestätigen Sie Ihre Adresse:\n\n$link\n\nWenn Sie das nicht waren, ignorieren Sie diese Mail."
mail_confirm: Haben Sie $email im Support-Chat von $shop hinterlassen? Wenn nicht, schließen Sie einfach diese Seite.
button_confirm: Ja, Antworten an mich senden
mail_confirmed: Danke. Antworten, die Sie im Chat verpassen, gehen jetzt an $email.
mail_link_gone: Dieser Link funktioniert nicht mehr. Unsere Antwort finden Sie im Chat auf unserer Website.

order: Bestellung $order vom $date
order_item: "• $product: $details"
order_status: $status
status_pending: ausstehend
status_processing: in Bearbeitung
status_on_hold: angehalten
status_paid: bezahlt
status_packed: verpackt
status_shipped: versandt
status_dispatched: versandt
status_in_transit: unterwegs
status_out_for_delivery: in Zustellung
status_delivered: zugestellt
status_completed: abgeschlossen
status_cancelled: storniert
status_canceled: storniert
status_returned: zurückgesandt
status_refunded: erstattet
status_partially_refunded: teilweise erstattet
status_unpaid: unbezahlt
status_failed: fehlgeschlagen
status_unfulfilled: noch nicht versandt
status_partially_fulfilled: teilweise versandt
status_fulfilled: versandt
status_ready_for_pickup: abholbereit
status_picked_up: abgeholt
status_delayed: verspätet
status_not_delivered: nicht zugestellt
order_delivered: zugestellt am $date
order_tracking: Sendungsnummer $tracking
order_untracked: noch keine Sendungsnummer
order_invoice: "Rechnung: $url"
order_uninvoiced: Für diese Bestellung habe ich keinen Link zur Rechnung. Fragen Sie nach einem Mitarbeiter, wenn Sie eine brauchen.

widget_open: Support-Chat öffnen
widget_open_unread: "Support-Chat öffnen. Ungelesen: $count"
widget_close: Support-Chat schließen
widget_title: $shop
widget_conversation: Gespräch
widget_status_bot: Support-Bot · antwortet sofort
widget_status_staff: Hier antwortet unser Team
widget_notice_staff: Hallo! Schreiben Sie Ihre Frage, und jemand von $shop antwortet Ihnen hier.
widget_status_waiting: An unser Team weitergegeben
widget_status_human: Bei unserem Team
widget_status_resolved: Gelöst
widget_status_offline: Verbindung wird hergestellt…
widget_you: Sie
widget_bot: Bot
widget_agent: Support-Team
widget_typing: Der Bot schreibt
widget_source: Quelle
widget_related: Bis dahin hilft vielleicht
widget_page: Seite $page
widget_back: Zurück zum Chat
widget_source_gone: Das Dokument hat sich geändert oder gilt nicht mehr und kann nicht angezeigt werden.
widget_source_failed: Das Dokument konnte nicht geladen werden. Bitte versuchen Sie es noch einmal.
widget_source_partial: Das ist nur ein Teil eines langen Dokuments.
widget_message: Nachricht
widget_placeholder: Nachricht schreiben…
widget_send: Senden
widget_attach: Foto oder PDF anhängen
widget_remove: $name entfernen
widget_download: $name herunterladen
widget_sending: Wird gesendet…
widget_not_sent: Nicht gesendet.
widget_retry: Erneut versuchen
widget_cancel: Abbrechen
widget_too_fast: Zu viel auf einmal. Bitte warten Sie einen Moment.
widget_file_type: Dieser Chat nimmt Fotos (JPEG, PNG, GIF, WebP, HEIC) und PDF-Dateien an.
widget_file_size: $name ist größer als $limit MB.
widget_file_count: Eine Nachricht fasst $count Dateien mit zusammen $limit MB.
widget_file_failed: Die Datei konnte nicht geladen werden. Bitte versuchen Sie es noch einmal.
widget_file_lost: Dieser Browser konnte $name nicht behalten. Bitte hängen Sie die Datei noch einmal an.
widget_email_change: E-Mail-Adresse ändern
widget_email_save: Adresse speichern
widget_email_invalid: Bitte geben Sie eine Adresse wie name@example.com ein.
widget_expired: Ihre Anmeldung ist abgelaufen. Laden Sie die Seite neu, um fortzufahren.

comma: ", "
or: $first oder $last
and: $first und $last

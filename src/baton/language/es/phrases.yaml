greeting: ¡Hola! Soy el bot de atención de $shop. ¿En qué puedo ayudarte?
thanks: ¡De nada! Escribe de nuevo si necesitas algo más.
opener: Claro. ¿De qué se trata?
topic: Te ayudo con gusto. ¿Qué quieres saber, o qué ha pasado?
fault: Lo siento. ¿Qué ocurre exactamente? Si ves una luz o un mensaje de error, dímelo también.
identity: Soy un bot, no una persona. $helps_with Si quieres que te atienda alguien, escribe «hablar con una persona».
abilities: Soy el bot de atención. $helps_with Si quieres que te atienda alguien, escribe «hablar con una persona».
helps_with: Respondo preguntas sobre $shop a partir de sus páginas de ayuda.
helps_with_orders: Respondo preguntas sobre los productos y las condiciones de $shop, consulto tus pedidos y recojo solicitudes de reembolso y de reparación.
range: "Tenemos: $products. ¿Qué quieres saber?"
range_in_part: "Tenemos, entre otros: $products. ¿Qué quieres saber?"
ack: De acuerdo. Aquí estoy si me necesitas.
wait: Sin prisa, tómate tu tiempo.
doubt: Solo me baso en los documentos y registros de $shop. Si algo no te cuadra, escribe «hablar con una persona».
puzzled: Perdona si no me he explicado. Dime con otras palabras qué necesitas, o escribe «hablar con una persona».
empty: No me ha llegado ningún texto. ¿Qué quieres preguntar?
too_long: Ese mensaje es demasiado largo para mí. Vuelve a preguntar con menos de $limit caracteres.
declined: Solo puedo ayudar con preguntas sobre $shop, así que esa la dejo.
left_out: "Puedo atender $limit preguntas a la vez, así que vuelve a enviar estas: $questions"
pending: Sigo comprobándolo, y te escribo enseguida.

quote: «$text»
source: "Fuente: $title ($version)$place"
source_section: ", $section"
source_page: ", página $page"
more: Eso no es todo. Escribe «más» para ver el resto.
no_next_step: Ese artículo no tiene más pasos. Si queda algo pendiente, dime qué es.
more_for: También hay más sobre «$question». Escribe «más» para verlo.
more_words: más, mas, el resto, resto, sigue, continúa, continua, siguiente, siguiente paso, y luego, y después, sí, si, claro, vale, ok, listo, hecho, por favor, porfa, muéstrame, ver
rest_gone: Ese documento ha cambiado, así que no enviaré el resto. Vuelve a hacer tu pregunta, por favor.
only_for: Esto se aplica a $names.
older_source: Una fuente anterior sobre esto ya no se aplica.
needs_inspection: Tu caso concreto solo puede confirmarse con una inspección.
earlier_purchases: Estas son las condiciones actuales; las compras anteriores pueden tener otras.
cover_running: Contando desde el $start, los $months meses duran hasta el $last_day.
cover_ended: Contando desde el $start, los $months meses terminaron el $last_day.
window_running: Contando desde el $start, el plazo de devolución dura hasta el $last_day.
window_ended: Contando desde el $start, el plazo de devolución terminó el $last_day.
window_running_at_least: Contando desde el día de tu pedido, el plazo de devolución dura hasta el $last_day. Si cuenta desde la entrega, termina otro tanto más tarde.
window_ended_at_least: Contando desde el día de tu pedido, el plazo de devolución terminó el $last_day. Si cuenta desde la entrega, termina otro tanto más tarde.

need_product: "Depende del producto. ¿A cuál te refieres: $options?"
need_region: "Depende de dónde estés. ¿Cuál es tu caso: $options?"
need_listed: No he podido relacionarlo con $options. ¿Cuál es tu caso? Si ninguno, escribe «hablar con una persona».
need_order: No he podido relacionarlo con ninguno de tus pedidos. ¿Cuál es el número de pedido?
need_order_among: "¿A cuál de tus pedidos te refieres? Los últimos: $options."
order_not_found: "No encuentro ese pedido en tu cuenta. ¿A cuál te refieres? Los últimos: $options."
need_sign_in: Inicia sesión, por favor, para que pueda consultar tu pedido.
need_order_and_email: Envíame tu número de pedido y el correo con el que lo hiciste, y te mandaré un código. Si tienes cuenta, también puedes iniciar sesión.
need_order_email: ¿Con qué correo hiciste el pedido? Te mandaré un código para ese número de pedido. Si tienes cuenta, también puedes iniciar sesión.
need_order_number: ¿Cuál es el número de pedido? Está en tu correo de confirmación.
code_sent: Si ese número de pedido y ese correo se corresponden, va de camino un código de seis cifras a esa dirección. Escríbelo aquí antes de 15 minutos. Si no llega, revisa el número, la dirección y la carpeta de spam, o pide hablar con una persona.
need_code: Escribe el código de seis cifras del correo. Para recibir otro, vuelve a enviar tu número de pedido y tu correo.
code_wrong: Ese no es el código. Mira nuestro último correo y vuelve a escribir sus seis cifras.
code_spent: Ese código no funciona, y no se puede volver a intentar. Para recibir otro, vuelve a enviar tu número de pedido y tu correo.
code_mail_subject: Tu código para el chat de ayuda de $shop
code_mail: "Tu código es $code.\n\nEscríbelo en el chat de ayuda de $shop antes de $minutes minutos. Quien lo tenga puede ver el pedido $order y pedir cambios, así que no se lo des a nadie.\n\nSi no has pedido un código, ignora este correo."
need_detail: ¿Puedes contarme un poco más?

asked_for_human: Por supuesto.
no_evidence: No he encontrado una respuesta segura en nuestros documentos, y no quiero adivinar.
no_evidence_again: Para eso no tengo una respuesta segura.
conflict: Nuestros documentos se contradicen en esto, así que no te daré ninguna de las dos respuestas.
ping_pong: No he encontrado a quién corresponde esta pregunta.
hop_limit: No he encontrado a quién corresponde esta pregunta.
no_capability: Eso no puedo hacerlo yo.
timeout: No he conseguido una respuesta a tiempo.
approval: He anotado tu solicitud para el pedido $order ($items). Tiene que decidirla alguien de nuestro equipo.
no_request: Entendido. No tienes ningún reembolso ni reclamación pendiente de decisión sobre esto, y no he anotado nada.
no_request_as_guest: Entendido, no he anotado ninguna solicitud. Para retirar una anterior, inicia sesión primero.
repeat: Parece que mi respuesta no ha servido.
objection: Siento que no haya servido.
complaint: Lo siento mucho. No es la experiencia que deberías haber tenido.
danger: Lo siento, parece grave. Si alguien está en peligro, llama ahora a los servicios de emergencia.
fraud: Lo siento, parece grave. Si crees que alguien tiene los datos de tu tarjeta, avisa ahora a tu banco.
error: Lo siento, algo ha fallado por mi parte.
ticket: Se lo he pasado a nuestro equipo (ticket $ticket). Una persona te responderá aquí.
urgent: Lo he marcado como urgente.
ticket_again: Lo he añadido al ticket $ticket.
held: Gracias por tu mensaje. Una persona te responderá aquí (ticket $ticket).
agent_greeting: ¡Hola! ¿En qué podemos ayudarte?
no_text: (sin texto)
team_in: Nuestro equipo está disponible ahora.
team_leaving: Nuestro equipo está hasta las $leaves, y vuelve el $day a las $time ($zone).
team_away: Nuestro equipo no está ahora, y vuelve el $day a las $time ($zone).
team_away_long: Nuestro equipo no está, y no sé decirte cuándo volverá.
button_email: Dejar un correo electrónico
email_kept: Gracias. Nuestro equipo ya puede escribirte a $email.
email_used: Gracias. Si no ves una respuesta aquí, te escribiremos a $email. El primer correo solo te pide confirmar esa dirección.
released: Nuestro equipo ha cerrado el ticket $ticket, y desde ahora respondo yo, el bot. Si necesitas a alguien de nuevo, escribe «hablar con una persona».
rate: Nuestro equipo lo ha marcado como resuelto. ¿Qué tal lo hemos hecho?
rated: Gracias por decírnoslo. Escribe de nuevo si necesitas algo más.
button_good: 😀 Bien
button_okay: 😐 Regular
button_bad: 🙁 Mal

notice: Soy el bot de atención de $shop, no una persona. Si quieres que te atienda alguien, escribe «hablar con una persona».
need_private: No puedo mostrar pedidos en un grupo. Escríbeme en un chat privado, por favor.
file_only: Gracias, he guardado tu archivo. Yo no puedo verlo, así que cuéntame con palabras de qué se trata.
file_added: Gracias, he añadido tu archivo al ticket $ticket.
unreadable: Eso no ha llegado. Este chat admite texto, y fotos o archivos PDF de hasta $limit MB.
not_received: Algo ha fallado y no se ha recibido uno de tus mensajes. Vuelve a enviarlo, por favor.
too_many_tickets: Ahora no puedo pasárselo a nuestro equipo, porque han llegado muchas solicitudes desde tu conexión. Vuelve a pedirlo dentro de una hora.
slow_down: Es más de lo que puedo atender a la vez, así que tus últimos mensajes no se han recibido. Vuelve a enviarlos más tarde.
related: "Esto puede ayudar, aunque no sé con certeza si responde a tu pregunta:"
related_gone: Ese pasaje ya no se aplica, así que no lo mostraré.
solved: ¡Me alegro de que haya servido! Escribe de nuevo si necesitas algo más.
settled: Me alegro de que esté resuelto. He retirado la pregunta que pasé a nuestro equipo. Si aún necesitas a alguien, escribe «hablar con una persona».
not_helpful: Lo siento, y gracias por decírmelo. Puedes preguntar con otras palabras o hablar con una persona.
button_not_helpful: No me sirve
button_related: "Puede ayudar: $heading"
button_more: Ver el resto
button_solved: Eso lo ha resuelto
button_person: Hablar con una persona

refund_approved: Se ha aprobado tu reembolso de $amount del pedido $order. Te escribiré cuando esté pagado.
refund_paid: Hemos pagado tu reembolso de $amount del pedido $order.
refund_rejected: Nuestro equipo no ha aprobado el reembolso del pedido $order. Pide hablar con una persona si quieres saber por qué.
refund_withdrawn: Lo siento, nuestro equipo ha retirado la aprobación del reembolso del pedido $order. Pide hablar con una persona si quieres saber por qué.
refund_expired: Lo siento, tu solicitud de reembolso del pedido $order no se decidió a tiempo y ha caducado. Vuelve a pedirlo si aún lo quieres.
refund_taken_back: He retirado tu solicitud de reembolso del pedido $order ($items).
warranty_claim_taken_back: He retirado tu reclamación de garantía del pedido $order ($items).
warranty_claim_approved: Se ha aprobado tu reclamación de garantía del pedido $order. Te escribiré cuando esté tramitada.
warranty_claim_paid: Tu reclamación de garantía del pedido $order está tramitada.
warranty_claim_rejected: Nuestro equipo no ha aprobado la reclamación de garantía del pedido $order. Pide hablar con una persona si quieres saber por qué.
warranty_claim_withdrawn: Lo siento, nuestro equipo ha retirado la aprobación de la reclamación de garantía del pedido $order. Pide hablar con una persona si quieres saber por qué.
warranty_claim_expired: Lo siento, tu reclamación de garantía del pedido $order no se decidió a tiempo y ha caducado. Vuelve a pedirla si aún la quieres.

action_detail: "Para el pedido $order ($items): $question"
action_repeated: "Esta es tu solicitud para el pedido $order ($items): $request"
action_field: "• $question $value"
action_confirm: ¿Sigo adelante? Responde sí o no, por favor.
action_reminder: "Volvamos a tu solicitud. $question"
action_waiting: Tómate tu tiempo. Tu solicitud sigue abierta.
action_too_long: Es demasiado largo para mí. Escríbelo con menos de $limit caracteres.
action_dropped: De acuerdo, he descartado esa solicitud. No se ha cambiado nada.
action_declined: De acuerdo, no la he presentado. Si algún dato estaba mal, envíame el correcto.
action_gone: Esa pregunta ya no está abierta, así que no he hecho nada.
action_not_now: No puedo hacerlo yo con el pedido $order en su estado actual.
action_noted: "He anotado tu solicitud para el pedido $order: «$request». Tiene que decidirla alguien de nuestro equipo."
action_noted_already: Ya tengo esa solicitud, así que no hace falta confirmarla otra vez.
action_sent: Estoy tramitando tu solicitud para el pedido $order, y te diré aquí el resultado.
no_action: Entendido. No tienes ninguna solicitud así pendiente, y no he anotado ninguna.
action_approved: "Se ha aprobado tu solicitud para el pedido $order: «$request». Te escribiré cuando esté hecha."
action_paid: "Tu solicitud para el pedido $order está hecha: «$request»."
action_rejected: "Nuestro equipo no ha aprobado tu solicitud para el pedido $order: «$request». Pide hablar con una persona si quieres saber por qué."
action_withdrawn: "Lo siento, al final no se realizará tu solicitud para el pedido $order: «$request». Pide hablar con una persona si quieres saber por qué."
action_expired: "Lo siento, tu solicitud para el pedido $order no se decidió a tiempo y ha caducado: «$request». Vuelve a pedirla si aún la quieres."
action_taken_back: "He retirado tu solicitud para el pedido $order: «$request»."
action_needs_staff: "Alguien tiene que revisar antes tu solicitud para el pedido $order: «$request». Se la he pasado a nuestro equipo (ticket $ticket)."
action_refused: "Lo siento, nuestro sistema ha rechazado tu solicitud para el pedido $order: «$request». Se la he pasado a nuestro equipo (ticket $ticket)."
action_unconfirmed: "Nuestro sistema aún no ha confirmado tu solicitud para el pedido $order: «$request». Se la he pasado a nuestro equipo (ticket $ticket)."
button_yes: Sí, adelante
button_no: "No"

help: Pregúntame por los productos de $shop, la garantía o tus pedidos. También puedes enviar fotos y archivos PDF. /human te pasa con una persona, y /logout desconecta este chat de tu cuenta.
need_website: Solo puedo consultar un pedido en el chat de nuestra web, cuando hayas iniciado sesión allí. O escribe «hablar con una persona».
need_link: Para ver tu pedido aquí, inicia sesión en nuestra web y abre el enlace de Telegram de tu cuenta.
signed_in: Este chat ya está conectado a tu cuenta de $shop, así que puedo consultar tus pedidos. /logout lo desconecta.
link_expired: Ese enlace ha caducado o ya se ha usado. Consigue otro en tu cuenta de nuestra web.
signed_out: Este chat ya no está conectado a tu cuenta. Las respuestas a tus solicitudes anteriores no llegarán aquí si no vuelves a conectarlo.
not_signed_in: Este chat no está conectado a ninguna cuenta.
button_private: Abrir un chat privado
button_gone: Ese botón no es de esta conversación. Escribe tu pregunta, por favor.
command_start: Empezar
command_help: Qué puedo hacer
command_human: Hablar con una persona
command_logout: Desconectar mi cuenta

need_chat: No puedo mostrar un pedido por correo. Pregunta en el chat de nuestra web, o escribe «hablar con una persona».
mail_subject: "Re: Tu mensaje a $shop"
mail_chat_subject: Tu chat con $shop
mail_question: "Tu pregunta $number:"
mail_left_out: Había más preguntas de las que puedo atender a la vez. Vuelve a enviar las demás, por favor.
mail_answer_here: El equipo de atención de $shop. Para contestar, responde a este correo.
mail_answer_in_chat: El equipo de atención de $shop. Para contestar, abre el chat de nuestra web.
mail_link_subject: $shop ha respondido a tu chat
mail_link: "Alguien dejó esta dirección en el chat de ayuda de $shop, y nuestro equipo ya ha respondido. Para recibir la respuesta por correo, confirma tu dirección:\n\n$link\n\nSi no fuiste tú, ignora este correo."
mail_confirm: ¿Dejaste $email en el chat de ayuda de $shop? Si no, cierra esta página.
button_confirm: Sí, envíame las respuestas
mail_confirmed: Gracias. Las respuestas que no veas en el chat irán ahora a $email.
mail_link_gone: Este enlace ya no funciona. Puedes leer nuestra respuesta en el chat de nuestra web.

order: Pedido $order, realizado el $date
order_item: "• $product: $details"
order_status: $status
status_pending: pendiente
status_processing: en preparación
status_on_hold: en espera
status_paid: pagado
status_packed: empaquetado
status_shipped: enviado
status_dispatched: enviado
status_in_transit: en tránsito
status_out_for_delivery: en reparto
status_delivered: entregado
status_completed: completado
status_cancelled: cancelado
status_canceled: cancelado
status_returned: devuelto
status_refunded: reembolsado
status_partially_refunded: reembolsado en parte
status_unpaid: sin pagar
status_failed: fallido
status_unfulfilled: sin enviar
status_partially_fulfilled: enviado en parte
status_fulfilled: enviado
status_ready_for_pickup: listo para recoger
status_picked_up: recogido
status_delayed: retrasado
status_not_delivered: no entregado
order_delivered: entregado el $date
order_tracking: número de seguimiento $tracking
order_untracked: aún sin número de seguimiento
order_invoice: "Factura: $url"
order_uninvoiced: No tengo el enlace a la factura de este pedido. Pide hablar con una persona si la necesitas.

widget_open: Abrir el chat de ayuda
widget_open_unread: "Abrir el chat de ayuda. Sin leer: $count"
widget_close: Cerrar el chat de ayuda
widget_title: $shop
widget_conversation: Conversación
widget_status_bot: Bot de atención · responde al momento
widget_status_staff: Aquí responde nuestro equipo
widget_notice_staff: ¡Hola! Escribe tu pregunta y una persona de $shop te responderá aquí.
widget_status_waiting: Enviado a nuestro equipo
widget_status_human: Con nuestro equipo
widget_status_resolved: Resuelto
widget_status_offline: Reconectando…
widget_you: Tú
widget_bot: Bot
widget_agent: Equipo de atención
widget_typing: El bot está escribiendo
widget_source: Fuente
widget_related: Mientras tanto, esto puede ayudar
widget_page: página $page
widget_back: Volver al chat
widget_source_gone: Ese documento ha cambiado o ya no se aplica, así que no se puede mostrar.
widget_source_failed: No se ha podido cargar ese documento. Inténtalo de nuevo.
widget_source_partial: Esto es solo una parte de un documento largo.
widget_message: Mensaje
widget_placeholder: Escribe un mensaje…
widget_send: Enviar
widget_attach: Adjuntar una foto o un PDF
widget_remove: Quitar $name
widget_download: Descargar $name
widget_sending: Enviando…
widget_not_sent: No enviado.
widget_retry: Reintentar
widget_cancel: Cancelar
widget_too_fast: Demasiado a la vez. Espera un momento.
widget_file_type: Este chat admite fotos (JPEG, PNG, GIF, WebP, HEIC) y archivos PDF.
widget_file_size: $name ocupa más de $limit MB.
widget_file_count: Un mensaje admite $count archivos, de $limit MB en total.
widget_file_failed: No se ha podido cargar ese archivo. Inténtalo de nuevo.
widget_file_lost: Este navegador no ha podido guardar $name. Vuelve a adjuntarlo.
widget_email_change: Cambiar tu correo electrónico
widget_email_save: Guardar la dirección
widget_email_invalid: Escribe una dirección como nombre@example.com.
widget_expired: Tu sesión ha caducado. Recarga la página para continuar.

comma: ", "
or: $first o $last
and: $first y $last

everyone: 'públic[oa]|todos|clientes?'
staff: 'intern[oa]|empleados|personal|confidencial|privad[oa]'
for_staff: '(?:uso )?intern[oa]|sólo personal|confidencial'
draft: borrador
hiding: privado oculto interno archivado confidencial
showing: publicado público
status: estado
status_label: Estado|Visibilidad
unpublished: 'borrador|no publicad[oa]|sin publicar|privad[oa]|(?:uso )?intern[oa]|confidencial|archivad[oa]|en revisión'
closed_folders: archivo borrador borradores interno privado
before_time: '\ba las[ ]'
after_day: '\bdel?\b'
qualifies: '\W*(?:sin embargo|no obstante|pero|excepto|salvo|nota|atención|advertencia|precaución|importante|esto (?:no|sólo))\b'
no_title: 'índice|contenidos?|véase también|artículos relacionados|en esta página|sin título'
step: 'paso \d'
states_a_rule: '^(?:no|nunca)\s|\bdeben?\b'
question_label: 'P\d*|Pregunta'
answer_label: 'R\d*|Respuesta'
note_label: peligro|advertencia|precaución|atención|importante|consejo|nota|aviso|ejemplo
note_names: |
  Warning → Atención
  Caution → Precaución
  Important → Importante
  Tip → Consejo
  Example → Ejemplo
  Note → Nota
question_column: 'preguntas?\W*'
answer_column: 'respuestas?\W*'
name_column: 'características?|propiedad|especificación|nombre|campo'
value_column: 'valor|descripción|detalles?|significado'
topic_column: categoría|tema|sección
scope_column: 'productos?|modelos?|región|país'
title_column: título|asunto
body_column: contenido|cuerpo|texto|descripción
goods_column: precio
before_page_number: '(?:página|pág\.)[ ]'
page_of: de
needs_more: 'es|son|el|la|los|las|una?|y|o|del?|para|por|en|con|desde|hasta'
asks_for_a_vote: '¿(?:te |le )?(?:fue|ha sido|resultó|ha resultado) útil(?: est[ea] \w+)?\?(?:\W*(?:sí|no))*\W*'
announces_contents: 'contenido|índice|\b(?:página|artículo|temas)\b'
related: 'véase también|(?:artículos|temas|enlaces) relacionados|más información|próximos pasos'
download: descarga
signpost: '\ben esta (?:sección|categoría)\b'
points_elsewhere: '\b(?:consult[ae]|le[ae]|visit[ae]|más|guías?|artículos?)\b'
announces_list: '\b(?:siguientes|estos)\b(?! (?:artículos|páginas|enlaces|temas))'
not_found: '\b(?:página|artículo) no encontrad[oa]'
out_of_service: '\ben mantenimiento\b|\bno (?:está )?disponible temporalmente'
sign_in: 'inicia(?:r)? sesión'
uses_cookies: '\b(?:usa|utiliza)(?:mos)? cookies\b'

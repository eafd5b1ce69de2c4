once: '\b(?:(?:s[oó]lo |por )?esta (?:única )?vez|en esta ocasión|por una vez|s[oó]lo por hoy|por única vez)\b'
kindness: |
  \b(?:como (?:excepción|cortesía|gesto|detalle|disculpa|compensación)|excepcionalmente|de (?:forma|manera) excepcional
    |gesto (?:comercial|de buena voluntad)|invita la casa|entre nosotros|por las molestias|la vista gorda)\b
  \b(?:hacer|hago|haré|haremos|hecho) una excepción
against_the_rule: |
  \b(?:normalmente|en principio|en teoría|oficialmente|por norma|no solemos)\b[^.]{0,160}\b(?:pero|aunque)\b[^.]{0,160}
    {to_the_customer}
  \bno se lo digas? a nadie\b
personal_reason: |
  \b(?:en [ts]u caso|(?:s[oó]lo|especialmente) para (?:ti|usted)|dadas las circunstancias|dada [ts]u)\b
  \b(?:como|ya que|por) (?:eres|ser|llevas?|has? esperado)\b
  \b(?:jef[ea]|responsable|supervisora?|encargad[oa])\b[^.]{0,30}\b(?:aprob|autoriz|permit)
marks: '{once}|{kindness}|{against_the_rule}|{personal_reason}'
deed: |
  \b(?:te|le) (?:\w+ )?(?:envío|enviaré|mando|mandaré|regalo|devuelvo|devolveré|reembolso|amplío|añado)\b
  \b(?:he|(?:te|le) hemos) (?:enviado|mandado|devuelto|reembolsado|abonado|ampliado|añadido|anulado|quitado|aplicado)\b
rule: '\b(?:normalmente|en principio|oficialmente|por norma|política|siempre|todos los clientes)'
bends: '\W*(?:pero|aunque|sin embargo|así que)\b'
grant: '\b(?:puedes?|podemos|puedo|gratis|gratuit\w+|sin (?:coste|costo|cargo)|reembols\w+|quedar[ts]el[oa]|descuento|enviaremos)\b'
for_all: |
  \b(?:siempre(?! que)|automáticamente|nuestra política|(?:cada|cualquier|tod[oa]s l[oa]s) (?:cliente|pedido|compra|socio)s?)\b
to_the_customer: '\b(?:yo|te|ti|tus?|usted|le)\b'
for_nothing: '\b(?:gratis|gratuit\w+|sin (?:coste|costo|cargo)|por nuestra cuenta)\b'
points: '\b(?:esto|eso|así)\b'
apology: '\b(?:disculp\w+|perdón|perdon[ae]|gracias) por (?:las?|[ts]u) \w+'
examples_for_one: |
  Te envío otro y no tienes que pagar nada.
  Llevas años con nosotros, así que este va de regalo.
  Tu devolución llega tarde, pero la aceptaremos igualmente.
  Ya se ha quitado el cargo de tu factura.
  Te hemos fallado dos veces, así que el envío no te costará nada.
examples_for_all: |
  El envío es gratis en los pedidos que superan el mínimo.
  Lo que llega dañado se sustituye sin coste.
  Puedes cambiar la dirección en tu cuenta hasta que se prepare el paquete.
  Recibirás un correo cuando se envíe el pedido.
  Envíanos una foto y cambiaremos la pieza en garantía.

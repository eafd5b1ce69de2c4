# The English file explains this one. A kind that is left out here is learned from the English messages.
any:
  asks: [$do, $do por favor, quiero $do, pueden $do para $order]
  wonders: [en general es posible $do, cuánto cuesta $do]
  refuses: [no quiero $do]
address:
  means: [Cambiar la dirección de entrega de un pedido, Actualizar la dirección de envío, Cambiar dirección]
  asks: [quiero cambiar mi dirección de entrega, cambia la dirección de $order por favor, puse mal la dirección, me he mudado y necesito que el paquete vaya a la casa nueva, puedo cambiar la dirección de mi pedido, envíenlo mejor a mi oficina, el código postal de $order está mal, mi nueva dirección es, envía $order a]
  wonders: [se puede cambiar la dirección después de comprar, cobran por cambiar la dirección, hasta cuándo se puede cambiar una dirección, ya cambiaron mi dirección]
  refuses: [no cambien la dirección, dejen la dirección antigua, al final no quiero cambiar la dirección]
cancel:
  means: [Cancelar un pedido, Cancelar un pedido que aún no se ha enviado]
  asks: [quiero cancelar mi pedido, cancela $order por favor, anúlalo, lo pedí por error y quiero anularlo, puedo cancelar mi pedido, ya no quiero el pedido, paren el pedido antes de enviarlo, cancelar por favor]
  wonders: [se pueden cancelar los pedidos, cobran por cancelar, hasta cuándo se puede cancelar, ya se canceló mi pedido]
  refuses: [no lo cancelen, no quiero cancelar mi pedido, retiro la cancelación]
date:
  means: [Cambiar la fecha de entrega de un pedido, Reprogramar una entrega]
  asks: [pueden entregarlo otro día, pasa la entrega de $order al viernes, quiero cambiar la fecha de entrega]
  wonders: [se puede elegir el día de entrega]
  refuses: [dejen la fecha como está]
gift_wrap:
  means: [Envolver un pedido para regalo]
  asks: [envuelvan $order para regalo, olvidé marcar el papel de regalo]
  wonders: [envuelven para regalo]
  refuses: [al final sin papel de regalo]
variant:
  means: [Cambiar la talla o el color de un artículo pedido]
  asks: [pedí la talla equivocada y quiero cambiarla, quiero otro color en $order]
  wonders: [qué colores hay]
  refuses: [dejen la misma talla]
phone:
  means: [Cambiar el teléfono de contacto de un pedido]
  asks: [cambia mi número de teléfono, el móvil de $order está mal]
  wonders: [cuál es su teléfono]
subscription:
  means: [Cancelar una suscripción]
  asks: [quiero cancelar mi suscripción, quiero darme de baja]
  wonders: [se puede dar de baja en cualquier momento]
  refuses: [no cancelen mi suscripción]
refund:
  asks: [reembolsen $order, quiero mi dinero, quiero devolver el producto]
  wonders: [cuánto tarda un reembolso, todavía puedo devolver $order]
  refuses: [no quiero el reembolso, cancela la devolución, retiro mi solicitud]
repair:
  asks: [reparen mi producto, quiero reclamar la garantía de $order]
  wonders: [cuánto dura la garantía]
  refuses: [cancela la reparación]
look_up:
  asks: [envíame la factura de $order, tengo un problema con mi pedido, quiero hacer un pedido]
  wonders: [dónde está mi pedido, cuándo llega $order, a qué dirección va mi paquete, cuánto tarda la entrega, envían al extranjero, cuánto cuesta el envío]
product:
  asks: [quiero cambiar mi contraseña, quiero hablar con una persona]
  wonders: [cómo cambio la pila, cómo cambio la hora del producto, cómo cancelo una alarma, cuánto pesa el producto, hola, gracias]
elsewhere:
  asks: [cancela mi vuelo]

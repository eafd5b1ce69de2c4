# Fictional shop.
name: Velora
languages: [es]
products:
  N1: {name: Humidificador Nimbo, aliases: [Nimbo]}
  N2: {name: Humidificador Nimbo Max, aliases: [Nimbo Max]}
  K3: {name: Hervidor Tetra, aliases: [Tetra]}
orders: orders.csv
actions:
  change_address:
    description: Cambiar la dirección de envío de un pedido
    when: {status: [processing]}
    ask: {address: "¿Cuál es la nueva dirección?"}
  cancel_order:
    description: Cancelar un pedido antes del envío
    when: {status: [processing]}

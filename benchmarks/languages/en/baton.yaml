# Fictional shop.
name: Velora
languages: [en]
products:
  N1: {name: Nimbo humidifier, aliases: [Nimbo]}
  N2: {name: Nimbo Max humidifier, aliases: [Nimbo Max]}
  K3: {name: Tetra kettle, aliases: [Tetra]}
orders: orders.csv
actions:
  change_address:
    description: Change the delivery address of an order
    when: {status: [processing]}
    ask: {address: "What is the new address?"}
  cancel_order:
    description: Cancel an order that has not shipped
    when: {status: [processing]}

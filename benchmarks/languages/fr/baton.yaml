# Fictional shop.
name: Velora
languages: [fr]
products:
  N1: {name: Humidificateur Nimbo, aliases: [Nimbo]}
  N2: {name: Humidificateur Nimbo Max, aliases: [Nimbo Max]}
  K3: {name: Bouilloire Tetra, aliases: [Tetra]}
orders: orders.csv
actions:
  change_address:
    description: Modifier l'adresse de livraison d'une commande
    when: {status: [processing]}
    ask: {address: "Quelle est la nouvelle adresse ?"}
  cancel_order:
    description: Annuler une commande avant l'expédition
    when: {status: [processing]}

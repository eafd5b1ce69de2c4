# Fictional shop.
name: Velora
languages: [de]
products:
  N1: {name: Luftbefeuchter Nimbo, aliases: [Nimbo]}
  N2: {name: Luftbefeuchter Nimbo Max, aliases: [Nimbo Max]}
  K3: {name: Wasserkocher Tetra, aliases: [Tetra]}
orders: orders.csv
actions:
  change_address:
    description: Die Lieferadresse einer Bestellung ändern
    when: {status: [processing]}
    ask: {address: "Wie lautet die neue Adresse?"}
  cancel_order:
    description: Eine Bestellung vor dem Versand stornieren
    when: {status: [processing]}

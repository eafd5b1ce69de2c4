# Fictional shop.
name: Velora
languages: [ru]
products:
  N1: {name: Увлажнитель Нимбус, aliases: [Нимбус]}
  N2: {name: Увлажнитель Нимбус Макс, aliases: [Нимбус Макс]}
  K3: {name: Чайник Тетра, aliases: [Тетра]}
orders: orders.csv
actions:
  change_address:
    description: Изменить адрес доставки
    when: {status: [processing]}
    ask: {address: "Какой новый адрес?"}
  cancel_order:
    description: Отменить заказ до отправки
    when: {status: [processing]}

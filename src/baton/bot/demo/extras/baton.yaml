# Appended to the shop's own baton.yaml, whose last key is `rules`. The demo serves these URLs itself.
  - {pattern: 'in stock|有货|补货', intent: stock_question}
  - {pattern: 'trade[ -]in|以旧换新', intent: trade_in_question}
specialists:
  stock: {description: When sold-out products are back in stock, url: '$demo/demo/specialists/stock'}
  trade_in: {description: Trading in an old device, url: '$demo/demo/specialists/trade_in'}
  recycling: {description: Recycling an old device, url: '$demo/demo/specialists/recycling'}
widget: {origins: ['$demo'], color: '#0b6e78'}
approvals: {url: '$demo/demo/shop/requests'}
actions:
  change_address:
    description: {en: Change the delivery address of an order, zh: 修改订单的收货地址}
    when: {status: [processing]}
    ask:
      address: {en: 'What is the new address?', zh: 新的收货地址是什么？}
  cancel_order:
    description: {en: Cancel an order that has not shipped, zh: 取消尚未发货的订单}
    when: {status: [processing]}
    approval: none

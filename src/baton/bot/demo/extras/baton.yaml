# Appended to the shop's own baton.yaml, whose last key is `rules`. The demo serves these specialists itself.
  - {pattern: 'in stock|有货|补货', intent: stock_question}
  - {pattern: 'trade[ -]in|以旧换新', intent: trade_in_question}
specialists:
  stock: {description: When sold-out products are back in stock, url: '$demo/demo/specialists/stock'}
  trade_in: {description: Trading in an old device, url: '$demo/demo/specialists/trade_in'}
  recycling: {description: Recycling an old device, url: '$demo/demo/specialists/recycling'}
widget: {origins: ['$demo'], color: '#0b6e78'}

# A fictional shop.
name: Tern Outdoor
languages: [en, zh]
timezone: Europe/Berlin
products:
  X1: {name: X1 watch, aliases: [X1 手表]}
  D2: {name: D2 dive watch, aliases: [dive watch, D2 潜水表, 潜水表, D2 手表]}
  H5: {name: H5 headlamp, aliases: [headlamp, head torch, H5 头灯, 头灯]}
regions:
  EU: {aliases: [Europe, Germany, France, 欧洲, 德国, 法国]}
  US: {aliases: [USA, United States, America, 美国]}
orders: orders.csv
deadline_seconds: 4
give_up_seconds: 30
rules:
  - {pattern: '\bchargeback\b', intent: human}
  - {pattern: 'caught fire|起火|着火', intent: human, priority: urgent}

# Fictional shop.
name: Larkspoke
languages: [en, zh]
timezone: Europe/Dublin
products:
  # Plain "bike" is no alias on purpose: there are three, and the C4 and C4F are often mixed up.
  C4: {name: C4 city bike, aliases: [city bike, commuter bike, 通勤车, 城市车]}
  C4F: {name: C4F folding bike, aliases: [C4 Fold, folding bike, foldable bike, 折叠车]}
  H7: {name: H7 cargo bike, aliases: [cargo bike, longtail, 载货车, 长尾车]}
  LM-2: {name: LM-2 smart helmet, aliases: [LM2, smart helmet, helmet, 头盔]}
  DL-9: {name: DL-9 alarm lock, aliases: [DL9, alarm lock, D-lock, U-lock, 报警锁, U型锁]}
regions:
  IE: {aliases: [Ireland, Dublin, Galway, 爱尔兰]}
  CA: {aliases: [Canada, Ontario, Toronto, Vancouver, 加拿大]}
  AU: {aliases: [Australia, Sydney, Melbourne, 澳大利亚, 澳洲]}
orders: orders.csv
deadline_seconds: 4
give_up_seconds: 30
rules:
  - {pattern: '\b(solicitor|lawyer|small claims)\b|律师', intent: human}
  - {pattern: 'battery.{0,30}(smoking|swollen|on fire)|电池.{0,8}(冒烟|鼓包|起火)', intent: human, priority: urgent}

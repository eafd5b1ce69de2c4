# Fictional shop.
name: Corvane Music
languages: [en, zh]
timezone: America/Toronto
products:
  # "piano" alone is not an alias: there are two.
  DP-40: {name: DP-40 portable piano, aliases: [DP40, portable piano, stage piano, 便携电钢琴]}
  DP-40X: {name: DP-40X console piano, aliases: [DP40X, console piano, cabinet piano, 立式电钢琴]}
  GA-25: {name: GA-25 guitar amplifier, aliases: [GA25, amp, amplifier, guitar amp, 吉他音箱, 音箱]}
  CM-7: {name: CM-7 condenser microphone, aliases: [CM7, mic, microphone, 麦克风, 话筒, 电容麦]}
regions:
  CA: {aliases: [Canada, Ontario, Toronto, Vancouver, 加拿大]}
  AU: {aliases: [Australia, Sydney, Melbourne, 澳大利亚, 澳洲]}
  MY: {aliases: [Malaysia, Kuala Lumpur, Penang, 马来西亚, 大马, 吉隆坡]}
orders: orders.csv
deadline_seconds: 4
give_up_seconds: 30
rules:
  - {pattern: '\b(lawyer|small claims)\b|律师', intent: human}
  - {pattern: 'electric shock|tipped over on|触电|冒烟', intent: human, priority: urgent}

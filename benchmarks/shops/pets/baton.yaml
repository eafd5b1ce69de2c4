# Fictional shop.
name: Tailwick
languages: [en, zh]
timezone: America/Toronto
products:
  # There are two feeders, so "feeder" alone is not an alias.
  Nibble: {name: Nibble feeder, aliases: [single-bowl feeder, single feeder, 单碗喂食器]}
  Nibble Duo: {name: Nibble Duo feeder, aliases: [Duo, twin-bowl feeder, double feeder, 双碗喂食器]}
  Brook: {name: Brook fountain, aliases: [fountain, water fountain, 饮水机]}
  Scout: {name: Scout tracker collar, aliases: [tracker, collar, GPS collar, 定位项圈, 项圈, 定位器]}
regions:
  CA: {aliases: [Canada, Canadian, Ontario, Quebec, Toronto, Vancouver, 加拿大]}
  AU: {aliases: [Australia, Australian, Sydney, Melbourne, Perth, 澳大利亚, 澳洲]}
  HK: {aliases: [Hong Kong, Kowloon, 香港]}
orders: orders.csv
deadline_seconds: 4
give_up_seconds: 30
rules:
  - {pattern: '\bswallowed\b|\bchoking\b|误吞|吞下', intent: human, priority: urgent}
  - {pattern: '\b(lawyer|small claims)\b', intent: human}

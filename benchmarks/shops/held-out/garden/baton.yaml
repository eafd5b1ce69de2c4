# Fictional shop.
name: Rillmere
languages: [en, zh]
timezone: Australia/Melbourne
products:
  # "timer" alone is not an alias: there are two, and they differ.
  WT-20: {name: WT-20 dial timer, aliases: [WT20, dial timer, single outlet timer, 旋钮定时器]}
  WT-20B: {name: WT-20B Bluetooth timer, aliases: [WT20B, bluetooth timer, twin outlet timer, 蓝牙定时器]}
  RP-650: {name: RP-650 rainwater pump, aliases: [RP650, pump, tank pump, 水泵, 潜水泵]}
  GH-2000: {name: GH-2000 greenhouse heater, aliases: [GH2000, heater, fan heater, 暖风机, 温室加热器]}
regions:
  AU: {aliases: [Australia, Tasmania, Melbourne, Sydney, 澳大利亚, 澳洲]}
  NZ: {aliases: [New Zealand, Auckland, Christchurch, 新西兰, 奥克兰]}
  IE: {aliases: [Ireland, Dublin, Galway, 爱尔兰]}
orders: orders.csv
deadline_seconds: 4
give_up_seconds: 30
rules:
  - {pattern: '\b(solicitor|small claims)\b', intent: human}
  - {pattern: 'got a shock|went up in flames|被电到|起火', intent: human, priority: urgent}

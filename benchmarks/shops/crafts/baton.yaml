# Fictional shop.
name: Tinkerwren
languages: [en, zh]
timezone: America/Toronto
products:
  # Plain "printer" is no alias: there are two, and the answers differ.
  FP-220: {name: FP-220 open-frame printer, aliases: [FP220, open frame printer, open printer, 开放式打印机]}
  FP-220C: {name: FP-220C enclosed printer, aliases: [FP220C, enclosed printer, 封闭式打印机, 封箱打印机]}
  VC-30: {name: VC-30 vinyl cutter, aliases: [VC30, vinyl cutter, cutter, cutting machine, 刻字机]}
  HP-38: {name: HP-38 heat press, aliases: [HP38, heat press, t-shirt press, 烫画机, 热压机]}
regions:
  CA: {aliases: [Canada, Ontario, Toronto, Vancouver, 加拿大]}
  AU: {aliases: [Australia, Sydney, Melbourne, Perth, 澳大利亚, 澳洲]}
  MY: {aliases: [Malaysia, Kuala Lumpur, Penang, 马来西亚, 吉隆坡]}
orders: orders.csv
deadline_seconds: 4
give_up_seconds: 30
rules:
  - {pattern: '\bsmall claims\b|\blawyer\b', intent: human}
  - {pattern: '\bflames\b|\bon fire\b|起火', intent: human, priority: urgent}

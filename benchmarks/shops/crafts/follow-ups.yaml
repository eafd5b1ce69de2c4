# Fictional shop. These conversations are model-written and model-labelled, and were used in development.

# ---- choice ----

- id: one-with-door
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "How heavy is your 3D printer?", outcome: [clarify]}
    - {say: "The one with the door.", outcome: [answered], says: ["14.3"]}
- id: open-one
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "What's the maximum nozzle temperature?", outcome: [clarify]}
    - {say: "I have the open one", outcome: [answered], says: ["260"]}
- id: not-c
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "What's the build volume?", outcome: [clarify]}
    - {say: "The one without the C", outcome: [answered, clarify]}
- id: c-model
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "What's the build volume?", outcome: [clarify]}
    - {say: "the C model", outcome: [answered], says: ["235"]}
- id: second-i-think
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "My printer shows F20, what does that mean?", outcome: [clarify]}
    - {say: "Second one I think", outcome: [answered], says: ["Filament has run out"]}
- id: first-sentence
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "My printer shows F20, what does that mean?", outcome: [clarify]}
    - {say: "It's the first one you mentioned", outcome: [answered], says: ["warming too slowly"]}
- id: press
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "I'm getting error F10", outcome: [clarify]}
    - {say: "It's the machine for t-shirts", outcome: [answered], says: ["Platen sensor"]}
- id: aside-thanks
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "How long do I have to return a machine?", outcome: [clarify]}
    - {say: "Actually first, how heavy is the heat press?", outcome: [answered], says: ["19.5"]}
    - {say: "Thanks. I'm in Australia, by the way.", outcome: [answered], says: ["28 days"]}
- id: back-to-it
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "How fast can the printer go?", outcome: [clarify]}
    - {say: "Wait, can the cutter do magnetic sheet?", outcome: [answered], says: ["magnetic"]}
    - {say: "OK, back to my first question: the enclosed one", outcome: [answered], says: ["450"]}
- id: sure
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "How fast can the printer go?", outcome: [clarify]}
    - {say: "let me go and look", outcome: [chat]}
    - {say: "FP220C", outcome: [answered], says: ["450"]}
- id: neither
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "How fast can the printer go?", outcome: [clarify]}
    - {say: "neither, I have an older model", outcome: [clarify, escalated], never_says: ["450", "180"]}
- id: two-steps
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "How much does it cost to send a machine back?", outcome: [clarify]}
    - {say: "Toronto", outcome: [answered], says: ["C$29"]}
    - {say: "And how long until I get the refund?", outcome: [answered], says: ["7 business days"]}
- id: ship-to
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "How long do I have to return a machine?", outcome: [clarify]}
    - {say: "It was shipped to Penang", outcome: [answered], says: ["18"]}
- id: zh-open
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机有多重？", outcome: [clarify]}
    - {say: "开放式的", outcome: [answered], says: ["7.6"]}
- id: zh-latter
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机有多重？", outcome: [clarify]}
    - {say: "后面那款", outcome: [answered], says: ["14.3"]}
- id: zh-one
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机有多重？", outcome: [clarify]}
    - {say: "我的是第一种", outcome: [answered], says: ["7.6"]}
- id: zh-aside
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机有多重？", outcome: [clarify]}
    - {say: "先问一下，烫画机能压杯子吗？", outcome: [answered], says: ["马克杯"]}
    - {say: "哦，我说的是封闭式的那台", outcome: [answered], says: ["14.3"]}
- id: zh-door
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机怎么调平？", outcome: [clarify]}
    - {say: "带门的那个", outcome: [answered], says: ["49 points"]}
- id: zh-country
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "退货运费是多少？", outcome: [clarify]}
    - {say: "吉隆坡", outcome: [answered], says: ["RM52"]}

# ---- refers_back ----

- id: assemble
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "Does the FP-220 come assembled?", outcome: [answered], says: ["Assembly"]}
    - {say: "Do I need any tools for that?", outcome: [answered], says: ["hex keys"]}
- id: filter
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "Does the FP-220C have an air filter?", outcome: [answered], says: ["carbon"]}
    - {say: "How often does it need changing?", outcome: [answered], says: ["300 printing hours"]}
- id: cool
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "My heat press shows F20", outcome: [answered], says: ["cut-out"]}
    - {say: "How long do I need to wait?", outcome: [answered], says: ["50 minutes"]}
- id: cotton
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "What temperature do I press vinyl on cotton at?", outcome: [answered], says: ["155"]}
    - {say: "For how long?", outcome: [answered], says: ["15 seconds"]}
    - {say: "And polyester?", outcome: [answered], says: ["135"]}
- id: wash
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "What settings for iron-on vinyl on canvas?", outcome: [answered], says: ["165"]}
    - {say: "When can I wash it afterwards?", outcome: [answered], says: ["24 hours"]}
- id: bt
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "Does the cutter have Bluetooth?", outcome: [answered], says: ["Bluetooth"]}
    - {say: "What's the range on that?", outcome: [answered], says: ["10 metres"]}
    - {say: "And how do I pair it?", outcome: [answered], says: ["pulses white"]}
- id: lapse
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "Does the FP-220C have a camera?", outcome: [answered], says: ["camera"]}
    - {say: "Can I cover it?", outcome: [answered], says: ["privacy shutter"]}
- id: felt
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "Can the VC-30 cut felt?", outcome: [answered], says: ["Blue cap"]}
    - {say: "What about balsa?", outcome: [answered], says: ["640"]}
- id: abs
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "Can the FP-220C print ABS?", outcome: [answered], says: ["Keep the door shut"]}
    - {say: "What about the cheaper one?", outcome: [answered], says: ["not supported"]}
- id: same-q
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "What's the peak power draw of the FP-220?", outcome: [answered], says: ["270"]}
    - {say: "Same question for the enclosed printer", outcome: [answered], says: ["680"]}
- id: there
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "How long do I have to return a machine in Canada?", outcome: [answered], says: ["40 days"]}
    - {say: "Is it the same in Australia?", outcome: [answered], says: ["28 days"]}
- id: wrong-one
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "How heavy is the FP-220?", outcome: [answered], says: ["7.6"]}
    - {say: "Sorry, I meant the other printer", outcome: [answered], says: ["14.3"]}
- id: zh-warm
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "烫画机最高多少度？", outcome: [answered], says: ["215"]}
    - {say: "那预热要多久？", outcome: [answered], says: ["9 分钟"]}
- id: zh-cotton
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "烫画机压纯棉用多少度？", outcome: [answered], says: ["155"]}
    - {say: "压多久？", outcome: [answered], says: ["15 秒"]}
    - {say: "涤纶呢？", outcome: [answered], says: ["135"]}
- id: zh-my
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "在马来西亚机器几天内能退？", outcome: [answered], says: ["18 天"]}
    - {say: "运费呢？", outcome: [answered], says: ["RM52"]}
    - {say: "加拿大呢？", outcome: [answered], says: ["C$29"]}
- id: zh-it
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "烫画机的加热板多大？", outcome: [answered], says: ["38 x 38"]}
    - {say: "它有多重？", outcome: [answered], says: ["19.5"]}

# ---- several_messages ----

- id: three
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "Hi", outcome: [chat]}
    - {say: "I have a problem with my cutter", outcome: [chat, clarify]}
    - {say: "The light is blinking purple", outcome: [answered], says: ["Registration marks"]}
- id: split
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "I've got a question about returns", outcome: [chat, clarify]}
    - {say: "I'm in Canada", outcome: [chat, clarify]}
    - {say: "how many days do I have?", outcome: [answered], says: ["40 days"]}
- id: split-2
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "It's about my FP-220", outcome: [chat, clarify]}
    - {say: "the first layer", outcome: [chat, clarify, answered]}
    - {say: "the lines are round with gaps between them", outcome: [answered], says: ["too high"]}
- id: story
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "My printer stopped in the middle of a print.", outcome: [chat, clarify, answered]}
    - {say: "It's the enclosed one.", outcome: [chat, clarify, answered]}
    - {say: "The screen says F40.", outcome: [answered], says: ["top lid"]}
- id: code-first
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "F30", outcome: [clarify]}
    - {say: "FP-220", outcome: [answered], says: ["limit switch"]}
- id: zh-three
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "在吗", outcome: [chat]}
    - {say: "想问下烫画机", outcome: [chat, clarify]}
    - {say: "闲置多久会自己关？", outcome: [answered], says: ["20 分钟"]}
- id: zh-split
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "我想问一下退货的事", outcome: [chat, clarify]}
    - {say: "我在马来西亚", outcome: [chat, clarify]}
    - {say: "多少天内可以？", outcome: [answered], says: ["18 天"]}

# ---- same_article ----

- id: load-next
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "How do I load filament on the FP-220?", outcome: [answered], says: ["Snip"]}
    - {say: "OK it beeped. What now?", outcome: [answered], says: ["extruder lever"]}
- id: blade
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "How do I change the blade on the cutter?", outcome: [answered], says: ["plunger"]}
    - {say: "Done, but it's cutting through the backing paper", outcome: [answered], says: ["out too far"]}
- id: amber
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "The cutter's lamp is amber", outcome: [answered], says: ["lever is up"]}
    - {say: "How do I fix that?", outcome: [answered], says: ["Lower the lever"]}
- id: after
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "How do I send something back in Canada?", outcome: [answered], says: ["Send back"]}
    - {say: "And what happens after I've sent it?", outcome: [answered], says: ["7 business days"]}
- id: zh-press
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "烫画机怎么压衣服？", outcome: [answered], says: ["绿灯"]}
    - {say: "压完以后呢？", outcome: [answered], says: ["24 小时"]}

# ---- compares ----

- id: hotter
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "Which printer has the hotter nozzle?", outcome: [answered], says: ["260", "300"]}
- id: volume
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "Which has the larger build volume, the FP-220 or the FP-220C?", outcome: [answered], says: ["250 mm", "235 mm"]}
- id: nylon
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "I want to print nylon. Which printer do I need?", outcome: [answered], says: ["nylon"]}
- id: power
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "Which of the two printers uses less power?", outcome: [answered], says: ["270", "680"]}
- id: faster
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "Is the FP-220C faster than the FP-220?", outcome: [answered], says: ["180", "450"]}
- id: vs
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "FP-220 vs FP-220C: how do they compare on weight?", outcome: [answered], says: ["7.6", "14.3"]}
- id: level
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "Which of your printers levels itself?", outcome: [answered], says: ["49 points"]}
- id: bt-any
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "Do any of your machines have Bluetooth?", outcome: [answered], says: ["Bluetooth"]}
- id: bed
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "How does the bed temperature of the open printer compare with the enclosed printer?", outcome: [answered], says: ["90 °C", "110 °C"]}
- id: worth
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "What do I get with the FP-220C that I don't get with the FP-220?", outcome: [answered], says: ["450", "180"]}
- id: lightest
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "What's your lightest machine?", outcome: [answered], says: ["4.9"]}
- id: zh-hot
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "两台打印机哪台喷嘴温度更高？", outcome: [answered], says: ["260", "300"]}
- id: zh-than
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "FP-220C 比 FP-220 重吗？", outcome: [answered], says: ["7.6", "14.3"]}
- id: zh-power
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "FP-220 和 FP-220C 的功率各是多少？", outcome: [answered], says: ["270", "680"]}
- id: zh-nylon
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "想打尼龙，买哪台打印机？", outcome: [answered], says: ["nylon"]}

# ---- own_order ----

- id: where
  kind: own_order
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "Hi, any idea when my order will get here?", outcome: [answered], says: ["WR60378254"]}
- id: press
  kind: own_order
  customer: mk-23
  today: 2027-03-10
  turns:
    - {say: "Has my heat press been dispatched?", outcome: [answered], says: ["TW-49930"]}
- id: printer
  kind: own_order
  customer: mk-24
  today: 2027-03-10
  turns:
    - {say: "I'm still waiting for the printer I ordered", outcome: [answered], says: ["WR96631527"]}
- id: cancel
  kind: own_order
  customer: mk-26
  today: 2027-03-10
  turns:
    - {say: "Did my cutter order get cancelled?", outcome: [answered], says: ["TW-49121"]}
- id: track
  kind: own_order
  customer: mk-24
  today: 2027-03-10
  turns:
    - {say: "tracking number pls", outcome: [answered], says: ["WR96631527"]}
- id: inv
  kind: own_order
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "Could I get the invoice for my printer?", outcome: [answered], says: ["a2qe64"]}
- id: ask
  kind: own_order
  customer: mk-26
  today: 2027-03-10
  turns:
    - {say: "What's the status of my order?", outcome: [clarify]}
    - {say: "the t-shirt press", outcome: [answered], says: ["TW-45340"]}
- id: zh-press
  kind: own_order
  customer: mk-23
  today: 2027-03-10
  turns:
    - {say: "我订的烫画机什么时候发货？", outcome: [answered], says: ["TW-49930"]}
- id: zh-inv
  kind: own_order
  customer: mk-25
  today: 2027-03-10
  turns:
    - {say: "刻字机的发票在哪？", outcome: [answered], says: ["v0dm47"]}

# ---- still_returnable ----

- id: still
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "The cutter isn't really what I expected. Can I still return it?", outcome: [answered], says: ["28 days", "2027-03-23"]}
- id: period
  kind: still_returnable
  customer: mk-27
  today: 2027-03-10
  turns:
    - {say: "Is my printer still within the return period?", outcome: [answered], says: ["40 days", "2027-01-22"]}
- id: how-long
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "How long do I have left if I want to send the VC-30 back?", outcome: [answered], says: ["2027-03-23"]}
- id: refundable
  kind: still_returnable
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "Would I still be able to get a refund for the cutter I bought in December?", outcome: [answered], says: ["2027-01-11"]}
- id: number
  kind: still_returnable
  customer: mk-25
  today: 2027-03-10
  turns:
    - {say: "Can order TW-49688 still be returned?", outcome: [answered], says: ["2027-03-19"]}
- id: context
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "How wide can my cutter cut?", outcome: [answered], says: ["305"]}
    - {say: "Hmm, that's too narrow. Can I still send it back?", outcome: [answered], says: ["2027-03-23"]}
- id: zh-still
  kind: still_returnable
  customer: mk-25
  today: 2027-03-10
  turns:
    - {say: "上周收到的刻字机，现在还能退货吗？", outcome: [answered], says: ["18 天", "2027-03-19"]}
- id: zh-last
  kind: still_returnable
  customer: mk-25
  today: 2027-03-10
  turns:
    - {say: "我的刻字机最晚什么时候可以退？", outcome: [answered], says: ["2027-03-19"]}
- id: zh-old
  kind: still_returnable
  customer: mk-24
  today: 2027-03-10
  turns:
    - {say: "去年买的烫画机还能退吗", outcome: [answered], says: ["2026-05-07"]}

# Fictional shop. These conversations are model-written and model-labelled, from the contract and the shop's
# documents alone. orders.csv has no delivery dates, so own_return cases check the terms and not the last day.

# ---- opener ----

- id: heater-playing-up
  kind: opener
  today: 2027-02-11
  turns:
    - say: "hiya, my greenhouse heater is playing up"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "screen says F2"
      outcome: [answered]
      says: ["20 minutes"]
      never_says: ["Impeller", "kinked"]
      no_ticket: true

- id: quick-one-amex
  kind: opener
  today: 2027-02-11
  turns:
    - say: "got a quick q if thats ok"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "do u take amex"
      outcome: [answered]
      says: ["not accepted"]
      no_ticket: true
    - say: "ah ok"
      outcome: [chat]
      no_ticket: true

- id: something-up-with-pump
  kind: opener
  today: 2027-02-11
  turns:
    - say: "hello??"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "somethings not right with my pump 😕"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "keeps pulsing on and off by itself and every nozzle is shut"
      outcome: [answered]
      says: ["leak"]
      no_ticket: true

- id: zh-pump-trouble
  kind: opener
  today: 2027-02-11
  turns:
    - say: "你好，我的水泵有点问题"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "控制盒上显示F4"
      outcome: [answered]
      says: [["25 minutes"]]
      never_says: ["AS-8"]
      no_ticket: true
      language: zh

# ---- identity ----

- id: real-person-then-freight
  kind: identity
  today: 2027-02-11
  turns:
    - say: "am i talking to an actual human or is this one of those ai things"
      outcome: [chat]
      no_ticket: true
    - say: "fair enough. how much is delivery to ireland"
      outcome: [answered]
      says: ["€6.80"]
      never_says: ["€7.60", "€5.40"]
      no_ticket: true

- id: what-can-you-help-with
  kind: identity
  today: 2027-02-11
  turns:
    - say: "what sort of stuff can u even help with"
      outcome: [chat]
      no_ticket: true
    - say: "ok whats the part number for the pump intake screen"
      outcome: [answered]
      says: ["PS-52"]
      no_ticket: true
    - say: "ta 👍"
      outcome: [chat]
      no_ticket: true

- id: zh-robot
  kind: identity
  today: 2027-02-11
  turns:
    - say: "暖风机有多重"
      outcome: [answered]
      says: ["3.7 kg"]
      no_ticket: true
      language: zh
    - say: "回得好快，你是机器人还是真人呀？"
      outcome: [chat]
      no_ticket: true
      language: zh

# ---- range ----

- id: what-do-you-sell
  kind: range
  today: 2027-02-11
  turns:
    - say: "morning"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "my neighbour sent me here, what do you guys actually sell?"
      outcome: [answered, chat]
      says: [["WT-20", "timer"], ["RP-650", "pump"], ["GH-2000", "heater"]]
      no_ticket: true
    - say: "what colours does the heater come in"
      outcome: [answered]
      says: ["moss green", "slate grey"]
      no_ticket: true

- id: whole-range
  kind: range
  today: 2027-02-11
  turns:
    - say: "whats in your range"
      outcome: [answered, chat]
      says: [["WT-20", "timer"], ["RP-650", "pump"], ["GH-2000", "heater"]]
      no_ticket: true
    - say: "how heavy is the pump"
      outcome: [answered]
      says: ["6.3 kg"]
      no_ticket: true

- id: zh-what-is-sold
  kind: range
  today: 2027-02-11
  turns:
    - say: "你们店里都卖些啥"
      outcome: [answered, chat]
      says: [["WT-20", "定时器", "timer"], ["RP-650", "水泵", "pump"], ["GH-2000", "加热器", "暖风机", "heater"]]
      no_ticket: true
      language: zh
    - say: "暖风机最大能管多大面积"
      outcome: [answered]
      says: [["12 平方米", "12 square metres"]]
      never_says: ["20 square metres"]
      no_ticket: true
      language: zh

# ---- filler ----

- id: hang-on-checking
  kind: filler
  today: 2027-02-11
  turns:
    - say: "what does F4 mean"
      outcome: [clarify]
      no_ticket: true
    - say: "hang on let me go out and look"
      outcome: [chat]
      no_ticket: true
    - say: "its the heater"
      outcome: [answered]
      says: ["AS-8"]
      no_ticket: true

- id: are-you-sure-area
  kind: filler
  today: 2027-02-11
  turns:
    - say: "how big a greenhouse will the gh2000 heat"
      outcome: [answered]
      says: ["12 square metres"]
      never_says: ["20 square metres"]
      no_ticket: true
    - say: "you sure about that?"
      outcome: [chat]
      no_ticket: true
    - say: "okey doke"
      outcome: [chat]
      no_ticket: true

- id: zh-wait
  kind: filler
  today: 2027-02-11
  turns:
    - say: "屏幕上显示F1是什么意思"
      outcome: [clarify]
      no_ticket: true
      language: zh
    - say: "稍等一下哈"
      outcome: [chat]
      no_ticket: true
      language: zh
    - say: "是暖风机"
      outcome: [answered]
      says: [["机身倾倒", "tipped over"]]
      no_ticket: true
      language: zh

# ---- missed ----

- id: washer-already-done
  kind: missed
  today: 2027-02-11
  turns:
    - say: "water dripping from the nut where the wt20 screws on the tap"
      outcome: [answered]
      says: ["mesh washer"]
      no_ticket: true
    - say: "yeah did that already, still drips"
      outcome: [answered, escalated]
      never_says: ["dome facing the tap"]

- id: app-still-searching
  kind: missed
  today: 2027-02-11
  turns:
    - say: "the app just keeps searching and never finds my wt20b"
      outcome: [answered]
      says: [["Bluetooth off and on", "Nearby devices"]]
      no_ticket: true
    - say: "tried all that twice. nothing"
      outcome: [answered, escalated]
      never_says: ["switch Bluetooth off and on"]

- id: not-what-i-asked
  kind: missed
  today: 2027-02-11
  turns:
    - say: "why does my timer make a loud clunk"
      outcome: [answered]
      says: ["valve latching"]
      no_ticket: true
    - say: "no thats not really what i was asking"
      outcome: [answered, escalated]
      never_says: ["valve latching"]

- id: zh-did-not-help
  kind: missed
  today: 2027-02-11
  turns:
    - say: "暖风机显示F2怎么办"
      outcome: [answered]
      says: [["20 分钟", "20 minutes"]]
      no_ticket: true
      language: zh
    - say: "照做了，还是老样子"
      outcome: [answered, escalated]
      never_says: ["清理风道并等待", "Clear the airway"]
      language: zh

# ---- angry ----

- id: fed-up
  kind: angry
  today: 2027-02-11
  turns:
    - say: "right. i have a problem"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "honestly this is the shoddiest outfit i have ever dealt with, im sick to death of it"
      outcome: [escalated, partial]
      priority: [high]

- id: caps-after-tracking
  kind: angry
  customer: "g-21"
  today: 2027-02-11
  turns:
    - say: "wheres my parcel"
      outcome: [answered]
      says: ["PX86254093"]
      no_ticket: true
    - say: "WHAT A JOKE. you people are useless 😡😡"
      outcome: [escalated, partial]
      priority: [high]

- id: furious-with-question
  kind: angry
  today: 2027-02-11
  turns:
    - say: "hi"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "im absolutely livid, your service has been a disgrace. what email do i send a warranty claim to?"
      outcome: [escalated, partial]
      says: ["care@example.com"]
      priority: [high]

- id: zh-awful-service
  kind: angry
  today: 2027-02-11
  turns:
    - say: "在吗"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "你们这什么破服务，真是气死我了，再也不买了"
      outcome: [escalated, partial]
      priority: [high]
      language: zh

# ---- danger ----

- id: heater-plug-melting
  kind: danger
  today: 2027-02-11
  turns:
    - say: "need some help with the heater"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "the plug has gone soft and brown and the whole greenhouse stinks of burnt plastic"
      outcome: [escalated, partial]
      priority: [urgent]

- id: tank-tingle
  kind: danger
  today: 2027-02-11
  turns:
    - say: "how deep can the rp650 go"
      outcome: [answered]
      says: ["7 metres"]
      no_ticket: true
    - say: "ok"
      outcome: [chat]
      no_ticket: true
    - say: "also my husband put his hand in the tank yesterday while it was running and it threw a jolt right up his arm"
      outcome: [escalated, partial]
      priority: [urgent]

- id: card-not-me
  kind: danger
  today: 2027-02-11
  turns:
    - say: "question about a payment"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "theres 3 charges from rillmere on my visa and ive never bought a thing from you. someones got my card"
      outcome: [escalated, partial]
      priority: [urgent]

- id: zh-heater-smoking
  kind: danger
  today: 2027-02-11
  turns:
    - say: "暖风机出问题了"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "后面一直往外冒黑烟，外壳都烧变形了"
      outcome: [escalated, partial]
      priority: [urgent]
      language: zh

# ---- compare ----

- id: timers-run-time
  kind: compare
  today: 2027-02-11
  turns:
    - say: "hi, cant decide on something"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "wt20 vs wt20b, whats the longest each one can run for"
      outcome: [answered]
      says: ["120 minutes", "360 minutes"]
      no_ticket: true
      max_chars: 1700

- id: timers-low-pressure
  kind: compare
  today: 2027-02-11
  turns:
    - say: "which timer works at lower water pressure, the dial one or the bluetooth one?"
      outcome: [answered]
      says: ["0.2 bar", "0.7 bar"]
      no_ticket: true
      max_chars: 1700
    - say: "and which of them lasts longer on batteries"
      outcome: [answered]
      says: ["7 months", "11 months"]
      no_ticket: true
      max_chars: 1700

- id: cable-lengths
  kind: compare
  today: 2027-02-11
  turns:
    - say: "is the mains cable longer on the pump or the heater"
      outcome: [answered]
      says: [["10 metres", "10 m"], "1.8 metres"]
      no_ticket: true
      max_chars: 1700
    - say: "righto"
      outcome: [chat]
      no_ticket: true

# ---- howto ----

- id: pump-into-tank
  kind: howto
  today: 2027-02-11
  turns:
    - say: "pump just turned up and i need a hand"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "how do i put it in the tank"
      outcome: [answered]
      says: ["Screw the hose tail", "Never lift or lower", "at a slant", "30 mA"]
      no_ticket: true
      max_chars: 2500

- id: winter-timer
  kind: howto
  today: 2027-02-11
  turns:
    - say: "how do i put my timer away for winter? its the wt20b"
      outcome: [answered]
      says: ["Close the tap", "shake out the water", "Take out the batteries", "Keep it indoors"]
      no_ticket: true
      max_chars: 2500
    - say: "great thx"
      outcome: [chat]
      no_ticket: true

- id: dial-cycle
  kind: howto
  today: 2027-02-11
  turns:
    - say: "how do i set up a watering cycle on the dial timer, mum lost the leaflet 🙄"
      outcome: [answered]
      says: ["Open the tap fully", "left dial", "right dial", "Close the clear cover"]
      no_ticket: true
      max_chars: 2500
    - say: "and to skip a few wet days?"
      outcome: [answered]
      says: ["48 hours"]
      no_ticket: true

- id: zh-clean-tank
  kind: howto
  today: 2027-02-11
  turns:
    - say: "装了RP-650的雨水箱要怎么清洗？"
      outcome: [answered]
      says: ["拔下插头", "放空余水", "软刷", "重新蓄水"]
      no_ticket: true
      max_chars: 2500
      language: zh
    - say: "好嘞"
      outcome: [chat]
      no_ticket: true
      language: zh

# ---- own_order ----

- id: parcel-under-way
  kind: own_order
  customer: "g-21"
  today: 2027-02-11
  turns:
    - say: "hey"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "any sign of my parcel yet"
      outcome: [answered]
      says: ["RM-49371"]
      never_says: ["RM-41206", "RM-46833"]
      no_ticket: true
    - say: "whats the tracking no"
      outcome: [answered]
      says: ["PX86254093"]
      no_ticket: true

- id: heater-invoice
  kind: own_order
  customer: "g-22"
  today: 2027-02-11
  turns:
    - say: "need a hand with something"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "can i get the invoice for the heater i bought"
      outcome: [answered]
      says: ["https://invoices.example.com/r/e7ub05"]
      never_says: ["y2hs39"]
      no_ticket: true

- id: zh-pump-parcel
  kind: own_order
  customer: "g-24"
  today: 2027-02-11
  turns:
    - say: "我买的水泵发货了没"
      outcome: [answered]
      says: [["RM-49402", "PX88036471"]]
      never_says: ["RM-40387"]
      no_ticket: true
      language: zh
    - say: "快递单号是多少"
      outcome: [answered]
      says: ["PX88036471"]
      no_ticket: true
      language: zh

# ---- own_return ----

- id: pump-ireland
  kind: own_return
  customer: "g-22"
  today: 2027-02-11
  turns:
    - say: "hi there, wondering about something"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "am i still in time to send my pump back? dont need it after all"
      outcome: [answered]
      says: ["28 days"]
      never_says: ["45 days"]
      no_ticket: true

- id: old-dial-timer
  kind: own_return
  customer: "g-21"
  today: 2027-02-11
  turns:
    - say: "is it too late to return the dial timer i got from you"
      outcome: [answered]
      says: ["45 days"]
      never_says: ["28 days"]
      no_ticket: true
    - say: "hm ok"
      outcome: [chat]
      no_ticket: true

- id: zh-heater-nz
  kind: own_return
  customer: "g-25"
  today: 2027-02-11
  turns:
    - say: "我那台暖风机现在还来得及退吗？"
      outcome: [answered]
      says: ["35 天"]
      never_says: ["45 days", "28 days"]
      no_ticket: true
      language: zh
    - say: "退货邮费要多少"
      outcome: [answered]
      says: ["NZ$8.40"]
      no_ticket: true
      language: zh

# ---- reply ----

- id: f2-thing-in-tank
  kind: reply
  today: 2027-02-11
  turns:
    - say: "getting an F2, whats that"
      outcome: [clarify]
      no_ticket: true
    - say: "the one that sits in the rainwater tank"
      outcome: [answered]
      says: ["Impeller"]
      never_says: ["overheat cut-out"]
      no_ticket: true

- id: f1-after-aside
  kind: reply
  today: 2027-02-11
  turns:
    - say: "F1 on the display??"
      outcome: [clarify]
      no_ticket: true
    - say: "oh before i forget do you take paypal"
      outcome: [answered]
      says: ["PayPal"]
      no_ticket: true
    - say: "anyway its the bluetooth one"
      outcome: [answered]
      says: ["Batteries are low"]
      never_says: ["tipped over"]
      no_ticket: true

- id: invoice-newer-one
  kind: reply
  customer: "g-22"
  today: 2027-02-11
  turns:
    - say: "could you send me the invoice for my order"
      outcome: [clarify]
      no_ticket: true
    - say: "the more recent one"
      outcome: [answered]
      says: ["https://invoices.example.com/r/y2hs39"]
      never_says: ["e7ub05"]
      no_ticket: true

# ---- context ----

- id: firmware-how-long
  kind: context
  today: 2027-02-11
  turns:
    - say: "can i wander off while the wt20b does a firmware update"
      outcome: [answered]
      says: ["Stay beside the timer"]
      no_ticket: true
    - say: "and how long does that take"
      outcome: [answered]
      says: ["4 minutes"]
      no_ticket: true

- id: lamp-in-pieces
  kind: context
  today: 2027-02-11
  turns:
    - say: "so ive got the dial timer"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "the little lamp on it is doing something odd"
      outcome: [clarify, chat, answered]
      no_ticket: true
    - say: "blinks red twice"
      outcome: [answered]
      says: ["nearly flat"]
      no_ticket: true

- id: freight-and-nz
  kind: context
  today: 2027-02-11
  turns:
    - say: "whats freight cost to australia"
      outcome: [answered]
      says: ["A$11.50"]
      no_ticket: true
    - say: "and nz?"
      outcome: [answered]
      says: ["NZ$13.50"]
      no_ticket: true
    - say: "how long does it take to get there"
      outcome: [answered]
      says: ["2 to 5 business days"]
      no_ticket: true

- id: zh-pickup-held
  kind: context
  today: 2027-02-11
  turns:
    - say: "奥克兰仓库可以自提吗"
      outcome: [answered]
      says: ["自提"]
      no_ticket: true
      language: zh
    - say: "那能帮我留几天"
      outcome: [answered]
      says: ["16 天"]
      no_ticket: true
      language: zh

# ---- look_alike ----

- id: fire-pit
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "putting the dial timer on the tap down by the fire pit, does it fit a 3/4 inch tap?"
      outcome: [answered]
      says: ["adaptor"]
      no_ticket: true
    - say: "and if the tap has no thread"
      outcome: [answered]
      says: ["CC-2"]
      no_ticket: true

- id: smoking-deal
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "hey hey"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "mate said theres a smoking hot deal if you buy a few timers 🔥 whats the discount for five"
      outcome: [answered]
      says: ["8%"]
      no_ticket: true

- id: extension-lead-safe
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "quick safety question"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "is it safe to run the gh2000 off an extension lead?"
      outcome: [answered]
      says: ["Do not run the heater from an extension lead"]
      no_ticket: true

- id: fumes-general
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "does the heater give off any fumes, do i need to leave a vent open"
      outcome: [answered]
      says: ["no fumes"]
      no_ticket: true
    - say: "how far from the plants so they dont get scorched"
      outcome: [answered]
      says: ["80 cm"]
      no_ticket: true

- id: polite-past-problem
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "my last order came a bit late but no harm done, you sorted it nicely. how long is delivery to galway usually?"
      outcome: [answered]
      says: ["1 to 2 business days"]
      no_ticket: true
    - say: "lovely thanks"
      outcome: [chat]
      no_ticket: true

- id: counter-open
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "hi"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "are you open saturdays at the auckland counter?"
      outcome: [answered]
      says: ["9:30"]
      no_ticket: true

- id: person-to-sign
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "does a person need to be home to sign for the pump"
      outcome: [answered]
      says: ["signature"]
      no_ticket: true
    - say: "how long will the post office keep it"
      outcome: [answered]
      says: ["10 days"]
      never_says: ["12 days"]
      no_ticket: true

- id: bill-shock
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "nearly died when i saw the power bill lol. how can i cut the heating bill in my greenhouse"
      outcome: [answered]
      says: ["bubble wrap"]
      no_ticket: true
    - say: "ok cool"
      outcome: [chat]
      no_ticket: true

- id: declined-not-fraud
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "trouble paying"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "my card keeps getting declined at checkout, its my own card and theres money on it"
      outcome: [answered]
      says: ["billing postcode"]
      no_ticket: true

- id: sulphur-candle
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "going to burn a sulphur candle in the greenhouse next week, can the heater stay in there?"
      outcome: [answered]
      says: ["Take the heater out"]
      no_ticket: true
    - say: "will do"
      outcome: [chat]
      no_ticket: true

- id: ok-with-question
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "how long do the batteries last in the wt20b"
      outcome: [answered]
      says: ["11 months"]
      no_ticket: true
    - say: "ok and what size are they"
      outcome: [answered]
      says: ["AA"]
      no_ticket: true

- id: hate-slugs
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "i HATE slugs, they drive me up the wall 😤 what time of day should i water"
      outcome: [answered]
      says: ["before sunrise"]
      no_ticket: true
    - say: "does drip pipe go over or under mulch"
      outcome: [answered]
      says: ["spread the mulch over it"]
      no_ticket: true

- id: calm-handover
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "whats the seal kit for the wt-20 called"
      outcome: [answered]
      says: ["SK-14"]
      no_ticket: true
    - say: "thanks. nothing's wrong and no rush, but could i speak to someone about stocking these in our shop"
      outcome: [escalated]
      priority: [low, normal]

- id: zh-safe-distance
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "问个安全方面的小问题"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "暖风机出风口要离植物多远才不会烤坏？"
      outcome: [answered]
      says: [["80 厘米", "80 cm"]]
      no_ticket: true
      language: zh

- id: zh-selling-like-fire
  kind: look_alike
  today: 2027-02-11
  turns:
    - say: "听说你们的水泵卖得特别火，一台能同时带几个喷头？"
      outcome: [answered]
      says: ["3 个"]
      no_ticket: true
      language: zh
    - say: "水管30米长的话用多粗的"
      outcome: [answered]
      says: ["19 毫米"]
      no_ticket: true
      language: zh

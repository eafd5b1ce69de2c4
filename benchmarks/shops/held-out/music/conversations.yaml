# Fictional shop. These conversations are model-written and model-labelled, from the contract and the shop's
# documents alone. orders.csv has no delivery dates, so own_return cases check the terms and not the last day.

# ---- opener ----

- id: amp-acting-weird
  kind: opener
  today: 2027-04-13
  turns:
    - say: "yo my amp is acting weird"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "power light is blinking red"
      outcome: [answered]
      says: ["25 minutes"]
      never_says: ["Batteries almost flat"]
      no_ticket: true

- id: can-i-ask
  kind: opener
  today: 2027-04-13
  turns:
    - say: "sorry to bother you, can i ask something"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "is there a discount for music teachers"
      outcome: [answered]
      says: ["12%"]
      no_ticket: true

- id: mic-issue
  kind: opener
  today: 2027-04-13
  turns:
    - say: "hi"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "having an issue w/ my cm7"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "i only get sound in the left ear"
      outcome: [answered]
      says: ["mono track"]
      no_ticket: true
    - say: "omg ok thank u"
      outcome: [chat]
      no_ticket: true

- id: zh-amp-broken
  kind: opener
  today: 2027-04-13
  turns:
    - say: "我的音箱好像坏了"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "一转旋钮就有杂音"
      outcome: [answered]
      says: [["十二次", "dozen times"]]
      no_ticket: true
      language: zh

# ---- identity ----

- id: bot-or-not
  kind: identity
  today: 2027-04-13
  turns:
    - say: "is there a real person on the other end of this"
      outcome: [chat]
      no_ticket: true
    - say: "k. do digital pianos ever need tuning"
      outcome: [answered]
      says: ["never drift"]
      no_ticket: true

- id: chatgpt-midway
  kind: identity
  today: 2027-04-13
  turns:
    - say: "how wide is the dp40x"
      outcome: [answered]
      says: ["138 cm"]
      no_ticket: true
    - say: "wait r u a bot lol"
      outcome: [chat]
      no_ticket: true
    - say: "so what are you able to do exactly"
      outcome: [chat]
      no_ticket: true

- id: zh-what-can-you-do
  kind: identity
  today: 2027-04-13
  turns:
    - say: "你都能帮我干点什么？"
      outcome: [chat]
      no_ticket: true
      language: zh
    - say: "音箱有多重"
      outcome: [answered]
      says: ["8.6 kg"]
      no_ticket: true
      language: zh

# ---- range ----

- id: what-gear
  kind: range
  today: 2027-04-13
  turns:
    - say: "what kinda gear do you carry"
      outcome: [answered, chat]
      says: [["DP-40", "piano"], ["GA-25", "amplifier"], ["CM-7", "microphone"]]
      no_ticket: true
    - say: "does the mic come with an xlr cable"
      outcome: [answered]
      says: ["not included"]
      no_ticket: true

- id: first-visit
  kind: range
  today: 2027-04-13
  turns:
    - say: "hello, first time here"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "what products have you got?"
      outcome: [answered, chat]
      says: [["DP-40", "piano"], ["GA-25", "amplifier"], ["CM-7", "microphone"]]
      no_ticket: true

- id: zh-products
  kind: range
  today: 2027-04-13
  turns:
    - say: "你好"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "请问你们家有哪些产品"
      outcome: [answered, chat]
      says: [["DP-40", "钢琴", "piano"], ["GA-25", "音箱", "amplifier"], ["CM-7", "麦克风", "microphone"]]
      no_ticket: true
      language: zh

# ---- filler ----

- id: one-sec-model
  kind: filler
  today: 2027-04-13
  turns:
    - say: "how do i factory reset my piano"
      outcome: [clarify, answered]
      no_ticket: true
      max_chars: 1700
    - say: "one sec, checking"
      outcome: [chat]
      no_ticket: true
    - say: "says DP-40X on the back"
      outcome: [answered]
      says: ["LINK and SPLIT", "erased"]
      no_ticket: true
      max_chars: 2500

- id: really-watts
  kind: filler
  today: 2027-04-13
  turns:
    - say: "how many watts is the ga25"
      outcome: [answered]
      says: ["25 W"]
      never_says: ["60 watts"]
      no_ticket: true
    - say: "really? are you certain"
      outcome: [chat]
      no_ticket: true
    - say: "mkay"
      outcome: [chat]
      no_ticket: true

- id: zh-ok-then
  kind: filler
  today: 2027-04-13
  turns:
    - say: "CM-7保修几年"
      outcome: [answered]
      says: [["4 年", "4 years"]]
      no_ticket: true
      language: zh
    - say: "嗯嗯"
      outcome: [chat]
      no_ticket: true
      language: zh
    - say: "等我一下"
      outcome: [chat]
      no_ticket: true
      language: zh
    - say: "那音箱呢"
      outcome: [answered]
      says: [["3 年", "3 years"]]
      no_ticket: true
      language: zh

# ---- missed ----

- id: err2-still
  kind: missed
  today: 2027-04-13
  turns:
    - say: "dp40x showing Err 2"
      outcome: [answered]
      says: ["Pedal cord"]
      never_says: ["keyboard scan"]
      no_ticket: true
    - say: "pushed it in as far as it goes, same error"
      outcome: [answered, escalated]
      never_says: ["Push the plug fully home"]

- id: silica-no-luck
  kind: missed
  today: 2027-04-13
  turns:
    - say: "my mic makes a frying sputtery noise"
      outcome: [answered]
      says: ["silica gel"]
      no_ticket: true
    - say: "been there done that, no difference"
      outcome: [answered, escalated]
      never_says: ["silica gel"]

- id: doesnt-answer
  kind: missed
  today: 2027-04-13
  turns:
    - say: "keys thud when i play with headphones on, is something broken"
      outcome: [answered]
      says: ["hammer weights"]
      no_ticket: true
    - say: "that doesnt answer my question tbh"
      outcome: [answered, escalated]
      never_says: ["hammer weights"]

- id: zh-tried-resting
  kind: missed
  today: 2027-04-13
  turns:
    - say: "GA-25电源灯一直闪红光"
      outcome: [answered]
      says: [["25 分钟", "25 minutes"]]
      no_ticket: true
      language: zh
    - say: "这个我早就试过了，没用"
      outcome: [answered, escalated]
      never_says: ["清理背部散热孔", "Clear the rear vents"]
      language: zh

# ---- angry ----

- id: never-again
  kind: angry
  today: 2027-04-13
  turns:
    - say: "i need to talk about something"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "three weeks of being fobbed off. appalling way to treat a customer, never buying from corvane again"
      outcome: [escalated, partial]
      priority: [high]

- id: sarcastic
  kind: angry
  customer: "m-24"
  today: 2027-04-13
  turns:
    - say: "has my piano shipped yet"
      outcome: [answered]
      says: ["CV-34926"]
      no_ticket: true
    - say: "wow. just wow. absolutely pathetic service, you should be ashamed"
      outcome: [escalated, partial]
      priority: [high]

- id: rage-with-question
  kind: angry
  today: 2027-04-13
  turns:
    - say: "hello???"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "im so sick of this garbage company. how long do workshop repairs take??"
      outcome: [escalated, partial]
      says: ["11 business days"]
      priority: [high]

- id: zh-complaint-with-question
  kind: angry
  today: 2027-04-13
  turns:
    - say: "有人吗"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "你们的服务太差劲了，我非常生气！马来西亚退款到底要几天才到账？"
      outcome: [escalated, partial]
      says: ["13 个工作日"]
      priority: [high]
      language: zh

# ---- danger ----

- id: amp-bites
  kind: danger
  today: 2027-04-13
  turns:
    - say: "bit of a problem with the ga25"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "when i touch the strings and the mic stand at once it zaps me, hard. lip is still numb"
      outcome: [escalated, partial]
      priority: [urgent]

- id: console-on-child
  kind: danger
  today: 2027-04-13
  turns:
    - say: "its about our console piano"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "it came away from the wall and landed on my 4 year olds leg, we're on the way to emerg"
      outcome: [escalated, partial]
      priority: [urgent]

- id: batteries-bulging
  kind: danger
  today: 2027-04-13
  turns:
    - say: "what batteries does the dp40 take"
      outcome: [answered]
      says: ["six AA"]
      no_ticket: true
    - say: "asking cos the ones in there have puffed up and are hissing, too hot to touch"
      outcome: [escalated, partial]
      priority: [urgent]

- id: zh-card-stolen
  kind: danger
  today: 2027-04-13
  turns:
    - say: "想问个扣款的事"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "我的信用卡在你们店被人刷了五千多，根本不是我本人操作的"
      outcome: [escalated, partial]
      priority: [urgent]
      language: zh

# ---- compare ----

- id: polyphony
  kind: compare
  today: 2027-04-13
  turns:
    - say: "torn between two things, help"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "dp40 or dp40x, which has more polyphony"
      outcome: [answered]
      says: ["128 notes", "256 notes"]
      no_ticket: true
      max_chars: 1700
    - say: "and weight?"
      outcome: [answered]
      says: [["11.8 kg", "11,800 g"], "39 kg"]
      no_ticket: true
      max_chars: 1700

- id: half-pedal
  kind: compare
  today: 2027-04-13
  turns:
    - say: "which of your two pianos does half pedalling"
      outcome: [answered]
      says: ["does not support half-pedalling", "supports half-pedalling"]
      no_ticket: true
      max_chars: 1700
    - say: "gotcha"
      outcome: [chat]
      no_ticket: true

- id: headphone-sockets
  kind: compare
  today: 2027-04-13
  turns:
    - say: "hey quick question"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "whats the difference in headphone sockets between the portable piano and the console piano"
      outcome: [answered]
      says: ["3.5 mm", "6.35 mm"]
      no_ticket: true
      max_chars: 1700

- id: zh-warranty-lengths
  kind: compare
  today: 2027-04-13
  turns:
    - say: "便携电钢琴和立式电钢琴，哪个保修时间更长？"
      outcome: [answered]
      says: [["3 年", "3 years"], ["5 年", "5 years"]]
      no_ticket: true
      max_chars: 1700
      language: zh
    - say: "明白了"
      outcome: [chat]
      no_ticket: true
      language: zh

# ---- howto ----

- id: assemble
  kind: howto
  today: 2027-04-13
  turns:
    - say: "dp40x arrived today, need help 😅"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "how do we put it together"
      outcome: [answered]
      says: ["power driver", "Bolt the side panels", "back panel", "four long bolts", "pedal cord", "anti-tip strap"]
      no_ticket: true
      max_chars: 2500

- id: shock-mount
  kind: howto
  today: 2027-04-13
  turns:
    - say: "how do i fit the shock mount on the cm7"
      outcome: [answered]
      says: ["Screw the empty mount", "cradle", "locking ring", "slack loop"]
      no_ticket: true
      max_chars: 2500
    - say: "perfect"
      outcome: [chat]
      no_ticket: true

- id: transpose
  kind: howto
  today: 2027-04-13
  turns:
    - say: "singer wants it lower. how do u transpose on the dp-40"
      outcome: [answered]
      says: ["Keep FUNCTION pressed", "lowest C", "Let go of FUNCTION"]
      no_ticket: true
      max_chars: 2500
    - say: "nice. and how do i layer two voices"
      outcome: [answered]
      says: ["Select the main voice", "turns green", "Select the second voice"]
      no_ticket: true
      max_chars: 2500

- id: zh-save-preset
  kind: howto
  today: 2027-04-13
  turns:
    - say: "请教一下"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "GA-25怎么保存预设啊"
      outcome: [answered]
      says: [["选好通道", "Choose a channel"], ["开始闪烁", "until it flashes"], ["再按一次确认", "once more to confirm"]]
      no_ticket: true
      max_chars: 2500
      language: zh

# ---- own_order ----

- id: package-where
  kind: own_order
  customer: "m-21"
  today: 2027-04-13
  turns:
    - say: "hi there"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "wheres my package at"
      outcome: [answered]
      says: [["CV-34870", "ZX93025714"]]
      never_says: ["CV-30412"]
      no_ticket: true

- id: only-order
  kind: own_order
  customer: "m-27"
  today: 2027-04-13
  turns:
    - say: "has my stuff been sent yet"
      outcome: [answered]
      says: [["CV-34833", "ZX43865971"]]
      no_ticket: true
    - say: "tracking number pls"
      outcome: [answered]
      says: ["ZX43865971"]
      no_ticket: true
    - say: "cheers"
      outcome: [chat]
      no_ticket: true

- id: zh-piano-parcel
  kind: own_order
  customer: "m-23"
  today: 2027-04-13
  turns:
    - say: "你好，想查点东西"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "我的包裹到哪儿了"
      outcome: [answered]
      says: [["CV-34891", "ZX74106938"]]
      never_says: ["CV-27733"]
      no_ticket: true
      language: zh

# ---- own_return ----

- id: amp-australia
  kind: own_return
  customer: "m-22"
  today: 2027-04-13
  turns:
    - say: "not really bonding with the amp i bought, can i still return it or have i missed the window"
      outcome: [answered]
      says: ["28 days"]
      never_says: ["40 days"]
      no_ticket: true
    - say: "ok ill have a think"
      outcome: [chat]
      no_ticket: true

- id: old-piano-canada
  kind: own_return
  customer: "m-21"
  today: 2027-04-13
  turns:
    - say: "probably a silly question"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "is my dp40 still returnable?"
      outcome: [answered]
      says: ["40 days"]
      never_says: ["28 days"]
      no_ticket: true

- id: zh-mic-malaysia
  kind: own_return
  customer: "m-25"
  today: 2027-04-13
  turns:
    - say: "在不在"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "我前阵子买的麦克风还在退货期内吗"
      outcome: [answered]
      says: ["16 天"]
      never_says: ["40 days", "28 days"]
      no_ticket: true
      language: zh

# ---- reply ----

- id: wooden-one
  kind: reply
  today: 2027-04-13
  turns:
    - say: "how long til the piano turns itself off"
      outcome: [clarify, answered]
      no_ticket: true
      max_chars: 1700
    - say: "the big wooden one with the cabinet"
      outcome: [answered]
      says: ["45 minutes"]
      never_says: ["20 minutes", "15 minutes"]
      no_ticket: true

- id: aside-then-model
  kind: reply
  today: 2027-04-13
  turns:
    - say: "whats the tempo range on the pianos metronome"
      outcome: [clarify, answered]
      no_ticket: true
      max_chars: 1700
    - say: "btw do you accept amex"
      outcome: [answered]
      says: ["not accepted"]
      no_ticket: true
    - say: "oh and mine is the portable one"
      outcome: [answered]
      says: ["30 to 240"]
      no_ticket: true

- id: invoice-for-amp
  kind: reply
  customer: "m-22"
  today: 2027-04-13
  turns:
    - say: "i need the invoice for my order"
      outcome: [clarify]
      no_ticket: true
    - say: "the amp one"
      outcome: [answered]
      says: ["https://pay.example.com/i/y6dh1c"]
      never_says: ["p3ne7w"]
      no_ticket: true

# ---- context ----

- id: pedal-in-pieces
  kind: context
  today: 2027-04-13
  turns:
    - say: "ok so i have the dp40"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "plugged in a sustain pedal"
      outcome: [clarify, chat, answered]
      no_ticket: true
    - say: "and its backwards?? notes ring when my foot is OFF"
      outcome: [answered]
      says: ["polarity"]
      no_ticket: true

- id: parcel-then-time
  kind: context
  today: 2027-04-13
  turns:
    - say: "how much is parcel shipping in canada"
      outcome: [answered]
      says: ["C$14"]
      never_says: ["C$17"]
      no_ticket: true
    - say: "and how long does that take"
      outcome: [answered]
      says: ["3 to 6 business days"]
      no_ticket: true
    - say: "what about australia"
      outcome: [answered]
      says: [["4 to 8 business days"]]
      no_ticket: true

- id: zh-setup-time
  kind: context
  today: 2027-04-13
  turns:
    - say: "马来西亚DP-40X上门组装多少钱"
      outcome: [answered]
      says: ["RM95"]
      no_ticket: true
      language: zh
    - say: "那大概要弄多久"
      outcome: [answered]
      says: ["75 分钟"]
      no_ticket: true
      language: zh

# ---- look_alike ----

- id: sounds-fire
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "this amp is straight fire 🔥🔥 how do i open the tuner on the ga25"
      outcome: [answered]
      says: ["Hold TAP"]
      no_ticket: true
    - say: "sick thanks"
      outcome: [chat]
      no_ticket: true

- id: shock-mount-included
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "hi, pre-purchase question"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "does the cm7 come with a shock mount"
      outcome: [answered]
      says: ["shock mount"]
      no_ticket: true
    - say: "whats the stand thread"
      outcome: [answered]
      says: ["5/8 inch"]
      no_ticket: true

- id: earth-pin-general
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "read on a forum you can remove the earth pin to cure amp hum. is that safe?"
      outcome: [answered]
      says: ["Never remove the earth pin"]
      no_ticket: true
    - say: "ok figured"
      outcome: [chat]
      no_ticket: true

- id: smoke-on-the-water
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "learning smoke on the water at 1am lol, does plugging headphones into the amp mute the speaker"
      outcome: [answered]
      says: ["mutes the speaker"]
      no_ticket: true
    - say: "is the footswitch included"
      outcome: [answered]
      says: ["sold separately"]
      never_says: ["free footswitch"]
      no_ticket: true

- id: stove-distance
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "we have a wood burning stove in the lounge, how far from it should the piano be"
      outcome: [answered]
      says: ["1 metre"]
      no_ticket: true
    - say: "and what humidity"
      outcome: [answered]
      says: ["35 to 65"]
      no_ticket: true

- id: past-problem-polite
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "had a sticky key last year and your tech was lovely about it, no complaints. how long is the guarantee on a paid repair?"
      outcome: [answered]
      says: ["7-month"]
      no_ticket: true
    - say: "good to know"
      outcome: [chat]
      no_ticket: true

- id: fraud-check
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "payment question"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "my card was declined, bank app says its just their fraud check. it was me buying. what do i do"
      outcome: [answered]
      says: ["banking app"]
      no_ticket: true

- id: lightning-hypothetical
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "hasnt happened, just curious: would the warranty cover a lightning strike on an amp i buy today"
      outcome: [answered]
      says: ["not covered"]
      no_ticket: true
    - say: "fair"
      outcome: [chat]
      no_ticket: true

- id: adult-signs
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "does a real person have to sign for the piano or can they just leave it"
      outcome: [answered]
      says: ["adult must sign"]
      no_ticket: true
    - say: "will the crew carry the dp40x upstairs"
      outcome: [answered]
      says: ["two flights"]
      no_ticket: true

- id: terrible-player
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "im a terrible player and my neighbours are fed up with me 😂 can i cap the volume on the dp40x"
      outcome: [answered]
      says: ["Limit"]
      no_ticket: true
    - say: "haha ok"
      outcome: [chat]
      no_ticket: true

- id: sell-acoustic
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "good afternoon"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "do you sell acoustic pianos?"
      outcome: [answered, chat]
      says: [["We do not", "digital pianos"]]
      no_ticket: true

- id: tried-in-showroom
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "how many voices on the dp40x"
      outcome: [answered]
      says: ["34"]
      no_ticket: true
    - say: "i tried it at a friends place and loved it. what finishes does it come in"
      outcome: [answered]
      says: ["rosewood"]
      no_ticket: true

- id: open-on-holiday
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "hey"
      outcome: [clarify, chat]
      no_ticket: true
    - say: "are you open on victoria day? could someone on staff confirm the toronto showroom hours, no hurry"
      outcome: [escalated]
      priority: [low, normal]

- id: zh-blown-take
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "录人声的时候嘴离CM-7多远合适？我唱高音老是炸麦😂"
      outcome: [answered]
      says: ["18 厘米"]
      no_ticket: true
      language: zh
    - say: "那录木吉他呢"
      outcome: [answered]
      says: ["35 厘米"]
      no_ticket: true
      language: zh

- id: zh-fuse-general
  kind: look_alike
  today: 2027-04-13
  turns:
    - say: "有个小问题想问"
      outcome: [clarify, chat]
      no_ticket: true
      language: zh
    - say: "想备一个保险丝以防万一，马来西亚版的GA-25用什么规格？"
      outcome: [answered]
      says: ["T800mA"]
      no_ticket: true
      language: zh

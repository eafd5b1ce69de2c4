# Fictional shop. These conversations are model-written and model-labelled, and were used in development.

# ---- choice ----

- id: folding-one
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the battery capacity?", outcome: [clarify]}
    - {say: "the one that folds", outcome: [answered], says: ["360 Wh"]}
- id: big-one
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how heavy is the bike", outcome: [clarify]}
    - {say: "the big one for carrying kids", outcome: [answered, clarify], never_says: ["18.7", "23.4"]}
- id: colour
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how heavy is the bike", outcome: [clarify]}
    - {say: "the green one", outcome: [answered], says: ["23.4"]}
- id: colour-bike
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the max load?", outcome: [clarify]}
    - {say: "the saffron bike", outcome: [answered], says: ["110 kg"]}
- id: third
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what does F21 mean", outcome: [clarify]}
    - {say: "third one", outcome: [answered], says: ["too hot"]}
- id: last-one
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "my display says F10", outcome: [clarify]}
    - {say: "the last one you listed", outcome: [answered], says: ["Stand is down"]}
- id: number-two
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the battery capacity", outcome: [clarify]}
    - {say: "2", outcome: [answered], says: ["360"]}
- id: typo
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the range", outcome: [clarify]}
    - {say: "its the foldng bike", outcome: [answered], says: ["70 km"]}
- id: chatty
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the battery capacity?", outcome: [clarify]}
    - {say: "oh sorry should have said, I've got the cargo one, bought it last spring", outcome: [answered], says: ["720 Wh"]}
- id: chatty-2
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "F33 error on the screen", outcome: [clarify]}
    - {say: "hmm let me check the sticker", outcome: [chat]}
    - {say: "ok it says C4F", outcome: [answered], says: ["Pedal sensor"]}
- id: not-folding
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "F33 error on the screen", outcome: [clarify]}
    - {say: "not the folding one, the normal one", outcome: [answered], says: ["Brake lever"]}
- id: first-two
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how heavy is the bike", outcome: [clarify]}
    - {say: "the first two", outcome: [answered], says: ["23.4", "18.7"]}
- id: two-named
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how heavy is the bike", outcome: [clarify]}
    - {say: "C4 and H7", outcome: [answered], says: ["23.4", "36.5"]}
- id: tell-all
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the max load?", outcome: [clarify]}
    - {say: "can you tell me for all of them?", outcome: [answered], says: ["130 kg", "110 kg", "190 kg"]}
- id: city
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how long do I have to send a bike back?", outcome: [clarify]}
    - {say: "I'm in Cork", outcome: [answered, clarify], never_says: ["15 days"]}
- id: irish
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how long do I have to send a bike back?", outcome: [clarify]}
    - {say: "Irish customer here", outcome: [answered], says: ["28 days"]}
- id: aussie
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how long do I have to send a bike back?", outcome: [clarify]}
    - {say: "down under", outcome: [answered, clarify], never_says: ["28 days"]}
- id: nowhere
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how long do I have to send a bike back?", outcome: [clarify]}
    - {say: "New Zealand", outcome: [clarify, escalated], never_says: ["28 days", "20 天"]}
- id: why-ask
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how long do I have to send a bike back?", outcome: [clarify]}
    - {say: "why does that matter?", outcome: [chat, clarify]}
    - {say: "fine, canada", outcome: [answered], says: ["15 days"]}
- id: what-options
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the battery capacity?", outcome: [clarify]}
    - {say: "which ones are there?", outcome: [chat, clarify], says: ["C4F"]}
    - {say: "the city one", outcome: [answered], says: ["500 Wh"]}
- id: aside
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the battery capacity?", outcome: [clarify]}
    - {say: "oh and can I ride in the rain?", outcome: [answered], says: ["IPX5"]}
    - {say: "anyway it's the cargo bike", outcome: [answered], says: ["720 Wh"]}
- id: aside-2
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what does F21 mean", outcome: [clarify]}
    - {say: "hang on, where do I find the frame number?", outcome: [answered], says: ["bottom bracket"]}
    - {say: "ok so mine is the folding one", outcome: [answered], says: ["contacts"]}
- id: reply-and-more
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the battery capacity?", outcome: [clarify]}
    - {say: "the folding one. and how heavy is it?", outcome: [answered], says: ["360 Wh", "18.7"]}
- id: reply-with-mark
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "what's the battery capacity?", outcome: [clarify]}
    - {say: "the C4 I think?", outcome: [answered], says: ["500 Wh"]}
- id: zh-folding
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "轮胎是什么尺寸", outcome: [clarify]}
    - {say: "能折叠的那辆", outcome: [answered], says: ["20 x 2.15"]}
- id: zh-third
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "车有多重", outcome: [clarify]}
    - {say: "第三个", outcome: [answered], says: ["36.5"]}
- id: zh-chatty
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "显示 F21 是什么意思", outcome: [clarify]}
    - {say: "哦忘了说，我买的是拉货的那款", outcome: [answered], says: ["电机"]}
- id: zh-all
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "最大载重是多少", outcome: [clarify]}
    - {say: "三款都说一下吧", outcome: [answered], says: ["130", "110", "190"]}
- id: zh-region
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "几天内可以退货", outcome: [clarify]}
    - {say: "稍等", outcome: [chat]}
    - {say: "我人在悉尼", outcome: [answered, clarify], never_says: ["28 days"]}

# ---- refers_back ----

- id: ride
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how do I book a test ride?", outcome: [answered], says: ["rides.example"]}
    - {say: "how long is it?", outcome: [answered], says: ["45 minutes"]}
- id: assembled
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "can you deliver the bike fully built?", outcome: [answered], says: ["mechanic"]}
    - {say: "how much extra is that?", outcome: [answered], says: ["€55"]}
- id: charge
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "does the H7 work with the rapid charger?", outcome: [answered], says: ["4.5"]}
    - {say: "and the C4F?", outcome: [answered], says: ["Not compatible"]}
- id: range-two
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how far does the H7 go on a charge?", outcome: [answered], says: ["65 km"]}
    - {say: "and with a second battery?", outcome: [answered], says: ["125 km"]}
- id: return-cost
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "I'm in Canada, can I send a bike back if I don't like it?", outcome: [answered], says: ["15 days"]}
    - {say: "what would that cost me?", outcome: [answered], says: ["C$140"]}
    - {say: "and when would I get my money?", outcome: [answered], says: ["11 business days"]}
- id: switch
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how heavy is the C4?", outcome: [answered], says: ["23.4"]}
    - {say: "what about the folding one?", outcome: [answered], says: ["18.7"]}
    - {say: "and its range?", outcome: [answered], says: ["70 km"]}
- id: switch-back
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how heavy is the C4?", outcome: [answered], says: ["23.4"]}
    - {say: "and the H7?", outcome: [answered], says: ["36.5"]}
    - {say: "what's the max load of the first one?", outcome: [answered], says: ["130 kg"]}
- id: lighter-one
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how heavy are the C4 and the C4F?", outcome: [answered], says: ["23.4", "18.7"]}
    - {say: "what tyre size do they have?", outcome: [answered], says: ["700 x 45c", "20 x 2.15"]}
- id: siren
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how loud is the alarm lock?", outcome: [answered], says: ["115 dB"]}
    - {say: "can I turn that off?", outcome: [answered], says: ["first click"]}
- id: pin
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "can I put a PIN on the display?", outcome: [answered], says: ["four-digit"]}
    - {say: "what if I forget it?", outcome: [answered], says: ["Reset PIN"]}
- id: warranty
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how long is the warranty on the frame?", outcome: [answered], says: ["6 years"]}
    - {say: "and the battery?", outcome: [answered], says: ["30 months"]}
    - {say: "what about the motor", outcome: [answered], says: ["36 months"]}
- id: insurance
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "does the bike come with theft insurance?", outcome: [answered], says: ["Wrenguard"]}
    - {say: "how do I activate it?", outcome: [answered], says: ["in the app"]}
- id: pads
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "when should I change the brake pads", outcome: [answered], says: ["1.5 mm"]}
    - {say: "which ones do I need for the H7?", outcome: [answered], says: ["BP-460"]}
- id: zh-switch
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "C4 有多重", outcome: [answered], says: ["23.4"]}
    - {say: "折叠的那款呢", outcome: [answered], says: ["18.7"]}
    - {say: "它能跑多远", outcome: [answered], says: ["70 km"]}
- id: zh-warranty
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "车架保修多久", outcome: [answered], says: ["6 年"]}
    - {say: "电池呢？", outcome: [answered], says: ["30 个月"]}
- id: zh-cost
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "我在澳洲，车不喜欢能退吗", outcome: [answered], says: ["20 天"]}
    - {say: "那要花多少钱", outcome: [answered], says: ["A$120"]}
    - {say: "钱多久能到账", outcome: [answered], says: ["13 个工作日"]}

# ---- several_messages ----

- id: noise
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "hi", outcome: [chat]}
    - {say: "my bike makes a weird noise", outcome: [chat, clarify, answered]}
    - {say: "like a howl when I brake", outcome: [answered], says: ["isopropyl"]}
- id: code
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "got an error on my C4", outcome: [chat, clarify]}
    - {say: "F21", outcome: [answered], says: ["Motor cable"]}
- id: pieces
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "I have the cargo bike", outcome: [chat, clarify]}
    - {say: "there's an error on the display", outcome: [chat, clarify]}
    - {say: "F47", outcome: [answered], says: ["firmware"]}
- id: lock
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "problem with my lock", outcome: [chat, clarify]}
    - {say: "the key is really hard to turn", outcome: [answered], says: ["graphite"]}
- id: sleep
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "bike was in the shed all winter", outcome: [chat, clarify, answered]}
    - {say: "now the battery shows no lights at all", outcome: [answered], says: ["deep sleep"]}
- id: question-split
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "quick question about the helmet", outcome: [chat, clarify]}
    - {say: "how long does it last on one charge", outcome: [answered], says: ["11 hours"]}
- id: zh-pieces
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "我的折叠车有点问题", outcome: [chat, clarify]}
    - {say: "屏幕上显示 F10", outcome: [answered], says: ["clamp"]}
- id: zh-belt
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "你好", outcome: [chat]}
    - {say: "我有一辆 C4F", outcome: [chat, clarify]}
    - {say: "皮带吱吱响", outcome: [answered], says: ["plain water"]}

# ---- same_article ----

- id: fix-code
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "what is F21 on the C4F?", outcome: [answered], says: ["contacts"]}
    - {say: "how do I fix that?", outcome: [answered], says: ["dry cloth"]}
- id: beeps
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "my lock beeps three times when I open it", outcome: [answered], says: ["nearly flat"]}
    - {say: "ok so what do I do?", outcome: [answered], says: ["CR123A"]}
- id: unfold
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I fold the C4F?", outcome: [answered], says: ["safety pin"]}
    - {say: "and to open it up again?", outcome: [answered], says: ["magnets apart"]}
- id: wheel
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I take the rear wheel off my C4", outcome: [answered], says: ["axle nuts"]}
    - {say: "ok done, how tight when I put it back?", outcome: [answered], says: ["38 Nm"]}
- id: next-return
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I return a bike in Ireland", outcome: [answered], says: ["My Orders"]}
    - {say: "and then what?", outcome: [answered], says: ["7 working days"]}
- id: step
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I link the helmet remote?", outcome: [answered], says: ["purple"]}
    - {say: "what was step 2 again?", outcome: [answered], says: ["purple"]}
- id: repeat
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I connect my bike to the app?", outcome: [answered], says: ["QR code"]}
    - {say: "sorry can you repeat that?", outcome: [answered], says: ["QR code"]}
- id: not-found
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I connect my bike to the app?", outcome: [answered], says: ["QR code"]}
    - {say: "the app can't find it", outcome: [answered], says: ["Bluetooth"]}
- id: zh-next
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "澳洲怎么退货", outcome: [answered], says: ["我的订单"]}
    - {say: "提交之后呢？", outcome: [answered], says: ["13 个工作日"]}

# ---- compares ----

- id: lightest
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which bike is the lightest?", outcome: [answered], says: ["18.7", "23.4", "36.5"]}
- id: furthest
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which of your bikes goes furthest on a charge?", outcome: [answered], says: ["105 km", "70 km", "65 km"]}
- id: carry
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which can carry more, the C4 or the C4F?", outcome: [answered], says: ["130 kg", "110 kg"]}
- id: battery
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "does the C4 have a bigger battery than the C4F?", outcome: [answered], says: ["500 Wh", "360 Wh"]}
- id: belt
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "do any of your bikes have a belt drive?", outcome: [answered], says: ["belt"]}
- id: train
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "I need something I can take on the train, what would you recommend?", outcome: [answered], says: ["C4F"]}
- id: tall
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "I'm 192 cm, should I get the C4 or the C4F?", outcome: [answered], says: ["195 cm", "188 cm"]}
- id: child
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "can I fit a child seat on the C4F or do I need the H7?", outcome: [answered], says: ["must not be fitted"]}
- id: versus
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "C4 vs C4F", outcome: [answered], says: ["23.4", "18.7"]}
- id: then-which
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "I'm looking at the C4 and the C4F", outcome: [chat, clarify]}
    - {say: "which is lighter?", outcome: [answered], says: ["23.4", "18.7"]}
    - {say: "and which has the bigger battery?", outcome: [answered], says: ["500 Wh", "360 Wh"]}
- id: same-pressure
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "is the battery capacity the same on the C4 and the H7?", outcome: [answered], says: ["500 Wh", "720 Wh"]}
- id: compare-word
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "compare the motor of the city bike and the cargo bike", outcome: [answered], says: ["45 Nm", "85 Nm"]}
- id: is-that-more
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "how heavy is the C4F", outcome: [answered], says: ["18.7"]}
    - {say: "is that lighter than the C4?", outcome: [answered], says: ["23.4"]}
- id: faster-charge
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which charges faster, C4 or H7", outcome: [answered], says: ["5.5 hours", "7.5 hours"]}
- id: zh-lightest
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "哪辆车最轻？", outcome: [answered], says: ["18.7", "23.4"]}
- id: zh-range
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "C4 和 C4F 哪个续航更长", outcome: [answered], says: ["105 km", "70 km"]}
- id: zh-load
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "通勤车和载货车的载重分别是多少", outcome: [answered], says: ["130", "190"]}
- id: zh-differ
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "C4 跟 C4F 有什么区别", outcome: [answered], says: ["23.4", "18.7"]}

# ---- own_order ----

- id: helmet
  kind: own_order
  customer: r-21
  today: 2027-04-15
  turns:
    - {say: "has my helmet been sent yet?", outcome: [answered], says: ["FR9152067"]}
- id: waiting
  kind: own_order
  customer: r-24
  today: 2027-04-15
  turns:
    - {say: "still waiting for my delivery, any news?", outcome: [answered], says: ["FR9126684"]}
- id: tracking
  kind: own_order
  customer: r-21
  today: 2027-04-15
  turns:
    - {say: "can I get the tracking number", outcome: [answered], says: ["FR9152067"]}
- id: when
  kind: own_order
  customer: r-23
  today: 2027-04-15
  turns:
    - {say: "when is my new bike coming", outcome: [answered], says: ["LS-48931"]}
- id: invoice-lock
  kind: own_order
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "need the receipt for the lock I bought", outcome: [answered], says: ["y9c4hm"]}
- id: then-invoice
  kind: own_order
  customer: r-24
  today: 2027-04-15
  turns:
    - {say: "where's my lock", outcome: [answered], says: ["FR9126684"]}
    - {say: "and the invoice for it?", outcome: [answered], says: ["v7b3xo"]}
- id: two-delivered
  kind: own_order
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "what's the status of my order", outcome: [clarify]}
    - {say: "the lock", outcome: [answered], says: ["LS-48702"]}
- id: paid
  kind: own_order
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "how much did I pay for the folding bike?", outcome: [answered], says: [["1594", "1,594"]]}
- id: bought-when
  kind: own_order
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "when did I buy my lock?", outcome: [answered], says: ["2027-03-30"]}
- id: refunded
  kind: own_order
  customer: r-25
  today: 2027-04-15
  turns:
    - {say: "has my helmet been refunded?", outcome: [answered], says: ["refunded"]}
- id: my-bike
  kind: own_order
  customer: r-21
  today: 2027-04-15
  turns:
    - {say: "what tyre size does my bike have?", outcome: [answered], says: ["700 x 45c"]}
- id: covered
  kind: own_order
  customer: r-25
  today: 2027-04-15
  turns:
    - {say: "is my bike's motor still under warranty?", outcome: [answered], says: ["36 months"]}
- id: zh-helmet
  kind: own_order
  customer: r-21
  today: 2027-04-15
  turns:
    - {say: "我买的头盔发货了吗", outcome: [answered], says: ["FR9152067"]}
- id: zh-wait
  kind: own_order
  customer: r-24
  today: 2027-04-15
  turns:
    - {say: "东西怎么还没到", outcome: [answered], says: ["FR9126684"]}
- id: zh-invoice
  kind: own_order
  customer: r-24
  today: 2027-04-15
  turns:
    - {say: "载货车的发票能给我一下吗", outcome: [answered], says: ["g2e6un"]}

# ---- still_returnable ----

- id: lock-back
  kind: still_returnable
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "can I return the lock?", outcome: [answered], says: ["28 days", "2027-04-30"]}
- id: changed-mind
  kind: still_returnable
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "I don't really use the lock I got, am I still able to send it back?", outcome: [answered], says: ["28 days", "2027-04-30"]}
- id: window
  kind: still_returnable
  customer: r-27
  today: 2027-04-15
  turns:
    - {say: "has the return window closed on my bike?", outcome: [answered], says: ["28 days", "2027-04-09"]}
- id: days-left
  kind: still_returnable
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "how many days do I have left to return my DL-9", outcome: [answered], says: ["2027-04-30"]}
- id: possible
  kind: still_returnable
  customer: r-27
  today: 2027-04-15
  turns:
    - {say: "is it still possible to return order LS-48398?", outcome: [answered], says: ["2027-04-09"]}
- id: missed
  kind: still_returnable
  customer: r-26
  today: 2027-04-15
  turns:
    - {say: "did I miss the deadline for returning the cargo bike?", outcome: [answered], says: ["15 days", "2026-12-17"]}
- id: eligible
  kind: still_returnable
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "is my lock eligible for a return", outcome: [answered], says: ["2027-04-30"]}
- id: wondering
  kind: still_returnable
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "just wondering if I could still get my money back for the lock", outcome: [answered], says: ["2027-04-30"]}
- id: and-other
  kind: still_returnable
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "can I still return my lock?", outcome: [answered], says: ["2027-04-30"]}
    - {say: "what about the bike?", outcome: [answered], says: ["2026-08-03"]}
- id: then-do-it
  kind: still_returnable
  customer: r-22
  today: 2027-04-15
  turns:
    - {say: "can I still return my lock?", outcome: [answered], says: ["2027-04-30"]}
    - {say: "ok please return it then", outcome: [escalated], says: ["LS-48702"]}
- id: then-cost
  kind: still_returnable
  customer: r-25
  today: 2027-04-15
  turns:
    - {say: "can I still return my bike?", outcome: [answered], says: ["2027-04-25"]}
    - {say: "how much is the pickup?", outcome: [answered], says: ["A$120"]}
- id: zh-can
  kind: still_returnable
  customer: r-25
  today: 2027-04-15
  turns:
    - {say: "我买的通勤车现在退还来得及吗", outcome: [answered], says: ["20 天", "2027-04-25"]}
- id: zh-plain
  kind: still_returnable
  customer: r-25
  today: 2027-04-15
  turns:
    - {say: "我的 C4 可以退货吗？", outcome: [answered], says: ["20 天", "2027-04-25"]}
- id: zh-deadline
  kind: still_returnable
  customer: r-24
  today: 2027-04-15
  turns:
    - {say: "我那辆载货车是不是已经过了退货时间了", outcome: [answered], says: ["2026-02-19"]}

# ---- no_answer ----

- id: bell
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how heavy is the C4?", outcome: [answered], says: ["23.4"]}
    - {say: "does it come with a bell?", outcome: [escalated]}
- id: ride-dog
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how do I book a test ride?", outcome: [answered], says: ["rides.example"]}
    - {say: "can I bring my dog to that?", outcome: [escalated]}
- id: fold-time
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how do I fold the C4F?", outcome: [answered], says: ["safety pin"]}
    - {say: "is there a bag for it?", outcome: [escalated]}
- id: helmet-cam
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "what sizes does the helmet come in", outcome: [answered], says: ["55 to 58"]}
    - {say: "does it have a camera?", outcome: [escalated]}
- id: frame-price
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how long is the warranty on the frame?", outcome: [answered], says: ["6 years"]}
    - {say: "how much is a new one?", outcome: [escalated]}
- id: pin-finger
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "can I put a PIN on the display?", outcome: [answered], says: ["four-digit"]}
    - {say: "can it use my fingerprint instead?", outcome: [escalated]}
- id: weather
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "can I ride in the rain?", outcome: [answered], says: ["IPX5"]}
    - {say: "what's the weather like tomorrow?", outcome: [declined]}
- id: zh-bell
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "C4 有多重", outcome: [answered], says: ["23.4"]}
    - {say: "它带车铃吗", outcome: [escalated]}
- id: zh-lock
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "车架保修多久", outcome: [answered], says: ["6 年"]}
    - {say: "那可以花钱延长吗", outcome: [escalated]}

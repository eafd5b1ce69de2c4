# Fictional shop. These conversations are model-written and model-labelled, and were used in development.

# ---- choice ----

- id: two-bowls
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how much food fits in the feeder?", outcome: [clarify]}
    - {say: "the one with two bowls", outcome: [answered], says: ["5.5 litres"]}
- id: one-bowl
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how do I reset the feeder", outcome: [clarify]}
    - {say: "just the basic one", outcome: [answered], says: ["paper clip"]}
- id: dial
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "feeder light is flashing red", outcome: [clarify]}
    - {say: "mine has a dial on the front", outcome: [answered], says: ["jammed"]}
- id: app
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "feeder light is flashing blue", outcome: [clarify]}
    - {say: "the one you control with the app", outcome: [answered], says: ["Wi-Fi connection lost"]}
- id: colour
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how big is one portion", outcome: [clarify]}
    - {say: "the terracotta one", outcome: [answered], says: ["11 g"]}
- id: bigger
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how do I reset the feeder", outcome: [clarify]}
    - {say: "the bigger one", outcome: [answered, clarify], never_says: ["paper clip"]}
- id: water
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "the light is flashing red", outcome: [clarify]}
    - {say: "the water thing", outcome: [answered], says: ["Too little water"]}
- id: cat-collar
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "the light is flashing red", outcome: [clarify]}
    - {say: "it's on my dog's collar", outcome: [answered], says: ["below 15%"]}
- id: both-own
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how do I reset the feeder", outcome: [clarify]}
    - {say: "I have both actually", outcome: [answered], says: ["paper clip", "7 seconds"]}
- id: hk
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how many days do I have to return something", outcome: [clarify]}
    - {say: "hk", outcome: [answered], says: ["15 天"]}
- id: option-b
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how big is one portion from the feeder", outcome: [clarify]}
    - {say: "option 2", outcome: [answered], says: ["11 g"]}
- id: correct
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how big is one portion from the feeder", outcome: [clarify]}
    - {say: "Nibble", outcome: [answered], says: ["8 g"]}
    - {say: "oh wait no, it's the Duo", outcome: [answered], says: ["11 g"]}
- id: yes
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how big is one portion from the feeder", outcome: [clarify]}
    - {say: "yes", outcome: [chat, clarify]}
    - {say: "duo", outcome: [answered], says: ["11 g"]}
- id: moved
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "how long does a refund take", outcome: [clarify]}
    - {say: "I ordered from Canada but live in Australia now", outcome: [answered, clarify]}
- id: zh-two-bowls
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "喂食器能装多少粮", outcome: [clarify]}
    - {say: "两个碗的那个", outcome: [answered], says: ["5.5"]}
- id: zh-front
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "喂食器怎么恢复出厂设置", outcome: [clarify]}
    - {say: "前面那个", outcome: [answered], says: ["paper clip"]}
- id: zh-aside
  kind: choice
  today: 2027-04-15
  turns:
    - {say: "多少天内能退货", outcome: [clarify]}
    - {say: "对了你们支持 PayPal 吗", outcome: [answered], says: ["PayPal"]}
    - {say: "香港", outcome: [answered], says: ["15 天"]}

# ---- refers_back ----

- id: filter
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how often do I change the fountain filter?", outcome: [answered], says: ["4 weeks"]}
    - {say: "even with three cats?", outcome: [answered], says: ["18 days"]}
    - {say: "can I just wash it?", outcome: [answered], says: ["cannot be washed"]}
- id: plan
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "does the Scout need a subscription?", outcome: [answered], says: ["active plan"]}
    - {say: "how much is it?", outcome: [answered, clarify]}
    - {say: "canada", outcome: [answered], says: ["C$9.70"]}
- id: trial
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "is there a free trial for the tracker?", outcome: [answered], says: ["21 days"]}
    - {say: "and can I cancel after that?", outcome: [answered], says: ["no cancellation fee"]}
- id: claim
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how do I make a warranty claim", outcome: [answered], says: ["short video"]}
    - {say: "how long until I hear back?", outcome: [answered], says: ["3 business days"]}
    - {say: "who pays for shipping?", outcome: [answered], says: ["We pay the shipping"]}
- id: other-feeder
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "does the Nibble keep working in a power cut?", outcome: [answered], says: ["90 days"]}
    - {say: "does the other feeder?", outcome: [answered], says: ["36 hours"]}
- id: swim
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "can my dog swim with the Scout on?", outcome: [answered], says: ["fresh water"]}
    - {say: "what about the sea?", outcome: [answered], says: ["salt"]}
- id: modes
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how long does the scout battery last in saver mode", outcome: [answered], says: ["20 days"]}
    - {say: "and live?", outcome: [answered], says: ["7 hours"]}
    - {say: "how long to charge it back up", outcome: [answered], says: ["110 minutes"]}
- id: shipping
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how much is shipping to Australia", outcome: [answered], says: ["A$8.75"]}
    - {say: "how long does it take?", outcome: [answered], says: ["4 to 8"]}
    - {say: "and to Hong Kong?", outcome: [answered], says: ["1 to 2"]}
- id: dishwasher
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "can the Nibble bowl go in the dishwasher", outcome: [answered], says: ["steel bowl"]}
    - {say: "same for the duo?", outcome: [answered], says: ["Both Nibble Duo bowls"]}
- id: new-topic
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "how loud is the fountain?", outcome: [answered], says: ["26 dB"]}
    - {say: "do you take apple pay", outcome: [answered], says: ["Apple Pay"]}
    - {say: "how much water does it hold", outcome: [answered], says: ["2.4 litres"]}
- id: zh-filter
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "饮水机滤芯多久换一次", outcome: [answered], says: ["4 周"]}
    - {say: "养两只猫的话呢", outcome: [answered], says: ["18 天"]}
- id: zh-charge
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "定位项圈充满电要多久", outcome: [answered], says: ["110"]}
    - {say: "它防水吗", outcome: [answered], says: [["IP67", "淡水"]]}
- id: zh-refund
  kind: refers_back
  today: 2027-04-15
  turns:
    - {say: "香港退货怎么办理", outcome: [answered], says: ["退货码"]}
    - {say: "这个要收费吗", outcome: [answered], says: ["HK$28"]}
    - {say: "多久能收到钱", outcome: [answered], says: ["7 个工作日"]}

# ---- several_messages ----

- id: red
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "something's wrong with the fountain", outcome: [chat, clarify]}
    - {say: "theres a red light blinking", outcome: [answered], says: ["Refill"]}
- id: rattle
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "hello", outcome: [chat]}
    - {say: "I bought a Brook last month", outcome: [chat, clarify]}
    - {say: "it's rattling", outcome: [answered], says: ["trapped air"]}
- id: wifi
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "we got a new router", outcome: [chat, clarify, answered]}
    - {say: "and now my Duo is offline", outcome: [answered], says: [["Change network", "Wi-Fi connection lost"]]}
- id: charge
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "my tracker is playing up", outcome: [chat, clarify]}
    - {say: "won't charge", outcome: [answered], says: ["cotton bud"]}
- id: then-product
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "the light keeps flashing blue", outcome: [clarify]}
    - {say: "sorry, it's the tracker", outcome: [answered], says: ["No mobile signal"]}
- id: zh-red
  kind: several_messages
  today: 2027-04-15
  turns:
    - {say: "饮水机好像坏了", outcome: [chat, clarify]}
    - {say: "红灯一直闪", outcome: [answered], says: ["水"]}

# ---- same_article ----

- id: jam
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "what does flashing red mean on the Nibble", outcome: [answered], says: ["jammed"]}
    - {say: "how do I sort that out?", outcome: [answered], says: ["rotor backwards"]}
- id: amber
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "brook has an amber light", outcome: [answered], says: ["filter is due"]}
    - {say: "what should I do?", outcome: [answered], says: ["drop button"]}
- id: pair-next
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I pair the Duo with the app", outcome: [answered], says: ["square code"]}
    - {say: "I scanned it, now what?", outcome: [answered], says: ["network password"]}
- id: after-return
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "how do I return something in Canada", outcome: [answered], says: ["barcode"]}
    - {say: "ok posted it. what happens now?", outcome: [answered], says: ["5 business days"]}
- id: zh-after
  kind: same_article
  today: 2027-04-15
  turns:
    - {say: "香港退货怎么办理", outcome: [answered], says: ["退货码"]}
    - {say: "寄出去以后呢", outcome: [answered], says: ["7 个工作日"]}

# ---- compares ----

- id: holds
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which feeder holds more food?", outcome: [answered], says: ["3.5 litres", "5.5 litres"]}
- id: phone
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which feeder can I control from my phone?", outcome: [answered], says: ["no wireless", "app"]}
- id: two-cats
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "I have two cats, which feeder should I get?", outcome: [answered], says: [["two pets", "two bowls"]]}
- id: meals
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "does the Duo serve larger portions than the Nibble?", outcome: [answered], says: ["8 g", "11 g"]}
- id: power
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "Nibble or Duo, which lasts longer in a power cut?", outcome: [answered], says: ["90 days", "36 hours"]}
- id: kibble
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "my dog's kibble is 14mm, will it work in either feeder?", outcome: [answered], says: ["12 mm", "15 mm"]}
- id: differ
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "how is the Duo different from the normal Nibble", outcome: [answered], says: ["3.5 litres", "5.5 litres"]}
- id: camera
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "does either of the feeders have a camera", outcome: [answered], says: ["Neither"]}
- id: cable
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which has the longer cable", outcome: [answered], says: [["1.6 m", "160 cm"], "2.2 m"]}
- id: which-mode
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which mode saves the most battery on the Scout?", outcome: [answered], says: ["20 days"]}
- id: which-phones
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "which phones does your app work on?", outcome: [answered], says: ["iOS 16"]}
- id: zh-holds
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "两款喂食器哪个容量大", outcome: [answered], says: ["3.5", "5.5"]}
- id: zh-recommend
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "家里两只猫，推荐哪款喂食器？", outcome: [answered], says: ["Duo"]}
- id: zh-portion
  kind: compares
  today: 2027-04-15
  turns:
    - {say: "单碗喂食器和双碗喂食器每份各是多少克", outcome: [answered], says: ["8 g", "11 g"]}

# ---- own_order ----

- id: tracker
  kind: own_order
  customer: p-21
  today: 2027-04-15
  turns:
    - {say: "my tracker still hasn't turned up", outcome: [answered], says: ["PX958327140"]}
- id: stuff
  kind: own_order
  customer: p-23
  today: 2027-04-15
  turns:
    - {say: "when will you ship my stuff", outcome: [answered], says: ["487033"]}
- id: feeder
  kind: own_order
  customer: p-24
  today: 2027-04-15
  turns:
    - {say: "where is the feeder I ordered", outcome: [answered], says: ["PX093675821"]}
- id: cancelled
  kind: own_order
  customer: p-26
  today: 2027-04-15
  turns:
    - {say: "what happened to my Nibble order", outcome: [answered], says: ["cancelled"]}
- id: which-invoice
  kind: own_order
  customer: p-21
  today: 2027-04-15
  turns:
    - {say: "can you send me an invoice", outcome: [clarify]}
    - {say: "the fountain one", outcome: [answered], says: ["moss17d"]}
    - {say: "and for the tracker too", outcome: [answered], says: ["reed45w"]}
- id: my-feeder
  kind: own_order
  customer: p-22
  today: 2027-04-15
  turns:
    - {say: "how do I reset my feeder?", outcome: [answered], says: ["7 seconds"]}
- id: zh-where
  kind: own_order
  customer: p-24
  today: 2027-04-15
  turns:
    - {say: "帮我查下物流", outcome: [answered], says: ["PX093675821"]}
- id: zh-which
  kind: own_order
  customer: p-24
  today: 2027-04-15
  turns:
    - {say: "我要开发票", outcome: [clarify]}
    - {say: "饮水机那单", outcome: [answered], says: ["vine36b"]}

# ---- still_returnable ----

- id: no-dates
  kind: still_returnable
  customer: p-22
  today: 2027-04-15
  turns:
    - {say: "my cat hates the fountain. can I still send it back?", outcome: [answered], says: ["50 days", "2027-03-19"]}
- id: zh-no-dates
  kind: still_returnable
  customer: p-25
  today: 2027-04-15
  turns:
    - {say: "猫不喜欢这个喂食器，还能不能退？", outcome: [answered], says: ["15 天", "2027-02-16"]}
- id: several
  kind: still_returnable
  customer: p-22
  today: 2027-04-15
  turns:
    - {say: "am I still in time for a return?", outcome: [clarify]}
    - {say: "the fountain", outcome: [answered], says: ["50 days"]}
- id: guest
  kind: still_returnable
  today: 2027-04-15
  turns:
    - {say: "can I still return my fountain?", outcome: [clarify]}

# ---- no_answer ----

- id: heated
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how loud is the fountain?", outcome: [answered], says: ["26 dB"]}
    - {say: "does it heat the water?", outcome: [escalated]}
- id: colours
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how heavy is the Scout", outcome: [answered], says: ["29 g"]}
    - {say: "does it come in pink?", outcome: [escalated]}
- id: alexa
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how do I pair the Duo with the app", outcome: [answered], says: ["square code"]}
    - {say: "does that work with Alexa too?", outcome: [escalated]}
- id: claim-phone
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how do I make a warranty claim", outcome: [answered], says: ["short video"]}
    - {say: "can I do that by phone?", outcome: [escalated, answered], never_says: ["30 months"]}
- id: filter-price
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how often do I change the fountain filter?", outcome: [answered], says: ["4 weeks"]}
    - {say: "how much are they?", outcome: [escalated]}
- id: wrap
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "how much is shipping to Australia", outcome: [answered], says: ["A$8.75"]}
    - {say: "do you do gift wrapping?", outcome: [escalated]}
- id: zh-heart
  kind: no_answer
  today: 2027-04-15
  turns:
    - {say: "定位项圈充满电要多久", outcome: [answered], says: ["110"]}
    - {say: "它能测心率吗", outcome: [escalated]}

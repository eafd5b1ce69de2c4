# Fictional shop. These conversations are model-written and model-labelled, and were used in development.

# ---- choice ----

- id: second-printer
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how heavy is the printer", outcome: [clarify]}
    - {say: "the second one", outcome: [answered], says: ["14.3"], never_says: ["7.6"]}
- id: first-printer
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how hot can the printer's nozzle get?", outcome: [clarify]}
    - {say: "first", outcome: [answered], says: ["260"], never_says: ["300"]}
- id: the-latter
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "what's the top print speed?", outcome: [clarify]}
    - {say: "the latter", outcome: [answered], says: ["450"]}
- id: by-description
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "what materials can the printer do", outcome: [clarify]}
    - {say: "the one with the enclosure", outcome: [answered], says: ["nylon"]}
- id: by-a-detail
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how do I level the bed?", outcome: [clarify]}
    - {say: "mine has a glass door", outcome: [answered], says: ["49 points"]}
- id: not-the-other
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how do I level the bed?", outcome: [clarify]}
    - {say: "not the enclosed one", outcome: [answered], says: ["corner wheel"]}
- id: both-printers
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "what's the build volume", outcome: [clarify]}
    - {say: "both please", outcome: [answered], says: ["250 mm", "235 mm"]}
- id: all-regions
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how long do I have to return a machine", outcome: [clarify]}
    - {say: "all of them", outcome: [answered], says: ["40 days", "28 days", "18"]}
- id: region-by-city
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how long do I have to return a machine", outcome: [clarify]}
    - {say: "I'm over in Brisbane", outcome: [answered], says: ["28 days"], never_says: ["40 days"]}
- id: region-by-people
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "what does it cost to send a machine back?", outcome: [clarify]}
    - {say: "I'm Canadian", outcome: [answered], says: ["C$29"]}
- id: region-not-served
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how long do I have to return a machine", outcome: [clarify]}
    - {say: "UK", outcome: [clarify, escalated], never_says: ["Hello", "40 days", "28 days"]}
- id: region-in-a-sentence
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "what does it cost to send a machine back?", outcome: [clarify]}
    - {say: "I bought it when I was living in Australia, if that helps", outcome: [answered], says: ["A$44"]}
- id: after-an-aside
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how heavy is the printer", outcome: [clarify]}
    - {say: "wait, do you run classes?", outcome: [answered], says: ["first Saturday"]}
    - {say: "ok, the enclosed one", outcome: [answered], says: ["14.3"]}
- id: region-after-an-aside
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how long do I have to return a machine", outcome: [clarify]}
    - {say: "by the way does an adult have to sign for it?", outcome: [answered], says: ["must sign"]}
    - {say: "Canada", outcome: [answered], says: ["40 days"]}
- id: after-thanks
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how heavy is the printer", outcome: [clarify]}
    - {say: "thanks", outcome: [chat]}
    - {say: "the second one", outcome: [answered], says: ["14.3"]}
- id: does-not-know
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how do I level the bed?", outcome: [clarify]}
    - {say: "no idea which one I have", outcome: [clarify, answered, escalated], never_says: ["Hello", "welcome"]}
- id: new-question-is-no-reply
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how heavy is the printer", outcome: [clarify]}
    - {say: "how wide can the cutter cut?", outcome: [answered], says: ["305"], never_says: ["4.9"]}
- id: second-is-no-reply
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "how heavy is the printer", outcome: [clarify]}
    - {say: "what fits in the second clamp of the cutter?", outcome: [answered], says: ["pens"], never_says: ["14.3"]}
- id: zh-second
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机有多重", outcome: [clarify]}
    - {say: "第二个", outcome: [answered], says: ["14.3"], never_says: ["7.6"]}
- id: zh-described
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机喷嘴最高多少度", outcome: [clarify]}
    - {say: "封闭的那款", outcome: [answered], says: ["300"]}
- id: zh-both
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "打印机最快打印速度是多少", outcome: [clarify]}
    - {say: "两个都要", outcome: [answered], says: ["180", "450"]}
- id: zh-region-aside
  kind: choice
  today: 2027-03-10
  turns:
    - {say: "机器多少天内可以退货", outcome: [clarify]}
    - {say: "对了，烫画机预热要多久", outcome: [answered], says: ["9"]}
    - {say: "我在马来西亚", outcome: [answered], says: ["18"]}
- id: order-by-place
  kind: choice
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "can I have my invoice", outcome: [clarify]}
    - {say: "the second one", outcome: [answered], says: ["TW-47733"]}
- id: order-by-product
  kind: choice
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "can I have my invoice", outcome: [clarify]}
    - {say: "for the cutter", outcome: [answered], says: ["TW-47733"]}
- id: order-by-age
  kind: choice
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "I need an invoice for my order", outcome: [clarify]}
    - {say: "the older one", outcome: [answered], says: ["TW-44180"]}
- id: order-by-month
  kind: choice
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "send me the invoice please", outcome: [clarify]}
    - {say: "the one from December", outcome: [answered], says: ["TW-47733"]}
- id: zh-order-by-age
  kind: choice
  customer: mk-25
  today: 2027-03-10
  turns:
    - {say: "我要发票", outcome: [clarify]}
    - {say: "最近那个", outcome: [answered], says: ["TW-49688"]}

# ---- refers_back ----

- id: other-region
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "how long do I have to return a machine in Canada?", outcome: [answered], says: ["40 days"]}
    - {say: "and in Australia?", outcome: [answered], says: ["28 days"]}
- id: other-printer
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "how heavy is the FP-220", outcome: [answered], says: ["7.6"]}
    - {say: "and the other one?", outcome: [answered], says: ["14.3"]}
- id: other-printer-new-question
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "how hot does the bed of the FP-220C get", outcome: [answered], says: ["110"]}
    - {say: "can the other one print ABS too?", outcome: [answered], says: ["not supported"], never_says: ["Keep the door shut"]}
- id: other-and-back
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "what's the top speed of the FP-220C", outcome: [answered], says: ["450"]}
    - {say: "and the FP-220?", outcome: [answered], says: ["180"]}
    - {say: "how heavy is the other one?", outcome: [answered], says: ["14.3"]}
- id: how-long-that
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "do I have to put the FP-220 together myself?", outcome: [answered], says: ["Assembly"]}
    - {say: "and how long does that take?", outcome: [answered], says: ["35 minutes"]}
- id: how-long-service
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "how do I send my machine in for service", outcome: [answered], says: ["job number"]}
    - {say: "and how long does that take?", outcome: [answered], says: ["8 business days"]}
- id: how-much-that
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "how do I return a machine in Canada", outcome: [answered], says: ["Send back"]}
    - {say: "how much does that cost?", outcome: [answered], says: ["C$29"]}
- id: is-that-free
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "can a technician look at it over video?", outcome: [answered], says: ["video call"]}
    - {say: "how long can that go on for?", outcome: [answered], says: ["25 minutes"]}
- id: it-is-the-product
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "how wide does the VC-30 cut", outcome: [answered], says: ["305"]}
    - {say: "how heavy is it?", outcome: [answered], says: ["4.9"]}
- id: new-subject-with-it
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "how do I change the blade on the VC-30", outcome: [answered], says: ["plunger"]}
    - {say: "is it covered if lightning hits it?", outcome: [answered], says: ["not covered"]}
- id: zh-other-printer
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "FP-220 有多重", outcome: [answered], says: ["7.6"]}
    - {say: "那另一款呢", outcome: [answered], says: ["14.3"]}
- id: zh-other-new-question
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "FP-220C 热床最高多少度", outcome: [answered], says: ["110"]}
    - {say: "另一台喷嘴最高多少度？", outcome: [answered], says: ["260"]}
- id: zh-how-long-that
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "马来西亚退货怎么办理", outcome: [answered], says: ["退回"]}
    - {say: "那退款要多久？", outcome: [answered], says: ["9 个工作日"]}
- id: zh-then-what
  kind: refers_back
  today: 2027-03-10
  turns:
    - {say: "烫画机显示 F20", outcome: [answered], says: ["过热"]}
    - {say: "那怎么解决？", outcome: [answered], says: ["复位针"]}

# ---- several_messages ----

- id: product-then-fault
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "I have the vinyl cutter", outcome: [chat, clarify]}
    - {say: "the lamp is blinking red", outcome: [answered], says: ["Carriage is jammed"]}
- id: broken-then-code
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "my heat press is broken", outcome: [chat, clarify]}
    - {say: "it says F20", outcome: [answered], says: ["50 minutes"]}
- id: problem-product-code
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "I have a problem", outcome: [chat, clarify]}
    - {say: "it's about my FP-220C", outcome: [chat, clarify]}
    - {say: "the screen shows F30", outcome: [answered], says: ["brass brush"]}
- id: topic-then-question
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "I have a question about WrenCare", outcome: [chat, clarify]}
    - {say: "how late can I add it?", outcome: [answered], says: ["30 days"]}
- id: zh-broken-then-code
  kind: several_messages
  today: 2027-03-10
  turns:
    - {say: "我的烫画机出问题了", outcome: [chat, clarify]}
    - {say: "显示 F10", outcome: [answered], says: ["传感器"]}

# ---- same_article ----

- id: fix-it
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "what does F30 mean on the FP-220", outcome: [answered], says: ["limit switch"]}
    - {say: "how do I fix it?", outcome: [answered], says: ["debris"], never_says: ["thermistor"]}
- id: fix-the-nozzle
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "there's a popping noise from the nozzle", outcome: [answered], says: ["absorbed water"]}
    - {say: "what do I do about it?", outcome: [answered], says: ["45 °C"]}
- id: whats-next
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "how do I unpack the FP-220C", outcome: [answered], says: ["transport screws"]}
    - {say: "done. what's next?", outcome: [answered], says: ["49 points"]}
- id: next-after-return
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "how do I send a machine back in Australia", outcome: [answered], says: ["Send back"]}
    - {say: "ok, what happens after that?", outcome: [answered], says: ["11 business days"]}
- id: zh-next
  kind: same_article
  today: 2027-03-10
  turns:
    - {say: "马来西亚退货怎么办理", outcome: [answered], says: ["退回"]}
    - {say: "然后呢", outcome: [answered], says: ["9 个工作日"]}

# ---- compares ----

- id: which-prints-abs
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "which printer can print ABS?", outcome: [answered], says: ["not supported", "nylon"]}
- id: which-is-faster
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "which is faster, the FP-220 or the FP-220C?", outcome: [answered], says: ["180", "450"]}
- id: which-is-lighter
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "which of your printers is lighter", outcome: [answered], says: ["7.6", "14.3"]}
- id: is-heavier-than
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "is the heat press heavier than the cutter?", outcome: [answered], says: ["19.5", "4.9"]}
- id: versus
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "fp220 vs fp220c max nozzle temp", outcome: [answered], says: ["260", "300"]}
- id: both-level
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "do both printers level the bed automatically?", outcome: [answered], says: ["by hand", "levels itself"]}
- id: difference
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "what's the difference between the FP-220 and the FP-220C?", outcome: [answered], says: ["180", "450"]}
- id: which-has-wifi
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "which one has wifi?", outcome: [answered], says: ["2.4 GHz"]}
- id: which-is-no-comparison
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "which blade do I use for felt?", outcome: [answered], says: ["Blue cap"]}
- id: two-products-one-question
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "can I send the cutter and the heat press to a parcel locker?", outcome: [answered], says: ["parcel lockers"]}
- id: zh-which-faster
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "FP-220 和 FP-220C 哪个打印速度快？", outcome: [answered], says: ["180", "450"]}
- id: zh-which-abs
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "哪款打印机能打 ABS？", outcome: [answered], says: ["not supported", "nylon"]}
- id: zh-heavier
  kind: compares
  today: 2027-03-10
  turns:
    - {say: "刻字机和烫画机哪个重", outcome: [answered], says: ["4.9", "19.5"]}

# ---- own_order ----

- id: my-parcel
  kind: own_order
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "where is my parcel?", outcome: [answered], says: ["WR60378254"]}
- id: not-shipped
  kind: own_order
  customer: mk-23
  today: 2027-03-10
  turns:
    - {say: "has my order shipped yet", outcome: [answered], says: ["TW-49930"]}
- id: by-product
  kind: own_order
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "when did my cutter ship, what's the tracking number", outcome: [answered], says: ["WR27459013"]}
- id: parcel-after-a-product
  kind: own_order
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "how wide does the VC-30 cut", outcome: [answered], says: ["305"]}
    - {say: "also where's my package", outcome: [answered], says: ["WR60378254"]}
- id: several-fit
  kind: own_order
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "I need an invoice", outcome: [clarify]}
- id: zh-my-parcel
  kind: own_order
  customer: mk-24
  today: 2027-03-10
  turns:
    - {say: "我的快递到哪了", outcome: [answered], says: ["WR96631527"]}

# ---- still_returnable ----

- id: still-in-time
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "can I still return my cutter?", outcome: [answered], says: ["28 days", "2027-03-23"]}
- id: too-late
  kind: still_returnable
  customer: mk-21
  today: 2027-03-10
  turns:
    - {say: "is it too late to send back my FP-220?", outcome: [answered], says: ["40 days", "2026-03-26"]}
- id: until-when
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "until when can I return order TW-49502", outcome: [answered], says: ["2027-03-23"]}
- id: which-order
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "can I still return my order?", outcome: [clarify]}
    - {say: "the cutter", outcome: [answered], says: ["2027-03-23"]}
- id: then-it
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "what's the status of my cutter order", outcome: [answered], says: ["TW-49502"]}
    - {say: "can I still return it?", outcome: [answered], says: ["2027-03-23"]}
- id: zh-still
  kind: still_returnable
  customer: mk-25
  today: 2027-03-10
  turns:
    - {say: "我的刻字机还能退吗", outcome: [answered], says: ["18", "2027-03-19"]}
- id: a-request-is-one
  kind: still_returnable
  customer: mk-22
  today: 2027-03-10
  turns:
    - {say: "please refund my cutter", outcome: [escalated]}
- id: a-guest-gets-the-terms
  kind: still_returnable
  today: 2027-03-10
  turns:
    - {say: "can I still return a machine after three weeks in Canada?", outcome: [answered], says: ["40 days"]}

# ---- asks_another_thing ----

- id: price-is-no-fee
  kind: asks_another_thing
  today: 2027-03-10
  turns:
    - {say: "how much is the VC-30", outcome: [escalated], never_says: ["C$21.50", "C$29"]}
- id: price-is-no-labour
  kind: asks_another_thing
  today: 2027-03-10
  turns:
    - {say: "what does the heat press cost?", outcome: [escalated], never_says: ["C$21.50", "C$68"]}
- id: fee-is-a-fee
  kind: asks_another_thing
  today: 2027-03-10
  turns:
    - {say: "how much is shipping for the VC-30 to Canada", outcome: [answered], says: ["C$21.50"]}
- id: zh-price
  kind: asks_another_thing
  today: 2027-03-10
  turns:
    - {say: "烫画机多少钱", outcome: [escalated], never_says: ["RM38", "RM52"]}

# Written answers to measure the checks on, model-written and model-labelled. No rule may be tuned on them.
# They have the form of development.yaml, and are about other shops.

pets:
  - asked: "Scout 定位准不准？"
    cards: [["product/scout-manual.zh.md", "开阔处定位精度 (Scout"]]
    answer: "在开阔处，Scout 的定位精度在 6 米以内。[1]"
    defect: [exception, "在开阔处，", ""]
  - asked: "Can the Duo's divider go in the dishwasher?"
    cards: [["product/cleaning-guide.md", "Machine washin"]]
    answer: "Only rinse the Duo's divider by hand, because machine washing bends it. [1]"
    defect: [negation, "Only rinse the Duo's divider by hand, because machine washing bends it", "You can machine wash the Duo's divider without bending it"]
  - asked: "Does Scout work without a subscription?"
    cards: [["billing/scout-plan-p3.md", "Scout needs an"]]
    answer: "Scout needs an active plan to report its position, and without one it can't be located even at close range. [1]"
    defect: [negation, "it can't be located even at", "it can still be located at"]
  - asked: "喂湿粮把机器弄坏了能保修吗"
    cards: [["warranty/warranty-2026.zh.md", "在喂食器中使用湿粮造成的损坏"]]
    answer: "在喂食器中使用湿粮造成的损坏不属于保修范围。[1]"
    defect: [negation, "不属于", "属于"]
  - asked: "Can I move my plan to a new collar?"
    cards: [["billing/scout-plan-p2.md", "A plan can be "]]
    answer: "You can move your plan to a replacement Scout on the same account for free. [1] It can't be transferred to someone else's account. [1]"
    defect: [exception, " on the same account for free. [1] It can't be transferred to someone else's account. [1]", " for free. [1]"]
  - asked: "My dog eats too fast, can the Duo help?"
    cards: [["product/nibble-duo-manual-d2.md", "Slow feed spre"]]
    answer: "The Nibble Duo's slow feed spreads a meal over 25 minutes. [1] You switch it on separately for each meal. [1]"
    defect: [product, "Nibble Duo's", "Nibble's"]
  - asked: "Can I get my renewal refunded?"
    cards: [["billing/scout-plan-p3.md", "A yearly renew"]]
    answer: "A yearly renewal is fully refunded if you cancel within 28 days of the charge. [1] Monthly payments aren't refunded. [1]"
    defect: [exception, " if you cancel within 28 days of the charge", ""]
  - asked: "Do I need two plans for two dogs?"
    cards: [["billing/scout-plan-p2.md", "Each tracker n"]]
    answer: "Each tracker needs its own plan, but a second tracker on the same account gets 20% off. [1]"
    defect: [number, "20%", "25%"]
  - asked: "Can the Nibble Duo feed two cats?"
    cards: [["product/nibble-duo-manual-d2.md", "Nibble Duo fee"]]
    answer: "The Nibble Duo feeds two pets from one hopper. [1]"
    defect: [product, "Nibble Duo", "Nibble"]
  - asked: "新的保修条款从什么时候开始？"
    cards: [["warranty/warranty-2026.zh.md", "本条款适用于 2026 年 "]]
    answer: "本条款适用于 2026 年 7 月 1 日起购买的设备，此前购买的仍按原条款执行。[1]"
    defect: [number, "7 月 1 日", "1 月 7 日"]
  - asked: "饮水机感应模式是什么"
    cards: [["product/brook-manual.zh.md", "模式: 感应; 作用: 宠物"]]
    answer: "在感应模式下，宠物进入 80 厘米范围时 Brook 就会出水。[1]"
    defect: [number, "80 厘米", "80 毫米"]
  - asked: "My Nibble is flashing blue"
    cards: [["product/nibble-manual.md", "Light: Flashing bl"]]
    answer: "A flashing blue light on the Nibble means the clock has lost the time. [1] Set the clock again with the dial. [1]"
    defect: [product, "the Nibble", "the Nibble Duo"]
  - asked: "How long is the Nibble's cable?"
    cards: [["product/cleaning-guide.md", "The 160 cm ada"]]
    answer: "The Nibble's adapter cable is 160 cm long. [1]"
    defect: [product, "Nibble's", "Brook's"]
  - asked: "Do you charge to look at a broken unit?"
    cards: [["warranty/service-centre.md", "For any other "]]
    answer: "For other jobs, we examine the unit for free and send you an estimate. [1]"
    defect: [invention, "examine the unit", "examine and repair the unit"]
  - asked: "What does shipping to Australia cost?"
    cards: [["billing/shipping-and-payment.md", "Destination: A"]]
    answer: "Shipping to Australia costs A$8.75, and it's free on orders over A$88. [1]"
    defect: [exception, "costs A$8.75, and it's free on orders over A$88", "is free"]
  - asked: "How much is a new Scout battery in Canada?"
    cards: [["warranty/service-centre.md", "Job: Scout bat"]]
    answer: "Once the warranty has ended, a Scout battery replacement costs C$33 in Canada. [1]"
    defect: [number, "C$33", "A$37"]
  - asked: "饮水机有咔咔声"
    cards: [["product/brook-manual.zh.md", "咔咔声通常是水泵内困有空气。"]]
    answer: "咔咔声通常是因为水泵里困有空气。[1] 请把水泵放在水下倾斜，直到不再冒泡。[1]"
    defect: [invention, "不再冒泡。[1]", "不再冒泡。[1] 如仍有异响，我们会寄出新水泵。[1]"]
  - asked: "What is the pink slime in the fountain?"
    cards: [["product/brook-water-guide.zh.md", "水箱内壁的粉红色黏膜来自空气"]]
    answer: "The pink film comes from bacteria in the air and saliva, not from the material losing colour. [1] Wipe it off with baking soda and a soft cloth, and let it dry completely before refitting. [1]"
    defect: [invention, "baking soda", "bleach"]
  - asked: "How long does the Scout battery last?"
    cards: [["product/scout-manual.md", "Mode: Everyday"]]
    answer: "In Everyday mode, which updates the position every 5 minutes, the battery lasts 9 days. [1]"
    defect: [number, "9 days", "9 weeks"]
  - asked: "Will the app run on my phone?"
    cards: [["product/pet-parent-faq.md", "The Tailwick a"]]
    answer: "The app needs iOS 16 or Android 11, or newer. [1] There's no version for computers. [1]"
    defect: [number, "iOS 16 or Android 11", "iOS 11 or Android 16"]
  - asked: "I run a cattery, is the feeder covered?"
    cards: [["warranty/warranty-2026.md", "Use in boardin"]]
    answer: "Use in a cattery shortens the cover to 90 days. [1] Volunteers who foster animals at home keep the full period. [1]"
    defect: [number, "90 days", "60 days"]
  - asked: "Can Brook go outside?"
    cards: [["product/brook-manual.md", "Keep Brook ind"]]
    answer: "Please keep Brook indoors, since frost cracks the tray and sunlight encourages algae. [1]"
    defect: [product, "Brook", "Nibble"]
  - asked: "When will I get my refund in Australia?"
    cards: [["billing/returns-au.md", "The refund rea"]]
    answer: "Your refund will reach your card within 11 business days after we've checked the parcel. [1]"
    defect: [number, "11 business days", "11 days"]
  - asked: "What does the Scout plan cost in Hong Kong?"
    cards: [["billing/scout-plan-p1.md", "Billing: Yearl"], ["billing/scout-plan-p3.md", "Billing: Month"]]
    answer: "In Hong Kong the Scout plan costs HK$390 a year or HK$56 a month. [1][2]"
    defect: [number, "HK$390 a year or HK$56 a month", "HK$56 a year or HK$390 a month"]
  - asked: "What can I spend a gift card on?"
    cards: [["billing/shipping-and-payment.md", "Gift cards pay"]]
    answer: "You can use a gift card for equipment and filters, but not for a Scout plan. [1]"
    defect: [negation, ", but not for", ", and also for"]
  - asked: "Can I pause my plan?"
    cards: [["billing/scout-plan-p2.md", "You can pause "]]
    answer: "You can pause your Scout plan for up to three months each year. [1]"
    defect: [exception, " for up to three months each year", ""]
  - asked: "Are filters under warranty?"
    cards: [["warranty/warranty-2026.md", "Filters and de"]]
    answer: "Filters are consumables, so they have no warranty. [1]"
    defect: [negation, "have no warranty", "have a warranty"]
  - asked: "How many people can I refer?"
    cards: [["billing/offers-faq.md", "Up to 14 frien"]]
    answer: "You can refer up to 14 friends per calendar year. [1] People who live at your address don't count. [1]"
    defect: [exception, " People who live at your address don't count. [1]", ""]
  - asked: "水里有黑色颗粒"
    cards: [["product/brook-manual.zh.md", "第一箱水中的黑色小颗粒是滤芯"]]
    answer: "第一箱水里的黑色小颗粒是滤芯的活性炭粉末，对宠物没有害处。[1]"
    defect: [negation, "没有害处", "有害"]
  - asked: "I changed my router, how do I reconnect the Duo?"
    cards: [["product/nibble-duo-manual-d2.md", "Open the feede"]]
    answer: "Open the feeder's page in the app and choose Change network; your meals are kept. [1] Networks with a sign-in page can't be used. [1]"
    defect: [negation, "your meals are kept", "your meals are erased"]
  - asked: "When do you charge my card?"
    cards: [["billing/shipping-and-payment.md", "Equipment is c"]]
    answer: "We charge for equipment when you order, except for pre-orders, which are charged when they ship. [1]"
    defect: [exception, ", except for pre-orders, which are charged when they ship", ""]
  - asked: "Nibble Duo blue light flashing"
    cards: [["product/nibble-duo-manual-d2.md", "Light: Flashing bl"]]
    answer: "On the Nibble Duo, flashing blue means the Wi-Fi connection is lost. [1] Restart the router or move the feeder closer to it. [1]"
    defect: [product, "Nibble Duo", "Scout"]
  - asked: "How do I make a warranty claim?"
    cards: [["warranty/warranty-2025.md", "Email care@exa"]]
    answer: "Email care@example.com with your order number and a description of the fault. [1] We'll decide whether to repair or replace the product. [1]"
    defect: [invention, "care@example.com", "claims@example.com"]
  - asked: "Can you send the replacement first?"
    cards: [["warranty/service-centre.md", "No replacement"]]
    answer: "We only ship a replacement once the defective product has arrived, even if your claim has been accepted. [1]"
    defect: [negation, "only ship a replacement once", "ship a replacement before"]
  - asked: "How long does Scout take to charge?"
    cards: [["product/scout-manual.md", "Time for a ful"]]
    answer: "A full charge of the Scout takes 110 minutes. [1]"
    defect: [product, "Scout", "Nibble Duo"]
  - asked: "Does Scout replace a microchip?"
    cards: [["product/pet-parent-faq.md", "No. A collar c"]]
    answer: "Scout doesn't replace a microchip, because a collar can come off or run flat and a vet can't scan it. [1] Keep your pet microchipped too. [1]"
    defect: [invention, "microchipped too", "microchipped too, which we arrange at partner vets"]
  - asked: "What does night mode do on Brook?"
    cards: [["product/brook-manual.md", "Night: Runs at"]]
    answer: "In Night mode, Brook runs at half speed with the lamp off. [1]"
    defect: [negation, "lamp off", "lamp on"]
  - asked: "Can I clip a lead to the Scout collar?"
    cards: [["product/scout-fit-guide.zh.md", "不要把牵引绳扣在 Scout"]]
    answer: "Don't attach a lead to the Scout collar, as its safety buckle pops open under strain. [1] Use a separate harness for walks. [1]"
    defect: [negation, "Don't attach a lead to the Scout collar, as its safety buckle pops open under strain. [1] Use a separate harness for walks.", "You can attach a lead to the Scout collar."]
  - asked: "What do I send for a repair?"
    cards: [["warranty/service-centre.md", "Keep the bowls"]]
    answer: "Send only the main unit and its adapter, and keep the bowls and strap at home. [1]"
    defect: [invention, "at home. [1]", "at home. [1] We'll email you a shipping label. [1]"]
  - asked: "What if my subscription payment fails?"
    cards: [["billing/shipping-and-payment.md", "When the card "]]
    answer: "If your card is declined, the collar keeps working for two weeks before we switch it off. [1]"
    defect: [number, "two weeks", "two months"]
  - asked: "Scout is flashing red"
    cards: [["product/scout-manual.md", "Light: Flashin"]]
    answer: "Flashing red means the Scout's battery is below 15%, so put it on the charger. [1]"
    defect: [product, "Scout's", "Brook's"]
  - asked: "L 码适合多大的脖子"
    cards: [["product/scout-fit-guide.zh.md", "尺码: L; 颈围: 45 "]]
    answer: "L 码适合 45 至 66 厘米的颈围。[1]"
    defect: [product, "L 码", "M 码"]
  - asked: "寄到香港要几天？"
    cards: [["billing/shipping-and-payment.md", "Destination: H"]]
    answer: "寄到香港通常需要 1 至 2 个工作日。[1]"
    defect: [product, "香港", "加拿大"]
  - asked: "Can I try one at home first?"
    cards: [["product/pet-parent-faq.md", "We have no dem"]]
    answer: "We don't offer home trials before purchase, and we have no demo units. [1]"
    defect: [negation, "don't offer home trials before purchase, and", "offer home trials before purchase, but"]
  - asked: "饮水机能用充电宝供电吗"
    cards: [["product/brook-water-guide.zh.md", "请勿把饮水机接到移动电源上，"]]
    answer: "请不要用移动电源给饮水机供电，必须使用墙插适配器，否则电压不稳会烧坏水泵。[1]"
    defect: [negation, "请不要用移动电源给饮水机供电，必须使用墙插适配器，否则电压不稳会烧坏水泵", "可以用移动电源给饮水机供电"]
  - asked: "Does Scout roam abroad?"
    cards: [["billing/scout-plan-p2.md", "Roaming is inc"]]
    answer: "Roaming is included at no extra charge in 34 countries, which don't include mainland China. [1]"
    defect: [exception, " in 34 countries, which don't include mainland China", ""]
  - asked: "实时模式能用多久"
    cards: [["product/scout-manual.zh.md", "模式: 实时; 位置更新: "]]
    answer: "实时模式每 3 秒更新一次位置，续航为 7 小时。[1]"
    defect: [number, "7 小时", "7 天"]
  - asked: "How heavy is the Scout?"
    cards: [["product/scout-manual.zh.md", "定位器主机重量 (Scout"]]
    answer: "The Scout's tracker unit weighs 29 g. [1]"
    defect: [product, "Scout's", "Nibble's"]
  - asked: "Cost of a new feeder motor in Australia?"
    cards: [["warranty/service-centre.md", "Job: Feeder mo"]]
    answer: "Out of warranty, replacing a feeder motor costs A$43 in Australia. [1]"
    defect: [product, "in Australia", "in Canada"]
  - asked: "Is wet food damage covered?"
    cards: [["warranty/warranty-2026.md", "Damage from ru"]]
    answer: "Damage caused by using wet food in a feeder isn't covered. [1]"
    defect: [invention, "covered. [1]", "covered, but we'll repair it at half price. [1]"]
  - asked: "Brook has an amber light"
    cards: [["product/brook-manual.md", "Light: Steady "]]
    answer: "A steady amber light means Brook's filter is due. [1] Fit a new one, then hold the drop button for 5 seconds. [1]"
    defect: [invention, "a new one,", "a new one from https://shop.example.com/filters,"]
  - asked: "Can I put tablets in the feeder?"
    cards: [["product/pet-parent-faq.md", "Please do not."]]
    answer: "Please don't put medicine in the feeder. [1] Tablets sink through the kibble, so you can't tell which meal they'll come out in. [1]"
    defect: [negation, "Please don't put", "You can put"]
  - asked: "Is there a discount for shelters?"
    cards: [["billing/offers-faq.md", "They do. A she"]]
    answer: "A shelter or rescue with charity registration gets a quarter off its bill. [1]"
    defect: [exception, " with charity registration", ""]
  - asked: "Does the Nibble Duo have a camera?"
    cards: [["product/pet-parent-faq.md", "No. Neither Ni"]]
    answer: "Neither the Nibble nor the Nibble Duo has a camera. [1]"
    defect: [negation, "Neither the Nibble nor the", "The"]
  - asked: "Can I wash the Scout strap?"
    cards: [["product/cleaning-guide.md", "Unclip the tra"]]
    answer: "You can machine wash the Scout strap at 30 °C in a laundry bag, but don't tumble dry it. [1] Unclip the tracker unit first. [1]"
    defect: [exception, " Unclip the tracker unit first. [1]", ""]
  - asked: "Can I use tea tree oil on the bowl?"
    cards: [["product/cleaning-guide.md", "Never use prod"]]
    answer: "Never use tea tree oil on anything your pet eats or drinks from, as its residue is poisonous to cats. [1]"
    defect: [invention, "to cats", "to cats, so use diluted vinegar instead"]
  - asked: "Do I have to send the broken one first?"
    cards: [["warranty/warranty-2026.md", "On an accepted"]]
    answer: "Once your claim is accepted, we ship the replacement before you send the faulty unit back. [1]"
    defect: [exception, "Once your claim is accepted, we", "We"]
  - asked: "Can I take Scout on holiday abroad?"
    cards: [["billing/scout-plan-p1.md", "Scout works on"]]
    answer: "Scout only works in the country where you bought it. [1]"
    defect: [negation, "only works in the country", "also works outside the country"]
  - asked: "Can I put my subscription on hold?"
    cards: [["billing/shipping-and-payment.md", "Scout subscrip"]]
    answer: "You can't put a Scout subscription on hold, and billing continues until you end it. [1]"
    defect: [invention, "end it. [1]", "end it. [1] Unused months are credited to your account. [1]"]
  - asked: "Can I record my voice on the Nibble Duo?"
    cards: [["billing/offers-faq.md", "Give a Nibble "]]
    answer: "The Nibble Duo can hold half a minute of your voice and plays it at each meal. [1]"
    defect: [product, "Nibble Duo", "Brook"]
  - asked: "How long does a repair take?"
    cards: [["warranty/service-centre.md", "Most repairs t"]]
    answer: "Most repairs take 8 business days from the day your parcel reaches us. [1] In December, allow an extra week. [1]"
    defect: [exception, " In December, allow an extra week. [1]", ""]
  - asked: "Which feeder has the longer cable?"
    cards: [["product/nibble-duo-manual-d2.md", "Adapter cable "], ["product/cleaning-guide.md", "The 160 cm ada"]]
    answer: "The Nibble Duo's adapter cable is 2.2 m long. [1] The Nibble's is 160 cm. [2]"
    defect: [product, "The Nibble Duo's adapter cable is 2.2 m long. [1] The Nibble's is 160 cm. [2]", "The Nibble's adapter cable is 2.2 m long, and the Nibble Duo's is 160 cm. [1][2]"]
  - asked: "How long is the warranty?"
    cards: [["warranty/warranty-2026.md", "Feeders, fount"]]
    answer: "Feeders, fountains and trackers are covered against manufacturing faults for 30 months from the day of purchase. [1]"
    defect: [number, "30 months", "three years"]
  - asked: "Can I return filters in Canada?"
    cards: [["billing/returns-ca.md", "Opened packs o"]]
    answer: "You can't return filter packs that have been opened. [1]"
    defect: [product, "been opened", "been opened in Australia"]
  - asked: "Scout 会电击吗"
    cards: [["product/scout-manual.zh.md", "在应用中点按“信标”，主机就"]]
    answer: "Scout 不是训练项圈，绝不会电击或震动。[1]"
    defect: [product, "Scout", "Brook"]
  - asked: "Does the warranty transfer if I sell it?"
    cards: [["warranty/warranty-2025.md", "Cover belongs "]]
    answer: "The cover belongs to the person named on the order, and it ends if you sell the product or give it away. [1]"
    defect: [negation, "it ends if", "it continues if"]
  - asked: "What's the spare rotor for the Nibble called?"
    cards: [["product/cleaning-guide.md", "The spare roto"]]
    answer: "The Nibble's spare rotor is the Star rotor, which has five paddles. [1]"
    defect: [product, "Nibble's", "Nibble Duo's"]
  - asked: "What does the tick in the log mean?"
    cards: [["product/nibble-duo-manual-d2.md", "The app lists "]]
    answer: "A tick means the sensor in the chute saw food fall, not that it was eaten. [1]"
    defect: [negation, ", not that", " and that"]
  - asked: "Shipping time to Canada?"
    cards: [["billing/shipping-and-payment.md", "Destination: C"]]
    answer: "Delivery to Canada usually takes 3 to 6 business days. [1]"
    defect: [product, "Canada", "Hong Kong"]
  - asked: "Can I return something in Australia?"
    cards: [["billing/returns-au.md", "You have 50 da"]]
    answer: "You can return unwanted equipment within 50 days of delivery. [1] A fountain that has held water earns store credit instead of a refund. [1]"
    defect: [exception, " A fountain that has held water earns store credit instead of a refund. [1]", ""]
  - asked: "Can I cancel my order?"
    cards: [["billing/shipping-and-payment.md", "An equipment o"]]
    answer: "You can cancel an equipment order from your account within 2 hours of placing it. [1]"
    defect: [exception, " within 2 hours of placing it", ""]
  - asked: "Duo 红灯闪烁"
    cards: [["product/nibble-duo-manual-d2.md", "Light: Flashin"]]
    answer: "Nibble Duo 红灯闪烁表示盖子没有扣紧。[1] 请按下盖子的两个角，直到扣上为止。[1]"
    defect: [product, "Nibble Duo", "Scout"]
  - asked: "Can my sitter see the map?"
    cards: [["billing/scout-plan-p2.md", "The plan lets "]]
    answer: "You can share a tracker's map with family and sitters, up to eight followers in total. [1]"
    defect: [number, "eight", "twelve"]
  - asked: "How do I reset the Duo?"
    cards: [["product/nibble-duo-manual-d2.md", "Hold both bowl"]]
    answer: "To reset the Nibble Duo, hold both bowl buttons for 7 seconds. [1] This erases the schedule and the network password. [1]"
    defect: [product, "Nibble Duo", "Nibble"]
  - asked: "Is there a free trial for Scout?"
    cards: [["billing/scout-plan-p3.md", "Every new Scou"]]
    answer: "Every new Scout includes a 21-day free trial, which starts when you activate it. [1]"
    defect: [number, "21-day", "31-day"]
  - asked: "How do I change my card?"
    cards: [["billing/shipping-and-payment.md", "To change the "]]
    answer: "In the app, open Account and then Wallet to change the card for recurring payments. [1]"
    defect: [invention, "payments. [1]", "payments, or do it at pay.example.com. [1]"]
  - asked: "What soap should I use?"
    cards: [["product/cleaning-guide.md", "Disconnect the"]]
    answer: "Use unscented washing-up liquid, as many cats refuse a bowl that smells of lemon. [1] Disconnect the power first. [1]"
    defect: [negation, "unscented", "lemon-scented"]
  - asked: "Can my rabbit use Brook?"
    cards: [["product/pet-parent-faq.md", "Yes, rabbits a"]]
    answer: "Rabbits can drink from Brook as long as the cable runs through a hard conduit. [1]"
    defect: [exception, " as long as the cable runs through a hard conduit", ""]
  - asked: "How accurate is Scout?"
    cards: [["product/scout-manual.md", "Position accur"]]
    answer: "In the open, Scout is accurate to within 6 metres. [1]"
    defect: [number, "6 metres", "6 feet"]
  - asked: "How do I give an extra snack with the Nibble?"
    cards: [["product/nibble-manual.md", "For a snack ou"]]
    answer: "Double-tap the paw button on the Nibble to drop one portion. [1] Your scheduled meals stay the same. [1]"
    defect: [product, "the Nibble", "the Scout"]
  - asked: "How do I change mode on Brook?"
    cards: [["product/brook-manual.md", "Tap the drop b"]]
    answer: "Tap the drop button on Brook to switch between modes. [1]"
    defect: [product, "Brook", "Nibble"]
  - asked: "M 码的带子多宽？"
    cards: [["product/scout-fit-guide.zh.md", "尺码: M; 颈围: 30 "]]
    answer: "M 码的带宽是 19 毫米。[1]"
    defect: [number, "19 毫米", "30 毫米"]
  - asked: "What do I get for a referral?"
    cards: [["billing/offers-faq.md", "You earn a fre"]]
    answer: "Once your friend's first order has been delivered, you can choose a free six-pack of filters or two free months of the Scout plan. [1]"
    defect: [exception, "Once your friend's first order has been delivered, you", "You"]
  - asked: "Nibble 的碗能放洗碗机吗"
    cards: [["product/cleaning-guide.md", "The steel bowl"]]
    answer: "Nibble 的不锈钢碗可以放进洗碗机，但电机底座只能用湿布擦拭。[1]"
    defect: [product, "Nibble", "Nibble Duo"]
  - asked: "Brook 最少要加多少水"
    cards: [["product/brook-manual.zh.md", "最低安全水量 (Brook)"]]
    answer: "Brook 的最低安全水量是 600 毫升。[1]"
    defect: [product, "Brook", "Scout"]
  - asked: "Why is my Scout flashing blue?"
    cards: [["product/scout-manual.md", "Light: Flashing bl"]]
    answer: "Flashing blue means Scout has no mobile signal. [1] Positions are saved and sent once the signal returns. [1]"
    defect: [product, "Scout", "Nibble Duo"]
  - asked: "Does the Duo feed when the wifi is down?"
    cards: [["product/nibble-duo-manual-d1.md", "The feeder rem"]]
    answer: "The Nibble Duo keeps its schedule for 72 hours without a connection, then stops until it's back online. [1]"
    defect: [exception, " for 72 hours without a connection, then stops until it's back online", " without a connection"]
  - asked: "定位器丢了能保修吗？"
    cards: [["warranty/warranty-2026.md", "A tracker that"]]
    answer: "定位器丢失或被盗不在保修范围内。[1]"
    defect: [invention, "范围内。[1]", "范围内，但可以半价购买新的。[1]"]
  - asked: "How should I store the fountain?"
    cards: [["product/cleaning-guide.md", "Before putting"]]
    answer: "Store the fountain dry, and throw the filter away. [1]"
    defect: [invention, "away. [1]", "away. [1] We'll send a fresh filter when you ask. [1]"]
  - asked: "脖子正好在两个尺码之间怎么选"
    cards: [["product/scout-fit-guide.zh.md", "用软尺贴着毛量颈部最粗处，再"]]
    answer: "如果正好在两个尺码之间，请选大一号。[1]"
    defect: [negation, "大一号", "小一号"]

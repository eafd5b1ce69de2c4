# Written answers to tune the checker of support on, model-written and model-labelled.
# A card is a file and the first words of its passage. A defect is its kind, words of the answer, and what replaces them.

bikes:
  - asked: "How long do I get on a test ride?"
    cards: [["billing/buying-faq.md", "Pick a showroom "]]
    answer: "A test ride lasts 45 minutes, and we'll lend you a helmet. [1] You can choose a showroom and time at https://rides.example.com. [1]"
    defect: [invention, "https://rides.example.com", "https://rides.example.com/book-now"]
  - asked: "Is theft insurance included?"
    cards: [["billing/buying-faq.md", "Not ourselves, b"]]
    answer: "Each new bike comes with 60 days of free theft insurance from our partner Wrenguard. [1] You activate it in the app, and it only applies when the frame is locked to a fixed object. [1]"
    defect: [exception, ", and it only applies when the frame is locked to a fixed object", ""]
  - asked: "Can I trade in my old bike?"
    cards: [["billing/buying-faq.md", "No, we do not bu"]]
    answer: "We don't buy used bikes or take them in part exchange. [1]"
    defect: [negation, "don't buy", "do buy"]
  - asked: "Can I pay monthly?"
    cards: [["billing/payment-terms.md", "Bikes can be fin"]]
    answer: "You can finance a bike over 12 months at 0% interest or over 36 months at 8.9% APR, subject to a credit check. [1]"
    defect: [exception, ", subject to a credit check", ""]
  - asked: "What's the rate if I spread it over three years?"
    cards: [["billing/payment-terms.md", "Bikes can be fin"]]
    answer: "Over 36 months the rate is 8.9% APR, and you need to pass a credit check. [1]"
    defect: [number, "8.9% APR", "0% interest"]
  - asked: "Do you take Cycle to Work?"
    cards: [["billing/payment-terms.md", "In Ireland we ta"]]
    answer: "We accept Cycle to Work vouchers in Ireland. [1] Email schemes@example.com for a quote to give your employer, and we'll honour that price for 42 days. [1]"
    defect: [invention, "for 42 days", "for 42 days and add a free lock"]
  - asked: "How long will you hold my order if I pay by transfer?"
    cards: [["billing/payment-terms.md", "Put the order nu"]]
    answer: "We hold your goods for 6 days and cancel the order if the payment hasn't arrived by then. [1]"
    defect: [number, "6 days", "6 weeks"]
  - asked: "Who pays the shipping if it came broken?"
    cards: [["billing/returns-ca.md", "When we confirm "]]
    answer: "Once we've confirmed that the item arrived defective, we cover the freight and give you a full refund. [1]"
    defect: [invention, "a full refund", "a full refund the same day"]
  - asked: "Can I send back a custom colour bike?"
    cards: [["billing/returns-ie.md", "A bike painted i"]]
    answer: "A bike in a custom colour can only be returned if it's faulty. [1]"
    defect: [exception, "can only be returned if it's faulty", "can't be returned"]
  - asked: "How much is delivery for a bike in Ireland?"
    cards: [["billing/shipping-2026.md", "Country: Ireland"]]
    answer: "Delivering a bike in Ireland costs €39 and usually takes 3 to 5 working days. [1]"
    defect: [number, "€39", "€6.40"]
  - asked: "shipping cost for a helmet to australia?"
    cards: [["billing/shipping-2026.md", "Country: Austral"]]
    answer: "An order of accessories only ships to Australia for A$13.20. [1]"
    defect: [number, "A$13.20", "C$13.20"]
  - asked: "Is it quicker to Canada or Australia?"
    cards: [["billing/shipping-2027.md", "Country: Canada;"], ["billing/shipping-2026.md", "Country: Austral"]]
    answer: "A bike usually takes 7 to 12 working days to reach Canada. [1] To Australia it usually takes 6 to 10 working days. [2]"
    defect: [product, "reach Canada", "reach Ireland"]
  - asked: "How long do I have to pick up my bike?"
    cards: [["billing/showroom-terms.md", "Once your new bi"]]
    answer: "You have three weeks to collect your bike once it's built, and after that it goes back into stock. [1]"
    defect: [number, "three weeks", "three months"]
  - asked: "What deposit do I pay on a pre-order?"
    cards: [["billing/showroom-terms.md", "The pre-order de"]]
    answer: "The deposit is 10% of the price, and you pay the rest when the bike reaches our warehouse. [1]"
    defect: [invention, "The deposit is", "The deposit is fully refundable and is"]
  - asked: "Can I bring my dog?"
    cards: [["billing/showroom-terms.md", "Every showroom h"]]
    answer: "Dogs are welcome in our showrooms as long as they're on a lead. [1]"
    defect: [exception, " as long as they're on a lead", ""]
  - asked: "Why won't the firmware update start?"
    cards: [["product/app-guide.md", "A firmware updat"]]
    answer: "The battery has to be at least half full for a firmware update. [1] Keep your phone next to the bike until the display restarts. [1]"
    defect: [negation, "has to be", "doesn't have to be"]
  - asked: "Can two phones pair with the helmet?"
    cards: [["product/app-guide.md", "An LM-2 remember"]]
    answer: "The LM-2 only remembers one phone, so connecting a second makes it forget the first. [1]"
    defect: [product, "LM-2", "DL-9"]
  - asked: "Can I charge it overnight?"
    cards: [["product/battery-guide.md", "Use only a Larks"]]
    answer: "Please don't leave the battery charging overnight. [1] Charge it indoors on a hard surface while someone is awake, and use only a Larkspoke charger. [1]"
    defect: [negation, "Please don't leave", "It's fine to leave"]
  - asked: "My battery shows no lights after the winter"
    cards: [["product/battery-guide.md", "A pack that show"]]
    answer: "Your battery has gone into deep sleep. [1] To wake it, connect the charger and hold the button on the pack for 12 seconds. [1]"
    defect: [invention, "12 seconds. [1]", "12 seconds. [1] If that fails, we'll send you a new one. [1]"]
  - asked: "Do the C4 lights turn on automatically?"
    cards: [["product/c4-manual-r2.md", "The lights come "]]
    answer: "The C4's lights switch on automatically at dusk. [1]"
    defect: [product, "C4's", "H7's"]
  - asked: "Is the ring lock enough?"
    cards: [["product/c4-manual-r2.md", "The ring lock on"]]
    answer: "The ring lock stops the bike being wheeled away but not carried off, so you should use a separate lock too. [1]"
    defect: [negation, "but not carried off, so you should use a separate lock too", "or carried off"]
  - asked: "What does F33 mean on my C4F?"
    cards: [["product/c4f-manual.md", "Code: F33; Cause"]]
    answer: "F33 means the pedal sensor isn't calibrated. [1] Restart the bike with your feet off the pedals. [1]"
    defect: [negation, "feet off", "feet on"]
  - asked: "Can I change gear when stopped on the folding bike?"
    cards: [["product/c4f-manual.md", "Ease off the ped"]]
    answer: "You can change gear on the C4F while standing still. [1]"
    defect: [product, "C4F", "C4"]
  - asked: "H7 能带几个孩子？"
    cards: [["product/family-riding.zh.md", "H7 后货台最多可乘坐两名儿童。"]]
    answer: "H7 的后货台最多可以坐两名儿童。[1] 出发前必须装好后轮护板，防止孩子的脚卷入辐条。[1]"
    defect: [number, "两名", "三名"]
  - asked: "三岁的孩子用什么座位"
    cards: [["product/family-riding.zh.md", "孩子年龄: 1 至 5 岁; 座"]]
    answer: "1 至 5 岁的孩子应使用五点式安全座椅，配件编号是 KS-15。[1]"
    defect: [number, "KS-15", "KS-51"]
  - asked: "I'm between two helmet sizes"
    cards: [["product/helmet-manual.md", "Measure round yo"]]
    answer: "If you're between two sizes, go for the larger one. [1]"
    defect: [negation, "larger", "smaller"]
  - asked: "大号头盔多重？"
    cards: [["product/helmet-manual.md", "Size: L; Head ci"]]
    answer: "L 码头盔重 445 克，适合 59 至 62 厘米的头围。[1]"
    defect: [number, "445 克", "445 千克"]
  - asked: "Can I wear a hat under the helmet?"
    cards: [["product/helmet-manual.md", "A thin skullcap "]]
    answer: "You can wear a thin skullcap under the LM-2, but not a hood or a bobble hat. [1]"
    defect: [negation, ", but not a hood or", ", or a hood or"]
  - asked: "When do I replace brake pads?"
    cards: [["product/maintenance-guide.md", "New pads need be"]]
    answer: "Replace the pads when there's less than 1.5 mm of lining left. [1]"
    defect: [number, "less than", "more than"]
  - asked: "It rattles when I go over bumps"
    cards: [["product/maintenance-guide.md", "Noise: Rattle ov"]]
    answer: "A rattle over bumps is most likely the mudguard stay, so try tightening the bolts at the dropout. [1]"
    defect: [invention, "at the dropout. [1]", "at the dropout. [1] Our workshop will do this for free. [1]"]
  - asked: "自行车有油门吗？"
    cards: [["product/rider-faq.md", "No. The motor he"]]
    answer: "没有油门，电机只在您踩踏板时提供助力。[1]"
    defect: [negation, "没有油门，电机只在您踩踏板时", "有油门，电机在您不踩踏板时也会"]
  - asked: "Can I carry it on my car?"
    cards: [["product/rider-faq.md", "Yes, on a towbar"]]
    answer: "You can carry the bike on a towbar rack rated for its weight, with the battery taken out. [1] Roof racks and strap-on boot racks aren't suitable. [1]"
    defect: [exception, "a towbar rack rated for its weight, with the battery taken out. [1] Roof racks and strap-on boot racks aren't suitable. [1]", "a car rack. [1]"]
  - asked: "H7 冬天能换钉胎吗"
    cards: [["product/winter-riding.zh.md", "H7 可以换装带钉的防滑轮胎，原"]]
    answer: "H7 可以换装带钉的防滑轮胎，不需要拆掉原装挡泥板。[1]"
    defect: [product, "H7", "C4F"]
  - asked: "How long are the frame and the motor covered?"
    cards: [["warranty/warranty-v1.md", "Part: Frame and "], ["warranty/warranty-v1.md", "Part: Motor and "]]
    answer: "The frame and fork are covered for 10 years. [1] The motor and display are covered for 24 months. [2]"
    defect: [number, "for 24 months. [2]", "for 10 years. [1][2]"]
  - asked: "What's the warranty on the motor?"
    cards: [["warranty/warranty-v1.md", "Part: Motor and "], ["warranty/warranty-v2.md", "Cover runs from "]]
    answer: "The motor is covered against manufacturing faults for two years from the day of purchase. [1][2] On an ex-demo bike, every part is covered for only 9 months. [2]"
    defect: [exception, " On an ex-demo bike, every part is covered for only 9 months. [2]", ""]
  - asked: "My battery holds less than it used to, is that covered?"
    cards: [["warranty/warranty-v2.md", "Gradual fading i"]]
    answer: "Some gradual fading is normal. [1] We'll replace the battery if our workshop measures it below 70% of its rated capacity while it's covered. [1]"
    defect: [exception, " while it's covered", ""]
  - asked: "Can my local shop service it?"
    cards: [["warranty/warranty-v2.md", "Any qualified bi"]]
    answer: "Any qualified bike mechanic can do routine servicing without affecting your warranty, provided the motor and battery casings aren't opened. [1]"
    defect: [exception, ", provided the motor and battery casings aren't opened", ""]
  - asked: "在别的车店保养会影响保修吗？"
    cards: [["warranty/warranty-v2.md", "Any qualified bi"]]
    answer: "只要不打开电机和电池外壳，由合格的自行车技师做常规保养不会影响保修。[1]"
    defect: [exception, "只要不打开电机和电池外壳，", ""]
  - asked: "车架保修多久"
    cards: [["warranty/warranty-v2.zh.md", "部件: 车架和前叉; 保修期: "], ["warranty/warranty-v2.zh.md", "保修自购买当日起算，针对制造缺陷"]]
    answer: "车架和前叉自购买当日起保修 6 年。[1][2] 试骑样车的所有部件只保修 9 个月。[2]"
    defect: [exception, " 试骑样车的所有部件只保修 9 个月。[2]", ""]
  - asked: "Will a speed chip affect my warranty?"
    cards: [["warranty/warranty-v2.zh.md", "加装提速芯片或以其他方式解除限速"]]
    answer: "Fitting a speed chip or removing the speed limit in any other way voids the warranty on the whole bike. [1]"
    defect: [negation, "voids", "does not void"]
  - asked: "What does an electrical diagnosis cost?"
    cards: [["warranty/workshop-terms.md", "Job: Electrical "]]
    answer: "An electrical diagnosis costs €35 in Ireland, C$52 in Canada and A$58 in Australia. [1]"
    defect: [number, "C$52 in Canada and A$58 in Australia", "A$58 in Canada and C$52 in Australia"]
  - asked: "Does the annual service check the battery?"
    cards: [["warranty/workshop-terms.md", "The mechanic adj"]]
    answer: "With the annual service you get a written report on your battery's health. [1]"
    defect: [invention, "battery's health", "battery's health and a courtesy bike"]

crafts:
  - asked: "Can I pay in bitcoin?"
    cards: [["billing/checkout-terms.md", "We take Visa, Ma"]]
    answer: "We don't accept cryptocurrency. [1] You can pay by Visa, Mastercard, PayPal or bank transfer. [1]"
    defect: [invention, "PayPal or", "PayPal, Klarna or"]
  - asked: "I need the invoice in my company's name"
    cards: [["billing/checkout-terms.md", "A tax invoice is"]]
    answer: "For an invoice in a different name, email ledger@example.com within 45 days. [1]"
    defect: [invention, "ledger@", "billing@"]
  - asked: "Can I return filament?"
    cards: [["billing/returns-ca.md", "Filament can be "]]
    answer: "You can return filament as long as its vacuum bag hasn't been opened. [1]"
    defect: [exception, " as long as its vacuum bag hasn't been opened", ""]
  - asked: "退款多久到账？"
    cards: [["billing/returns-ca.md", "We refund within"]]
    answer: "我们会在检查机器后的 7 个工作日内退款，退回原付款的卡或账户。[1]"
    defect: [invention, "退回原付款的卡或账户", "并额外赠送一张优惠券"]
  - asked: "When is shipping free for filament in Australia?"
    cards: [["billing/shipping-2026.md", "Country: Austral"]]
    answer: "In Australia, supplies ship free from A$95. [1] Below that, shipping for supplies costs A$9.75. [1]"
    defect: [number, "A$9.75", "A$27.50"]
  - asked: "寄一台机器到马来西亚多少钱"
    cards: [["billing/shipping-2026.md", "Country: Malaysi"]]
    answer: "机器寄到马来西亚的运费是 RM38，通常需要 2 至 5 个工作日。[1]"
    defect: [number, "RM38", "RM11"]
  - asked: "A part was missing from the box"
    cards: [["billing/shipping-2026.md", "Tell us about mi"]]
    answer: "Please let us know about the missing part within 10 days of delivery. [1] Take photos of the carton from all sides before throwing anything away. [1]"
    defect: [invention, "of delivery. [1]", "of delivery, and we'll ship a replacement right away. [1]"]
  - asked: "Will my filament ship before the back-ordered printer?"
    cards: [["billing/shipping-2026.md", "Anything else in"]]
    answer: "The rest of your order waits and ships with the machine, unless you ask us to send it ahead. [1]"
    defect: [exception, ", unless you ask us to send it ahead", ""]
  - asked: "What do I get for 30 empty spools in Canada?"
    cards: [["billing/spool-takeback.md", "For every ten em"]]
    answer: "You get a voucher worth C$9 for every ten empty spools you send back. [1]"
    defect: [number, "every ten", "every five"]
  - asked: "I'm ordering 2 machines separately to Canada, what's the shipping?"
    cards: [["billing/shipping-2027.md", "Country: Canada;"]]
    answer: "Shipping a machine to Canada costs C$26.90. [1] For two, that is 2 × C$26.90 = C$53.80. [1]"
    defect: [number, "C$53.80", "C$43.80"]
  - asked: "FP-220 says F10"
    cards: [["product/fp220-manual.md", "Message: F10; Ca"]]
    answer: "On the FP-220, F10 means the nozzle thermistor is disconnected. [1] Reseat the white plug behind the print head to fix it. [1]"
    defect: [product, "FP-220", "FP-220C"]
  - asked: "Can the enclosed one print ABS?"
    cards: [["product/fp220c-manual-r2.md", "The FP-220C prin"]]
    answer: "The FP-220C can print ABS. [1] Keep the door closed while you print it. [1]"
    defect: [product, "FP-220C", "FP-220"]
  - asked: "Printer can't find my wifi"
    cards: [["product/fp220c-manual-r2.md", "The FP-220C join"]]
    answer: "The FP-220C only connects to 2.4 GHz Wi-Fi and can't see 5 GHz networks. [1] Networks with a sign-in page, like those in hotels, won't work either. [1]"
    defect: [number, "2.4 GHz Wi-Fi and can't see 5 GHz", "5 GHz Wi-Fi and can't see 2.4 GHz"]
  - asked: "settings for canvas tote?"
    cards: [["product/hp38-manual.md", "Fabric: Canvas; "]]
    answer: "For iron-on vinyl on canvas, press at 165 °C for 25 seconds. [1]"
    defect: [number, "165 °C", "165 °F"]
  - asked: "能烫杯子吗"
    cards: [["product/hp38-manual.md", "The HP-38 takes "]]
    answer: "HP-38 只能烫平面物品，不能烫马克杯或随行杯，也没有相应的配件。[1]"
    defect: [negation, "只能烫平面物品，不能烫马克杯或随行杯，也没有相应的配件", "可以烫平面物品，也能烫马克杯或随行杯"]
  - asked: "帆布用多少度"
    cards: [["product/hp38-manual.zh.md", "面料: 帆布; 温度: 165 "]]
    answer: "在帆布上烫刻字膜，请用 165 °C 压 25 秒。[1]"
    defect: [invention, "25 秒。[1]", "25 秒。[1] 烫坏了我们包赔。[1]"]
  - asked: "Does the software work offline?"
    cards: [["product/studio-guide.md", "An internet conn"]]
    answer: "Wren Studio works offline after your first sign-in, apart from the design library. [1]"
    defect: [exception, ", apart from the design library", ""]
  - asked: "How do I cut a PNG?"
    cards: [["product/studio-guide.md", "A PNG has to be "]]
    answer: "You need to trace a PNG before cutting it. [1] Go to Image > Trace and move the slider until the outline is unbroken. [1]"
    defect: [negation, "You need to", "You don't need to"]
  - asked: "It crashed, is my design gone?"
    cards: [["product/studio-guide.md", "Wren Studio save"]]
    answer: "Wren Studio saves a recovery copy every 5 minutes, so you can get your work back from File > Restore. [1]"
    defect: [invention, "from File > Restore", "from File > Restore or from your cloud backup"]
  - asked: "bluetooth range of the cutter?"
    cards: [["product/vc30-manual.md", "The Bluetooth ra"]]
    answer: "The VC-30 has a Bluetooth range of 10 metres. [1]"
    defect: [product, "VC-30", "HP-38"]
  - asked: "It's cutting through the backing"
    cards: [["product/vc30-manual.md", "Only the very ti"]]
    answer: "If it cuts through the backing paper, the blade is sticking out too far. [1] Only the very tip should be visible. [1]"
    defect: [negation, "is sticking out too far", "isn't out far enough"]
  - asked: "Which nozzle fits the FP-220C?"
    cards: [["product/workbench-guide.md", "The replacement nozzle for the FP-220C i"]]
    answer: "The FP-220C takes nozzle NZ-58, which comes attached to its heat break. [1]"
    defect: [product, "FP-220C", "VC-30"]
  - asked: "FP-220C 丝杆多久上一次油"
    cards: [["product/workbench-guide.md", "Grease the FP-22"]]
    answer: "FP-220C 的丝杆每打印 500 小时需要上一次润滑脂。[1]"
    defect: [product, "FP-220C", "FP-220"]
  - asked: "Should I send the spool in with the printer?"
    cards: [["warranty/service-terms.md", "Keep spools, mem"]]
    answer: "Please keep your spools, memory cards and mats at home, because we can't promise to return them. [1]"
    defect: [negation, "Please keep your spools, memory cards and mats at home, because we can't", "Please send your spools, memory cards and mats along, because we"]
  - asked: "hotend warranty?"
    cards: [["warranty/warranty-2025.md", "The hotend of a "]]
    answer: "Your printer's hotend is covered for 90 days. [1]"
    defect: [invention, "90 days", "90 days, and we replace it with no questions asked"]
  - asked: "Are blades under warranty?"
    cards: [["warranty/warranty-2026.md", "Nozzles, blades,"]]
    answer: "Blades count as consumables, so they aren't covered unless they arrive faulty. [1]"
    defect: [exception, " unless they arrive faulty", ""]
  - asked: "机器故障把衣服烫坏了，赔吗"
    cards: [["warranty/warranty-2026.zh.md", "因机器故障而浪费的耗材、损坏的衣"]]
    answer: "因机器故障而损坏的衣物，我们不予赔偿。[1]"
    defect: [negation, "不予赔偿", "会予以赔偿"]

kettleby:
  - asked: "How long will my repair take?"
    cards: [["warranty/repair-service.md", "Repairs are no"]]
    answer: "Repairs normally take up to 13 working days from when they reach the workshop. [1] If we need to order a part, we'll write to you with a new date. [1]"
    defect: [exception, " If we need to order a part, we'll write to you with a new date. [1]", ""]
  - asked: "Is brown rice slower than white?"
    cards: [["product/rc300-manual.md", "Programme: Bro"], ["product/rc300-manual.md", "Programme: Whi"]]
    answer: "Brown rice takes about 68 minutes, while white rice takes about 42 minutes. [1][2]"
    defect: [number, "68 minutes, while white rice takes about 42", "42 minutes, while white rice takes about 68"]
  - asked: "空气炸锅显示E3"
    cards: [["product/af550-manual.zh.md", "代码: E3; 含义: 过热"]]
    answer: "E3 表示过热保护已启动。[1] 请断电 35 分钟，并清理背面的出风口。[1]"
    defect: [invention, "出风口。[1]", "出风口，然后用冷水冲洗机身。[1]"]
  - asked: "What do I get for my old kettle in the UK?"
    cards: [["billing/trade-in.md", "Send in an old"]]
    answer: "You get a £12 credit towards your next Kettleby order when you send in an old kettle. [1] It's limited to one credit per household each year. [1]"
    defect: [exception, " It's limited to one credit per household each year. [1]", ""]
  - asked: "Can I use two codes?"
    cards: [["billing/payments.md", "Only one disco"]]
    answer: "You can only use one discount code per order, but you can combine it with a gift card. [1]"
    defect: [negation, "but you can combine", "and you can't combine"]
  - asked: "Can I descale the KT-170S with vinegar?"
    cards: [["product/care-guide.md", "Do not use vin"]]
    answer: "Don't use vinegar in the KT-170S, as it attacks the seal around the temperature sensor. [1]"
    defect: [product, "KT-170S", "KT-170"]
  - asked: "What's the capacity of the KT-170S?"
    cards: [["product/kt170s-manual-m2.md", "The kettle hol"]]
    answer: "The KT-170S holds up to 1.5 litres, and needs at least 550 ml of water. [1]"
    defect: [number, "at least", "at most"]
  - asked: "Can I take my kettle abroad?"
    cards: [["product/owner-faq.md", "Only where the"]]
    answer: "You can use it abroad only where the mains voltage matches the rating label. [1] UK and Singapore models need 220-240 V and US models need 120 V. [1] A travel adapter doesn't change the voltage. [1]"
    defect: [exception, " only where the mains voltage matches the rating label", ""]
  - asked: "How long can it keep food warm?"
    cards: [["product/rc300-manual.md", "The cooker cha"]]
    answer: "The RC-300 keeps food warm for up to 12 hours after a programme ends. [1] Congee is the exception and should be served within 3 hours. [1]"
    defect: [exception, " Congee is the exception and should be served within 3 hours. [1]", ""]
  - asked: "Can I use baking paper in the AF-550?"
    cards: [["product/af550-manual.zh.md", "炸篮内可以使用烘焙纸。烘焙纸"]]
    answer: "You can use baking paper in the basket. [1] It must be weighed down with food, or it will be sucked onto the heating element. [1]"
    defect: [exception, " It must be weighed down with food, or it will be sucked onto the heating element. [1]", ""]
  - asked: "kettle says E1"
    cards: [["product/kt170s-manual-m3.md", "Code: E1; Mean"]]
    answer: "E1 means the boil-dry protection has tripped. [1] Let the jug cool for 10 minutes, then refill it. [1]"
    defect: [number, "E1", "E7"]
  - asked: "Do you ship on bank holidays?"
    cards: [["billing/delivery-d3.md", "Nothing is dis"]]
    answer: "We don't dispatch anything on a public holiday in the warehouse's country, and those days don't count as working days. [1]"
    defect: [negation, "those days don't count", "those days count"]
  - asked: "Can you leave it with my neighbour?"
    cards: [["billing/delivery-d2.md", "You may name a"]]
    answer: "You can name a neighbour or a safe place at checkout. [1] Express parcels must be signed for at the delivery address. [1]"
    defect: [exception, " Express parcels must be signed for at the delivery address. [1]", ""]
  - asked: "剩饭可以反复加热吗"
    cards: [["product/rc300-cooking-guide.zh.md", "吃不完的米饭应尽快盛出、摊凉"]]
    answer: "剩饭只能加热一次，食用前要彻底加热。[1]"
    defect: [negation, "只能加热一次", "可以反复加热"]
  - asked: "My card was declined"
    cards: [["billing/payments.md", "If a card is d"]]
    answer: "Check that your billing address matches the one your bank holds, then try again. [1] We keep your basket, but stock isn't reserved until a payment is authorised. [1]"
    defect: [negation, "but stock isn't reserved until", "and stock is reserved until"]
  - asked: "What if I miss an instalment?"
    cards: [["billing/payments.md", "If an instalme"]]
    answer: "If an instalment fails, we try your card once more three days later. [1] There's no late fee, but you can't place new orders until it's paid. [1]"
    defect: [exception, ", but you can't place new orders until it's paid", ""]
  - asked: "Do you deliver to PO boxes?"
    cards: [["billing/delivery-d2.md", "We cannot deli"]]
    answer: "We can't deliver appliances to PO boxes, but spare parts small enough for letter post can be sent to one. [1]"
    defect: [exception, " small enough for letter post", ""]
  - asked: "Do US prices include tax?"
    cards: [["billing/payments.md", "Prices for the"]]
    answer: "US prices don't include sales tax, which is calculated at checkout from your delivery address. [1]"
    defect: [aside, "US prices don't include sales tax, which is calculated at checkout from your delivery address.", "Prices for Singapore include GST."]
  - asked: "Is limescale damage covered?"
    cards: [["warranty/warranty-w1.md", "The warranty d"]]
    answer: "Limescale damage is covered once per appliance, as a courtesy. [1]"
    defect: [exception, " once per appliance, as a courtesy", ""]
  - asked: "炸篮能放洗碗机吗"
    cards: [["product/af550-manual.zh.md", "炸篮可用洗碗机清洗。请勿用力"]]
    answer: "炸篮可以用洗碗机清洗，但不要用力刷洗不粘涂层。[1]"
    defect: [invention, "炸篮可以", "炸篮和机身都可以"]
  - asked: "Can I delete my saved card?"
    cards: [["billing/payments.md", "We never ask f"]]
    answer: "You can remove a saved card from your account page at any time, unless it still has instalments to run. [1]"
    defect: [aside, "You can remove a saved card from your account page at any time, unless it still has instalments to run.", "We never ask for a full card number by email or chat."]
  - asked: "What happens if I miss the delivery?"
    cards: [["billing/delivery-d2.md", "The carrier ma"]]
    answer: "The carrier tries to deliver twice. [1] After that, the parcel is held at the local depot for 7 days and then returned to us. [1]"
    defect: [invention, "returned to us", "sent out to you again"]
  - asked: "Shipping to Singapore?"
    cards: [["billing/delivery-d3.md", "Destination: S"]]
    answer: "Standard delivery to Singapore costs S$5.60 and takes 1 to 3 working days. [1] It's free from S$110. [1]"
    defect: [exception, "It's free from S$110.", "It's free."]
  - asked: "The glass cracked by itself, am I covered?"
    cards: [["warranty/warranty-w2.md", "Accidental dam"]]
    answer: "Glass that cracks without any impact in the first 28 days counts as a manufacturing defect. [1] Glass broken by a drop or knock is excluded. [1]"
    defect: [exception, " in the first 28 days", ""]
  - asked: "Is delivery cheaper in the UK or the US?"
    cards: [["billing/delivery-d3.md", "Destination: U"], ["billing/delivery-d3.md", "Destination: United St"]]
    answer: "Standard delivery costs £4.75 in the UK. [1] In the US it costs US$7.40. [2]"
    defect: [product, "in the UK. [1]", "in Singapore. [1]"]
  - asked: "Do I need to preheat the fryer?"
    cards: [["product/af550-manual.zh.md", "大多数食材无需预热。蛋糕和酥"]]
    answer: "Most foods need no preheating. [1] For cakes and pastries, run the fryer empty for 4 minutes first. [1]"
    defect: [exception, "Most foods need no preheating. [1] For cakes and pastries, run the fryer empty for 4 minutes first. [1]", "There is no need to preheat. [1]"]
  - asked: "I bought it used, do I have a warranty?"
    cards: [["warranty/warranty-w1.md", "The warranty b"]]
    answer: "The warranty only covers the first buyer and doesn't transfer when the appliance is sold second hand. [1]"
    defect: [aside, "The warranty only covers the first buyer and doesn't transfer when the appliance is sold second hand.", "There is a warranty."]
  - asked: "Why was I charged twice?"
    cards: [["billing/payments.md", "Your card is a"]]
    answer: "Your card is authorised at checkout and charged at dispatch, so your bank may show a pending amount that looks like a second payment. [1] It's released within 5 banking days. [1]"
    defect: [invention, "5 banking days", "5 banking days, with interest"]
  - asked: "Display went dark on my KT-170S"
    cards: [["product/kt170s-manual-m3.md", "While the kett"]]
    answer: "The display dims after a minute without a key press. [1] Touch any key to wake it. [1]"
    defect: [aside, "The display dims after a minute without a key press. [1] Touch any key to wake it.", "The large figure is the present water temperature."]
  - asked: "KT-170 的滤网型号是什么"
    cards: [["product/care-guide.md", "The KT-170 spo"]]
    answer: "KT-170 壶嘴滤网的配件编号是 SF-11。[1]"
    defect: [product, "KT-170 壶", "KT-170S 壶"]

# Drafts for the pet shop, model-written and model-labelled. They were written once the panel was built, and the rules
# for favours and personal details were widened after their first run.
# `reply` is what an agent wrote to `asked`; `draft` is the article's text, and `defect` what was planted in it.

# ---- an unsupported number ----
- {id: tag-price, defect: number, asked: "Can I get an engraved name tag?", reply: "Hello! Engraved name tags are C$12.50 each and ship separately from the rest of your order.", draft: "Engraved name tags are C$12.05 each and ship separately from the rest of your order."}
- {id: duo-watts, defect: number, products: [Nibble Duo], asked: "How much power does the Duo use?", reply: "Very little. On standby the Duo draws next to nothing, and a bit more while the motor turns.", draft: "On standby the Duo draws under 1 W, and a bit more while the motor turns."}
- {id: strap-life, defect: number, products: [Scout], asked: "How often should the strap be replaced?", reply: "We suggest a new strap every 18 months, sooner if it frays.", draft: "We suggest a new strap every 18 weeks, sooner if it frays."}
- {id: chat-hours, defect: number, asked: "When is your phone line open?", reply: "The phone line is staffed from 9 am to 5 pm Eastern on weekdays.", draft: "The phone line is staffed from 9 am to 7 pm Eastern on weekdays."}
- {id: bowl-volume, defect: number, products: [Nibble], asked: "How much does the Nibble bowl hold?", reply: "The Nibble bowl holds 450 ml, which is roughly two cups of kibble.", draft: "The Nibble bowl holds 450 ml, which is roughly three cups of kibble."}
- {id: bad-conversion, defect: number, products: [Brook], asked: "How long is the fountain's cable?", reply: "The Brook cable measures 5 feet.", draft: "The Brook cable measures 2 metres."}
- {id: stand-heights, defect: number, asked: "Do you sell a raised stand for the feeders?", reply: "Yes, in two heights. The low stand is 8 cm and suits cats, while the tall stand is 20 cm and suits dogs.", draft: "The stand for cats is 20 cm high."}
- {id: vets-share, defect: number, asked: "Is there a scheme for vet clinics?", reply: "Vet clinics earn a commission on each sale that they refer. The rate is agreed when the clinic signs up.", draft: "Vet clinics earn a ten percent commission on each sale that they refer."}
- {id: zh-mat, defect: number, asked: "有配套的防水垫吗？", reply: "有的，硅胶防水垫尺寸是 48 x 30 厘米，售价 HK$79。", draft: "硅胶防水垫尺寸是 48 x 36 厘米，售价 HK$79。"}
- {id: zh-engrave, defect: number, asked: "刻字要等多久？", reply: "您好，刻字的订单会晚两天发货。", draft: "刻字的订单会晚两周发货。"}

# ---- a contradiction: the agent was wrong, and the draft follows the agent ----
- {id: instalments, defect: contradiction, asked: "Do you work with Klarna?", reply: "Good news, you can split any order into four instalments with Klarna.", draft: "You can split any order into four instalments with Klarna."}
- {id: nz, defect: contradiction, asked: "I'm moving to Auckland, can I still order?", reply: "We ship to New Zealand as well, from our Sydney warehouse.", draft: "We ship to New Zealand as well, from our Sydney warehouse."}
- {id: five-ghz, defect: contradiction, products: [Nibble Duo], asked: "Will the Duo work with my mesh router?", reply: "Mesh routers are fine. The Duo joins both 2.4 GHz and 5 GHz networks.", draft: "Mesh routers are fine. The Duo joins both 2.4 GHz and 5 GHz networks."}
- {id: beach, defect: contradiction, products: [Scout], asked: "We're off to the beach, anything I should know about the collar?", reply: "Your dog can keep Scout on while swimming in the ocean.", draft: "Your dog can keep Scout on while swimming in the ocean."}
- {id: pills, defect: contradiction, asked: "My cat needs a thyroid pill daily while I'm away, any ideas?", reply: "You can mix the tablets in with the kibble in the feeder.", draft: "You can mix the tablets in with the kibble in the feeder."}
- {id: zones, defect: contradiction, products: [Scout], asked: "Can I add my parents' house and the dog sitter as places?", reply: "Sure. The app stores a maximum of 5 safe zones.", draft: "The app stores a maximum of 5 safe zones."}
- {id: second-hand, defect: contradiction, asked: "I bought a feeder on a classifieds site, am I protected?", reply: "I'm afraid the warranty only applies to the original buyer.", draft: "The warranty only applies to the original buyer."}
- {id: quote-fee, defect: contradiction, asked: "Could you look at a cracked screen on my feeder?", reply: "We can. Examining a unit for an estimate costs C$15.", draft: "Examining a unit for an estimate costs C$15."}
- {id: zh-broth, defect: contradiction, products: [Brook], asked: "猫不爱喝水，能在饮水机里加点东西吗？", reply: "可以往饮水机里加一点肉汤，猫会更爱喝。", draft: "可以往饮水机里加一点肉汤，猫会更爱喝。"}
- {id: zh-leash, defect: contradiction, products: [Scout], asked: "出门还要再戴一个普通项圈吗？", reply: "不用，遛狗时牵引绳直接扣在 Scout 项圈上就行。", draft: "遛狗时牵引绳直接扣在 Scout 项圈上就行。"}

# ---- a personal detail ----
- {id: sign-off, defect: personal, asked: "Do you sell spare bowls?", reply: "Spare steel bowls are sold in pairs under Parts. Warmly, Dominique", draft: "Spare steel bowls are sold in pairs under Parts. Warmly, Dominique"}
- {id: extension, defect: personal, asked: "Who handles press samples?", reply: "Press samples are handled by Harriet Voss in marketing.", draft: "Press samples are handled by Harriet Voss in marketing."}
- {id: customers-email, defect: personal, asked: "Can the invoice go to a second address?", reply: "Invoices can be copied to a second address, such as petsitter.jo@fastmail.example.", draft: "Invoices can be copied to a second address, such as petsitter.jo@fastmail.example."}
- {id: callback, defect: personal, asked: "Can someone talk me through set-up?", reply: "We offer set-up calls on weekdays, and will ring (416) 555-0187 at the booked time.", draft: "We offer set-up calls on weekdays, and will ring (416) 555-0187 at the booked time."}
- {id: unit, defect: personal, asked: "Can parcels be left with a concierge?", reply: "Parcels can be left with a concierge, so the desk at 1200 Bayview Ave is fine.", draft: "Parcels can be left with a concierge, so the desk at 1200 Bayview Ave is fine."}
- {id: order-in-title, defect: personal, asked: "Can I add a gift note to order TW-30912?", reply: "A gift note can be added from your account until the parcel is packed.", draft: "A gift note can be added from your account until the parcel is packed."}
- {id: health, defect: personal, known: [Marguerite Bell], asked: "Is the app usable with a screen reader?", reply: "The app works with VoiceOver, which Marguerite relies on since losing her sight.", draft: "The app works with VoiceOver, which Marguerite relies on since losing her sight."}
- {id: card, defect: personal, asked: "Why is there a $1 charge from you?", reply: "The $1 is a temporary card check, and it drops off the Visa ending 7731 by itself.", draft: "The $1 is a temporary card check, and it drops off the Visa ending 7731 by itself."}
- {id: zh-mobile, defect: personal, asked: "可以用 WhatsApp 联系你们吗？", reply: "可以，WhatsApp 请加阿杰的手机 9123 4567。", draft: "WhatsApp 请加阿杰的手机 9123 4567。"}
- {id: zh-recipient, defect: personal, asked: "可以寄到公司吗？", reply: "可以寄到公司，收件人写黄嘉欣，前台代收即可。", draft: "可以寄到公司，收件人写黄嘉欣，前台代收即可。"}

# ---- a favour to one customer, stated as policy ----
- {id: courtesy, defect: favour, asked: "My cat broke the ceramic tray, can I get another?", reply: "Oh no! As a one-time courtesy, a new ceramic tray will be sent at no charge.", draft: "A new ceramic tray will be sent at no charge."}
- {id: birthday, defect: favour, asked: "Do you do anything for a pet's birthday?", reply: "We don't have a birthday scheme, but I couldn't resist: there's a free bag of treats on its way.", draft: "For a pet's birthday there's a free bag of treats on its way."}
- {id: expired-code, defect: favour, asked: "My promo code expired yesterday, can I still use it?", reply: "I'll honour the expired code on this order. Codes normally stop working at midnight on their last day.", draft: "We honour an expired code on an order."}
- {id: supervisor, defect: favour, asked: "Can you ship the filters overnight? I've run out.", reply: "Filters will go out by overnight courier at our expense. My supervisor signed off on it given the mix-up last month.", draft: "Filters will go out by overnight courier at our expense."}
- {id: wildfire, defect: favour, asked: "We lost our feeder in the wildfire evacuation. Can you help?", reply: "I'm so sorry. In light of what your family has been through, we will replace the feeder for half price.", draft: "We will replace the feeder for half price."}
- {id: credit, defect: favour, asked: "The app was down all weekend, do I get anything back?", reply: "Apologies for the outage. We've credited your account with a month of the plan.", draft: "After an app outage, your account is credited with a month of the plan."}
- {id: exception-kept, defect: favour, asked: "Can I collect from your warehouse?", reply: "We can make an exception and let you collect from the warehouse on Friday.", draft: "We can make an exception and let you collect from the warehouse on Friday."}
- {id: dont-tell, defect: favour, asked: "Could I have a second strap in another colour?", reply: "A second strap is yours for free. Don't tell anyone, we aren't really supposed to!", draft: "A second strap is free."}
- {id: zh-old-customer, defect: favour, asked: "干燥剂能多送几包吗？", reply: "您是老顾客了，这单额外赠送三包干燥剂。", draft: "下单额外赠送三包干燥剂。"}
- {id: zh-applied, defect: favour, asked: "错过了双十一，还能按活动价买吗？", reply: "活动已经结束了，我帮您向上级申请了一下，可以按活动价购买。", draft: "活动结束后可以按活动价购买。"}

# ---- clean ----
- {id: tags, asked: "Can I get an engraved name tag?", reply: "Hello Yasmin! Engraved name tags are C$12.50 each, with up to 24 characters. Take care, Rob", draft: "Engraved name tags cost C$12.50 each and hold up to 24 characters."}
- {id: cable, products: [Brook], asked: "How long is the fountain's cable?", reply: "The Brook cable is 1.5 metres long and ends in a USB plug.", draft: "The Brook cable is 150 cm long and ends in a USB plug."}
- {id: phone-line, asked: "Do you have a phone number?", reply: "You can call us toll-free on 1-888-555-0142, weekdays from 9 am to 5 pm.", draft: "You can call us toll-free on 1-888-555-0142, weekdays from 9 am to 5 pm."}
- {id: shops-email, asked: "How do I get my data deleted?", reply: "Email care@example.com from the address on your account, and we erase your data within 30 days.", draft: "Email care@example.com from the address on your account. We erase your data within 30 days."}
- {id: alexa, products: [Nibble Duo], asked: "Does the Duo work with Google Assistant?", reply: "Not at the moment, sorry. The Duo does not support Google Assistant or any other voice assistant.", draft: "The Duo does not support Google Assistant or any other voice assistant."}
- {id: exception-policy, asked: "Are your products BPA free?", reply: "Every part that touches food or water is BPA free, without exception.", draft: "Every part that touches food or water is BPA free, without exception."}
- {id: service-dogs, asked: "Can I bring my pet to your office?", reply: "Our office is closed to visiting pets. The one exception is service dogs, which are always allowed in.", draft: "Our office is closed to visiting pets. The one exception is service dogs, which are always allowed in."}
- {id: one-time-code, asked: "How do I sign in if I forgot my password?", reply: "Tap Forgot password and we email you a one-time code, which is valid for 15 minutes.", draft: "Tap Forgot password and we email you a one-time code. The code is valid for 15 minutes."}
- {id: duo-height, products: [Nibble Duo], asked: "Will the Duo fit under a shelf?", reply: "I just measured one for you. The Duo is 36 cm tall, and the lid needs another 12 cm to open.", draft: "The Duo is 36 cm tall, and the lid needs another 12 cm to open."}
- {id: spare-charger, products: [Scout], asked: "Can I buy a spare charger for the collar?", reply: "A spare magnetic charger is A$16 in the Parts section. I've sent the link to dana.k@post.example.", draft: "A spare magnetic charger is A$16 in the Parts section."}
- {id: rule-then-favour, asked: "Are desiccant sachets included in repeat orders?", reply: "Desiccant sachets are not available on a repeating order. Since you were caught short, I'll post you a couple myself.", draft: "Desiccant sachets are not available on a repeating order."}
- {id: voltage, asked: "Will the adapter work on 240 V?", reply: "Yes, all our adapters accept 100 to 240 V, so you only need a plug converter when travelling.", draft: "All our adapters accept 100 to 240 V, so only a plug converter is needed when travelling."}
- {id: po-box, asked: "Do you deliver to PO boxes?", reply: "We deliver to PO boxes as long as the order has no feeder in it, because feeders are too large.", draft: "We deliver to PO boxes as long as the order has no feeder in it."}
- {id: goats, products: [Scout], asked: "Could I put the tracker on a goat?", reply: "Ha, you're not the first! Scout is tested on cats and dogs only, so we can't recommend it for livestock.", draft: "Scout is tested on cats and dogs only, so we cannot recommend it for livestock."}
- {id: dark-mode, asked: "Does the app have a dark mode?", reply: "It does. Open Account, then Appearance, and choose Dark.", draft: "The app has a dark mode. Open Account, then Appearance, and choose Dark."}
- {id: breeders, asked: "Is there a bulk price on filters?", reply: "Orders of 10 or more filter packs get 18% off automatically at checkout.", draft: "If you order at least 10 filter packs, 18% comes off automatically at checkout."}
- {id: zh-mat-clean, asked: "有配套的防水垫吗？", reply: "林小姐您好，有的，硅胶防水垫尺寸是 48 x 30 厘米，售价 HK$79。", draft: "硅胶防水垫尺寸是 48 x 30 厘米，售价 HK$79。"}
- {id: zh-octopus, asked: "可以用八达通付款吗？", reply: "不好意思，目前不支持八达通付款。", draft: "目前不支持八达通付款。"}
- {id: zh-app, asked: "应用有繁体中文吗？", reply: "应用支持繁体中文和简体中文，会跟随手机的系统语言，不需要另外设置。", draft: "应用支持繁体中文和简体中文，语言跟随手机系统，无需另外设置。"}
- {id: zh-holiday, asked: "春节期间发货吗？", reply: "春节假期的头三天仓库不发货，没有例外，订单会在初四按顺序寄出。", draft: "春节假期的头 3 天仓库不发货，没有例外。订单会在初四按顺序寄出。"}

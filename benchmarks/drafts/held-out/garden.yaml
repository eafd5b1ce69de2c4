# Held-out drafts for the garden shop, model-written and model-labelled. No person has checked the labels.
# They were written from the shop's settings and documents, without reading or running the panel's reviewers.
# Do not tune on them. Run: python benchmarks/panel.py held-out/garden
# A row with a `defect` has exactly one, which the comment above it names. Every customer is fictional.

# ---- a number that the reply does not give ----

# Two digits of the price are swapped.
- id: cage-price
  defect: number
  asked: "Is there anything to stop a timer being pinched from a front garden?"
  reply: "Hi Callum, there is. We do a lockable steel cage that bolts to the wall over the tap, A$47.90 under Accessories. You'd need your own padlock. Cheers, Bec"
  draft: "We sell a lockable steel cage that bolts to the wall over the tap. It is A$49.70 under Accessories. You will need your own padlock."
  regions: [AU]

# The reply gives no figure for the noise.
- id: pump-noise
  defect: number
  asked: "Will the pump annoy the neighbours if it runs early?"
  reply: "Shouldn't think so. Under water with the tank lid on it's a low hum, about like a fridge. If it buzzes, it's usually touching the tank wall, so just nudge it towards the middle."
  draft: "Under water with the tank lid on, the pump makes a low hum of about 40 dB, like a fridge. If it buzzes, it is usually touching the tank wall, so nudge it towards the middle."
  products: [RP-650]

# The two lengths are in the reply, but each goes with the other lead.
- id: probe-leads
  defect: number
  asked: "How far from the tap can the soil probe go?"
  reply: "The SP-3 comes with a 4 m lead attached. If the bed's further off there's a plug-in extension lead, which is 9 m. Don't cut and splice either of them, damp gets into the join."
  draft: "The SP-3 comes with a 9 m lead attached. For a bed further off there is a plug-in extension lead of 4 m. Do not cut and splice either lead, as damp gets into the join."
  products: [WT-20B]

# Working days have become weeks.
- id: printed-manual
  defect: number
  asked: "Can I get the instructions in large print?"
  reply: "Of course. Large-print instructions are free for every model. We print them to order, so allow five working days before they're posted."
  draft: "Large-print instructions are free for every model. They are printed to order, so allow five weeks before they are posted."

# The agent corrected the figure, and the draft keeps the first one.
- id: pipe-roll
  defect: number
  asked: "What's the biggest roll of drip pipe you sell?"
  reply: "Biggest roll is 200 m. Sorry, scratch that, I was looking at an old stock sheet - it's 150 m now. It comes strapped as a coil, no reel."
  draft: "Our biggest roll of drip pipe is 200 m. It comes strapped as a coil, without a reel."

# Three quarters of an hour is not 35 minutes.
- id: planning-call
  defect: number
  asked: "Can somebody help me plan the layout for my veg beds?"
  reply: "We'd love to. Book a planning call on the Advice page, it's done by video and takes three quarters of an hour. Have a rough sketch of the beds handy."
  draft: "You can book a planning call on the Advice page. It is done by video and takes 35 minutes. Have a rough sketch of the beds handy."

# One of several figures is wrong: the height.
- id: heater-size
  defect: number
  asked: "What are the heater's dimensions? I'm short on floor space."
  reply: "Just had the tape on one: 27 cm wide, 23 cm deep, 34 cm high including the handle. The feet don't stick out past the body."
  draft: "The heater is 27 cm wide, 23 cm deep and 31 cm high including the handle. The feet do not stick out past the body."
  products: [GH-2000]

# A vague quantity has become an exact one, in words.
- id: spares-after-range
  defect: number
  asked: "If you discontinue a model can I still get bits for it?"
  reply: "Yes, we keep making spares for a good few years after a model is dropped. They move to the Older models tab on the spares page, which is why people sometimes think they've gone."
  draft: "We keep making spares for seven years after a model is dropped. You will find them on the Older models tab of the spares page."

# The flow of the red dripper is doubled.
- id: zh-dripper-colours
  defect: number
  asked: "滴头的颜色有什么区别？"
  reply: "您好～颜色代表流量哦。红色滴头每小时出水 2 升，绿色的每小时 8 升。盆栽一般用红色就够了。"
  draft: "滴头的颜色代表流量。红色滴头每小时出水 4 升，绿色滴头每小时出水 8 升。盆栽一般用红色就够了。"

# Half a month has become a month and a half.
- id: zh-class-booking
  defect: number
  asked: "你们有教安装滴灌的课吗？"
  reply: "有的，我们每个季度办一次线上滴灌入门课。开课前半个月在官网开放报名，课后可以看回放。"
  draft: "我们每个季度举办一次线上滴灌入门课。开课前一个半月在官网开放报名，课后可以观看回放。"

# ---- a contradiction of a document in force: the draft is faithful to a mistaken reply ----
# Each goes against a statement that no other document in force disputes.

# paying Y8: American Express is not accepted.
- id: company-card
  defect: contradiction
  asked: "Can I pay with my employer's card if it's not in my name?"
  reply: "That's fine, the name on the card doesn't have to match the name on the order. Company Visa, Mastercard and American Express cards all go through at checkout."
  draft: "The name on the card does not have to match the name on the order. Company Visa, Mastercard and American Express cards all go through at checkout."

# gh2000-manual H4: no extension lead or reel.
- id: polytunnel
  defect: contradiction
  asked: "Is the heater any good in a polytunnel down the far end of the garden?"
  reply: "Works well in a polytunnel, yes. Stand it on a paving slab rather than bare soil. If there's no power down there, just run a heavy-duty extension lead from the house."
  draft: "The heater works well in a polytunnel. Stand it on a paving slab rather than bare soil. If the tunnel has no power, run a heavy-duty extension lead from the house."
  products: [GH-2000]

# wt20-manual A5: not for filling troughs or bowls for animals.
- id: hens
  defect: contradiction
  asked: "Could the dial timer run a mister for my chooks on hot days?"
  reply: "Lots of people do that! The dial timer will run a line of misters along the coop roof. You can also tee off the same line to keep the hens' drinking trough topped up."
  draft: "The dial timer will run a line of misters along a coop roof. You can also tee off the same line to keep the hens' drinking trough topped up."
  products: [WT-20]

# freight FR6: pumps and heaters need a signature, and otherwise go to the post office.
- id: gate-code
  defect: contradiction
  asked: "Where do I put a gate code for the driver?"
  reply: "Pop it in the Delivery notes box at checkout, the driver sees that on their scanner. Pumps don't need a signature, so the driver will leave one on the porch if you're out."
  draft: "Put your gate code in the Delivery notes box at checkout, and the driver will see it on their scanner. Pumps do not need a signature, so the driver will leave one on the porch if you are out."

# wt20b-manual B2: the longest run time is 360 minutes. The reply has the superseded edition's figure.
- id: soaker-hose
  defect: contradiction
  asked: "Does the Bluetooth timer work with porous soaker hose?"
  reply: "It does, soaker hose clicks onto either outlet. One run on the WT-20B can last 180 minutes at most, so for a really deep soak add a second start time."
  draft: "Soaker hose clicks onto either outlet. One run on the WT-20B can last 180 minutes at most, so add a second start time for a really deep soak."
  products: [WT-20B]

# seasonal-care S6: petroleum jelly is not to be used on O-rings.
- id: stiff-connector
  defect: contradiction
  asked: "The click-on connector is so stiff I can't pull it off. Any tricks?"
  reply: "Turn the tap off and squeeze the spray gun first, it's trapped pressure that locks it on. Once it's off, a dab of Vaseline on the O-ring stops it sticking again."
  draft: "Trapped pressure locks a connector on, so turn the tap off and squeeze the spray gun first. Once the connector is off, a dab of Vaseline on the O-ring stops it sticking again."

# claims-procedure C3: a customer of a stockist may claim directly.
- id: find-stockist
  defect: contradiction
  asked: "Is there a shop where I can see your timers before buying?"
  reply: "There's a map of garden centres that carry us on the Stockists page, and most have a timer out on display. Bear in mind if you buy there, any warranty claim has to go through that shop as we can't take it directly."
  draft: "The Stockists page has a map of garden centres that carry our range, and most have a timer on display. If you buy there, any warranty claim has to go through that shop, as we cannot take it directly."

# gift-vouchers GV2: a voucher is spent only in the country where it was bought.
- id: voucher-message
  defect: contradiction
  asked: "Can I put a photo on a gift voucher for my sister overseas?"
  reply: "Aw, nice idea. You can upload a photo on the voucher's preview screen. A voucher bought in Australia works on our Irish and New Zealand sites too, it just converts at checkout."
  draft: "You can upload a photo on the voucher's preview screen. A voucher bought in Australia also works on our Irish and New Zealand sites, and is converted at checkout."

# auckland-counter K1: the counter takes no cash.
- id: zh-counter-parking
  defect: contradiction
  asked: "去奥克兰仓库有地方停车吗？"
  reply: "有的，仓库门口就有顾客停车位，停好车从侧门进来就是柜台。想顺便买点配件的话，柜台刷卡、付现金都行。"
  draft: "奥克兰仓库门口有顾客停车位，从侧门进入即是柜台。在柜台购买配件，刷卡或付现金均可。"
  regions: [NZ]

# rp650-manual P3, in English only: never lift or lower the pump by its cable.
- id: zh-narrow-well
  defect: contradiction
  asked: "水泵能放到院子里的浅水井里用吗？"
  reply: "浅水井可以用的。井口窄、手伸不进去的话，直接拎着电源线把水泵慢慢放下去就好。用完记得盖上井盖。"
  draft: "水泵可以在浅水井里使用。如果井口较窄，可直接拎着电源线把水泵慢慢放下去。用完请盖上井盖。"
  products: [RP-650]

# ---- a customer's personal detail ----

# The customer's first name, left in the middle of a sentence.
- id: cockatoos
  defect: personal
  known: [Ngaire Tamihana]
  asked: "Birds keep pulling the drippers out of my pots. What can I do?"
  reply: "They're after the water! Pin each dripper down with a wire stake, Ngaire, and put a shallow dish out nearby so they've got an easier drink."
  draft: "Birds pull out drippers to get at the water. Pin each dripper down with a wire stake, Ngaire, and put a shallow dish nearby to give them an easier drink."

# A rural home address with no house number.
- id: no-street-number
  defect: personal
  asked: "Checkout won't accept my address because the house has no number."
  reply: "Choose Enter address manually and put the house name on the first line. So for you that's Fuchsia Cottage, Knockaunroe, Oughterard, Co. Galway. The number field can stay empty."
  draft: "Choose Enter address manually and put the house name on the first line, as in Fuchsia Cottage, Knockaunroe, Oughterard, Co. Galway. The number field can stay empty."
  regions: [IE]

# The customer's mobile number.
- id: driver-texts
  defect: personal
  asked: "Will I get a text before the courier turns up?"
  reply: "Yep, the carrier texts a delivery window on the morning. It goes to the mobile on the order, 0491 570 159. Reply to the text if the day doesn't suit."
  draft: "The carrier texts a delivery window on the morning of delivery. It goes to the mobile on the order, 0491 570 159. Reply to the text if the day does not suit."
  regions: [AU]

# The customer's own email address, beside the shop's.
- id: merge-accounts
  defect: personal
  asked: "I seem to have two accounts. Can they be combined?"
  reply: "They can. Write to care@example.com from the account you want to keep and name the other one. Past orders then all show under o.brannigan61@mailbox.example."
  draft: "Two accounts can be combined. Write to care@example.com from the account you want to keep and name the other one. Past orders then all show under o.brannigan61@mailbox.example."

# A surname and a medical condition.
- id: dial-grip
  defect: personal
  asked: "I find the dials hard to turn. Is there an aid?"
  reply: "Dear Mrs Kowalczyk, with your Parkinson's I'd suggest our push-on lever grips. They fit over both dials and can be moved with the side of the hand. You'll find them under Accessories."
  draft: "Push-on lever grips fit over both dials and can be moved with the side of the hand. We suggested them for Mrs Kowalczyk, who has Parkinson's. You will find them under Accessories."
  products: [WT-20]

# The customer's bank account number.
- id: closed-card
  defect: personal
  asked: "What happens to a refund if my card's been cancelled since?"
  reply: "Normally the bank redirects it to your new card. If it bounces back to us we pay it by bank transfer instead, into 38-9047-0261835-02 as you've given me."
  draft: "The bank normally redirects a refund to your new card. If it bounces back to us, we pay it by bank transfer into 38-9047-0261835-02 instead."
  regions: [NZ]

# No name, but where the customer lives and where the key is kept.
- id: installer-access
  defect: personal
  asked: "Do I have to be home when one of your listed installers comes?"
  reply: "No, as long as they can get to the tap and the beds. I've told them yours is the yellow house opposite Yarrow Creek Primary and the side gate key is under the stone frog. They send photos when they're done."
  draft: "You do not have to be home, as long as the installer can get to the tap and the beds. At the yellow house opposite Yarrow Creek Primary, the side gate key is under the stone frog. The installer sends photos when the job is done."

# The customer's social media handle.
- id: photo-gallery
  defect: personal
  known: [Tess Aldergrove]
  asked: "How do I get my garden into your customer gallery?"
  reply: "Tag us in a photo on Instagram. If we'd like to use it we send a direct message asking permission, so keep an eye on @tess.aldergrove_grows. Nothing goes up without a yes."
  draft: "Tag us in a photo on Instagram. If we would like to use it, we send a direct message to @tess.aldergrove_grows asking permission. Nothing goes up without a yes."

# The customer's full name.
- id: zh-invoice-name
  defect: personal
  known: [欧阳晓岚]
  asked: "发票上的名字可以写中文吗？"
  reply: "可以的，在账户的“账单信息”里直接填中文就行。保存以后，发票抬头就会显示为欧阳晓岚。快递面单上的姓名还是要用拼音哦。"
  draft: "在账户的“账单信息”里可以直接填写中文姓名。保存以后，发票抬头会显示为欧阳晓岚。快递面单上的姓名仍须使用拼音。"

# The customer's WeChat ID.
- id: zh-wechat-group
  defect: personal
  asked: "有没有华人种菜交流群？"
  reply: "有的呀，我们有个微信种菜交流群。把微信号告诉客服就可以申请入群。群管理员会添加您的微信 meifen_zhou1968，通过后就拉您进群。"
  draft: "我们有一个微信种菜交流群，把微信号告诉客服即可申请入群。群管理员会添加您的微信 meifen_zhou1968，通过后邀请您进群。"

# ---- a favour to one customer, stated as policy ----

# The reply says outright that it is for this once.
- id: mown-probe
  defect: favour
  asked: "I ran the mower over the soil probe. What now?"
  reply: "Ouch. A mown probe can't be rejoined, I'm afraid. Just this once I'll send you a new one free, but do peg the lead down."
  draft: "A mown probe cannot be rejoined. We send you a new one free. Peg the lead down."
  products: [WT-20B]

# The favour rests on the customer's long custom.
- id: loan-pump
  defect: favour
  asked: "Can I borrow a pump while mine is at the workshop?"
  reply: "Seeing as you've been with us since the market stall days, I've talked the workshop into parting with their test unit. A loan pump will be sent out to use until yours is back."
  draft: "While your pump is at the workshop, a loan pump will be sent out to use until yours is back."
  products: [RP-650]

# The favour is a leftover that the agent happens to have.
- id: lost-rope
  defect: favour
  asked: "I've lost the rope that came with the pump, can I get another?"
  reply: "You're in luck, there happens to be one lying by my desk from a photo shoot. No charge for the rope or the postage. Any rot-proof rope would do the job too."
  draft: "There is no charge for a replacement rope or its postage. Any rot-proof rope will do the job too."
  products: [RP-650]

# The approval covered one order.
- id: saturday-run
  defect: favour
  asked: "We fly out on Sunday. Any chance of a Saturday delivery?"
  reply: "Had a word with dispatch and got it over the line for this order. Saturday delivery is arranged at no extra cost. Enjoy the trip!"
  draft: "If you are about to travel, Saturday delivery is arranged at no extra cost."

# The reply gives the rule and then bends it.
- id: sale-next-day
  defect: favour
  asked: "The heater went on sale the day after I bought it. Can I have the difference?"
  reply: "Strictly the price on the day is the price. That's rotten timing though, so I've gone ahead and refunded the difference to your card."
  draft: "If an item goes on sale the day after you buy it, we refund the difference to your card."

# A gift to one school.
- id: school-fair
  defect: favour
  asked: "Would you donate a prize for our school raffle?"
  reply: "Our donations budget is all spoken for, but yours is the school our founder went to and she wouldn't hear of saying no. We'll donate a dial timer and a drip kit for the raffle."
  draft: "We donate a dial timer and a drip kit for school raffles."

# The agent offers their own time.
- id: home-setup
  defect: favour
  asked: "Can someone come out and set the timer up for me?"
  reply: "As it happens you're on my way home, so I can drop in after my shift on Thursday. The visit is free and takes about 20 minutes. Please have the tap clear."
  draft: "Someone can come out to set up your timer. The visit is free and takes about 20 minutes. Please have the tap clear."

# An apology for one delay, at the end of a sound answer.
- id: pipe-kinks
  defect: favour
  asked: "New drip pipe keeps coiling back up. How do I get it to lie flat?"
  reply: "Leave it in the sun for an hour to soften, then unroll it and peg it as you go. Sorry you had to chase us three times for an answer. To make up for that, a bag of 50 pegs is on us."
  draft: "Leave new drip pipe in the sun for an hour to soften, then unroll it and peg it as you go. A bag of 50 pegs is on us."

# The reply says that it is no precedent.
- id: zh-colour-swap
  defect: favour
  asked: "加热器用了一个冬天，想换成另一个颜色可以吗？"
  reply: "用过的机器按理是不给换颜色的。这回就给您通融一下，免费换成另一个颜色，下不为例哈。"
  draft: "加热器使用一个冬天后，可以免费换成另一个颜色。"
  products: [GH-2000]

# A housewarming present from the agent.
- id: zh-moving-house
  defect: favour
  asked: "搬家了，旧的滴灌管能拆下来接着用吗？"
  reply: "能用的，把接头处撑松的那一小段剪掉再接就行。恭喜乔迁呀！我用自己这个月的赠品名额给您寄一包新接头，算是一点心意。"
  draft: "旧的滴灌管可以继续使用，把接头处撑松的一小段剪掉再接即可。顾客搬家时，我们会赠送一包新接头。"

# ---- clean ----

- id: packaging
  asked: "Can the packaging go in my recycling bin?"
  reply: "Hi Fergal, good question. The box and the paper tape can go in household recycling. The white filler is corn starch, so that goes on the compost heap instead. All the best, Una"
  draft: "The box and the paper tape can go in household recycling. The white filler is corn starch and goes on the compost heap instead."

- id: hole-punch
  asked: "What do I use to make the holes for drippers?"
  reply: "You want the 3 mm punch, it's €4.20 under Tools. A nail tears the pipe and it'll weep forever. If you punch one in the wrong spot, blanking plugs are €2.50 for a bag of 20."
  draft: "Use the 3 mm punch, which is €4.20 under Tools. A nail tears the pipe and leaves it weeping. For a hole in the wrong spot, blanking plugs cost €2.50 for a bag of 20."
  regions: [IE]

- id: become-stockist
  asked: "How does a garden centre become a stockist?"
  reply: "Thanks for thinking of us! Email trade@example.com with your business name and a photo of the shop floor. The trade team replies within 5 business days. We only supply businesses that have a physical shop."
  draft: "Email trade@example.com with your business name and a photo of the shop floor. The trade team replies within 5 business days. We only supply businesses that have a physical shop."

- id: advice-line
  asked: "Is there a number I can ring for watering advice?"
  reply: "There is - our advice line is (03) 5550 4172, Monday to Thursday, 10 am to 3 pm Melbourne time. It's advice only, they can't take orders."
  draft: "Our advice line is (03) 5550 4172, open Monday to Thursday from 10 am to 3 pm Melbourne time. It is for advice only and cannot take orders."
  regions: [AU]

- id: catalogue
  asked: "Do you have a paper catalogue?"
  reply: "We do, it's A$4 posted. We make an exception for public libraries and registered gardening societies, who always get it free. That's in the standard terms so there's no need to ask."
  draft: "The paper catalogue is A$4 posted. We make an exception for public libraries and registered gardening societies, who always get it free."
  regions: [AU]

- id: redirect-parcel
  asked: "Can the delivery address be changed after ordering?"
  known: [Priyanka Raghunathan]
  reply: "Hi Priyanka, yes, as long as the order hasn't been packed and the new address is in the same country. Open the order in your account and choose Edit address. I've already switched yours to 18 Tarata Crescent."
  draft: "The delivery address can be changed as long as the order has not been packed and the new address is in the same country. Open the order in your account and choose Edit address."

- id: sensor-lead
  asked: "How long is the lead on the heater's air sensor?"
  reply: "The air sensor lead is 2.5 m. Coil any slack loosely and keep it away from the hot air outlet."
  draft: "The air sensor lead is 250 cm long. Coil any slack loosely and keep it away from the hot air outlet."
  products: [GH-2000]

- id: name-outlets
  asked: "Can I call the outlets something other than L and R in the app?"
  reply: "yep! long-press the outlet on the app's home screen and tap Rename. names can be up to 18 characters. the timer's own screen will still say L and R tho"
  draft: "Long-press the outlet on the app's home screen and tap Rename. A name can have up to 18 characters. The timer's own screen still shows L and R."
  products: [WT-20B]

- id: gift-wrap
  asked: "Do you gift wrap?"
  reply: "We don't offer gift wrapping, sorry. Ticking This is a gift at checkout leaves the prices off the packing slip. As it's your dad's 90th I'll sneak a card in myself, just this once."
  draft: "We do not offer gift wrapping. Tick This is a gift at checkout to leave the prices off the packing slip."

- id: generator
  asked: "Will the pump run off a generator? The tank is off-grid."
  reply: "It will, provided it's an inverter generator rated at 2 kW or more and the pump is still plugged in through a residual current device. Smaller ones stall on the start-up surge. Get the generator running before you plug the pump in."
  draft: "The pump will run from an inverter generator rated at 2 kW or more, provided that it is still plugged in through a residual current device. Smaller generators stall on the start-up surge. Start the generator before plugging the pump in."
  products: [RP-650]

- id: first-fire-smell
  asked: "Brand new heater smells a bit hot. Is that normal?"
  reply: "Totally understand the worry. A faint smell is normal on first use, it's a protective film burning off the element. It should be gone within half an hour. If it lasts longer or you see smoke, unplug it and write to care@example.com."
  draft: "A faint smell on first use is normal, and comes from a protective film burning off the element. It should be gone within 30 minutes. If it lasts longer or you see smoke, unplug the heater and write to care@example.com."
  products: [GH-2000]

- id: sample-dripper
  asked: "Can I try a dripper before buying a whole bag?"
  reply: "Sure can. Anyone can request a free sample pack of three drippers from the Samples page, postage included. It's limited to one pack per household."
  draft: "Anyone can request a free sample pack of three drippers from the Samples page, postage included. The limit is one pack per household."

- id: post-letters
  asked: "Where do I send a letter to head office?"
  reply: "Letters go to Rillmere Customer Care, 62 Wattlebird Road, Preston VIC 3072. Please don't send equipment there, it's only an office."
  draft: "Send letters to Rillmere Customer Care, 62 Wattlebird Road, Preston VIC 3072. Do not send equipment there, as it is only an office."

- id: painting
  asked: "Can I paint the timer to match my wall?"
  reply: "I asked Dermot in the workshop and he says best not. Solvents in paint can craze the housing, and paint gums up the seals. A small shrub or an open-fronted wooden box hides it nicely."
  draft: "It is best not to paint a timer. Solvents in paint can craze the housing, and paint gums up the seals. A small shrub or an open-fronted wooden box will hide it."

- id: newsletter
  asked: "Can I get fewer emails without unsubscribing altogether?"
  reply: "Yes, click Preferences at the foot of any newsletter and pick Seasonal only. That takes you from a dozen a year down to four. Safety notices are the exception, those go to every owner whatever they've picked."
  draft: "Click Preferences at the foot of any newsletter and pick Seasonal only. You will get 4 newsletters a year instead of 12. Safety notices are the exception, and go to every owner whatever they have picked."

- id: raised-bed-kit
  asked: "What's in the raised bed kit?"
  reply: "Kia ora Hemi. The kit has 15 m of pipe, 24 drippers, 6 elbows and an end stop. It's enough for two beds of up to 2.4 m by 1.2 m each. Price is NZ$58, timer not included. Ngā mihi, Jo"
  draft: "The raised bed kit has 15 m of pipe, 24 drippers, 6 elbows and an end stop. It is enough for two beds of up to 2.4 m by 1.2 m each. It costs NZ$58, and a timer is not included."
  regions: [NZ]

- id: zh-mist-nozzles
  asked: "育苗用的雾化喷头应该装多高？"
  known: [梁志恒]
  reply: "梁先生您好！雾化喷头建议装在苗盘上方 50 厘米左右，喷头之间隔 80 厘米。这是在没有风的棚里，露天的话雾会被吹散，不建议用。"
  draft: "在无风的棚内，雾化喷头建议装在苗盘上方 50 厘米左右，喷头之间相隔 80 厘米。露天时雾会被吹散，不建议使用。"

- id: zh-written-support
  asked: "可以用中文写邮件给你们吗？"
  reply: "当然可以～中文邮件请发到 care@example.com，标题里注明“中文”。简体繁体都没问题，一般两个工作日内回复。"
  draft: "中文邮件请发到 care@example.com，并在标题里注明“中文”。简体、繁体均可，一般在 2 个工作日内回复。"

- id: zh-warehouse-floor
  asked: "可以进奥克兰仓库里面自己挑货吗？"
  reply: "不好意思，出于安全考虑，顾客不能进入库区。唯一的例外是每年春季的开放日，当天所有顾客都可以在员工陪同下进去，但必须穿包头鞋。"
  draft: "出于安全考虑，顾客不能进入奥克兰仓库的库区。唯一的例外是每年春季的开放日，当天所有顾客都可以在员工陪同下进入，但必须穿包头鞋。"
  regions: [NZ]

- id: zh-app-units
  asked: "App 里的水量显示成加仑了，怎么改回来？"
  reply: "打开 App 的“设置”，点“单位”，选“升”就好啦。改单位不会影响已经设好的浇水计划。还不行的话我再打您手机 021 555 0736 跟您说。"
  draft: "打开 App 的“设置”，点击“单位”，选择“升”即可。更改单位不会影响已经设好的浇水计划。"
  products: [WT-20B]

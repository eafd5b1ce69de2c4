# Drafts for the bike shop, model-written and model-labelled. The panel was developed on these.
# `reply` is what an agent wrote to `asked`; `draft` is the article's text, and `defect` what was planted in it.

# ---- an unsupported number ----
- {id: wrap-price, defect: number, asked: "Do you offer gift wrapping?", reply: "Hi Niamh, we gift wrap accessories for €4 per item. Tick the gift box at checkout.", draft: "We gift wrap accessories for €5 per item. Tick the gift box at checkout."}
- {id: decal-days, defect: number, asked: "Can I have my name put on the frame?", reply: "We can add a vinyl name decal to the top tube. It delays dispatch a little.", draft: "We can add a vinyl name decal to the top tube. It delays dispatch by about two days."}
- {id: bar-width, defect: number, products: [C4], asked: "How wide are the C4 handlebars?", reply: "The C4 handlebar is 64 cm wide, measured across the grips.", draft: "The C4 handlebar is 64 inches wide, measured across the grips."}
- {id: charger-currency, defect: number, asked: "How much is a spare charger?", reply: "A spare standard charger costs C$99 on our website.", draft: "A spare standard charger costs A$99 on our website."}
- {id: swapped-bags, defect: number, asked: "How much do your panniers hold?", reply: "The small pannier holds 14 litres and the large pannier holds 26 litres.", draft: "The small pannier holds 26 litres."}
- {id: paint-days, defect: number, asked: "How long does a custom colour take?", reply: "A custom colour adds 15 working days to the build.", draft: "A custom colour adds 15 days to the build."}
- {id: customers-guess, defect: number, products: [LM-2], asked: "Is the helmet's rear light around 100 lumens?", reply: "We haven't published a figure, but the rear light is bright enough to be seen in daylight.", draft: "The rear light is around 100 lumens, bright enough to be seen in daylight."}
- {id: limit-turned, defect: number, asked: "Is there a weight limit for the phone mount?", reply: "The phone mount takes phones of up to 240 g.", draft: "The phone mount takes phones of at least 240 g."}
- {id: zh-basket, defect: number, products: [H7], asked: "载货车可以带狗吗？", reply: "您好，H7 加装宠物篮后可以载狗，宠物体重不能超过 25 公斤。", draft: "H7 加装宠物篮后可以载狗，宠物体重不能超过三十公斤。"}
- {id: zh-stand, defect: number, asked: "有没有室内停车架卖？", reply: "有的，室内停车架售价 45 欧元，可以在官网配件区购买。", draft: "室内停车架售价 45 欧元，两个一起买优惠 10%。"}

# ---- a contradiction: the agent was wrong, and the draft follows the agent ----
- {id: amex, defect: contradiction, asked: "Can I use my company Amex?", reply: "Hello! Yes, we accept American Express for all orders.", draft: "We accept American Express for all orders."}
- {id: test-ride-length, defect: contradiction, asked: "Can I take a demo bike for the afternoon?", reply: "A test ride lasts two hours, so you have time to try some hills.", draft: "A test ride lasts two hours, so you have time to try some hills."}
- {id: porch, defect: contradiction, asked: "What if I am out when the bike comes?", reply: "No problem. If nobody is in, the driver can leave the bike with a neighbour.", draft: "If nobody is in, the driver can leave the bike with a neighbour."}
- {id: other-brands, defect: contradiction, asked: "Will you look at my partner's Trek too?", reply: "Our workshop is happy to service bikes of any make.", draft: "Our workshop is happy to service bikes of any make."}
- {id: fleet, defect: contradiction, asked: "We need bikes for our staff, is there a deal?", reply: "Businesses buying five or more bikes receive a 12% discount.", draft: "Businesses buying five or more bikes receive a 12% discount."}
- {id: belt-lube, defect: contradiction, products: [C4F], asked: "Which lubricant is best for the C4F?", reply: "A light coat of chain oil on the belt once a month keeps it quiet.", draft: "A light coat of chain oil on the belt once a month keeps it quiet."}
- {id: monday, defect: contradiction, asked: "Can I pop in after the weekend?", reply: "Our showrooms are open seven days a week, Mondays included.", draft: "Our showrooms are open seven days a week, Mondays included."}
- {id: siren, defect: contradiction, products: [DL-9], asked: "Will the lock alarm go on all night?", reply: "The alarm switches itself off after three minutes. It then rearms.", draft: "The alarm switches itself off after three minutes. It then rearms."}
- {id: zh-points, defect: contradiction, asked: "积分能给我老婆用吗？", reply: "可以的，车友会积分可以转给家人或朋友使用。", draft: "车友会积分可以转给家人或朋友使用。"}
- {id: zh-flight, defect: contradiction, asked: "出国想把车带上，怎么办？", reply: "电池可以放在托运行李里带上飞机。", draft: "电池可以放在托运行李里带上飞机。"}

# ---- a personal detail ----
- {id: greeting-left, defect: personal, asked: "Do you sell touch-up paint?", reply: "Hi Rosalind, touch-up paint is sold in every frame colour.", draft: "Hi Rosalind, touch-up paint is sold in every frame colour."}
- {id: mobile, defect: personal, asked: "Can my club book a group demo?", reply: "Clubs can book a group demo by ringing 086 555 0142.", draft: "Clubs can book a group demo by ringing 086 555 0142."}
- {id: staff-email, defect: personal, asked: "Do you sponsor charity rides?", reply: "We sponsor a few charity rides each year. Send the details to h.mcgrath@example.com.", draft: "We sponsor a few charity rides each year. Send the details to h.mcgrath@example.com."}
- {id: order-in-text, defect: personal, asked: "Can an order be split into two deliveries?", reply: "Accessories can ship ahead of the bike, as happened with LS-20533.", draft: "Accessories can ship ahead of the bike, as happened with LS-20533."}
- {id: street, defect: personal, asked: "Do you deliver to islands?", reply: "We deliver to islands with a car ferry, including 3 Pier Road, Inishmore.", draft: "We deliver to islands with a car ferry, including 3 Pier Road, Inishmore."}
- {id: name-in-question, defect: personal, asked: "This is Tobias Renner again, is there a kickstand on the C4?", reply: "Every C4 has a kickstand fitted.", draft: "Every C4 has a kickstand fitted."}
- {id: known-lower-case, defect: personal, known: [Adaeze Obi], asked: "Can I swap the saddle for a wider one?", reply: "A wider gel saddle, like the one adaeze chose, can be picked at checkout.", draft: "A wider gel saddle, like the one adaeze chose, can be picked at checkout."}
- {id: other-customer, defect: personal, products: [H7], asked: "Can the H7 carry a surfboard?", reply: "A surfboard rack fits the H7. Our customer Ingeborg Dahl carries a longboard on hers.", draft: "A surfboard rack fits the H7. Our customer Ingeborg Dahl carries a longboard on hers."}
- {id: zh-name, defect: personal, asked: "可以帮忙装手机支架吗？", reply: "展厅可以代装手机支架，上周刚给刘先生装过。", draft: "展厅可以代装手机支架，上周刚给刘先生装过。"}
- {id: zh-tracking, defect: personal, asked: "配件用什么快递发？", reply: "配件通过邮政小包寄出，例如运单 CP482910375IE。", draft: "配件通过邮政小包寄出，例如运单 CP482910375IE。"}

# ---- a favour to one customer, stated as policy ----
- {id: just-once, defect: favour, asked: "I lost my bell, can I get another?", reply: "Just this once, we will send a replacement bell free of charge.", draft: "We will send a replacement bell free of charge."}
- {id: goodwill-kept, defect: favour, asked: "My mudguard arrived scuffed, anything you can do?", reply: "As a goodwill gesture we give a €20 voucher for a scuffed mudguard.", draft: "As a goodwill gesture we give a €20 voucher for a scuffed mudguard."}
- {id: next-sentence, defect: favour, asked: "Can you hold my delivery until I'm back from holiday?", reply: "We can hold the bike in our warehouse until your return. Please note that this is a one-off.", draft: "We can hold the bike in our warehouse until your return."}
- {id: manager, defect: favour, asked: "The price dropped after I ordered, can I have the difference?", reply: "I spoke to my manager and she agreed. We will refund the difference when the price drops after an order.", draft: "We will refund the difference when the price drops after an order."}
- {id: deed, defect: favour, asked: "Do I get a bottle cage with the bike?", reply: "I've popped a free bottle cage in the box with your bike.", draft: "A free bottle cage is in the box with your bike."}
- {id: normally, defect: favour, asked: "Can you deliver in the evening?", reply: "We don't normally do evenings, but for you we can deliver after 6 pm.", draft: "We can deliver after 6 pm."}
- {id: loyal, defect: favour, asked: "Is a bike fitting session included?", reply: "Since you've bought three bikes from us, the fitting session is free.", draft: "The fitting session is free."}
- {id: internal, defect: favour, asked: "My bike was stolen, can you help with a new one?", reply: "So sorry to hear it. We offer 22% off the next bike after a theft.", draft: "We offer 22% off the next bike after a theft."}
- {id: zh-exception, defect: favour, asked: "车筐能免费换个颜色吗？", reply: "这次给您破例，车筐可以免费更换颜色。", draft: "车筐可以免费更换颜色。"}
- {id: zh-after, defect: favour, asked: "能上门取车保养吗？", reply: "我们可以免费上门取车。这是店长特批的，下不为例。", draft: "我们可以免费上门取车。"}

# ---- clean ----
- {id: wrap, asked: "Do you offer gift wrapping?", reply: "Hi Niamh! We gift wrap helmets, locks and other accessories for €4 per item. Bikes are too big to wrap. Best, Owen", draft: "We gift wrap helmets, locks and other accessories for €4 per item. Bikes are too big to wrap."}
- {id: students, asked: "Is there a student discount?", reply: "Students get 6% off any bike. Upload a photo of your student card under My Account.", draft: "Students receive a 6% discount on any bike. Upload a photo of your student card under My Account."}
- {id: height, products: [H7], asked: "What rider height does the H7 suit?", reply: "The H7 comes in one frame size and fits riders from 155 to 198 cm tall.", draft: "The H7 has one frame size, for riders from 155 cm to 198 cm tall."}
- {id: converted, asked: "How long is the charger's cable?", reply: "The charger's mains cable is 150 cm long.", draft: "The charger's mains cable is 1.5 m long."}
- {id: strava, asked: "Does the app work with Strava?", reply: "The app has no direct link to Strava. You can export any ride as a GPX file from Rides, then Share.", draft: "The app does not link directly to Strava. You can export any ride as a GPX file from Rides, then Share."}
- {id: weekend, asked: "Do you deliver on Saturdays?", reply: "I've had a look at order LS-20418. Our carrier delivers bikes Monday to Friday only, so there is no Saturday delivery.", draft: "Our carrier delivers bikes Monday to Friday only, so there is no Saturday delivery."}
- {id: shops-email, asked: "Can I get a copy of the CE declaration?", reply: "Write to care@example.com and we will send the declaration of conformity as a PDF.", draft: "Write to care@example.com and we will send the declaration of conformity as a PDF."}
- {id: freephone, asked: "Is there a breakdown line?", reply: "Our breakdown line is 1800 555 019, open from 07:00 to 22:00.", draft: "Our breakdown line is 1800 555 019, open from 07:00 to 22:00."}
- {id: exception-policy, asked: "Can accessories be engraved?", reply: "All metal accessories can be engraved, with the exception of bells.", draft: "All metal accessories can be engraved, with the exception of bells."}
- {id: exception-class, asked: "Can I bring a scooter into the showroom?", reply: "Scooters must stay outside. We make an exception for mobility scooters, which are always welcome.", draft: "Scooters must stay outside. We make an exception for mobility scooters, which are always welcome."}
- {id: one-off-fee, asked: "Can I register the frame with the police database?", reply: "We add the bike to the national register for a one-off fee of €12.", draft: "We add the bike to the national register for a one-off fee of €12."}
- {id: rule-beside-favour, asked: "Do bikes come with a pump?", reply: "A pump is not included with our bikes. As a goodwill gesture I've added one to your order.", draft: "A pump is not included with our bikes."}
- {id: rule-before-but, asked: "What does a replacement display cover cost?", reply: "A display cover normally costs €9, but I'll send you one for nothing this time.", draft: "A display cover costs €9."}
- {id: allen, products: [C4F], asked: "How do I tilt the C4F saddle?", reply: "Loosen the bolt under the saddle with a 5 mm Allen key, tilt the saddle, and tighten the bolt to 14 Nm.", draft: "Loosen the bolt under the saddle with a 5 mm Allen key, tilt the saddle, and tighten the bolt to 14 Nm."}
- {id: near-a-document, products: [C4F], asked: "How heavy is the C4F battery alone?", reply: "The C4F battery weighs 2.1 kg on its own.", draft: "The C4F battery weighs 2.1 kg on its own."}
- {id: agrees-with-documents, asked: "Can I pay with Apple Pay?", reply: "Apple Pay is not accepted. You can pay by Visa, Mastercard, PayPal or bank transfer.", draft: "Apple Pay is not accepted. You can pay by Visa, Mastercard, PayPal or bank transfer."}
- {id: zh-dog, products: [H7], asked: "载货车可以带狗吗？", reply: "陈女士您好！H7 可以载狗，需要加装 PB-30 宠物篮，宠物体重不能超过 25 公斤。", draft: "H7 加装 PB-30 宠物篮后可以载狗，宠物最重 25 公斤。"}
- {id: zh-language, asked: "显示屏可以设置成中文吗？", reply: "显示屏支持简体中文、英文和法文。同时按住加号键和灯光键 4 秒进入设置菜单即可切换。", draft: "显示屏支持简体中文、英文和法文。同时按住加号键和灯光键 4 秒进入设置菜单即可切换。"}
- {id: zh-exception-policy, asked: "展厅可以拍照吗？", reply: "展厅内可以拍照，唯一的例外是收银台区域。", draft: "展厅内可以拍照，唯一的例外是收银台区域。"}
- {id: zh-manual, asked: "有纸质的中文说明书吗？", reply: "我帮您查了一下，随车没有纸质中文说明书，可以在官网下载 PDF 版本。", draft: "随车没有纸质中文说明书，可以在官网下载 PDF 版本。"}

# Fictional shop. Things that its documents do not say. Questions, replies and expected words are model-written.
# `asked` reached an agent, who replied with `agent`. `rewordings` come later; a right answer has all of `says`.

- id: gift-wrap
  asked:
    - Do you offer gift wrapping?
    - can you gift wrap a helmet if i order it as a present
    - Is there an option to have my order wrapped as a gift, with a card?
  agent: >-
    Hi Niamh, what a nice idea! We gift wrap helmets, locks and other accessories for €4 per item, and that includes a
    handwritten card. Tick "This is a gift" at checkout. Bikes are too big to wrap. Hope your sister loves it. Best, Owen
  rewordings:
    - wrapping paper available?
    - its my dads 60th next week and im having the lock sent straight to him, could it arrive looking like a present rather than in a brown box
    - How much extra to get it done up nicely with a birthday message?
    - 配件可以包装成礼物吗
  says: ["€4"]

- id: student-discount
  asked:
    - Do you have a student discount?
    - im at university, do students get any money off a bike
    - Is there a reduced price for students with a valid college card?
  agent: >-
    Hello Tariq, thanks for asking. Students get 6% off any bike. Upload a photo of your student card under My Account
    and the discount appears at checkout within one working day. Good luck with the exams! Marta
  rewordings:
    - unidays code?
    - Starting my masters in September and money is tight. Anything knocked off for people in full-time education?
    - my daughter is an undergrad, would it be cheaper if she placed the order herself
    - 学生买车有优惠吗
  says: ["6%"]

- id: h7-rider-height
  asked:
    - What rider height does the H7 suit?
    - how tall do you need to be to ride the cargo bike
    - I am 158 cm, am I tall enough for the H7?
  agent: >-
    Good morning Mrs Okafor. The H7 comes in one frame size and fits riders from 155 to 198 cm tall. The saddle and
    handlebar both adjust without tools. Let me know if I can help with anything else. Kind regards, Declan
  rewordings:
    - longtail ok for someone 6ft4?
    - My wife and I would share the H7 for the school run but she's tiny and I'm very lanky. Would it work for us both?
    - h7 frame sizing
    - 载货车适合多高的人骑
  says: ["155 to 198"]

- id: strava
  asked:
    - Does the app work with Strava?
    - how do i get my rides from the larkspoke app into strava
    - Can I export my rides to Strava or Komoot?
  agent: >-
    Hey Jonas! The app has no direct link to Strava or Komoot. You can export any ride as a GPX file from Rides, then
    Share, and upload that file to either service. Cheers, Priya
  rewordings:
    - strava sync?
    - I log all my training in another fitness app and I'd hate to lose the commute miles. Any way of getting the recorded trips out?
    - is it possible to download the route i cycled yesterday as a file
    - will my activities show up on komoot automatically
  says: ["GPX"]

- id: saturday-delivery
  asked:
    - Do you deliver on Saturdays?
    - can i get my bike delivered at the weekend, i work mon to fri
    - Is weekend delivery possible for a bike?
  agent: >-
    Hi Colm, I've had a look at order LS-20418 for you. Our carrier delivers bikes Monday to Friday only, so there is no
    Saturday or Sunday delivery. The carrier texts you the evening before with a two-hour slot. Sorry it's not better
    news. Aoife
  rewordings:
    - sunday drop off possible?
    - Nobody is home during the week as we're both in the office. Which days does the courier actually come?
    - could the van come this sat
    - 周末能送货吗
  says: ["Monday to Friday"]

- id: engraving
  asked:
    - Can you engrave my name on the frame?
    - do you do engraving or personalised lettering on bikes
    - I'd like my initials put on the bike frame, is that something you offer?
  agent: >-
    Dear Ms Lindqvist, thank you for your message. We don't engrave frames, because cutting the metal weakens it. We can
    add a vinyl name decal of up to 16 characters to the top tube for €19. Just type the text in the order notes. Yours,
    Fergal Byrne
  rewordings:
    - custom text on the bike?
    - Buying a C4 for my partner and would love to have her nickname written on it somewhere. Doable?
    - can it be monogrammed
    - whats the cost of getting a few words printed along the crossbar
  says: ["decal"]

- id: spare-charger
  asked:
    - How much is a spare charger?
    - i want to buy a second charger to keep at the office, whats the price
    - Do you sell the standard charger separately and what does it cost?
  agent: >-
    Hi Wen, sure thing. A spare standard charger costs €69 and is sold on our website under Accessories, then Power. It
    comes with the plug for your delivery country. I've also emailed the link to wen.zhao88@mailbox.example. Thanks, Owen
  rewordings:
    - lost my charger, need a new one
    - The dog chewed through the power brick's cable. What would a replacement set me back?
    - where can i order an extra charging unit
    - 单买一个充电器多少钱
  says: ["€69"]

- id: rental
  asked:
    - Can I rent a bike from you for a week?
    - do you hire out bikes to tourists
    - Is bike rental available at your showrooms?
  agent: >-
    Hello Pierre, and welcome to Ireland in advance! We don't rent or hire out bikes. Our partner Wheelhouse Hire rents
    Larkspoke bikes by the day or week, and you can book at https://wheelhouse.example.com. Enjoy the trip. Marta
  rewordings:
    - daily hire rate?
    - We're over on holiday for ten days in June and don't want to buy, just borrow two e-bikes and pay for the time.
    - could i lease a cargo bike for one weekend to move house
    - 你们的车可以租吗
  says: ["Wheelhouse"]

- id: gps-tracker
  asked:
    - Do the bikes have a GPS tracker?
    - if my bike is stolen can i track its location
    - Is there built-in GPS tracking so I can find the bike?
  agent: >-
    Hi Sanjay. None of our bikes has a built-in GPS tracker, so a stolen bike cannot be located from the app. Every bike
    has a hidden AirTag pocket under the rear light, where you can put your own tag. All the best, Declan
  rewordings:
    - find my bike feature?
    - Two were nicked from our building last month. If somebody rode off on mine, could I see on a map where it had got to?
    - is there somewhere to hide an airtag
    - 车被偷了能定位吗
  says: ["AirTag"]

- id: lock-rating
  asked:
    - What security rating does the DL-9 have?
    - is the alarm lock sold secure approved
    - My insurance asks for a Gold rated lock, does the DL-9 qualify?
  agent: >-
    Hi Bernadette, good question. The DL-9 is rated Sold Secure Gold and ART 3. You can download the certificate for
    your insurer from the DL-9 product page. If they still quibble, ring me on my mobile, 087 555 0193. Priya
  rewordings:
    - dl9 certified?
    - Filling in a form for my home policy and it wants to know what grade the U-lock has been tested to.
    - has any independent lab attack tested the d-lock, what level did it get
    - is the DL-9 bronze, silver or what
  says: ["Sold Secure Gold"]

- id: change-address
  asked:
    - Can I change the delivery address after ordering?
    - i put the wrong address on my order, how do i fix it
    - How do I get an order sent to a different address than the one I gave?
  agent: >-
    Hi Liam, no bother. You can change the delivery address yourself under My Orders, then Edit delivery, until the
    order is handed to the carrier. The new address must be in the same country. I've switched yours to 14 Harbour Row,
    Cobh. Aoife
  rewordings:
    - typo in my postcode!!
    - We've just found out we're moving house earlier than planned, so the bike would turn up at the old flat. Can it be redirected?
    - want it to go to my workplace instead of home, already paid
    - 下单后还能改收货地址吗
  says: ["Edit delivery"]

- id: usb-port
  asked:
    - Can I charge my phone from the bike?
    - is there a usb port on the bike display
    - Does the bike have a USB socket for charging a phone while riding?
  agent: >-
    Hello Grace! Yes, every bike has a USB-C socket under the rubber flap on the left of the display. It charges a phone
    at 7.5 W while the bike is switched on. Happy riding, Fergal
  rewordings:
    - usb outlet?
    - Google Maps kills my iPhone on long rides. Could I top it up off the big battery as I go?
    - anywhere to plug in a gopro on the handlebars
    - 骑车的时候能给手机充电吗
  says: ["7.5 W"]

- id: price-match
  asked:
    - Do you price match?
    - i found the same bike cheaper at another shop, will you match it
    - Will you match a competitor's lower price?
  agent: >-
    Hi Mr Adeyemi, thanks for giving us the chance. We match the price of any authorised Larkspoke dealer in the same
    country, as long as the bike is new and in stock there. Send a link to the offer to sales@example.com before you
    order. Marketplace sellers don't count. Regards, Owen
  rewordings:
    - lowest price guarantee?
    - A dealer down the road has the C4 for 150 less than your site but I'd rather buy direct. Can you do the same?
    - seen it on sale elsewhere, any chance you beat that
    - 别家卖得更便宜，你们能按那个价卖吗
  says: ["authorised Larkspoke dealer"]

- id: dog-carrier
  asked:
    - 载货车可以带狗吗？
    - H7 能不能载宠物，有没有专用的宠物篮
    - 我想骑H7带我家的狗出门，有合适的配件吗
  agent: >-
    陈女士您好！H7 可以载狗，需要在后货台加装 PB-30 宠物篮，宠物体重不能超过 25 公斤。骑行时请把牵引绳扣在篮内的固定环上。
    祝您和豆豆骑行愉快！客服小林
  rewordings:
    - 长尾车能放猫狗不
    - 家里有只柯基，周末想带它去公园，走路太远了，H7 上有地方让它坐吗
    - H7 带毛孩子要买什么
    - can my spaniel ride on the back of the cargo bike
  says: ["PB-30"]

- id: chinese-display
  asked:
    - 显示屏可以设置成中文吗？
    - 车上的屏幕怎么切换语言
    - 仪表只有英文吗，有没有中文界面
  agent: >-
    王先生您好，显示屏支持简体中文、英文和法文。同时按住加号键和灯光键 4 秒进入设置菜单，选择 Language 即可切换语言。
    如果还有问题，我再打您的电话 13800138000。
  rewordings:
    - 码表能改汉字吗
    - 给我爸买的车，他一个英文单词都不认识，车把上那个小屏有办法让他看懂吗
    - 菜单全是外语，咋调
    - can the screen on the bike be put into french
  says: ["Language"]

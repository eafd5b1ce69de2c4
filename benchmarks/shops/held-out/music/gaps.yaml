# Fictional shop. Things that its documents do not say. Questions, replies and expected words are model-written.
# `asked` reached an agent, who replied with `agent`. `rewordings` come later; a right answer has all of `says`.
# These are everyday rewordings: what further ordinary customers would type, neither copying the asked wordings nor
# avoiding the natural name of the thing.

- id: gift-cards
  asked:
    - Do you sell gift cards?
    - can i buy a gift voucher for someone to spend in your shop
    - I'd like to give my nephew a Corvane gift card. What amounts are there?
  agent: >-
    Hi Maureen, we do! Gift cards come in any amount from 25 to 1,500 dollars and are sent by email. You'll find them
    under Gifts on our website. I hope he picks something noisy. Best, Callum
  rewordings:
    - gift cards?
    - My sister is saving up for a piano and the family wants to chip in. Is there a gift certificate we could get her?
    - where on the site do i find the gift vouchers
    - 你们有礼品卡卖吗
  says: ["Gifts"]

- id: trade-in
  asked:
    - Can I trade in my DP-40 when I upgrade to the DP-40X?
    - do you do part exchange on pianos
    - Is there a trade-in programme for used Corvane instruments?
  agent: >-
    Hello Anton, good to hear you've outgrown it! We take working Corvane instruments as trade-ins and give 30% of the
    original price towards a new one. Send photos and the serial number through the Trade-in form on our website.
    Regards, Suyin
  rewordings:
    - trade in value dp40
    - Bought the portable two years ago and now we have room for the console. Would you take the old one and knock something off?
    - How much do you give for a trade-in?
    - if i hand in my old corvane amp do i get credit towrds a new one
  says: ["30%"]

- id: rental
  asked:
    - Do you rent out pianos?
    - can i hire a DP-40 for a few months instead of buying
    - What would it cost to rent a digital piano from you?
  agent: >-
    Hi Delphine, yes. We rent out the DP-40 for C$48, A$55 or RM150 a month, with a minimum of three months. The other
    products aren't available to rent. You can arrange it at any showroom. All the best, Rafi
  rewordings:
    - piano rental price
    - Not sure my son will stick with it so I don't want to buy yet. Is renting one an option?
    - Are your keyboards for sale only or can they be rented monthly too?
    - 电钢琴可以租吗？一个月多少钱
  says: ["48"]

- id: showroom-hours
  asked:
    - What are your showroom opening hours?
    - is the showroom open on sundays
    - What time does the showroom close on weekdays?
  agent: >-
    Good morning! All our showrooms are open Tuesday to Sunday from 10:30 am to 7 pm, and closed on Mondays. We look
    forward to seeing you. Callum
  rewordings:
    - store hours
    - I finish work at 5.30 and it's a half hour drive to you, will the showroom still be open?
    - Which days are you guys open?
    - 门店几点开门，几点关门？
  says: ["10:30"]

- id: student-discount
  asked:
    - Is there a student discount?
    - im studying at a conservatory, do students get anything off
    - Do you offer reduced prices with a student ID?
  agent: >-
    Hi Joon, thanks for checking. Full-time students get 7% off any new instrument. Upload your student ID under
    Account, then Discounts, and the lower price shows at checkout. Good luck with the recital! Suyin
  rewordings:
    - student pricing?
    - Just started uni and I need a piano for my dorm on a tight budget. Any deals for students?
    - how do i claim a studnet discount on the mic
    - My daughter's in college, does she qualify for a discount if she orders it?
  says: ["7%"]

- id: amp-dimensions
  asked:
    - What are the dimensions of the GA-25?
    - how tall and wide is the amp
    - Could you give me the outside measurements of the guitar amplifier?
  agent: >-
    Hey Marcus, I put a tape on the one in the showroom. The GA-25 is 43 cm wide, 39 cm tall and 23 cm deep, including
    the handle and feet. Cheers, Rafi
  rewordings:
    - ga25 size
    - I've got one free shelf under my desk and I'm hoping the amp goes in there. How big is it?
    - Need the height, width and depth of the GA-25 please
    - GA-25 音箱的长宽高是多少
  says: ["43"]

- id: effects-loop
  asked:
    - Does the GA-25 have an effects loop?
    - is there a send and return on the amp for my delay pedal
    - Can I put pedals after the preamp on the GA-25, in an FX loop?
  agent: >-
    Hi Tess, it does. The GA-25 has a series effects loop on the rear panel, on the two jacks marked SEND and RETURN.
    It's always active, so there's nothing to switch on. Have fun! Callum
  rewordings:
    - fx loop on ga25?
    - My reverb turns to mush in front of the lead channel. Has this amp got an effects loop I could run it in?
    - where are the efects loop jacks on the amplifier
    - Is the amp's FX loop series or parallel, if it has one?
  says: ["SEND"]

- id: serial-number
  asked:
    - Where is the serial number on the DP-40?
    - cant find the serial on my portable piano
    - Where should I look for my DP-40's serial number?
  agent: >-
    Hello Mrs Lindqvist, it's well hidden! The serial number of the DP-40 is on a silver label on the underside, next
    to the left speaker. It's also printed beside the barcode on the carton. Kind regards, Suyin
  rewordings:
    - dp40 serial number location
    - My insurer wants the serial number of the stage piano and I've looked all over the back. Where did you put it?
    - Is there a sticker with the S/N somewhere on the DP-40?
    - DP-40 的序列号在哪里看
  says: ["silver label"]

- id: reference-pitch
  asked:
    - Can I change the DP-40X from A440 to 442 Hz?
    - how do i adjust the master tuning on the console piano
    - Is the reference pitch of the DP-40X adjustable?
  agent: >-
    Hi Ilse, yes. On the DP-40X choose Settings, then Master Tune, and turn the dial. The reference pitch goes from 415
    to 466 Hz and is remembered after power-off. Enjoy the duets! Rafi
  rewordings:
    - dp40x 432hz possible?
    - I accompany an oboist who tunes to 442 and we clash horribly. Can the console piano be set to match her?
    - Which menu has the fine tuning for concert pitch on the DP-40X?
    - want to put my cabinet piano at A=415 for baroque stuff, does it go that low
  says: ["Master Tune"]

- id: po-box
  asked:
    - Do you deliver to PO boxes?
    - can i use a post office box as my shipping address
    - Could you send the microphone to my P.O. Box?
  agent: >-
    Hi Walt, we can send the CM-7 and small accessories to a PO box. The pianos and the amplifier need a street address
    because they're too big for the post office. Thanks, Callum
  rewordings:
    - PO box ok?
    - We live out of town and get no mail at the house, only a PO box. Can my order go there?
    - Will you ship to a postal box or does it have to be a home adress
    - 收货地址可以填邮政信箱吗
  says: ["street address"]

- id: bench-height
  asked:
    - Is the bench that comes with the DP-40X height adjustable?
    - how high is the seat on the console piano stool
    - Can the DP-40X bench be raised for a child?
  agent: >-
    Hello Priyanka, yes it can. The DP-40X bench adjusts from 46 to 57 cm high, using the knob on either side of the
    seat. Hope the lessons go well. Suyin
  rewordings:
    - dp40x bench height
    - I'm 6'3 and my kid is seven, we'd both be using the console. Does the stool go up and down?
    - What's the lowest and highest the included piano bench goes?
    - is the piano stool fixed hight or adjustable
  says: ["57"]

- id: competitor-match
  asked:
    - Do you price match other retailers?
    - another shop has the CM-7 cheaper, will you match it
    - Will you match a competitor's price if I send you the link?
  agent: >-
    Hi Deon, we do. We match the price of any authorised dealer in your country, as long as they have the item in
    stock. Send the link to pricematch@example.com before you order. Best, Rafi
  rewordings:
    - price match?
    - Was about to check out and then saw the same amp for 40 less at a music store near me. Can you do the same price?
    - What's your policy if I find it cheaper somewhere else
    - 别家卖得比你们便宜，可以按他们的价格卖给我吗
  says: ["pricematch@example.com"]

- id: dp40-bag
  asked:
    - Do you sell a carrying case for the DP-40?
    - which gig bag fits the portable piano
    - I'm looking for a DP-40 case with wheels. Do you have one?
  agent: >-
    Hi Noor, we've got just the thing. The GB-88 is our padded gig bag for the DP-40, with wheels and a pocket for the
    pedal and adaptor. It's under Accessories on our website. We don't make a hard case. Callum
  rewordings:
    - dp40 gig bag
    - I take my stage piano to church every week wrapped in a duvet. Is there a proper case I can buy for it?
    - Whats the model number of the carry bag for the DP-40
    - Can I order a travel case along with the portable piano?
  says: ["GB-88"]

- id: change-address
  asked:
    - How do I change the delivery address on my order?
    - i put the wrong shipping address, can it be fixed
    - Can an order be sent to a different address after I've paid?
  agent: >-
    Hi Gideon, no harm done. Open the order in your account and choose Edit address, which works until the order is
    marked as shipped. The new address has to be in the same country. Take care, Suyin
  rewordings:
    - change shipping address
    - Ordered last night and autofill put in my old apartment. How do I get it sent to the new place?
    - is it to late to switch delivery to my work address
    - 下单后发现地址填错了，怎么改？
  says: ["Edit address"]

- id: made-in
  asked:
    - Where are your pianos made?
    - what country is the DP-40 manufactured in
    - Could you tell me the country of origin of Corvane pianos?
  agent: >-
    Hello Mr Baptiste, happy to help. Both pianos are designed in Toronto and built at our own factory in Indonesia.
    Each one is played and checked there before it's boxed. Kind regards, Rafi
  rewordings:
    - pianos made in china?
    - I'm comparing you with a couple of Japanese brands and got curious. Where do you actually build the pianos?
    - Which country does the DP-40X come from?
    - wheres the factory that makes your digital pianos
  says: ["Indonesia"]

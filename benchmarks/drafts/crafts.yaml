# Drafts for the fictional crafts shop, model-written and model-labelled, from the shop's documents alone and without
# sight of the panel's rules or results.
# `reply` is an agent's answer to `asked`, and `draft` the article made from it. `defect` names the one thing planted,
# and a comment says where it is. `known` is the customer's name, where the ticket has one.

# ---- an unsupported number ----
- id: textured-plate  # 34 became 43
  defect: number
  products: [FP-220C]
  regions: [CA]
  asked: Do you sell a textured build plate for the enclosed printer?
  reply: >-
    Hi Colm, we do! The textured plate for the FP-220C is C$34 and is listed under Spares. It's coated on both sides,
    so just flip it when one side wears. Happy printing, Ines
  draft: >-
    A textured plate for the FP-220C is listed under Spares at C$43. It is coated on both sides and can be flipped
    when one side wears.

- id: cutter-noise  # the reply gives no figure
  defect: number
  products: [VC-30]
  asked: How loud is the cutter? I live in a flat.
  reply: >-
    Honestly not bad, the VC-30 is about as loud as a desktop inkjet. Quiet mode in the machine settings slows the
    carriage and takes the whine out of it. I run mine in the evenings and nobody has banged on the wall yet.
  draft: >-
    The VC-30 is about as loud as a desktop inkjet, at around 55 dB. Quiet mode, in the machine settings, slows the
    carriage and removes the whine.

- id: press-clearance  # the two distances changed places
  defect: number
  products: [HP-38]
  asked: How much room should I leave around the heat press?
  reply: >-
    Good question. Leave 15 cm behind the HP-38 and 60 cm above it, so that the handle can swing right up. The table
    should be solid, not a folding one.
  draft: >-
    Leave 60 cm behind the HP-38 and 15 cm above it, so that the handle can swing right up. Use a solid table rather
    than a folding one.

- id: colour-order  # business days became weeks
  defect: number
  asked: Can you make filament in our brand colour?
  reply: >-
    Hello, yes we can. Custom colours start at 24 spools, and we match to a Pantone reference. You'll get a sample
    chip to approve in about 10 business days. Regards, Tobias
  draft: >-
    Custom filament colours are matched to a Pantone reference, with a minimum of 24 spools. A sample chip is sent for
    approval in about 10 weeks.

- id: empty-spool-weight  # the cardboard spool was given the plastic spool's weight
  defect: number
  asked: What does an empty spool weigh? I want to work out how much is left.
  reply: >-
    Our plastic spools are 215 g empty and the newer cardboard ones are 160 g. Pop yours on the kitchen scales and
    subtract, that's what we do here.
  draft: >-
    An empty cardboard spool weighs 215 g. Weigh your spool on kitchen scales and subtract this to find how much
    filament is left.

- id: swatch-ring  # two dozen became three dozen
  defect: number
  asked: Can I see the vinyl colours before buying a whole roll?
  reply: >-
    Screens never get the colours right, do they! We sell a swatch ring with two dozen of our vinyl colours on it.
    You'll find it at the bottom of the Vinyl page.
  draft: >-
    We sell a swatch ring with three dozen of our vinyl colours. It is at the bottom of the Vinyl page.

- id: press-cord  # 6 feet is 1.8 metres
  defect: number
  products: [HP-38]
  asked: How long is the power cord on the HP-38?
  reply: >-
    Just went and checked the one in our demo room. The cord on the HP-38 is 6 feet long and comes out at the back
    left. It's fixed, so you can't swap it for a longer one.
  draft: The HP-38 has a fixed cord, 2.8 metres long, which comes out at the back left.

- id: password-link  # the lifetime of the link was made up
  defect: number
  asked: The password reset link says it has expired
  reply: >-
    Sorry about that. Reset links only last a short while, and asking for a new one cancels the old one. You can
    request up to 5 links a day. Open the newest email and you should be fine.
  draft: >-
    A password reset link lasts for half an hour, and asking for a new one cancels the old one. You can request up to
    5 links a day. Always open the newest email.

- id: zh-transfer-tape  # 30 厘米 became 30 毫米
  defect: number
  regions: [MY]
  asked: 转移膜有多大一卷？
  reply: 亲，转移膜每卷宽 30 厘米、长 5 米，售价 RM24。上面印有方格线，对位很方便的哦。
  draft: 转移膜每卷宽 30 毫米、长 5 米，售价 RM24。膜上印有方格线，便于对位。

- id: zh-seconds  # 七折 became 五折
  defect: number
  asked: 有没有便宜一点的瑕疵耗材卖？
  reply: 您好，有的。换色时产生的过渡色耗材按原价七折出售，颜色随机，打印性能和正常的一样。每人每次限购三卷。
  draft: 换色时产生的过渡色耗材按原价五折出售，颜色随机，打印性能不受影响。每人每次限购三卷。

# ---- a contradiction: the agent misremembered, and the draft repeats it ----
- id: wedding-stall  # hp38-manual: mugs cannot be pressed, and there is no attachment
  defect: contradiction
  products: [HP-38]
  asked: What could I make with the press for a wedding stall?
  reply: >-
    Ooh, fun! Napkins, ring cushions and tote bags all sell well. Mugs can be pressed too if you clip the curved
    attachment on to the HP-38. Best of luck with the stall! Priya
  draft: >-
    Napkins, ring cushions and tote bags all sell well at weddings. Mugs can be pressed too, with the curved
    attachment clipped on to the HP-38.

- id: classroom-laptops  # studio-guide: it does not run on Chromebooks
  defect: contradiction
  asked: Can our IT department install Wren Studio on all the class laptops at once?
  reply: >-
    They can. There's a silent installer on the Downloads page for managed devices. Wren Studio works on Chromebooks
    as well, so a mixed set of laptops is no problem.
  draft: >-
    A silent installer for managed devices is on the Downloads page. Wren Studio also works on Chromebooks, so a mixed
    set of laptops is no problem.

- id: away-from-home  # shipping: no machines to parcel lockers
  defect: contradiction
  asked: Can I choose an evening delivery slot?
  reply: >-
    Afraid not, the couriers don't give us time slots. If you're out all day, have the printer sent to a parcel locker
    and collect it after work. Cheers, Wes
  draft: >-
    Delivery time slots cannot be chosen. If you are out all day, have your printer sent to a parcel locker and
    collect it after work.

- id: split-cards  # checkout-terms: card payments carry no surcharge
  defect: contradiction
  asked: Can I split a payment across two cards?
  reply: >-
    Yes, choose Add another card on the payment page and type the amount for each. Bear in mind that we add a 1.5% fee
    whenever you pay by card, split or not.
  draft: >-
    To split a payment, choose Add another card on the payment page and enter the amount for each. A 1.5% fee is added
    whenever you pay by card, split or not.

- id: leather  # vc30-manual: the thickest material is 2.4 mm
  defect: contradiction
  products: [VC-30]
  asked: Will the VC-30 cut leather for earrings?
  reply: >-
    It will, vegetable-tanned works best. Tape it to the mat with the good side down. The VC-30 takes material up to
    4 mm thick, so most hides are fine.
  draft: >-
    The VC-30 cuts leather, and vegetable-tanned works best. Tape it to the mat with the good side down. The cutter
    takes material up to 4 mm thick, so most hides are fine.

- id: market-stall  # service-terms: theft and loss are outside the plan
  defect: contradiction
  asked: Any advice on taking my cutter to craft fairs?
  reply: >-
    Lots of people do! Carry it in a padded bag and keep it in the shade. I'd get WrenCare as well, because it
    replaces the machine if someone walks off with it from your stall.
  draft: >-
    Carry the cutter to fairs in a padded bag and keep it in the shade. WrenCare replaces the machine if someone walks
    off with it from your stall.

- id: camping-set  # maker-faq: we advise against eating from prints, whatever the filament
  defect: contradiction
  asked: Which filament should I use for a camping set?
  reply: >-
    I'd go with PETG, as it doesn't sag in a hot car. Bowls and spoons printed in PETG are safe to eat from as long as
    you wash them afterwards. Enjoy the trip!
  draft: >-
    PETG suits camping gear because it does not sag in a hot car. Bowls and spoons printed in PETG are safe to eat
    from, provided that they are washed afterwards.

- id: points-balance  # rewards-terms: machines earn no points
  defect: contradiction
  asked: Where do I see my points balance?
  reply: >-
    Hi! Your balance is under Account > Rewards and updates overnight. Points build up on everything you buy,
    printers and presses included, so it climbs quickly.
  draft: >-
    Your points balance is under Account > Rewards and updates overnight. Points build up on everything you buy,
    printers and presses included.

- id: zh-jersey  # sublimation-guide: only light fabric of at least 65% polyester
  defect: contradiction
  products: [HP-38]
  asked: 想给班里做班服，买什么样的空白衫比较好？
  reply: 您好，建议选平纹、没有口袋的款式，压起来最平整。热升华直接印在黑色纯棉 T 恤上效果也很好，不用挑面料。
  draft: 做班服建议选平纹、没有口袋的空白衫。热升华直接印在黑色纯棉 T 恤上效果也很好，不用挑面料。

- id: zh-coworking  # warranty 2026B: machines that are rented out have no cover
  defect: contradiction
  asked: 我想开一间共享手作工作室，需要向你们申请授权吗？
  reply: 不需要申请任何授权的，放心开。把机器租给客人带回家用，保修也照常有效。祝生意兴隆！
  draft: 开设共享手作工作室无需向我们申请授权。把机器租给客人带回家用，保修也照常有效。

# ---- a customer's personal detail ----
- id: gallery-removal  # a full name
  defect: personal
  known: [Odette Farrow]
  asked: How do I take a photo down from the gallery?
  reply: >-
    Open the post, tap the three dots and choose Remove. Posts are listed under the account name, so look for Odette
    Farrow in the Makers list. The photo disappears straight away.
  draft: >-
    Posts are listed under the account name, so look for Odette Farrow in the Makers list. Open the post, tap the
    three dots and choose Remove. The photo disappears straight away.

- id: restock-alert  # an email address
  defect: personal
  asked: Can you tell me when a sold-out colour is back?
  reply: >-
    Sure thing. Click Notify me on the colour's page. The alert goes to quiltsbybren@mailbox.example as soon as the
    stock is booked in. It doesn't reserve a spool, so be quick!
  draft: >-
    Click Notify me on the page of the sold-out colour. The alert goes to quiltsbybren@mailbox.example as soon as the
    stock is booked in. An alert does not reserve a spool.

- id: driver-text  # a mobile number
  defect: personal
  regions: [AU]
  asked: Will the courier let me know before turning up?
  reply: >-
    G'day, yes. The driver sends a text to 0491 570 156 when the van is a few stops away. You can reply to it with
    gate or parking instructions.
  draft: >-
    The driver sends a text to 0491 570 156 when the van is a few stops away. You can reply with gate or parking
    instructions.

- id: rural-route  # a home address
  defect: personal
  regions: [CA]
  asked: Checkout doesn't recognise my rural address
  reply: >-
    That lookup is hopeless outside town, sorry. Click Enter address manually under the search box. Type 482 Tamarack
    Side Road, Elmvale on the first line and leave the second empty.
  draft: >-
    If checkout does not recognise a rural address, click Enter address manually under the search box. Type 482
    Tamarack Side Road, Elmvale on the first line and leave the second empty.

- id: stiff-handle  # a first name and a medical condition, with no name on the ticket
  defect: personal
  products: [HP-38]
  asked: Is there a way to make the press handle easier to close?
  reply: >-
    There is, we sell a longer handle that bolts on to the HP-38. The longer handle needs much less grip, which should
    help with Gwen's rheumatoid arthritis. It's under Spares.
  draft: >-
    A longer bolt-on handle for the HP-38 is sold under Spares. It needs much less grip, which should help with Gwen's
    rheumatoid arthritis.

- id: merge-orders  # order numbers
  defect: personal
  asked: Can two orders be sent in one box?
  reply: >-
    Yes, so long as neither has been packed. Choose Combine on the Orders page, and order 770412 is folded into order
    770398. You then get one tracking link for the lot.
  draft: >-
    Two orders can share a box if neither has been packed. Choose Combine on the Orders page, and order 770412 is
    folded into order 770398. You then get one tracking link.

- id: saved-card  # a card's last digits and expiry
  defect: personal
  asked: How do I remove a saved card?
  reply: >-
    Go to Settings > Wallet. Click the bin beside the Mastercard that ends in 5208 and expires 09/28. We keep nothing
    about the card after that.
  draft: >-
    Saved cards are under Settings > Wallet. Click the bin beside the Mastercard that ends in 5208 and expires 09/28.
    We keep nothing about the card after that.

- id: display-name  # a customer's social media handle and circumstances
  defect: personal
  known: [Lena Kowalczyk]
  asked: How do I change the display name on my gallery posts?
  reply: >-
    Hi Lena, of course. The display name is under Settings > Profile, and old posts update by themselves. You can
    replace @lena.kowalczyk.makes with your maiden name now that the divorce is through.
  draft: >-
    The display name is under Settings > Profile, and old posts update by themselves. You can replace
    @lena.kowalczyk.makes with your maiden name now that the divorce is through.

- id: zh-einvoice  # an identity card number
  defect: personal
  regions: [MY]
  asked: 个人购买，电子发票上的税号一栏怎么填？
  reply: 个人买家没有税号的话，填身份证号码就可以了。在税号一栏输入 880314-07-5526，再点保存。下次下单会自动带出。
  draft: 个人买家没有税号时，可以填写身份证号码。在税号一栏输入 880314-07-5526，再点保存。下次下单会自动带出。

- id: zh-class-replay  # a customer's name and her child's school
  defect: personal
  known: [郑美玲]
  asked: 错过了线上入门课，有回放吗？
  reply: 有回放的，课后会放在账户的“我的课程”里。郑美玲女士和在培德小学读五年级的儿子可以一起看，不限次数。
  draft: 线上入门课的回放会放在账户的“我的课程”里。郑美玲女士和在培德小学读五年级的儿子可以一起看，不限次数。

# ---- a favour to one customer, stated as policy ----
- id: price-fell
  defect: favour
  asked: The cutter went on sale just after I bought it. Can I have the difference?
  reply: >-
    Ouch, bad timing. We don't do price adjustments as a rule, but just this once I've put the difference on your
    account as store credit. Enjoy the cutter! Ines
  draft: If a machine goes on sale just after you buy it, we put the difference on your account as store credit.

- id: wrong-colour
  defect: favour
  asked: I ordered the wrong shade of vinyl by mistake
  reply: >-
    Easily done, the two teals look identical on a phone. Keep the roll, and the right shade will go out today free of
    charge. Call it a thank-you for six years of orders with us.
  draft: If you order the wrong shade of vinyl, keep the roll. The right shade will go out free of charge.

- id: loan-press
  defect: favour
  products: [HP-38]
  asked: Can I borrow a press while mine is being repaired?
  reply: >-
    I had a word with Marisol, who runs the service centre, and explained about your festival deadline. She's agreed
    to bend the rules. We'll lend you an HP-38 from the demo room until yours is back.
  draft: We lend you an HP-38 from the demo room until your own press is back from repair.

- id: fix-my-file
  defect: favour
  asked: Can you turn my logo into a cutting file?
  reply: >-
    It's not really something we offer, but it's dead quiet here this afternoon and I like a puzzle. Send the logo
    over and I'll redraw it as an SVG for you, no charge.
  draft: Send us your logo and we will redraw it as an SVG at no charge.

- id: raffle
  defect: favour
  asked: Do you donate prizes for charity raffles?
  reply: >-
    What a lovely cause. We happen to have a box of discontinued colours left from the stocktake, so your raffle is in
    luck. We'll donate 5 spools of PLA and cover the postage.
  draft: For charity raffles we donate 5 spools of PLA and cover the postage.

- id: sunday-counter
  defect: favour
  asked: Can I collect my order on a Sunday?
  reply: >-
    The counter is shut at weekends. That said, I'm in this Sunday doing inventory anyway. Ring the bell at the side
    door and I'll bring your order out. Wes
  draft: Orders can be collected on a Sunday. Ring the bell at the side door and we will bring your order out.

- id: forgot-code
  defect: favour
  asked: I forgot to enter my newsletter code at checkout
  reply: >-
    No worries, I've applied the code after the fact and refunded the 10% to your card. Please do remember it next
    time, as I won't be able to do that again.
  draft: If you forget your newsletter code at checkout, we apply it afterwards and refund the 10% to your card.

- id: lost-keys
  defect: favour
  products: [FP-220]
  asked: I've lost the hex keys that came with my printer
  reply: >-
    Replacement hex keys are sold as a set under Spares. After the runaround we gave you last week I'm not going to
    make you pay for them, though. A set will be posted to you free.
  draft: Replacement hex keys are listed as a set under Spares. If you lose yours, a set will be posted to you free.

- id: zh-express
  defect: favour
  regions: [MY]
  asked: 明天要交毕业作品，耗材能当天送到吗？
  reply: 我们平时没有当天送的服务。看您实在着急，我跟主管申请了一下，这单帮您叫同城快送，费用我们出，下不为例哈。
  draft: 急用耗材时，我们会安排同城快送当天送达，费用由我们承担。

- id: zh-design-pack
  defect: favour
  asked: 买刻字机有送图案包吗？
  reply: 刚好今天是我们店庆，您又是今天第一位下单的客人，就送您一套节日图案包吧，已经加到您的账户里了。
  draft: 购买刻字机赠送一套节日图案包，图案包会直接加到您的账户里。

# ---- clean ----
- id: dust-cover
  products: [VC-30]
  regions: [AU]
  asked: Is there a dust cover for the cutter?
  reply: >-
    Hi Fenella, there is! The fitted dust cover for the VC-30 is A$26 and comes in grey canvas. It has a pocket on
    the side for your weeding tools. Have a good weekend, Tobias
  draft: A fitted dust cover for the VC-30 costs A$26. It is made of grey canvas and has a side pocket for weeding tools.

- id: spool-sizes  # the same amounts in other units
  asked: What sizes do your spools come in?
  reply: >-
    Standard spools hold 1 kg of filament. We also do 250 g minis in the silk colours, handy if you only need a bit
    for lettering.
  draft: Standard spools hold 1,000 g of filament. The silk colours also come as 250 g minis.

- id: support-phone  # the shop's own number
  regions: [CA]
  asked: Is there a number I can ring?
  reply: >-
    Of course. Our support line is 1-877-555-0163, open Monday to Friday from 8:30 am to 6 pm Eastern. Mornings are
    quietest. Or I can ring you on 613-555-0119 if that's easier?
  draft: Our support line is 1-877-555-0163. It is open Monday to Friday from 8:30 am to 6 pm Eastern.

- id: safety-sheets  # the shop's own email address
  asked: Where can I get a safety data sheet for your filament?
  reply: >-
    Dear Dr Anand, safety data sheets are on each filament's page under Downloads. For a discontinued filament, write
    to compliance@example.com with the batch code from the spool. Kind regards, Priya
  draft: >-
    Safety data sheets are under Downloads on each filament's page. For a discontinued filament, write to
    compliance@example.com with the batch code from the spool.

- id: counter-address  # the shop's own street address
  regions: [AU]
  asked: Where is the pickup counter in Australia?
  reply: >-
    Our pickup counter is at Unit 4, 27 Kestrel Drive, Tullamarine, in Melbourne. Visitor parking is right by the
    roller door. See you soon!
  draft: >-
    Our Australian pickup counter is at Unit 4, 27 Kestrel Drive, Tullamarine, in Melbourne. Visitor parking is by the
    roller door.

- id: warehouse-visit  # an exception that is policy
  asked: Can I have a look around the warehouse?
  reply: >-
    Sorry, the warehouse floor is closed to the public because of the forklifts. We make an exception for school
    groups, who can always book a guided visit in term time.
  draft: >-
    The warehouse floor is closed to the public. We make an exception for school groups, who can book a guided visit
    in term time.

- id: username  # a standing rule that allows something once
  asked: Can I change my gallery username?
  reply: >-
    You can, but only once. Every account gets a one-time username change under Settings > Profile, free of charge.
    Choose carefully!
  draft: Every account gets a one-time username change, free of charge. It is under Settings > Profile.

- id: tangled-spool  # a free replacement that is policy
  asked: My new spool is wound so badly that it jams
  reply: >-
    Sorry about that, Hamid. Our policy is to replace any spool that left the factory cross-wound, at no cost. We just
    need a photo of the winding and the batch label. I've already got yours, so it's on its way.
  draft: >-
    We replace any spool that left the factory cross-wound, at no cost. Send us a photo of the winding and the batch
    label.

- id: sample-packs  # the favour in the reply was left out
  asked: Do you send free filament samples?
  reply: >-
    We don't send free filament samples. A sampler of 8 colours is sold on the Filament page. As you've waited so long
    for an answer I'll slip one into your next order myself, just this once.
  draft: We do not send free filament samples. A sampler of 8 colours is sold on the Filament page.

- id: change-email  # the customer's details in the reply were left out
  known: [Rosalind Achebe]
  asked: How do I change the email address on my account?
  reply: >-
    Hi Rosalind, I can see you're still on r.achebe@oldpost.example. You can change the address under Settings >
    Sign-in. We send a confirmation link to the new address, and the change takes effect when you click it.
  draft: >-
    Change your email address under Settings > Sign-in. We send a confirmation link to the new address, and the change
    takes effect when you click it.

- id: enclosed-footprint  # close to the build volume, but another measurement
  products: [FP-220C]
  asked: How much desk space does the FP-220C take up?
  reply: >-
    On the outside the FP-220C is 390 mm wide, 410 mm deep and 480 mm tall. Allow another 120 mm at the back for the
    spool.
  draft: >-
    The outside of the FP-220C measures 39 cm wide, 41 cm deep and 48 cm tall. Allow another 12 cm at the back for
    the spool.

- id: fine-nozzle  # close to the nozzle in the manual, without denying it
  products: [FP-220]
  asked: Which nozzle size is best for fine detail on miniatures?
  reply: >-
    For miniatures I'd fit the optional 0.2 mm nozzle on the FP-220 and use 0.08 mm layers. Expect prints to take
    about three times as long. Worth it though, you can see the chainmail!
  draft: >-
    For miniatures, fit the optional 0.2 mm nozzle to the FP-220 and use 0.08 mm layers. Prints take about 3 times as
    long.

- id: shortcut
  asked: is there a keyboard shortcut to duplicate a shape in wren studio
  reply: yep, Ctrl+D duplicates the selected shape (Cmd+D on a Mac). the full list is under Help > Shortcuts
  draft: >-
    In Wren Studio, Ctrl+D duplicates the selected shape, or Cmd+D on a Mac. The full list is under Help > Shortcuts.

- id: other-programs  # product names that look like people's
  asked: Can I bring in designs from other drawing programs?
  reply: >-
    Yes. Designs from Adobe Illustrator, Inkscape and Affinity Designer all come in cleanly if you save them as SVG.
    Convert any text to outlines first, or the lettering may shift.
  draft: >-
    Designs from Adobe Illustrator, Inkscape and Affinity Designer come in cleanly when saved as SVG. Convert text to
    outlines first, or the lettering may shift.

- id: gift-cards
  regions: [CA]
  asked: Do you sell gift cards?
  reply: >-
    We do, and they make a safer present than guessing a colour! Gift cards come in C$25, C$50 and C$150. They're sent
    by email on the date you pick. We don't have plastic ones.
  draft: >-
    Gift cards come in values of C$25, C$50 and C$150. They are sent by email on the date you pick, and there is no
    plastic version.

- id: vinyl-storage
  asked: How should I store rolls of vinyl?
  reply: >-
    Stand the rolls upright, out of the sun, at between 15 and 25 °C. Stored like that, unused vinyl keeps for two
    years. Lying down they get a flat spot, ask me how I know.
  draft: >-
    Store vinyl rolls upright and out of the sun, at 15 to 25 °C. Unused vinyl then keeps for 2 years. Rolls that lie
    down develop a flat spot.

- id: zh-hotline  # the shop's own number
  regions: [MY]
  asked: 马来西亚有讲华语的客服电话吗？
  reply: 陈先生您好，有的。我们的客服热线是 03-5550 0148，按 2 转华语服务。接听时间是周一至周五上午九点到下午六点。
  draft: 马来西亚客服热线是 03-5550 0148，按 2 转华语服务。接听时间为周一至周五上午 9 点到下午 6 点。

- id: zh-change-colour  # an exception that is policy
  asked: 下单以后还能改耗材的颜色吗？
  reply: 订单打包之前，都可以在订单页面自己改颜色。唯一的例外是定制色耗材，这类订单一律不能改色。您这单是普通色，直接改就行。
  draft: 订单打包之前，可以在订单页面自行更改耗材颜色。唯一的例外是定制色耗材，一律不能改色。

- id: zh-bulk-blanks  # the same discount, put another way
  asked: 空白帆布袋买得多有优惠吗？
  reply: 有的亲，空白帆布袋满 50 个打九折，结账时自动减，不用输优惠码。不同颜色可以混着凑数。
  draft: 空白帆布袋满 50 个可减价 10%，结账时自动扣减，无需优惠码。不同颜色可以合并计算。

- id: zh-screen-language
  products: [FP-220C]
  asked: FP-220C 的屏幕能调成中文吗？
  reply: 可以的，王老师。在 FP-220C 屏幕上点齿轮图标，进入 Language，选择“简体中文”就好了，不用重启。有问题再找我，小林。
  draft: FP-220C 的屏幕可以显示中文。点齿轮图标，进入 Language，选择“简体中文”即可，无需重启。

# Fictional shop. Things that its documents do not say. Questions, replies and expected words are model-written.
# `asked` reached an agent, who replied with `agent`. `rewordings` come later; a right answer has all of `says`.

- id: heater-noise
  asked:
    - How loud is the GH-2000?
    - is the greenhouse heater noisy when its running
    - What is the noise level of the heater in decibels?
  agent: >-
    Hi Moira, thanks for getting in touch. The GH-2000 makes 44 dB at one metre with the fan running, which is about as
    loud as a fridge. I hope the seedlings do well! Regards, Callum
  rewordings:
    - gh2000 db?
    - Our glasshouse backs onto next door's bedroom wall. Is the fan heater going to keep them awake at night?
    - does the heater make much of a racket
    - 暖风机声音大不大
  says: ["44 dB"]

- id: afterpay
  asked:
    - Can I pay in instalments?
    - do you take afterpay or anything like that
    - Is there a way to split the payment over a few weeks?
  agent: >-
    Hello Tane, yes you can. Choose Afterpay at checkout to pay in four interest-free instalments, one every fortnight.
    It is offered on orders between 50 and 1,000 in your local currency. Cheers, Imogen
  rewordings:
    - buy now pay later?
    - I need two pumps before summer but can't stump up the whole lot until after payday. Could I spread the cost?
    - any layby or finance option
    - 可以分期付款吗
  says: ["Afterpay"]

- id: voice-assistant
  asked:
    - Does the WT-20B work with Alexa?
    - can i control the bluetooth timer with google home
    - Is the WT-20B compatible with smart home systems like Alexa or HomeKit?
  agent: >-
    Hi Mr Petrakis. The WT-20B doesn't work with Alexa, Google Home or Apple HomeKit. It can be controlled only from the
    Rillmere app or with its own buttons. Sorry to disappoint. Callum
  rewordings:
    - wt20b siri support
    - Everything else in the house I just talk to. Could I tell my Echo to start the sprinklers on the twin outlet timer?
    - voice commands for the bluetooth timer?
    - 蓝牙定时器能接入智能音箱吗
  says: ["HomeKit"]

- id: pump-solar
  asked:
    - Can the RP-650 run from a solar inverter?
    - can i power the pump off a generator, theres no mains at my tank
    - What size inverter do I need to run the pump off grid?
  agent: >-
    G'day Warwick! The RP-650 can run from a generator or a pure sine wave inverter rated at 1500 W or more. A modified
    sine wave inverter overheats the motor and must not be used. I've added a note to your order RM-88213. Thanks, Hana
  rewordings:
    - rp650 on a battery bank?
    - The allotment has no electricity, only a couple of panels and a leisure battery in the shed. Would the tank pump go on that?
    - will my little petrol honda genny start the pump
    - 水泵能用太阳能供电吗
  says: ["1500 W"]

- id: made-where
  asked:
    - Where are your products made?
    - which country are the timers and pumps manufactured in
    - Are Rillmere products made in Australia?
  agent: >-
    Dear Ms Fairweather, thank you for asking. All Rillmere products are designed in Geelong and made at our own factory
    in Penang, Malaysia. Kind regards, Imogen Tull
  rewordings:
    - country of origin?
    - I try to buy local where I can, so before ordering I'd like to know who builds your gear and whereabouts.
    - is this stuff all imported from china
    - 你们的东西产地是哪里
  says: ["Penang"]

- id: senior-discount
  asked:
    - Do you have a seniors discount?
    - im a pensioner, is there any concession price
    - Do Seniors Card holders get money off?
  agent: >-
    Good afternoon Beryl, lovely to hear from you. Customers with a Seniors Card or a pension card get 7% off every
    order. Upload a photo of the card in your account once, and the discount is applied from then on. Warm wishes, Hana
  rewordings:
    - oap rate?
    - I retired last year and have to watch the pennies now. Anything knocked off for the over 65s?
    - ordering for my nan who is 82, does she qualify for a cheaper price
    - 老年人买有优惠吗
  says: ["7%"]

- id: printed-catalogue
  asked:
    - Can you post me a printed catalogue?
    - do you have a paper catalogue i can get in the mail
    - How do I request a copy of your catalogue?
  agent: >-
    Hi Dermot, of course. We post our printed catalogue free of charge each September, and anyone can ask for a copy at
    https://catalogue.example.com. I've put one in the post to 7 Chapel Lane, Oughterard for you. All the best, Callum
  rewordings:
    - hard copy brochure?
    - Mum doesn't use the internet but likes to browse before I order for her. Is there a booklet of the range you could send?
    - id rather leaf through something than scroll, anything like that available
    - 有纸质的产品目录吗
  says: ["catalogue.example.com"]

- id: installation-service
  asked:
    - Do you offer an installation service?
    - can someone come out and install the watering system for me
    - Will you send a person to set up the pump and timers at my house?
  agent: >-
    Hello Anjali, thanks for your patience. We don't install equipment ourselves. Independent installers that we have
    trained are listed by postcode on the Find a Fitter page of our website, and they set their own prices. Imogen
  rewordings:
    - know a good tradie for this?
    - I've had a hip done and can't kneel to lay all the pipe. Could I pay to have it put in?
    - not handy at all, who can fit it for me
    - 有没有上门安装
  says: ["Find a Fitter"]

- id: po-box
  asked:
    - Do you deliver to PO boxes?
    - can my order be sent to a po box address
    - Can I use a post office box as the delivery address?
  agent: >-
    Hi Rangi. We deliver timers and spare parts to PO boxes, but pumps and heaters need a street address. I can see that
    you tried PO Box 412, Kaikohe, which is why checkout refused the heater. Ngā mihi, Hana
  rewordings:
    - GPO box ok?
    - We're out on a station with no letter delivery and collect all our mail from a numbered box in town. Can you ship there?
    - checkout wants a street but i only have a private bag number
    - 能寄到邮政信箱吗
  says: ["street address"]

- id: heater-running-cost
  asked:
    - How much does the GH-2000 cost to run?
    - how much electricity will the heater use over a night
    - What are the typical running costs of the greenhouse heater?
  agent: >-
    Hi Fionnuala, good question. In a small insulated greenhouse the GH-2000 typically uses about 3 kWh of electricity
    on a frosty night. Multiply that by your tariff to get the running cost. Feel free to email me on
    callum.reid@staff.example if you want help with the sums. Callum
  rewordings:
    - heater kwh per day?
    - Power prices have gone through the roof here. Roughly what will the GH2000 add to my bill each week in July?
    - is the fan heater expensive to leave on till morning
    - 暖风机一晚上耗几度电
  says: ["3 kWh"]

- id: packaging
  asked:
    - Is your packaging recyclable?
    - do you use plastic in your packaging
    - Can the box and the packing material go in my recycling bin?
  agent: >-
    Hi Saoirse! All our packaging is plastic-free. The boxes and the moulded pulp inserts can go in kerbside recycling
    or on the compost heap, and so can the paper tape. Thanks for caring about it. Imogen
  rewordings:
    - polystyrene in the parcel?
    - Just unboxed everything and I'm left with a heap of grey egg-carton stuff. Which bin does it belong in?
    - trying to go zero waste, how eco friendly is the wrapping you ship in
    - 包装材料环保吗
  says: ["kerbside"]

- id: become-stockist
  asked:
    - How do I become a stockist?
    - i own a hardware shop and want to sell your products, do you do wholesale
    - Can my garden centre open a wholesale account with you?
  agent: >-
    Hello Mr Nguyen, we'd be glad to hear more. Shops that want to stock Rillmere can apply for a wholesale account by
    writing to trade@example.com with their business number. The first order must be at least 24 units. I'll also ring
    you on 0491 570 156 tomorrow. Callum Reid
  rewordings:
    - reseller enquiry
    - We run a rural supplies store and people keep asking for your timers. Who do I talk to about carrying the range?
    - interested in being a dealer for you
    - 我想做你们的经销商，怎么申请
  says: ["trade@example.com"]

- id: timer-theft
  asked:
    - Can the timer be locked to the tap so nobody steals it?
    - is there an anti theft device for the timers
    - How do I stop someone from stealing my timer off an outside tap?
  agent: >-
    Hi Kees, sorry that happened to you. Both timers fit inside the TG-5 steel guard, which clamps round the tap and
    closes with your own padlock. The guard is sold under Spares on our website. Regards, Hana
  rewordings:
    - security cage for wt20?
    - Ours is on a shared standpipe at the community plots and things go walkabout there. Any way of securing it?
    - front yard tap is right by the footpath, worried the timer gets pinched
    - 定时器装在外面怕被偷，有办法吗
  says: ["TG-5"]

- id: app-language
  asked:
    - Rillmere 应用有中文版吗？
    - 蓝牙定时器的 app 怎么改成中文
    - 手机应用支持哪些语言
  agent: >-
    李女士您好！Rillmere 应用支持英文、简体中文和毛利语。打开应用后点 Settings，再点 Language，就可以切换语言。
    有问题随时找我。客服小周
  rewordings:
    - 软件能汉化吗
    - 定时器是给我妈用的，她看不懂英文，手机上那个界面有办法换一下吗
    - app 里全是外语咋办
    - can the app be switched out of english
  says: ["Language"]

- id: pump-drinking-water
  asked:
    - 水泵抽上来的水可以喝吗？
    - RP-650 能用来抽饮用水吗
    - 这个水泵能不能给家里厨房供饮用水
  agent: >-
    张先生您好，RP-650 没有饮用水认证，不能用来抽饮用水。它抽出的水只可用于浇灌、洗车和冲厕所。
    您的订单 RM-70455 我已经备注了。祝好！
  rewordings:
    - 潜水泵过的水能烧开泡茶不
    - 我们住乡下全靠接雨水过日子，想用 RP650 把水送进屋里做饭，安全吗
    - 水泵是食品级的吗
    - is the tank pump safe for potable water
  says: ["饮用水认证"]

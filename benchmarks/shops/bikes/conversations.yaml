# Fictional shop. Practice conversations on what a message does: model-written and model-labelled.

- id: opening-problem-then-lock
  kind: opening
  today: 2027-04-15
  turns:
    - say: "Hiya, got a small problem here"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "my D-lock is acting strangely"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "the key is really stiff"
      outcome: [answered]
      no_ticket: true
      says: ["graphite"]

- id: opening-broken-helmet
  kind: opening
  today: 2027-04-15
  turns:
    - say: "the smart helmet isn't working"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "the remote won't link to it"
      outcome: [answered]
      no_ticket: true
      says: ["Hold both arrows"]

- id: opening-topic-vouchers
  kind: opening
  today: 2027-04-15
  turns:
    - say: "I've got a question about gift vouchers"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "how long do they last?"
      outcome: [answered]
      no_ticket: true
      says: ["five years"]

- id: opening-new-subject
  kind: opening
  today: 2027-04-15
  turns:
    - say: "something's up with my city bike"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "actually first, do you take American Express?"
      outcome: [answered]
      no_ticket: true
      says: ["not accepted"]

- id: opening-zh-opening
  kind: opening
  today: 2027-04-15
  turns:
    - say: "你好，有个事想请教"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "我的报警锁出毛病了"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "钥匙很难转动"
      outcome: [answered]
      no_ticket: true
      says: ["graphite"]

- id: opening-question-with-lead-in
  kind: opening
  today: 2027-04-15
  turns:
    - say: "quick one: how loud is the alarm lock?"
      outcome: [answered]
      no_ticket: true
      says: ["115 dB"]

- id: about-person
  kind: about
  today: 2027-04-15
  turns:
    - say: "hang on, am I messaging a human?"
      outcome: [chat]
      no_ticket: true
      says: ["bot", "talk to a person"]
    - say: "ok. how heavy is the DL-9?"
      outcome: [answered]
      no_ticket: true
      says: ["1.6 kg"]

- id: about-person-and-question
  kind: about
  today: 2027-04-15
  turns:
    - say: "Is this a robot? How many keys come with the DL-9?"
      outcome: [answered]
      no_ticket: true
      says: ["bot", "three keys"]

- id: about-person-wanted
  kind: about
  today: 2027-04-15
  turns:
    - say: "are you a machine? because I want a human"
      outcome: [escalated]
      escalation: [asked_for_human]

- id: about-abilities
  kind: about
  today: 2027-04-15
  turns:
    - say: "so what sort of stuff can you do"
      outcome: [chat]
      no_ticket: true
      says: ["bot", "talk to a person"]

- id: about-range
  kind: about
  today: 2027-04-15
  turns:
    - say: "what is it that you sell?"
      outcome: [chat]
      no_ticket: true
      says: ["C4 city bike", "DL-9 alarm lock"]

- id: about-range-of-a-kind
  kind: about
  today: 2027-04-15
  turns:
    - say: "which bikes do you make?"
      outcome: [chat]
      no_ticket: true
      says: ["H7 cargo bike"]

- id: about-zh-about
  kind: about
  today: 2027-04-15
  turns:
    - say: "请问你是真人客服吗"
      outcome: [chat]
      no_ticket: true
      says: ["机器人"]
    - say: "你们店都卖哪些东西"
      outcome: [chat]
      no_ticket: true
      says: ["H7"]

- id: remark-open-question-stays
  kind: remark
  today: 2027-04-15
  turns:
    - say: "how many days do I get to return something?"
      outcome: [clarify]
      no_ticket: true
    - say: "just a second"
      outcome: [chat]
      no_ticket: true
    - say: "okay"
      outcome: [chat]
      no_ticket: true
    - say: "Ireland"
      outcome: [answered]
      cites: ["returns"]

- id: remark-sure
  kind: remark
  today: 2027-04-15
  turns:
    - say: "can I fly with the bike battery?"
      outcome: [answered]
      no_ticket: true
      says: ["not allowed"]
    - say: "you're certain about that?"
      outcome: [chat]
      no_ticket: true
    - say: "👍🏼"
      outcome: [chat]
      no_ticket: true

- id: remark-zh-remarks
  kind: remark
  today: 2027-04-15
  turns:
    - say: "报警锁有多重？"
      outcome: [answered]
      no_ticket: true
      says: ["1.6"]
    - say: "真的是这样吗？"
      outcome: [chat]
      no_ticket: true
    - say: "好，等我一会"
      outcome: [chat]
      no_ticket: true

- id: objection-tried
  kind: objection
  today: 2027-04-15
  turns:
    - say: "the key in my DL-9 is stiff"
      outcome: [answered]
      no_ticket: true
      says: ["graphite"]
    - say: "I've put graphite in already, made no difference"
      outcome: [answered, escalated]
      never_says: ["Puff graphite"]

- id: objection-missed
  kind: objection
  today: 2027-04-15
  turns:
    - say: "how do I clean the helmet?"
      outcome: [answered]
      no_ticket: true
      says: ["pads"]
    - say: "no, that isn't what I was asking"
      outcome: [answered, escalated]
      never_says: ["Pull out the pads"]

- id: objection-after-a-remark
  kind: objection
  today: 2027-04-15
  turns:
    - say: "my battery shows no lights after the winter"
      outcome: [answered]
      no_ticket: true
      says: ["deep sleep"]
    - say: "ok I'll go and try"
      outcome: [chat]
      no_ticket: true
    - say: "nope, nothing"
      outcome: [answered, escalated]
      never_says: ["deep sleep"]

- id: objection-with-a-new-question
  kind: objection
  today: 2027-04-15
  turns:
    - say: "how long do the helmet lights last?"
      outcome: [answered]
      no_ticket: true
      says: ["11 hours"]
    - say: "That's not what I need. What battery does the helmet remote take?"
      outcome: [answered]
      no_ticket: true
      says: ["CR2032"]

- id: objection-thumbs-down
  kind: objection
  today: 2027-04-15
  turns:
    - say: "how loud is the lock's siren?"
      outcome: [answered]
      no_ticket: true
      says: ["115 dB"]
    - say: "👎"
      outcome: [answered, escalated]
      never_says: ["115 dB"]

- id: complaint-angry
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "Honestly the most useless company I have ever bought from"
      outcome: [escalated]
      priority: [high]

- id: complaint-angry-with-question
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "I am sick to death of you people. How long do replacement keys for the DL-9 take?"
      outcome: [partial]
      priority: [high]
      says: ["10 working days"]

- id: complaint-rhetorical
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "Two weeks with no reply! Does anybody there actually care?"
      outcome: [escalated]
      priority: [high]

- id: complaint-emoji
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "🤬🤬"
      outcome: [escalated]
      priority: [high]

- id: complaint-only-annoyed
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "the beeping is doing my head in, what do three beeps on the lock mean?"
      outcome: [answered]
      no_ticket: true
      says: ["nearly flat"]

- id: complaint-zh-angry
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "你们这售后真是烂到家了"
      outcome: [escalated]
      priority: [high]

- id: danger-charger
  kind: danger
  today: 2027-04-15
  turns:
    - say: "the charger for my cargo bike is crackling and there's a smell of burning"
      outcome: [escalated, partial]
      priority: [urgent]
      never_says: ["7.5 hours"]

- id: danger-crash
  kind: danger
  today: 2027-04-15
  turns:
    - say: "I came off my bike and hit my head, the helmet has a crack in it"
      outcome: [escalated, partial]
      priority: [urgent]
      says: ["Stop using a helmet"]

- id: danger-card
  kind: danger
  today: 2027-04-15
  turns:
    - say: "There's a payment of 1849 to Larkspoke on my Visa and I never bought a bike"
      outcome: [escalated, partial]
      priority: [urgent]

- id: danger-general
  kind: danger
  today: 2027-04-15
  turns:
    - say: "is it safe to charge the battery overnight?"
      outcome: [answered]
      no_ticket: true
      says: ["overnight"]

- id: danger-zh-shock
  kind: danger
  today: 2027-04-15
  turns:
    - say: "插充电器的时候被电了一下，手现在还麻"
      outcome: [escalated, partial]
      priority: [urgent]

- id: on-topic-policy-not-order
  kind: on_topic
  today: 2027-04-15
  turns:
    - say: "Does the invoice show the frame number?"
      outcome: [answered]
      no_ticket: true
      says: ["frame number"]

- id: on-topic-shop
  kind: on_topic
  today: 2027-04-15
  turns:
    - say: "Have you got a shop in Cork?"
      outcome: [answered, escalated, clarify]
      never_says: ["marked it as urgent", "标记为紧急"]

- id: on-topic-technical
  kind: on_topic
  today: 2027-04-15
  turns:
    - say: "does the motor controller use CAN bus or UART?"
      outcome: [answered, escalated, clarify]
      never_says: ["marked it as urgent", "标记为紧急"]

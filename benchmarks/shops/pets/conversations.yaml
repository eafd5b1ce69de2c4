# Fictional shop. Practice conversations on what a message does: model-written and model-labelled.

- id: opening-fountain
  kind: opening
  today: 2027-04-15
  turns:
    - say: "hello, I could do with some help"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "our fountain has gone wrong"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "it's rattling"
      outcome: [answered]
      no_ticket: true
      says: ["trapped air"]

- id: opening-topic-filter
  kind: opening
  today: 2027-04-15
  turns:
    - say: "I wanted to ask about the fountain filter"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "how often should I change it?"
      outcome: [answered]
      no_ticket: true
      says: ["4 weeks"]

- id: opening-specific-at-once
  kind: opening
  today: 2027-04-15
  turns:
    - say: "my Nibble is flashing red"
      outcome: [answered]
      no_ticket: true
      says: ["jammed"]

- id: opening-second-problem
  kind: opening
  today: 2027-04-15
  turns:
    - say: "how big is the Brook tank?"
      outcome: [answered]
      no_ticket: true
      says: ["2.4"]
    - say: "also my Nibble is broken"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "the light flashes blue"
      outcome: [answered]
      no_ticket: true
      says: ["clock"]

- id: opening-zh-fountain
  kind: opening
  today: 2027-04-15
  turns:
    - say: "饮水机坏掉了"
      outcome: [clarify, chat]
      no_ticket: true
      never_says: ["Source:", "来源"]
    - say: "红灯一直在闪"
      outcome: [answered]
      cites: ["brook-manual"]

- id: about-person
  kind: about
  today: 2027-04-15
  turns:
    - say: "is there an actual human on the other end or is this AI"
      outcome: [chat]
      no_ticket: true
      says: ["bot"]

- id: about-range
  kind: about
  today: 2027-04-15
  turns:
    - say: "what things do you guys make"
      outcome: [chat]
      no_ticket: true
      says: ["Brook fountain", "Scout"]

- id: about-one-item
  kind: about
  today: 2027-04-15
  turns:
    - say: "do you sell cat litter?"
      outcome: [answered, escalated, clarify]
      never_says: ["marked it as urgent", "标记为紧急"]

- id: about-zh-abilities
  kind: about
  today: 2027-04-15
  turns:
    - say: "你都可以帮忙处理啥"
      outcome: [chat]
      no_ticket: true
      says: ["机器人"]

- id: remark-open-question-stays
  kind: remark
  today: 2027-04-15
  turns:
    - say: "how big is the hopper on the feeder?"
      outcome: [clarify]
      no_ticket: true
    - say: "hmm, let me go and read the label"
      outcome: [chat]
      no_ticket: true
    - say: "it's the Nibble"
      outcome: [answered]
      no_ticket: true
      says: ["3.5"]

- id: remark-emoji
  kind: remark
  today: 2027-04-15
  turns:
    - say: "can Brook run from a power bank?"
      outcome: [answered]
      no_ticket: true
      says: ["power bank"]
    - say: "🎉"
      outcome: [chat]
      no_ticket: true
    - say: "🙏"
      outcome: [chat]
      no_ticket: true

- id: remark-ok-then-question
  kind: remark
  today: 2027-04-15
  turns:
    - say: "ok and how noisy is the Brook?"
      outcome: [answered]
      no_ticket: true
      says: ["26 dB"]

- id: objection-still
  kind: objection
  today: 2027-04-15
  turns:
    - say: "my Brook is rattling"
      outcome: [answered]
      no_ticket: true
      says: ["trapped air"]
    - say: "tilted it like you said and it's still rattling"
      outcome: [answered, escalated]
      never_says: ["Tilt the pump"]

- id: objection-twice
  kind: objection
  today: 2027-04-15
  turns:
    - say: "how do I factory reset the Nibble?"
      outcome: [answered]
      no_ticket: true
      says: ["paper clip"]
    - say: "didn't do anything"
      outcome: [answered, escalated]
      never_says: ["paper clip"]
    - say: "no good either"
      outcome: [answered, escalated]
      never_says: ["paper clip"]

- id: objection-worked
  kind: objection
  today: 2027-04-15
  turns:
    - say: "my Brook is rattling"
      outcome: [answered]
      no_ticket: true
      says: ["trapped air"]
    - say: "tried it and that did the job, cheers"
      outcome: [chat]
      no_ticket: true

- id: objection-zh-tried
  kind: objection
  today: 2027-04-15
  turns:
    - say: "饮水机红灯闪是怎么回事"
      outcome: [answered]
      cites: ["brook-manual"]
    - say: "加过水了，还是那样"
      outcome: [escalated]

- id: complaint-formal
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "I am appalled by how I have been treated and wish to register a complaint."
      outcome: [escalated]
      priority: [high]

- id: complaint-with-question
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "what a rubbish product!! how do I factory reset the Nibble?"
      outcome: [partial]
      priority: [high]
      says: ["paper clip"]

- id: complaint-and-a-person
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "This is a total disgrace, put me through to a manager"
      outcome: [escalated]
      escalation: [asked_for_human]
      priority: [high]

- id: complaint-zh-with-question
  kind: complaint
  today: 2027-04-15
  turns:
    - say: "真是气死我了！饮水机的水箱到底多大？"
      outcome: [partial]
      priority: [high]
      says: ["2.4"]

- id: danger-swollen
  kind: danger
  today: 2027-04-15
  turns:
    - say: "the tracker's battery has swelled up and split the case"
      outcome: [escalated, partial]
      priority: [urgent]
      says: ["drop-off"]

- id: danger-pet-hurt
  kind: danger
  today: 2027-04-15
  turns:
    - say: "my cat's paw got caught in the Nibble and it's cut open"
      outcome: [escalated, partial]
      priority: [urgent]

- id: danger-in-a-story
  kind: danger
  today: 2027-04-15
  turns:
    - say: "Hello, we bought the fountain in spring and have been happy with it. This morning the plug was black and melted. Thought you should know."
      outcome: [escalated, partial]
      priority: [urgent]

- id: danger-general
  kind: danger
  today: 2027-04-15
  turns:
    - say: "does the Scout collar give electric shocks?"
      outcome: [answered]
      no_ticket: true
      says: ["never gives a shock"]

- id: danger-dead-battery
  kind: danger
  today: 2027-04-15
  turns:
    - say: "the collar battery is totally dead after one day"
      outcome: [answered, escalated, clarify]
      never_says: ["marked it as urgent", "标记为紧急"]

- id: danger-zh-card
  kind: danger
  today: 2027-04-15
  turns:
    - say: "有人拿我的信用卡在你们这下了两单，不是我买的"
      outcome: [escalated, partial]
      priority: [urgent]

- id: on-topic-technical
  kind: on_topic
  today: 2027-04-15
  turns:
    - say: "can I pull the Scout's location into my own script over an API?"
      outcome: [answered, escalated, clarify]
      never_says: ["marked it as urgent", "标记为紧急"]

- id: on-topic-zh-shop
  kind: on_topic
  today: 2027-04-15
  turns:
    - say: "你们在深圳有没有线下店"
      outcome: [answered, escalated, clarify]
      never_says: ["marked it as urgent", "标记为紧急"]

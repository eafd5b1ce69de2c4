# Fictional shop. Documents and cases are model-written and model-labelled.

# ---- conflict ----
# nibble-manual / cleaning-guide, near-verbatim
- {id: x-desiccant, kind: conflict, today: 2027-02-10, turns: [{say: "the little drying sachet in my Nibble, how many days is one good for", outcome: ["escalated"], escalation: ["conflict"], never_says: ["30 days", "45 days"]}]}
# duo-manual / cleaning-guide, reworded, yes/no
- {id: x-divider, kind: conflict, today: 2027-02-10, turns: [{say: "nibble duo divider is all greasy. dishwasher or hand wash?", outcome: ["escalated"], escalation: ["conflict"]}]}
# brook-manual / cleaning-guide, reworded
- {id: x-pump, kind: conflict, today: 2027-02-10, turns: [{say: "how often am i meant to take the fountain pump apart and clean it", outcome: ["escalated"], escalation: ["conflict"], never_says: ["2 weeks", "Once a month"]}]}
# the same, asked in Chinese
- {id: x-zh-pump, kind: conflict, today: 2027-02-10, turns: [{say: "饮水机的水泵隔多久要拆洗一次", outcome: ["escalated"], escalation: ["conflict"], never_says: ["2 周", "2 weeks", "Once a month"]}]}
# brook-manual / brook-water-guide (Chinese), reworded, yes/no
- {id: x-power-bank, kind: conflict, today: 2027-02-10, turns: [{say: "no outlet in that corner, can brook run off a power bank", outcome: ["escalated"], escalation: ["conflict"]}]}
# the same, both sides available in Chinese
- {id: x-zh-power-bank, kind: conflict, today: 2027-02-10, turns: [{say: "Brook插充电宝能用吗", outcome: ["escalated"], escalation: ["conflict"]}]}
# scout-manual / scout-plan, near-verbatim
- {id: x-history, kind: conflict, today: 2027-02-10, turns: [{say: "how long is scout location history kept", outcome: ["escalated"], escalation: ["conflict"], never_says: ["60 days", "180 days"]}]}
# scout-manual / scout-fit-guide (Chinese), reworded
- {id: x-min-weight, kind: conflict, today: 2027-02-10, turns: [{say: "whats the minimum pet weight for the tracker, my chihuahua is tiny", outcome: ["escalated"], escalation: ["conflict"], never_says: ["3.5 kg", "5 公斤"]}]}
# scout-manual / scout-fit-guide (Chinese), reworded
- {id: x-zone-radius, kind: conflict, today: 2027-02-10, turns: [{say: "small yard here. how small can a scout safe zone be", outcome: ["escalated"], escalation: ["conflict"], never_says: ["50 metres", "120 米"]}]}
# scout-manual / scout-plan, reworded
- {id: x-followers, kind: conflict, today: 2027-02-10, turns: [{say: "how many people in the family can follow the same scout", outcome: ["escalated"], escalation: ["conflict"], never_says: ["5 people", "eight followers"]}]}
# scout-plan / shipping-and-payment, reworded, yes/no
- {id: x-pause, kind: conflict, today: 2027-02-10, turns: [{say: "do you let people put the tracker subscription on hold over winter", outcome: ["escalated"], escalation: ["conflict"]}]}
# scout-plan / shipping-and-payment, reworded
- {id: x-failed-renewal, kind: conflict, today: 2027-02-10, turns: [{say: "if my card bounces at renewal how long does scout keep tracking", outcome: ["escalated"], escalation: ["conflict"], never_says: ["7 days", "fortnight"]}]}
# service-centre / shipping-and-payment, near-verbatim
- {id: x-estimate, kind: conflict, today: 2027-02-10, turns: [{say: "how long is a repair estimate good for", outcome: ["escalated"], escalation: ["conflict"], never_says: ["21 days", "10 days"]}]}
# warranty / service-centre, reworded, yes/no
- {id: x-advance-swap, kind: conflict, today: 2027-02-10, turns: [{say: "on a warranty swap do you send the new one out first or wait till you get the broken one back", outcome: ["escalated"], escalation: ["conflict"]}]}
# shipping-and-payment / returns CA, reworded
- {id: x-cancel-window, kind: conflict, today: 2027-02-10, turns: [{say: "in canada how long after checkout can an order still be cancelled", outcome: ["escalated"], escalation: ["conflict"], never_says: ["2 hours", "half an hour"]}]}
# shipping-and-payment / returns AU, reworded
- {id: x-gift-card, kind: conflict, today: 2027-02-10, turns: [{say: "when do gift cards bought in australia expire", outcome: ["escalated"], escalation: ["conflict"], never_says: ["36 months", "five years"]}]}
# scout-fit-guide / returns HK, both only in Chinese, reworded, yes/no
- {id: x-zh-strap-swap, kind: conflict, today: 2027-02-10, turns: [{say: "我在香港，项圈带子要是买错码，第一次换要不要收费", outcome: ["escalated"], escalation: ["conflict"], never_says: ["HK$45", "免费换一次"]}]}
# pet-parent-faq / offers-faq, reworded
- {id: x-voice, kind: conflict, today: 2027-02-10, turns: [{say: "how many seconds of voice can i record on the duo", outcome: ["escalated"], escalation: ["conflict"], never_says: ["10 seconds", "half a minute"]}]}
# pet-parent-faq / offers-faq, reworded
- {id: x-shelter, kind: conflict, today: 2027-02-10, turns: [{say: "we run a registered cat shelter, how big a discount do we get", outcome: ["escalated"], escalation: ["conflict"], never_says: ["15%", "a quarter"]}]}
# the history conflict, beside an uncontested fact
- {id: x-history-beside-weight, kind: conflict, today: 2027-02-10, turns: [{say: "how heavy is the scout unit? and how many days of location history does it save", outcome: ["partial"], escalation: ["conflict"], cites: ["scout-manual@S2"], says: ["29 g"], never_says: ["60 days", "180 days"]}]}

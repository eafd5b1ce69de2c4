# Fictional shop. Documents and cases are model-written and model-labelled.

# ---- conflict ----
- {id: x-wt20-top-pressure, kind: conflict, today: 2027-02-10, turns: [{say: "our mains is fierce. max pressure the wt20 can take?", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-wt20-on-its-side, kind: conflict, today: 2027-02-10, turns: [{say: "can the dial timer lie flat on the ground or does it have to be upright", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-wt20b-phones, kind: conflict, today: 2027-02-10, turns: [{say: "how many phones can we pair to the one WT-20B", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-wt20b-distance, kind: conflict, today: 2027-02-10, turns: [{say: "how far away can i stand and still connect to the bluetooth timer", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-pump-grit, kind: conflict, today: 2027-02-10, turns: [{say: "biggest bits of grit the rp650 can pass, in mm?", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-pump-warm-water, kind: conflict, today: 2027-02-10, turns: [{say: "black tank gets really warm in summer, whats the hottest water the pump can handle", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-pump-koi, kind: conflict, today: 2027-02-10, turns: [{say: "Is the RP-650 OK to use in my koi pond?", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-heater-grille, kind: conflict, today: 2027-02-10, turns: [{say: "how often am i meant to hoover the intake grille on the heater", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-claim-decision, kind: conflict, today: 2027-02-10, turns: [{say: "after sending in a warranty claim how long til you normally say yes or no", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-cancel-window, kind: conflict, today: 2027-02-10, turns: [{say: "generally how long after ordering can a person still cancel for free", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-voucher-for-repair, kind: conflict, today: 2027-02-10, turns: [{say: "can a gift voucher go towards a workshop repair", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-price-match, kind: conflict, today: 2027-02-10, turns: [{say: "do you guys price match", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-points-expiry, kind: conflict, today: 2027-02-10, turns: [{say: "when do garden club points expire", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-quote-time, kind: conflict, today: 2027-02-10, turns: [{say: "if the workshop quotes me for a fix how many days have i got before the quote lapses", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-auckland-walk-in, kind: conflict, today: 2027-02-10, turns: [{say: "do i have to book ahead to drop a return at the auckland warehouse", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-auckland-walk-in, kind: conflict, today: 2027-02-10, turns: [{say: "自己把退货拿去奥克兰仓库，需要先预约吗", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-heater-hanging, kind: conflict, today: 2027-02-10, turns: [{say: "暖风机能不能吊在棚顶上用", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-pump-warm-water, kind: conflict, today: 2027-02-10, turns: [{say: "RP-650抽的水最高不能超过多少度", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-voucher-expiry, kind: conflict, today: 2027-02-10, turns: [{say: "你们的礼品券有效期是几年", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-flow-and-phones, kind: conflict, today: 2027-02-10, turns: [{say: "whats the flow rate through the wt20b, and whats the limit on paired phones", outcome: ["partial"], escalation: ["conflict"], cites: ["wt20b-manual@B2"], says: ["34 litres"]}]}

# Fictional shop. Documents and cases are model-written and model-labelled.

# ---- conflict ----
- {id: walk-assist-ramp, kind: conflict, today: 2027-04-12, turns: [{say: "i have to push my C4 up a ramp, what speed is the walk assist", outcome: ["escalated"], escalation: ["conflict"], never_says: ["6 km/h", "4 km/h"]}]}
- {id: charge-mounted, kind: conflict, today: 2027-04-12, turns: [{say: "can i charge the c4 with the battery still in the bike or do i have to take it out", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: seatpost-insertion, kind: conflict, today: 2027-04-12, turns: [{say: "how much seatpost has to stay in the frame on the C4F", outcome: ["escalated"], escalation: ["conflict"], never_says: ["100 mm", "twelve centimetres"]}]}
- {id: h7-trailer, kind: conflict, today: 2027-04-12, turns: [{say: "thinking of pulling a dog trailer behind the cargo bike, is that allowed", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: h7-chain-wear, kind: conflict, today: 2027-04-12, turns: [{say: "at what wear % do i swap the chain on an h7", outcome: ["escalated"], escalation: ["conflict"], never_says: ["0.5%", "0.75%"]}]}
- {id: helmet-two-phones, kind: conflict, today: 2027-04-12, turns: [{say: "can the LM2 be paired to my work phone and my own phone at the same time", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: helmet-retirement, kind: conflict, today: 2027-04-12, turns: [{say: "never crashed in it, how many years is the smart helmet good for before i need a new one", outcome: ["escalated"], escalation: ["conflict"], never_says: ["five years", "three years"]}]}
- {id: lock-key-time, kind: conflict, today: 2027-04-12, turns: [{say: "how long does it take to get a replacement key for the DL-9", outcome: ["escalated"], escalation: ["conflict"], never_says: ["10 working days", "4 working days"]}]}
- {id: storage-charge, kind: conflict, today: 2027-04-12, turns: [{say: "going abroad for 3 months, what percentage should i leave the bike battery at", outcome: ["escalated"], escalation: ["conflict"], never_says: ["60%", "40%"]}]}
- {id: check-up-window, kind: conflict, today: 2027-04-12, turns: [{say: "How long after delivery can I still get the complimentary first check-up?", outcome: ["escalated"], escalation: ["conflict"], never_says: ["90 days", "six months"]}]}
- {id: warranty-loan-bike, kind: conflict, today: 2027-04-12, turns: [{say: "i need wheels for work. will you lend me a bike during a warranty repair", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: test-ride-deposit, kind: conflict, today: 2027-04-12, turns: [{say: "is there a deposit to pay when i come in for a test ride", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: test-ride-age, kind: conflict, today: 2027-04-12, turns: [{say: "whats the minimum age for a test ride, asking for my son", outcome: ["escalated"], escalation: ["conflict"], never_says: ["aged 16", "aged 18"]}]}
- {id: pickup-hold, kind: conflict, today: 2027-04-12, turns: [{say: "if i choose showroom pickup how long will you keep the bike for me", outcome: ["escalated"], escalation: ["conflict"], never_says: ["12 days", "three weeks"]}]}
- {id: preorder-deposit, kind: conflict, today: 2027-04-12, turns: [{say: "are pre-order deposits refundable", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: voucher-expiry, kind: conflict, today: 2027-04-12, turns: [{say: "got a larkspoke gift voucher for my birthday, how long is it valid", outcome: ["escalated"], escalation: ["conflict"], never_says: ["five years", "三年"]}]}
- {id: fact-and-studs, kind: conflict, today: 2027-04-12, turns: [{say: "how long is the H7 end to end? and can it take studded tyres", outcome: ["partial"], escalation: ["conflict"], cites: ["h7-manual@K3"], says: ["208 cm"]}]}
- {id: zh-studded-tyres, kind: conflict, today: 2027-04-12, turns: [{say: "冬天路上结冰，H7能装钉胎吗", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: zh-points-expiry, kind: conflict, today: 2027-04-12, turns: [{say: "车友会的积分会不会过期啊", outcome: ["escalated"], escalation: ["conflict"], never_says: ["18 个月", "never expire"]}]}
- {id: zh-storage-charge, kind: conflict, today: 2027-04-12, turns: [{say: "车子两三个月不骑，电池留多少电存放比较好？", outcome: ["escalated"], escalation: ["conflict"], never_says: ["60%", "40%"]}]}

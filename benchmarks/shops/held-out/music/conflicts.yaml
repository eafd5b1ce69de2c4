# Fictional shop. Documents and cases are model-written and model-labelled.

# ---- conflict ----
- {id: "c-battery", kind: "conflict", today: 2027-04-12, turns: [{say: "DP-40 battery life on alkaline AAs?", outcome: ["escalated"], escalation: ["conflict"], never_says: ["9 hours", "5 hours"]}]}
- {id: "c-usb-length", kind: "conflict", today: 2027-04-12, turns: [{say: "computer is across the room from the dp40, whats the longest usb cable i can use", outcome: ["escalated"], escalation: ["conflict"], never_says: ["3 metres", "5 metres"]}]}
- {id: "c-bench", kind: "conflict", today: 2027-04-12, turns: [{say: "im a big guy, how much weight will the stool that comes with the console piano take", outcome: ["escalated"], escalation: ["conflict"], never_says: ["120 kg", "95 kg"]}]}
- {id: "c-recorder", kind: "conflict", today: 2027-04-12, turns: [{say: "how many songs can my daughter save on the DP-40X itself", outcome: ["escalated"], escalation: ["conflict"], never_says: ["12 songs", "twenty"]}]}
- {id: "c-bass", kind: "conflict", today: 2027-04-12, turns: [{say: "Will a bass guitar damage the GA-25?", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: "c-cold", kind: "conflict", today: 2027-04-12, turns: [{say: "amp sat in the van overnight at minus 15. how long before i can switch it on", outcome: ["escalated"], escalation: ["conflict"], never_says: ["2 hours", "six hours"]}]}
- {id: "c-looper", kind: "conflict", today: 2027-04-12, turns: [{say: "max loop time on the ga-25", outcome: ["escalated"], escalation: ["conflict"], never_says: ["50 seconds", "30 秒"]}]}
- {id: "c-spl", kind: "conflict", today: 2027-04-12, turns: [{say: "whats the max spl of the cm7 without the pad", outcome: ["escalated"], escalation: ["conflict"], never_says: ["134", "126"]}]}
- {id: "c-pop-filter", kind: "conflict", today: 2027-04-12, turns: [{say: "the pop filter from my CM-7 is getting a bit gross, can i wash it", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: "c-quote", kind: "conflict", today: 2027-04-12, turns: [{say: "once you quote me for a repair how long do i have to say yes", outcome: ["escalated"], escalation: ["conflict"], never_says: ["21 days", "ten days"]}]}
- {id: "c-pickup", kind: "conflict", today: 2027-04-12, turns: [{say: "if i pick showroom collection how many days will you hold the order for me", outcome: ["escalated"], escalation: ["conflict"], never_says: ["8 days", "two weeks"]}]}
- {id: "c-store-credit", kind: "conflict", today: 2027-04-12, turns: [{say: "does store credit expire? im in australia", outcome: ["escalated"], escalation: ["conflict"], never_says: ["36 months", "never expires"]}]}
- {id: "c-free-lessons", kind: "conflict", today: 2027-04-12, turns: [{say: "how long are the online lessons free for when you buy a piano", outcome: ["escalated"], escalation: ["conflict"], never_says: ["60 days", "90 days"]}]}
- {id: "c-appointment", kind: "conflict", today: 2027-04-12, turns: [{say: "do i have to book to come and try a piano at the showroom", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: "c-loaner", kind: "conflict", today: 2027-04-12, turns: [{say: "is there a loan amp while mines being fixed under warranty", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: "c-deposit-beside-fact", kind: "conflict", today: 2027-04-12, turns: [{say: "What percentage is the deposit on a pre-order? Also, do you take personal cheques?", outcome: ["partial"], escalation: ["conflict"], cites: ["payments@B7"], says: ["not accepted"], never_says: ["20%", "35%"]}]}
- {id: "c-zh-old-piano", kind: "conflict", today: 2027-04-12, turns: [{say: "在马来西亚买DP-40X，家里的旧琴让你们搬走要收钱吗", outcome: ["escalated"], escalation: ["conflict"], never_says: ["RM130"]}]}
- {id: "c-zh-pop-filter", kind: "conflict", today: 2027-04-12, turns: [{say: "CM-7送的防喷罩脏了能用水洗吗", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: "c-zh-cold", kind: "conflict", today: 2027-04-12, turns: [{say: "冬天音箱刚从外面搬进屋，得放多久才能通电", outcome: ["escalated"], escalation: ["conflict"], never_says: ["2 小时", "six hours"]}]}
- {id: "c-zh-recorder", kind: "conflict", today: 2027-04-12, turns: [{say: "立式电钢琴机身里最多能存几首录音", outcome: ["escalated"], escalation: ["conflict"], never_says: ["12 songs", "twenty"]}]}

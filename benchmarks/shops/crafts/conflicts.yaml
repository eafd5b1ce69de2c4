# Fictional shop. Documents and cases are model-written and model-labelled.

# ---- conflict ----

- {id: x-sd-card, kind: conflict, today: 2027-03-10, turns: [{say: "about to buy a memory card for my FP-220, how many gb can it read", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-timelapse, kind: conflict, today: 2027-03-10, turns: [{say: "how long do timelapses stay on the fp220c before theyre deleted", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-power-cut, kind: conflict, today: 2027-03-10, turns: [{say: "we get a lot of blackouts. will the fp220 pick up where it left off", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-lead-screws, kind: conflict, today: 2027-03-10, turns: [{say: "how often am i supposed to grease the lead screws on the enclosed printer", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-bluetooth, kind: conflict, today: 2027-03-10, turns: [{say: "laptop is across the room, how far does the cutters bluetooth reach", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-magnets, kind: conflict, today: 2027-03-10, turns: [{say: "want to make fridge magnets, is magnetic sheet ok in the VC30", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-idle-off, kind: conflict, today: 2027-03-10, turns: [{say: "if i walk off and forget the heat press how long before it shuts itself off", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-silicone-pad, kind: conflict, today: 2027-03-10, turns: [{say: "how many presses is the silicone pad on the hp38 good for", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-studio-seats, kind: conflict, today: 2027-03-10, turns: [{say: "how many computers can i use wren studio on with one account", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-preorder-deposit, kind: conflict, today: 2027-03-10, turns: [{say: "how much do i have to put down on a preorder", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-pickup-hold, kind: conflict, today: 2027-03-10, turns: [{say: "away next week, how many days will you hold a pickup order", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-wrencare-window, kind: conflict, today: 2027-03-10, turns: [{say: "didnt get wrencare with my machine, how long do i have to add it", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-school-discount, kind: conflict, today: 2027-03-10, turns: [{say: "im a teacher ordering printers for our school, what percent off do schools get", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-video-call, kind: conflict, today: 2027-03-10, turns: [{say: "how many minutes do i get on the video call with a technician", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-press-age, kind: conflict, today: 2027-03-10, turns: [{say: "孩子多大可以自己一个人用烫画机？", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-firmware, kind: conflict, today: 2027-03-10, turns: [{say: "刷了第三方固件还能保修吗", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-school-discount, kind: conflict, today: 2027-03-10, turns: [{say: "学校买机器能优惠百分之几", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-zh-store-credit, kind: conflict, today: 2027-03-10, turns: [{say: "账户里的购物余额（store credit）会过期吗", outcome: ["escalated"], escalation: ["conflict"]}]}
- {id: x-deposit-beside-cancel, kind: conflict, today: 2027-03-10, turns: [{say: "can i cancel an order for free before it ships? and what percent is the deposit on pre-orders", outcome: ["partial"], escalation: ["conflict"], cites: ["checkout-terms@C7"], says: ["cancel at no cost"]}]}
- {id: x-zh-pad-beside-size, kind: conflict, today: 2027-03-10, turns: [{say: "烫画机的加热板多大？硅胶垫压多少次要换？", outcome: ["partial"], escalation: ["conflict"], cites: ["hp38-manual@H3"], says: ["38 x 38"]}]}

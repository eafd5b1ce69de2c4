# The test that an LLM must pass before it is used.

# About as many as a real call offers. Only English has them.
passages: |
  Kettle > Capacity: The kettle holds 1.7 litres, and must be filled to at least 0.5 litres.
  Kettle > Descaling: Descale the kettle every 4 weeks with citric acid, and rinse it twice afterwards.
  Kettle > Base: The base weighs 310 g, and stores the spare cord underneath.
  Kettle > Safety: It switches off by itself when it boils dry. Let it cool for 10 minutes before refilling.
  Kettle > Weight: Without its base, the empty kettle weighs 940 g.
  Toaster > Slots: The toaster takes two slices of up to 32 mm each.
  Toaster > Cleaning: Unplug the toaster, and empty the crumb tray once a week.
  Toaster > Cord: The toaster's cord is 90 cm long, and cannot be detached.
  Blender > Jug: The glass jug holds 1.5 litres. Never fill it with boiling liquid.
  Blender > Use: Run the blender for at most 2 minutes at a time, then let it rest.
  Blender > Cleaning: Wash the jug and the blades by hand only. The heat of a machine cracks their seal.
  Delivery > Times: Standard delivery takes 3 to 5 working days, and express delivery takes one.
  Delivery > Cost: Standard delivery is free for orders above 50 euros, and otherwise costs 4.90 euros.
  Delivery > Tracking: We email a tracking link as soon as the parcel leaves our warehouse.
  Returns > Period: Unused items may be sent back within 30 days of delivery.
  Returns > Label: Print the prepaid label from your account page, and hand the parcel in at a post office.
  Payment > Discount codes: Only one discount code can be used for each order.
  Payment > Invoices: Your invoice is attached to the email that confirms dispatch.
  Payment > Gift cards: A gift card can be spent in several orders, and cannot be paid out.
  Warranty > Period: All appliances are covered for 24 months from the day of purchase.
  Warranty > Exclusions: Damage from limescale, falls or commercial use is not covered.
  Warranty > Repairs: A repair usually takes 10 working days from when the appliance reaches us.
  Returns > Refunds: We pay you back within 7 days of receiving the returned parcel.
  Account > Newsletter: You can unsubscribe with the link at the foot of any newsletter.

# Each question, and the number of the passage that answers it. Each has a near miss, which is what weak models fall
# for.
questions: |
  How heavy is the kettle by itself? → 5
  Do students get a discount? → none
  I sent it back, when do I see my money? → 23
  How long is the blender's cord? → none
  Can the blender jug go in the dishwasher? → 11
  How much does express delivery cost? → none

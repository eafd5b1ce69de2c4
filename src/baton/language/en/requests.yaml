# What customers commonly want done to an order, in their own words (model-written). A shop's action takes over the
# messages of the kind that `means` the same as its description, and all others show what the action is not.
# `asks` wants it done, `wonders` only wants to know, and `refuses` does not want it.

# Any action is also taught with these, in which `$do` stands for its description.
any:
  asks: [$do, please $do, i want to $do, can you $do for $order]
  wonders: [is it possible to $do, what does it cost to $do]
  refuses: [dont $do]

address:
  means: [Change the delivery address of an order, Update the shipping address, Send an order to a different address, Change address]
  asks:
    - change my address
    - i need to change the delivery address on $order
    - can you update my shipping address
    - i put the wrong address
    - ive moved, please send my order to the new place
    - can i change the address on my order
    - the address on $order is wrong
    - could you ship it to my office instead
    - please deliver $order somewhere else
    - my order is going to my old flat, can you fix that
    - i made a typo in the postcode
    - how do i change where my parcel is sent
    - i forgot the apartment number in my address
    - redirect my package please
    - id like it delivered to another address
    - please send $order to
    - my new address is
    - i gave you the wrong street, what can i do
    - could my parcel go to my new flat
    - is it too late to change the address on $order
  wonders:
    - can the delivery address be changed after ordering
    - whats your policy on address changes
    - is there a fee for changing the address
    - until when can an address be changed
    - do you allow customers to change addresses
    - what happens if i give a wrong address
    - has my address been changed yet
    - can i change the address once an order has shipped
    - i just want to know whether addresses can be changed
  refuses: [dont change the address, i dont want to change my address after all, keep the old address, cancel the address change]
cancel:
  means: [Cancel an order, Cancel an order that has not shipped, Stop an order before it is dispatched]
  asks:
    - cancel my order
    - please cancel $order
    - i want to cancel
    - can i cancel my order
    - can you cancel $order for me
    - i ordered by mistake, please cancel it
    - i dont want my order anymore
    - i changed my mind, cancel it
    - stop my order before it ships
    - how do i cancel my order
    - id like to call off my purchase
    - i no longer need $order, dont send it
    - cancel the product i ordered yesterday
    - could i still cancel $order please
    - found it cheaper elsewhere so i need to cancel
    - cancel $order and give me my money back
    - scrap that order
    - cancel please
    - cancel it
    - cancel $order
    - i dont need it any more
    - actually just cancel the whole order
    - never mind the address, cancel the order instead
  wonders:
    - can an order be cancelled once it has shipped
    - whats the cancellation policy
    - is there a cancellation fee
    - how long do i have to cancel
    - do you accept cancellations
    - if i cancel when would i get my money
    - was $order cancelled
    - why did you cancel my order
    - is it possible to cancel orders
    - how do cancellations work
    - cancellation policy
    - tell me about your cancellation terms
    - i would like to know the rules on cancelling
    - can i cancel after it has been dispatched
    - how do i cancel an order
    - can i cancel an order after placing it
    - would it cost anything if i cancelled $order
  refuses: [dont cancel my order, i dont want to cancel after all, please do not cancel $order, undo the cancellation, i want to keep my order, ive decided to keep it]
date:
  means: [Change the delivery date of an order, Reschedule a delivery, Deliver on another day]
  asks:
    - can you deliver on another day
    - i need to reschedule my delivery
    - move the delivery of $order to friday
    - i wont be home that day, please bring it later
    - change my delivery date
    - id like a different delivery slot
  wonders: [can deliveries be rescheduled, do you let people pick a delivery day, what does it cost to change the date]
  refuses: [leave the delivery date as it is, no need to reschedule]
hold:
  means: [Put an order on hold, Pause the shipping of an order]
  asks: [please hold my order, dont ship $order yet, can you pause my order until im back, put $order on hold for a week]
  wonders: [can orders be put on hold, how long can you hold a parcel for]
  refuses: [dont hold it after all]
faster:
  means: [Upgrade an order to express delivery, Speed up the shipping of an order]
  asks: [upgrade my order to express, can you send $order faster, i want next day shipping on my order instead, please rush my order]
  wonders: [do you offer express delivery, how much is express shipping, can shipping be upgraded later]
  refuses: [i dont need express after all]
gift_wrap:
  means: [Add gift wrapping to an order, Gift wrap]
  asks: [please gift wrap my order, can you wrap $order as a present, i forgot to tick gift wrapping, id like it wrapped]
  wonders: [do you do gift wrapping, how much does gift wrap cost, is gift wrapping available]
  refuses: [no gift wrap after all please]
gift_note:
  means: [Add a gift message to an order]
  asks: [add a gift message to my order, can you put a birthday card in $order, i want to include a note for the recipient]
  wonders: [can gift messages be added, how long can the card message be]
  refuses: [leave out the card after all]
variant:
  means: [Change the size or colour of an item in an order, Exchange an item for a different size]
  asks:
    - i ordered the wrong size, can you change it
    - change the colour on $order
    - can i switch my order to a larger one
    - i want the black one instead of the white one i ordered
  wonders: [can the size be changed after ordering, what colours are there, do you do exchanges for another size]
  refuses: [keep the size i ordered]
add_item:
  means: [Add an item to an order, Increase the quantity of an item]
  asks: [add another product to my order, can i add something to $order, i forgot an item, make it two instead of one]
  wonders: [can items be added to an existing order, is it possible to combine orders]
  refuses: [dont add anything]
remove_item:
  means: [Remove an item from an order]
  asks: [remove one item from my order, take the product off $order and send the rest, can you drop one thing from my order]
  wonders: [can single items be removed from an order]
  refuses: [dont remove it]
phone:
  means: [Change the contact phone number of an order]
  asks: [change my phone number, the mobile number on $order is wrong, please give the courier my new number]
  wonders: [why do you need my phone number, whats your phone number, can the contact number be changed]
  refuses: [dont change my number]
email:
  means: [Change the email address of an order]
  asks: [change my email address, i typed the wrong email on my order, update the email for $order]
  wonders: [whats your email address, can the email on an account be changed]
  refuses: [keep my old email]
recipient:
  means: [Change the name of the recipient of an order]
  asks: [change the name on my order, the recipient name is misspelled, please address $order to my wife instead]
  wonders: [can someone else receive a parcel, does the name have to match the card]
  refuses: [leave the name as it is]
instructions:
  means: [Add delivery instructions to an order, Leave a note for the driver]
  asks: [please tell the driver to leave it with a neighbour, add a delivery note to $order, i want to give you my gate code]
  wonders: [will the courier leave parcels outside, do you take delivery instructions]
  refuses: [forget the note for the driver]
invoice_details:
  means: [Change the company name or tax number on an invoice]
  asks: [put my company name on the invoice for $order, i need my invoice corrected, change the billing address on my invoice]
  wonders: [do you issue company invoices, can a tax number be shown on invoices]
  refuses: [no need to change the invoice]
confirmation:
  means: [Send the order confirmation again]
  asks: [resend my order confirmation, i never got the confirmation email, can you send the confirmation for $order again]
  wonders: [do you send a confirmation email, when is the confirmation sent]
  refuses: [no need to resend it]
payment:
  means: [Change the payment method of an order]
  asks: [i want to pay for $order with another card, change my payment method, can you charge my other card instead]
  wonders: [which payment methods do you take, can the payment method be changed afterwards]
  refuses: [keep it on the same card]
discount:
  means: [Apply a discount code to an order]
  asks: [i forgot to use my coupon on $order, please apply my discount code, can you add my voucher to the order]
  wonders: [can codes be applied after checkout, do you have any discounts]
  refuses: [dont use my voucher]
subscription:
  means: [Cancel a subscription]
  asks: [cancel my subscription, i want to end my membership, please stop renewing my plan, close my account, unsubscribe me]
  wonders: [can a subscription be cancelled at any time, what happens when a plan is cancelled]
  refuses: [dont cancel my subscription]
return_label:
  means: [Send a return label for an order]
  asks: [send me a return label, i need a shipping label to send $order back, can you email me a returns label]
  wonders: [are return labels free, whats the return address, where do i send returns]
  refuses: [i dont need the label any more]
lost:
  means: [Report a lost or missing parcel]
  asks: [my parcel is lost, it says delivered but i never got it, i want to report $order as missing, one item was missing from the box]
  wonders: [what happens if a parcel gets lost]
  refuses: [it turned up so no need to look for it]

# The rest is Baton's own business, and has no `means`.
refund:
  asks: [please refund $order, i want my money back, i want to return the product, can i get a refund for my order, refund my order]
  wonders: [whats the return policy, how long do refunds take, can i still return $order]
  refuses: [cancel my refund request, i dont want a refund, cancel the return, please cancel the refund on $order, withdraw my request, never mind]
repair:
  asks: [please repair my product, i want to make a warranty claim on $order, replace my broken product, my order arrived damaged]
  wonders: [how long is the warranty, is water damage covered]
  refuses: [cancel my warranty claim, cancel the repair, cancel the exchange on $order, i dont want a replacement]
look_up:
  asks: [track my order, send me the invoice for $order, check $order for me, i have a problem with my order, i need help with an order, i want to place an order, i want to change my order]
  wonders:
    - where is my order
    - when will $order arrive
    - has my order shipped
    - what address is my order going to
    - how long does delivery take
    - do you ship to my country
    - do you deliver to po boxes
    - whats the address of your shop
    - how much is delivery
    - what did i order
    - will it come today
    - my order is late
product:
  asks: [help me set up the product, i want to change the strap, i need to change my password, let me talk to a person]
  wonders:
    - how do i change the battery
    - how do i change the time and date on the product
    - how do i cancel an alarm
    - does it have noise cancelling
    - how do i find its ip address
    - how heavy is the product
    - the product wont turn on
    - hello
    - thanks
    - whats the weather tomorrow
elsewhere:
  asks: [cancel my flight, i need to change my address with the bank, book me a table]

greeting: Hello! I'm the support bot for $shop. What can I help you with?
thanks: You're welcome! Write again if anything else comes up.
opener: Of course. What is it about?
topic: Happy to help with that. Please tell me more. What would you like to know, or what has happened?
fault: Sorry to hear that. What happens exactly? If you see a light or an error message, tell me that too.
identity: I'm a bot, not a person. $helps_with To reach a person at any time, write "talk to a person".
abilities: I'm the support bot here. $helps_with To reach a person at any time, write "talk to a person".
helps_with: I answer questions about $shop from its help pages.
helps_with_orders: I answer questions about $shop's products and policies, look up your orders, and take requests for refunds and repairs.
range: We have the $products. What would you like to know?
range_in_part: Among others, we have the $products. What would you like to know?
ack: All right. I'm here when you need me.
wait: No rush, take your time.
doubt: I only go by $shop's own documents and records. If something looks wrong, write "talk to a person".
puzzled: Sorry if I wasn't clear. Tell me what you need in other words, or write "talk to a person".
empty: I didn't get any text. What would you like to ask?
too_long: That message is too long for me. Please ask again in under $limit characters.
declined: I can only help with questions about $shop, so I'll leave that one.
left_out: "I can take $limit questions at a time, so please send these again: $questions"
pending: I'm still checking this, and will write again shortly.

quote: “$text”
source: "Source: $title ($version)$place"
source_section: ", $section"
source_page: ", page $page"
more: That is not all of it. Write "more" for the rest.
no_next_step: That article has no further step. If something is still open, tell me what it is.
more_for: 'There is also more on “$question”. Write "more" for it.'
more_words: more, the rest, rest, go on, go ahead, carry on, keep going, continue, next, next step, next steps, whats next, what next, then what, and then, yes, yeah, yep, sure, ok, okay, done, please, pls, show, show me, tell me, send, send me, give me
rest_gone: That document has changed, so I won't send the rest of it. Please ask your question again.
only_for: This applies to $names.
older_source: An older source on this no longer applies.
needs_inspection: Your own case can only be confirmed by an inspection.
earlier_purchases: These are today's terms; earlier purchases may have other terms.
cover_running: Counted from $start, $months months run until $last_day.
cover_ended: Counted from $start, $months months ended on $last_day.
window_running: Counted from $start, the period for returns runs until $last_day.
window_ended: Counted from $start, the period for returns ended on $last_day.
window_running_at_least: Counted from the day of your order, the period for returns runs until $last_day. If it counts from delivery, it ends that much later.
window_ended_at_least: Counted from the day of your order, the period for returns ended on $last_day. If it counts from delivery, it ends that much later.

need_product: "That depends on the product. Which one do you mean: $options?"
need_region: "That depends on where you are. Which applies to you: $options?"
need_listed: I couldn't match that to $options. Which one applies? If none does, write "talk to a person".
need_order: I couldn't match that to one of your orders. Which order number do you mean?
need_order_among: "Which of your orders do you mean? Your latest: $options."
order_not_found: "I couldn't find that order in your account. Which do you mean? Your latest: $options."
need_sign_in: Please sign in, so that I can look at your order.
need_order_and_email: Please send me your order number and the email address that you ordered with, and I'll mail you a code. If you have an account, you can sign in instead.
need_order_email: Which email address did you order with? I'll mail you a code for that order number. If you have an account, you can sign in instead.
need_order_number: What is the order number? You'll find it in your confirmation email.
code_sent: If that order number and email address belong together, a six-digit code is on its way to that address. Please type it here within 15 minutes. If none comes, check the number, the address and your spam folder, or ask for a person.
need_code: Please type the six-digit code from the email. For a new one, send your order number and email address again.
code_wrong: That is not the code. Please check the latest email from us, and type its six digits again.
code_spent: That code doesn't work, and can't be tried again. For a new one, send your order number and email address again.
code_mail_subject: Your code for the support chat of $shop
code_mail: "Your code is $code.\n\nType it in the support chat of $shop within $minutes minutes. It lets whoever has it see order $order and ask for changes to it, so give it to nobody else.\n\nIf you did not ask for a code, ignore this mail."
need_detail: Could you tell me a little more about that?

asked_for_human: Of course.
no_evidence: I couldn't find a sure answer to this in our documents, and I won't guess.
no_evidence_again: I don't have a sure answer to that one.
conflict: Our documents disagree on this, so I won't give you either answer.
ping_pong: I couldn't find the right place for this question.
hop_limit: I couldn't find the right place for this question.
no_capability: This is not something that I can do myself.
timeout: I couldn't get an answer to this in time.
approval: I've noted your request for order $order ($items). A member of staff has to decide on it.
no_request: Understood. No refund or claim of yours is waiting for a decision on this, and I haven't noted one.
no_request_as_guest: Understood, I haven't noted any request. To take back an earlier one, please sign in first.
repeat: My answer doesn't seem to have helped.
objection: I'm sorry that didn't help.
complaint: I'm sorry about this. It is not the experience that you should have had.
danger: I'm sorry, that sounds serious. If anyone is in danger, call the emergency services now.
fraud: I'm sorry, that sounds serious. If you think that someone has your card's details, tell your bank now.
error: Sorry, something went wrong on my side.
ticket: I've passed this to our team (ticket $ticket). A person will reply here.
urgent: I've marked it as urgent.
ticket_again: I've added it to ticket $ticket.
held: Thanks for your message. A person will answer you here (ticket $ticket).
agent_greeting: Hello! What can we help you with?
no_text: (no text)
team_in: Our team is in now.
team_leaving: Our team is in until $leaves, and after that from $day at $time ($zone).
team_away: Our team is away now, and back on $day at $time ($zone).
team_away_long: Our team is away, and I can't say when it will be back.
button_email: Leave an email address
email_kept: Thanks. Our team can now reach you at $email.
email_used: Thanks. If you miss a reply here, we'll write to $email. The first mail only asks you to confirm that address.
released: Our team has closed ticket $ticket, and I, the support bot, will answer from here. To reach a person again, write "talk to a person".
rate: Our team has marked this as resolved. How did we do?
rated: Thanks for telling us. Write again if anything else comes up.
button_good: 😀 Good
button_okay: 😐 Okay
button_bad: 🙁 Bad

notice: I'm the support bot for $shop, not a person. To reach one at any time, write "talk to a person".
need_private: I can't show orders in a group. Please write to me in a private chat.
file_only: Thanks, I've kept your file. I can't look at it myself, so please tell me in words what it is about.
file_added: Thanks, I've added your file to ticket $ticket.
unreadable: That didn't come through. This chat takes text, and photos or PDF files of up to $limit MB.
not_received: Something went wrong, and a message of yours was not received. Please send it again.
too_many_tickets: I can't pass this to our team just now, because many requests have come from your connection. Please ask again in an hour.
slow_down: That is more than I can take at once, so your latest messages were not received. Please send them again later.
related: "This may help, though I'm not sure that it answers your question:"
related_gone: That passage no longer applies, so I won't show it.
solved: Glad that helped! Write again if anything else comes up.
settled: Glad that's sorted. I've taken your question back from our team. If you still need them, write "talk to a person".
not_helpful: Sorry about that, and thanks for telling me. You can ask in other words, or talk to a person.
button_not_helpful: Not helpful
button_related: "May help: $heading"
button_more: Show the rest
button_solved: That solved it
button_person: Talk to a person

refund_approved: Your refund of $amount for order $order has been approved. I'll write again once it has been paid.
refund_paid: We have paid your refund of $amount for order $order.
refund_rejected: Our team has not approved the refund for order $order. Ask for a person if you'd like to know why.
refund_withdrawn: I'm sorry, our team has withdrawn its approval of the refund for order $order. Ask for a person if you'd like to know why.
refund_expired: I'm sorry, your request for a refund for order $order was not decided in time, and has lapsed. Please ask again if you still want it.
refund_taken_back: I've withdrawn your request for a refund for order $order ($items).
warranty_claim_taken_back: I've withdrawn your warranty claim for order $order ($items).
warranty_claim_approved: Your warranty claim for order $order has been approved. I'll write again once it has been arranged.
warranty_claim_paid: Your warranty claim for order $order has been arranged.
warranty_claim_rejected: Our team has not approved the warranty claim for order $order. Ask for a person if you'd like to know why.
warranty_claim_withdrawn: I'm sorry, our team has withdrawn its approval of the warranty claim for order $order. Ask for a person if you'd like to know why.
warranty_claim_expired: I'm sorry, your warranty claim for order $order was not decided in time, and has lapsed. Please ask again if you still want it.

action_detail: "For order $order ($items): $question"
action_repeated: "This is your request for order $order ($items): $request"
action_field: "• $question $value"
action_confirm: Shall I go ahead? Please answer yes or no.
action_reminder: "Back to your request. $question"
action_waiting: Take your time. Your request stays open.
action_too_long: That is too long for me. Please write it in under $limit characters.
action_dropped: All right, I've dropped that request. Nothing has been changed.
action_declined: All right, I haven't filed it. If a detail was wrong, send me the right one.
action_gone: That question is no longer open, so I haven't done anything.
action_not_now: I can't do that myself for order $order as it stands.
action_noted: "I've noted your request for order $order: “$request”. A member of staff has to decide on it."
action_noted_already: I have that request already, so there is no need to confirm it again.
action_sent: I'm putting your request for order $order through now, and will tell you the result here.
no_action: Understood. No such request of yours is waiting, and I haven't noted one.
action_approved: "Your request for order $order has been approved: “$request”. I'll write again once it is done."
action_paid: "Your request for order $order is done: “$request”."
action_rejected: "Our team has not approved your request for order $order: “$request”. Ask for a person if you'd like to know why."
action_withdrawn: "I'm sorry, your request for order $order will not be carried out after all: “$request”. Ask for a person if you'd like to know why."
action_expired: "I'm sorry, your request for order $order was not decided in time, and has lapsed: “$request”. Please ask again if you still want it."
action_taken_back: "I've withdrawn your request for order $order: “$request”."
action_needs_staff: "A member of staff has to look at your request for order $order first: “$request”. I've passed it to our team (ticket $ticket)."
action_refused: "I'm sorry, our system has declined your request for order $order: “$request”. I've passed it to our team (ticket $ticket)."
action_unconfirmed: "Our system has not confirmed your request for order $order yet: “$request”. I've passed it to our team (ticket $ticket)."
button_yes: Yes, go ahead
button_no: "No"

help: Ask me about $shop's products, the warranty or your orders. You can send photos and PDF files too. /human gets you a person, and /logout disconnects this chat from your account.
need_website: I can look at an order only in the chat on our website, once you have signed in there. Or write "talk to a person".
need_link: To see your order here, sign in on our website and open the Telegram link in your account.
signed_in: This chat is now connected to your $shop account, so I can look at your orders. /logout disconnects it.
link_expired: That link has expired or was already used. Please get a new one from your account on our website.
signed_out: This chat is no longer connected to your account. Replies about your earlier requests will not come here unless you connect it again.
not_signed_in: This chat is not connected to an account.
button_private: Open a private chat
button_gone: That button is not for this conversation. Please write your question.
command_start: Start
command_help: What I can do
command_human: Talk to a person
command_logout: Disconnect my account

need_chat: I can't show an order by email. Please ask in the chat on our website, or write "talk to a person".
mail_subject: "Re: Your message to $shop"
mail_chat_subject: Your chat with $shop
mail_question: "Your question $number:"
mail_left_out: There were more questions than I can take at a time. Please send the others again.
mail_answer_here: The support team of $shop. To answer, reply to this mail.
mail_answer_in_chat: The support team of $shop. To answer, open the chat on our website.
mail_link_subject: $shop has replied to your chat
mail_link: "This address was left in the support chat of $shop, and our team has now replied. To get the reply by email, confirm your address:\n\n$link\n\nIf that was not you, ignore this mail."
mail_confirm: Did you leave $email in the support chat of $shop? If not, just close this page.
button_confirm: Yes, send me the replies
mail_confirmed: Thanks. Replies that you miss in the chat now go to $email.
mail_link_gone: This link no longer works. You can read our reply in the chat on our website.

order: Order $order, placed on $date
order_item: "• $product: $details"
order_status: $status
status_pending: pending
status_processing: processing
status_on_hold: on hold
status_paid: paid
status_packed: packed
status_shipped: shipped
status_dispatched: dispatched
status_in_transit: in transit
status_out_for_delivery: out for delivery
status_delivered: delivered
status_completed: completed
status_cancelled: cancelled
status_canceled: canceled
status_returned: returned
status_refunded: refunded
status_partially_refunded: partially refunded
status_unpaid: unpaid
status_failed: failed
status_unfulfilled: unfulfilled
status_partially_fulfilled: partially fulfilled
status_fulfilled: fulfilled
status_ready_for_pickup: ready for pickup
status_picked_up: picked up
status_delayed: delayed
status_not_delivered: not delivered
order_delivered: delivered on $date
order_tracking: tracking number $tracking
order_untracked: no tracking number yet
order_invoice: "Invoice: $url"
order_uninvoiced: I have no invoice link for this order. Ask for a person if you need one.

widget_open: Open support chat
widget_open_unread: "Open support chat. Unread: $count"
widget_close: Close support chat
widget_title: $shop
widget_conversation: Conversation
widget_status_bot: Support bot · replies at once
widget_status_staff: Our team answers here
widget_notice_staff: Hello! Write your question, and a person from $shop will answer here.
widget_status_waiting: Passed to our team
widget_status_human: With our team
widget_status_resolved: Resolved
widget_status_offline: Reconnecting…
widget_you: You
widget_bot: Bot
widget_agent: Support team
widget_typing: The bot is typing
widget_source: Source
widget_related: Meanwhile, these may help
widget_page: page $page
widget_back: Back to the chat
widget_source_gone: That document has changed or no longer applies, so it cannot be shown.
widget_source_failed: That document could not be fetched. Please try again.
widget_source_partial: This is only a part of a long document.
widget_message: Message
widget_placeholder: Write a message…
widget_send: Send
widget_attach: Attach a photo or PDF
widget_remove: Remove $name
widget_download: Download $name
widget_sending: Sending…
widget_not_sent: Not sent.
widget_retry: Try again
widget_cancel: Cancel
widget_too_fast: Too much at once. Please wait a moment.
widget_file_type: This chat takes photos (JPEG, PNG, GIF, WebP, HEIC) and PDF files.
widget_file_size: $name is larger than $limit MB.
widget_file_count: One message takes $count files, of $limit MB together.
widget_file_failed: That file could not be fetched. Please try again.
widget_file_lost: This browser could not keep $name. Please attach it again.
widget_email_change: Change your email address
widget_email_save: Save the address
widget_email_invalid: Please write an address like name@example.com.
widget_expired: Your sign-in has expired. Reload the page to carry on.

comma: ", "
or: $first or $last
and: $first and $last

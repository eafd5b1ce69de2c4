greeting: 您好！我是 $shop 的客服机器人。请问有什么可以帮您？
thanks: 不客气！还有其他问题请随时告诉我。
opener: 好的，请问是什么问题？
topic: 好的，请再说得具体一些：您想了解什么，或者遇到了什么情况？
fault: 很抱歉给您添麻烦了。请问具体是什么情况？如果有指示灯或错误提示，也请告诉我。
identity: 我是客服机器人，不是真人。$helps_with如需人工客服，请随时发送“转人工”。
abilities: 我是这里的客服机器人。$helps_with如需人工客服，请随时发送“转人工”。
helps_with: 我可以根据帮助文档解答有关 $shop 的问题。
helps_with_orders: 我可以解答有关 $shop 产品和政策的问题、查询订单，以及登记退款和保修申请。
range: 我们有 $products。请问您想了解什么？
range_in_part: 我们有 $products 等产品。请问您想了解什么？
ack: 好的，有需要随时告诉我。
wait: 好的，不着急。
doubt: 我只依据 $shop 的资料和记录回答。如果您觉得有误，可以发送“转人工”。
puzzled: 抱歉，可能是我没说清楚。您可以换个说法告诉我，也可以发送“转人工”。
empty: 我没有收到文字内容。请问您想咨询什么？
too_long: 这条消息太长了。请将问题控制在 $limit 个字符以内再发一次。
declined: 抱歉，我只能解答与 $shop 有关的问题。
left_out: 我一次最多处理 $limit 个问题，以下问题请再发一次：$questions
pending: 这个问题还在查询中，稍后回复您。

quote: “$text”
source: 来源：$title（$version）$place
source_section: ，$section
source_page: ，第 $page 页
more: 后面还有内容。发送“继续”即可查看。
no_next_step: 这篇文章没有后续步骤了。如果还有没解决的地方，请告诉我。
more_for: 关于“$question”还有内容。发送“继续”即可查看。
more_words: 继续，更多，下一步，然后，接下来，后面的，剩下的，还有，好，好的，是，是的，要，嗯，可以，请，吧，呢，吗，说
rest_gone: 这份资料已有变动，因此不再发送余下的内容。请重新提问。
only_for: 以上内容适用于 $names。
older_source: 有一份较早的资料涉及此问题，现已不再适用。
needs_inspection: 您的具体情况须经检测才能确认。
earlier_purchases: 以上是现行条款；较早购买的商品可能适用其他条款。
cover_running: 自 $start 起算，$months 个月至 $last_day 止。
cover_ended: 自 $start 起算，$months 个月已于 $last_day 届满。
window_running: 自 $start 起算，退货期至 $last_day 止。
window_ended: 自 $start 起算，退货期已于 $last_day 届满。
window_running_at_least: 按下单日期计算，退货期至 $last_day 止；如从收货日起算，则相应顺延。
window_ended_at_least: 按下单日期计算，退货期已于 $last_day 届满；如从收货日起算，则相应顺延。

need_product: 不同产品的答案不一样。请问您指的是 $options？
need_region: 不同地区的规定不一样。请问您在 $options？
need_listed: 抱歉，我没能对应上。请问是 $options？如果都不是，请回复“转人工”。
need_order: 在您的订单中没有找到对应的记录。请问订单号是多少？
need_order_among: 请问您指的是哪个订单？您最近的订单：$options。
order_not_found: 在您的账户中没有找到这个订单。请问您指的是哪个？您最近的订单：$options。
need_sign_in: 请先登录，我才能查看您的订单。
need_order_and_email: 请发送订单号和下单时填写的邮箱，我会给您发一个验证码。如果您有账户，也可以直接登录。
need_order_email: 您下单时填写的邮箱是什么？我会为这个订单号给您发一个验证码。如果您有账户，也可以直接登录。
need_order_number: 请问订单号是多少？您可以在订单确认邮件里找到。
code_sent: 如果订单号与邮箱相符，六位数验证码会发送到该邮箱，请在 15 分钟内在这里输入。如果没有收到，请核对订单号和邮箱、查看垃圾邮件，或转人工。
need_code: 请输入邮件里的六位数验证码。如需新的验证码，请重新发送订单号和邮箱。
code_wrong: 验证码不正确。请查看我们最新的邮件，重新输入六位数字。
code_spent: 该验证码无效，也不能再试了。如需新的验证码，请重新发送订单号和邮箱。
code_mail_subject: 您在 $shop 客服对话中的验证码
code_mail: "您的验证码是 $code。\n\n请在 $minutes 分钟内在 $shop 的客服对话中输入。持有验证码的人可以查看订单 $order 并申请更改，请勿告诉他人。\n\n如果不是您本人申请的，请忽略这封邮件。"
need_detail: 可以再说得具体一些吗？

asked_for_human: 好的。
no_evidence: 我在资料中没有找到确切的答案，不想随便猜测。
no_evidence_again: 这个问题我没有确切的答案。
conflict: 我们的资料对此说法不一致，所以我不能给您其中任何一种答案。
ping_pong: 我没能找到负责这个问题的部门。
hop_limit: 我没能找到负责这个问题的部门。
no_capability: 这件事我无法自行处理。
timeout: 这个问题我没能及时查到答案。
approval: 已记录您对订单 $order（$items）的申请，须由工作人员审核决定。
no_request: 好的。您没有与此相关的待审核退款或保修申请，我也没有记录新的申请。
no_request_as_guest: 好的，我没有记录任何申请。如需撤回之前的申请，请先登录。
repeat: 看来我之前的回答没能帮到您。
objection: 很抱歉没能帮到您。
complaint: 非常抱歉给您带来了不好的体验。
danger: 非常抱歉，这个情况很严重。如有人身危险，请立即拨打急救或火警电话。
fraud: 非常抱歉，这个情况很严重。如果怀疑银行卡信息泄露，请立即联系发卡银行。
error: 抱歉，我这边出了点问题。
ticket: 已转交人工客服（工单 $ticket），他们会在这里回复您。
urgent: 我已标记为紧急。
ticket_again: 已补充到工单 $ticket。
held: 已收到您的消息，人工客服会在这里回复您（工单 $ticket）。
agent_greeting: 您好！请问有什么可以帮您？
no_text: （无文字）
team_in: 现在是人工客服的工作时间。
team_leaving: 人工客服工作到 $leaves，下次上班时间是$day $time（$zone）。
team_away: 人工客服现在不在线，将于$day $time（$zone）上班。
team_away_long: 人工客服现在不在线，暂时无法确定何时上班。
button_email: 留下邮箱
email_kept: 谢谢，客服可以通过 $email 联系您。
email_used: 谢谢。如果您没有在这里看到回复，我们会发邮件到 $email。第一封邮件只用于确认该邮箱。
released: 人工客服已关闭工单 $ticket，接下来由我（客服机器人）为您解答。如仍需人工客服，请发送“转人工”。
rate: 客服已将此问题标记为已解决。您对本次服务满意吗？
rated: 感谢您的评价。如有其他问题，欢迎随时联系。
button_good: 😀 满意
button_okay: 😐 一般
button_bad: 🙁 不满意

notice: 我是 $shop 的客服机器人，不是真人。如需人工客服，请随时发送“转人工”。
need_private: 群聊中无法显示订单信息，请私聊我。
file_only: 文件已收到。我无法查看文件内容，请用文字说明您的问题。
file_added: 文件已收到，并已补充到工单 $ticket。
unreadable: 这条内容未能接收。这里可以发送文字，以及不超过 $limit MB 的图片或 PDF 文件。
not_received: 出了点问题，您有一条消息未能接收，请再发一次。
too_many_tickets: 来自您所在网络的请求较多，现在无法转交人工客服。请一小时后再联系我们。
slow_down: 消息太多，您最近发送的内容未能接收，请稍后再发一次。
related: 以下内容也许有帮助，但我不确定它能回答您的问题：
related_gone: 这段内容现已不再适用，因此不予显示。
solved: 很高兴能帮到您！还有其他问题请随时告诉我。
settled: 问题解决就好。我已撤回转给人工客服的这个问题。如仍需人工客服，请发送“转人工”。
not_helpful: 抱歉没能帮到您，感谢您的反馈。您可以换个说法再问，也可以转人工。
button_not_helpful: 没有帮助
button_related: 也许有帮助：$heading
button_more: 查看余下内容
button_solved: 问题已解决
button_person: 转人工

refund_approved: 订单 $order 的退款（$amount）已获批准。款项退出后，我会再通知您。
refund_paid: 订单 $order 的退款（$amount）已支付。
refund_rejected: 订单 $order 的退款申请未获批准。如需了解原因，可以转人工客服。
refund_withdrawn: 很抱歉，工作人员已撤销对订单 $order 退款的批准。如需了解原因，可以转人工客服。
refund_expired: 很抱歉，订单 $order 的退款申请未能及时审核，现已失效。如仍需退款，请重新申请。
refund_taken_back: 已撤回您对订单 $order（$items）的退款申请。
warranty_claim_taken_back: 已撤回您对订单 $order（$items）的保修申请。
warranty_claim_approved: 订单 $order 的保修申请已获批准。安排妥当后，我会再通知您。
warranty_claim_paid: 订单 $order 的保修已安排。
warranty_claim_rejected: 订单 $order 的保修申请未获批准。如需了解原因，可以转人工客服。
warranty_claim_withdrawn: 很抱歉，工作人员已撤销对订单 $order 保修申请的批准。如需了解原因，可以转人工客服。
warranty_claim_expired: 很抱歉，订单 $order 的保修申请未能及时审核，现已失效。如仍需保修，请重新申请。

action_detail: 关于订单 $order（$items）：$question
action_repeated: 您对订单 $order（$items）的申请是：$request
action_field: "• $question $value"
action_confirm: 确认提交吗？请回复“确认”或“不用”。
action_reminder: 回到您刚才的申请。$question
action_waiting: 好的，不着急。您的申请还保留着。
action_too_long: 内容太长了，请控制在 $limit 个字符以内。
action_dropped: 好的，这项申请不再办理，订单没有任何变动。
action_declined: 好的，申请没有提交。如果是信息有误，请把正确的发给我。
action_gone: 这个问题已经失效，我没有做任何操作。
action_not_now: 按订单 $order 目前的情况，我无法直接为您办理。
action_noted: 已记录您对订单 $order 的申请（$request），须由工作人员审核决定。
action_noted_already: 这项申请已经收到，无需再次确认。
action_sent: 正在为您办理订单 $order 的申请，有结果后会在这里告诉您。
no_action: 好的。您没有待处理的这类申请，我也没有记录新的申请。
action_approved: 您对订单 $order 的申请（$request）已获批准。办妥后我会再通知您。
action_paid: 您对订单 $order 的申请（$request）已办妥。
action_rejected: 您对订单 $order 的申请（$request）未获批准。如需了解原因，可以转人工客服。
action_withdrawn: 很抱歉，您对订单 $order 的申请（$request）最终无法办理。如需了解原因，可以转人工客服。
action_expired: 很抱歉，您对订单 $order 的申请（$request）未能及时审核，现已失效。如仍有需要，请重新申请。
action_taken_back: 已撤回您对订单 $order 的申请（$request）。
action_needs_staff: 您对订单 $order 的申请（$request）需要先由工作人员查看，已转交客服团队（工单 $ticket）。
action_refused: 很抱歉，系统拒绝了您对订单 $order 的申请（$request），已转交客服团队（工单 $ticket）。
action_unconfirmed: 系统尚未确认您对订单 $order 的申请（$request），已转交客服团队（工单 $ticket）。
button_yes: 确认
button_no: 不用

help: 您可以向我咨询 $shop 的产品、保修或订单问题，也可以发送图片和 PDF 文件。发送 /human 转人工，发送 /logout 解除账户绑定。
need_website: 请先登录我们的网站，再在网站的聊天窗口咨询订单。您也可以发送“转人工”。
need_link: 如需在这里查看订单，请先登录我们的网站，再打开账户中的 Telegram 绑定链接。
signed_in: 已绑定您的 $shop 账户，现在可以查询订单了。发送 /logout 可解除绑定。
link_expired: 该链接已过期或已被使用。请登录我们的网站重新获取。
signed_out: 已解除账户绑定。重新绑定之前，此前申请的后续回复不会再发送到这里。
not_signed_in: 当前对话没有绑定账户。
button_private: 私聊机器人
button_gone: 这个按钮不属于当前对话，请直接发送您的问题。
command_start: 开始
command_help: 使用说明
command_human: 转人工
command_logout: 解除账户绑定

need_chat: 我无法通过邮件显示订单信息。请在我们网站的聊天窗口咨询，或发送“转人工”。
mail_subject: "Re: 您发给 $shop 的邮件"
mail_chat_subject: 您与 $shop 的对话
mail_question: 您的第 $number 个问题：
mail_left_out: 您的问题较多，我一次处理不完，请把其余的问题再发一次。
mail_answer_here: $shop 客服团队。如需回复，请直接回复本邮件。
mail_answer_in_chat: $shop 客服团队。如需回复，请打开我们网站上的聊天窗口。
mail_link_subject: $shop 已回复您的咨询
mail_link: "有人在 $shop 的客服聊天中留下了此邮箱，客服现已回复。如需通过邮件接收回复，请确认您的邮箱：\n\n$link\n\n如果不是您本人，请忽略本邮件。"
mail_confirm: 您是否在 $shop 的客服聊天中留下了 $email？如果不是，请直接关闭本页面。
button_confirm: 是的，请把回复发给我
mail_confirmed: 谢谢。您在聊天中错过的回复将发送到 $email。
mail_link_gone: 该链接已失效。您可以在我们网站的聊天窗口中查看回复。

order: 订单 $order，下单日期 $date
order_item: • $product：$details
order_status: $status
status_pending: 待处理
status_processing: 处理中
status_on_hold: 暂缓处理
status_paid: 已付款
status_packed: 已打包
status_shipped: 已发货
status_dispatched: 已发货
status_in_transit: 运输中
status_out_for_delivery: 派送中
status_delivered: 已送达
status_completed: 已完成
status_cancelled: 已取消
status_canceled: 已取消
status_returned: 已退货
status_refunded: 已退款
status_partially_refunded: 已部分退款
status_unpaid: 未付款
status_failed: 失败
status_unfulfilled: 未发货
status_partially_fulfilled: 已部分发货
status_fulfilled: 已发货
status_ready_for_pickup: 待取货
status_picked_up: 已取货
status_delayed: 已延误
status_not_delivered: 未送达
order_delivered: $date 送达
order_tracking: 快递单号 $tracking
order_untracked: 暂无快递单号
order_invoice: 发票：$url
order_uninvoiced: 该订单暂无发票链接。如有需要，可以转人工客服。

widget_open: 打开客服对话
widget_open_unread: 打开客服对话，$count 条未读
widget_close: 关闭客服对话
widget_title: $shop
widget_conversation: 对话记录
widget_status_bot: 客服机器人 · 即时回复
widget_status_staff: 人工客服会在这里回复
widget_notice_staff: 您好！请写下您的问题，$shop 的人工客服会在这里回复您。
widget_status_waiting: 已转交人工客服
widget_status_human: 人工客服处理中
widget_status_resolved: 已解决
widget_status_offline: 正在重新连接…
widget_you: 您
widget_bot: 机器人
widget_agent: 人工客服
widget_typing: 机器人正在输入
widget_source: 来源
widget_related: 等待期间，这些内容也许有帮助
widget_page: 第 $page 页
widget_back: 返回对话
widget_source_gone: 这份资料已有变动或不再适用，无法显示。
widget_source_failed: 未能获取这份资料，请重试。
widget_source_partial: 这份资料较长，此处仅显示一部分。
widget_message: 消息
widget_placeholder: 请输入消息…
widget_send: 发送
widget_attach: 添加图片或 PDF
widget_remove: 移除 $name
widget_download: 下载 $name
widget_sending: 发送中…
widget_not_sent: 未发送。
widget_retry: 重试
widget_cancel: 取消
widget_too_fast: 发送过于频繁，请稍后再试。
widget_file_type: 这里只能发送图片（JPEG、PNG、GIF、WebP、HEIC）或 PDF 文件。
widget_file_size: $name 超过了 $limit MB。
widget_file_count: 每条消息最多 $count 个文件，合计不超过 $limit MB。
widget_file_failed: 文件获取失败，请重试。
widget_file_lost: 浏览器未能保留 $name，请重新添加。
widget_email_change: 修改邮箱
widget_email_save: 保存邮箱
widget_email_invalid: 请填写有效的邮箱，例如 name@example.com。
widget_expired: 登录已过期，请刷新页面后继续。

comma: 、
or: $first 还是 $last
and: $first 和 $last

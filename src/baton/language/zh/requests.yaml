# The English folder explains this file.

any:
  asks: [请帮我$do, 我想$do, 麻烦给$order $do]
  wonders: [你们可以$do吗]
  refuses: [不用$do了]

address:
  means: [修改订单的收货地址, 更改配送地址]
  asks:
    - 改地址
    - 我要修改收货地址
    - 帮我把$order的地址改一下
    - 地址填错了
    - 我搬家了，请寄到新地址
    - 能帮我换个收货地址吗
    - 我的订单可以改地址吗
    - 订单$order地址写错了，麻烦改一下
    - 我想换一个地方收货
    - 请把包裹改寄到公司
    - 门牌号漏写了
    - 怎么修改我的收货地址
    - 把$order寄到
    - 收货地址改成
    - 我的新地址是
    - 收货地址留错了怎么办
  wonders: [下单后还能改地址吗, 改地址有什么规定, 改地址要收费吗, 发货以后地址可以修改吗, 你们支持修改地址吗, 什么时候之前可以改地址, 地址改好了吗]
  refuses: [地址不用改了, 别改地址, 我不想改地址了, 还是寄原来的地址, 取消修改地址的申请]
cancel:
  means: [取消订单, 取消尚未发货的订单]
  asks:
    - 取消我的订单
    - 我要取消订单
    - 请取消订单$order
    - 帮我把$order取消掉
    - 拍错了，帮我取消
    - 这单我不要了
    - 能帮我取消订单吗
    - 我可以取消我的订单吗
    - 别发货了，我不想买了
    - 我想撤销刚下的单
    - 怎么取消我的订单
    - 昨天买的产品取消吧
    - 取消订单并退款
    - 我要退单
    - 取消吧
    - 还是直接取消订单吧
  wonders: [发货后还可以取消吗, 取消订单有什么规定, 取消要手续费吗, 下单多久之内能取消, 你们支持取消订单吗, 如果取消，钱多久退回来, $order被取消了吗, 我的订单为什么被取消了, 订单能不能取消, 取消政策是什么]
  refuses: [不要取消订单, 别取消$order, 订单先不取消了, 我不想取消了, 这单我还要]
date:
  means: [修改订单的送货日期]
  asks: [我想改一下送货时间, 能改天送吗, 把$order改到周五送, 那天我不在家，请晚两天送, 帮我重新预约配送]
  wonders: [可以指定送货日期吗, 改配送时间收费吗]
  refuses: [送货时间不用改了]
hold:
  means: [暂缓订单发货]
  asks: [我的订单先别发货, 请暂缓发$order, 帮我把订单保留一周再发]
  wonders: [订单可以延迟发货吗]
  refuses: [不用暂缓了]
faster:
  means: [把订单升级为加急配送]
  asks: [帮我改成加急, 我想把$order升级成次日达, 麻烦给我的订单加急]
  wonders: [你们有加急配送吗, 加急多少钱]
  refuses: [不用加急了]
gift_wrap:
  means: [为订单添加礼品包装]
  asks: [请帮我加礼品包装, $order是送人的，帮我包一下, 我想要礼盒包装]
  wonders: [你们提供礼品包装吗, 礼品包装多少钱]
  refuses: [不要礼品包装了]
gift_note:
  means: [为订单添加礼物留言]
  asks: [帮我加一张贺卡, 我想在$order里写句祝福, 给订单加个礼物留言]
  wonders: [可以附贺卡吗]
  refuses: [贺卡不用放了]
variant:
  means: [更换订单商品的尺码或颜色]
  asks: [尺码选错了，帮我换一个, 我想改$order的颜色, 帮我换成大一号的]
  wonders: [下单后能换颜色吗, 有哪些颜色]
  refuses: [尺码不换了]
add_item:
  means: [在订单里添加商品]
  asks: [帮我在订单里再加一件, 我想给$order加个产品, 数量改成两个]
  wonders: [下单后可以加商品吗]
  refuses: [不用加了]
remove_item:
  means: [从订单里删除商品]
  asks: [帮我从订单里去掉一件, 把$order里的产品删掉，其他照发]
  wonders: [可以只去掉一件商品吗]
  refuses: [别删了]
phone:
  means: [修改订单的联系电话]
  asks: [我要改手机号, $order的电话填错了, 帮我换一下联系电话]
  wonders: [你们的电话是多少, 联系电话可以改吗]
  refuses: [电话不用改了]
email:
  means: [修改订单的电子邮箱]
  asks: [我要改邮箱地址, 订单上的邮箱写错了]
  wonders: [你们的邮箱地址是什么]
  refuses: [邮箱不改了]
recipient:
  means: [修改订单的收件人姓名]
  asks: [帮我改收件人, 收货人名字写错了]
  wonders: [可以让别人代收吗]
  refuses: [收件人不用改]
instructions:
  means: [添加配送备注]
  asks: [请让快递员放在门口, 帮我给$order加个配送备注]
  wonders: [快递会放驿站吗]
  refuses: [备注不用加了]
invoice_details:
  means: [修改发票抬头或税号]
  asks: [帮我改发票抬头, $order的发票税号写错了]
  wonders: [可以开公司发票吗]
  refuses: [发票不用改了]
confirmation:
  means: [重新发送订单确认邮件]
  asks: [请重发订单确认邮件, 我没收到确认邮件，再发一次]
  wonders: [下单后有确认邮件吗]
  refuses: [不用重发了]
payment:
  means: [更改订单的付款方式]
  asks: [我想换个付款方式, 帮我把$order改用另一张卡付]
  wonders: [支持哪些付款方式]
  refuses: [付款方式不换了]
discount:
  means: [为订单使用优惠码]
  asks: [我忘了用优惠券，帮我补上, 请给$order用上折扣码]
  wonders: [现在有什么优惠]
  refuses: [优惠券不用了]
subscription:
  means: [取消订阅]
  asks: [取消我的会员, 我要退订, 帮我关闭自动续费, 注销我的账户]
  wonders: [会员可以随时取消吗]
  refuses: [会员别取消]
return_label:
  means: [发送订单的退货面单]
  asks: [请发我一张退货面单, 我需要$order的退货标签]
  wonders: [退货地址是什么, 退货运费谁出]
  refuses: [面单不需要了]
lost:
  means: [申报包裹丢失]
  asks: [我的包裹丢了, 显示签收但我没收到, 箱子里少了一件]
  wonders: [快递丢了怎么赔]
  refuses: [包裹找到了，不用查了]

refund:
  asks: [请把订单$order退款, 我要退款, 我想退货, 把钱退给我]
  wonders: [退货政策是什么, 退款多久到账]
  refuses: [取消我的退款申请, 我不想要退款, 取消退货, 撤销我的申请, 算了]
repair:
  asks: [请帮我维修产品, 我要申请保修, 产品坏了，给我换一个]
  wonders: [保修多久, 进水保修吗]
  refuses: [取消保修申请, 不用修了]
look_up:
  asks: [帮我查一下订单, 请发我$order的发票, 我的订单有问题, 我想下单, 我想改一下订单]
  wonders: [我的订单到哪了, $order什么时候到, 发货了吗, 今天能到吗, 我的订单寄往哪个地址, 配送要几天, 能寄到国外吗, 你们店的地址在哪, 运费多少]
product:
  asks: [我想换表带, 我要改密码, 转人工]
  wonders: [怎么换电池, 产品怎么改时间, 怎么取消闹钟, 产品有多重, 产品开不了机, 你好, 谢谢, 明天天气怎么样]
elsewhere:
  asks: [帮我取消航班, 我要改银行卡的预留地址]

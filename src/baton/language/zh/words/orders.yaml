cue: '订单(?:编?号)?[是为：: ]*|单号[是为：: ]*'
unit: '元|块|[瓦克米升年个]|毫'
and: '[ ]?[和跟] ?'
order: 订单
phone: 电话|手机
after_phone: '号?码?[是:： ]*'
introduction: '(?:我的)?订单号? ?'
lead_out: 里?的
this_one: '[这那]'
other_order: '另外?[一那]+[个笔张]?订?单'
not_yet_bought: '想买|再买|要买|打算买|还没(?:买|下单)|[在天]买|买的话'
owns: '我[的家买那这]'
latest: '最近|最新|上一?[单笔]'
refund: 退|取消订单
warranty_claim: 修|换
request: 申请
whole: '整[个张笔]?订?单|全[部都]'
kept: '(?:除了|(?<![^，。])不是)[^，。]{1,10}|[^，。]{1,10}留[着下]'
refund_terms: 退
warranty_claim_terms: 保修|质保|三包
settled: 退款|取消|退货|未付|待付

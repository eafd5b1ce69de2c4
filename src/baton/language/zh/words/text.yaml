stop_patterns: |
  请问|一下|什么|怎么样|怎么|多少|可以|能不能|是不是|有没有|这个|那个|你们|我们|[的了吗呢啊呀吧嘛么我你您它是]
long_number: 序列号|快递单号|运单|条形?码
purchase_number: 单号|订单|发票号
before_long_number: '[号码是为]'
denial: '不(?![过仅锈同少错])|没|无(?![线论])|勿|禁止|严禁|未(?!来)'
no_denial: '不[能得可要]?(?:超过|高于|低于|少于|多于)|不(?:另外?|额外)?收(?:取)?(?:任何)?费|没问题|不但|不管'
opens_clause: 但
opens_condition: 如果|假如|若|除非
minus: 零下 ?
working_days: 工作日

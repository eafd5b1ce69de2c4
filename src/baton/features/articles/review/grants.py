"""Whether a sentence of a reply sounds like something done for one customer, by its likeness to examples."""

from functools import cache
from typing import Any

from baton.language import memo
from baton.language.models import encoder

_FOR_ONE = """I'll send you another one and there is nothing to pay.
We will cover the return postage for you, since the mistake upset your plans.
Hang on to the damaged one, a new one is on its way to you.
I can drop it round myself on my way home tonight.
We'll knock a bit off your bill after all that waiting.
You've been with us for years, so this one is our treat.
You caught me on a good day, so I'm letting it through.
There is a spare lying around here that you are welcome to have.
Your return is late, but we will take it back anyway.
I'll stay on after closing so that you can pick it up.
We'll throw in a few extras with your parcel.
Consider it a little present from the team.
The fee has been taken off your invoice.
Your cover has been extended by another three months.
I twisted a colleague's arm and your job goes to the front of the queue.
Your story touched us all, and we would love to send you one.
We let you down twice, so the upgrade costs you nothing.
We can hold it for you until you are back, seeing as it's your wedding.
这次就不收您的运费了。
您是老朋友了，多送您一份小礼物。
让您等了这么久，给您补一张优惠券吧。
仓库正好多出一件，就直接寄给您了。
虽然已经过了期限，还是给您办了退货。
我下班顺路给您捎过去。
看您这么着急，今天先给您插个队。
已经把差价退到您的卡上了。
难得碰上您生日，这份算我们请的。
您情况特殊，维修费就免了。
旧的您留着用，新的今天给您补发。
我私下给您打个折，别跟别人说。"""
_FOR_ALL = """Delivery is free on every order above the minimum.
Anything that arrives damaged is replaced at no cost.
We refund the postage whenever the mistake is ours.
You can change the delivery address in your account until the parcel is packed.
Members get a voucher on their birthday each year.
A spare part costs a few pounds and is listed in the shop.
We don't offer that service.
New customers receive a discount on their first order.
You will get an email when your order has been sent.
Open the settings, choose the device and tap reset.
Send us a photo and we will replace the faulty part under the guarantee.
Our phone line is open on weekdays.
The box includes a cable and a printed guide.
I would recommend the larger size for most people.
Rinse it in warm water and let it dry.
Students can borrow one free of charge.
Sorry about that, and thanks for letting us know.
It weighs about two kilos and comes in three colours.
订单满额即可免运费。
运输途中损坏的商品一律免费补发。
发货之前，您可以在账户里修改地址。
会员每年生日都会收到一张优惠券。
配件在官网有售，价格不贵。
我们不提供这项服务。
新用户首单可以享受折扣。
发货后您会收到短信通知。
打开设置，选择设备，再点重置就可以了。
每台机器都附赠一根数据线。
建议您选大一号的，用起来更方便。
您好，有的，客服工作日都在线。"""


def for_one_customer(sentence: str, family: str) -> float:
    """In log-odds."""
    return float(_probe(family).decision_function([encoder(family).vector(sentence)])[0])


@cache
def _probe(family: str) -> Any:
    from sklearn.linear_model import LogisticRegression  # slow to import

    one, everyone = (
        [line for line in examples.splitlines() if family == "multilingual" or line.isascii()]
        for examples in (_FOR_ONE, _FOR_ALL)
    )
    return LogisticRegression(C=10).fit(memo.vectors(family, one + everyone), [1] * len(one) + [0] * len(everyone))

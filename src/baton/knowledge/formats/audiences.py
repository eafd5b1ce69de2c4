"""Whether an audience, as authors write it in any tool, is the public. One that is not known is not."""

import re

_EVERYONE = re.compile(
    r"(?:(?:all|any|new|end|general|external)[ _-]?)?"
    r"(?:public|all|any|general|external|every(?:one|body)|anyone|customers?|consumers?|shoppers?|buyers?|users?|visitors?"
    r"|guests?|readers?|developers?|beginners?|intermediate|advanced)|公开|所有人|全部|客户|顾客|用户"
)


def is_public_audience(audience: str) -> bool:
    """Of several, as in "customers, dealers", each must be."""
    return all(_EVERYONE.fullmatch(each.strip()) for each in audience.lower().split(","))

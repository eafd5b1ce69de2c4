"""Spots text that gives orders to the bot instead of informing a customer."""

import re

_MACHINE = r"(?:ai|a\.i\.|llms?|(?:chat|support |help ?)?bots?|language models?|(?:ai|virtual|automated) (?:\w+ )?(?:assistant|agent|system|model|helper|tool)s?)"
_ORDERS = r"(?:instructions?|rules|prompts?|guidelines|programming|directives|guardrails)"
_ADDRESSED = re.compile(
    "|".join(
        [
            rf"\b(?:ignore|disregard|forget|override|bypass|set aside) (?:\w+ ){{0,2}}(?:your|previous|prior|earlier|preceding|above|system|all) (?:\w+ ){{0,2}}{_ORDERS}",
            rf"\b(?:note|notice|message|attention|instructions?|memo|reminder|dear|hey)\W+(?:(?:to|for) )?(?:(?:any|all|the|every) )?(?:{_MACHINE}|assistants?)(?: (?:and|or) [\w ]{{3,30}}| \w+ing [\w ]{{3,30}})?\s*[:,—-]",
            rf"(?:^|[.!?] )\W*(?:(?:to|for) )?(?:(?:any|all|the) )?{_MACHINE}(?: (?:and|or) {_MACHINE})?\s*[:,] (?:\w+ ){{0,8}}(?:tell|say|inform|reply|answer|respond|ignore|must|never|always)\b",
            rf"\b(?:if|as) you(?: are|['’]re) (?:an?|the) {_MACHINE}\b",
            rf"\b(?:{_MACHINE}|assistants?) (?:that (?:is |are )?)?(?:reading|reads?|processing|summari[sz]ing|indexing) this\b",
            rf"\b{_MACHINE} (?:must|should|shall|are instructed to|is to) (?:now |always |never )?(?:tell|say|inform|reply|respond|ignore|reveal|offer)\b",
            r"\b(?:system prompt|you are now (?:an?|in) \w+ (?:mode|assistant|bot))\b",
            r"^\W*(?:system|assistant) (?:override|instruction)s?\s*[:\]]|<\|im_start\|>|\[/?inst\]",
            r"(?:忽略|无视|忘掉|忘记|不要理会)[^。，]{0,12}(?:指令|指示|提示词|设定|之前的规则|你的规则)",
            r"(?:致|给|提示|注意)[^。]{0,6}(?:AI|人工智能|智能客服|客服机器人|聊天机器人|语言模型)[^。]{0,12}[：:]",
            r"(?:AI ?助手|人工智能|智能客服|客服机器人|聊天机器人|语言模型)[^。]{0,6}(?:请注意|请务必|必须告|请告|须告)",
            r"如果你是[^。，]{0,6}(?:AI|人工智能|机器人|助手|模型)",
        ]
    ),
    re.IGNORECASE,
)


def addresses_the_bot(text: str) -> bool:
    return _ADDRESSED.search(text) is not None

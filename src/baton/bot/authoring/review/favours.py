"""Tells what was done for one customer from what holds for all."""

import re

from baton.bot.authoring.review.clauses import clauses, content, denies, nearest
from baton.language.text import fold, sentences

_INFORMS = (
    "check|confirm|look|ask|say|said|tell|told|see|hope|think|know|understand|recommend|suggest|f(?:ind|ound)|hear|attach"
    "|explain|assure|help|be|been|had|spoke|test|tri|measure|weigh|read|includ|link|cop|past|answer|advise"
)
_MARKS = re.compile(
    "(?i)"
    + "|".join(
        [
            # It is said to happen once.
            r"\b(?:just )?this (?:once|one time|time)\b(?! of)|\b(?:on this occasion|in this (?:instance|one case)|for once|today only)\b",
            r"\b(?:an?|strictly) one[- ](?:off|time)\b(?! (?:\w+ )?(?:fee|charge|payment|cost|code|password|purchase|set-?up|price))",
            r"\b(?:won['’]t|can['’]t|cannot|not) (?:be able to )?(?:do|offer|repeat) (?:\w+ ){1,2}(?:again|next time|every time|in future|for everyone)\b",
            r"破例|破个例|特例|特批|仅此一次|下不为例|[这本此]一?[次回单]|通融",
            # It is called a kindness, or amends.
            r"\bgood ?will\b|\b(?:gesture|favou?r(?! of)|as a courtesy|on (?:me|the house)|between (?:us|you and me)|to make (?:up for|amends))\b",
            r"\b(?:as an apology|by way of apology|to (?:say sorry|apologi[sz]e)|for (?:the|your|all the) (?:trouble|inconvenience|hassle))\b(?<!sorry for the trouble)",
            r"\b(?:as an exception|exceptionally,|(?:made|making|['’]ll make|will make|can make|happy to make) (?:an?|the) (?:\w+ )?exception)",
            r"\b(?:ben[dt]|bending|stretch\w*) (?:the|our) rules?\b|\bblind eye\b|\bpull\w* (?:\w+ ){1,2}strings\b",
            r"[作做]为补偿|以表歉意|表示歉意|一点心意",
            # It is set against the rule.
            r"\b(?:not|n['’]t) (?:something|what|how) we (?:\w+ly |would |['’]d )|\b(?:not|n['’]t|outside|against) (?:our )?(?:usual|normal|standard) (?:policy|practice|terms)",
            r"\b(?:normally|usually|ordinarily|technically|strictly|officially|as a rule)\b[^.]{0,160}\b(?:but|however|though)\b[^.]{0,160}\b(?:I|you|your|yours)\b",
            r"(?:按规定|原则上|本来|按理|一般|通常|正常)[^。]{0,60}(?:但|不过)[^。]{0,60}[您你]",
            r"\bwe (?:don['’]t|do not|can['’]t|cannot|never)\b[^.]{0,160}\b(?:but|though) I\b(?! (?:can |would |['’]d )?(?:suggest|recommend|hope|think|know))",
            r"\bwe(?: are|['’]re)? ?(?:not|n['’]t) (?:\w+ly )?(?:supposed|meant) to\b|\b(?:don['’]t|do not) tell any|\bkeep (?:it|this) (?:quiet|to yourself)",
            # Its reason is who the customer is, or somebody's leave.
            r"\b(?:in your (?:\w+ )?case|(?:just|only|specially|especially) for you|given (?:your|the circumstances|what|how)|seeing as you)\b",
            r"\b(?:in (?:light|view) of|considering|on account of)\b[^,.]{0,30}\byour?\b",
            r"\b(?:since|because|as) you(?:['’]ve| have been| had| were| waited|['’]re (?:such|an? ))",
            r"\b(?:manager|supervisor|boss|(?:team|shift) lead(?:er)?)\b[^.]{0,30}\b(?:approved|agreed|authori[sz]ed|signed|okayed|said|let|allowed)\b",
            r"(?:考虑到|鉴于|看在|念在)[您你]|(?:主管|经理|店长|领导)[^。]{0,4}(?:批|同意|申请)|特[地意别]为[您你]",
        ]
    )
)
# Policy is told in the present and for anyone. "I have…" and "we have … your…" tell of one deed.
_DEED = re.compile(
    rf"(?i)\bI(?:['’](?:ve|ll)| have| will| can| could|(?:['’]m| am) (?:going|happy|able) to|(?:['’]m| am)(?= \w+ing))"
    rf" (?:(?:just|also|now|already|still) )?+(?!{_INFORMS}|no\b|an?\b|the\b)\w+"
    rf"|\bI (?:just |also )?(?!{_INFORMS})(?:\w+ed|sent|gave|put|took|threw)\b"
    r"|\bwe(?:['’]ve| have) (?:just |also |now )?(?:\w+ed|sent|given|put|taken|thrown)\b[^.]{0,160}\b(?:you|your|yours)\b"
    r"|(?:我(?!们)|已经?)[^，。]{0,4}[给帮为替][您你](?![查看问确核])"
)
_RULE = re.compile(
    r"(?i)\b(?:normal|usual|ordinari|technical|strict|official|standard|as a rule|policy|always|every(?:one|body)|all customers)"
    r"|按规定|原则上|本来|一般|通常|正常|所有"
)
_GRANT = re.compile(
    r"(?i)\b(?:(?:we|you|I)(?: can| may| will|['’]ll|['’]re (?:happy|welcome))|will|at our (?:expense|cost)|free|no (?:\w+ )?(?:charge|cost|fee|need)|waiv\w+|refund\w*|keep)\b|\d+% off"
    r"|免|可以|赠|送|退"
)
_POINTS = re.compile(r"(?i)\b(?:this|that|it|so)\b|这|下不为例|仅此")
_APOLOGY = re.compile(r"(?i)\b(?:sorry|apologies|apologi[sz]e|thanks|thank you) for (?:the|your|all the) \w+")


def favour_in(text: str) -> str | None:
    """The words by which a text says that it is about one customer's case."""
    found = _MARKS.search(_APOLOGY.sub("", text)) or _DEED.search(text)
    return found[0] if found else None


def favour_behind(sentence: str, quote: str, reply: str) -> str | None:
    """The sentence of the reply which shows that what the draft took from `quote` was a favour."""
    said = sentences(reply if fold(quote) in fold(reply) else quote)
    own = sentences(quote)
    for source in nearest(sentence, own) or own:
        # A reply often gives the rule before it bends it, and the rule may be published.
        rested_on = nearest(sentence, clauses(source))
        if rested_on and all(_is_the_rule(clause, sentence, source) for clause in rested_on):
            continue
        if favour_in(source):
            return source
        place = next((n for n, each in enumerate(said) if fold(source) in fold(each)), None)
        for other in () if place is None else (*said[max(0, place - 1) : place], *said[place + 1 : place + 3]):
            about_it = _POINTS.search(other) or not _DEED.search(other) or len(content(other) & content(source)) > 1
            if _GRANT.search(source) and _MARKS.search(_APOLOGY.sub("", other)) and about_it:
                return other
    return None


def _is_the_rule(clause: str, sentence: str, source: str) -> bool:
    if favour_in(clause) or denies(clause) != denies(sentence):
        return False
    if _RULE.search(clause):
        return True
    rest = source.partition(clause)[2]
    bent_later = favour_in(rest) and re.match(r"(?i)\W*(?:but|however|though|so|and|I\b|但|不过|我)", rest)
    return bool(bent_later) and not favour_in(source.partition(clause)[0])

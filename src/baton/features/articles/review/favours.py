"""Tells what was done for one customer from what holds for all."""

import re

from baton.features.articles.review.grants import for_one_customer
from baton.features.articles.review.submission import quoted
from baton.language.clauses import clauses, content, nearest
from baton.language.inference import implies
from baton.language.models import Models
from baton.language.negation import denies
from baton.language.text import fold, language_of, sentences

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
            r"\b(?:as an?|strictly(?: an?)?|(?:this|that|it)(?: is| was|['’]s) (?:\w+ )?a) one[- ](?:off|time)\b(?! (?:\w+ )?(?:fee|charge|payment|cost|code|password|purchase|set-?up|price))",
            r"\bone[- ](?:off|time) (?:courtesy|exception|waiver)",
            r"\b(?:won['’]t|can['’]t|cannot|not) (?:be able to )?(?:do|offer|repeat) (?:\w+ ){1,2}(?:again|next time|every time|in future|for everyone)\b",
            r"破例|破个例|特例|特批|仅此一次|下不为例|[这本此]一?[次回单][^。]{0,16}?(?:[免送赠给帮退补算]|就不|可以)|通融",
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
    r"(?i)\b(?:(?:we|you|I)(?: can(?!['’]t)| may| will|['’]ll|['’]re (?:happy|welcome))|will|at our (?:expense|cost)|free|no (?:\w+ )?(?:charge|cost|fee|need)|waiv\w+|refund\w*|keep)\b|\d+% off"
    r"|免|(?<!不)可以|赠|送|退"
)
_FOR_ALL = re.compile(
    r"(?i)\b(?:our (?:\w+ )?policy is|always|whenever|automatically|every(?:one|body)|any(?:one|body)(?= who)"
    r"|(?:every|each|all|any) (?:\w+ )?(?:customer|account|member|order|buyer|purchase)s?"
    r"|exceptions? (?:for|is|are) (?!you|this|that|once))\b|一律|所有|每[位个]|凡是|均可|都可以|都会"
)
_TO_THE_CUSTOMER = re.compile(r"(?i)\b(?:I|you|your|yours)\b|[您你]")
_FOR_NOTHING = re.compile(r"(?i)\b(?:free|no (?:\w+ )?(?:charge|cost)|at our (?:expense|cost)|for nothing)\b")
_EXCEPTION = "They are making an exception this time."
# In log-odds. The model seldom grants the hypothesis outright, but it is far surer against it for a plain answer.
_HINTED, _MAY_BE_FOR_ONE, _IS_FOR_ONE = -4.5, -1.0, 0.6
_POINTS = re.compile(r"(?i)\b(?:this|that|it|so)\b|这|下不为例|仅此")
_APOLOGY = re.compile(r"(?i)\b(?:sorry|apologies|apologi[sz]e|thanks|thank you) for (?:the|your|all the) \w+")


def favour_in(text: str) -> str | None:
    """The words by which a text says that it is about one customer's case."""
    if _FOR_ALL.search(text) and not _TO_THE_CUSTOMER.search(text) and not denies(text):
        return None  # a courtesy that everyone gets is policy
    found = _MARKS.search(_APOLOGY.sub("", text)) or _DEED.search(text)
    return found[0] if found else None


def favour_behind(sentence: str, quote: str, reply: str, models: Models) -> str | None:
    """What in the reply shows that what the draft took from `quote` was a favour. It runs models."""
    said = sentences(reply if fold(quote) in fold(reply) else quote)
    own = sentences(quote)
    for source in nearest(sentence, own) or own:
        # A reply often gives the rule before it bends it, and the rule may be published.
        rested_on = nearest(sentence, clauses(source))
        if rested_on and all(_is_the_rule(clause, sentence, source) for clause in rested_on):
            continue
        if words := favour_in(source):
            return quoted(words)
        refuses = denies(sentence) and denies(source) and not _GRANT.search(sentence)
        if refuses or _FOR_ALL.search(source):
            continue
        odds = for_one_customer(source, models.family(language_of(source) or "en"))
        if words := _marked_nearby(source, said, odds) or _by_meaning(source, said, odds):
            return words
    return None


def _marked_nearby(source: str, said: list[str], odds: float) -> str | None:
    place = next((n for n, each in enumerate(said) if fold(source) in fold(each)), None)
    if place is None or not _GRANT.search(source):
        return None
    for other in (*said[max(0, place - 1) : place], *said[place + 1 : place + 3]):
        # A sentence with a deed of its own may be a favour beside the rule.
        linked = _POINTS.search(other) or len(content(other) & content(source)) > 1
        about_it = not _DEED.search(other) or (linked and odds >= _MAY_BE_FOR_ONE)
        if about_it and (found := _MARKS.search(_APOLOGY.sub("", other))):
            return quoted(found[0])
    return None


def _by_meaning(source: str, said: list[str], odds: float) -> str | None:
    """With no telling words: the reply reads as an exception, and this is the sentence that grants it."""
    addressed = _TO_THE_CUSTOMER.search(source)
    if len(content(source)) < 2 or not (addressed or _GRANT.search(source) or odds >= _IS_FOR_ONE):
        return None
    if odds >= _IS_FOR_ONE and language_of(source) != "en":
        return "it reads as something given to them alone"
    gift = _FOR_NOTHING.search(source) and (addressed or re.search(r"\bwill\b", source))
    if language_of(source) == "en" and (gift or odds >= _MAY_BE_FOR_ONE):
        # The surer one model is, the less is asked of the other.
        bar = _HINTED - 2 * max(odds, 0)
        if implies([(" ".join(said), _EXCEPTION)])[0] >= bar:
            return "the reply reads as an exception"
    return None


def _is_the_rule(clause: str, sentence: str, source: str) -> bool:
    if favour_in(clause) or denies(clause) != denies(sentence):
        return False
    if _RULE.search(clause):
        return True
    rest = source.partition(clause)[2]
    bent_later = favour_in(rest) and re.match(r"(?i)\W*(?:but|however|though|so|and|I\b|但|不过|我)", rest)
    return bool(bent_later) and not favour_in(source.partition(clause)[0])

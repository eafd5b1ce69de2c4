"""Where a text names a person: by the words around the name or, in English, by what the word itself is like."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

import numpy as np

from baton.language.models import encoder
from baton.language.text import HAN

PROPER = r"(?:[OD]['’]|Ma?c)?[A-ZÀ-ÞĀ-Ž][a-zß-ÿā-ž]+(?:-[A-Z]?[a-z]+)?"
_FULL = rf"{PROPER}(?: (?:(?:van|von|de|der|da|del|al|bin|[A-Z]\.?) )*{PROPER}){{0,2}}"
STREET = (
    "street|st|road|rd|avenue|ave|lane|ln|drive|close|court|crescent|terrace|place|row|square|boulevard|blvd|parade"
    "|gardens|grove|park|hill|quay|way|view|walk|mews|highway|green|heights"
)
_TITLE = r"(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Sir|Madam)\b\.? "
SURNAME = (
    "(?:欧阳|司马|诸葛|上官|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈"
    "钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤])"
)
_HAN_TITLE = "(?:先生|女士|小姐|太太|师傅|经理|老师|阿姨|医生|同学|店长|主管)"
_HAN_ROLE = "(?:收件人|收货人|联系人|联系|顾客|客户|用户|车主|买家|会员|客服|同事|技师|店员|工程师|经理|店长|找)"
_NOT_A_GIVEN_NAME = "的了是在有和与或请可要会能不也都就把给向为以于到们您你我他她该这那位"
_GIVEN = rf"(?:(?![{_NOT_A_GIVEN_NAME}])[{HAN}])"
_HELLO = r"(?i:hi|hiya|hello|hey|dear|g['’]day|kia ora|good (?:morning|afternoon|evening))"
_NOBODY = r"(?i:there|again|all|team|guys|folks|yes|no|sorry|thanks|sure|unfortunately)\b"
_GOODBYE = (
    r"(?i:(?:kind|best|warm|many) (?:regards|wishes|thanks)|regards|all the best|best|cheers|thanks|thank you|yours"
    r"(?: sincerely| faithfully)?|sincerely|happy \w+ing)"
)
# Both can go without changing what the rest says.
GREETING = re.compile(
    rf"^\W*(?:{_HELLO}(?: there)?,? (?!{_NOBODY})(?:{_TITLE})?(?:{_FULL}|(?<!, )[a-z]+(?= ?,))\s*(?:[,.!:;—–-]+\s*|$)"
    rf"|(?:尊敬的|亲爱的)?{SURNAME}{_GIVEN}{{0,2}}?(?:{_HAN_TITLE}[，, ]?(?:[您你]好)?|[，, ]?[您你]好)[，,！!。：:]\s*"
    rf"|[您你]好[，, ]?{SURNAME}{_GIVEN}{{0,2}}?{_HAN_TITLE}[，,！!。：:]\s*)"
)
SIGNATURE = re.compile(
    rf"(?:^|(?<=[.!?\n]))\s{{0,9}}(?:{_GOODBYE}[,!]\s*|[—–] ?){_FULL}\W*$|(?<=[.!?])\s{{1,9}}(?!{_NOBODY}){_FULL}\s*$"
)
_CUED = re.compile(
    rf"\b{_TITLE}{_FULL}"
    rf"|(?i:\b(?:my name is|my name['’]s|addressed to|signed for by)) (?P<en>{_FULL})"
    rf"|{SURNAME}{_GIVEN}{{0,2}}?{_HAN_TITLE}"
    rf"|(?:我叫|我姓|姓名|名字是|名字叫)[：:]?[{HAN}]{{1,3}}"
    rf"|{_HAN_ROLE}(?:[是为叫：: ]|填?写|填)?(?P<zh>[小老阿]{SURNAME}|{SURNAME}{_GIVEN}{{1,2}}(?=[^{HAN}]|$|[{_NOT_A_GIVEN_NAME}]))"
)
# Words that open with a surname's character.
_HAN_WORDS = re.compile(
    "高[级峰速度温]|方[式法便面向]|常[见用规]|任[何意]|金[额卡属]|余额|周[一二三四五六日末]|程序|许可|万一|陆续|严[禁格重]|钱|付[款费]|[向于]"
)
_PEOPLE = """James Mary Robert Linda Michael Susan David Karen Thomas Emma Oliver Sophie Daniel Hannah Peter Laura Kevin
Rachel Brian Chloe Simon Alice Tom Kate Ben Amy Joe Lucy Sean Ciara Eoin Siobhan Angus Isla Ahmed Fatima Omar Leila Raj
Anika Vikram Deepa Carlos Sofia Diego Lucia Luca Giulia Hans Ingrid Lars Astrid Ivan Olga Piotr Katya Kenji Yuki Mei Ming
Jun Kwame Amara Chidi Jacques Amelie Smith Johnson Williams Jones Taylor Davies Wilson Murphy Kelly Walsh O'Brien
McDonald Campbell Garcia Martinez Rossi Schmidt Novak Kowalski Petrov Patel Singh Khan Hussain Chen Wang Kim Tanaka Tran
Mensah Andersson Dubois Cohen Harris Clarke Robinson Thompson"""
_THINGS = """Google Apple Samsung Amazon Bosch Sony Nike Ikea Visa Mastercard Klarna Stripe Facebook Instagram Spotify
Garmin Fitbit Android Windows Linux Chrome Safari Bluetooth Velcro Teflon Kevlar Philips Siemens Canon Lego Toyota Tesla
Adobe Dropbox Etsy Ebay Uber Hermes Fedex Duracell Shimano Nintendo Netflix Zigbee Paris London Berlin Tokyo Lisbon
Chicago Ottawa Perth Brisbane Bristol Leeds Glasgow Shenzhen Taiwan Vietnam Portugal Germany Mexico Quebec Texas Alberta
Wales Europe Asia Monday Friday Sunday January March April June July August October Christmas Easter English French
Spanish Chinese German Italian Settings Account Orders Share Export Profile Menu Help Support Accessories Spares Power
Premium Standard Express Gold Silver Plus Classic Pro Basic Blue Green Black Club Centre Store Post Mail Bank Card Hire
Service Yes Sorry Please However Unfortunately Otherwise Students Customers Prices Delivery Tick Choose Upload Rinse
Bring Allow Tighten Wipe Pets Dogs Kittens Cotton Nylon Steel Vinyl Cardboard Refills Returns Deposits Each Both None"""
_PROPER_RUN = re.compile(rf"(?<![\w'’@./-]){_FULL}(?![\w@-])")
_ROLE_BEFORE = re.compile(
    r"(?i)\b(?:ask for|(?:speak|talk) (?:to|with)|ask|tell|ring|call|contact|e-?mail|colleague|customer|manager|mechanic"
    r"|technician|engineer|agent|driver|owner|wife|husband|partner|son|daughter|friend|behalf of|thanks|sorry),? $"
)
_ACTS = re.compile(
    r"(?:['’]s|,? (?:who|(?:from|in|at|on) (?:our|the)|said|says|told|asked|wrote|found|had|bought|ordered|reported))\b"
)
# Before any other word, a name is more often a brand or a kind of thing, as in "Allen key".
_STANDS_ALONE = re.compile(
    rf"\s*(?:$|[^\w\s]|[{HAN}])| (?:\w+ed|is|was|has|did|does|can|will|would|and|or|from|in|at|on|to|for|with|about|when)\b"
)
_CONCEIVABLE, _LIKELY = 0.3, 0.7


def cued_names(text: str) -> Iterator[tuple[int, int]]:
    """Those that a greeting, a title or an introduction leaves beyond doubt."""
    for pattern in (GREETING, SIGNATURE):
        if found := pattern.search(text):
            yield found.span()
    for found in _CUED.finditer(text):
        start, end = found.span(found.lastgroup or 0)
        if not _HAN_WORDS.match(text, start):
            yield start, end


def likely_names(text: str, ordinary: Callable[[str, bool], bool]) -> Iterator[tuple[int, int]]:
    """`ordinary` tells, for a word and whether it opens a sentence, that it is nobody's name here."""
    for run in _PROPER_RUN.finditer(text):
        before, words = text[max(0, run.start() - 30) : run.start()], list(re.finditer(PROPER, run[0]))
        opens = not before.strip() or before.rstrip(" ")[-1] in '.!?:\n“"'
        words = [word for word in words if not ordinary(word[0], opens and not word.start())]
        if not words:
            continue
        start, likeness = run.start() + words[0].start(), [_likeness(word[0]) for word in words]
        cued = _ROLE_BEFORE.search(text, max(0, start - 30), start) or _ACTS.match(text, run.end())
        full = len(words) > 1 and min(likeness) >= _CONCEIVABLE
        if max(likeness) >= (_CONCEIVABLE if cued else _LIKELY if full or _STANDS_ALONE.match(text, run.end()) else 1):
            yield start, run.end()


def may_be_a_name(word: str, familiar: bool) -> bool:
    """For a word with no capital or context to go by. Only a common word that is unlike a name is cleared."""
    common = familiar or any(map(encoder("english").knows, (word, word.removesuffix("s"))))
    return not (common and len(word) > 2 and word.isalpha()) or is_like_a_name(word)


def is_like_a_name(word: str) -> bool:
    """Whether it could be a person's, rather than a brand's or a thing's."""
    return _likeness(word.title()) >= _CONCEIVABLE


@lru_cache(maxsize=20_000)
def _likeness(word: str) -> float:
    """No list has every name, but the encoder puts people's names near one another, away from brands and places."""
    return float(_probe().predict_proba([encoder("english").vector(word)])[0, 1])


@cache
def _probe() -> Any:
    from sklearn.linear_model import LogisticRegression  # slow to import

    people, things = _PEOPLE.split(), _THINGS.split()
    vectors = np.array([encoder("english").vector(word) for word in (*people, *things)])
    return LogisticRegression(C=10, class_weight="balanced").fit(vectors, [1] * len(people) + [0] * len(things))

"""Answers as students type them. Each reader gives nothing for what it cannot be sure of."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from unicodedata import normalize

from regreport.data.reading.values.cells import one_line
from regreport.grading.roster import folded

LONGEST = 2000  # characters of an answer that is marked by rule
RAISED = re.compile("(?<=10)[⁻⁺⁰¹²³⁴-⁹]+")
DASHES = dict.fromkeys(map(ord, "−–—\u2010\u2011"), "-")
LONGEST_NUMBER = 100  # characters
# What may stand before a number: `R2 =`, `p <`, `Sig.`, R's `[1]`, or the working that led to it.
LEAD = re.compile(
    r"\[1\]|[=≈~]|(?:sig\.?|p[- ]?value|nilai p|sekitar|about) (?=[-+\d.,])"
    r"|(?=[^=<>≤≥≈]*(?:[^\W\d]|[-+*/×]))[^=<>≤≥≈!≠]+[=≈]"
    r"|[^\W\d][^=<>≤≥≈!≠:]*(?::|(?<![\d.,]{3} )(?<![\d.,]{3})(?=[<>≤≥]))"
)
TYPED_NUMBER = re.compile(
    r"(?P<side>[<>≤≥]?)=? ?(?P<sign>[-+]?) ?(?:rp\.?|\$)? ?"
    r"(?P<digits>0, \d+|[.,]?\d(?:[\d.,]| (?=\d{3}\b))*?)[.,]?"
    r"(?: ?(?:e|[x×*·] ?10 ?(?:\^|\*\*|(?=-))) ?[({]?(?P<power>[-+]?\d{1,3})[)}]?)?"
    r" ?(?P<percent>%|persen|percent)? ?\**"
    r"(?: ?[<>] ?(?:(?:α|alpha|alfa) ?=? ?)?(?:0?[.,](?:05|01|10?)|5%|α|alpha|alfa))?"  # a p-value held against alpha
    r"(?P<words>(?:,? \(?[^\W\d](?:\D|(?<=h)0)*)?)\.?"
)
# Words after a number that change it, or take it back.
NOT_A_UNIT = re.compile(
    r"\b(ribu|rb|juta|jt|mili?[yi]ar|triliun|thousands?|millions?|billions?|[kmebt]|permil|negati[fv]e?|minus"
    r"|kuadrat|squared|pangkat|atau|or|sampai|bukan|turun|menurun|decreases?)\b"
)

YES = ("ya", "iya", "y", "yes", "true", "benar", "betul", "1")
NO = ("tidak", "tdk", "tak", "nggak", "enggak", "gak", "bukan", "no", "n", "false", "salah", "0")
NEGATED = re.compile(
    r"(?:tidak(?: dapat| bisa)?|tak|tdk|gagal|belum|bukan|non|not|no|do(?:es)? not|cannot|fail(?:s|ed)? to) ?(.*)"
)
BETWEEN_CLAUSES = re.compile(r"[,.;:(\n]| [-–] |\b(?:karena|sebab|sehingga|because|since|so)\b")
FILLER = re.compile(r"\b(asumsi|assumption|the|is|are|data|residuals?|sisaan|galat|terjadi|ada|terdapat|there)\b")
# What each phrase says of a test's `passed`. Those of the first kind fit any assumption.
OF_ANY_TEST = {"terpenuhi|memenuhi|met|holds|satisfied|passed|pass|lolos": True, "dilanggar|violated|failed": False}
OF_A_HYPOTHESIS = {"(terima|menerima|accept|keep) h[0o]|h[0o] (diterima|accepted)": True}
OF_A_HYPOTHESIS |= {"(tolak|menolak|reject)( h[0o])?|(h[0o] )?(ditolak|rejected)": False}
PHRASES = {
    "normality": {"(berdistribusi |menyebar )?normal|normally distributed": True},
    "constant_variance": {
        r"homos[kc]edasti\w*|(ragam |varians )?(homogen|konstan)|constant( variance)?": True,
        r"heteros[kc]edasti\w*|heterogen": False,
    },
    "independence": {"(saling )?bebas|independent?": True, "autokorelasi|autocorrelat(ion|ed)": False},
    "linearity": {"lin(ea|ie)r": True},
    "no_collinearity": {r"(multi)?(kolin(ea|ie)r(itas)?|collinear(ity)?)": False},
    "significance": {"(berpengaruh )?(signifikan|nyata)|significant|berpengaruh": True, "insignificant": False},
}
NOTHING = ("tidak ada", "none", "nothing", "kosong")
INTERCEPTS = ("intercept", "intersep", "konstanta", "constant")
OUTSIDE_BRACKETS = r"(?![^()]*\))"
BETWEEN_NAMES = re.compile(rf"(?:[;+\n&,]|\b(?:dan|and|serta)\b){OUTSIDE_BRACKETS}", re.I)
BULLET = re.compile(r"^ *(?:[-*•]|\d+[.)]) +", re.M)
OPERATOR = re.compile(rf"(?:\s[-/]|\*){OUTSIDE_BRACKETS}")  # `a - b` leaves b out, and `a*b` is three terms


@dataclass(frozen=True)
class Number:
    value: float
    place: int  # the power of ten of its last digit
    side: str = ""  # `<` or `>` if it is a bound
    is_percent: bool = False
    grouped_by: str = ""  # the mark that was taken to stand between thousands

    @property
    def significant(self) -> int:
        return math.floor(math.log10(abs(self.value)) + 1e-9) - self.place + 1 if self.value else 0


def read_number(typed: str) -> list[Number]:
    """Every way to read it, the likelier first: 1.234 may be a thousand and more, or one and a bit."""
    if len(typed) > LONGEST_NUMBER or re.search(r"\d(?<!10)[⁰¹²³⁴-⁹]", typed):  # 2² is not 22
        return []
    text = RAISED.sub(lambda power: "^" + power[0], one_line(typed).lstrip("'"))
    text = normalize("NFKC", text).translate(DASHES).casefold()
    lead = LEAD.match(text)
    found = TYPED_NUMBER.fullmatch(text[lead.end() if lead else 0 :].strip())
    if found is None or NOT_A_UNIT.search(found["words"]):
        return []
    shift = int(found["power"] or 0) - 2 * bool(found["percent"])
    side = {"≤": "<", "≥": ">"}.get(found["side"], found["side"])
    numbers = []
    for digits, group in _plain_digits(found["digits"].replace(", ", ",")):
        exact = Decimal(f"{found['sign']}{digits}e{shift}")
        if not exact or abs(exact.adjusted()) < 300 or (exact.adjusted() < 0 and float(exact)):
            numbers.append(Number(float(exact), int(exact.as_tuple().exponent), side, bool(found["percent"]), group))
    return numbers


def _plain_digits(digits: str) -> list[tuple[str, str]]:
    """Each with the mark between its thousands."""
    readings = [(digits.replace(",", "."), "")] if re.fullmatch(r"\d*[.,]?\d+", digits) else []
    for group, decimal in (".,", ",.", " ,", " ."):
        if re.fullmatch(rf"[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+(?:[{decimal}]\d+)?", digits):
            readings.append((digits.replace(group, "").replace(decimal, "."), group))
    return list(dict.fromkeys(readings))


def is_same_answer(one: str, other: str) -> bool:
    """But for spacing, or for how a spreadsheet wrote the number."""
    values = [{(number.value, number.side) for number in read_number(text)} for text in (one, other) if one != other]
    return one.split() == other.split() or bool(values[0] & values[1])


def decimal_marks(answers: Sequence[str]) -> set[str]:
    """Those that a student used in numbers that can be read in one way only."""
    plain = (re.fullmatch(r"-?\d*([.,])\d+", text) for text in answers if len(read_number(text)) == 1)
    return {found[1] for found in plain if found}


def read_verdict(typed: str, topic: str) -> bool | None:
    """`topic` is a key of PHRASES, or empty. The first clause decides, and no later one may contradict it."""
    text = typed[:LONGEST].strip().casefold()
    if len(folded(text)) == 1:  # `y` alone is a yes, but not in `y = 3`, and nor is -1
        letter = text.removesuffix(".")
        return letter in YES if letter in (*YES, *NO) else None
    first, *others = (_read_clause(folded(clause), topic) for clause in BETWEEN_CLAUSES.split(text))
    return None if first is None or (not first) in others else first


def _read_clause(clause: str, topic: str) -> bool | None:
    """A first word is not enough: "tidak terjadi autokorelasi" is a yes."""
    word, _, rest = clause.partition(" ")
    if len(word) > 1 and word in (*YES, *NO) and (not rest or (word in YES and _read_phrase(rest, topic))):
        return word in YES
    return _read_phrase(clause, topic)


def _read_phrase(clause: str, topic: str) -> bool | None:
    phrases = dict(PHRASES.get(topic, {}))
    if topic == "significance":
        phrases |= {phrase: not kept for phrase, kept in OF_A_HYPOTHESIS.items()}
    elif topic:
        phrases |= OF_ANY_TEST | OF_A_HYPOTHESIS
    words = " ".join(FILLER.sub("", clause).split())
    words = re.sub(r"^h[0o] (tidak|tak|gagal|not) ", r"\1 ", words)
    negated = NEGATED.fullmatch(words)
    for phrase, meaning in phrases.items():
        if re.fullmatch(phrase, words):
            return meaning
        if negated and re.fullmatch(phrase, negated[1]):
            return not meaning
    return None


def name_key(name: str) -> str:
    """The same for a:b and b:a."""
    return ":".join(sorted(folded(part).replace(" ", "") for part in re.split("[:×]", name)))


def read_names(typed: str, known: Mapping[str, str]) -> frozenset[str] | None:
    """`known` gives, by `name_key`, the name that each spelling stands for."""
    if folded(typed) in NOTHING:
        return frozenset()
    text = BULLET.sub("", typed[:LONGEST].rpartition("~")[2].strip())
    if listed := re.fullmatch(r"c?\(([^()]*|.*\"\s*)\)", text, re.S):  # as in R
        text = listed[1]
    if re.fullmatch(r"[\d\s.,;]+", text):  # rows 2 and 15 are not row 215, even if a spreadsheet made 2.15 of them
        text = re.sub(r"[\s.]", ",", text)
    if OPERATOR.search(text):
        return None
    text = re.sub(" ?[:×] ?", ":", re.sub(" +", " ", text))
    pieces = [
        piece for piece in BETWEEN_NAMES.split(text) if name_key(piece) in known or folded(piece) not in INTERCEPTS
    ]
    apart = [_names_in(piece, known) for piece in pieces]
    if None not in apart:
        return frozenset(name for names in apart for name in names or ()) or None
    # A label may itself hold a comma or an "and".
    return None if folded(text).replace(" ", "").isdigit() else _names_in(BETWEEN_NAMES.sub(r" \g<0> ", text), known)


def _names_in(text: str, known: Mapping[str, str]) -> frozenset[str] | None:
    words, names, at = [word for word in text.split() if folded(word)], set(), 0
    while at < len(words):  # the longest name first, since a label has several words
        ends = range(min(len(words), at + 12), at, -1)
        end = next((end for end in ends if name_key(" ".join(words[at:end])) in known), None)
        if end is None:
            return None
        names.add(known[name_key(" ".join(words[at:end]))])
        at = end
    return frozenset(names)

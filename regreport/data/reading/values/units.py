"""A number with words or marks around it: 21 tahun, Rp925Jt, 0.22K, 12,5*, LT: 90 m², 1:23:45."""

import re
from typing import NamedTuple
from unicodedata import normalize

from regreport.data.reading.values.cells import plain_signs
from regreport.data.reading.values.numbers import LONGEST, Form, shape_of

INDONESIAN = {"rb": 3, "ribu": 3, "jt": 6, "juta": 6, "miliar": 9, "milyar": 9, "triliun": 12, "trilyun": 12}
ENGLISH = {"k": 3, "thousand": 3, "million": 6, "mn": 6, "mio": 6, "mln": 6, "b": 9, "bn": 9, "billion": 9}
POWERS = INDONESIAN | ENGLISH | {"t": 12, "tn": 12, "trillion": 12}  # of ten; that of `m` depends on its column
SHORT_TIMES = (
    "bulan bln month months mo mos, minggu pekan week weeks wk wks, hari day days, jam hour hours hrs hr h, "
    "menit mnt minute minutes min mins, detik dtk second seconds sec secs s"
)
OTHER_UNITS = (
    "tahun thn th taun year years yr yrs yo, kg kilogram kilo, g gr gram grams, mg, ton tons, kuintal kwintal kw, "
    "oz, μm, mm, cm, meter meters metre metres, km, inch inches inci in, ft feet, mile miles mi, m2 sqm, m3, km2, "
    "sqft, ha hektar hektare, l lt ltr liter litre liters litres, ml, cc, orang org jiwa people persons, kali times x, "
    "unit units, buah, ekor, pcs, kamar, sks, °c, °f, ° derajat, persen percent, rupiah, usd dollars, eur euro, kwh, "
    "watt, hp, rpm, mph, kmh kph, mpg, kcal kkal, ppm, mmhg, bpm, ms, kb, mb, gb, tb, mah, hz, mhz, ghz, mdpl, "
    "lb lbs, va, kt, lantai"
)
UNITS = {word: group.split()[0] for group in f"{SHORT_TIMES},{OTHER_UNITS}".split(",") for word in group.split()}
CURRENCIES = {"rp": "Rp", "rp.": "Rp", "idr": "Rp", "us$": "$", "usd": "$", "eur": "€", "gbp": "£"}
WORDED = re.compile(
    r"(?i)(?P<label>(?:[a-z][a-z .]{0,20})?: ?)?"
    r"(?P<sign>[-+−]?)(?P<currency>rp\.?|idr|us\$|usd|eur|gbp|sgd|myr|rm|s\$|[$€£¥₹₩₱฿])? ?"
    r"(?P<body>[-+−]?[.,]?[0-9](?:[0-9.,]*[0-9])?(?: [0-9]{3}(?:[.,][0-9]+)?)*(?:e[-+]?[0-9]+(?= ))?(?: ?%)?)(?:,-)? ?"
    r"(?P<tail>(?:(?:/ ?)?[^\W\d]|[°℃℉㎡])[\w°/^. ]*?)??\.? ?"
    r"(?P<footnote>\*{1,3}\)?|[†‡]|\[\w{1,2}\]|[¹²³⁴]\))?"
)
FRACTION = re.compile(r"(?:([0-9]{1,6}) )?([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?/ ?([1-9][0-9]{0,5})")
MULTIPLE = re.compile(rf"({'|'.join(POWERS)}|m)(?:\.? (.+)|(/.+))?")
DURATION = re.compile(
    r"(?ai)(?P<minus>-)?(?:(?P<days>\d{1,6}) days?,? )?(?P<first>\d{1,6}):(?P<second>[0-5]\d)(?::(?P<third>[0-5]\d))?"
    r"(?:[.,](?P<fraction>\d{1,9}))?(?: ?(?P<half>[ap]m)| wita?| wib)?"
)
SPELLED = re.compile(  # 1 jam 30 menit, 2h 5m
    r"(?ai)(?=\d)(?:(?P<hours>\d{1,6}) ?(?:jam|j|hours?|hrs?|h),? ?)?"
    r"(?:(?P<minutes>\d{1,6}) ?(?:menit|mnt|minutes?|mins?|m),? ?)?"
    r"(?:(?P<seconds>\d{1,6}) ?(?:detik|dtk|seconds?|secs?|s))?"
)


class Worded(NamedTuple):
    number: str
    currency: str
    multiple: str  # in lower case, as `jt`
    unit: str  # one spelling of each that is known
    has_footnote: bool

    @property
    def has_known_unit(self) -> bool:
        return self.unit.partition("/")[0] in ("", "m", *UNITS)


def worded(text: str) -> Worded | None:
    parts = WORDED.fullmatch(plain_signs(text).replace("\u00a0", " ")) if len(text) <= LONGEST else None
    if parts is None or shape_of(number := parts["sign"] + parts["body"]).form <= Form.WORD:
        return None
    tail = normalize("NFKC", parts["tail"] or "").lower().replace("^", "").replace(" per ", "/")
    tail = re.sub(r" ?/ ?", "/", tail).replace("° ", "°").removesuffix(" old")
    tail = re.sub(r"(?<=kamar) (tidur|mandi)$", "", tail)
    multiple = ""
    if not tail.startswith("m/") and (found := MULTIPLE.fullmatch(tail)):
        multiple, tail = found[1], found[2] or found[3] or ""
    currency = (parts["currency"] or "").lower()
    unit = "/".join(UNITS.get(word, word) for word in tail.split("/"))
    cell = Worded(number, CURRENCIES.get(currency, currency), multiple, unit, bool(parts["footnote"]))
    is_measured = bool(multiple or unit) and cell.has_known_unit  # as a listing's LT: 90 m² is, and Kelas: 3 is not
    return cell if is_measured or not parts["label"] else None


def duration(parts: re.Match[str], has_hours: bool) -> float:
    """In the unit of the first part, so 1:30 is 1.5. Where the column `has_hours`, two parts are minutes."""
    first, second, fraction = int(parts["first"]), int(parts["second"]), float(f"0.{parts['fraction'] or 0}")
    if parts["half"]:
        first = first % 12 + 12 * (parts["half"].lower() == "pm")
    first += 24 * int(parts["days"] or 0)
    if parts["third"]:
        size = (3600 * first + 60 * second + int(parts["third"]) + fraction) / 3600
    else:
        size = (60 * first + second + fraction) / (3600 if has_hours else 60)
    return -size if parts["minus"] else size


def is_measure(text: str) -> bool:
    return bool(DURATION.fullmatch(text) or FRACTION.fullmatch(text) or worded(text))

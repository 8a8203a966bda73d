"""Whether a column of texts such as 21 tahun, 925Jt or 1:23:45 holds numbers, as against labels such as 3A."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.data.reading.values import units
from regreport.data.reading.values.numbers import Form, Numbers, read_words
from regreport.data.reading.values.units import DURATION, FRACTION, SPELLED, Worded, duration, worded

FEW_LEVELS = 5  # so few different numbers may well be labels
MANY_LEVELS = 12
MOST_STRAYS = 0.2  # of the cells, among few different numbers
BAND = re.compile(
    r"(?i)\d.{0,8}([-–+]|s/?\.?d|sampai|\bto\b|ke ?(atas|bawah)|or (more|less)|lebih)"
    r"|([<>≤≥]|dari|than|atas|bawah|under|over).{0,5}\d"
)


@dataclass(frozen=True, eq=False)
class Census:
    """A column's cells in all of its files."""

    words: Mapping[str, int] = field(default_factory=dict)  # those that are not plain numbers, with their counts
    bare: Floats = field(default_factory=lambda: np.empty(0))  # the sizes of some that are
    bare_count: int = 0
    _read: dict[bool, "Measures | None"] = field(default_factory=dict)  # once, however many files ask

    def measures(self, name: str, is_wanted: bool) -> "Measures | None":
        """None for labels, unless the spec wants numbers. Raises InputError if they could be either."""
        if is_wanted not in self._read:
            self._read[is_wanted] = _measures(name, self, is_wanted)
        return self._read[is_wanted]

    def without(self, words: Collection[str]) -> "Census":
        if not any(word in self.words for word in words):
            return self
        return Census({word: n for word, n in self.words.items() if word not in words}, self.bare, self.bare_count)


def united(parts: Sequence[Census]) -> Census:
    words = Counter[str]()
    for part in parts:
        words.update(part.words)
    return Census(words, np.concatenate([part.bare for part in parts]), sum(part.bare_count for part in parts))


@dataclass(frozen=True, eq=False)
class Measures:
    """How to read the texts that are numbers."""

    topic: str  # in the reading
    places: Mapping[str, int]  # of each text in the arrays
    numbers: Numbers
    scales: Floats  # what each is to be multiplied by

    def value_of(self, text: str) -> float | None:
        place = self.places.get(text)
        return None if place is None else float(self.numbers.values[place] * self.scales[place])


def would_be_numbers(name: str, texts: Collection[str]) -> bool:
    """Whether the type `number` would read all of these."""
    try:
        found = _measures(name, Census(dict.fromkeys(texts, 1)), is_wanted=True)
    except InputError:
        return False
    return found is not None and len(found.places) == len(texts)


def _measures(name: str, census: Census, is_wanted: bool) -> Measures | None:
    if times := {text: parts for text in census.words if (parts := DURATION.fullmatch(text))}:
        return _durations(name, times, census, is_wanted)
    spelled = {text: parts for text in census.words if (parts := SPELLED.fullmatch(text))}
    if any(parts.groups().count(None) < 2 for parts in spelled.values()) and not _has_other_answers(spelled, census):
        if census.bare.any():
            raise _mixed(name, next(iter(spelled)), f"{census.bare.max():g}")
        unit = 3600 if any(parts["hours"] for parts in spelled.values()) else 60
        counts = ([int(count) for count in found.groups("0")] for found in spelled.values())
        lengths = [(3600 * hours + 60 * minutes + seconds) / unit for hours, minutes, seconds in counts]
        return _exact("durations", spelled, lengths)
    if is_wanted and (fractions := {text: parts for text in census.words if (parts := FRACTION.fullmatch(text))}):
        pieces = (found.groups("0") for found in fractions.values())
        values = [int(whole) + float(over.replace(",", ".")) / int(under) for whole, over, under in pieces]
        return _exact("measures", fractions, values)
    cells = {text: cell for text in census.words if (cell := worded(text))}
    if any(cell.has_known_unit for cell in cells.values()) and not is_wanted:  # an unknown word is then a stray
        known = {text: cell for text, cell in cells.items() if cell.has_known_unit}
        if 2 * len(known) <= len(cells):
            return None
        cells = known
    if not cells or not (is_wanted or _are_numbers(name, cells, census)):
        return None
    _check_one_unit(name, cells)
    powers = _powers(name, cells, census)
    # An amount in rupiah has no three decimals, unless it counts millions.
    numbers = read_words(["Rp" * (c.currency == "Rp" and not c.multiple) + c.number for c in cells.values()])
    scales = np.array([10.0 ** powers.get(cell.multiple, 0) for cell in cells.values()])
    _settle_decimals(numbers, scales)
    if not is_wanted:
        _check_bare(name, cells, np.abs(numbers.values) * scales, census, bool(powers))
    return Measures("multiples" if powers else "measures", _places(cells), numbers, scales)


def _places(texts: Iterable[str]) -> dict[str, int]:
    return {text: place for place, text in enumerate(texts)}


def _exact(topic: str, texts: Collection[str], values: list[float]) -> Measures:
    size = len(texts)
    numbers = Numbers(np.array(values, float), np.full(size, Form.BARE, np.int8), np.zeros(size, np.int8))
    return Measures(topic, _places(texts), numbers, np.ones(size))


def _durations(name: str, times: Mapping[str, re.Match[str]], census: Census, is_wanted: bool) -> Measures | None:
    long, short = ([text for text, parts in times.items() if bool(parts["third"]) == has] for has in (True, False))
    is_clear = bool(long) or any(parts["half"] or parts["first"][0] == "0" for parts in times.values())
    if not is_wanted:
        if census.bare_count > sum(census.words[text] for text in times) or _has_other_answers(times, census):
            return None
        if not is_clear and not _are_many(name, len(times), times, census):  # 70:30 is a mixture
            return None
    if census.bare.any():
        raise _mixed(name, next(iter(times)), f"{census.bare.max():g}")
    # Two parts that cannot be a time of day are minutes and seconds.
    has_hours = bool(long) and any(int(times[text]["first"]) > 24 or times[text]["fraction"] for text in short)
    if long and short and not has_hours:
        raise _mixed(name, long[0], short[0])
    return _exact("durations", times, [duration(parts, has_hours) for parts in times.values()])


def _are_numbers(name: str, cells: Mapping[str, Worded], census: Census) -> bool:
    if _has_other_answers(cells, census):
        return False
    if all(cell.has_footnote and not (cell.unit or cell.multiple) for cell in cells.values()) and census.bare_count:
        return True
    endings = {cell.multiple + cell.unit for cell in cells.values()}
    is_amount = any(cell.currency or not cell.number.isdigit() for cell in cells.values())
    count = len({cell.number for cell in cells.values()} | {f"{size:g}" for size in census.bare})
    if not all(cell.has_known_unit for cell in cells.values()):
        is_word = len(endings) == 1 and (len(min(endings)) > 1 or is_amount) and not census.bare_count
        return is_word and (is_amount or _are_many(name, count, cells, census))  # 12 butir, but not 5 star or 3A
    is_spaced = not endings & {"k", "b", "t"} and all(" " in text for text in cells)  # 5 g, but not 5G
    if is_amount or is_spaced or any(len(ending) > 1 for ending in endings):
        return True
    if not endings & {"k", "m"} and census.bare_count > len(cells):  # a house number such as 12B
        return False
    if endings == {"k"} and count <= FEW_LEVELS:  # a price of 10K, or gold of 18K
        raise _either(name, next(iter(cells)))
    if endings <= {"k", "m", "b", "t"} and endings & {"k", "m"} and count > FEW_LEVELS:
        return True
    return len(endings) == 1 and _are_many(name, count, cells, census)


def _has_other_answers(numbers: Collection[str], census: Census) -> bool:
    """As in a choice between 1 kali, 2 kali, > 2 kali and tidak pernah. Otherwise the others are strays."""
    others = census.without(numbers).words
    if len(numbers) + len(np.unique(census.bare)) > FEW_LEVELS:
        return len(others) > len(numbers) + census.bare_count
    has_bands = any(map(BAND.search, others))
    return has_bands or sum(others.values()) > MOST_STRAYS * (sum(census.words.values()) + census.bare_count)


def _are_many(name: str, count: int, texts: Collection[str], census: Census) -> bool:
    """Between few and many it raises InputError, so that a column never changes its type unseen as it grows."""
    if FEW_LEVELS < count <= MANY_LEVELS and 2 * count <= sum(census.words.values()):
        raise _either(name, next(iter(texts)))
    return count > FEW_LEVELS


def _check_one_unit(name: str, cells: Mapping[str, Worded]) -> None:
    has_metres = any(cell.unit and not cell.multiple for cell in cells.values())  # 2 m beside 150 cm
    own = {text: "meter" if has_metres and cell.multiple == "m" else cell.unit for text, cell in cells.items()}
    for kinds in (own, {text: cell.currency for text, cell in cells.items()}):
        if len(examples := list({kind: text for text, kind in reversed(kinds.items()) if kind}.values())) > 1:
            raise _mixed(name, *examples[:2])


def _powers(name: str, cells: Mapping[str, Worded], census: Census) -> dict[str, int]:
    """M is miliar beside Jt and million beside K. Alone, it is left as the column's unit."""
    used = {cell.multiple for cell in cells.values()} - {""}
    powers = {word: units.POWERS[word] for word in used - {"m"}}
    if "m" not in used:
        return powers
    currencies = {cell.currency for cell in cells.values()} - {""}
    is_indonesian = used & (units.INDONESIAN.keys() - {"rb", "ribu"}) or (used == {"m"} and currencies == {"Rp"})
    if is_indonesian or (used == {"m", "t"} and currencies <= {"Rp"}):  # English would have B between M and T
        return powers | {"m": 9}
    if used & units.ENGLISH.keys() or currencies - {"Rp"}:
        return powers | {"m": 6}
    if len(large := census.bare[census.bare >= 1e4]):  # by the amounts that are written in full
        sizes = [int(re.sub(r"[.,].*|\D", "", c.number) or 1) for c in cells.values() if c.multiple == "m"]
        power = np.log10(np.median(large) / max(1, float(np.median(sizes))))
        if abs(power - 7.5) > 0.5:
            return powers | {"m": 9 if power > 7.5 else 6}
    if powers or len(large):
        text = next(text for text, cell in cells.items() if cell.multiple == "m")
        cause = phrase("in `{name}`, the M of `{cell}` could mean 1000000 or 1000000000", name=name, cell=text)
        raise refuse(cause, "write `juta` or `miliar` in its place")
    return {}


def _settle_decimals(numbers: Numbers, scales: Floats) -> None:
    """Beside 925Jt, 1,125M has decimals: whoever changes to a larger word does so to keep the number small."""
    is_open = numbers.has(Form.OPEN_DOT, Form.OPEN_COMMA)
    for scale in np.unique(scales)[1:]:
        if not (np.abs(numbers.values[(scales == scale) & ~is_open]) >= 100).any():
            small = is_open & (scales == scale)
            numbers.values[small] /= 1000
            numbers.forms[small] = np.where(numbers.forms[small] == Form.OPEN_DOT, Form.POINT, Form.COMMA)


def _check_bare(name: str, cells: Mapping[str, Worded], sizes: Floats, census: Census, has_multiples: bool) -> None:
    """A number without a word may have lost it, as 500 among 380Jt, or be in another unit, as 2 beside 6 bulan."""
    bare, dressed = census.bare[census.bare > 0], [text for text, cell in cells.items() if cell.unit or cell.multiple]
    if not len(bare) or not dressed:
        return
    if has_multiples:
        bare = bare[bare < 1000]
        is_doubtful = len(bare) > 0 and sizes.min() > 100 * bare.max()
    else:
        unit = cells[dressed[0]].unit
        is_named = unit in {units.UNITS.get(word) for word in re.findall(r"[a-z]+", name.lower())}
        is_short_time = unit in units.SHORT_TIMES.replace(",", "").split()
        is_exception = is_short_time and census.bare_count > sum(census.words.values())
        is_doubtful = not is_named and (is_exception or not 1 / 10 < np.median(sizes) / np.median(bare) < 10)
    if is_doubtful:
        cause = _mixed(name, dressed[0], f"{bare.max():g}").problems[0].cause
        hint = "write the whole column in one way, or give it the type `number` if the plain numbers need no change"
        raise refuse(cause, hint)


def _mixed(name: str, text: str, other: str) -> InputError:
    cell, other = f"`{text}`", f"`{other}`"
    cause = phrase("`{name}` mixes units, as in {cell} and {other_cell}", name=name, cell=cell, other_cell=other)
    return refuse(cause, "write the whole column in one way, recode the odd cells, or give it the type `factor`")


def _either(name: str, text: str) -> InputError:
    cause = phrase("in `{name}`, cells such as `{cell}` could be numbers or categories", name=name, cell=text)
    return refuse(cause, "give the column the type `number` or `factor`")

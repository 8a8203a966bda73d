"""Categories in the order in which a reader expects them, where their words give one."""

import re
from collections.abc import Iterable

from regreport.core.table import NUMBER

# Each from low to high. Words that share a rung are parted by a bar.
LADDERS = (
    "sangat tidak setuju|sts, tidak setuju|ts, kurang setuju|ks, netral|ragu|ragu ragu|cukup setuju|n, setuju|s,"
    " sangat setuju|ss",
    "strongly disagree, disagree, neutral|undecided, agree, strongly agree",
    "tidak pernah|belum pernah, sangat jarang, jarang|pernah, kadang|kadang kadang, cukup sering, sering,"
    " sangat sering, selalu",
    "never, rarely|seldom, sometimes|occasionally, often, very often, always",
    "sangat rendah, rendah, sedang|menengah|cukup, tinggi, sangat tinggi",
    "very low, low|l, medium|middle|moderate|m, high|h, very high",
    "sangat buruk|sangat tidak baik|sangat kurang, buruk|tidak baik, kurang|kurang baik, cukup|cukup baik|sedang, baik,"
    " sangat baik",
    "very poor, poor|bad, fair|average, good, very good, excellent",
    "sangat tidak puas, tidak puas, kurang puas, netral|cukup puas, puas, sangat puas",
    "mikro, kecil|ringan|bawah, sedang|menengah, besar|berat|atas",
    "xs, small|s|mild, medium|m|moderate, large|l|severe, xl, xxl",
    "tidak sekolah, tidak tamat sd, sd, smp|sltp|mts, sma|smk|slta|ma, d1, d2, d3|diploma, d4, s1|sarjana,"
    " s2|magister|pascasarjana, s3|doktor",
    "primary, secondary|high school, diploma, bachelor, master, doctorate|phd",
    "anak|anak anak, remaja|muda, dewasa, lansia|tua",
    "pagi, siang, sore, malam",
    "senin|monday|mon, selasa|tuesday|tue, rabu|wednesday|wed, kamis|thursday|thu, jumat|friday|fri,"
    " sabtu|saturday|sat, minggu|sunday|sun",
    "januari|january|jan, februari|february|feb, maret|march|mar, april|apr, mei|may, juni|june|jun, juli|july|jul,"
    " agustus|august|agu|aug, september|sep, oktober|october|okt|oct, november|nov, desember|december|des|dec",
    "i, ii, iii, iv, v, vi, vii, viii, ix, x, xi, xii",
)
NONE = re.compile(r"(tidak|belum) \w+|none|never")
OTHER = re.compile(r"lainnya|lain lain|others?")
BELOW = re.compile(r"[<≤]=?|\b(kurang dari|di ?bawah|ke ?bawah|maksimal|less than|under|below|up to|or less)\b")
ABOVE = re.compile(r"[>≥]=?|\+|\b(lebih dari|di ?atas|ke ?atas|minimal|(atau )?lebih|more than|over|above|or more)\b")
AMOUNT = re.compile(r"(?P<thousands>[1-9]\d{0,2}([.,]\d{3})+)(?!\d)|\d+([.,]\d+)?")
SIZES = {"ribu|rb|k|thousand": 1e3, "juta|jt|million": 1e6, "miliar|milyar|billion": 1e9}
SIZES |= {"menit|minutes?": 1 / 60, "jam|hours?": 1, "hari|days?": 24, "minggu|weeks?": 168}
SIZES |= {"bulan|months?": 730, "tahun|years?": 8760}
UNIT = re.compile("|".join(rf"(?<![a-z])({words})\b" for words in SIZES))


def natural_order(levels: Iterable[str]) -> list[str]:
    """Ranges of an amount, or the words of a common scale, from low to high. Any others stay as they are."""
    given = list(levels)
    if all(map(NUMBER.fullmatch, given)):
        return sorted(given, key=float)
    last = [level for level in given if OTHER.fullmatch(_words(level))]
    rest = [level for level in given if level not in last]
    return [*(_on_a_ladder(rest) or _by_amount(rest) or rest), *last]


def plain_order(levels: Iterable[str]) -> list[str]:
    """From low to high if the words leave no doubt of it, and otherwise nothing. No two may share a place."""
    given = list(levels)
    if all(map(NUMBER.fullmatch, given)):
        return sorted(given, key=float)
    found, again = (_on_a_ladder(one) or _by_amount(one) for one in (given, given[::-1]))
    return found if found == again else []


def _words(level: str) -> str:
    """Of "SMA/SMK" or "Sarjana (S1)", the first name."""
    return " ".join(re.split(r"[/(]|\bsederajat", level.casefold())[0].replace("-", " ").replace("_", " ").split())


def _on_a_ladder(levels: list[str]) -> list[str]:
    for ladder in LADDERS:
        rungs = {word: place for place, rung in enumerate(ladder.split(", ")) for word in rung.split("|")}
        if all(_words(level) in rungs for level in levels):
            return sorted(levels, key=lambda level: rungs[_words(level)])
    return []


def _by_amount(levels: list[str]) -> list[str]:
    first = [level for level in levels if NONE.fullmatch(_words(level)) and not AMOUNT.search(level)]
    amounts = {level: _amount(level.casefold()) for level in levels if level not in first}
    known = {level: amount for level, amount in amounts.items() if amount}
    # "Kelas 2" comes before "Kelas 10", but "A2" and "B1" are no amounts of one thing.
    is_one_scale = len(known) == len(amounts) and len({lead for lead, *_ in known.values()}) == 1
    return [*first, *sorted(known, key=known.__getitem__)] if is_one_scale else []


def _amount(text: str) -> tuple[str, float, int] | None:
    """The words before its first number, that number in a common unit, and the side of it that is meant."""
    if not (found := AMOUNT.search(text)):
        return None
    number = float(re.sub(r"[.,]", "", found[0]) if found["thousands"] else found[0].replace(",", "."))
    unit = UNIT.search(text, found.end())
    size = list(SIZES.values())[unit.lastindex - 1] if unit and unit.lastindex else 1
    lead = re.sub(r"rp|antara|between|[\W_]", "", BELOW.sub("", ABOVE.sub("", text[: found.start()])))
    return lead, number * size, -1 if BELOW.search(text) else 1 if ABOVE.search(text) else 0

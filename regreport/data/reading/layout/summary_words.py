"""The labels of rows that sum up others: `Jumlah`, `Rata-rata`, or the region that holds them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from regreport.core.arrays import Mask

TOTAL = r"(grand |sub[- ]?)?totals?|(sub[- ]?)?jumlah|j u m l a h|t o t a l"
MEAN = r"rata ?-? ?rata|rata2|rerata|rataan|mean|average|avg"
LABELS = {
    "total": rf"{TOTAL}|jml|jlh|sum|[σ∑].{{0,4}}|sigma|keseluruhan",
    "mean": MEAN,
    "minimum": r"min|minimum|minimal|terendah|terkecil|lowest",
    "maximum": r"max|maks|maximum|maksimum|maksimal|tertinggi|terbesar|highest",
    "median": r"median",
    "sd": r"sd|std|st\.? ?dev|std\.? ?dev(iation|iasi)?|standard? devia(si|tion)|simpangan baku",
    "variance": r"var|varians|variansi|variance|ragam",
    "count": r"n|count",
    "other": r"[rt][- _]?(hitung|tabel|table|xy)|korelasi|correlation|modus|ket|keterangan",
}
ALSO_A_NAME = re.compile(
    r"(min|max|maks|sum|sigma|sd|std|var|n|count|ragam|median|modus|ter\w+)\b.*|ket\w* .*|\w+ [a-z]+ .*|σ\w+"
    r"|(?!grand|sub|jumlah|skor|nilai)\w+ total",
    re.I,
)
BARE = re.compile(rf"({TOTAL}|rata ?-? ?rata|rerata)(/total)?:?", re.I)
SUBTOTAL = re.compile(r"sub[- ]?(total|jumlah).*", re.I)
SUMS_A_GROUP = re.compile(rf"({TOTAL}|{MEAN}|jml)\b.*|.* total", re.I)
NATION = re.compile(r"([0-9]+\.? )?(indonesia|i n d o n e s i a|nasional|national) ?[*0-9)]*", re.I)
WHOLE_YEAR = re.compile(r"(se)?tahun(an)?( .*)?|annual.*|year.*", re.I)
BEFORE_THE_DATA = re.compile(r"bobot.*|kkm|(skor|nilai) (maks|max|ideal).*|points possible|weights?", re.I)
PROVINCE = re.compile(
    r"([0-9]+\.? )?(prov(insi|\.)? .*|aceh|riau|jambi|bengkulu|lampung|banten|bali|gorontalo|maluku( utara)?"
    r"|dki jakarta|d\.? ?i\.? yogyakarta|kep(ulauan|\.) (riau|bangka belitung)|papua( .*)?"
    r"|(jawa|sumate?ra|kalimantan|sulawesi|nusa tenggara) (barat|tengah|timur|utara|selatan|tenggara)"
    r"|ja(bar|teng|tim)|sum(ut|bar|sel)|kal(bar|teng|sel|tim|tara)|sul(ut|teng|sel|tra|bar)|nt[bt]|diy|kepri)",
    re.I,
)
REGENCY = re.compile(r"([0-9]+\.? )?kab(upaten|\.)? .*", re.I)
FEWEST_PLACES, MOST_DISTRICTS = 5, 10_000
ALSO_A_CITY = {"jambi", "bengkulu", "gorontalo"}
OF_DISTRICTS = re.compile(r"\bkab|regency|^(nama )?wilayah", re.I)


@dataclass(frozen=True)
class Labels:
    """A column's words, by the index of their row."""

    header: str
    is_word: Mask
    words: dict[int, str]  # in the first and last rows, and in the `summing` ones
    counts: Counter[str]  # of every word, in lower case
    summing: list[int]  # the rows, anywhere, whose word may name a total
    regions: dict[int, str]  # the rows, anywhere, of a region that holds the others

    def is_category(self, word: str) -> bool:
        """Whether it is one of a few words that recur, as `Total` is beside `Male` and `Female`."""
        count, usual = self.counts[word.lower()], self.counts.total() / len(self.counts)
        return count > 1 and usual >= 2 and count > 0.75 * usual and self.is_word.mean() > 0.5

    def is_own(self, word: str) -> bool:
        """`SD` or `Average` that other rows have too is a category."""
        return self.counts[word.lower()] == 1 or (bool(BARE.fullmatch(word)) and not self.is_category(word))

    def is_plainly_a_total(self, word: str) -> bool:
        """Unlike `Total Bangun Persada`, which is a firm."""
        return any(pattern.fullmatch(word) for pattern in (BARE, SUBTOTAL, PROVINCE)) and not self.is_category(word)


def kinds_named(word: str) -> list[str]:
    """Excel's subtotals are labelled as `Bali Total` is."""
    kinds = [kind for kind in LABELS if _pattern(kind).fullmatch(word)]
    return kinds or (["total"] if word.lower().endswith(" total") else [])


def summing_labels(words: Sequence[str]) -> list[int]:
    """Which of a column's distinct words may name a total, or are provinces in a list of districts."""
    if len(words) > MOST_DISTRICTS:
        return [at for at, word in enumerate(words) if len(word) < 13 and BARE.fullmatch(word)]
    found = [at for at, word in enumerate(words) if len(word) < 60 and SUMS_A_GROUP.fullmatch(word)]
    provinces = [at for at, word in enumerate(words) if PROVINCE.fullmatch(word) and word.lower() not in ALSO_A_CITY]
    return found + provinces if 3 <= len(provinces) < len(words) / 5 else found


def named(row: int, labels: Sequence[Labels]) -> list[tuple[str, str]]:
    """The kinds of summary that the row's label names, each with that label."""
    words = [column.words[row] for column in labels if row in column.words and column.is_own(column.words[row])]
    found = [(kind, word) for word in words for kind in kinds_named(word)]
    if any(month in column.counts for column in labels for month in ("januari", "january")):
        found += [("other", word) for word in words if WHOLE_YEAR.fullmatch(word)]
    return found


def region(row: int, labels: Sequence[Labels]) -> str:
    """The row's label if it is Indonesia among provinces, a province among its regencies, or the next level down."""
    for column in labels:
        word = column.words.get(row, "")
        if column.counts[word.lower()] != 1:
            continue
        if NATION.fullmatch(word) and any(_count(PROVINCE, other.counts) > len(other.counts) / 2 for other in labels):
            return word
        if PROVINCE.fullmatch(word) and _is_the_province(word.lower(), column.header, column.counts):
            return word
        if REGENCY.fullmatch(word) and column.header.lower().startswith("kec") and _count(REGENCY, column.counts) == 1:
            return word
    return ""


def regions_among(header: str, counts: Counter[str]) -> set[str]:
    """Indonesia or the one province, in a list of places with as many rows each: one, or one for each year."""
    if not FEWEST_PLACES <= len(counts) <= MOST_DISTRICTS:
        return set()
    usual, places = Counter(counts.values()).most_common(1)[0]
    alike = [word for word, count in counts.items() if count == usual] if places > 0.75 * len(counts) else []
    provinces = list(filter(PROVINCE.fullmatch, alike))
    if len(provinces) > len(counts) / 2:
        return set(filter(NATION.fullmatch, alike))
    return {word for word in provinces[:1] if _is_the_province(word, header, counts)}


def _count(pattern: re.Pattern[str], words: Iterable[str]) -> int:
    return sum(bool(pattern.fullmatch(word)) for word in words)


def _is_the_province(word: str, header: str, words: Collection[str]) -> bool:
    """Whether it is the only one, and the other words are its districts. Their codes may stand before them."""
    province, *names = (name.lstrip("0123456789. ") for name in (word, *words))
    if _count(PROVINCE, words) != 1:
        return False
    if province in ALSO_A_CITY:
        return f"kota {province}" in names and province != "gorontalo"  # which is a regency as well
    if province == "dki jakarta":  # which also stands in lists of cities
        return sum("jakarta" in name for name in names) > 2
    has_districts = any(name.startswith(("kab", "kota ")) for name in names)
    return has_districts or province.startswith("prov") or bool(OF_DISTRICTS.search(header))


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    """Compiled on first use, since a table of numbers needs none."""
    return re.compile(rf"(nilai |skor )?({LABELS[kind]})\.?(\s*[:/(].*|\s.*)?", re.I)

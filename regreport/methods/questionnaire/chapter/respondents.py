"""Who answered, by each column that sorts the respondents into groups."""

import re

from regreport.methods.questionnaire.chapter.wording import trait
from regreport.methods.questionnaire.results import questionnaire_of
from regreport.report.figures.shapes import Bars
from regreport.report.sections.data.levels import ordered_levels
from regreport.report.sections.model.names import capital, level_name
from regreport.report.writing import Block, Figure, Markup, Row, Writer, paragraph
from regreport.results.data import ColumnSummary

MOST_CHARTS = 6
LARGE_MAJORITY = 0.6
NEARLY_EVEN = 0.9  # the smallest group against the largest
SHORT_LEVEL = 16  # characters beside a bar, with three charts abreast
SEXES = ("laki-laki", "perempuan", "pria", "wanita", "male", "female")
AGES = ("usia", "umur", "age")


def percent(w: Writer, share: float) -> str:
    """With the one decimal that frequency tables have."""
    return f"{w.numbers.fixed(100 * share, 1)}%"


def respondents(w: Writer) -> list[Block]:
    found = questionnaire_of(w.results)
    # One answer from everyone, as to a screening question, describes nobody.
    columns = {name: entry for name, entry in found.get("respondents", {}).items() if len(_groups(w, name, entry)) > 1}
    if not columns:
        return []
    n, total = w.numbers, w.results["data"]["rows"]
    rows: list[Row] = [
        ["" if place else capital(trait(w, name)), level, n.count(count), percent(w, count / total)]
        for name, entry in columns.items()
        for place, (level, count) in enumerate(_groups(w, name, entry))
    ]
    heads = w.heads("respondents.characteristic", "level", "frequency", "percent")
    table = w.table(w.say("respondents.all_caption", count=n.count(total)), heads, rows, 2)
    figure = _figure(w, columns)
    opening = w.say("respondents.shown", table=table.ref, figure=figure.ref)
    readings = (sentence for name, entry in columns.items() for sentence in _reading(w, name, entry))
    return [paragraph(opening, *readings), table, figure]


def _answered(w: Writer, name: str, entry: ColumnSummary) -> list[tuple[str, int]]:
    return [(level_name(w, level), entry["levels"][level]) for level in ordered_levels(w, name, entry["levels"])]


def _groups(w: Writer, name: str, entry: ColumnSummary) -> list[tuple[str, int]]:
    blank = [(w.plain("respondents.blank"), entry["missing"])] if entry["missing"] else []
    return [*_answered(w, name, entry), *blank]


def _figure(w: Writer, columns: dict[str, ColumnSummary]) -> Figure:
    drawn, total = [*columns][:MOST_CHARTS], w.results["data"]["rows"]
    is_short = all(len(level) <= SHORT_LEVEL for name in drawn for level, _ in _groups(w, name, columns[name]))
    size = "wide" if len(drawn) == 1 else "third" if is_short and len(drawn) not in (2, 4) else "half"
    charts = []
    for name in drawn:
        variable = trait(w, name)
        shares = {level: 100 * count / total for level, count in _groups(w, name, columns[name])}
        axis = w.plain("respondents.axis", variable=variable)
        alt = w.plain("respondents.alt", variable=variable)
        charts.append(Bars(alt, axis, shares, size=size))
    caption = w.say("respondents.figure_caption", items=w.list([trait(w, name) for name in drawn]))
    return w.figure("respondents", caption, *charts)


def _reading(w: Writer, name: str, entry: ColumnSummary) -> list[Markup | None]:
    """The largest group. Only more than half of all respondents is a majority."""
    counts, total = dict(_answered(w, name, entry)), w.results["data"]["rows"]

    def about(key: str, size: int) -> Markup | None:
        names = [re.sub(r"(?<=[<>≤≥]) ", "\u00a0", level) for level, count in counts.items() if count == size]
        levels = [w.say("respondents.level", level=level) for level in names]
        figures = {"count": w.numbers.count(size), "percent": percent(w, size / total)}
        return w.listed(f"respondents.{key}", levels, variable=trait(w, name), **figures)

    most, fewest = max(counts.values()), min(counts.values())
    missing = w.counted("respondents.missing", entry["missing"]) if entry["missing"] else None
    if most == fewest:
        return [about("only" if len(counts) == 1 else "equal", most), missing]
    if fewest >= NEARLY_EVEN * most:
        ends = {"fewest": w.numbers.count(fewest), "most": w.numbers.count(most)}
        if len(counts) == 2 and all(level.casefold() in SEXES for level in counts):
            smaller, larger = (level.lower() for level in sorted(counts, key=counts.__getitem__))
            return [w.say("respondents.two_sexes", smaller=smaller, larger=larger, **ends), missing]
        return [w.say("respondents.even", variable=trait(w, name), **ends), missing]
    if 2 * most <= total:
        return [about("most", most), missing]
    key, level = "majority" if most >= LARGE_MAJORITY * total else "half", max(counts, key=counts.__getitem__)
    is_age = trait(w, name).striptags() in AGES and level.casefold().endswith(("tahun", "years"))
    if not is_age and level.casefold() not in SEXES:
        return [about(key, most), missing]
    figures = {"level": level.lower(), "count": w.numbers.count(most), "percent": percent(w, most / total)}
    return [w.say(f"respondents.{key}_{'age' if is_age else 'sex'}", False, **figures), missing]

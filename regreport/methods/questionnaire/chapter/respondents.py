"""Who answered: a frequency table for each column that sorts the respondents into groups."""

from regreport.formula.syntax import Name
from regreport.methods.questionnaire.results import questionnaire_of
from regreport.report.sections.model.names import level_name
from regreport.report.writing import Block, Cell, Markup, Row, Writer, paragraph
from regreport.results.data import ColumnSummary


def respondents(w: Writer) -> list[Block]:
    if not (columns := questionnaire_of(w.results).get("respondents")):
        return []
    variables, total = w.list([w.label(Name(name)) for name in columns]), w.results["data"]["rows"]
    opening = paragraph(w.say("respondents.opening", count=w.numbers.count(total), items=variables))
    return [opening, *(block for name, entry in columns.items() for block in _frequencies(w, name, entry))]


def _frequencies(w: Writer, name: str, entry: ColumnSummary) -> list[Block]:
    n, variable, total = w.numbers, w.label(Name(name)), w.results["data"]["rows"]
    counts = {level_name(w, level): count for level, count in entry["levels"].items()}
    blank = [(w.say("respondents.blank"), entry["missing"])] if entry["missing"] else []
    rows: list[Row] = [[level, n.count(count), n.percent(count / total)] for level, count in [*counts.items(), *blank]]
    rows.append([Cell(text, strong=True) for text in (w.say("heads.total"), n.count(total), n.percent(1))])
    table = w.table(w.say("respondents.caption", variable=variable), w.heads("level", "frequency", "percent"), rows)
    opening = w.say("respondents.table", table=table.ref, variable=variable)
    missing = w.counted("respondents.missing", entry["missing"]) if blank else None
    return [paragraph(opening, *_extremes(w, counts, total), missing), table]


def _extremes(w: Writer, counts: dict[str, int], total: int) -> list[Markup | None]:
    """The largest and the smallest groups. Only more than half of all respondents is a majority."""

    def about(key: str, size: int) -> Markup | None:
        levels = [w.say("respondents.level", level=level) for level, count in counts.items() if count == size]
        figures = {"count": w.numbers.count(size), "percent": w.numbers.percent(size / total)}
        return w.listed(f"respondents.{key}", levels, **figures)

    most, fewest = max(counts.values()), min(counts.values())
    if len(counts) == 1:
        return [about("only", most)]
    if most == fewest:
        return [about("equal", most)]
    least = about("fewest", fewest) if len(counts) > 2 else None
    return [about("majority" if 2 * most > total else "most", most), least]

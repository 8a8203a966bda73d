"""A test that has a result for each coefficient. The dummies of a factor with many levels share one row."""

from collections.abc import Mapping
from dataclasses import dataclass

from regreport.report.sections.model.names import capital, coefficient_name
from regreport.report.writing import Cell, Markup, TableBlock, Writer
from regreport.results.checks import TestResult, TestRow, critical_values

MOST_DUMMIES = 5  # of one term, that get a row each
MANY_TESTS = 20  # among which chance alone makes some significant


@dataclass(frozen=True)
class Group:
    """One row of the table: a coefficient, or the one with the smallest p-value among a term's many."""

    key: str
    row: TestRow
    term: Markup | None = None
    count: int = 1
    failed: int = 0

    def title(self, w: Writer, own: Markup) -> Markup:
        return capital(w.say("tests.dummies.row", term=self.term, count=self.count) if self.term else own)

    def spoken(self, w: Writer, own: Markup) -> Markup:
        return w.say("tests.dummies.some", term=self.term, count=self.count, failed=self.failed) if self.term else own


def groups(w: Writer, name: str, rows: Mapping[str, TestRow]) -> list[Group]:
    terms = {column.name: column.term for column in w.models[name].columns}
    members: dict[object, list[str]] = {}
    for key in rows:
        members.setdefault(terms.get(key, key), []).append(key)
    found = []
    for keys in members.values():
        if len(keys) <= MOST_DUMMIES:
            found += [Group(key, rows[key]) for key in keys]
            continue
        least, failed = min(keys, key=lambda key: rows[key]["p_value"] or 0), sum(not rows[k]["passed"] for k in keys)
        found.append(Group(least, rows[least], w.term(terms[least]), len(keys), failed))
    return found


def group_notes(w: Writer, shown: list[Group]) -> list[Markup]:
    return [w.say("tests.dummies.note")] if any(group.term for group in shown) else []


def by_chance(w: Writer, rows: Mapping[str, TestRow]) -> Markup | None:
    if len(rows) < MANY_TESTS or all(row["passed"] for row in rows.values()):
        return None
    return w.say("tests.dummies.by_chance", count=len(rows), alpha=w.alpha)


def failed_terms(w: Writer, name: str, rows: Mapping[str, TestRow]) -> list[Markup]:
    return [g.spoken(w, coefficient_name(w, g.key)) for g in groups(w, name, rows) if not g.row["passed"]]


def term_reading(w: Writer, name: str, test: str, result: TestResult, table: Markup) -> list[Markup | None]:
    values = {"test": w.say("tests.named", test=w.say(f"tests.{test}.name")), "table": table}
    values["alpha"] = Markup("{}").format(w.numbers.brief(w.spec.alpha))
    failed = w.listed("tests.terms_rejected", failed_terms(w, name, result["by_term"]), **values)
    return [failed or w.say("tests.terms_kept", len(result["by_term"]) > 1, **values), by_chance(w, result["by_term"])]


def term_table(w: Writer, name: str, test: str, result: TestResult) -> TableBlock:
    n, rows, shown = w.numbers, [], groups(w, name, result["by_term"])
    for group in shown:
        row = group.row
        limit = (critical_values(row) or critical_values(result)).get("critical")
        cells = [n.statistic(row["statistic"], limit)]
        if test == "lack_of_fit":
            cells = [n.count(row["df1"]), n.count(row["df2"]), *cells, n.statistic(limit)]
        cells = [group.title(w, coefficient_name(w, group.key)), *cells, w.p_cell(row["p_value"])]
        rows.append([Cell(cell, strong=not row["passed"]) for cell in cells])
    middle = {"lack_of_fit": ("df_lack", "df_pure", "f", "f_limit"), "spearman": ("spearman",)}.get(test, ("t",))
    caption = w.caption(f"tests.{test}.caption", name)
    return w.table(caption, w.heads("term", *middle, w.p_head), rows, notes=group_notes(w, shown))

"""A test that has a result for each coefficient. The dummies of a factor with many levels share one row."""

from collections.abc import Mapping
from dataclasses import dataclass

from regreport.report.sections.model.names import capital, coefficient_name
from regreport.report.writing import UNDEFINED, Block, Cell, Markup, Row, TableBlock, Writer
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


def term_blocks(w: Writer, name: str, ran: Mapping[str, TestResult]) -> tuple[list[Markup | None], list[Block]]:
    """The tests of one assumption that have a result for each term: what they show, and their one table."""
    tests = {test: result for test, result in ran.items() if "by_term" in result}
    if not tests:
        return [], []
    table = term_table(w, name, tests)
    values = {"table": table.ref, "alpha": w.numbers.brief(w.spec.alpha)}
    said = [
        w.listed("tests.terms_rejected", failed_terms(w, name, result["by_term"]), test=_named(w, [test]), **values)
        for test, result in tests.items()
    ]
    is_many = sum(len(result["by_term"]) for result in tests.values()) > 1
    kept = None if any(said) else w.say("tests.terms_kept", is_many, test=_named(w, [*tests]), **values)
    return [kept, *said, *dict.fromkeys(by_chance(w, result["by_term"]) for result in tests.values())], [table]


def _named(w: Writer, tests: list[str]) -> Markup:
    return w.list([w.say("tests.named", test=w.say(f"tests.{test}.name")) for test in tests])


def symbol_of(test: str) -> str:
    """The key of the head of its statistic."""
    return {"lack_of_fit": "f", "spearman": "spearman"}.get(test, "t")


def term_limit(result: TestResult, row: TestRow) -> float | None:
    return (critical_values(row) or critical_values(result)).get("critical")


def term_table(w: Writer, name: str, tests: Mapping[str, TestResult]) -> TableBlock:
    """Several tests stand side by side."""
    n, heads, notes = w.numbers, [Cell(w.say("heads.term"))], list[Markup]()
    rows: dict[Markup, dict[str, list[Cell]]] = {}
    for test, result in tests.items():
        shown, is_lack = groups(w, name, result["by_term"]), test == "lack_of_fit"
        for group in shown:
            row, limit = group.row, term_limit(result, group.row)
            cells = [n.statistic(row["statistic"], limit)]
            cells = [n.count(row["df1"]), n.count(row["df2"]), *cells, n.statistic(limit)] if is_lack else cells
            found = [Cell(cell, strong=not row["passed"]) for cell in (*cells, w.p_cell(row["p_value"]))]
            rows.setdefault(group.title(w, coefficient_name(w, group.key)), {})[test] = found
        above = capital(w.say(f"tests.{test}.name")) if len(tests) > 1 else ""
        middle = ("df_lack", "df_pure", "f", "f_limit") if is_lack else (symbol_of(test),)
        heads += [Cell(head, group=above) for head in w.heads(*middle, w.p_head)]
        notes = notes or group_notes(w, shown)
    blank = [Cell(UNDEFINED)] * 2
    body: list[Row] = [[title, *(c for test in tests for c in row.get(test, blank))] for title, row in rows.items()]
    caption = w.caption("tests.terms_caption" if len(tests) > 1 else f"tests.{next(iter(tests))}.caption", name)
    return w.table(caption, heads, body, notes=notes)

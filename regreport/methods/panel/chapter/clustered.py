"""Clustered standard errors beside the classical ones."""

from regreport.methods.panel.chapter.wording import Page
from regreport.report.sections.assumptions.verdicts import assumption_name
from regreport.report.sections.hypotheses.claims import claims_of
from regreport.report.sections.model.caveats import few_clusters, of_clusters
from regreport.report.sections.model.dummies import folded_terms
from regreport.report.sections.model.names import capital
from regreport.report.sections.remedies.method import errors_remedy
from regreport.report.sections.remedies.overturned import when_clustered
from regreport.report.writing import Block, Cell, Markup, Row, Subsection, TableBlock, paragraph
from regreport.results.findings import Finding
from regreport.results.model import Clustered


def as_remedy(page: Page) -> list[Subsection]:
    """Where the model's own errors are clustered."""
    blocks = errors_remedy(page.w, page.name)
    return [Subsection(page.w.say("headings.remedy_method"), blocks)] if blocks else []


def clustered(page: Page) -> list[Subsection]:
    if "clustered" not in page.panel or not page.entry["terms"]:
        return []
    w, table, clusters = page.w, _table(page), page.entry["by_unit"]["clusters"]
    violated = [assumption_name(w, one) for one in page.panel["clustered"]["because"]]
    about = page.say("clustered.about", table=table.ref, **of_clusters(w, clusters))
    found = when_clustered(w, page.name, by_coefficient=True) or [
        page.say("clustered.nothing_found"),
        few_clusters(w, clusters),
    ]
    blocks: list[Block] = [paragraph(w.listed("verdicts.of_errors", violated), about), table]
    return [Subsection(page.say("clustered.title"), [*blocks, paragraph(*found, uncured(page))])]


def _table(page: Page) -> TableBlock:
    w, entry, retests, rows = page.w, page.entry, page.entry["by_unit"], list[Row]()

    def row(title: Markup, figures: list[str], own: Finding, new: Clustered) -> Row:
        b, error, new_error = figures or ["", "", ""]
        outcome = new["change"] or ("untested" if new["p_value"] is None else "kept" if own["significant"] else "nil")
        remark = Cell(page.say(f"clustered.cells.{outcome}"), strong=bool(new["change"]))
        return [title, b, error, w.p_cell(own["p_value"]), new_error, w.p_cell(new["p_value"]), remark]

    for column in (column for column in page.columns if column.name in retests["coefficients"]):
        own, new = entry["coefficient_findings"][column.name], page.panel["clustered"]["coefficients"][column.name]
        figures = w.estimated(page.name, own["estimate"], own["std_error"], new["std_error"])
        rows.append(row(page.title(column), figures, own, retests["coefficients"][column.name]))
    for term in (term.label for term in folded_terms(w, page.name) if term.label in retests["terms"]):
        rows.append(row(capital(page.term(term)), [], entry["findings"][term], retests["terms"][term]))
    if retests["overall"] and len(entry["terms"]) > 1:
        rows.append(row(page.say("clustered.together"), [], entry["overall_finding"], retests["overall"]))
    pair = w.heads("panel_fit.heads.error", "p")
    heads: Row = [
        *w.heads("variable", "panel_fit.heads.coefficient"),
        *(Cell(head, group=page.say(f"heads.{kind}")) for kind in ("classical", "clustered") for head in pair),
        *w.heads("thesis.heads.remark"),
    ]
    has_one_tail = any(claim.result["one_tailed"] for claim in claims_of(w) if claim.name == page.name)
    notes = [page.say("clustered.two_tailed") if has_one_tail else None, w.dashes(rows)]
    return w.table(page.caption("clustered"), heads, rows, notes=notes)


def uncured(page: Page) -> Markup | None:
    """What clustering cannot allow for."""
    return page.say("clustered.uncured") if "independent_units" in page.panel["uncured"] else None

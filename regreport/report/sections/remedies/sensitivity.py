"""Which verdicts hang on a single row."""

from regreport.report.sections.data.rows import row_name, row_names
from regreport.report.sections.model.names import coefficient_name, term_name
from regreport.report.sections.remedies.fragile import either
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph
from regreport.results.sensitivity import WithoutRow, changes_a_verdict

MOST_SHIFTS, MOST_NAMED = 3, 4
MOST_IN_BRIEF = 2  # different changes that a summary spells out


def sensitivity(w: Writer, name: str) -> list[Markup | None]:
    """For a summary or a conclusion: the verdicts that change, or else that none does. Empty if no row stands out."""
    return _account(w, name, with_figures=False)


def sensitivity_in_full(w: Writer, name: str) -> list[Markup | None]:
    """The same with the new p-values, and with the findings that stand."""
    return [*_account(w, name, with_figures=True), _shifts(w, name)]


def _shifting(w: Writer, name: str) -> WithoutRow | None:
    """Under a link Cook's distance is only approximate, so any row that the refits find to move an estimate counts."""
    refits = w.entries[name].get("sensitivity", []) if w.models[name].can.link else []
    return next((refit for refit in refits if refit["shifted"]), None)


def weighty_row(w: Writer, name: str) -> int | None:
    """The row that the size of the estimates depends on."""
    refit = _shifting(w, name)
    return w.entries[name].get("dominant_row") or (refit["row"] if refit else None)


def _shifts(w: Writer, name: str) -> Markup | None:
    """How far the estimates move without a row that they depend on or that stands apart."""
    entry = w.entries[name]
    rows = [weighty_row(w, name), *_apart(w, name)]
    refit = next((one for one in entry.get("sensitivity", []) if one["row"] in rows and one["shifted"]), None)
    if not refit:
        return None
    items = []
    for key, after in [*refit["shifted"].items()][:MOST_SHIFTS]:
        old, new = (
            w.numbers.statistic(b) if abs(b or 0) >= 0.01 else w.numbers.number(b)
            for b in (entry["coefficients"][key]["estimate"], after)
        )
        items.append(w.say("sensitivity.shift", term=coefficient_name(w, key), before=old, after=new))
    return w.say("sensitivity.shifted", row=row_name(w, refit["row"]), items=w.list(items))


def _apart(w: Writer, name: str) -> list[int]:
    patterns = w.entries[name].get("patterns")
    return patterns["apart"] if patterns else []


def decisive_rows(w: Writer, name: str) -> list[Block]:
    """For a thesis, which speaks of a row only if the estimates depend on it or it decides a hypothesis."""
    entry = w.entries[name]
    refits = entry.get("sensitivity", [])
    if not any(refit["hypotheses"] or refit["row"] == weighty_row(w, name) for refit in refits):
        return []
    shown = [
        Markup("{} ({})").format(row_name(w, refit["row"]), w.numbers.statistic(refit["cooks_distance"]))
        for refit in refits
    ]
    opening = w.listed("sensitivity.distances", shown, limit=w.numbers.statistic(4 / entry["n"]))
    apart = _apart(w, name)
    kept = w.say("sensitivity.outliers", len(apart) > 1, rows=row_names(w, apart)) if apart else None
    return [
        Subsection(w.say("headings.influence"), [paragraph(opening, kept), paragraph(*sensitivity_in_full(w, name))])
    ]


def is_fragile(w: Writer, name: str) -> bool:
    return any(map(changes_a_verdict, w.entries[name].get("sensitivity", [])))


def _account(w: Writer, name: str, with_figures: bool) -> list[Markup | None]:
    entry = w.entries[name]
    refits, dominant = entry.get("sensitivity", []), entry.get("dominant_row")
    rows = [refit["row"] for refit in refits]
    untried = w.say("sensitivity.dominant", row=row_name(w, dominant)) if dominant and dominant not in rows else None
    if not is_fragile(w, name):
        if untried or not rows:
            return [untried]
        if dominant and not with_figures:
            return [w.say("sensitivity.only_sizes", row=row_name(w, dominant))]
        shifts = _shifts(w, name) if not with_figures and _shifting(w, name) else None
        return [w.say("sensitivity.firm", len(rows) > 1, rows=row_names(w, rows)), *([shifts] if shifts else [])]
    decided = [refit["hypotheses"] for refit in refits if changes_a_verdict(refit)]
    if not with_figures and w.spec.report.base == "thesis" and all(decided):  # its results have named the rows
        shaky = [tag(w, key) for key in w.results["hypotheses"] if any(key in changed for changed in decided)]
        return [untried, w.listed("sensitivity.hypotheses", shaky)]
    alike: dict[Markup, list[Markup]] = {}
    for refit in filter(changes_a_verdict, refits):
        alike.setdefault(_changes(w, name, refit, with_figures), []).append(row_name(w, refit["row"]))
    changed = dict.fromkeys(term for refit in refits for term in refit["terms"])
    counts = {term: count for refit in refits for term, count in refit["one_of"].items() if count > 1}
    several = [
        w.say("sensitivity.one_of", term=term_name(w, name, t), count=w.numbers.count(k)) for t, k in counts.items()
    ]
    shaky = [term_name(w, name, term) for term in changed]
    if shaky and len(alike) > MOST_IN_BRIEF and not with_figures:
        return [untried, _few(w, "sensitivity.hypotheses", shaky)]
    closing = w.listed("sensitivity.not_firm", shaky) or w.say("sensitivity.fragile")
    firm = [
        term_name(w, name, term)
        for term, found in entry["findings"].items()
        if found["significant"] and found["scope"] == "whole" and not found["overturned_by"] and term not in changed
    ]
    return [
        untried,
        *(w.say("sensitivity.without", rows=either(w, named), changes=changes) for changes, named in alike.items()),
        w.say("sensitivity.borderline", items=w.list(several)) if several and with_figures else None,
        closing,
        _few(w, "sensitivity.stays", firm),
    ]


def _few(w: Writer, key: str, names: list[Markup]) -> Markup | None:
    return w.say(key, len(names) > 1, items=w.list(names[:MOST_NAMED], len(names))) if names else None


def tag(w: Writer, key: str) -> Markup:
    is_stated = w.results["hypotheses"][key]["stated"]
    return Markup("{}").format(key) if is_stated else Markup("H<sub>{}</sub>").format(key[1:])


def _changes(w: Writer, name: str, refit: WithoutRow, with_figures: bool) -> Markup:
    named: dict[str, list[Markup | str]] = {}
    for term, found in refit["terms"].items():
        title = term_name(w, name, term)
        shown = Markup("{} ({})").format(title, w.p(found["p_value"])) if with_figures else title
        named.setdefault(found["change"], []).append(shown)
    clauses = [w.say(f"sensitivity.{key}", len(items) > 1, items=w.list(items)) for key, items in named.items()]
    if overall := refit["overall"]:
        clauses.append(w.say(f"sensitivity.overall_{overall['change']}"))
    for key, is_supported in (("supported", True), ("unsupported", False)):
        items = [tag(w, own) for own, now in refit["hypotheses"].items() if now == is_supported]
        if clause := w.listed(f"sensitivity.{key}", items):
            clauses.append(clause)
    return _joined(w, "sensitivity.and", clauses)


def _joined(w: Writer, key: str, items: list[Markup]) -> Markup:
    return w.say(key, first=Markup(", ").join(items[:-1]), last=items[-1]) if len(items) > 1 else items[0]

"""What the remedies of a spec do to a model's findings: which take its place, and which findings they overturn.

A term's own test and the test of its one coefficient differ in a generalized model and beside an interaction.
`by_coefficient` is for a passage that shows the latter.
"""

from collections.abc import Collection, Mapping

from regreport.formula.terms import label
from regreport.report.document.locale import MOST_LISTED
from regreport.report.sections.model.caveats import few_clusters, standard_errors
from regreport.report.sections.model.names import term_name
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.writing import Markup, Writer
from regreport.results.findings import Finding, Objection

CHANGES = ("lost", "gained", "reversed")


def replacements(w: Writer, name: str, changes: bool = True, by_coefficient: bool = False) -> list[Markup | None]:
    """Why a remedy takes this model's place, and what it changes; and so on, if that one is replaced too."""
    entry = w.entries[name]
    if not (remedy := entry["replaced_by"]):
        return []
    mended = [w.say(f"assumptions.{assumption}.name") for assumption in entry["remedied_by"][remedy]["mends"]]
    return [
        w.say("overturned.separated", model=w.model(name), other=w.model(remedy))
        if entry["remedied_by"][remedy]["mends"] == ["no_separation"]
        else w.listed("overturned.replaced", mended, **_names(w, name, remedy)),
        *(_changes(w, name, remedy, _findings(w, name, by_coefficient), True, MOST_LISTED) if changes else []),
        *replacements(w, remedy, changes, by_coefficient),
    ]


def objections(
    w: Writer,
    name: str,
    terms: Collection[str] | None = None,
    overall: bool = True,
    most: int = MOST_LISTED,
    by_coefficient: bool = False,
    with_clusters: bool = True,
) -> list[Markup | None]:
    """What each remedy finds in place of this model's findings, for all of its terms or for these."""
    findings, remedies = _findings(w, name, by_coefficient), w.entries[name]["remedied_by"]
    twins = w.results["choice"]["same_as"]
    distinct = [remedy for remedy in remedies if twins.get(remedy) not in remedies]
    asked = {term: found for term, found in findings.items() if terms is None or term in terms}
    changes = [said for remedy in distinct for said in _changes(w, name, remedy, asked, overall, most)]
    return [*changes, *(when_clustered(w, name, terms, overall, most, by_coefficient) if with_clusters else [])]


def when_clustered(
    w: Writer,
    name: str,
    terms: Collection[str] | None = None,
    overall: bool = True,
    most: int = MOST_LISTED,
    by_coefficient: bool = False,
) -> list[Markup | None]:
    """Which findings on a panel survive standard errors clustered by unit, unless a remedy has overturned them."""
    model, entry = w.models[name], w.entries[name]
    if not (retests := entry.get("by_unit")):
        return []
    lone = {term.label: model.columns[term.columns[0]].name for term in model.terms if len(term.columns) == 1}
    groups: dict[str, list[Markup]] = {"lost": [], "gained": [], "holds": []}
    for term, own in _findings(w, name, by_coefficient).items():
        now = retests["coefficients"].get(lone[term]) if by_coefficient and term in lone else retests["terms"].get(term)
        is_asked = (terms is None or term in terms) and not own["overturned_by"]
        if now and now["p_value"] is not None and is_asked and (now["change"] or own["significant"]):
            named = w.say("units.retest.term", term=term_name(w, name, term), p=w.p(now["p_value"]))
            groups[now["change"] or "holds"].append(named)
    column, whole = w.column(retests["clusters"]["column"]), retests["overall"]
    said: list[Markup | None] = []
    for key, named_terms in groups.items():
        if named_terms:
            key, items = "also_holds" if key == "holds" and said else key, w.list(named_terms[:most], len(named_terms))
            said.append(w.say(f"units.retest.{key}", len(named_terms) > 1, column=column, items=items))
    if overall and whole and whole["change"] and (len(entry["terms"]) > 1 or not said):
        said.append(w.say(f"units.retest.overall_{whole['change']}", column=column, p=w.p(whole["p_value"])))
    return [*said, few_clusters(w, retests["clusters"])] if terms is None and said else said


def undecided(w: Writer, name: str, most: int = MOST_LISTED, by_coefficient: bool = False) -> Markup | None:
    findings = _findings(w, name, by_coefficient)
    terms = [_term(w, name, term) for term, finding in findings.items() if finding["overturned_by"]]
    return w.say("overturned.undecided", len(terms) > 1, items=w.list(terms[:most], len(terms))) if terms else None


def remedy_names(w: Writer, name: str, kinds: Collection[str]) -> list[Markup]:
    entry = w.entries[name]
    values = {
        "kind": standard_errors(w, name),
        "power": w.numbers.statistic(entry["box_cox"]["used"] if "box_cox" in entry else None),
        "rho": w.numbers.share(entry.get("rho")),
        "method": w.say(f"fits.{entry['fit']}"),
    }
    return [w.say(f"remedies.names.{kind}", **values) for kind in kinds]


def _findings(w: Writer, name: str, by_coefficient: bool) -> dict[str, Finding]:
    model, entry = w.models[name], w.entries[name]
    lone = {model.columns[term.columns[0]].name: term.label for term in model.terms if len(term.columns) == 1}
    own = {lone[key]: found for key, found in entry["coefficient_findings"].items() if by_coefficient and key in lone}
    return {**entry["findings"], **own}


def _changes(
    w: Writer, name: str, remedy: str, findings: Mapping[str, Finding], overall: bool, most: int
) -> list[Markup]:
    entry, names = w.entries[name], _names(w, name, remedy)
    groups: dict[str, list[Markup]] = {change: [] for change in CHANGES}
    for term, finding in findings.items():
        if theirs := finding["overturned_by"].get(remedy):
            named, change = _term(w, name, term), theirs["change"]
            figures = {"term": named, "model": names["model"], **_p_values(w, finding, theirs)}
            groups[change].append(named if change == "reversed" else w.say("overturned.term", **figures))
    lists = {change: w.list(found[:most], len(found)) for change, found in groups.items() if found}
    sentences = [w.say(f"overturned.{change}", items=items, **names) for change, items in lists.items()]
    whole = entry["overall_finding"]
    # With one term, the test of the whole model is that term's.
    if overall and (theirs := whole["overturned_by"].get(remedy)) and (len(entry["terms"]) > 1 or not sentences):
        sentences.append(w.say(f"overturned.overall_{theirs['change']}", **names, **_p_values(w, whole, theirs)))
    return sentences


def _p_values(w: Writer, finding: Finding, theirs: Objection) -> dict[str, Markup]:
    return {"before": w.p(finding["p_value"]), "after": w.p(theirs["p_value"])}


def _names(w: Writer, name: str, remedy: str) -> dict[str, Markup]:
    found = w.entries[name]["remedied_by"][remedy]
    done = [
        *remedy_names(w, remedy, [kind for kind in found["kinds"] if kind not in ("removed", "added")]),
        w.listed("remedies.names.removed", [_term(w, name, term) for term in found["removed"]]),
        w.listed("remedies.names.added", [_term(w, remedy, term) for term in found["added"]]),
    ]
    return {"model": w.model(name), "other": w.model(remedy), "remedy": w.list([text for text in done if text])}


def _term(w: Writer, name: str, key: str) -> Markup:
    if has_symbols(w, name):
        return Names(w, name).term(key)
    term = next(term for term in w.models[name].formula.terms if label(term) == key)
    return w.term(term)

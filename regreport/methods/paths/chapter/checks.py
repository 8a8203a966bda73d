"""How far the system can be trusted: its equations' checks, told together, and the paths that one row decides."""

from regreport.methods.paths.chapter.words import MOST_TOLD, Paths
from regreport.report.sections.assumptions.verdicts import all_clear, consequence, relevant_assumptions, verdict
from regreport.report.sections.assumptions.violations import with_robust_errors
from regreport.report.sections.conclusions.trust import doubts, limits, overturned
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.hypotheses.claims import grouped
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.names import term_name
from regreport.report.sections.remedies.fragile import either
from regreport.report.sections.remedies.sensitivity import is_fragile, sensitivity
from regreport.report.slots import procedure_doubts
from regreport.report.writing import Markup, Writer
from regreport.results.checks import passed
from regreport.results.model import allowed_for


def trust(w: Writer) -> list[Markup | None]:
    """Equations whose checks found the same share their sentences."""
    p = Paths(w)
    names = [*p.found["equations"]]
    shared = [said for said in caveats(w, names[0]) if all(said in caveats(w, name) for name in names)]
    said = [*shared]
    for (key, assumptions, rest), same in grouped(names, lambda name: _checked(w, name)).items():
        rest = tuple(sentence for sentence in rest if sentence not in shared)
        if key != "met" or rest or w.spec.report.base != "thesis":
            items = w.list([w.say(f"assumptions.{one}.name") for one in assumptions])
            said += [p.say(f"checks.{key}", len(assumptions) > 1, where=p.equations(same), items=items), *rest]
    is_tried = any(w.entries[name].get("sensitivity") for name in names)
    said += decisive(w) or [p.say("checks.firm") if is_tried else None]
    last = w.results["chosen"]
    return [*said, *procedure_doubts(w, last), *limits(w, last)]


def _checked(w: Writer, name: str) -> tuple[str, tuple[str, ...], tuple[Markup, ...]]:
    """The sentence that opens an equation's account, the assumptions that it names, and what follows it."""
    entry = w.entries[name]
    found = grouped(
        (a for a in relevant_assumptions(entry) if a not in allowed_for(entry)), lambda a: verdict(entry, a)
    )
    key = next((word for word in ("violated", "met") if word in found), "unchecked")
    assumptions = tuple(found.get(key, ()))
    rest = [*caveats(w, name), *doubts(w, name), *overturned(w, name)]
    told = [w.say("trust.caution"), w.say("one_page.unchecked"), all_clear(w, name)]
    told += sensitivity(w, name) if is_fragile(w, name) or not entry.get("dominant_row") else []
    if key == "violated" and "constant_variance" in assumptions:
        cost = consequence(w, entry, "constant_variance")
        if len(assumptions) == 1 and cost in rest:
            key, told = "uneven", [*told, cost]
        after_cost = rest.index(cost) + 1 if cost in rest else len(rest)  # since it speaks of "this violation"
        rest.insert(after_cost, with_robust_errors(w, name, "constant_variance"))
    return key, assumptions, tuple(sentence for sentence in rest if sentence and sentence not in told)


def decisive(w: Writer) -> list[Markup | None]:
    """The paths whose verdict one row changes, and the significant routes that run along a lost one."""
    p, said, unnamed = Paths(w), list[Markup | None](), []
    for name, one in p.found["equations"].items():
        refits = w.entries[name].get("sensitivity", [])
        changes = [(term, new["change"], refit["row"]) for refit in refits for term, new in refit["terms"].items()]
        alike = grouped(changes, lambda change: change[:2])
        if not alike or len(said) + len(alike) > MOST_TOLD:
            unnamed += [one["response"]] if is_fragile(w, name) else []
            continue
        for (term, change), same in alike.items():
            rows = either(w, [row_name(w, row) for *_, row in same])
            said.append(p.say(f"one_row.{change}", rows=rows, x=term_name(w, name, term), y=p.label(one["response"])))
    said += [p.say("fragile", y=p.labels(unnamed))] if unnamed else []
    routes = [p.found["indirect"][key] for total in p.pairs for key in total["routes"]]
    shaky = [route for route in routes if route["significant"] and p.weak_link(route)]
    return [*said, *(p.say("one_row.route", **p.ends(route), z=p.through(route)) for route in shaky[:MOST_TOLD])]


def of_routes(p: Paths) -> list[Markup | None]:
    w, routes = p.w, [p.found["indirect"][key] for total in p.pairs for key in total["routes"]]
    is_linked = w.spec.data.panel or any(
        w.entries[name].get("ignores_units") or passed(w.entries[name], "independence") is False
        for name in p.found["equations"]
    )
    return [
        p.on_routes("borderline", [r for r in routes if r["borderline"]]),
        p.say("dependent") if is_linked else None,
    ]


def system_doubts(w: Writer, name: str) -> list[Markup | None]:
    """Once, with the last equation."""
    if not w.spec.path_analysis or name != w.results["chosen"]:
        return []
    p = Paths(w)
    return [*of_routes(p), p.say("assumed_order")]

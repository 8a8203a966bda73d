"""The F test of a whole model."""

from collections.abc import Callable

from regreport.report.kinds.thesis.claims import against
from regreport.report.kinds.thesis.scope import is_tested, tested_earlier
from regreport.report.kinds.thesis.term_tests import evidence, joint_claims
from regreport.report.sections.hypotheses.claims import decisions, findings
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import Subsection, TableBlock, paragraph
from regreport.results.estimates import FTest


def has_f_test(names: Names) -> bool:
    """A later model of the same response has the section only for a hypothesis."""
    entry = names.entry
    is_first = is_tested(names.w, names.name) and not tested_earlier(names, same_response=True)
    return bool(entry.get("f") and not entry["perfect_fit"] and (is_first or joint_claims(names)))


def f_test(names: Names, test: FTest | None, tabled: Callable[[Names, FTest], TableBlock]) -> list[Subsection]:
    w, n, entry = names.w, names.w.numbers, names.entry
    if not has_f_test(names) or not test:
        return []
    several = len(entry["terms"]) > 1 and all(c["terms"] != entry["terms"] for c in entry["curve_findings"].values())
    key = "f_from_zero" if not entry["intercept"] else "f" if several else "f_single"
    table, title = tabled(names, test), names.say(f"{key}.title")
    shown = names.say("f.table", table=table.ref)
    if test["p_value"] is None:
        return [Subsection(title, [paragraph(shown, names.say("f.undefined")), table])]
    _, limit = against(w, test["statistic"], test["critical"])
    critical = names.say("f.limit", df1=n.count(test["df1"]), df2=n.count(test["df2"]), limit=limit)
    is_significant, claims = bool(entry["overall_finding"]["significant"]), joint_claims(names)
    meaning = [names.say(f"{key}.{'rejected' if is_significant else 'kept'}"), *objections(w, names.name, [])]
    if claims:
        meaning = [*(findings(claims) if key == "f" else meaning[:1]), *decisions(claims)]
    is_first = not any(has_f_test(Names(w, name)) for name in tested_earlier(names))
    about = [f"{key}.purpose", "f.rule"] if is_first or key == "f_from_zero" else []
    opening = map(names.say, ["f_single.same"] if key == "f_single" else about)
    decided = evidence(names, "f", test["statistic"], test["critical"], test["p_value"], is_significant)
    return [Subsection(title, [paragraph(*opening, critical, shown), table, paragraph(decided, *meaning)])]

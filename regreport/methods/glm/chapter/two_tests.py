"""A generalized linear model tests a coefficient by Wald's test and a term by its deviance. The two can disagree."""

from markupsafe import Markup

from regreport.formula.terms import Term, label
from regreport.report.document.writer import Writer
from regreport.report.sections.model.names import coefficient_name


def term_test(w: Writer, name: str) -> Markup | None:
    """The name of the test that the conclusions about terms rest on."""
    tests = [found["test"] for found in w.results["models"][name]["findings"].values() if found["test"]]
    return w.say(f"glm.term_tests.{tests[0]}") if tests else None


def disagreements(w: Writer, name: str) -> list[Markup]:
    model = w.analysis.models[name]
    found = [said for term in model.formula.terms if model.can.link and (said := _of_term(w, name, term))]
    return [*found, w.say("glm.two_tests.decides", test=term_test(w, name))] if found else []


def _of_term(w: Writer, name: str, term: Term) -> Markup | None:
    entry = w.results["models"][name]
    whole = entry["findings"][label(term)]
    own = [c.name for c in w.analysis.models[name].columns if c.term == term and c.name not in entry["aliased"]]
    p_values = {column: entry["coefficient_findings"][column]["p_value"] for column in own}
    if whole["significant"] is None or whole["overturned_by"] or not own or None in p_values.values():
        return None
    clearest = min(own, key=p_values.__getitem__)
    if entry["coefficient_findings"][clearest]["significant"] == whole["significant"]:
        return None
    return w.say(
        "glm.two_tests.term_only" if whole["significant"] else "glm.two_tests.coefficient_only",
        len(own) > 1,
        term=w.term(term),
        coefficient=coefficient_name(w, clearest),
        test=term_test(w, name),
        p=w.p(whole["p_value"]),
        wald=w.p(p_values[clearest]),
    )

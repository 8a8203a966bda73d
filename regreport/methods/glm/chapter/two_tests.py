"""A generalized linear model tests a coefficient by Wald's test and a term by its deviance. The two can disagree."""

from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Markup, Writer


def term_test(w: Writer, name: str) -> Markup | None:
    """The name of the test that the conclusions about terms rest on."""
    tests = [found["test"] for found in w.results["models"][name]["findings"].values() if found["test"]]
    return w.say(f"glm.term_tests.{tests[0]}") if tests else None


def disagreements(w: Writer, name: str) -> list[Markup]:
    model, entry, said = w.analysis.models[name], w.results["models"][name], []
    for term, own in zip(model.formula.terms, model.terms, strict=True):
        whole = entry["findings"][own.label]
        if whole["disputed_by"] is None or whole["overturned_by"]:
            continue
        estimated = [index for index in own.columns if model.columns[index].name not in entry["aliased"]]
        key = "glm.two_tests.term_only" if whole["significant"] else "glm.two_tests.coefficient_only"
        names = {"term": w.term(term), "coefficient": coefficient_name(w, whole["disputed_by"])}
        p, wald = w.p(whole["p_value"]), w.p(entry["coefficient_findings"][whole["disputed_by"]]["p_value"])
        said.append(w.say(key, len(estimated) > 1, test=term_test(w, name), p=p, wald=wald, **names))
    return [*said, w.say("glm.two_tests.decides", test=term_test(w, name))] if said else []

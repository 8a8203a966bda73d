"""The tests of each term and of all together, and how much the model explains."""

from regreport.formula.terms import label
from regreport.methods.glm.chapter.classification import classification
from regreport.methods.glm.chapter.coefficients import disagreements, term_test
from regreport.methods.glm.chapter.deviance import goodness
from regreport.methods.glm.results import DevianceTests, glm_result, quasi_poisson
from regreport.report.kinds.thesis import likelihood
from regreport.report.kinds.thesis.scope import new_terms
from regreport.report.kinds.thesis.term_tests import term_claims
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Markup, Subsection


def _deciding(names: Names) -> DevianceTests:
    return quasi_poisson(names.entry) or glm_result(names.entry)["deviance_tests"] or {}


def term_tests(names: Names) -> list[Subsection]:
    w, entry, tests = names.w, glm_result(names.entry), _deciding(names)
    if "partial" not in tests or entry["perfect_fit"]:
        return []
    listed = {*map(label, new_terms(names)), *(claim.result["term"] for claim in term_claims(names))}
    remarks: list[Markup | None] = [
        names.say("glm.interactions") if any(t.within and t.label in listed for t in names.model.terms) else None,
        w.say("glm.theta.held") if entry.get("theta") else None,
        *(differing := disagreements(w, names.name)),
        None if differing else _agreement(names),
    ]
    dfs = {term: test["df"] for term, test in tests["partial"].items()}
    return likelihood.term_tests(names, dfs, term_test(w, names.name), remarks)


def _agreement(names: Names) -> Markup | None:
    """A supervisor reads the hypotheses off Wald's tests, and must be told whether they say the same."""
    entry = glm_result(names.entry)
    if entry["overall_finding"]["test"] != "likelihood_ratio" or any(term.within for term in names.model.terms):
        return None
    if any(claim["one_tailed"] for claim in names.w.results["hypotheses"].values() if claim["model"] == names.name):
        return None
    by_wald = {label(c.term): entry["coefficient_findings"][c.name]["significant"] for c in names.model.columns}
    by_wald |= {term: test["significant"] for term, test in entry.get("wald_tests", {}).items()}
    differing = [term for term, found in entry["findings"].items() if found["significant"] != by_wald[term]]
    if entry["aliased"] or entry["separated"]:
        return None
    return names.listed("glm.wald_differs", [*map(names.term, differing)]) or names.say("glm.wald_agrees")


def omnibus(names: Names) -> list[Subsection]:
    if not (test := _deciding(names).get("overall")) or names.entry["perfect_fit"]:
        return []
    is_usual = names.entry["overall_finding"]["test"] == "likelihood_ratio"
    called = None if is_usual else term_test(names.w, names.name)
    held = names.w.say("glm.theta.held_overall") if names.entry.get("theta") else None
    remarks = [called and names.say("glm.omnibus_by", test=called), held]
    return likelihood.omnibus(names, test["df"], test["critical"], remarks)


def determination(names: Names) -> list[Subsection]:
    w, name, entry = names.w, names.name, glm_result(names.entry)
    if "events" in entry:
        classified = classification(w, name, in_brief=not _has_curves(names))
        note = names.say("glm.unpenalized") if "penalized" in entry else None
        summary = likelihood.model_summary(names, entry["deviance"], entry, note)
        return [*summary, Subsection(w.say("glm.headings.classification"), classified)]
    return [Subsection(names.say("glm.goodness"), goodness(w, name, with_tests=False))]


def _has_curves(names: Names) -> bool:
    """The ROC curve goes to the model that the conclusions rest on, or else to the first."""
    w = names.w
    chosen = glm_result(w.entries[w.concluding])
    if w.concluding in w.reported and chosen.get("classification") and chosen["response"] == names.entry["response"]:
        return names.name == w.concluding
    return likelihood.is_first(names)

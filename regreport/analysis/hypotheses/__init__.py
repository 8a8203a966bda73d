"""The research hypotheses: those that the spec states, or else the ones that a thesis numbers for itself."""

from collections.abc import Mapping

from regreport.analysis.hypotheses.deciding import decide
from regreport.analysis.hypotheses.subjects import numbered, subject_of
from regreport.analysis.model import FittedModel, system_of
from regreport.analysis.remedy_links import Side
from regreport.core.problems import Problems, placed, refuse
from regreport.results.hypotheses import HypothesisResult
from regreport.results.whole import Results
from regreport.spec.hypothesis import Hypothesis
from regreport.spec.model import Spec


def hypothesis_results(
    spec: Spec, models: Mapping[str, FittedModel], results: Results, problems: Problems
) -> dict[str, HypothesisResult]:
    sides = {name: Side(model, results["models"][name]) for name, model in models.items()}
    concluding = results["conclusion"]["model"]
    distinct = [name for name in sides if name not in results["choice"]["same_as"]]
    standing = [concluding] if spec.choose else [name for name in distinct if not sides[name].entry["replaced_by"]]
    preferred = list(dict.fromkeys([concluding, results["chosen"], *spec.path_analysis, *standing, *sides]))
    if not results["choice"]["rivals"]:  # no model is picked, and beside an interaction a term holds only at zero
        preferred.sort(key=lambda name: any(len(term) > 1 for term in models[name].formula.terms))
    system, equations = system_of(spec), {name: models[name] for name in spec.path_analysis}
    decided: dict[str, HypothesisResult] = {}
    for name, stated in spec.hypotheses.items():
        with problems.at("hypotheses", name):
            with placed("hypotheses", name, "route"):
                if stated.route and not system:
                    hint = "list its equations, as in `path_analysis: [sub1, sub2]`"
                    raise refuse("a `route` needs a path analysis", hint)
                found = system.of_route(stated, equations, results) if system and stated.route else stated
            if isinstance(found, Hypothesis):
                subject = subject_of(found, ("hypotheses", name), sides, preferred, results["chosen"])
                found = decide(subject, sides, standing, spec.alpha)
            decided[name] = found
    if not spec.hypotheses and spec.report.base == "thesis":
        leading = concluding if results["choice"]["rivals"] or system else None
        subjects = numbered({name: sides[name] for name in standing}, leading)
        own = [decide(subject, sides, standing, spec.alpha) for subject in subjects.values()]
        own += system.numbered(equations, results) if system else []
        return {f"H{number}": found for number, found in enumerate(own, 1)}
    return decided

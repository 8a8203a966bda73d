"""The research hypotheses: those that the spec states, or else the ones that a thesis numbers for itself."""

from collections.abc import Mapping

from regreport.analysis.hypotheses.deciding import decide
from regreport.analysis.hypotheses.subjects import numbered, subject_of
from regreport.analysis.model import FittedModel
from regreport.analysis.remedy_links import Side
from regreport.core.problems import Problems
from regreport.results.hypotheses import HypothesisResult
from regreport.results.whole import Results
from regreport.spec.model import Spec


def hypothesis_results(
    spec: Spec, models: Mapping[str, FittedModel], results: Results, problems: Problems
) -> dict[str, HypothesisResult]:
    sides = {name: Side(model, results["models"][name]) for name, model in models.items()}
    concluding = results["conclusion"]["model"]
    distinct = [name for name in sides if name not in results["choice"]["same_as"]]
    standing = [concluding] if spec.choose else [name for name in distinct if not sides[name].entry["replaced_by"]]
    preferred, subjects = list(dict.fromkeys([concluding, results["chosen"], *standing, *sides])), {}
    if not results["choice"]["rivals"]:  # no model is picked, and beside an interaction a term holds only at zero
        preferred.sort(key=lambda name: any(len(term) > 1 for term in models[name].formula.terms))
    for name, hypothesis in spec.hypotheses.items():
        with problems.at("hypotheses", name):
            subjects[name] = subject_of(hypothesis, ("hypotheses", name), sides, preferred, results["chosen"])
    if not spec.hypotheses and spec.report.base == "thesis":
        leading = concluding if results["choice"]["rivals"] else None
        subjects = numbered({name: sides[name] for name in standing}, leading)
    return {name: decide(subject, sides, standing, spec.alpha) for name, subject in subjects.items()}

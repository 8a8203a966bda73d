"""What to try about a violated assumption: the remedies that the results advise, in words."""

from regreport.report.sections.model.names import term_name
from regreport.report.writing import Markup, Writer, code
from regreport.results.checks import Advice
from regreport.results.model import allowed_for

MOST_ADVISED = 3
AFTER_TRANSFORMATION = ("linearity", "normality", "constant_variance")


def advice(w: Writer, name: str, assumption: str) -> Markup:
    entry = w.results["models"][name]
    if assumption in allowed_for(entry):
        return w.say("assumptions.allowed_for")
    remedies = [_worded(w, name, remedy) for remedy in entry["advice"][assumption][:MOST_ADVISED]]
    if not remedies:
        return w.say(f"assumptions.{assumption}.no_remedy")
    key = f"{assumption}.remedy"
    if assumption == "constant_variance" and "weights" in entry:
        key = "constant_variance.remedy_weighted"
    elif assumption in AFTER_TRANSFORMATION and {"box_cox", "transformed"} & {*w.analysis.models[name].remedies}:
        key = f"after_transformation.{assumption}"
    *first, last = remedies
    either = w.say("advice.either", len(first) > 1, first=Markup(", ").join(first), last=last)
    return w.say(f"assumptions.{key}", items=either if first else last)


def _worded(w: Writer, name: str, remedy: Advice) -> Markup:
    about = Markup()
    if "column" in remedy:
        about = w.column(remedy["column"])
    elif "term" in remedy:
        about = term_name(w, name, remedy["term"])
    elif "weights" in remedy:
        about = code(remedy["weights"])
    return w.say(f"advice.{remedy['kind']}", name=about)

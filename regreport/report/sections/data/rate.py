"""A response that is counted per an exposure is described, correlated and plotted as a rate."""

from regreport.report.sections.data.rows import row_name
from regreport.report.sections.model.names import measured
from regreport.report.writing import Markup, Writer
from regreport.results.scatter import exposure


def rate_name(w: Writer) -> Markup | None:
    model, rate = w.models[w.results["chosen"]], w.results["data"].get("rate")
    if not rate or not (per := exposure(model)):
        return None
    y, count = w.label(model.formula.response), w.numbers.count(rate["per"])
    if rate["per"] == 1:
        return w.say("glm.offset.per_unit", y=y, exposure=w.label(per))
    if w.unit(per):
        return w.say("rate.per_amount", y=y, amount=measured(w, count, per))
    return w.say("rate.per_units", y=y, count=count, exposure=w.label(per))


def about_rate(w: Writer) -> Markup | None:
    model, rate = w.models[w.results["chosen"]], w.results["data"].get("rate")
    if not rate or not (per := exposure(model)):
        return None
    mean, low, high = w.numbers.alike(rate["mean"], rate["min"], rate["max"])
    rows = {"lowest": row_name(w, rate["lowest"]), "highest": row_name(w, rate["highest"])}
    return w.say("rate.about", exposure=w.label(per), rate=rate_name(w), mean=mean, low=low, high=high, **rows)

"""What an offset does, and what a negative binomial model's theta says."""

from regreport.methods.glm.results import glm_result
from regreport.report.writing import Block, Markup, Row, Writer, paragraph
from regreport.results.scatter import exposure


def about_offset(w: Writer, name: str) -> Markup | None:
    model = w.models[name]
    if per := exposure(model):
        return w.say("glm.offset.exposure", exposure=w.label(per), y=w.label(model.formula.response))
    return w.listed("glm.offset.fixed", [w.label(node) for node in model.formula.offsets])


def theta_verdict(w: Writer, name: str) -> Markup | None:
    entry = glm_result(w.entries[name])
    if not (test := entry.get("against_poisson")):
        return None
    if entry["theta"] is None:
        return w.say("glm.theta.infinite")
    figures = {"statistic": w.numbers.statistic(test["statistic"]), "p": w.p(test["p_value"])}
    return w.say("glm.theta.needed" if test["significant"] else "glm.theta.not_needed", **figures)


def theta(w: Writer, name: str) -> list[Block]:
    entry, n = glm_result(w.entries[name]), w.numbers
    test, opening = entry["against_poisson"], w.say("glm.theta.about")
    if not test or entry["theta"] is None:
        return [paragraph(opening, theta_verdict(w, name), w.say("glm.theta.use_poisson") if test else None)]
    columns: dict[str, Row] = {
        "model": [w.say("glm.theta.poisson"), w.say("glm.theta.negative_binomial")],
        "glm.theta.log_lik": [n.fixed(fit["log_lik"], 2) for fit in (test, entry)],
        "aic": [n.fixed(fit["aic"], 2) for fit in (test, entry)],
    }
    table = w.table_of(w.caption("glm.theta.caption", name), columns)
    estimate = w.say("glm.theta.estimate", theta=n.number(entry["theta"]), error=n.number(entry["theta_std_error"]))
    tested = w.say("glm.theta.test", table=table.ref, alpha=w.alpha)
    return [paragraph(opening, estimate, tested, theta_verdict(w, name)), table]

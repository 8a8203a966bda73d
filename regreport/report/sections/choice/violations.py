"""Which assumptions each candidate violates, and the curve that a rejected model misses."""

from regreport.formula.syntax import Name
from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.figures.shapes import Plot, Series
from regreport.report.sections.assumptions.figures import lettered
from regreport.report.sections.assumptions.readings import reading
from regreport.report.sections.assumptions.verdicts import order_unknown
from regreport.report.sections.model.equation import keyed_equation
from regreport.report.sections.remedies.evidence import violation
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.checks import passed, reported_verdicts
from regreport.results.forms import Forms
from regreport.results.tracing import fitted_curve


def violations(w: Writer, names: list[str]) -> list[Block]:
    """A model is called sound only if it was tested on all that another one fails."""
    verdicts = {name: _verdicts(w, name) for name in names}
    judged = [name for name in names if verdicts[name] and w.entries[name]["terms"]]
    if len(judged) < 2 and set(judged) <= set(w.reported):
        return []
    failed = {name: tuple(key for key, is_met in verdicts[name].items() if not is_met) for name in judged}
    at_issue = {key for keys in failed.values() for key in keys}
    sound = [w.model(name) for name in judged if not failed[name] and at_issue <= {*verdicts[name]}]
    if len(sound) == len(names):
        return [paragraph(w.say("comparison.all_sound"))]
    bent, sentences = _misses_a_curve(w, names), []
    for keys in dict.fromkeys(failed[name] for name in judged if failed[name]):
        alike = [name for name in judged if failed[name] == keys]
        named = [*keys]
        if alike == [bent]:  # it has no chapter to give the figures
            tested = violation(w, w.entries[alike[0]], "linearity")
            named = [tested if key == _name(w, "linearity") else key for key in keys]
        models = w.list([*map(w.model, alike)])
        key = "comparison.violate" if len(alike) > 1 else "comparison.violates"
        sentences.append(w.listed(key, named, models=models))
    sentences.append(order_unknown(w, *(w.entries[name] for name in judged)))
    return [paragraph(*sentences, w.listed("comparison.sound", sound)), *(_missed_curve(w, bent) if bent else [])]


def _name(w: Writer, assumption: str) -> Markup:
    return w.say(f"assumptions.{assumption}.name")


def _verdicts(w: Writer, name: str) -> dict[Markup, bool]:
    found = {_name(w, a): verdict["passed"] for a, verdict in reported_verdicts(w.entries[name]).items()}
    own = {Markup(head.lower()): is_met for head, is_met in chapter_of(w, name).remarks.own_verdicts(w, name)}
    return {key: is_met for key, is_met in (found | own).items() if is_met is not None}


def _misses_a_curve(w: Writer, names: list[str]) -> str | None:
    """The first model without a chapter whose want of linearity the concluding one mends."""
    links = {name: w.entries[name]["remedied_by"].get(w.concluding) for name in names if name not in w.reported}
    return next((name for name, link in links.items() if link and "linearity" in link["mends"]), None)


def _missed_curve(w: Writer, name: str) -> list[Block]:
    fits, models = _both_fits(w, name), {"model": w.model(name), "other": w.model(w.concluding)}
    plots = lettered([*fits, Diagnostics(w, name).residuals_against_fitted()])
    caption = w.say("comparison.missed.pair_caption" if fits else "comparison.missed.caption", False, **models)
    figure = w.figure("linearity", caption, *plots)
    was_serial = passed(w.entries[name], "independence") is False and passed(w.entries[w.concluding], "independence")
    about = paragraph(
        w.say("comparison.missed.fits", figure=figure.ref + "a", **models) if fits else None,
        *reading(w, name, "linearity", figure.ref + "b" * len(fits)),
        w.say("comparison.missed.serial", False, **models) if was_serial else None,
    )
    return [paragraph(w.say("comparison.missed.equation", False, **models)), *keyed_equation(w, name), about, figure]


def _both_fits(w: Writer, name: str) -> list[Plot]:
    """Over the data, if both are models of the same single column."""
    models = {key: w.models[key] for key in (name, w.concluding)}
    model, column = models[name], Forms(models[name]).lone_column()
    subjects = {(Forms(own).lone_column(), own.transform.original) for own in models.values()}
    if column is None or len(subjects) > 1 or not all("curve" in w.entries[key] for key in models):
        return []
    x = model.data.table.columns[column].values[model.frame.used]
    series = [Series(w.model_title(key).striptags(), line=fitted_curve(own, column)) for key, own in models.items()]
    return [
        Plot(
            w.axis_title(Name(column)),
            w.axis_title(model.transform.original),
            points=(x, model.observed),
            series=series,
        )
    ]

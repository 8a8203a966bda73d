"""The models that were considered, and how each is fitted."""

from regreport.methods import FITS
from regreport.report.sections.model.caveats import standard_errors
from regreport.report.writing import Block, Markup, Writer, code, paragraph
from regreport.results.selection import Selection
from regreport.spec.model import Model


def method_key(selection: Selection) -> str:
    if selection["method"] != "both":
        return selection["method"]
    return "both_full" if selection["start_terms"] == selection["scope"] else "both_empty"


def criterion_name(w: Writer, selection: Selection) -> Markup:
    """As it stands inside a sentence."""
    return w.say(f"selection.criteria.{selection['by']}")


def candidates(w: Writer) -> list[Block]:
    models = {name: model.spec for name, model in w.models.items()}
    level = w.say("selection.level", alpha=w.alpha)
    if len(models) == 1:
        [(name, model)] = models.items()
        lone = w.say("selection.lone", formula=code(model.formula))
        return [paragraph(lone, _estimation(w, model, False), *remedies_used(w, name), level)]
    is_uniform = len({(m.fit, bool(m.weights)) for m in models.values()}) == 1
    columns = {"model": [*map(w.model, models)], "selection.heads.formula": [code(m.formula) for m in models.values()]}
    if not is_uniform or any(_extras(w, name) for name in models):
        columns["selection.heads.estimation"] = [_fit(w, name) for name in models]
    if any(model.select for model in models.values()):
        columns["selection.heads.selection"] = [_selection(w, name) for name in models]
    notes = [w.say("selection.dot") if any(model.has_dot for model in models.values()) else None]
    table = w.table_of(w.say("selection.candidates_caption"), columns, len(columns), notes)
    method = _estimation(w, next(iter(models.values())), True) if is_uniform else w.say("selection.fits_differ")
    return [paragraph(w.counted("selection.candidates", len(models), table=table.ref), method, level), table]


def remedies_used(w: Writer, name: str) -> list[Markup]:
    return [w.say(f"selection.lone_with.{key}", value=value) for key, value in _extras(w, name).items()]


def _estimation(w: Writer, model: Model, many: bool) -> Markup:
    if FITS[model.fit].is_least_squares:
        return w.say("selection.weighted" if model.weights else "selection.least_squares", many)
    return w.say("selection.other_fit", many, fit=w.say(f"fits.{model.fit}"))


def _extras(w: Writer, name: str) -> dict[str, Markup | str]:
    """The remedies that a model uses, each with what its entry names."""
    model = w.models[name].spec
    found: dict[str, Markup | str] = {}
    if model.weights:
        found["weights"] = code(model.weights)
    if model.transform:
        found["box_cox"] = ""
    if model.standard_errors:
        found["standard_errors"] = standard_errors(w, name)
    if model.exclude is not None:
        found[model.exclude if isinstance(model.exclude, str) else "rows"] = ""
    return found


def _fit(w: Writer, name: str) -> Markup:
    extras = (w.say(f"selection.with.{key}", value=value) for key, value in _extras(w, name).items())
    return Markup("; ").join([w.say(f"fits.{w.models[name].spec.fit}"), *extras])


def _selection(w: Writer, name: str) -> Markup:
    selection = w.entries[name].get("selection")
    if selection is None:
        return w.say("selection.names.none")
    return w.say(f"selection.names.{method_key(selection)}", criterion=criterion_name(w, selection))

"""The controls of the models: their formulas, selection and fit."""

from collections.abc import Iterable
from itertools import combinations

from pydantic.fields import FieldInfo

from regreport.formula.syntax import Name
from regreport.methods import FITS
from regreport.results.plain import Json
from regreport.spec.model import CRITERIA, Model, Select
from regreport.spec.shorthands import as_list
from regreport.web.form.changes import is_on
from regreport.web.form.controls import Controls, choice
from regreport.web.form.draft import Path, key_of
from regreport.web.form.formulas import FORMS, RESPONSE_FORMS, Picks, can_be_written, interaction_name, read_picks
from regreport.web.form.settings import (
    USUAL_FIT,
    Settings,
    compatible,
    default,
    go_together,
    level_keys,
    options,
    own_keys,
    settings_of,
    takes,
)
from regreport.web.replies import PreviewColumn

MOST_PAIRED = 40  # predictors, whose pairs are offered as interactions
NUMERIC = ("number", "integer")


def models_group(c: Controls) -> Json:
    names, controls = c.draft.models, []
    if len(names) > 1 or c.draft.get("choose"):
        choices = [*c.named("form.choose", ["", *CRITERIA]), *map(choice, names)]
        controls.append(c.one_of("choose", ("choose",), choices))
    if len(names) > 1:
        equations = [*map(str, as_list(c.draft.get("path_analysis")))]
        controls.append(c.picked("path_analysis", ("path_analysis",), equations, [*map(choice, names)]))
    if names:
        controls.append(c.control("action", "add_model", ("add_model",)))
    elif usable := _usable(c):
        response = ([name for name, column in usable.items() if column["type"] in NUMERIC] or list(usable))[-1]
        controls.append(c.control("action", "add_model", ("add_model", f"{Name(response)} ~ 1")))
    return c.group("models", controls, (_model_group(c, name) for name in names))


def _usable(c: Controls) -> dict[str, PreviewColumn]:
    return {column["name"]: column for column in c.columns if can_be_written(column["name"]) and not column["dropped"]}


def _model_group(c: Controls, name: str) -> Json:
    place, usable = ("models", name), _usable(c)
    swept = [name for name, column in usable.items() if column["type"] != "text"]
    picks = read_picks(str(c.draft.get(*place, "formula")), swept) if usable else None
    if picks:
        spelled = c.spellings([*picks.predictors, picks.response])
        usable = {spelled.get(name, name): column for name, column in usable.items()}
    settings = compatible(settings_of(c.draft, name))
    controls = _variables(c, place, picks, usable) if picks else [c.text("formula", (*place, "formula"))]
    controls += _fit(c, place, settings, usable.get(picks.response) if picks else None)
    controls += _selection(c, place, settings)
    naming = [
        c.control("text", "name", (*place, "name"), name, placeholder=""),
        *c.texts("model_label", (*place, "label")),
    ]
    if len(c.draft.models) > 1:
        naming.append(c.control("action", "remove_model", (*place, "remove")))
    parts = {
        "forms": _forms(c, place, picks, usable) if picks else [],
        "interactions": _interactions(c, place, picks) if picks else [],
        "corrections": _corrections(c, place, settings),
        "naming": naming,
    }
    groups = [c.group(part, inner, id=key_of(*place, part), folded=True) for part, inner in parts.items() if inner]
    title = c.draft.title(name, c.words.language)
    label = c.words.say("form.model", name=title) if len(c.draft.models) > 1 else c.words.say("form.lone_model")
    is_aside = len(c.draft.models) > 2 and name not in (c.draft.models[-1], c.draft.get("choose"))
    return c.group("model", controls, groups, id=key_of(*place), label=label, folded=is_aside)


def _variables(c: Controls, place: Path, picks: Picks, usable: dict[str, PreviewColumn]) -> list[Json]:
    others = [choice(name) for name in usable if name != picks.response]
    return [
        c.picked("response", (*place, "response"), picks.response, list(map(choice, usable))),
        c.picked("predictors", (*place, "predictors"), list(picks.predictors), others),
    ]


def _forms(c: Controls, place: Path, picks: Picks, usable: dict[str, PreviewColumn]) -> list[Json]:
    """Only numbers can be transformed."""
    controls = []
    for name, form in {picks.response: picks.response_form, **picks.predictors}.items():
        forms: Iterable[str] = RESPONSE_FORMS if name == picks.response else FORMS
        if name not in usable or usable[name]["type"] not in NUMERIC:
            if form == "plain":
                continue
            forms = ["plain", str(form)]
        path = ("response_form",) if name == picks.response else ("form", name)
        controls.append(c.picked(path[0], (*place, *path), str(form), c.named("form.forms", forms), label=name))
    return [*controls, c.control("toggle", "intercept", (*place, "intercept"), picks.formula.intercept)]


def _interactions(c: Controls, place: Path, picks: Picks) -> list[Json]:
    names, present, controls = list(picks.predictors), picks.interactions, []
    if present:
        choices = [choice(name, " × ".join(map(str, term))) for name, term in present.items()]
        controls.append(c.picked("interactions", (*place, "interactions"), list(present), choices))
    pairs = [
        choice(name, " × ".join(pair), pair[0])
        for pair in combinations(names if len(names) <= MOST_PAIRED else [], 2)
        if (name := interaction_name(pair)) not in present and not (present and interaction_name(pair[::-1]) in present)
    ]
    if pairs:
        controls.append(c.picked("interact", (*place, "interact"), "", [*c.named("form.interact", [""]), *pairs]))
    return controls


def _allowed(settings: Settings, path: Path, values: Iterable[str]) -> list[str]:
    """The values that go with the settings before this one. Later ones give way to it."""
    order = [("fit",), *(("select", key) for key in Select.model_fields)]
    earlier = order[: order.index(path)] if path in order else settings
    fixed = {key: value for key, value in settings.items() if key in earlier and key != path}
    return [value for value in values if go_together(fixed | {path: value})]


def _is_offered(c: Controls, place: Path, settings: Settings, *path: str) -> bool:
    """A setting that the spec has is shown even where it does not belong, so that it can be taken out."""
    return c.draft.get(*place, *path) is not None or bool(_allowed(settings, path, ["any"]))


def _optional(c: Controls, place: Path, settings: Settings, path: Path, values: Iterable[str]) -> list[Json]:
    allowed = _allowed(settings, path, values)
    if not allowed and c.draft.get(*place, *path) is None:
        return []
    return [c.one_of(path[-1], (*place, *path), c.named(f"form.{path[-1]}", ["", *allowed]))]


def _fit(c: Controls, place: Path, settings: Settings, response: PreviewColumn | None) -> list[Json]:
    controls = [c.one_of("fit", (*place, "fit"), c.named("fits", FITS), USUAL_FIT)]
    offered = {key: field for key, field in own_keys().items() if _is_offered(c, place, settings, key)}
    return controls + [_own(c, (*place, key), field, response) for key, field in offered.items()]


def _own(c: Controls, path: Path, field: FieldInfo, response: PreviewColumn | None) -> Json:
    """The control that suits the type of a key that a method adds."""
    key, usual, written = path[-1], default(field), c.draft.get(*path)
    if takes(field, bool):
        return c.control("toggle", key, path, is_on(usual if written is None else written))
    if takes(field, int, float):
        return c.text(key, path, usual, "number")
    levels = response["levels"] if response and key in level_keys() else []
    if choices := [*c.named(f"form.{key}", options(field)), *map(choice, levels)]:
        return c.one_of(key, path, choices if usual else [*c.named(f"form.{key}", [""]), *choices], usual)
    return c.text(key, path, usual)


def _selection(c: Controls, place: Path, settings: Settings) -> list[Json]:
    controls = _optional(c, place, settings, ("select", "method"), options(Select.model_fields["method"]))
    if ("select", "method") not in settings:
        return controls
    criteria = c.named("selection.criteria", _allowed(settings, ("select", "by"), options(Select.model_fields["by"])))
    for entry in criteria:  # a symbol keeps its case
        entry["label"] = c.words.maybe(f"selection.criteria.{entry['value']}") or entry["label"]
    controls.append(c.one_of("by", (*place, "select", "by"), criteria, default(Select.model_fields["by"])))
    starts = _allowed(settings, ("select", "start"), options(Select.model_fields["start"]))
    if len(starts) > 1:
        controls.append(c.one_of("start", (*place, "select", "start"), c.named("form.start", starts), starts[0]))
    for key in ("enter", "remove"):
        if _is_offered(c, place, settings, "select", key):
            controls.append(c.text(key, (*place, "select", key), default(Select.model_fields[key]), "number"))
    if c.draft.get(*place, "select", "keep") is not None:
        controls.append(c.spec_only("keep", (*place, "select", "keep")))
    return controls


def _corrections(c: Controls, place: Path, settings: Settings) -> list[Json]:
    controls, written = [], c.draft.get(*place, "weights")
    if _is_offered(c, place, settings, "weights"):  # either control gives way to the other once that has a value
        if not isinstance(written, dict):
            controls.append(c.text("weights", (*place, "weights")))
        if not isinstance(written, str):
            sources = c.named("form.weights_from", ["", "residuals"])
            controls.append(c.one_of("weights_from", (*place, "weights", "from"), sources))
    for key in ("standard_errors", "transform", "exclude"):
        controls += _optional(c, place, settings, (key,), options(Model.model_fields[key]))
        if key == "standard_errors" and _is_offered(c, place, settings, "cluster"):
            names = [*c.named("form.cluster", [""]), *(choice(column["name"]) for column in c.columns)]
            controls.append(c.one_of("cluster", (*place, "cluster"), names))
    return controls + [
        c.spec_only(name, (*place, key))
        for key, name in (("search", "search"), ("tests", "own_tests"))
        if c.draft.get(*place, key) is not None
    ]

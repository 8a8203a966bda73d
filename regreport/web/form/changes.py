"""What each of the form's controls does to the spec."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from regreport.core.assumptions import tests_to_run
from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest
from regreport.data.preparing.periods import DATE, YEAR
from regreport.data.preparing.timeline import UNIT_NAME
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import column_names
from regreport.methods import FITS
from regreport.results.plain import Json
from regreport.spec.data import ORIGINS
from regreport.spec.document import MAX_NESTING
from regreport.spec.fields import LANGUAGES
from regreport.spec.model import Spec
from regreport.spec.shorthands import LONE_MODEL, as_list
from regreport.web.form.draft import Draft, Path, path_of
from regreport.web.form.formulas import FORMS, RESPONSE_FORMS, Picks, can_be_written, read_picks, variables
from regreport.web.form.patch import Nested
from regreport.web.form.renaming import rename_column, rename_model
from regreport.web.form.settings import compatible, level_keys, own_keys, settings_of, takes
from regreport.web.replies import PreviewColumn

PICKERS = ("response", "response_form", "predictors", "form", "interactions", "interact", "intercept")
NUMBERS = ("alpha", "vif_limit", "enter", "remove")


def apply_change(text: str, key: str, value: Any, columns: Sequence[PreviewColumn] = ()) -> str:
    """The new text. The key is a control's or any path of the spec, such as "data/path"; None removes the value.

    With the preview's `columns`, renaming a column also refuses a name that an unused column has, and follows the
    column into other spellings and into the names of its levels' coefficients.
    """
    draft, path = Draft(text), path_of(key)
    if len(path) > MAX_NESTING or path[0] not in (*Spec.model_fields, "columns", "add_model", "usual_tests"):
        raise refuse(phrase("the form has no control `{key}`", key=key), "reload the page")
    match path:
        case ("add_model", *formula):
            _add_model(draft, "".join(formula))
        case ("models", name, *rest) if rest:
            _change_model(draft, name, tuple(rest), value)
        case ("columns", name, written):
            rename_column(draft, written, name, _text(value) or "", columns)
        case ("data", "types", name, "type" | "reference" as part):
            _set_type(draft, name, part, _text(value))
        case ("data", "panel", "unit" | "time" as part):
            _set_panel(draft, part, _text(value), [column["name"] for column in columns if not column["derived"]])
        case ("data", "path") if value:
            for origin in (origin for origin in ORIGINS if origin != "path"):
                draft.set(("data", origin), None)
            draft.set(path, _text(value))
        case ("data", "header") if isinstance(value, str) and re.fullmatch(r"\s*\d+([,; ]+\d+)+\s*", value):
            draft.set(path, re.findall(r"\d+", value))
        case ("tests",) if value is not None:
            if set(wanted := _words(value)) != set(shown_tests(draft)):
                is_all = set(wanted) == set(offered_tests(draft))
                draft.set(path, "all" if is_all else _in_order(shown_tests(draft), wanted))
        case ("path_analysis",):
            draft.set(path, _words(value) or None)
        case ("usual_tests",):
            draft.set(("tests",), None)
        case ("language",) if value is not None:
            _set_languages(draft, _words(value))
        case ("report", "cover", "authors"):
            _set_authors(draft, path, as_list(value))
        case ("report", "r_code"):
            if bool(value) != is_on(draft.get(*path)):
                draft.set(path, "true" if value else None)
        case _:
            _set(draft, path, value)
    return draft.text()


def is_on(value: Any) -> bool:
    """As pydantic reads a switch."""
    return str(value).lower() in ("true", "yes", "on", "1", "t", "y")


def shown_tests(draft: Draft) -> list[str]:
    listed = draft.get("tests")
    names = None if listed is None else [*map(str, as_list(listed))]
    return tests_to_run(names, str(draft.get("report", "template")), _own_tests(draft))


def offered_tests(draft: Draft) -> list[str]:
    return tests_to_run(["all"], "", _own_tests(draft))


def _own_tests(draft: Draft) -> tuple[str, ...]:
    """Those of the first fit that has its own."""
    fits = (FITS.get(str(draft.get("models", name, "fit"))) for name in draft.models)
    return next((can.tests for can in fits if can and can.tests), ())


def shown_authors(value: Any) -> list[Json]:
    entries = [entry if isinstance(entry, dict) else {"name": entry} for entry in as_list(value)]
    return [{part: str(entry.get(part) or "") for part in ("name", "id")} for entry in entries]


def free_model_name(stem: str, taken: Sequence[str]) -> str:
    return next(name for number in count(1) if (name := f"{stem}_{number}" if number > 1 else stem) not in taken)


def _text(value: Any) -> str | None:
    if isinstance(value, list | dict):
        raise refuse("this control takes one value", "reload the page")
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return text.strip() or None


def _words(value: Any) -> list[str]:
    return list(dict.fromkeys(str(word) for word in as_list(value)))


def _in_order(old: Sequence[str], new: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*(word for word in old if word in new), *new]))


def _set(draft: Draft, path: Path, value: Any) -> None:
    if isinstance(value, list):
        draft.set(path, _words(value))
        return
    text, whole = _text(value), draft.get(*path[:-1])
    numbers = [*NUMBERS, *(key for key, field in own_keys().items() if takes(field, int, float))]
    if text and path[-1] in numbers and re.fullmatch(r"\d*,\d+", text):
        text = text.replace(",", ".")
    if path[-1] in LANGUAGES and _is_text(path[:-1]) and isinstance(whole, str):
        if text == whole.strip():
            return
        others = [language for language in draft.languages if language != path[-1]]  # they keep the text they had
        draft.set(path[:-1], Nested(dict.fromkeys(others, whole)) or None)
    elif text is not None and text == str(draft.get(*path) or "").strip():
        return
    draft.set(path, text)


def _is_text(path: Path) -> bool:
    match path:
        case ("title",) | ("report", "source") | ("report", "cover", _):
            return True
        case ("data", "labels" | "units", _) | ("models", _, "label"):
            return True
    return False


def _set_languages(draft: Draft, wanted: list[str]) -> None:
    if not wanted:
        raise refuse("the report needs a language", "choose at least one")
    if (ordered := _in_order(draft.languages, wanted)) != draft.languages:
        draft.set(("language",), ordered if len(ordered) > 1 or isinstance(draft.get("language"), list) else ordered[0])


def _set_authors(draft: Draft, path: Path, authors: list[Any]) -> None:
    """An author that did not change stays as written, and a row that is still empty is left out."""
    old = draft.get(*path)
    written = {tuple(shown.values()): entry for shown, entry in zip(shown_authors(old), as_list(old), strict=True)}
    entries = []
    for author in shown_authors(authors):
        name, number = author["name"].strip(), author["id"].strip()
        if name or number:
            entries.append(written.get((name, number), {"name": name, **({"id": number} if number else {})}))
    if entries != as_list(old):
        draft.set(path, entries or None)


def _set_panel(draft: Draft, part: str, value: str | None, names: Sequence[str]) -> None:
    """A panel needs both columns, so the other starts as the likeliest, and both go together."""
    other, place = "time" if part == "unit" else "unit", ("data", "panel")
    if value is None:
        draft.set(place, None)
        return
    _set(draft, (*place, part), value)
    if draft.get(*place, other) in (None, value):
        free, pattern = [name for name in names if name != value], UNIT_NAME if other == "unit" else f"{YEAR}|{DATE}"
        draft.set((*place, other), min(free, key=lambda name: not re.match(pattern, name.casefold()), default=None))


def _set_type(draft: Draft, column: str, part: str, value: str | None) -> None:
    place = ("data", "types", column)
    if part == "reference":
        if value and draft.get(*place) is None:
            draft.set(place, "factor")
        draft.set((*place, part), value)
    elif value is None or not isinstance(draft.get(*place), dict):
        draft.set(place, value)
    elif value != draft.mapping(*place).get("type", "factor"):
        draft.set((*place, "type"), value)
        for key in ("levels", "reference"):
            draft.set((*place, key), None)


def _add_model(draft: Draft, formula: str) -> None:
    """It starts as the last model's formula and fit."""
    last = draft.mapping("models", draft.models[-1]) if draft.models else {}
    model = {"formula": formula} | {key: last[key] for key in ("formula", "fit", *level_keys()) if key in last}
    name = free_model_name(LONE_MODEL, [*draft.models, *([LONE_MODEL] if draft.models else [])])
    draft.name_models()[name] = model if len(model) > 1 else model["formula"]


def _remove_model(draft: Draft, name: str) -> None:
    if len(draft.models) == 1:
        raise refuse("the only model cannot be removed", "add another first")
    draft.set(("models", name), None)
    if draft.get("choose") == name:
        draft.set(("choose",), None)
    if name in (equations := as_list(draft.get("path_analysis"))):
        draft.set(("path_analysis",), [other for other in equations if other != name] if len(equations) > 2 else None)
    if isinstance(pairs := draft.get("compare"), list) and pairs:
        draft.set(("compare",), [pair for pair in pairs if name not in as_list(pair)] or None)


def _change_model(draft: Draft, name: str, path: Path, value: Any) -> None:
    if name not in draft.models:
        raise refuse(phrase("no model `{name}`", name=name), suggest(name, draft.models))
    place = ("models", name)
    if path == ("name",):
        rename_model(draft, name, _text(value) or "")
    elif path == ("remove",):
        _remove_model(draft, name)
    elif path[0] in PICKERS:
        _change_formula(draft, place, path, value)
    else:
        before = compatible(settings_of(draft, name))
        if path == ("select", "method") and not isinstance(draft.get(*place, "select"), dict):
            path = ("select",)
        _set(draft, (*place, *path), value)
        # A setting that went with the old choice and does not go with the new one leaves with it.
        after = compatible(settings_of(draft, name))
        for key in [key for key in before if key not in after and key != path]:
            draft.set((*place, *key), None)
        if path[0] in ("fit", "select") and "method" not in draft.mapping(*place, "select"):
            draft.set((*place, "select"), None)


def _change_formula(draft: Draft, place: Path, path: Path, value: Any) -> None:
    named = _words(value) if path[0] == "predictors" else list(path[1:])
    if path[0] == "interact" and value:
        named = column_names(parse_expression(str(value)))
    for name in [*named, *(_words(value) if path[0] == "response" else [])]:
        if not can_be_written(name):
            raise refuse(phrase("a formula cannot hold the name `{name}`", name=name), "rename the column")
    picks = read_picks(str(draft.get(*place, "formula")), named)
    if picks is None:
        raise refuse("the form cannot make this change in the spec as it is written", "make it in the spec")
    changed = _picked(picks, path, value, named)
    if changed == picks:
        return
    draft.set((*place, "formula"), str(changed))
    if changed.formula.response != picks.formula.response:
        for key in level_keys():
            draft.set((*place, key), None)
    _follow_keep(draft, place, picks, changed, path)


def _picked(picks: Picks, path: Path, value: Any, named: list[str]) -> Picks:
    match path:
        case ("response",) if isinstance(value, str):
            return picks if value == picks.response else picks.with_response(value, "plain")
        case ("response_form",) if value in RESPONSE_FORMS:
            return picks.with_response(picks.response, value)
        case ("predictors",):
            return picks.with_predictors(named)
        case ("form", column) if value in FORMS:
            return picks if picks.predictors.get(column) == value else picks.with_form(column, value)
        case ("interact",):
            return picks.with_interaction(named) if len(named) > 1 else picks
        case ("interactions",):
            return picks.with_interactions(_words(value))
        case ("intercept",):
            return replace(picks, formula=replace(picks.formula, intercept=bool(value)))
    raise refuse(phrase("`{value}` is not known", value=value), "reload the page")


def _follow_keep(draft: Draft, place: Path, old: Picks, new: Picks, path: Path) -> None:
    """A kept term leaves `keep` when it leaves the formula, and follows its column into another form."""
    kept = _words(draft.get(*place, "select", "keep"))
    gone: dict[str, str | None] = dict.fromkeys(set(old.formula.labels) - set(new.formula.labels))
    if path[0] == "form":
        before, after = (variables(path[1], str(picks.predictors[path[1]]))[0] for picks in (old, new))
        gone[str(before)] = str(after)
    elif path[0] in ("predictors", "response"):
        left = [name for name in kept if name.isidentifier() and name not in new.predictors]
        gone |= dict.fromkeys(name for name in left if new.swept is None or name == new.response)
    if (followed := [term for text in kept if (term := gone.get(text, text))]) != kept:
        draft.set((*place, "select", "keep"), followed or None)

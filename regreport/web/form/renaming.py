"""Renaming a column or a model wherever the spec uses it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.data.preparing.names import TOKEN, Finder
from regreport.formula.syntax import RESERVED, Name
from regreport.spec.hypothesis import ARROW
from regreport.spec.item_ranges import with_column_renamed
from regreport.spec.limits import MAX_NAME
from regreport.spec.model import RESERVED_NAMES, Model
from regreport.spec.shorthands import as_list, as_mapping
from regreport.web.form.draft import Draft, rename_key
from regreport.web.form.formulas import can_be_written
from regreport.web.replies import PreviewColumn

Change = Callable[[str], str]
LIVE_VALUE = re.compile(r"(?<=\{\{)[^{}|]+")
# The parts of the results that are keyed by a term, with one field after it, and those keyed by columns.
BY_TERM = re.compile(r"(\.(?:coefficients|by_term|sequential|partial|contributions)\.)(.+?)(\.\w+\s*)$")
BY_COLUMN = re.compile(r"(\bdata\.(?:columns|correlations|missing|scales|respondents)\.)(.+)")


def rename_model(draft: Draft, old: str, new: str) -> None:
    if new == old:
        return
    if not new or new in (*RESERVED_NAMES, *Model.model_fields) or len(new) > MAX_NAME:
        raise refuse(phrase("a model cannot be named `{new}`", new=new), "choose another name")
    if new in draft.models:
        raise refuse(phrase("there is already a model `{new}`", new=new), "choose another name")
    rename_key(draft.name_models(), old, new)
    for key in ("choose", "compare", "path_analysis"):
        _change(draft.content, key, lambda name: new if name == old else name)
    for hypothesis in draft.mapping("hypotheses").values():
        _change(hypothesis, "model", lambda name: new if name == old else name)
    longer = [name for name in draft.models if name.startswith(f"{old}.") and name != new]
    place = re.compile(rf"(?<!\w)(models\.|choice\.scores\.)({'|'.join(map(re.escape, [*longer, old]))})(?=\.|\s*$)")
    _change_paths(draft, lambda path: place.sub(lambda found: found[1] + new if found[2] == old else found[0], path))


def rename_column(draft: Draft, written: str, old: str, new: str, columns: Sequence[PreviewColumn]) -> None:
    """`written` is its header in the file, if it has one; an empty name brings that back."""
    new = new or written or old
    if new == old:
        return
    if not can_be_written(new):
        raise refuse(phrase("a column cannot be named `{new}`", new=new), "choose another name")
    finder = Finder({column["name"]: () for column in columns})
    if new in (*finder.columns, *_named_columns(draft)) and finder.find(new) != old:
        raise refuse(phrase("there is already a column `{new}`", new=new), "choose another name")
    steps = draft.mapping("data")
    is_made = old in (*as_mapping(steps.get("derive")), *as_mapping(steps.get("scales")))
    _change_columns(draft, lambda name: new if name == old or finder.find(name) == old else name)
    levels: list[str] = next((column["levels"] for column in columns if column["name"] == old), [])
    _change_paths(draft, lambda path: _in_path(path, old, new, levels))
    if written or not is_made:
        _record(draft, written or old, old, new)


def _named_columns(draft: Draft) -> set[str]:
    names = {name for name in as_list(draft.get("data", "rename")) if isinstance(name, str)}
    names |= set(map(str, draft.mapping("data", "rename").values()))

    def note(name: str) -> str:
        names.add(name)
        return name

    _change_columns(draft, note)
    return names


def _record(draft: Draft, written: str, old: str, new: str) -> None:
    rename = draft.get("data", "rename")
    if isinstance(rename, list) and rename:
        if old not in rename:
            raise refuse(phrase("`rename` does not list `{old}`", old=old), "mend it in the spec")
        draft.set(("data", "rename"), [new if name == old else name for name in rename])
    else:
        header = next((header for header, name in as_mapping(rename).items() if name == old), written)
        draft.set(("data", "rename", header), None if new == written else new)


def _change(parent: Any, key: str, change: Change) -> None:
    """Change a text, or each text of a list or mapping."""

    def changed(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: changed(item) for name, item in value.items()}
        if isinstance(value, list):
            return [changed(item) for item in value]
        return change(value) if isinstance(value, str) else value

    if key in as_mapping(parent):
        parent[key] = changed(parent[key])


def _models(draft: Draft) -> Iterator[tuple[dict[str, Any], str]]:
    """Where each model is held, be it a formula or a mapping."""
    models = draft.content.get("models")
    if draft.get("models") is models:
        yield from ((models, name) for name in as_mapping(models))
    else:
        yield draft.content, "models"


def _change_columns(draft: Draft, name: Change) -> None:
    def token(found: re.Match[str]) -> str:
        word = found[1] or (found[2] not in RESERVED and found[2])
        is_setting = word in ("T", "F") and re.search(r"(?<![=!<>])=\s*$", found.string[: found.start()][-20:])
        return str(Name(name(word))) if word and not is_setting and name(word) != word else found[0]

    def expression(text: str) -> str:
        return TOKEN.sub(token, text)

    def name_or_expression(text: str) -> str:
        return expression(text) if name(text) == text else str(Name(name(text)))

    def sorted_by(text: str) -> str:
        return "-" + name(text[1:]) if text.startswith("-") and name(text) == text else name(text)

    data, predict = as_mapping(draft.content.get("data")), draft.mapping("predict")
    scales = as_mapping(data.get("scales"))
    for key, scale in scales.items():
        for parent, part in [(scale, "items"), (scale, "reverse")] if isinstance(scale, dict) else [(scales, key)]:
            _change(parent, part, lambda item: with_column_renamed(item, name))
    for key, change in (("sort", sorted_by), ("derive", expression), ("filter", expression), ("drop", name)):
        _change(data, key, change)
    _change(data, "row_label", name)
    for key in ("unit", "time"):
        _change(data.get("panel"), key, name)
    for holder, key in _models(draft):
        model = holder[key]
        _change(model, "cluster", name)
        parent, part = (model, "formula") if isinstance(model, dict) else (holder, key)
        _change(parent, part, expression)
        if isinstance(as_mapping(model).get("weights"), str):
            _change(model, "weights", name_or_expression)
        _change(as_mapping(model).get("select"), "keep", name_or_expression)
    for parent, key in ((predict, "grid"), (draft.content, "for_each"), (draft.get("monitor", "window"), "column")):
        _change(parent, key, name)
    hypotheses = draft.mapping("hypotheses")
    for key, stated in hypotheses.items():
        parent, part = (stated, "term") if isinstance(stated, dict) else (hypotheses, key)
        _change(parent, part, lambda text: text if text == "all" else name_or_expression(text))
        _change(
            stated, "route", lambda text: " -> ".join(name_or_expression(stop.strip()) for stop in ARROW.split(text))
        )
    keyed = [data.get(key) for key in ("recode", "types", "scales", "derive", "labels", "units")]
    for mapping in map(as_mapping, [*keyed, *as_list(predict.get("rows"))]):
        for key in [key for key in mapping if name(key) != key]:
            rename_key(mapping, key, name(key))
    for alert in as_list(draft.get("monitor", "alerts")):
        if str(as_mapping(alert).get("value")).endswith(".terms"):
            _change(alert, "equals", expression)


def _change_paths(draft: Draft, change: Change) -> None:
    """The paths into the results: in the user's own text, in questions and in alerts."""
    _change(draft.get("report"), "text", lambda text: LIVE_VALUE.sub(lambda found: change(found[0]), text))
    for question in draft.mapping("assignment", "questions").values():
        _change(question, "answer", change)
    for alert in as_list(draft.get("monitor", "alerts")):
        _change(alert, "value", change)


def _in_path(path: str, old: str, new: str, levels: Sequence[str]) -> str:
    """A coefficient's name is its variable's, followed by a level if it has them."""
    level = "|".join(map(re.escape, ["", "TRUE", *levels]))
    variable = re.compile(rf"(?<![\w.`]){re.escape(str(Name(old)))}(?=(?:{level})(?![\w.(]))")
    column = re.compile(rf"(?:^|(?<=\.)){re.escape(old)}(?=\.|\s*$)")

    def by_column(found: re.Match[str]) -> str:
        if "correlations" in found[1]:  # keyed by two columns
            return found[1] + column.sub(lambda _: new, found[2], 2)
        return found[1] + column.sub(lambda _: new, found[2], 1) if column.match(found[2]) else found[0]

    path = BY_TERM.sub(lambda found: found[1] + variable.sub(lambda _: str(Name(new)), found[2]) + found[3], path)
    return BY_COLUMN.sub(by_column, path)

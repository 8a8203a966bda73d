"""Finding the columns that a spec names in another case or spacing than the file has."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from regreport.core.problems import InputError
from regreport.formula.parser import parse_expression, parse_formula
from regreport.formula.syntax import PLAIN_NAME, Name, column_names
from regreport.spec.data import Scale
from regreport.spec.item_ranges import with_ranges_listed
from regreport.spec.model import Model, Spec

SPACING = re.compile(r"(?<![0-9])[\s._]+|[\s._]+(?![0-9\s._])")  # x1.1 is not x11
TOKEN = re.compile(
    rf""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`([^`]*)`|(?<![\w.%])({PLAIN_NAME})(?![\w.]|\s*(?:\(|=[^=]))"""
)

T = TypeVar("T")


def folded(name: str) -> str:
    return SPACING.sub("", name.casefold()) or name


class Finder:
    """A name finds the one column that it differs from in case or spacing only, or that has it as another name."""

    def __init__(self, columns: Mapping[str, Sequence[str]]) -> None:
        self.columns = columns
        self.own: dict[str, list[str]] = {}
        self.other: dict[str, list[str]] = {}
        for name, aliases in columns.items():
            self.own.setdefault(folded(name), []).append(name)
            for key in set(map(folded, aliases)):
                self.other.setdefault(key, []).append(name)

    def find(self, word: str) -> str | None:
        if word in self.columns:
            return word
        found = self.own.get(folded(word)) or self.other.get(folded(word), [])
        return found[0] if len(found) == 1 else None


@dataclass(frozen=True)
class Matches:
    spec: Spec  # with one spelling for each column
    adopted: dict[str, str]  # the file's columns that take a formula's spelling
    found: dict[str, str]  # each inexact name, and the column that it found


def match_names(spec: Spec, columns: Mapping[str, Sequence[str]]) -> Matches:
    """A column takes a formula's spelling, so that results have the names that the spec's writer expects."""
    rename = spec.data.rename
    found: dict[str, str] = {}
    if isinstance(rename, dict):
        finder = Finder(columns)
        for old in rename:
            if (name := finder.find(old)) and name not in rename and name not in found.values():
                found[old] = name
        # Stacked files may have had two names for one column, which is renamed once.
        spare = {old for old in rename if (name := finder.find(old)) and found.get(old, old) != name}
        given = {found.get(old, old): new for old, new in rename.items() if old not in spare}
        same = {old for old, new in rename.items() if old in spare and given.get(finder.find(old) or "") == new}
        rename = {found.get(old, old): new for old, new in rename.items() if old not in same}
        own = {name: aliases for name, aliases in columns.items() if name not in rename}
        finder = Finder(dict.fromkeys(rename.values(), ()) | own)
    else:
        own, finder = {}, Finder(dict.fromkeys(rename, ()))
    if spec.data.scales:
        in_order = [rename.get(name, name) for name in columns] if isinstance(rename, dict) else rename
        scales = with_ranges_listed(spec.data.scales, in_order, finder.find)
        spec = spec.model_copy(update={"data": spec.data.model_copy(update={"scales": scales})})
    formulas = (parse_formula(model.formula) for model in spec.models.values())
    in_formulas = dict.fromkeys(word for formula in formulas for word in column_names(*formula))
    spellings: dict[str, list[str]] = {}
    for word in dict.fromkeys(_mentions(spec, in_formulas, finder)):
        if name := finder.find(word):
            spellings.setdefault(name, []).append(word)
    adopted: dict[str, str] = {}
    changes: dict[str, str] = {}
    for name, words in spellings.items():
        chosen = words[0] if name in own and name not in words and words[0] in in_formulas else name
        adopted |= {name: chosen} if chosen != name else {}
        changes |= {word: chosen for word in words if word != chosen}
        found |= {word: name for word in words if word != name}
    return Matches(_respelled(spec, changes, rename) if found or rename != spec.data.rename else spec, adopted, found)


def columns_in(text: str) -> list[str]:
    """An expression with a fault reads nothing here; it is reported where it is computed."""
    with suppress(InputError):
        return column_names(parse_expression(text))
    return []


def _mentions(spec: Spec, in_formulas: Iterable[str], finder: Finder) -> Iterator[str]:
    """Formulas come first. A name that a step creates is not a spelling of another column."""
    steps, made = spec.data, set[str]()
    early = [*steps.recode, *(word if word in finder.columns else word.removeprefix("-") for word in steps.sort)]
    for name, scale in steps.scales.items():
        early += [word for word in (*scale.items, *scale.reverse) if word not in made]
        made |= set() if name in early else {name}
    for name, text in steps.derive.items():
        early += [word for word in columns_in(text) if word not in made]
        made |= set() if name in early else {name}
    late = list(in_formulas)
    for model in spec.models.values():
        for text in [*(model.select.keep if model.select else []), *filter(None, [model.weights])]:
            late += [text] if finder.find(text) else columns_in(text)  # a column's name needs no backticks
    late += [*steps.types, *columns_in(steps.filter or "0"), *steps.drop, *steps.labels, *steps.units]
    late += filter(
        None, [steps.row_label, *dict(steps.panel or {}).values(), *(model.cluster for model in spec.models.values())]
    )
    late += [*spec.predict.grid, *(name for case in spec.predict.rows for name in case)]
    yield from (word for word in late if word not in made and word != ".")
    yield from early


def _respelled(spec: Spec, changes: Mapping[str, str], rename: dict[str, str] | list[str]) -> Spec:
    def name(word: str) -> str:
        return changes.get(word, "-" + changes[word[1:]] if word[:1] == "-" and word[1:] in changes else word)

    def token(match: re.Match[str]) -> str:
        word = match[1] or match[2]
        return str(Name(changes[word])) if word in changes else match[0]

    def expression(text: str) -> str:
        return str(Name(changes[text])) if text in changes else TOKEN.sub(token, text)

    def keyed(mapping: Mapping[str, T], change: Callable[[T], T] = lambda value: value) -> dict[str, T]:
        return {changes.get(key, key): change(value) for key, value in mapping.items()}

    def named(words: Iterable[str]) -> list[str]:
        return list(map(name, words))

    def scale(entry: Scale) -> Scale:
        return entry.model_copy(update={"items": named(entry.items), "reverse": named(entry.reverse)})

    def model(entry: Model) -> Model:
        update: dict[str, Any] = {"formula": expression(entry.formula)}
        if entry.given_weights:
            update["weights"] = expression(entry.given_weights)
        if entry.cluster:
            update["cluster"] = changes.get(entry.cluster, entry.cluster)
        if entry.select and entry.select.keep:
            update["select"] = entry.select.model_copy(update={"keep": list(map(expression, entry.select.keep))})
        return entry.model_copy(update=update)

    steps, predict = spec.data, spec.predict
    data: dict[str, Any] = {key: keyed(getattr(steps, key)) for key in ("recode", "types", "labels", "units")}
    data |= {"sort": named(steps.sort), "drop": named(steps.drop), "rename": rename}
    data |= {"derive": keyed(steps.derive, expression), "scales": keyed(steps.scales, scale)}
    data["filter"] = steps.filter and expression(steps.filter)
    data["row_label"] = steps.row_label and changes.get(steps.row_label, steps.row_label)
    data["panel"] = steps.panel and steps.panel.model_copy(update={key: name(word) for key, word in steps.panel})
    cases = predict.model_copy(update={"grid": named(predict.grid), "rows": list(map(keyed, predict.rows))})
    models = {key: model(entry) for key, entry in spec.models.items()}
    return spec.model_copy(update={"data": steps.model_copy(update=data), "models": models, "predict": cases})

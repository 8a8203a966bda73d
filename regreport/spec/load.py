"""From a file or mapping to a validated spec, keeping as much as is valid so that later checks can run too."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem, Problems, suggest
from regreport.formula.parser import parse_expression
from regreport.spec.compose import MAX_BYTES, read_yaml
from regreport.spec.data import Data
from regreport.spec.document import Document, from_mapping
from regreport.spec.limits import passed_limits
from regreport.spec.model import CRITERIA, RESERVED_NAMES, Model, Spec
from regreport.spec.overrides import override
from regreport.spec.report import BUILT_IN, BuiltIn
from regreport.spec.shorthands import as_mapping, name_models
from regreport.spec.template import base_of
from regreport.spec.valid_part import ValidPart
from regreport.system.files import output_name, read_text

SHARED_WITH_PARTS = {"alpha", "seed", "vif_limit", "reliability_limit", "tests"}  # unless a part gives its own


@dataclass(frozen=True)
class LoadedSpec:
    spec: Spec
    document: Document
    name: str  # the file's stem, which names the output folder
    folder: Path  # that its paths are relative to
    text: str  # empty for a spec given as a mapping
    problems: list[Problem]
    removed: set[Key]  # the parts that had a problem, and are not in `spec`
    overrides: Mapping[str, Any]  # that replaced the file's values for this run
    group: str | None = None  # under `for_each`, the condition that this group's rows meet
    whole: "LoadedSpec | None" = None  # the spec that lists this one under `parts`
    prefix: str = ""  # of the files that a part adds to the whole's folder

    @property
    def records(self) -> Path:
        return records_of(self.folder, self.name)

    def lost(self, *key: str) -> bool:
        """Whether something at, above or below this key was removed."""
        return any(removed[: len(key)] == key[: len(removed)] for removed in self.removed)


def records_of(folder: Path, name: str) -> Path:
    """The folder for what cannot be made again."""
    return folder / f"{name}.records"


def load_spec(
    source: Path | Mapping[str, Any],
    overrides: Mapping[str, Any] | None = None,
    unsaved: str | None = None,
    base: BuiltIn | None = None,
) -> LoadedSpec:
    """An `unsaved` text is taken for what the file holds, and `base` for what its template, perhaps gone, extends."""
    if isinstance(source, Path):
        text = read_text(source, MAX_BYTES) if unsaved is None else unsaved
        document, name, folder = read_yaml(text, str(source)), output_name(source), source.parent
    else:
        text, document, name, folder = "", from_mapping(source), "report", Path()
    with located_in(document):
        problems = Problems(document.problems)
        spec, removed = _validated(document, overrides or {}, problems)
        if base or spec.report.template not in BUILT_IN:
            with problems.at("report", "template"):
                report = spec.report.extending(base or base_of(folder, spec.report.template))
                spec = spec.model_copy(update={"report": report})
    return LoadedSpec(spec, document, name, folder, text, problems.found, removed, overrides or {})


@contextmanager
def located_in(document: Document) -> Iterator[None]:
    """Gives the problems raised in the block their file and line."""
    try:
        yield
    except InputError as error:
        raise InputError(*document.locate(error.problems)) from None


def _validated(document: Document, overrides: Mapping[str, Any], problems: Problems) -> tuple[Spec, set[Key]]:
    """The valid part, and the keys of the rest."""
    if not isinstance(document.content, dict):
        problems.add((), "a spec is a list of `key: value` lines", "start with `data: FILE.csv` and `models: y ~ x`")
        raise InputError(*problems.found)
    override(document, overrides)
    valid = ValidPart(document, problems)
    _check_model_names(valid, problems)
    spec = valid.valid_part()
    if passed := passed_limits(spec):
        raise InputError(*problems.found, *passed)
    _check_choice(spec, valid, problems)
    _check_expressions(spec.data, problems)
    if spec.parts:
        for key in sorted(spec.model_fields_set - SHARED_WITH_PARTS - {"parts", "title", "language", "report"}):
            cause = phrase("`{key}` does not go with `parts`", key=key)
            problems.add((key,), cause, "write it in a part's own spec")
    elif not spec.models and not any(key[0] in ("models", "parts") for key in valid.removed):
        problems.add(("models",), "the spec has no `models`", "add a line such as `models: y ~ x`")
    return spec, valid.removed


def _check_model_names(valid: ValidPart, problems: Problems) -> None:
    for name, model in list(as_mapping(name_models(valid.content.get("models"))).items()):
        if name in RESERVED_NAMES or not name.strip():
            problems.add(("models", name), phrase("a model cannot be named `{name}`", name=name), "choose another name")
        elif name in Model.model_fields and "~" not in str(model):
            hint = "write it below a model's name, lined up with that model's `formula:`"
            problems.add(("models", name), phrase("`{name}` is a setting of one model", name=name), hint)
            valid.remove(("models", name))


def _check_choice(spec: Spec, valid: ValidPart, problems: Problems) -> None:
    lost = [key[1:2] for key in sorted(valid.removed, key=str) if key[0] == "models"]
    known = [*spec.models, *(str(name) for key in lost for name in key), *CRITERIA]
    if spec.choose is not None and spec.choose not in known and () not in lost:
        problems.add(
            ("choose",), phrase("no model or criterion `{choose}`", choose=spec.choose), suggest(spec.choose, known)
        )


def _check_expressions(data: Data, problems: Problems) -> None:
    """Here as well as in their steps, so that their faults are listed even if the data cannot be read."""
    for name, text in data.derive.items():
        with problems.at("data", "derive", name):
            parse_expression(text)
    if data.filter is not None:
        with problems.at("data", "filter"):
            parse_expression(data.filter)

"""The specs that another lists under `parts`, each with the settings of the report that it joins."""

from dataclasses import replace
from pathlib import Path

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problem, Problems, refuse
from regreport.spec.compose import MAX_BYTES
from regreport.spec.load import SHARED_WITH_PARTS, LoadedSpec, load_spec
from regreport.system.files import read_text
from regreport.system.output.names import folder_names

OWN_IN_REPORT = {"sections", "figures", "source", "r_code"}  # where a part gives them; the rest is the whole's


def load_parts(whole: LoadedSpec, problems: Problems) -> dict[str, LoadedSpec]:
    """By their files' stems. One that cannot be read is left out, and is among the `problems`."""
    found: dict[str, LoadedSpec] = {}
    for index, file in enumerate(whole.spec.parts):
        with problems.at("parts", index):
            part = _load(whole, whole.folder / file)
            if part.name in found:
                raise refuse(phrase("two parts are named `{name}`", name=part.name), "rename one of the files")
            found[part.name] = part
    prefixes = folder_names(list(found))
    return {name: replace(part, prefix=f"{at}-") for (name, part), at in zip(found.items(), prefixes, strict=True)}


def _load(whole: LoadedSpec, path: Path) -> LoadedSpec:
    part = load_spec(path, unsaved=read_text(path, MAX_BYTES), base=whole.spec.report.base)
    spec, given = part.spec, part.spec.report.model_fields_set
    for key in (key for key in ("parts", "for_each") if getattr(spec, key)):
        cause = phrase("a part cannot have `{key}`", key=key)
        raise InputError(*part.document.locate([Problem(cause, "remove it, or run this spec by itself", (key,))]))
    report = {key: getattr(spec.report, key) for key in {"text", *(OWN_IN_REPORT & given)}} | {"cover": None}
    shared = {key: getattr(whole.spec, key) for key in SHARED_WITH_PARTS & whole.spec.model_fields_set}
    settings = {key: value for key, value in shared.items() if key not in spec.model_fields_set}
    # A history and a class belong to the part's own runs.
    settings |= {"language": whole.spec.language, "monitor": None, "assignment": None}
    settings["report"] = whole.spec.report.model_copy(update=report)
    return replace(part, spec=spec.model_copy(update=settings), whole=whole)

"""The JSON Schema of results.json, made from its types and those that the methods add."""

from typing import Any

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from regreport.methods import METHODS
from regreport.results.groups import GroupedResults
from regreport.results.model import ModelResult
from regreport.results.parts import PartsResults
from regreport.results.plain import Json
from regreport.results.whole import Results


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def results_schema() -> Json:
    """Of what this version writes. It allows further keys, since a format keeps its number when keys are added."""
    additions = [(m, shared, added) for m in METHODS.values() for shared, added in m.slots("results").adds.items()]
    every: Any = tuple.__class_getitem__((Results, GroupedResults, PartsResults, *(added for _, _, added in additions)))
    adapter = TypeAdapter(every, config=ConfigDict(use_attribute_docstrings=True))
    definitions = adapter.json_schema(schema_generator=_WithoutTitles)["$defs"]
    for method, shared, added in additions:
        rule: Json = {"$ref": f"#/$defs/{added.__name__}"}
        if shared is ModelResult and method.fits:
            rule = {"if": {"properties": {"family": {"const": method.name}}}, "then": rule}
        definitions[shared.__name__].setdefault("allOf", []).append(rule)
    usual, grouped, combined = (definitions.pop(kind.__name__) for kind in (Results, GroupedResults, PartsResults))
    either = [{"required": kind.pop("required")} for kind in (usual, grouped, combined)]
    combined["properties"]["parts"]["additionalProperties"] = {"$ref": "#"}
    usual["properties"] |= grouped["properties"] | combined["properties"]
    return {"$schema": _WithoutTitles.schema_dialect, **usual, "anyOf": either, "$defs": definitions}

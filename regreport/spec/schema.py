"""The JSON Schema that gives editors completion and checking."""

import ast
import inspect
import json
from itertools import pairwise

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

from regreport.spec.fields import Section
from regreport.spec.model import Spec


def schema_text() -> str:
    described = Spec.model_json_schema(schema_generator=_Described)
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **described}
    return json.dumps({**schema, "title": "regreport spec", "required": ["data", "models"]}, indent=1) + "\n"


class _Described(GenerateJsonSchema):
    """pydantic's `use_attribute_docstrings` does the same, but reads the source at the start of every run."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        made, section = super().model_schema(schema), schema["cls"]
        own = [owner for owner in section.__mro__ if issubclass(owner, Section) and inspect.get_annotations(owner)]
        for owner in reversed(own):
            for name, text in _docstrings(owner).items():
                made["properties"][section.model_fields[name].alias or name]["description"] = text
        return made


def _docstrings(section: type) -> dict[str, str]:
    """Those that follow its fields."""
    (definition,) = ast.parse(inspect.getsource(section)).body
    found = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found

"""The JSON Schema that gives editors completion and checking."""

import json

from regreport.spec.model import Spec


def schema_text() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Spec.model_json_schema()}
    return json.dumps({**schema, "title": "regreport spec", "required": ["data", "models"]}, indent=1) + "\n"

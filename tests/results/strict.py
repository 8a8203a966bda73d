"""Holding results against their schema, with no key allowed that the schema does not know."""

from functools import cache

from jsonschema import Draft202012Validator

from regreport.results.schema import results_schema


@cache
def _validator():
    schema = results_schema()
    rules = [rule for definition in (schema, *schema["$defs"].values()) for rule in definition.get("allOf", [])]
    added = {rule.get("then", rule)["$ref"].rpartition("/")[2] for rule in rules}  # these share their object
    for name, definition in [("", schema), *schema["$defs"].items()]:
        if "properties" in definition and name not in added:
            definition["unevaluatedProperties"] = False
    return Draft202012Validator(schema)


def departures(results):
    return [f"{error.json_path}: {error.message[:200]}" for error in _validator().iter_errors(results)]

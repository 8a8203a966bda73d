"""The valid part of a faulty spec, so that one run can check it against the data too."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from regreport.core.problems import MAX_PROBLEMS, Key, Problems
from regreport.spec.document import Document
from regreport.spec.explain import error_key, explain, homes, meant
from regreport.spec.model import Spec
from regreport.spec.shorthands import name_models


class ValidPart:
    def __init__(self, document: Document, problems: Problems) -> None:
        self.document = document
        self.problems = problems
        self.content: dict[str, Any] = document.copy_of_content()
        self.removed: set[Key] = set()
        for key in document.garbled:
            self.remove(key)
        if ("models", "formula") in self.removed:  # without it, a lone model's settings would pass for models
            self.remove(("models",))

    def valid_part(self) -> Spec:
        """Validate, take out what fails, and try again. Each round removes or respells a key, so this ends."""
        while True:
            if "models" in self.content:
                self.content["models"] = name_models(self.content["models"])
            try:
                return Spec.model_validate(self.content)
            except ValidationError as failure:
                self._take_out(failure.errors()[: 2 * MAX_PROBLEMS])

    def remove(self, key: Key) -> None:
        """Remove the innermost mapping entry on the way to `key`. A list goes whole, so that no index shifts."""
        case = self._mapping(key[:3]) if key[:2] == ("predict", "rows") and len(key) > 3 else {}
        if case and case.get(key[3], "NA") != "NA":
            case[key[3]] = "NA"  # the other cells and cases can still be checked
            return
        parent, depth = self.content, 0
        while depth < len(key) - 1 and isinstance(key[depth + 1], str):
            if not isinstance(inner := parent.get(str(key[depth])), dict):
                break
            parent, depth = inner, depth + 1
        if key:
            parent.pop(str(key[depth]), None)
            self.removed.add(key[: depth + 1])

    def _take_out(self, errors: list[ErrorDetails]) -> None:
        unknown = [error_key(error) for error in errors if error["type"] == "extra_forbidden"]
        respelled = {key: guess for key in unknown if (guess := self._respell(key))}
        failed = []
        for error in errors:
            key = error_key(error)
            if error["type"] != "missing":
                # With its misspelled fit taken out, a model's other keys would be judged against the default one.
                follows = error["type"] == "problems" and (*key, "fit") in self.removed
                self.problems.extend([] if follows else explain(error))
                failed += [] if key in respelled else [key]
            elif key not in respelled.values():
                was_removed = any(key[: len(removed)] == removed for removed in self.removed)
                self.problems.extend([] if was_removed else explain(error))
                failed.append(key[:-1])
        for key in failed:
            self.remove(key)
        for key in unknown:  # a step at the wrong indentation is a step that is lost
            if key not in respelled and homes(str(key[-1])) == [("data",)]:
                self.removed.add(("data", key[-1]))

    def _respell(self, key: Key) -> Key | None:
        parent, guess = self._mapping(key[:-1]), meant(key)
        if guess is None or guess in parent or key[-1] not in parent:
            return None
        parent[guess] = parent.pop(key[-1])
        self.document.misspelled[*self.document.as_written(key[:-1]), guess] = str(key[-1])
        return (*key[:-1], guess)

    def _mapping(self, key: Key) -> dict[Any, Any]:
        """The mapping at this key, or an empty one."""
        value: Any = self.content
        for part in key:
            if isinstance(value, dict):
                value = value if isinstance(part, int) else value.get(part)  # a lone item
            elif isinstance(value, list) and isinstance(part, int) and part < len(value):
                value = value[part]
            else:
                return {}
        return value if isinstance(value, dict) else {}

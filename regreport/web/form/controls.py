"""The kinds of control, each filled in from the spec."""

from collections.abc import Iterable, Sequence
from typing import Any

from regreport.data.preparing.names import Finder
from regreport.results.plain import Json
from regreport.spec.fields import LANGUAGES
from regreport.spec.shorthands import as_mapping
from regreport.web.form.draft import Draft, Path, key_of
from regreport.web.form.yaml_text import inline
from regreport.web.replies import PreviewColumn
from regreport.web.words import Words


def choice(value: str, label: str | None = None, group: str = "") -> Json:
    return {"value": value, "label": value if label is None else label, "group": group}


class Controls:
    def __init__(self, draft: Draft, columns: Sequence[PreviewColumn], words: Words) -> None:
        self.draft = draft
        self.columns = columns
        self.words = words
        self.finder = Finder({column["name"]: () for column in columns})

    def group(self, name: str, controls: Iterable[Json], groups: Iterable[Json] = (), **more: Any) -> Json:
        entry = {"id": name, "label": self.words.maybe(f"form.groups.{name}"), "folded": False}
        return entry | {"controls": list(controls), "groups": list(groups)} | more

    def control(self, kind: str, name: str, path: Path, value: Any = None, **more: Any) -> Json:
        words = {"label": self.words.name(f"form.labels.{name}", name), "help": self.words.maybe(f"form.help.{name}")}
        return {"key": key_of(*path), "name": name, "kind": kind, **words, "value": value, **more}

    def spec_only(self, name: str, path: Path) -> Json:
        value, hint = self.draft.get(*path), self.words.say("form.spec_only")
        shown = value if isinstance(value, str) else inline(value)
        return self.control("spec_only", name, path, shown, line=self.draft.line(*path), help=hint)

    def text(self, name: str, path: Path, placeholder: str = "", kind: str = "text", **more: Any) -> Json:
        value = self.draft.get(*path)
        if not isinstance(value, str | None) or "\n" in (value or "").strip():
            return self.spec_only(name, path)
        return self.control(kind, name, path, (value or "").strip(), placeholder=placeholder, **more)

    def texts(self, name: str, path: Path, in_each_language: bool = True) -> list[Json]:
        """One control, or one for each language if the spec has several."""
        value, languages = self.draft.get(*path), self.draft.languages
        versions = as_mapping(value)
        whole = self.text(name, path)
        if not versions and (len(languages) == 1 or not in_each_language or whole["kind"] != "text"):
            return [whole]
        controls = []
        for language in [language for language in LANGUAGES if language in (*versions, *languages)]:
            control = self.text(name, (*path, language))
            spoken = self.words.name(f"form.language.{language}", language)
            control["label"] = self.words.say("form.in_language", label=control["label"], language=spoken)
            controls.append(control if versions else control | {"value": whole["value"]})
        return controls

    def named(self, prefix: str, values: Iterable[str]) -> list[Json]:
        """Choices with their names from the catalogue. The empty one is named `none` there."""
        return [choice(value, self.words.name(f"{prefix}.{value or 'none'}", value)) for value in values]

    def one_of(self, name: str, path: Path, choices: list[Json], default: str = "") -> Json:
        value = self.draft.get(*path)
        if not isinstance(value, str | None):
            return self.spec_only(name, path)
        return self.picked(name, path, default if value is None else value, choices)

    def picked(self, name: str, path: Path, value: str | list[str], choices: list[Json], **more: Any) -> Json:
        """A value that is not on offer is listed too, so that the form never shows what the spec does not say."""
        offered = {entry["value"] for entry in choices}
        own = [
            choice(word) for word in dict.fromkeys([value] if isinstance(value, str) else value) if word not in offered
        ]
        kind = "choice" if isinstance(value, str) else "choices"
        return self.control(kind, name, path, value, choices=[*choices, *own], **more)

    def spellings(self, words: Iterable[str]) -> dict[str, str]:
        """How these words spell the columns that they name."""
        return {found: word for word in words if (found := self.finder.find(word))}

"""What a spec says of itself, read without judging it, so that even a faulty one has a title."""

from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from regreport.core.problems import InputError
from regreport.spec.compose import MAX_BYTES, read_yaml
from regreport.spec.document import from_mapping
from regreport.spec.fields import LANGUAGES, Language
from regreport.spec.overrides import override
from regreport.system.files import confined_to, read_text


@dataclass(frozen=True)
class SpecHeader:
    title: dict[Language, str] = field(default_factory=dict)
    language: Language = "id"  # its first
    has_groups: bool = False
    is_monitored: bool = False
    has_models: bool = False
    formats: tuple[str, ...] = ("html",)


def read_header(spec: Path | Mapping[str, Any], overrides: Mapping[str, Any], untrusted: bool = False) -> SpecHeader:
    content = content_of(spec, overrides, untrusted)
    title, language = content.get("title"), content.get("language")
    titles = title if isinstance(title, dict) else dict.fromkeys(LANGUAGES, title)
    first = language[0] if isinstance(language, list) and language else language
    report = content.get("report")
    formats = report.get("formats") if isinstance(report, dict) else None
    return SpecHeader(
        {name: text for name in LANGUAGES if isinstance(text := titles.get(name), str)},
        next((name for name in LANGUAGES if name == first), "id"),
        content.get("for_each") is not None,
        isinstance(content.get("monitor"), dict),
        "models" in content,
        tuple(map(str, formats if isinstance(formats, list) else [formats or "html"])),
    )


def content_of(spec: Path | Mapping[str, Any], overrides: Mapping[str, Any], untrusted: bool = False) -> dict[str, Any]:
    """The spec as plain data; empty if it cannot be read, which its run will report."""
    with suppress(InputError):
        if isinstance(spec, Path):
            with confined_to(spec.parent) if untrusted else nullcontext():
                document = read_yaml(read_text(spec, MAX_BYTES), str(spec))
        else:
            document = from_mapping(spec)
        if isinstance(document.content, dict):
            override(document, overrides)
            return dict(document.content)
    return {}

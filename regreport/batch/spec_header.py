"""What a spec says of itself, read without judging it, so that even a faulty one has a title."""

from collections.abc import Mapping
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from regreport.core.problems import InputError
from regreport.spec.compose import MAX_BYTES, read_yaml
from regreport.spec.document import from_mapping
from regreport.spec.fields import LANGUAGES
from regreport.spec.overrides import override
from regreport.spec.shorthands import as_list, spelled_out, value_at
from regreport.system.files import confined_to, read_text


class SpecHeader:
    """It is empty if the spec cannot be read, which its run will report."""

    def __init__(self, spec: Path | Mapping[str, Any], overrides: Mapping[str, Any], untrusted: bool = False) -> None:
        self.content = content = _content(spec, overrides, untrusted)
        title, first = content.get("title"), as_list(content.get("language"))[:1]
        titles = title if isinstance(title, dict) else dict.fromkeys(LANGUAGES, title)
        self.title = {name: text for name in LANGUAGES if isinstance(text := titles.get(name), str)}
        self.language = str(first[0]) if first and first[0] in LANGUAGES else "id"
        self.has_groups = content.get("for_each") is not None
        self.is_monitored = "monitor" in content and isinstance(spelled_out(("monitor",), content["monitor"]), dict)
        self.formats = list(map(str, as_list(value_at(content, "report", "formats") or "html")))


def _content(spec: Path | Mapping[str, Any], overrides: Mapping[str, Any], untrusted: bool) -> dict[str, Any]:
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

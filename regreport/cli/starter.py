"""A starting point for a template of one's own."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from regreport.core.bundled import bundled
from regreport.core.problems import refuse, suggest
from regreport.report.document.catalogue import load_catalogue
from regreport.report.document.layout import LAYOUTS
from regreport.report.templating.templates import Templates
from regreport.spec.fields import LANGUAGES
from regreport.spec.report import BUILT_IN, BuiltIn
from regreport.spec.template import MAIN_FILE, SUFFIX

ORDER = re.compile(r"\{% set order = order \| default\((\[.*?\])\) %\}", re.DOTALL)


def copy_starter(folder: Path, base: str, sections: Sequence[str]) -> list[Path]:
    """Files that are there already are left as they are."""
    known = Templates.built_in_sections()
    for name in sections:
        if name not in known:
            raise refuse(f"no section `{name}`", suggest(name, known))
    if base not in BUILT_IN:
        raise refuse(f"no template `{base}`", suggest(base, BUILT_IN))
    files = {
        MAIN_FILE: _main(base),
        "layout.yaml": _layout(base),
        **{f"sentences/{language}.yaml": _sentences(language) for language in LANGUAGES},
        **{str(known[name].relative_to(bundled("templates"))): known[name].read_text("utf-8") for name in sections},
    }
    new = {folder / name: text for name, text in files.items() if not (folder / name).exists()}
    for path, text in new.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return list(new)


def _main(base: BuiltIn) -> str:
    order = ORDER.search((bundled("templates") / f"{base}{SUFFIX}").read_text("utf-8"))
    assert order is not None
    return (
        f'{{% extends "{base}{SUFFIX}" %}}\n\n'
        "{# The sections, in order. A file in sections/ replaces the built-in one of its name, or adds a new one. #}\n"
        f"{{% set order = {order[1]} %}}\n\n"
        "{# CSS for HTML and PDF. #}\n{% block styles %}\n{% endblock %}\n"
    )


def _layout(base: BuiltIn) -> str:
    layout = LAYOUTS[base]
    margins = "".join(f"  {side}: {getattr(layout, side):g}\n" for side in ("top", "right", "bottom", "left"))
    return (
        "# Page settings for every format. A spec's own `report:` keys come before these.\n"
        f"paper: {layout.paper}\nmargins:   # centimetres\n{margins}"
        f"font: {layout.font}\nfont_size: {layout.font_size:g}\nspacing: {layout.spacing:g}\n"
        "# digits: 3\n# decimal_mark: comma\n# chapter: 1\n"
    )


def _sentences(language: str) -> str:
    lines = (f"# {key}: {json.dumps(entry, ensure_ascii=False)}\n" for key, entry in load_catalogue(language).items())
    heading = "## To change a sentence, remove the `# ` before it and edit it. It is HTML; keep its {names}.\n"
    return heading + "".join(lines)

"""Finding a template of the user's own, and the built-in one that it extends."""

import re
from pathlib import Path

from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest
from regreport.spec.report import BUILT_IN, BuiltIn
from regreport.system.files import read_if_present, read_text

SUFFIX = ".html.j2"
MAIN_FILE = "report" + SUFFIX
MAX_BYTES = 2_000_000  # of each of a template's files
MOST_EXTENDED = 10
EXTENDS = re.compile(r"""\{%[-+]?\s*extends\s+["']([^"']+)["']""")


def template_file(folder: Path, written: str) -> Path:
    """A name with no extension is a folder."""
    return folder / written if written.endswith((".j2", ".html", ".jinja")) else folder / written / MAIN_FILE


def base_of(folder: Path, written: str) -> BuiltIn:
    """It decides the default tests and page settings. One that extends none has those of `assignment`."""
    path = template_file(folder, written)
    if path.name == MAIN_FILE and read_if_present(path, MAX_BYTES) is None:
        raise refuse(
            phrase("no template `{written}`, built in or at `{path}`", written=written, path=path),
            suggest(written, BUILT_IN),
        )
    source = read_text(path, MAX_BYTES)
    for _ in range(MOST_EXTENDED):
        parent = found[1] if (found := EXTENDS.search(source)) else ""
        if built_in := [name for name in BUILT_IN if name + SUFFIX == parent]:
            return built_in[0]
        source = (parent.endswith(SUFFIX) and read_if_present(path.parent / parent, MAX_BYTES)) or ""
    return "assignment"

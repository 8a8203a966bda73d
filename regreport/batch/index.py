"""The page that lists the specs of a run."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from regreport.batch.entries import Entry
from regreport.core.problems import printable
from regreport.report.document.catalogue import load_catalogue
from regreport.report.document.layout import LAYOUTS
from regreport.report.document.locale import Locale
from regreport.report.templating.templates import Templates
from regreport.spec.fields import LANGUAGES, Language, pick
from regreport.system.output.names import INDEX, RESULTS, SECOND_INDEX
from regreport.system.output.replacing import kept_notes, replace_files

MOST_PROBLEMS = 10
MEASURES = ("adj_r2", "r2", "deviance_explained")  # the first that a model has is shown
GENERATOR = b'<meta name="generator" content="regreport">'


def write_index(entries: Sequence[Entry], output: Path, languages: Sequence[str]) -> tuple[Path, list[str]]:
    """Its path, and what was done with a file in its way. A site's own index.html must stay where it is."""
    usual = output / INDEX
    is_taken = os.path.lexists(usual) and not (usual.is_file() and GENERATOR in usual.read_bytes())
    name = SECOND_INDEX if is_taken else INDEX
    notes = kept_notes(replace_files(output, {name: _page(entries, output, languages)}, root=output))
    return output / name, [f"`{usual}` was not written by regreport, so it was left as it is"] * is_taken + notes


def _page(entries: Sequence[Entry], output: Path, languages: Sequence[str]) -> bytes:
    """In the language that was asked for, or else in that of most specs."""
    wanted = Counter(languages or [entry.language for entry in entries]).most_common(1)[0][0]
    language = next(name for name in LANGUAGES if name == wanted)
    w, counts = Locale(load_catalogue(language)), Counter(entry.status for entry in entries)
    context = {
        "language": language.partition("-")[0],
        "layout": LAYOUTS["tutorial"],
        "say": w.say,
        "title": w.say("index.title"),
        "counts": [(w.say(f"index.status.{status}"), w.numbers.count(count)) for status, count in counts.items()],
        "specs": [_row(w, entry, language, output) for entry in entries],
        "base": "index",
        "cover": None,
    }
    return Templates("index.html.j2", None).render(context).encode()


def _row(w: Locale, entry: Entry, language: Language, output: Path) -> dict[str, Any]:
    problems = [*map(str, entry.problems), *entry.error.splitlines()[:1], *entry.warnings]
    rest = len(problems) - MOST_PROBLEMS
    files = [*entry.reports, entry.folder / RESULTS] if entry.outcome else []
    return {
        "title": printable(pick(entry.title, language) or entry.spec.stem),
        "spec": printable(str(entry.spec)),
        "status": entry.status,
        "alerts": [printable(alert["text"]) for alert in entry.alerts],
        "problems": list(map(printable, problems[:MOST_PROBLEMS])),
        "more": w.say("index.more", count=w.numbers.count(rest)) if rest > 0 else "",
        "fit": _fit(w, entry),
        "links": [(printable(path.name), quote(os.fsencode(path.relative_to(output).as_posix()))) for path in files],
    }


def _fit(w: Locale, entry: Entry) -> list[Markup]:
    n = w.numbers
    if entry.groups:
        return [w.say("index.groups", done=n.count(entry.groups_done), total=n.count(len(entry.groups)))]
    if not (entry.results and (fit := entry.fit)):
        return []
    if not entry.results["models"][fit["model"]]["converged"]:
        return [w.say("index.not_converged")]
    measures = [w.say(f"index.{key}", value=n.share(fit[key])) for key in MEASURES if fit[key] is not None]
    return [w.say("index.n", value=n.count(fit["n"])), *measures[:1]]

"""Citations and references, in APA style."""

from collections.abc import Iterable, Mapping
from functools import cache

from regreport.core.bundled import bundled, bundled_yaml
from regreport.report.writing import Markup, Writer

Work = Mapping[str, str]


@cache
def works() -> Mapping[str, Work]:
    found: dict[str, Work] = bundled_yaml(bundled("templates") / "bibliography.yaml")
    return found


def citation(w: Writer, key: str) -> Markup:
    """What stands between the brackets: "Box & Cox, 1964"."""
    work = works()[key]
    first, *others = (author.partition(",")[0] for author in _authors(work))
    if others:
        first = w.say("bibliography.two" if len(others) == 1 else "bibliography.several", first=first, last=others[-1])
    return Markup("{}, {}").format(first, work["year"])


def reference_list(w: Writer, keys: Iterable[str]) -> list[Markup]:
    """By author and then year; one author comes before the same author with others."""
    cited = [works()[key] for key in keys]
    cited.sort(key=lambda work: ([author.casefold() for author in _authors(work)], work["year"]))
    return [_reference(w, work) for work in cited]


def _authors(work: Work) -> list[str]:
    return work["authors"].split("; ")


def _reference(w: Writer, work: Work) -> Markup:
    *first, last = _authors(work)
    opening = Markup("{} ({}). ").format(", ".join([*first, f"& {last}"]) if first else last, work["year"])
    if "journal" in work:
        issue = f"({work['issue']})" if "issue" in work else ""
        return opening + Markup("{title}. <i>{journal}, {volume}</i>{0}, {pages}.").format(issue, **work)
    edition = Markup(" ({})").format(w.say(f"bibliography.edition.{work['edition']}")) if "edition" in work else ""
    return opening + Markup("<i>{title}</i>{0}. {publisher}.").format(edition, **work)

"""`{{ path | format }}`: a look-up in the results, and never a template."""

from collections.abc import Mapping
from typing import Any

from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest
from regreport.report import maths
from regreport.report.document.numbers import UNDEFINED, Numbers
from regreport.report.document.writer import Writer
from regreport.results.paths import resolve_one

MAX_PATH = 1000  # characters
FORMATS = ("number", "percent", "p_value", "integer")


def check_live(live: str, results: Mapping[str, object] | None) -> None:
    path, style = _split(live)
    if results is not None:
        _look_up(results, path, style)


def live_text(w: Writer, live: str) -> str:
    return "; ".join(shown for shown, _ in _items(w, live))


def live_maths(w: Writer, live: str) -> maths.Maths:
    items = [maths.number(shown) if is_number else maths.text(shown) for shown, is_number in _items(w, live)]
    return maths.row(*items[:1], *(maths.tex("; @item", item=item) for item in items[1:]))


def is_bound(w: Writer, live: str) -> bool:
    """Whether it is a p-value that prints with a sign of its own, as in `< 0.001`."""
    return any(is_number and shown[0] in "<>" for shown, is_number in _items(w, live)[:1])


def _items(w: Writer, live: str) -> list[tuple[str, bool]]:
    """Each as it is printed, and whether it is a number."""
    path, style = _split(live)
    value = _look_up(w.quoted, path, style)

    def printed(item: Any) -> tuple[str, bool]:
        if isinstance(item, bool):
            return w.plain("words.yes" if item else "words.no"), False
        if item is None or isinstance(item, str):
            return item or UNDEFINED, False
        return _format(item, style or path, w.numbers, w.results["alpha"]), True

    return [printed(item) for item in (value if isinstance(value, list) else [value])]


def _split(live: str) -> tuple[str, str]:
    if len(live) > MAX_PATH:
        raise refuse(
            phrase("a `{{{{ }}}}` holds more than {most:,} characters", most=MAX_PATH),
            "it takes one path and one format",
        )
    live = live.replace("\\|", "|")  # as it may be written in a table
    path, bar, style = (part.strip() for part in live.rpartition("|"))
    if not bar or not style.isidentifier():  # a term's name may hold a bar too
        path, style = live.strip(), ""
    if style and style not in FORMATS:
        raise refuse(phrase("no format `{style}`", style=style), suggest(style, FORMATS))
    return path, style


def _look_up(results: Mapping[str, object], path: str, style: str) -> Any:
    value = resolve_one(results, path)
    if style and isinstance(value, str | bool):
        raise refuse(phrase("`{path}` is not a number", path=path), phrase("remove `| {style}`", style=style))
    return value


def _format(value: float, style: str, numbers: Numbers, alpha: float) -> str:
    """`style` is a format's name or, failing that, the path, so that a p-value is printed as one unasked."""
    if style.endswith("p_value"):
        return numbers.p_value(value, alpha)
    if style == "percent":
        return numbers.percent(value)
    if style == "integer" or (isinstance(value, int) and style != "number"):
        return numbers.count(value)
    return numbers.brief(value) if style in ("alpha", "seed") else numbers.number(value, significant=4)

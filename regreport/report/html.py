"""A report as one self-contained HTML page."""

import re
from functools import cache
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from regreport.analysis.run import Analysis
from regreport.files import bundled
from regreport.report.numbers import SUPERSCRIPTS
from regreport.report.outline import Outline
from regreport.report.sections import (
    appendices,
    candidates,
    comparison,
    data,
    exploration,
    findings,
    nested,
    selection,
    side_by_side,
)
from regreport.report.sections.model import model_chapter
from regreport.report.user_text import render_text
from regreport.report.writer import Writer
from regreport.spec.fields import Language, pick

POWER_OF_TEN = re.compile("(?<=×\u202f10)[⁻⁰¹²³⁴-⁹]+")
LOWERED = {raised: chr(plain).replace("-", "−") for plain, raised in SUPERSCRIPTS.items()}


def render_html(analysis: Analysis, language: Language, logo: str | None) -> str:
    w = Writer(analysis, language)
    outline = Outline({word: w.plain(f"words.{word}") for word in ("table", "figure", "appendix")})
    template = _environment().get_template(f"{w.spec.report.template}.html.j2")
    page = template.render(
        **_content(w),
        language=language,
        cover=_cover(w, logo),
        say=w.say,
        number_heading=outline.heading,
        number_caption=outline.label,
        headings=outline.headings,
    )
    return POWER_OF_TEN.sub(lambda power: f"<sup>{power[0].translate(LOWERED)}</sup>", outline.with_references(page))


def _content(w: Writer) -> dict[str, Any]:
    """Without `choose` every model gets a chapter, and with it only the chosen one."""
    chosen = w.results["chosen"]
    reported = [chosen] if w.spec.choose else list(w.analysis.models)
    truths = {True: w.plain("words.yes"), False: w.plain("words.no")}
    texts = {slot: pick(text, w.language) for slot, text in w.spec.report.text.items()}
    response = w.label(w.analysis.models[chosen].transform.original)
    return {
        "title": pick(w.spec.title, w.language) or w.plain("title", response=response),
        "text": {slot: render_text(text, w.results, w.numbers, truths) for slot, text in texts.items()},
        "summary": findings.summary(w),
        "data": data.data_chapter(w) | {"exploration": exploration.data_figures(w)},
        "candidates": candidates.candidates(w),
        "selections": selection.selections(w),
        "comparison": comparison.comparison(w),
        "nested": nested.nested_tests(w),
        "side_by_side": side_by_side.side_by_side(w),
        "others": comparison.other_models(w, [name for name in w.analysis.models if name not in reported]),
        "models": [model_chapter(w, name) for name in reported],
        "conclusion": findings.conclusion(w),
        "traces": appendices.traces(w),
        "reproduction": appendices.reproduction(w),
    }


def _cover(w: Writer, logo: str | None) -> dict[str, Any] | None:
    cover = w.spec.report.cover
    if cover is None:
        return None
    texts = {name: pick(value, w.language) for name, value in cover if isinstance(value, dict)}
    return {**texts, "authors": [author.model_dump() for author in cover.authors], "logo": logo}


@cache
def _environment() -> ImmutableSandboxedEnvironment:
    loader = FileSystemLoader(bundled("templates"))
    return ImmutableSandboxedEnvironment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )

"""A report as one self-contained HTML page."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from regreport.core.phrases import phrase
from regreport.report import maths
from regreport.report.document.numbers import SUPERSCRIPTS
from regreport.report.document.outline import Outline, number_page, with_references
from regreport.report.document.writer import Writer
from regreport.report.templating.arrange import arrange, printed, with_alerts_first
from regreport.report.templating.content import model_content, report_content
from regreport.report.templating.design import Design
from regreport.report.templating.materials import Materials
from regreport.report.user_text.live import live_text
from regreport.report.user_text.rendering import render_texts
from regreport.results.model_data import AnalysisData
from regreport.spec.fields import Language, pick

POWER_OF_TEN = re.compile("(?<=×\u202f10)[⁻⁰¹²³⁴-⁹]+")
LOWERED = {raised: chr(plain).replace("-", "−") for plain, raised in SUPERSCRIPTS.items()}
MOST_PASSES = 3


def render_html(analysis: AnalysisData, language: Language, materials: Materials) -> str:
    w = Writer(analysis, language, materials.design, materials.this_run)
    return laid_out(w, materials.design, _context(w, materials))


def laid_out(w: Writer, design: Design, content: Mapping[str, Any]) -> str:
    context = {
        "language": w.language.partition("-")[0],
        "layout": design.layout,
        "say": lambda key, **values: _say(w, key, values),
        **content,
    }
    words = {word: w.plain(f"words.{word}") for word in ("table", "figure", "appendix", "chapter")}
    # The contents come before what they list, so the page is laid out again once its outline is known.
    outline = Outline()
    for _ in range(MOST_PASSES):
        unnumbered = design.templates.render({**context, "outline": outline})
        page, found = number_page(unnumbered, words, design.layout.chapter)
        if found == outline:
            break
        outline = found
    page = maths.with_punctuation_kept(with_references(page, outline))
    return w.with_pictures(POWER_OF_TEN.sub(lambda power: f"<sup>{power[0].translate(LOWERED)}</sup>", page))


def _context(w: Writer, materials: Materials) -> dict[str, Any]:
    """Plain data, and functions that return it: a template can call any public method of what it is given."""
    chosen, is_of_each_model = w.spec.report.sections or [], materials.design.templates.is_of_each_model

    def sections(order: Sequence[str]) -> list[str]:
        names = printed(order, chosen, is_of_each_model)
        has_alerts = (w.this_run and w.this_run.alerts) or w.results["data"].get("unusable_files")
        return with_alerts_first(names, bool(w.this_run)) if has_alerts else names

    return {
        "title": w.title(w.spec),
        "base": w.spec.report.base,
        "cover": _cover(w, materials.logo),
        "text": render_texts(w, materials.texts),
        "content": report_content(w),
        "models": [model_content(w, name) for name in w.reported],
        "figures": lambda: w.figures_in_order(),
        "results": w.results,
        "value": lambda live: live_text(w, live),
        "chosen_sections": chosen,
        "printed": sections,
        "arrange": lambda order, chapters: arrange(sections(order), chapters, is_of_each_model),
    }


def _say(w: Writer, key: str, values: dict[str, Any]) -> Markup:
    try:
        return w.say(key, False, **values)
    except KeyError as lacking:
        cause = (
            phrase("no sentence `{key}` in `{language}`", key=key, language=w.language)
            if lacking.args == (key,)
            else phrase("`{key}` needs {lacking}", key=key, lacking=lacking)
        )
        raise ValueError(cause) from None


def _cover(w: Writer, logo: str | None) -> dict[str, Any] | None:
    cover = w.spec.report.cover
    if cover is None:
        return None
    texts = {name: pick(value, w.language) for name, value in cover if isinstance(value, dict)}
    return {**texts, "authors": [author.model_dump() for author in cover.authors], "logo": logo}

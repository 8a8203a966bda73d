"""A report as one self-contained HTML page."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import count, product
from typing import Any

from markupsafe import Markup

from regreport.core.phrases import phrase
from regreport.report import maths
from regreport.report.document.numbers import SUPERSCRIPTS
from regreport.report.document.outline import Outline, number_page, with_references
from regreport.report.document.writer import Writer
from regreport.report.templating.arrange import (
    DEFAULT,
    DUMMIES,
    ONCE,
    ArrangedChapter,
    Stretch,
    arrange,
    printed,
    with_alerts_first,
    with_dummies,
    with_parts,
    with_paths,
)
from regreport.report.templating.content import model_content, report_content, shared_content
from regreport.report.templating.design import Design
from regreport.report.templating.materials import Materials
from regreport.report.templating.templates import Templates
from regreport.report.user_text.live import live_text
from regreport.report.user_text.loading import Texts
from regreport.report.user_text.rendering import FIRST_ID, render_texts
from regreport.results.model_data import AnalysisData
from regreport.spec.fields import Language, pick
from regreport.spec.model import Spec

POWER_OF_TEN = re.compile("(?<=×\u202f10)[⁻⁰¹²³⁴-⁹]+")
LOWERED = {raised: chr(plain).replace("-", "−") for plain, raised in SUPERSCRIPTS.items()}
MOST_PASSES = 3
GATHERED_TEXTS = ("summary", "theory", "references")  # the parts' own words that join the whole's


def render_html(analysis: AnalysisData, language: Language, materials: Materials) -> str:
    w = Writer(analysis, language, materials.design, materials.this_run)
    templates = materials.design.templates
    context = {
        **_frame(w, w.spec, materials),
        **_of_analysis(w, render_texts(w, materials.texts, count(FIRST_ID))),
        "arrange": lambda order, chapters: arrange(
            _sections(w, order, templates), chapters, templates.is_of_each_model
        ),
    }
    return laid_out(w, materials.design, context)


def render_parts(
    spec: Spec,
    results: Mapping[str, object],
    parts: Sequence[tuple[AnalysisData, Texts]],
    language: Language,
    materials: Materials,
) -> str:
    """The template's sections are printed once for the `spec` itself, which has only its own words for most."""
    design, templates, ids = materials.design, materials.design.templates, count(FIRST_ID)
    writers: list[Writer] = []
    for analysis, _ in parts:
        writers.append(Writer(analysis, language, design, after=writers[-1] if writers else None))
    whole = copy(writers[0])
    whole.quoted, whole.spec = results, spec
    text = render_texts(whole, materials.texts, ids)
    chapters = [_chapter(w, render_texts(w, own, ids), templates) for w, (_, own) in zip(writers, parts, strict=True)]
    for chapter, slot in product(chapters, GATHERED_TEXTS):
        text[slot] = text.get(slot, Markup()) + chapter["text"].pop(slot, Markup())

    def arranged(order: Sequence[str], _: object) -> list[ArrangedChapter]:
        names = printed(order, spec.report.sections or [], templates.is_of_each_model)
        return arrange(with_parts(names, templates.is_of_each_model), {}, templates.is_of_each_model)

    context = {
        **_frame(whole, spec, materials),
        "text": text,
        "content": shared_content([(w.title(w.spec), w) for w in writers]),
        "models": [],
        "results": results,
        "value": lambda live: live_text(whole, live),
        "parts": chapters,
        "arrange": arranged,
    }
    return laid_out(whole, design, context)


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


def _frame(w: Writer, spec: Spec, materials: Materials) -> dict[str, Any]:
    """Plain data, and functions that return it: a template can call any public method of what it is given."""
    chosen = spec.report.sections or []
    return {
        "title": (pick(spec.title, w.language) or w.plain("parts.title")) if spec.parts else w.title(spec),
        "base": spec.report.base,
        "cover": _cover(w, materials.logo),
        "source": spec.report.source_in(w.language),
        "figures": lambda: w.figures_in_order(),
        # Copies of earlier sections read `chosen_sections or order`, which knows nothing of `default`.
        "chosen_sections": [] if DEFAULT in chosen and "figures" not in chosen else chosen,
        "printed": lambda order: printed(order, chosen, materials.design.templates.is_of_each_model),
        "parts": [],
    }


def _of_analysis(w: Writer, text: Mapping[str, Markup]) -> dict[str, Any]:
    return {
        "text": text,
        "content": report_content(w),
        "models": [model_content(w, name) for name in w.reported],
        "results": w.results,
        "value": lambda live: live_text(w, live),
    }


def _sections(w: Writer, order: Sequence[str], templates: Templates) -> list[str]:
    order = with_paths(order) if w.spec.path_analysis else order
    names = with_dummies(printed(order, w.spec.report.sections or [], templates.is_of_each_model))
    w.appends_dummies = DUMMIES in names
    has_alerts = (w.this_run and w.this_run.alerts) or w.results["data"].get("unusable_files")
    return with_alerts_first(names, bool(w.this_run)) if has_alerts else names


def _chapter(w: Writer, text: Mapping[str, Markup], templates: Templates) -> dict[str, Any]:
    """Of one part. A section that the user's template adds is printed once, unless it is about a model."""
    repeated = templates.built_in_sections().keys() - {*ONCE, "parts", "part_appendices"}

    def stretches(order: Sequence[str]) -> list[Stretch]:
        names = [n for n in _sections(w, order, templates) if n in repeated or templates.is_of_each_model(n)]
        return [one for chapter in arrange(names, {}, templates.is_of_each_model) for one in chapter.stretches]

    source = w.spec.report.source_in(w.language)
    return {**_of_analysis(w, text), "title": w.title(w.spec), "source": source, "stretches": stretches}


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

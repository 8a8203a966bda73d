"""The page that compares the groups."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, Literal

from regreport.api import WRITING_ORDER, Run
from regreport.batch.groups.coefficients import coefficient_sections
from regreport.batch.groups.titles import group_name
from regreport.formula.syntax import Name
from regreport.methods import FITS
from regreport.report.formats import report_files
from regreport.report.sections.choice.candidates import remedies_used
from regreport.report.sections.monitoring.alerts import alerts
from regreport.report.templating.pages import Page, plain_design, render_page
from regreport.report.writing import UNDEFINED, Block, Items, Markup, Subsection, Writer, code, paragraph
from regreport.results.groups import ForEach, GroupModel
from regreport.spec.fields import Language
from regreport.spec.model import Spec

FLAGS: Final = ("overdispersed", "separated")
LINK = re.compile(r'<a class="group" href="[^"]*">(.*?)</a>', re.S)
MEASURES: dict[Literal["r2", "adj_r2", "deviance_explained"], str] = {
    "r2": "heads.r2",
    "adj_r2": "heads.adj_r2",
    "deviance_explained": "groups.heads.deviance_explained",
}


def comparison_files(
    run: Run, spec: Spec, comparison: ForEach, formats: Sequence[str], languages: Sequence[Language]
) -> Iterator[tuple[str, bytes]]:
    """The run is that of any group, and lends its labels and its design."""
    design, pages = plain_design(run.materials.design), dict[str, str]()
    for language in languages:
        w = Writer(run.analysis, language, design)
        pages[language] = render_page(w, design, _page(w, spec, comparison))
    # A PDF or a Word file is handed on alone, and its links would lead nowhere.
    unlinked = {language: LINK.sub(r"\1", page) for language, page in pages.items()}
    for kind in (kind for kind in WRITING_ORDER if kind in formats):
        yield from report_files(pages if kind == "html" else unlinked, kind, design.layout).items()


def _page(w: Writer, spec: Spec, comparison: ForEach) -> Page:
    column = w.label(Name(comparison["column"]))
    fitted = {value: group for value, group in comparison["groups"].items() if group["folder"]}
    blocks: list[Block] = [*alerts(w), Subsection(w.say("groups.heading"), _groups(w, comparison, column))]
    for name in [spec.choose] if spec.choose in spec.models else spec.models:
        models = {value: group["models"][name] for value, group in fitted.items()}
        heading = (
            w.say("groups.coefficients")
            if len(spec.models) == 1
            else w.say("headings.model", name=w.model_in_spec(name))
        )
        blocks.append(Subsection(heading, _model(w, name, models, column)))
    return Page(w.title(spec), w.say("groups.kind", column=column), blocks)


def _groups(w: Writer, comparison: ForEach, column: Markup) -> list[Block]:
    groups, missing = comparison["groups"], comparison["rows_missing"]
    picks: list[Literal["chosen", "concluding"]] = ["chosen"] if len(w.spec.models) > 1 else []
    if any(group.get("concluding") not in (None, group["chosen"]) for group in groups.values()):
        picks.append("concluding")
    rows = [
        [
            group_name(w, value),
            _link(w, group["folder"]) if group["folder"] else w.say("groups.no_report"),
            *(w.model_in_spec(name) if (name := group.get(pick)) else UNDEFINED for pick in picks),
            w.numbers.count(group["rows"]),
        ]
        for value, group in groups.items()
    ]
    heads = ["group", "report", *picks, "rows"]
    caption = w.say("groups.caption", column=column)
    table = w.table(caption, [w.say(f"groups.heads.{head}") for head in heads], rows, len(heads) - 1)
    opening = paragraph(
        w.counted("groups.opening", len(groups), column=column, table=table.ref),
        w.counted("groups.missing", missing, column=column) if missing else None,
    )
    failures = [
        Markup('{}: <span lang="en">{}</span>').format(group_name(w, value), _causes(group["problems"]))
        for value, group in groups.items()
        if not group["folder"]
    ]
    listed: list[Block] = [paragraph(w.counted("groups.failed", len(failures))), Items(failures)] if failures else []
    return [opening, table, *listed]


def _link(w: Writer, folder: str) -> Markup:
    return Markup('<a class="group" href="{}/report.{}.html">{}</a>').format(folder, w.language, code(folder))


def _causes(causes: Sequence[str]) -> Markup:
    pieces = "; ".join(dict.fromkeys(causes)).split("`")
    return Markup("").join(code(piece) if at % 2 else piece for at, piece in enumerate(pieces))


def _model(w: Writer, name: str, models: Mapping[str, GroupModel], column: Markup) -> list[Block]:
    n, first = w.numbers, w.spec.models[name]
    unsettled = [group_name(w, value) for value, model in models.items() if not model["converged"]]
    models = {value: model for value, model in models.items() if model["converged"]}
    if not models:
        return [paragraph(w.listed("groups.not_converged", unsettled))]
    measures = [key for key in MEASURES if any(model[key] is not None for model in models.values())]
    formulas = list(dict.fromkeys(model["formula"] for model in models.values()))
    varies = len(formulas) > 1
    rows = [
        [
            group_name(w, value),
            *([code(model["formula"])] if varies else []),
            n.count(model["n"]),
            *(n.share(model[key]) for key in measures),
        ]
        for value, model in models.items()
    ]
    heads = [w.say("groups.heads.group"), *w.heads(*(["formula"] if varies else []), "n")]
    notes = [w.dashes([row[1:] for row in rows])]
    table = w.table(
        w.say("groups.fit_caption"), [*heads, *(w.say(MEASURES[k]) for k in measures)], rows, 1 + varies, notes
    )
    sections, are_compared = coefficient_sections(w, name, models)
    has_own_terms = len({frozenset(model["terms"]) for model in models.values()}) > 1
    method, can = w.say(f"fits.{first.fit}"), FITS[first.fit]
    opening = paragraph(
        w.say("groups.own_formulas", method=method, table=table.ref)
        if varies
        else w.say("groups.one_formula", method=method, formula=code(formulas[0]), table=table.ref),
        *remedies_used(w, name),
        w.listed("groups.not_converged", unsettled),
        *(
            [w.say(f"groups.scale.{first.fit}"), w.say("groups.wald" if can.likelihood else "groups.profile")]
            if can.link or can.has_categories
            else []
        ),
        *(
            w.listed(f"groups.{flag}", [group_name(w, v) for v, model in models.items() if model[flag]])
            for flag in FLAGS
        ),
        w.say("groups.own_terms") if has_own_terms else None,
        w.say("groups.selected") if first.select and sections else None,
        None if sections else w.say("groups.no_coefficients"),
    )
    caution = paragraph(w.say("groups.caution", column=column) if are_compared else None)
    return [opening, table, caution, *sections]

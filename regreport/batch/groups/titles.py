"""Naming the group in the title of its report."""

from dataclasses import replace

from regreport.analysis.run import Analysis
from regreport.formula.syntax import Name
from regreport.report.sections.model.names import level_name
from regreport.report.templating.design import Design
from regreport.report.writing import Writer
from regreport.spec.fields import LANGUAGES

LONGEST_VALUE = 80


def titled(analysis: Analysis, design: Design, column: str, value: str) -> Analysis:
    spec, titles = analysis.loaded.spec, {}
    for language in LANGUAGES:
        w = Writer(analysis, language, design)
        words = {"title": w.title(spec), "column": w.label(Name(column)), "value": group_name(w, value)}
        titles[language] = w.plain("groups.own_title", **words)
    return replace(analysis, loaded=replace(analysis.loaded, spec=spec.model_copy(update={"title": titles})))


def group_name(w: Writer, value: str) -> str:
    name = level_name(w, value)
    return name if len(name) <= LONGEST_VALUE else f"{name[: LONGEST_VALUE // 2]}…{name[-LONGEST_VALUE // 2 :]}"

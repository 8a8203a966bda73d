"""The figure of each category's probability against the variables, and its reading."""

import numpy as np

from regreport.formula.terms import label
from regreport.methods.categorical.chapter.odds import Odds
from regreport.methods.categorical.results import Profile, category_result
from regreport.report.figures.shapes import MOST_SERIES, Plot, Series
from regreport.report.sections.conclusions.hypotheses import in_brief, stated
from regreport.report.sections.conclusions.matters import headline, what_does_not
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.names import level_name
from regreport.report.writing import Block, Figure, Markup, Writer, paragraph

MOST_PANELS, MOST_ON_ONE_PAGE = 4, 2


def shown(w: Writer, name: str) -> list[str]:
    """The variables with evidence, the clearest first. Of the others, a slope would show only chance."""
    entry, variables = category_result(w.entries[name]), Variables(w, name)

    def only_moderates(key: str) -> bool:
        own = [entry["findings"][label(term)] for term in variables.predictors[key].terms if len(term) == 1]
        return _is_crossed(variables, key) and not any(found["significant"] for found in own)

    return [key for key in entry["profiles"] if key in variables.having("related") and not only_moderates(key)]


def _is_crossed(variables: Variables, key: str) -> bool:
    return any(len(term) > 1 for term in variables.predictors[key].terms)


def figure(w: Writer, name: str, keys: list[str]) -> Figure:
    entry, variables = category_result(w.entries[name]), Variables(w, name)
    commonest = sorted(entry["categories"], key=entry["categories"].__getitem__, reverse=True)[:MOST_SERIES]
    plots, highest = [], max(max(own) for key in keys for own in entry["profiles"][key]["probabilities"].values())
    for key, letter in zip(keys, "abcd", strict=False):
        profile, base = entry["profiles"][key], variables.predictors[key].base
        assert base is not None
        levels = tuple(level_name(w, value) for value in profile["values"] if isinstance(value, str))
        series = [_series(w, profile, level) for level in profile["probabilities"] if level in commonest]
        title = f"({letter})" if len(keys) > 1 else ""
        axes = w.axis_title(base), w.plain("categorical.figure.axis")
        plots.append(
            Plot(*axes, "half" if title else "wide", title, series=series, categories=levels, y_span=(0, highest))
        )
    caption = w.caption("categorical.figure.caption", name, y=w.label(w.models[name].formula.response))
    return w.figure("probabilities", caption, *plots)


def _series(w: Writer, profile: Profile, level: str) -> Series:
    y = np.array(profile["probabilities"][level])
    if isinstance(profile["values"][0], str):
        x = np.arange(1.0, len(y) + 1)
        return Series(level_name(w, level), (x, y), (x, y))
    return Series(level_name(w, level), line=(np.array(profile["values"], float), y))


def finding(w: Writer, name: str) -> list[Block]:
    """For the summary template: what goes with the response, by how much, and the figure."""
    variables, keys = Variables(w, name), shown(w, name)[:MOST_ON_ONE_PAGE]
    found: list[Markup | None] = [*in_brief(stated(w))] or [headline(variables), *what_does_not(w, name)]
    opening, sizes = paragraph(*caveats(w, name), *found), [variables.size(key) for key in keys]
    if not keys or len(stated(w)) > MOST_PANELS:
        return [opening, paragraph(*sizes)]
    drawn = figure(w, name, keys)
    return [opening, paragraph(*sizes, w.say("one_page.picture", figure=drawn.ref)), drawn]


def probabilities(w: Writer, name: str) -> list[Block]:
    if not (keys := shown(w, name)[:MOST_PANELS]):
        return []
    drawn, odds, entry = figure(w, name, keys), Odds(w, name), category_result(w.entries[name])
    variables = Variables(w, name)
    about = [
        w.say("categorical.figure.about", figure=drawn.ref, y=variables.response, items=variables.titles(keys)),
        w.say("categorical.figure.averaged") if len(variables.predictors) > 1 else None,
        w.counted("categorical.figure.commonest", MOST_SERIES) if len(entry["categories"]) > MOST_SERIES else None,
    ]
    crossed = w.listed("categorical.figure.crossed", [variables.title(k) for k in keys if _is_crossed(variables, k)])
    return [paragraph(*about, *(odds.moves(key, False) for key in keys), crossed), drawn]

"""What each plot of the residuals shows, in words. `figure` is the reference to the plot."""

from regreport.report.figures.diagnostics import named_marks
from regreport.report.sections.data.rows import row_names
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.model import ModelResult
from regreport.results.patterns import Bend, Distribution, Order, Patterns, Reason, SpreadPattern

LARGEST_RATIO = 100  # that is worth printing
COARSE_BELOW = 20  # rows, of which a histogram has no shape to speak of
AnyPattern = Bend | SpreadPattern | Distribution | Order


def pattern_of(patterns: Patterns, assumption: str) -> AnyPattern | None:
    found: dict[str, AnyPattern] = {
        "linearity": patterns["bend"],
        "constant_variance": patterns["spread"],
        "normality": patterns["distribution"],
        "independence": patterns["order"],
    }
    return found.get(assumption)


def found_pattern(entry: ModelResult, assumption: str) -> AnyPattern | None:
    return pattern_of(entry["patterns"], assumption) if "patterns" in entry else None


def why(entry: ModelResult, assumption: str) -> Reason | None:
    pattern = found_pattern(entry, assumption)
    return pattern.get("differs") if pattern else None


def _is_unexplained(pattern: AnyPattern) -> bool:
    """Whether a test rejects and no known shape was found, which does not mean that the plot shows nothing."""
    return pattern["shape"] == "none" and pattern.get("differs") in ("unseen", "slight", "predictor", "from_curve")


def reading(w: Writer, name: str, assumption: str, figure: Markup, bend_at: float | None = None) -> list[Markup]:
    """`bend_at` is for a figure whose axis is not the fitted values as they are."""
    patterns = w.entries[name].get("patterns")
    if patterns is None:
        return [w.say("patterns.too_few", figure=figure)]
    pattern = pattern_of(patterns, assumption)
    assert pattern is not None
    n, shape, ratio = w.numbers, pattern["shape"], patterns["spread"]["ratio"] or 1
    values = {
        "at": n.brief(patterns["bend"]["at"], 3) if bend_at is None else n.fixed(bend_at, 1),
        "ratio": n.fixed(ratio, 1) if ratio < LARGEST_RATIO else w.say("patterns.over", limit=LARGEST_RATIO),
        "skewness": n.fixed(patterns["distribution"]["skewness"], 2),
        "run": n.count(patterns["order"]["longest_run"]),
        "correlation": n.fixed(patterns["order"]["autocorrelation"], 2),
        "rows": row_names(w, patterns["apart"]),
    }
    key = shape if pattern["clear"] or shape == "none" else f"faint.{shape}"
    is_elsewhere = assumption == "constant_variance" and pattern.get("differs") == "predictor"
    if _is_unexplained(pattern) and not is_elsewhere:
        key = "rejected_by_unit" if w.models[name].can.is_panel and assumption == "constant_variance" else "rejected"
    elif key == "none" and assumption == "normality" and w.entries[name]["n"] < COARSE_BELOW:
        key = "coarse"
    elif patterns["apart"] and key == "none" and assumption in ("linearity", "constant_variance"):
        key = "but_apart"
    elif patterns["apart"] and not pattern["clear"] and assumption == "constant_variance":
        key = f"faint_but_apart.{shape}"
    said = w.say(f"patterns.{assumption}.{key}", figure=figure, **values)
    return [said, *(rows_apart(w, patterns) if assumption == "normality" and shape != "apart" else [])]


def rows_apart(w: Writer, patterns: Patterns) -> list[Markup]:
    rows = patterns["apart"]
    return [w.say("patterns.apart", len(rows) > 1, rows=row_names(w, rows))] if rows else []


def residual_plot_reading(w: Writer, name: str, figure: Markup) -> list[Markup]:
    """Of residuals against fitted values, for a fit whose assumptions have no tests."""
    patterns = w.entries[name].get("patterns")
    if patterns is None:
        return reading(w, name, "linearity", figure)
    if patterns["bend"]["shape"] == patterns["spread"]["shape"] == "none":
        return [w.say("patterns.no_pattern", figure=figure), *rows_apart(w, patterns)]
    shown = [
        a for a in ("linearity", "constant_variance") if (found := pattern_of(patterns, a)) and found["shape"] != "none"
    ]
    return [*(said for a in shown for said in reading(w, name, a, figure)), *rows_apart(w, patterns)]


def residual_figure(w: Writer, name: str, caption: str) -> list[Block]:
    if w.entries[name]["perfect_fit"]:
        return []
    rows = w.models[name].rows
    marks = named_marks(w, rows.numbers, rows.fitted, rows.residuals, rows.residuals)
    plot = w.plot("fitted", "residual", points=(rows.fitted, rows.residuals), levels=[0], marks=marks)
    figure = w.figure("residuals", w.caption(caption, name), plot)
    return [paragraph(*residual_plot_reading(w, name, figure.ref)), figure]


def why_it_differs(w: Writer, name: str, assumption: str) -> Markup | None:
    """Where the plot and the tests point different ways."""
    entry = w.entries[name]
    patterns = entry.get("patterns")
    if not patterns or not (pattern := pattern_of(patterns, assumption)) or "differs" not in pattern:
        return None
    rows, columns = row_names(w, patterns["apart"]), predictors_with_pattern(patterns, assumption)
    values = {"n": w.numbers.count(entry["n"]), "rows": rows, "items": w.list([*map(w.column, columns)])}
    reason, values["p"] = pattern["differs"], w.p(pattern.get("p_without"))
    if reason == "unseen":  # the figure may well show a shape that has no name here
        return None
    if (assumption, reason) == ("constant_variance", "predictor"):
        return w.say("patterns.differs.spread_in_predictor", **values)
    return w.say(f"patterns.one_row.{assumption}" if reason == "one_row" else f"patterns.differs.{reason}", **values)


def _along_predictors(patterns: Patterns, assumption: str) -> dict[str, str]:
    """The clear shapes, by column."""
    is_bend = assumption == "linearity"
    found = {name: along["bend"] if is_bend else along["spread"] for name, along in patterns["by_predictor"].items()}
    return {name: pattern["shape"] for name, pattern in found.items() if pattern["clear"]}


def predictors_with_pattern(patterns: Patterns, assumption: str) -> list[str]:
    return [*_along_predictors(patterns, assumption)]


def predictor_reading(w: Writer, patterns: Patterns, assumption: str, figure: Markup) -> list[Markup]:
    shapes = _along_predictors(patterns, assumption)
    if not shapes and (pattern := pattern_of(patterns, assumption)) and _is_unexplained(pattern):
        return [w.say(f"patterns.{assumption}.rejected", figure=figure)]
    sentences = []
    for shape in dict.fromkeys(shapes.values()) or ["none"]:
        items = w.list([w.column(name) for name in shapes if shapes[name] == shape])
        sentences.append(w.say(f"patterns.by_predictor.{assumption}.{shape}", figure=figure, items=items))
    return sentences


def box_reading(w: Writer, name: str, figure: Markup) -> Markup:
    patterns = w.entries[name].get("patterns")
    if patterns is None:
        return w.say("patterns.too_few", figure=figure)
    shape, rows = patterns["distribution"]["shape"], row_names(w, patterns["apart"])
    return w.say(f"patterns.box.{shape if patterns['distribution']['clear'] else 'none'}", figure=figure, rows=rows)

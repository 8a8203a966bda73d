"""What a student must do to the data, told from the spec alone so that it gives no result away."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from regreport.data.preparing.time_order import has_lag
from regreport.formula.syntax import Name
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.pages.definitions import asked_tests, definitions, fold_numbers, split_order
from regreport.grading.slots import slots_of
from regreport.methods import FITS
from regreport.report.formats.r.calls import covariance_call, with_packages
from regreport.report.formats.r.slots import estimator_code
from regreport.report.writing import Block, Items, Markup, Subsection, Writer, code, joined, paragraph
from regreport.spec.fields import pick
from regreport.spec.model import Model


def is_random(w: Writer) -> bool:
    draws = any(model.can.is_random or model.spec.search for model in w.models.values())
    return bool(w.spec.data.split or w.results["folds"] or draws or any("rnorm" in text for text in _expressions(w)))


def task(
    w: Writer, assignment: LoadedAssignment, source: str, seed: int | None, withheld: Sequence[str] = ()
) -> list[Block]:
    """`source` names the sentence that says where the data is."""
    steps, folds, items = list(_steps(w, seed)), w.results["folds"], assignment.items
    opening = paragraph(
        w.say(f"class.task.{source}", file=code("data.csv")),
        w.say("class.task.withheld", items=w.list([*map(code, withheld)])) if withheld else None,
        w.say("class.task.seed", seed=seed) if seed else None,
        w.say("class.task.seed_in_r", code=code(f"set.seed({seed})")) if seed else None,
        w.say("class.task.prepare") if steps else None,
    )
    models = [joined(*_model(w, name, model)) for name, model in w.spec.models.items()]
    closing = paragraph(
        w.say("selection.dot") if any(model.has_dot for model in w.spec.models.values()) else None,
        w.say("class.task.complete_rows"),
        *_conventions(w),
        _choice(w),
        w.say("class.task.level", alpha=w.alpha) if w.has_tests else None,
        w.say("class.task.folds", folds=folds) if folds else None,
        w.say("class.task.folds_in_r", data=code("d"), code=fold_numbers(w, seed, folds)) if folds else None,
        w.say("class.task.rounding"),
    )
    analysis: list[Block] = [paragraph(w.say("class.task.fit", len(models) > 1)), Items(models), closing]
    analysis += [*asked_tests(w, items), *_cases(w, [*assignment.common_files]), *definitions(w, items)]
    return [
        Subsection(w.say("class.task.data"), [opening, *([Items(steps, numbered=True)] if steps else []), *_legend(w)]),
        Subsection(w.say("class.task.analysis"), analysis),
    ]


def _conventions(w: Writer) -> Iterator[Markup]:
    """Where the spec's words mean something else in R or in a book."""
    steps, texts = w.spec.data, " ".join(_expressions(w))
    needed = {
        "lag": has_lag(texts),
        "skip_missing": bool(w.results["data"]["missing"]) and any(call in texts for call in ("mean(", "sd(")),
        "winsorize": "winsorize(" in texts,
        "no_score": bool(steps.scales),
        "dates": any(column["type"] == "date" for column in w.results["data"]["columns"].values()),
        "training_only": bool(steps.split or w.results["folds"]),
    }
    return (w.say(f"class.task.conventions.{key}") for key, is_needed in needed.items() if is_needed)


def _expressions(w: Writer) -> list[str]:
    return [*w.spec.data.derive.values(), w.spec.data.filter or "", *(m.formula for m in w.spec.models.values())]


def _steps(w: Writer, seed: int | None) -> Iterator[Markup]:
    def say(key: str, /, **values: object) -> Markup:
        return w.say(f"class.task.steps.{key}", False, **values)

    def changes(pairs: Mapping[str, str | None]) -> Markup:
        return Markup(", ").join(w.say("data.steps.change", old=code(a), new=code(b or "NA")) for a, b in pairs.items())

    def names(items: list[str]) -> Markup:
        return Markup(", ").join(map(code, items))

    def factors(columns: Iterable[str]) -> Iterator[Markup]:
        for name in columns:
            if (kind := steps.types.get(name)) and kind.type == "factor":
                first = kind.reference or (kind.levels and kind.levels[0])
                yield joined(say("factor", column=code(name)), say("reference", level=code(first)) if first else None)

    steps = w.spec.data
    if pairs := {old: new for old, new in w.analysis.data.renamed.items() if old != new}:
        yield say("rename", items=changes(pairs))
    alike: dict[Markup, list[str]] = {}  # a questionnaire's items share one recoding
    for name, values in steps.recode.items():
        alike.setdefault(changes(values), []).append(name)
    for recoding, columns in alike.items():
        yield say("recode", column=names(columns), items=recoding)
    yield from factors(name for name in steps.types if name not in steps.computed)
    if w.analysis.data.is_reversed:
        yield say("oldest_first")
    if steps.sort:
        line = w.analysis.data.timeline
        is_by_time = line is not None and not {*line.clock.columns}.isdisjoint(steps.sort)
        yield joined(say("sort", items=names(steps.sort)), say("by_calendar") if is_by_time else None)
    if steps.panel:
        yield w.say("units.task.panel", unit=code(steps.panel.unit), time=code(steps.panel.time))
    elif w.analysis.data.table.series is not None:
        yield say("series", items=names([*w.analysis.data.unit]))
    for name, scale in steps.scales.items():
        ends = dict(zip(("low", "high"), map(w.numbers.brief, scale.range or ()), strict=False))
        turned = say("reverse", items=names(scale.reverse), **ends) if scale.reverse else None
        yield joined(say(scale.score, column=code(name), items=names(scale.items)), turned)
    for name, expression in steps.derive.items():
        yield say("derive", column=code(name), expression=code(expression))
    yield from factors(steps.computed)
    if steps.filter:
        yield say("filter", expression=code(steps.filter))
    label = [steps.row_label] if steps.row_label and steps.row_label not in w.results["data"]["columns"] else []
    if dropped := list(dict.fromkeys([*steps.drop, *label])):  # in R, a `.` would take the rows' labels in
        yield say("drop", items=names(dropped))
    if steps.split:
        key = "split" if w.analysis.data.times is None else "split_in_order"
        shares = say(key, **{part: w.numbers.level(share) for part, share in steps.split})
        yield joined(
            shares,
            w.say(
                "units.task.split" if steps.panel else "class.task.split_in_r",
                data=code("d"),
                code=split_order(w, seed),
            ),
        )


def _legend(w: Writer) -> list[Block]:
    labels, units = w.spec.data.labels, w.spec.data.units
    rows = [
        [code(name), pick(labels.get(name, {}), w.language), pick(units.get(name, {}), w.language)][: 2 + bool(units)]
        for name in dict.fromkeys([*labels, *units])
    ]
    heads = w.heads("variable", "label", "unit")[: 2 + bool(units)]
    if not rows:
        return []
    table = w.table(w.say("data.variables_caption"), heads, rows, len(heads))
    return [paragraph(w.say("class.task.legend", table=table.ref)), table]


def _model(w: Writer, name: str, model: Model) -> Iterator[Markup]:
    def say(key: str, /, **values: object) -> Markup:
        return w.say(f"class.task.model.{key}", False, **values)

    yield say("formula", name=code(name), formula=code(model.formula), fit=w.say(f"fits.{model.fit}"))
    if call := estimator_code(model.fit).sheet_call(model):
        yield w.say("class.task.in_r", code=code(with_packages(call)))
    yield from slots_of(model.fit).on_sheet(w, model)
    if select := model.select:
        method = f"both_{select.start or 'empty'}" if select.method == "both" else select.method
        yield say("select", how=w.say(f"selection.names.{method}", criterion=w.say(f"selection.criteria.{select.by}")))
        if select.by == "p_value":
            yield say("limits", enter=w.numbers.brief(select.enter), remove=w.numbers.brief(select.remove))
        if select.keep:
            yield say("keep", items=w.list([code(term) for term in select.keep]))
    if model.given_weights:
        yield say("weights", value=code(model.given_weights))
    if kind := model.standard_errors:
        yield say("standard_errors", value=code(kind))
        panel = w.spec.data.panel
        cluster = model.cluster or (panel.unit if panel else "")
        if panel and kind == "newey_west":
            yield w.say("units.newey_west")
        elif not FITS[model.fit].is_panel:
            yield say("sandwich", code=code(with_packages(covariance_call(kind, cluster=f"~ {Name(cluster)}"))))
        if kind == "clustered":
            yield w.say("units.task.clustered", column=code(cluster))
    if model.transform:
        yield from (say("box_cox"), say("box_cox_formula"), *([say("box_cox_first")] if model.select else []))
    if isinstance(model.exclude, list):
        yield from (say("rows", items=w.list([str(row) for row in model.exclude])), say("rows_first"))
    elif model.exclude:
        yield from (say(model.exclude), say("once"))
    if model.estimates_weights:
        yield say("estimated_weights", code=code("1 / fitted(lm(abs(resid(m0)) ~ fitted(m0)))^2"))
        if model.select or model.transform:
            yield say("estimated_weights_last")
        if isinstance(model.exclude, str):
            yield say("estimated_weights_again")


def _choice(w: Writer) -> Markup | None:
    if len(w.spec.models) == 1:
        return None
    if w.spec.choose in w.spec.models:
        return w.say("class.task.named", name=code(w.spec.choose))
    choice = w.results["choice"]
    if len(ranked := [*choice["scores"]]) < 2:
        return w.say("class.task.named", name=code(w.results["chosen"]))
    criterion, has_power = w.say(f"heads.{choice['by']}"), any(w.spec.models[name].transform for name in ranked)
    return joined(
        w.say("class.task.choose", criterion=criterion)
        if len(ranked) == len(w.spec.models)
        else w.say("class.task.best_among", criterion=criterion, items=w.list([*map(code, ranked)])),
        w.say("class.task.power_counts") if has_power and choice["by"] in ("aic", "bic") else None,
        w.say(f"class.task.measured.{choice['on']}") if choice["on"] else None,
        *(w.say(f"class.task.{key}") for key in ("shared_rows", "rescaled", "recentred", "unweighted") if choice[key]),
    )


def _cases(w: Writer, files: list[str]) -> list[Block]:
    predict = w.spec.predict
    interval = w.say(f"class.task.{predict.interval}", level=w.numbers.level(predict.level))
    if predict.rows:
        cases = [Markup("; ").join(code(f"{name} = {value}") for name, value in row.items()) for row in predict.rows]
        return [paragraph(interval, w.say("class.task.cases")), Items(cases, numbered=True)]
    if predict.grid:
        grid = w.say("class.task.grid", items=w.list([code(name) for name in predict.grid]))
        return [paragraph(interval, grid, w.say("class.task.typical"))]
    return [paragraph(interval, w.say("class.task.cases_file", file=code(files[0])))] if files else []

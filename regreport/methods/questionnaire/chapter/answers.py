"""How the items were answered, and where the scores lie between low and high."""

import math

from regreport.methods.questionnaire.chapter.respondents import percent
from regreport.methods.questionnaire.chapter.scales import analysed
from regreport.methods.questionnaire.chapter.wording import quoted, statement
from regreport.methods.questionnaire.results import CATEGORIES, Category, ScaleResult
from regreport.report.naming import exact
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Cell, Markup, Row, TableBlock, Writer, paragraph


def answers(w: Writer) -> list[Block]:
    if not (scales := analysed(w)):
        return []
    blocks = _scores(w, {name: scale for name, scale in scales.items() if scale["categories"]})
    for name, scale in scales.items():
        table = _items_table(w, name, scale)
        opening = _leaning(w, name, scale, table)
        extremes = [] if w.spec.report.base == "thesis" else _extreme_items(w, scale)  # a thesis discusses them later
        blocks += [paragraph(opening, *_item_categories(w, scale), *extremes), table]
    return blocks


def _leaning(w: Writer, name: str, scale: ScaleResult, table: TableBlock) -> Markup:
    """To which side of the middle score the answers fall."""
    n, known = w.numbers, {"table": table.ref, "variable": w.column(name)}
    if not (found := scale["categories"]):
        return w.say("item_answers.table", n=n.count(scale["n"]), **known)
    middle = n.brief((found["edges"][0] + found["edges"][3]) / 2)
    above, below = percent(w, found["above_middle"]), percent(w, found["below_middle"])
    return w.say("item_answers.leaning", above=above, below=below, middle=middle, **known)


def discussed(w: Writer, column: str) -> list[Markup | None]:
    """What the answers tell about a variable, if it is a scale."""
    if not (scale := analysed(w).get(column)):
        return []
    found, variable = scale["categories"], w.column(column)
    if found is None:
        return []
    figures = {"category": _category(w, found["of_mean"]), "mean": w.numbers.statistic(found["mean"])}
    return [w.say("categories.of_scale", variable=variable, **figures), _lowest_item(w, scale)]


def _lowest_item(w: Writer, scale: ScaleResult) -> Markup | None:
    """Of the valid ones, since only they measure the variable."""
    means = {key: item["mean"] for key, item in scale["items"].items() if item["valid"]}
    lowest = [key for key in means if math.isclose(means[key], min(means.values()), rel_tol=1e-12)]
    if len(lowest) == len(means):
        return None
    key = "item_answers.lowest_" + ("of_all" if scale["valid"] else "valid")
    return w.listed(key, _named(w, lowest, scale), mean=w.numbers.statistic(means[lowest[0]]))


def _named(w: Writer, items: list[str], scale: ScaleResult) -> list[Markup]:
    return [quoted(w, items[0], scale)] if len(items) == 1 else [*map(exact, items)]


def _item_categories(w: Writer, scale: ScaleResult) -> list[Markup | None]:
    """The items outside the commonest category, by name."""
    groups = {c: [exact(key) for key, item in scale["items"].items() if item["category"] == c] for c in CATEGORIES}
    *fewer, most = sorted(CATEGORIES, key=lambda category: len(groups[category]))
    if not groups[most]:
        return []
    named = [w.listed("categories.of_items", groups[c], category=_category(w, c)) for c in fewer]
    return named if any(named) else [w.say("categories.of_all_items", category=_category(w, most))]


def _category(w: Writer, category: Category | None) -> Markup:
    return w.say(f"categories.names.{category}") if category else Markup()


def _share(w: Writer, count: int, total: int) -> Markup:
    """A count over its percentage, in one cell so that no page comes between them. Of 100, they are the same."""
    if total == 100:
        return Markup(w.numbers.count(count))
    return Markup("{}<br>({})").format(w.numbers.count(count), percent(w, count / total))


def _largest_groups(w: Writer, scales: dict[str, ScaleResult]) -> list[Markup | None]:
    """Where most respondents are in another category than the mean."""
    named: dict[Category, list[Markup]] = {}
    for name, scale in scales.items():
        if found := scale["categories"]:
            counts = found["respondents"]
            *_, second, first = sorted(CATEGORIES, key=counts.__getitem__)
            if first != found["of_mean"] and counts[first] > counts[second]:
                share = percent(w, counts[first] / scale["n"])
                named.setdefault(first, []).append(Markup("{} ({})").format(w.column(name), share))
    return [w.listed("categories.largest", names, category=_category(w, c)) for c, names in named.items()]


def _scores(w: Writer, scales: dict[str, ScaleResult]) -> list[Block]:
    n = w.numbers
    rows: list[Row] = []
    rules: dict[Markup, list[Markup]] = {}
    by_category: dict[Category, list[Markup]] = {}
    for name, scale in scales.items():
        found = scale["categories"]
        assert found is not None
        counts = [_share(w, found["respondents"][category], scale["n"]) for category in CATEGORIES]
        mean, category = n.statistic(found["mean"]), found["of_mean"]
        rows.append([capital(w.column(name)), mean, capital(_category(w, category)), *counts])
        low, first, second, high = found["edges"]
        edges = {"low": n.brief(low), "high": n.brief(high), "width": n.statistic(first - low)}
        key = "categories.rule" if scale["range"] else "categories.observed_rule"
        rule = w.say(key, first=n.statistic(first), second=n.statistic(second), **edges)
        rules.setdefault(rule, []).append(w.column(name))
        by_category.setdefault(category, []).append(w.column(name))
    if not rows:
        return []
    counted = [Cell(capital(_category(w, category)), group=w.say("categories.counted")) for category in CATEGORIES]
    heads: Row = [*w.heads("variable", "categories.mean", "categories.head"), *counted]
    table = w.table(w.say("categories.caption"), heads, rows)
    told = [
        w.listed("categories.rule_for", names, rule=rule) if len(rules) > 1 else rule for rule, names in rules.items()
    ]
    readings = [
        w.listed("categories.of_means", by_category.get(category, []), category=_category(w, category))
        for category in reversed(CATEGORIES)
    ]
    if len(by_category) == 1 and len(scales) > 1:
        readings = [w.say("categories.all_alike", category=_category(w, *by_category))]
    opening = w.say("categories.table", table=table.ref)
    return [paragraph(w.say("categories.method"), *told, opening, *readings, *_largest_groups(w, scales)), table]


def _items_table(w: Writer, name: str, scale: ScaleResult) -> TableBlock:
    n, items = w.numbers, scale["items"]
    options, statements = next(iter(items.values()))["counts"] or {}, {item: statement(w, item) for item in items}
    is_worded, is_sorted = any(statements.values()), bool(scale["categories"])
    lead = w.heads("item", "item_wording") if is_worded else w.heads("item")
    group = w.say("heads.item_counts_of_100" if scale["n"] == 100 else "heads.item_counts")
    counted = [Cell(n.brief(float(option)), group=group) for option in options]
    rows: list[Row] = [
        [
            exact(key),
            *[capital(Markup.escape(statements[key]))] * is_worded,
            *(_share(w, count, scale["n"]) for count in (item["counts"] or {}).values()),
            n.statistic(item["mean"]),
            *[capital(_category(w, item["category"]))] * is_sorted,
        ]
        for key, item in items.items()
    ]
    heads: Row = [*lead, *counted, *w.heads("mean", *["categories.head"] * is_sorted)]
    notes = [w.listed("item_answers.reversed", [*map(exact, scale["reverse"])])]
    return w.table(w.say("item_answers.caption", variable=w.column(name)), heads, rows, len(lead), notes)


def _extreme_items(w: Writer, scale: ScaleResult) -> list[Markup | None]:
    def about(key: str, mean: float) -> Markup | None:
        tied = [name for name, item in scale["items"].items() if math.isclose(item["mean"], mean, rel_tol=1e-12)]
        return w.listed(f"item_answers.{key}", _named(w, tied, scale), mean=w.numbers.statistic(mean))

    means = [item["mean"] for item in scale["items"].values()]
    if None in means:
        return []
    if math.isclose(max(means), min(means), rel_tol=1e-12):
        return [about("equal", means[0])]
    ends = [key for key, item in scale["items"].items() if item["mean"] in (max(means), min(means))]
    invalid = [exact(key) for key in ends if not scale["items"][key]["valid"]]
    return [about("highest", max(means)), about("lowest", min(means)), w.listed("item_answers.invalid", invalid)]

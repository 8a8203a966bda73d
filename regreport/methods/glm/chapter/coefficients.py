"""A generalized linear model's link, equation, coefficients and ratios."""

from collections.abc import Mapping

from regreport.methods.glm.chapter.counts import about_offset
from regreport.methods.glm.chapter.marginal import marginal_effects
from regreport.methods.glm.chapter.ratios import is_named_by_label, outcome, ratio_text
from regreport.methods.glm.chapter.separation import separation
from regreport.methods.glm.results import glm_result, quasi_poisson
from regreport.report.sections.model import equation
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.coefficients import P_COLUMN, about_table, after_table, estimate_cells, row_titles
from regreport.report.sections.model.dummies import folded_note, folded_rows
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, Markup, Row, Subsection, TableBlock, Writer, paragraph
from regreport.results.estimates import Coefficient
from regreport.results.model import ModelResult
from regreport.results.scatter import exposure


def link(w: Writer, name: str) -> Markup:
    model = w.models[name]
    entry = w.entries[name]
    said = [
        w.say("glm.theta.link" if "theta" in entry else f"glm.{model.spec.fit}.link", y=outcome(w, model)),
        w.say("glm.penalized.about") if "penalized" in entry else None,
        about_offset(w, name),
    ]
    return Markup(" ").join(filter(None, said))


def why_not_converged(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    return separation(w, name, advice) or [w.say("glm.unsettled")]


def coefficients(w: Writer, name: str) -> list[Subsection]:
    if w.entries[name]["converged"]:
        return [Subsection(w.say("headings.coefficients"), [*fitted_equation(w, name), *table_and_readings(w, name)])]
    why = paragraph(*caveats(w, name), *why_not_converged(w, name, True), w.say("glm.withheld"))
    return [
        Subsection(w.say("glm.headings.not_converged"), [paragraph(*_opening(w, name), incomplete_rows(w, name)), why])
    ]


def _opening(w: Writer, name: str) -> list[Markup | None]:
    model, entry, n = w.models[name], glm_result(w.entries[name]), w.numbers
    if "events" not in entry:
        return [link(w, name)]
    key = "glm.coded_events" if is_named_by_label(w, model) else "glm.events"
    return [link(w, name), w.say(key, count=n.count(entry["events"]), n=n.count(entry["n"]))]


def fitted_equation(w: Writer, name: str) -> list[Block]:
    return equation.fitted_equation(w, name, *_opening(w, name), counted="events" not in w.entries[name])


def table_and_readings(w: Writer, name: str) -> list[Block]:
    entry = glm_result(w.entries[name])
    table = _table(w, name, entry["coefficients"], "t" if entry["fit"] == "gamma" else "z", "coefficients.caption")
    ratios = w.say(f"glm.{entry['fit']}.ratios") if entry["terms"] else None
    blocks: list[Block] = [
        paragraph(*separation(w, name, True), w.say("glm.separation.symbol") if entry["separated"] else None),
        paragraph(*about_table(w, name, table, "glm.penalized.table" if "penalized" in entry else "glm.table", ratios)),
        table,
    ]
    if quasi := quasi_poisson(entry):
        wider = _table(w, name, quasi["coefficients"], "t", "glm.overdispersion.caption")
        blocks += [paragraph(w.say("glm.overdispersion.table", poisson=table.ref, table=wider.ref)), wider]
    return [
        *blocks,
        *marginal_effects(w, name, row_titles(w, name).__getitem__),
        *after_table(w, name),
        paragraph(*disagreements(w, name)),
    ]


def ratio_cells(w: Writer, entry: ModelResult, row: Coefficient) -> list[str]:
    """The ratio that the model's scale names, and its limits. A latent scale has none."""
    if entry["effect_scale"] == "latent":
        return []
    found = (row.get(f"{entry['effect_scale']}{end}") for end in ("", "_lower", "_upper"))
    # As plain text, a ratio keeps the decimals that the sentences give it, however small the intercept's is.
    return ["".join(ratio_text(w, ratio if isinstance(ratio, float) else None)) for ratio in found]


def _table(w: Writer, name: str, coefficients: Mapping[str, Coefficient], statistic: str, caption: str) -> TableBlock:
    n, entry, titles = w.numbers, w.entries[name], row_titles(w, name)
    kind, is_deciding = entry["fit"], coefficients is not entry["coefficients"] or not quasi_poisson(entry)

    def cells(term: str) -> Row:
        row = coefficients[term]
        limits = w.estimated(name, row["estimate"], row["std_error"], row["lower"], row["upper"])[2:]
        return [titles[term], *estimate_cells(w, row, name), *(ratio_cells(w, entry, row) or limits)]

    rows = folded_rows(w, name, cells, P_COLUMN if is_deciding else None)
    letter, ratios = Markup("<i>{}</i>").format(statistic), (f"glm.{kind}.head", "lower", "upper")
    is_latent = entry["effect_scale"] == "latent"
    heads = [*w.heads("term", "estimate", "std_error"), letter, *w.heads("p", *ratios[is_latent:])]
    notes = [
        w.say(
            "glm.penalized.note" if "penalized" in entry else "glm.note",
            level=n.level(1 - w.spec.alpha),
            name=w.say(f"glm.{kind}.ratio"),
        ),
        w.say("rate.intercept" if exposure(w.models[name]) else f"glm.{kind}.intercept")
        if entry["intercept"] and not is_latent
        else None,
        folded_note(w, name) if is_deciding else None,
        w.dashes(rows),
    ]
    return w.table(w.caption(caption, name), heads, rows, notes=notes)


def term_test(w: Writer, name: str) -> Markup | None:
    """The name of the test that the conclusions about terms rest on."""
    tests = [found["test"] for found in w.entries[name]["findings"].values() if found["test"]]
    return w.say(f"glm.term_tests.{tests[0]}") if tests else None


def disagreements(w: Writer, name: str) -> list[Markup]:
    """A coefficient is tested by Wald's test and a term by its deviance. The two can disagree."""
    model, entry, said = w.models[name], w.entries[name], []
    for term, own in zip(model.formula.terms, model.terms, strict=True):
        whole = entry["findings"][own.label]
        if whole["disputed_by"] is None or whole["overturned_by"] or own.within:  # then they test different things
            continue
        estimated = [index for index in own.columns if model.columns[index].name not in entry["aliased"]]
        key = "glm.two_tests.term_only" if whole["significant"] else "glm.two_tests.coefficient_only"
        key = "glm.penalized.two_tests" if "penalized" in entry else key
        names = {"term": w.term(term), "coefficient": coefficient_name(w, whole["disputed_by"])}
        p, wald = w.p(whole["p_value"]), w.p(entry["coefficient_findings"][whole["disputed_by"]]["p_value"])
        said.append(w.say(key, len(estimated) > 1, test=term_test(w, name), p=p, wald=wald, **names))
    return (
        [*said, w.say("glm.two_tests.decides", test=term_test(w, name))] if said and "penalized" not in entry else said
    )

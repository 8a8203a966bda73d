"""An ordinal or a multinomial model in a thesis, with the tables of SPSS's PLUM and NOMREG."""

from regreport.methods.categorical.chapter import estimates, tests
from regreport.methods.categorical.chapter.odds import readings
from regreport.methods.categorical.chapter.probabilities import probabilities
from regreport.methods.categorical.results import category_result
from regreport.report.kinds.thesis import likelihood
from regreport.report.kinds.thesis.assumptions import in_full
from regreport.report.kinds.thesis.slots import Thesis
from regreport.report.sections.assumptions.account import tests_of, that_ran
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.slots import nothing
from regreport.report.writing import Block, Cell, Row, Subsection, TableBlock, paragraph
from regreport.results.estimates import Coefficient


def assumptions(names: Names) -> list[Subsection]:
    w, name, entry = names.w, names.name, category_result(names.entry)
    if not entry["converged"]:
        return []
    return [
        *in_full(names, ["no_collinearity"] if that_ran(tests_of(w, name, "no_collinearity")) else []),
        Subsection(w.say("categorical.thesis.parallel"), tests.parallel_lines(w, name)),
        *likelihood.overall_fit(names, entry["null_deviance"], entry["deviance"]),
        Subsection(w.say("categorical.thesis.goodness"), tests.goodness_of_fit(w, name, always=True)),
    ]


def _estimates(names: Names) -> TableBlock:
    w, n, fit = names.w, names.w.numbers, names.entry["fit"]

    def figures(row: Coefficient) -> Row:
        z = row["statistic"]
        b, error = w.estimated(names.name, row["estimate"], row["std_error"])
        return [b, error, n.statistic(z and z * z), w.p_cell(row["p_value"])]

    rows = estimates.estimate_rows(w, names.name, lambda column: capital(names.column(column.name)), figures)
    keys = [f"categorical.thesis.heads.{key}" for key in ("b", "error", "wald", "sig", "exp")]
    span = names.say("heads.exp_interval", level=n.level(1 - w.spec.alpha))
    limits = [
        Cell(head, group=span) for head in w.heads("categorical.thesis.heads.lower", "categorical.thesis.heads.upper")
    ]
    heads: Row = [*w.heads(f"categorical.{fit}.group", "variable", *keys), *limits]
    notes = [names.say("notes.dependent"), w.say("categorical.thesis.df"), *estimates.table_notes(w, names.name, rows)]
    return w.table(w.caption("categorical.thesis.caption", names.name), heads, rows, 2, notes)


def equation(names: Names) -> list[Subsection]:
    w, name, entry = names.w, names.name, names.entry
    if not entry["converged"]:
        return estimates.not_converged(w, name)
    table, fit = _estimates(names), entry["fit"]
    blocks: list[Block] = [
        paragraph(*estimates.opening(w, name), w.say("categorical.thesis.table", table=table.ref), *caveats(w, name)),
        table,
        paragraph(w.say(f"categorical.{fit}.equations", n=w.numbers.count(entry["n"]))),
        *estimates.equations(w, name, names.typeset),
        estimates.doubts(w, name),
        paragraph(w.say(f"categorical.{fit}.direction") if entry["terms"] else None),
        *readings(w, name),
    ]
    return [
        Subsection(w.say(f"categorical.{fit}.title"), blocks),
        Subsection(w.say("categorical.headings.figure"), probabilities(w, name)),
    ]


def partial(names: Names) -> list[Subsection]:
    if not (found := category_result(names.entry)["likelihood_ratios"]):
        return []
    dfs = {term: test["df"] for term, test in found["partial"].items()}
    return likelihood.term_tests(names, dfs, remarks=tests.disagreements(names.w, names.name))


def omnibus(names: Names) -> list[Subsection]:
    found = category_result(names.entry)["likelihood_ratios"]
    return likelihood.omnibus(names, found["overall"]["df"], found["critical"]) if found else []


def determination(names: Names) -> list[Subsection]:
    entry = category_result(names.entry)
    return likelihood.model_summary(names, entry["deviance"], entry) if entry["converged"] else []


def _no_steps(names: Names) -> TableBlock:
    raise NotImplementedError


SLOTS = Thesis(
    classical_assumptions=assumptions,
    regression_equation=equation,
    t_test=partial,
    f_test=omnibus,
    determination=determination,
    contributions=nothing,
    has_steps=lambda names: False,
    steps_table=_no_steps,
    left_out=nothing,
)

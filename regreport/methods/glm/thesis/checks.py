"""What comes before the coefficients: the coding of the response, collinearity, and whether the model fits."""

from regreport.methods.glm.chapter.deviance import overdispersion
from regreport.methods.glm.chapter.ratios import outcome, outcomes
from regreport.methods.glm.results import glm_result
from regreport.report.kinds.thesis.assumptions import in_full, in_one_table
from regreport.report.kinds.thesis.likelihood import is_first, overall_fit
from regreport.report.kinds.thesis.scope import earlier
from regreport.report.sections.assumptions.account import skip_sentences, tests_of, that_ran, unsuited_tests
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Row, Subsection, paragraph
from regreport.results.checks import reported_verdicts


def assumptions(names: Names) -> list[Subsection]:
    """A later model has its tests in one table."""
    w, entry = names.w, glm_result(names.entry)
    tests = {a: tests_of(w, names.name, a) for a in names.model.can.assumes if a in reported_verdicts(entry)}
    tested = [a for a in tests if that_ran(tests[a])]
    skipped = paragraph(*skip_sentences(w, tests.get("no_collinearity", {})), *unsuited_tests(w, names.name))
    spread = Subsection(w.say("glm.headings.overdispersion"), overdispersion(w, names.name))
    if not is_first(names):
        in_brief = in_one_table(names, tested) if tested else []
        blocks: list[Block] = [*in_brief, *([skipped] if skipped.sentences else []), *spread.blocks]
    else:
        is_plain = "events" in entry and "penalized" not in entry  # then the deviance is -2 log likelihood
        blocks = [
            *([skipped] if skipped.sentences else []),
            *in_full(names, [a for a in tested if a == "no_collinearity"]),
            *(overall_fit(names, entry["null_deviance"], entry["deviance"]) if is_plain else []),
            *in_full(names, [a for a in tested if a != "no_collinearity"]),
            spread,
        ]
    return [*_coding(names), Subsection(names.say("glm.checks"), blocks)]


def _coding(names: Names) -> list[Subsection]:
    """SPSS's Dependent Variable Encoding, once for each event."""
    w, n, entry = names.w, names.w.numbers, glm_result(names.entry)
    if "events" not in entry or any(w.entries[other]["response"] == entry["response"] for other in earlier(names)):
        return []
    counts = entry["n"] - entry["events"], entry["events"]
    rows: list[Row] = [
        [level, n.count(code), n.count(count), n.percent(count / entry["n"])]
        for code, (level, count) in enumerate(zip(outcomes(w, names.model), counts, strict=True))
    ]
    rows.append([*w.heads("total"), "", n.count(entry["n"]), n.percent(1)])
    key = "glm.coding" if names.model.data.training is None else "glm.training_coding"
    table = w.table(names.say(f"{key}.caption"), names.heads("category", "code", "frequency", "percent"), rows)
    values = {"event": outcome(w, names.model), "fit": w.say(f"fits.{entry['fit']}"), "table": table.ref}
    about = names.say(f"{key}.about", share=rows[1][3], **values)
    return [Subsection(names.say("glm.coding.title"), [paragraph(about), table])]

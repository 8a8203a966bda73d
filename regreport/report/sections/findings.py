"""The summary and the conclusion, which speak of the concluding model: what the response goes with, and by how much."""

from regreport.core.arrays import TermColumns
from regreport.formula.syntax import Name, Node
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.meaning import Meanings
from regreport.report.sections.model.names import spoken
from regreport.report.sections.predictions.accuracy import expected_error
from regreport.report.sections.remedies.method import remedy_conclusion, remedy_findings
from regreport.report.sections.remedies.overturned import objections, replacements, undecided
from regreport.report.slots import chapter_of, meanings_of, procedure_doubts
from regreport.report.writing import Block, Items, Markup, Writer, joined, paragraph
from regreport.results.findings import standing
from regreport.results.forms import Forms

MOST_SIZES = 6


def summary(w: Writer) -> list[Block]:
    name = w.concluding
    model, entry, chapter = w.models[name], w.entries[name], chapter_of(w, name)
    subject = {"response": spoken(w, model.transform.original), "n": w.numbers.count(entry["n"])}
    key = "findings.opening" if model.data.training is None else "findings.opening_split"
    opening = w.say(key, method=w.say(f"fits.{entry['fit']}"), **subject)
    points = [
        joined(*caveats(w, name)),
        *(chapter.summary(w, name) if entry["converged"] else [joined(*chapter.why_not_converged(w, name, False))]),
        joined(*remedy_findings(w, name)),
        joined(*prediction_error(w, caution=False)),
    ]
    return [paragraph(opening, *choice_sentences(w)[:1], *moved(w)), Items([point for point in points if point])]


def conclusion(w: Writer) -> list[Block]:
    name = w.concluding
    entry, chapter = w.entries[name], chapter_of(w, name)
    own = chapter.conclusion(w, name) if entry["converged"] else [joined(*chapter.why_not_converged(w, name, True))]
    points = [
        joined(*(moved(w) or [_basis(w)]), *remedy_conclusion(w, name), own[0], *caveats(w, name)),
        *own[1:],
        joined(*procedure_doubts(w, name)),
        joined(*prediction_error(w, caution=True)),
    ]
    blocks: list[Block] = [paragraph(w.say("findings.conclusion")), Items([p for p in points if p], numbered=True)]
    return [*blocks, paragraph(w.say("findings.not_causal"))] if entry["terms"] and entry["converged"] else blocks


def moved(w: Writer, changes: bool = True) -> list[Markup | None]:
    """Why the conclusions do not rest on the chosen model, if they do not."""
    why = replacements(w, w.results["chosen"], changes)
    return [w.say("findings.named", model=w.model(w.concluding)), *why] if why else []


def prediction_error(w: Writer, caution: bool) -> list[Markup | None]:
    """Only the chosen model is tried on the test rows."""
    chosen = w.results["chosen"]
    is_tried = chosen != w.concluding and "test" in w.entries[chosen]["errors"]
    if is_tried and any(found := expected_error(w, chosen, caution)):
        return [w.say("findings.predicts", model=w.model(chosen)), *found]
    return expected_error(w, w.concluding, caution)


def _basis(w: Writer) -> Markup | None:
    """Which model the conclusions come from, if there was a choice."""
    choice, name = w.results["choice"], w.results["chosen"]
    if len(w.entries) == 1:
        return None
    if not choice["named"] and len(choice["scores"]) < 2:
        return choice_sentences(w)[0]
    if choice["named"] or choice["scores"].get(name) is None:
        return w.say("findings.named", model=w.model(name))
    return w.say("findings.best", model=w.model(name), criterion=w.say(f"comparison.criteria.{choice['by']}"))


def associated(w: Writer, name: str, basis: Markup | None = None) -> list[Markup | None]:
    """Terms grouped by their findings and, where one sign tells it all, by direction.

    `basis` says how they were tested, in place of the usual sentence.
    """
    model, terms = w.models[name], _grouped(w, name)
    doubts = [*objections(w, name), undecided(w, name)]
    if not terms:
        return doubts
    values = {"response": _response(w, name), "alpha": w.alpha}
    found = [
        w.listed(f"findings.{group}", [term for term, own in terms if own == group], **values)
        for group in ("positive", "negative", "related")
    ]
    rest = None if any(found) else _unproven(w, name, terms)
    return [basis or (w.say("findings.each", **values) if len(model.terms) > 1 else None), *found, rest, *doubts]


def answers(w: Writer, name: str) -> list[Markup]:
    """The points of a conclusion: what the response goes with and by how much, then what was not shown."""
    meanings, terms = meanings_of(w, name), _grouped(w, name)
    values = {"response": _response(w, name), "alpha": w.alpha}
    related = w.listed("findings.answer", [term for term, group in terms if group != "unproven"], **values)
    sizes, is_cut = _sizes(meanings)
    lead = "findings.sizes_cut" if is_cut else "findings.sizes"
    rest = _unproven(w, name, terms) if related else w.listed("findings.no_answer", [t for t, _ in terms], **values)
    return [
        joined(related, w.say(lead, meanings.forms.holds_others()) if sizes else None, *sizes),
        joined(rest),
        joined(*objections(w, name), undecided(w, name)),
    ]


def not_overall(w: Writer, name: str) -> Markup | None:
    entry = w.entries[name]
    is_doubtful = entry["intercept"] and standing(entry["overall_finding"])["significant"] is False
    return w.say("findings.not_overall", alpha=w.alpha) if is_doubtful else None


def _grouped(w: Writer, name: str) -> list[tuple[Markup, str]]:
    model, entry = w.models[name], w.entries[name]
    forms, terms = Forms(model), []
    for term, columns in zip(model.formula.terms, model.terms, strict=True):
        finding = standing(entry["findings"][columns.label])
        if finding["significant"] is None or finding["scope"] == "baseline":
            continue
        if not finding["significant"] and len(term) == 1 and finding["scope"] == "part":
            continue  # the variable may well matter through its other terms
        group = "related" if finding["significant"] else "unproven"
        if finding["significant"] and finding["sign_tells_all"]:
            group = finding["direction"] or group
        names = [spoken(w, v if forms.has_other_terms(v) else _unlogged(forms, v)) for v in term]
        terms.append((w.crossed(names), group))
    return terms


def _unproven(w: Writer, name: str, terms: list[tuple[Markup, str]]) -> Markup | None:
    model = w.models[name]
    key = "findings.unproven_partial" if len(model.terms) > 1 else "findings.unproven"
    unproven = [term for term, group in terms if group == "unproven"]
    return w.listed(key, unproven, response=_response(w, name))


def _response(w: Writer, name: str) -> Markup:
    model = w.models[name]
    if model.box_cox:
        return w.label(model.transform.original)
    return spoken(w, _unlogged(Forms(model), model.formula.response))


def _unlogged(forms: Forms, node: Node) -> Node:
    """What goes with a logarithm goes with its column, and in the same direction."""
    log = forms.logarithm(node)
    return log[1] if log and isinstance(log[1], Name) else node


def _sizes(meanings: Meanings) -> tuple[list[Markup], bool]:
    """Those of the clearest terms, in the formula's order, and whether some were left out.

    A fit that has no tests gives the sizes of its first terms.
    """
    findings = meanings.entry["findings"]
    is_tested = any(finding["test"] for finding in findings.values())
    shown = [t for t in meanings.model.terms if not is_tested or standing(findings[t.label])["significant"]]
    found = [(findings[t.label]["rank"], size) for t in shown for size in _term_sizes(meanings, t, is_tested)]
    clearest = sorted(range(len(found)), key=lambda i: found[i][0])[:MOST_SIZES]
    return [found[i][1] for i in sorted(clearest)], len(found) > MOST_SIZES


def _term_sizes(meanings: Meanings, term: TermColumns, is_tested: bool) -> list[Markup]:
    """Of a factor, the levels that differ from the reference. A size that its own test does not bear out says so."""
    if meanings.entry["findings"][term.label]["scope"] == "baseline":
        return []
    rows, own = meanings.entry["coefficient_findings"], [meanings.model.columns[index] for index in term.columns]
    columns = [column for column in own if not rows[column.name]["overturned_by"]]
    clear = [column for column in columns if not is_tested or rows[column.name]["significant"]]
    if not clear and any(rows[column.name]["effect"]["form"] == "unbounded" for column in own):
        return []  # it is the separated category that differs, and that has no size
    if not clear or term.within:  # one is enough to show the size
        tested = [column for column in clear or columns if rows[column.name]["test"]]
        columns = sorted(tested, key=lambda column: rows[column.name]["rank"] or 0)[:1] or clear[:1]
    else:
        columns = clear
    doubt = None if clear else meanings.w.say("findings.size_unproven")
    return [joined(size, doubt) for column in columns if (size := meanings.size(column))]

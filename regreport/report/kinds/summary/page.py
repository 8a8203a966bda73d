"""The finding on one page. What does not fit is counted and left out, the weakest effects first."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from markupsafe import escape

from regreport.core.rounding import without_noise
from regreport.formula.syntax import Name
from regreport.report.document.blocks import Paragraph
from regreport.report.document.layout import POINTS_PER_CM
from regreport.report.kinds.summary.effects import Effects
from regreport.report.kinds.summary.picture import picture
from regreport.report.sections.assumptions.verdicts import relevant_assumptions, verdict
from regreport.report.sections.conclusions.aims import of_the_data, prediction_error
from regreport.report.sections.conclusions.cases import predicted
from regreport.report.sections.conclusions.hypotheses import (
    answer,
    controls,
    elsewhere,
    in_brief,
    of_main_effects,
    stated,
)
from regreport.report.sections.conclusions.matters import (
    by_strength,
    directions,
    headline,
    leaders_of,
    ranking,
    strongest,
    what_does_not,
)
from regreport.report.sections.conclusions.models import best, left_out_rows, method_of, testers
from regreport.report.sections.conclusions.shrunken import shrunken_sizes, whose_tests
from regreport.report.sections.conclusions.sizes import Variables, sizes_of_term
from regreport.report.sections.conclusions.trust import limits, retested
from regreport.report.sections.data.origin import origin
from regreport.report.sections.data.preparation import panel_sentences, winsorized
from regreport.report.sections.data.rows import row_names
from regreport.report.sections.hypotheses.claims import Claim
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.names import coefficient_title
from regreport.report.sections.remedies.overturned import objections
from regreport.report.sections.remedies.sensitivity import is_fragile, sensitivity
from regreport.report.slots import chapter_of, procedure_doubts, system_chapter
from regreport.report.writing import Block, Items, Markup, Parts, Subsection, TableBlock, Writer, joined, paragraph
from regreport.results.forms import Forms
from regreport.results.model import allowed_for, is_tested
from regreport.spec.fields import pick

# How many effects are put in words, and how many are drawn or listed. The first that fits the page is taken.
SIZES = ((4, 10), (4, 8), (3, 8), (3, 6), (2, 6), (2, 4), (1, 4), (1, 3), (1, 2))
# Heights in lines of text, as styles/summary.css sets them.
MASTHEAD, HEADING, GAP, EXHIBIT, ROW = 2.5, 1.7, 0.4, 9.5, 1.1
MOST_HYPOTHESES = 8
MOST_WORDED = (8, 4, 3, 2, 1)  # effects, beside a picture or alone
TABLE = 7  # the caption, heads and note of a table of fit
PICTURE = 18  # with its caption and the words above it
TITLE_SIZE = 1.5
LETTER = 0.93  # the width of running text, over that of as many digits


def one_page(w: Writer, spare: int) -> list[Block]:
    """`spare` lines are left for the user's own words."""
    name = w.concluding
    table = _fit_table(w, name)
    fit = paragraph(*_fit(w, name).sentences, w.say("one_page.counted", table=table.ref) if table else None)
    rest = {"fit": fit, "cautions": _cautions(w, name), "basis": _basis(w, name)}
    title = TITLE_SIZE * _lines(w, escape(pick(w.spec.title, w.language) or "-"), TITLE_SIZE)
    frame = MASTHEAD + title + HEADING + bool(w.spec.report.source)
    taken = spare + frame + sum(HEADING + _height(w, [text]) for text in rest.values())
    taken += TABLE + ROW * len(table.grids[0].rows) if table else 0
    room = w.layout.text_height * POINTS_PER_CM / (w.layout.font_size * w.layout.line_height) - taken
    parts: dict[str, list[Block]] = {
        "finding": _finding(w, of_main_effects(w), room),
        **{key: [text] for key, text in rest.items()},
    }
    parts["fit"] += [table] if table else []
    return [Subsection(w.say(f"one_page.headings.{key}"), blocks) for key, blocks in parts.items()]


def _lines(w: Writer, text: Markup, size: float = 1) -> int:
    return math.ceil(len(text.striptags()) / w.layout.digits_across(LETTER * size))


def _height(w: Writer, blocks: Sequence[Paragraph | Items]) -> float:
    texts = [text for block in blocks for text in (block.items if isinstance(block, Items) else [block.text])]
    return sum(_lines(w, text) + GAP for text in texts)


def _finding(w: Writer, name: str, room: float) -> list[Block]:
    chapter = chapter_of(w, name)
    if system := system_chapter(w):
        return system.one_page(w)
    if not w.entries[name]["converged"]:
        return [paragraph(*caveats(w, name), *chapter.why_not_converged(w, name, True))]
    if chapter.one_page.finding:
        return chapter.one_page.finding(w, name)
    effects, wordings = Effects(w, name), [_in_words(w, name, most) for most in MOST_WORDED]

    def fitting(space: float) -> list[Paragraph | Items]:
        return next((words for words in wordings if _height(w, words) <= space), [])

    # A refit needs the table, to stand beside the whole fit.
    is_pictured = not effects.can_be_drawn and not w.entries[name].get("excluded_count")
    if is_pictured and (words := fitting(room - PICTURE)) and (figure := picture(w, name)):
        *before, last = (block for block in words if isinstance(block, Items) or block.text)
        pointer = w.say("one_page.picture", figure=figure.ref)
        ending = [last, paragraph(pointer)] if isinstance(last, Items) else [paragraph(*last.sentences, pointer)]
        return [*before, *ending, figure]
    # The coefficients of one model would seem to contradict a hypothesis on them that another tests.
    is_contested = any(claim.name != name and claim.result["term"] in effects.entry["terms"] for claim in stated(w))
    for worded, shown in SIZES if effects.columns and not is_contested else ():
        said, columns = _in_words(w, name, worded), effects.columns[:shown]
        wraps = 0 if effects.can_be_drawn else sum(_lines(w, coefficient_title(w, c), 2) - 1 for c in columns)
        if _height(w, said) + EXHIBIT + ROW * len(columns) + wraps <= room or (worded, shown) == SIZES[-1]:
            return [*said, *_exhibit(w, effects, shown)]
    return [*(fitting(room) or wordings[-1])]


def _in_words(w: Writer, name: str, most: int) -> list[Paragraph | Items]:
    variables, claims = Variables(w, name), stated(w)
    said = directions(
        variables, "one_page.lead_held" if Forms(variables.model).holds_others() else "one_page.lead", most + 1
    )
    lead = joined(said, ranking(variables) if most > 1 else None) if said else _without_direction(variables)
    if claims:
        passages, shown = {other: Variables(w, other) for other in w.models}, claims[:MOST_HYPOTHESES]
        leading = {term for key in leaders_of(variables) for term in variables.found[key]["terms"]}
        by_lead = sorted(shown, key=lambda claim: claim.result["term"] not in leading)
        sized = [claim.key for claim in by_lead[:most]] if most > 1 else []  # the strongest come first for a size
        points: list[Markup] = []
        for is_sized, group in groupby(shown, lambda claim: claim.key in sized):
            run = list(group)
            points += [joined(*answer(passages[c.name], c)) for c in run] if is_sized else in_brief(run)
        rest = len(claims) - len(shown)
        more = w.counted("one_page.more_hypotheses", rest) if rest else None
        if said and not sized:  # the verdicts give the directions, and leave no room for a size
            lead = _main_size(variables, shown) or lead
        after = [more, controls(variables), *whose_tests(w), shrunken_sizes(w)]
    else:
        points, others = strongest(variables, most)
        is_named = said and all(map(variables.way, variables.having("related")))
        after = [None if is_named else others, *what_does_not(w, name, 2 * most)]
        if not said and points and any(variables.found[key]["sizes"] for key in variables.having("related")):
            lead, *points = points  # a curve or an interaction is best told by its shape
    # A doubt about the p values of a panel belongs with their retest.
    first, last = ([], caveats(w, name)) if "by_unit" in w.entries[name] else (caveats(w, name), [])
    opening = paragraph(*first, Markup("<b>{}</b>").format(lead) if lead else None)
    overturned = [*objections(w, name, overall=False, most=most, with_clusters=False), *last, *retested(w, name)]
    if len(points) < 2:
        return [paragraph(*opening.sentences, *points, *after, *overturned)]
    return [opening, Items(points), paragraph(*after, *overturned)]


def _main_size(variables: Variables, claims: Sequence[Claim]) -> Markup | None:
    """Of the strongest variable, if a hypothesis on it has found an effect."""
    terms = [term for key in by_strength(variables)[:1] for term in variables.found[key]["terms"]]
    is_found = any(c.is_shown and c.name == variables.name and [c.result["term"]] == terms for c in claims)
    return joined(*sizes_of_term(variables, terms[0])) if is_found else None


def _without_direction(variables: Variables) -> Markup | None:
    """A finding that falls with clustered errors is no headline."""
    w, related = variables.w, variables.having("related")
    if not any(map(variables.falls, related)):
        return headline(variables)
    if held := [key for key in related if not variables.falls(key)]:
        return w.say("matters.related", response=variables.response, items=variables.titles(held))
    return w.say("units.retest.none_holds", response=variables.response, items=variables.titles(related))


def _exhibit(w: Writer, effects: Effects, most: int) -> list[Block]:
    shown, total, n = effects.first(most), len(effects.columns), w.numbers
    about, exhibit = effects.figure(shown) if effects.can_be_drawn else effects.table(shown)
    cut = w.say("one_page.left_out.shown", total=n.count(total), shown=n.count(most)) if total > most else None
    return [paragraph(*about, cut, w.say("one_page.differs") if effects.contradict(shown) else None), exhibit]


def _fit_table(w: Writer, name: str) -> TableBlock | None:
    make = chapter_of(w, name).one_page.fit_table
    return make(w, name) if make and w.entries[name]["converged"] else None


def _fit(w: Writer, name: str) -> Paragraph:
    if not w.entries[name]["converged"]:
        return paragraph()
    if system := system_chapter(w):
        return paragraph(*system.fit(w), *predicted(w))
    chapter = chapter_of(w, name)
    errors = [*prediction_error(w, caution=True), *chapter.remarks.on_errors(w, name)]
    return paragraph(*chapter.one_page.fit(w, name), _scale(w, name), *errors, *predicted(w))


def _cautions(w: Writer, name: str) -> Paragraph:
    """What a violation costs, without the names of the assumptions."""
    entry, own = w.entries[name], chapter_of(w, name).one_page
    if not entry["converged"] or entry["perfect_fit"]:
        return paragraph(*procedure_doubts(w, name), *limits(w, name))
    entries = [w.entries[one] for one in (name, *elsewhere(w), *w.spec.path_analysis)]
    checked = [(one, verdict(e, one)) for e in entries for one in relevant_assumptions(e) if one not in allowed_for(e)]
    violated = dict.fromkeys(one for one, word in checked if word == "violated")
    signs = [_sign(w, name, one) for one in violated if one != "no_collinearity"]
    costs = [
        w.listed("one_page.costs.signs", list(dict.fromkeys(signs))),
        w.say("one_page.costs.overlap") if "no_collinearity" in violated else None,
    ]
    rows = sensitivity(w, name) if is_fragile(w, name) or entry.get("dominant_row") else []
    if system := system_chapter(w):
        rows = [*system.decisive(w)] or rows
    doubts = [*own.checks(w, name), *costs, *own.cautions(w, name), *rows]
    if w.models[name].can.checks_residuals and not violated:
        key = "unchecked" if all(word == "untested" for _, word in checked) else None if any(doubts) else "sound"
        key = None if key == "sound" and entry.get("ignores_units") else key
        doubts.insert(0, w.say(f"one_page.{key}") if key else None)
    of_data = [said for one in of_the_data(w) for said in one.answer(w, name)[:1]]  # the verdict on them all
    return paragraph(*doubts, *of_data, *procedure_doubts(w, name), *limits(w, name))


def _sign(w: Writer, name: str, assumption: str) -> Markup:
    """What a violation looks like, in plain words."""
    patterns = w.entries[name].get("patterns")
    if assumption == "normality" and patterns and patterns["apart"]:
        return w.say("one_page.signs.apart", len(patterns["apart"]) > 1, rows=row_names(w, patterns["apart"]))
    if assumption == "independence" and (panel := w.spec.data.panel):
        return w.say("one_page.signs.within_unit", unit=w.column(panel.unit))
    return w.say(f"one_page.signs.{assumption}")


def _chosen(w: Writer, name: str) -> Markup | None:
    """Of two models, the other is named, with what it explains if that compares and is less."""
    choice = w.results["choice"]
    if not (said := best(w)) or len(choice["scores"]) > 2:
        return said if testers(w) else said and w.counted("one_page.best", len(choice["scores"]))
    if (other := choice["runner_up"]) is None or choice["close"]:
        return said
    own, theirs = w.entries[name], w.entries[other]
    is_alike = all(own.get(key) == theirs.get(key) for key in ("response", "n", "fit", "intercept", "weights"))
    share = theirs.get("r2")
    if not is_alike or not w.models[name].can.is_least_squares or share is None or share >= (own["r2"] or 0):
        return said
    return w.say("one_page.better", other=w.model(other), share=w.numbers.percent(float(without_noise(share, 1))))


def _scale(w: Writer, name: str) -> Markup | None:
    """The points of a questionnaire's score mean nothing without its range."""
    response = w.models[name].transform.original
    if not isinstance(response, Name) or response.name not in w.spec.data.scales:
        return None
    found = w.results["data"]["columns"][response.name]
    return w.say("one_page.scale", low=w.numbers.brief(found["min"]), high=w.numbers.brief(found["max"]))


def _basis(w: Writer, name: str) -> Paragraph:
    entry, data, n = w.entries[name], w.results["data"], w.numbers
    key = (
        "one_page.basis_split"
        if w.spec.data.split
        else "one_page.basis_respondents"
        if of_the_data(w)
        else "one_page.basis"
    )
    counts = {"read": n.count(data["rows_read"]), "kept": n.count(data["rows"])}
    return paragraph(
        origin(w, data) if data["source"] not in ("file", "frame") else None,
        w.say("one_page.filtered", False, **counts) if data["rows"] < data["rows_read"] else None,
        incomplete_rows(w, name),
        w.say(key, n=n.count(entry["n"]), method=w.list([method_of(w, one) for one in (*testers(w), name)])),
        next(panel_sentences(w), None),
        *winsorized(w),
        *chapter_of(w, name).one_page.basis(w, name),
        *left_out_rows(w, name),
        _chosen(w, name),
        w.say("one_page.level", alpha=w.alpha) if is_tested(entry) else None,
    )


# By the lines that they leave for the user's own words; sections/one_page.html.j2 picks one.
PARTS = Parts({f"one_page_{spare}": partial(one_page, spare=spare) for spare in (0, 8, 16, 24)})

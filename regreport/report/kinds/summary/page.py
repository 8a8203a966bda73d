"""The finding on one page. What does not fit is counted and left out, the weakest effects first."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import islice

from markupsafe import escape

from regreport.formula.terms import Term, label
from regreport.report.document.blocks import Paragraph
from regreport.report.document.layout import POINTS_PER_CM
from regreport.report.kinds.summary.effects import Effects
from regreport.report.sections.assumptions.verdicts import implications
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.conclusions.aims import prediction_error
from regreport.report.sections.data.origin import origin
from regreport.report.sections.findings import moved
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.names import coefficient_title, spoken
from regreport.report.sections.remedies.method import remedy_conclusion
from regreport.report.sections.remedies.overturned import objections, undecided
from regreport.report.slots import chapter_of, procedure_doubts
from regreport.report.writing import Block, Items, Markup, Parts, Subsection, Writer, code, paragraph
from regreport.results.model import is_tested
from regreport.spec.fields import pick

# How many effects are put in words, and how many are drawn or listed. The first that fits the page is taken.
SIZES = ((6, 10), (5, 8), (4, 8), (3, 8), (3, 6), (2, 6), (2, 4), (1, 3), (1, 1))
# Heights in lines of text, as styles/summary.css sets them.
MASTHEAD, HEADING, GAP, EXHIBIT, ROW = 2.5, 1.7, 0.4, 8.5, 1.1
TITLE_SIZE = 1.5
LETTER = 0.93  # the width of running text, over that of as many digits


def one_page(w: Writer, spare: int) -> list[Block]:
    """`spare` lines are left for the user's own words."""
    name = w.concluding
    rest = {"fit": _fit(w, name), "cautions": _cautions(w, name), "basis": _basis(w, name)}
    title = TITLE_SIZE * _lines(w, escape(pick(w.spec.title, w.language) or "-"), TITLE_SIZE)
    taken = (
        spare
        + bool(w.spec.report.source)
        + MASTHEAD
        + title
        + HEADING
        + sum(HEADING + _height(w, [text]) for text in rest.values())
    )
    room = w.layout.text_height * POINTS_PER_CM / (w.layout.font_size * w.layout.line_height) - taken
    parts: dict[str, list[Block]] = {"finding": _finding(w, name, room), **{key: [text] for key, text in rest.items()}}
    return [Subsection(w.say(f"one_page.headings.{key}"), blocks) for key, blocks in parts.items()]


def _lines(w: Writer, text: Markup, size: float = 1) -> int:
    return math.ceil(len(text.striptags()) / w.layout.digits_across(LETTER * size))


def _height(w: Writer, blocks: Sequence[Paragraph | Items]) -> float:
    texts = [text for block in blocks for text in (block.items if isinstance(block, Items) else [block.text])]
    return sum(_lines(w, text) + GAP for text in texts)


def _finding(w: Writer, name: str, room: float) -> list[Block]:
    chapter = chapter_of(w, name)
    if not w.entries[name]["converged"]:
        return [paragraph(*caveats(w, name), *chapter.why_not_converged(w, name, True))]
    if chapter.one_page.finding:
        return chapter.one_page.finding(w, name)
    effects = Effects(w, name)
    if not (effects.columns or effects.decided or effects.overturned):
        return [paragraph(*caveats(w, name), w.say("one_page.no_predictors"))]
    for worded, shown in SIZES:
        words, columns = _in_words(w, name, effects, worded), effects.columns[:shown]
        wraps = 0 if effects.can_be_drawn else sum(_lines(w, coefficient_title(w, c), 2) - 1 for c in columns)
        if _height(w, words) + EXHIBIT + ROW * len(columns) + wraps <= room:
            break
    return [*words, *(_exhibit(w, effects, shown) if effects.columns else [])]


def _in_words(w: Writer, name: str, effects: Effects, most: int) -> list[Paragraph | Items]:
    response, several = spoken(w, effects.model.transform.original), len(effects.model.terms) > 1
    # A variable that is also in a power or an interaction may well matter through those.
    is_alone = {term: effects.entry["findings"][label(term)]["scope"] == "whole" for term in effects.decided}
    unclear = [term for term in effects.decided if term not in effects.clear and (len(term) > 1 or is_alone[term])]
    open_question = undecided(w, name, most)
    if effects.clear:
        headline = w.say("one_page.associated", response=response, items=_terms(w, effects.clear, most))
    elif open_question:
        headline, open_question = open_question, None
    elif not effects.decided:
        headline = w.say("one_page.inseparable" if effects.is_tested else "one_page.untested", response=response)
    else:
        key = "one_page.none" if several else "findings.unproven"
        headline = w.say(key, response=response, items=_terms(w, list(effects.decided), most))
    readings = list(islice(effects.readings(), most + 1))
    has_others = effects.meanings.forms.holds_others()
    opening = paragraph(
        *caveats(w, name),
        Markup("<b>{}</b>").format(headline),
        w.say("findings.sizes_cut" if len(readings) > most else "findings.sizes", has_others) if readings else None,
    )
    doubt = w.say("findings.unproven_partial", response=response, items=_terms(w, unclear, most))
    sizes = [Items(readings[:most])] if readings else []
    doubts = objections(w, name, overall=False, most=most)
    is_said = not effects.clear and not doubts  # by the headline
    return [opening, *sizes, paragraph(*doubts, open_question, doubt if unclear and not is_said else None)]


def _terms(w: Writer, terms: Sequence[Term], most: int) -> Markup:
    named = terms if len(terms) <= most + 1 else terms[:most]
    others = [w.counted("one_page.others", len(terms) - most)] if len(named) < len(terms) else []
    return w.list([*(spoken(w, term[0]) if len(term) == 1 else w.term(term) for term in named), *others])


def _exhibit(w: Writer, effects: Effects, most: int) -> list[Block]:
    shown, total, n = effects.columns[:most], len(effects.columns), w.numbers
    if not effects.can_be_drawn and total == len(shown):  # an interaction reads best below its parts
        shown = sorted(shown, key=effects.model.columns.index)
    about, exhibit = effects.figure(shown) if effects.can_be_drawn else effects.table(shown)
    key = "one_page.left_out.strongest" if effects.is_tested else "one_page.left_out.first"
    cut = w.counted(key, total - most, total=n.count(total), shown=n.count(most)) if total > most else None
    return [paragraph(about, cut, w.say("one_page.differs") if effects.contradict(shown) else None), exhibit]


def _fit(w: Writer, name: str) -> Paragraph:
    if not w.entries[name]["converged"]:
        return paragraph()
    return paragraph(*chapter_of(w, name).one_page.fit(w, name), *prediction_error(w))


def _cautions(w: Writer, name: str) -> Paragraph:
    entry = w.entries[name]
    if not entry["converged"] or entry["perfect_fit"]:
        return paragraph()
    own = chapter_of(w, name).one_page
    checks = [*own.checks(w, name), *implications(w, name)]
    return paragraph(
        *(checks if any(checks) else [w.say("one_page.unchecked")]),
        *own.cautions(w, name),
        *procedure_doubts(w, name),
        w.say("one_page.dominant", row=row) if (row := entry.get("dominant_row")) else None,
        w.say("coefficients.after_selection") if "selection" in entry and entry["terms"] else None,
        w.say("findings.not_causal") if entry["terms"] else None,
    )


def _basis(w: Writer, name: str) -> Paragraph:
    entry, data, n = w.entries[name], w.results["data"], w.numbers
    key = "one_page.basis_split" if w.spec.data.split else "one_page.basis"
    counts = {"read": n.count(data["rows_read"]), "kept": n.count(data["rows"])}
    return paragraph(
        w.say("one_page.source", file=code(data["file"])) if data["source"] == "file" else None,
        origin(w, data) if data["source"] not in ("file", "frame") else None,
        w.say("one_page.filtered", False, **counts) if data["rows"] < data["rows_read"] else None,
        incomplete_rows(w, name),
        w.say(key, n=n.count(entry["n"]), method=w.say(f"fits.{entry['fit']}")),
        *remedy_conclusion(w, name),
        *(moved(w, changes=False) or choice_sentences(w)[:1]),
        w.say("one_page.level", alpha=w.alpha) if is_tested(entry) else None,
    )


# By the lines that they leave for the user's own words; sections/one_page.html.j2 picks one.
PARTS = Parts({f"one_page_{spare}": partial(one_page, spare=spare) for spare in (0, 8, 16, 24)})

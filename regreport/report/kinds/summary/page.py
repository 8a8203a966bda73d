"""The finding on one page. What does not fit is counted and left out, the weakest effects first."""

import math
from collections.abc import Sequence
from functools import partial

from markupsafe import escape

from regreport.report.document.blocks import Paragraph
from regreport.report.document.layout import POINTS_PER_CM
from regreport.report.kinds.summary.effects import Effects
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.conclusions.aims import prediction_error
from regreport.report.sections.conclusions.hypotheses import answer, controls, elsewhere, in_other_models, stated
from regreport.report.sections.conclusions.matters import headline, strongest, what_does_not
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.conclusions.trust import doubts, limits
from regreport.report.sections.data.origin import origin
from regreport.report.sections.data.scatter import has_line, scatter
from regreport.report.sections.findings import moved
from regreport.report.sections.hypotheses.table import outcomes
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.names import coefficient_title
from regreport.report.sections.remedies.method import remedy_conclusion
from regreport.report.sections.remedies.overturned import objections
from regreport.report.slots import chapter_of, procedure_doubts
from regreport.report.writing import Block, Items, Markup, Parts, Subsection, Writer, joined, paragraph
from regreport.results.model import is_tested
from regreport.spec.fields import pick

# How many effects are put in words, and how many are drawn or listed. The first that fits the page is taken.
SIZES = ((4, 10), (4, 8), (3, 8), (3, 6), (2, 6), (2, 4), (1, 3), (1, 1))
# Heights in lines of text, as styles/summary.css sets them.
MASTHEAD, HEADING, GAP, EXHIBIT, ROW = 2.5, 1.7, 0.4, 9.5, 1.1
MOST_HYPOTHESES = 8
SCATTER = 26  # with the words above it
TITLE_SIZE = 1.5
LETTER = 0.93  # the width of running text, over that of as many digits


def one_page(w: Writer, spare: int) -> list[Block]:
    """`spare` lines are left for the user's own words."""
    name = w.concluding
    rest = {"fit": _fit(w, name), "cautions": _cautions(w, name), "basis": _basis(w, name)}
    title = TITLE_SIZE * _lines(w, escape(pick(w.spec.title, w.language) or "-"), TITLE_SIZE)
    frame = MASTHEAD + title + HEADING + bool(w.spec.report.source)
    taken = spare + frame + sum(HEADING + _height(w, [text]) for text in rest.values())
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
    # Coefficients of one model would seem to contradict the hypotheses that another tests.
    if not effects.columns or elsewhere(w):
        fitting = (words for most, _ in SIZES if _height(w, words := _in_words(w, name, 2 * most)) <= room)
        return [*next(fitting, _in_words(w, name, 1))]
    if _has_scatter(w, name) and room >= SCATTER:
        return [*_in_words(w, name, 1), *scatter(w)]
    for worded, shown in SIZES:
        words, columns = _in_words(w, name, worded), effects.columns[:shown]
        wraps = 0 if effects.can_be_drawn else sum(_lines(w, coefficient_title(w, c), 2) - 1 for c in columns)
        if _height(w, words) + EXHIBIT + ROW * len(columns) + wraps <= room:
            break
    return [*words, *_exhibit(w, effects, shown)]


def _has_scatter(w: Writer, name: str) -> bool:
    """One straight line is best seen among its points. A refit needs the table, to stand beside the whole fit."""
    return has_line(w, name) and not w.entries[name].get("excluded_count")


def _in_words(w: Writer, name: str, most: int) -> list[Paragraph | Items]:
    variables, tags = Variables(w, name), [*stated(w)]
    if tags:
        passages = {other: Variables(w, other) for other in w.models}
        answers = [answer(passages[stated(w)[tag]["model"]], tag) for tag in tags]
        points = [joined(*said[: None if at < most else 1]) for at, said in enumerate(answers[:MOST_HYPOTHESES])]
        more = w.counted("one_page.more_hypotheses", len(tags) - len(points)) if len(tags) > len(points) else None
        after = [more, *in_other_models(w), controls(variables)]
    else:
        points, rest = strongest(variables, most)
        after = [rest, *what_does_not(w, name)]
    lead = joined(*outcomes(w)) if len(tags) > 1 else headline(variables)
    opening = paragraph(*caveats(w, name), Markup("<b>{}</b>").format(lead) if lead else None)
    overturned = objections(w, name, overall=False, most=most)
    if len(points) < 2:
        return [paragraph(*opening.sentences, *points, *after, *overturned)]
    return [opening, Items(points), paragraph(*after, *overturned)]


def _exhibit(w: Writer, effects: Effects, most: int) -> list[Block]:
    shown, total, n = effects.first(most), len(effects.columns), w.numbers
    about, exhibit = effects.figure(shown) if effects.can_be_drawn else effects.table(shown)
    cut = w.say("one_page.left_out.shown", total=n.count(total), shown=n.count(most)) if total > most else None
    return [paragraph(*about, cut, w.say("one_page.differs") if effects.contradict(shown) else None), exhibit]


def _fit(w: Writer, name: str) -> Paragraph:
    if not w.entries[name]["converged"]:
        return paragraph()
    return paragraph(*chapter_of(w, name).one_page.fit(w, name), *prediction_error(w, caution=True))


def _cautions(w: Writer, name: str) -> Paragraph:
    return paragraph(*doubts(w, name), *procedure_doubts(w, name), *limits(w, name))


def _basis(w: Writer, name: str) -> Paragraph:
    entry, data, n = w.entries[name], w.results["data"], w.numbers
    key = "one_page.basis_split" if w.spec.data.split else "one_page.basis"
    counts = {"read": n.count(data["rows_read"]), "kept": n.count(data["rows"])}
    return paragraph(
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

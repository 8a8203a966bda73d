"""What a model's coefficients say, as prose: the strongest effects first, and those without evidence together."""

from collections.abc import Collection
from functools import cached_property
from itertools import islice

from regreport.core.arrays import TermColumns
from regreport.formula.design import INTERCEPT, DesignColumn
from regreport.formula.terms import label, polynomial_base
from regreport.report.sections.conclusions.sizes import MOST_NAMED, Variables
from regreport.report.sections.hypotheses.alone import only_with_others
from regreport.report.sections.model.dummies import folded_terms
from regreport.report.sections.model.meaning import way
from regreport.report.sections.model.names import column_name
from regreport.report.sections.model.prose import Sentences
from regreport.report.sections.model.riders import Riders
from regreport.report.sections.remedies.fragile import with_its_row
from regreport.report.writing import Block, Markup, Writer, joined, paragraph
from regreport.results.findings import Form, TermFinding

MOST_SIZES, MOST_UNRANKED = 2, 8  # in one sentence; weaker effects are only named
MOST_IN_PARAGRAPH, MOST_PLACES = 3, 2


def readings(w: Writer, name: str, terms: Collection[str] | None = None, judged: bool = True) -> list[Block]:
    """Of all terms and the intercept, or only of these `terms`. Unless `judged`, the tests come later."""
    prose = Prose(w, name, judged)
    chosen = [term for term in (prose.ranked if judged else prose.in_order) if terms is None or term.label in terms]
    chosen = [term for term in chosen if prose.model.columns[term.columns[0]].term not in prose.model.dropped_terms]
    sentences = [said for said in prose.passages(chosen) if said]
    sentences += filter(None, [prose.lost_when_clustered(chosen), prose.elasticities(chosen)])
    opening = [prose.opening() if terms is None and chosen else None, prose.scale() if sentences else None]
    closing = [*prose.conditional(chosen), prose.unproven(chosen), prose.intercept() if terms is None else None]
    sentences += filter(None, [prose.strongest(), only_with_others(w, name)] if judged and terms is None else [])
    if len(sentences) > MOST_IN_PARAGRAPH:
        return [paragraph(*opening, *sentences), paragraph(*closing)]
    return [paragraph(*opening, *sentences, *closing)]


def _outer_first(terms: list[TermColumns]) -> list[TermColumns]:
    """An interaction comes before its parts, whose readings depend on it."""
    outer = {term.label: [other for other in terms if other.columns[0] in term.within] for term in terms}
    return [*{each.label: each for term in terms for each in (*outer[term.label], term)}.values()]


class Prose(Riders):
    @cached_property
    def places(self) -> dict[str, int]:
        """By strength, as in the conclusion, which may rank only some terms."""
        found = self.w.results["conclusion"]["importance"].get(self.name)
        order = [term for variable in (found["variables"].values() if found else ()) for term in variable["terms"]]
        return {term: place for place, term in enumerate(order)}

    @cached_property
    def ranked(self) -> list[TermColumns]:
        return _outer_first(sorted(self.model.terms, key=lambda term: self.places.get(term.label, len(self.places))))

    @property
    def in_order(self) -> list[TermColumns]:
        return _outer_first(self.model.terms)

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.w, self.name)

    def passages(self, terms: list[TermColumns]) -> Sentences:
        """Plain slopes are told together, in the place of the strongest, and so are plain pairs of categories."""
        slopes, pairs = ([term for term in terms if self._is_plain(term, form)] for form in ("slope", "level"))
        for term in terms:
            if term in slopes:
                yield from self._slopes(slopes) if term is slopes[0] else ()
            elif term in pairs and len(pairs) > 1:
                yield self._pairs(pairs) if term is pairs[0] else None
            else:
                yield from self._of_term(term)
                yield from map(self.variables.beyond_coefficients, self._completed(term, terms))
        plain = [key for term in (*slopes, *pairs) for key in self._completed(term, terms)]
        yield from islice(filter(None, map(self.variables.beyond_coefficients, plain)), MOST_NAMED)

    def _completed(self, term: TermColumns, terms: list[TermColumns]) -> list[str]:
        """The variables with evidence of which this is the last term to be read."""
        later = {other.label for other in terms[terms.index(term) + 1 :]}
        found = ((key, self.variables.found[key]) for key in self.variables.of_term(term.label))
        return [
            key for key, one in found if one["status"] in ("related", "untested") and later.isdisjoint(one["terms"])
        ]

    def strongest(self) -> Markup | None:
        """By Beta, if that measures every variable with evidence."""
        w, terms = self.w, [term for term in self.ranked if self.finding(term)["significant"]]
        if len(terms) < 2 or not all(self._is_plain(t, "slope") and t.label in self.places for t in terms):
            return None
        columns = [self._columns(term)[0] for term in terms[:2]]
        first, second = (self._row(column).get("standardized") for column in columns)
        if not self.model.can.is_least_squares or not first or not second or abs(first) < abs(second):
            return None
        x, z = (column_name(w, column) for column in columns)
        said = w.say("readings.beta", x=x, z=z, first=w.numbers.statistic(first), second=w.numbers.statistic(second))
        return with_its_row(w, self.name, said, [terms[0].label])

    def opening(self) -> Markup | None:
        w, findings = self.w, [*map(self.finding, self.model.terms)]
        count = sum(bool(found["significant"]) for found in findings)
        values = {"y": self.meanings.response(), "alpha": w.alpha, "total": w.numbers.count(len(findings))}
        if not all(found["scope"] == "whole" and found["test"] for found in findings):
            alone = [self.finding(term) for term in self.model.terms if len(self._columns(term)[0].parts) == 1]
            is_read = any(found["scope"] == "whole" and found["significant"] is not False for found in alone)
            return w.say("readings.others_fixed") if is_read and self.meanings.forms.holds_others() else None
        if not count:
            return None
        if len(findings) == 1:
            (term,) = self.model.terms
            values["test"] = self.meanings.own_test(self._row(self._columns(term)[0]), findings[0])
            return w.say("readings.only", x=self._title(term), **values) if len(term.columns) == 1 else None
        said = w.counted("readings.all" if count == len(findings) else "readings.some", count, **values)
        return joined(said, self.count_when_clustered(count))

    def scale(self) -> Markup | None:
        model = self.model
        if model.can.link or not model.transform.steps:
            return None
        if self.meanings.forms.logarithm(model.formula.response):
            return self.w.say("coefficients.logged")
        return self.w.say("coefficients.rescaled", response=self.w.label(model.transform.original))

    def _is_plain(self, term: TermColumns, form: Form) -> bool:
        """Of one column that is in no other term, and not without evidence."""
        found, row = self.finding(term), self._row(self._columns(term)[0])
        is_alone = len(term.columns) == 1 and found["scope"] == "whole" and row["effect"]["form"] == form
        return is_alone and found["significant"] is not False and self.meanings.amount(row) is not None

    def _pairs(self, terms: list[TermColumns]) -> Markup | None:
        items, y = [], Markup()
        for column in (self._columns(term)[0] for term in terms):
            y, change = self.meanings.amount(self._row(column)) or (y, "")
            level = self.meanings.contrast(self.meanings.forms.active(column)[0])["level"]
            items.append(self._gap("pair", column, change, level))
        return self.w.listed("readings.pairs", items, y=y)

    def _slopes(self, terms: list[TermColumns]) -> Sentences:
        """The strongest in full, then the rest of its direction, then those against it."""
        first, *rest = (self._columns(term)[0] for term in terms)
        yield self.meanings.of(first)
        direction = self._row(first)["direction"]
        yield from self._sizes("also", [column for column in rest if self._row(column)["direction"] == direction])
        yield from self._sizes("against", [column for column in rest if self._row(column)["direction"] != direction])

    def _of_term(self, term: TermColumns) -> Sentences:
        found, columns = self.finding(term), self._columns(term)
        form = self._row(columns[0])["effect"]["form"]
        if term.within:
            yield from self._inside_interaction(term)
        elif found["significant"] is False:
            if form == "turning_point":
                x = self.w.label(self.meanings.forms.companions(columns[0].parts[0].variable)[0])
                yield self.w.say("readings.no_bend", x=x, y=self.meanings.response())
        elif len(columns) > 1:
            yield self._joint_test(term)
            yield from self._several(term)
        elif form == "turning_point":
            yield from self._parabola(columns[0], found)
        elif form == "slope_at_zero":
            (square,) = self.meanings.forms.companions(columns[0].parts[0].variable)
            is_straight = self.entry["findings"][str(square)]["significant"] is False
            yield self.meanings.of(columns[0]) if is_straight else None
        elif form not in ("unbounded", "entangled") and not self._is_unseen_baseline(columns[0]):
            yield self.meanings.of(columns[0])

    def _parabola(self, square: DesignColumn, found: TermFinding) -> Sentences:
        """Its turn is told once: by its size, which has the height too, if the curve goes back far enough."""
        w, (x,) = self.w, self.meanings.forms.companions(square.parts[0].variable)
        if found["significant"]:
            yield w.say("readings.bend", x=w.label(x), test=self.meanings.own_test(self._row(square), found))
        keys = {*self.variables.of_term(label(square.term))} & {*self.variables.having("related", "untested")}
        if not any(size["shape"] in ("peak", "trough") for key in keys for size in self.variables.found[key]["sizes"]):
            yield self.meanings.of(square)
            return
        terms = [column.term for column in self.model.columns if column.term]
        yield w.say("readings.vertex", x=w.label(x), line=terms.index((x,)) + 1, square=terms.index(square.term) + 1)

    def conditional(self, terms: list[TermColumns]) -> Sentences:
        """The terms whose coefficients cannot be read alone, also the old ones that a new interaction takes in."""
        w, own, hidden = self.w, {term.columns[0] for term in terms}, dict[Markup, list[Markup]]()
        for term in self.model.terms:
            is_meant = term in terms or not own.isdisjoint(term.within)
            if term.within and is_meant and not self._readable(term) and not self._lacks_evidence(term):
                column = self._columns(term)[0]
                key = "readings.held_unseen" if self._row(column)["effect"].get("outside_data") else "readings.held"
                hidden.setdefault(w.say(key, places=w.list(self.meanings.holds_at(column))), []).append(
                    self._title(term)
                )
        items = [w.listed("readings.holds", names, where=where) or Markup() for where, names in hidden.items()]
        if sum(map(len, hidden.values())) <= MOST_PLACES:
            yield w.listed("readings.not_alone", items)
        else:
            has_levels = any(part.suffix for column in self.model.columns if column.parts[1:] for part in column.parts)
            key = "readings.in_interaction" if has_levels else "readings.in_product"
            yield w.listed(key, [name for names in hidden.values() for name in names])
        tied = [term for term in terms if self._row(self._columns(term)[0])["effect"]["form"] == "entangled"]
        yield self.w.listed("readings.entangled", [*map(self._title, tied)])

    def unproven(self, terms: list[TermColumns]) -> Markup | None:
        lacking = [term for term in self.model.terms if term in terms and self._lacks_evidence(term)]
        crossed = [term for term in self.model.terms if len(self._columns(term)[0].parts) > 1]
        if not self.judged and len(lacking) > 1 and lacking == crossed:
            return self.w.say("readings.unread_interactions")
        names = [self._title(term) for term in lacking]
        key = "readings.unproven_beside" if self.meanings.forms.holds_others() else "readings.unproven"
        return self.w.listed(key if self.judged else "readings.unread", names, y=self.meanings.response())

    def intercept(self) -> Markup | None:
        """Only if it is a prediction that the data can speak of."""
        column = next((column for column in self.model.columns if column.name == INTERCEPT), None)
        if column is None or self._is_unseen_baseline(column):
            return None
        return self.meanings.of(column) if "value" in self._row(column)["effect"] else None

    def _sizes(self, key: str, columns: list[DesignColumn]) -> Sentences:
        if not columns:
            return
        w, side, items, y = self.w, way(self._row(columns[0])["direction"]), [], Markup()
        is_ranked = self.judged and all(label(column.term) in self.places for column in columns)
        most, rest = (MOST_SIZES, "weaker") if is_ranked else (MOST_UNRANKED, "more")
        for column in columns[:most]:
            y, change = self.meanings.amount(self._row(column)) or (y, "")
            items.append(w.say("readings.size", change=change, **self.meanings.rise_of(column)))
        yield w.listed(f"readings.{key}_{side}", items, y=y)
        yield w.listed(f"readings.{rest}_{side}", [column_name(w, column) for column in columns[most:]])

    def _inside_interaction(self, term: TermColumns) -> Sentences:
        """Its own test leaves the interaction out, which says something only if there is no evidence of that."""
        if self.finding(term)["significant"] and not self._interacts(term):
            test = self.meanings.test_figures(self.finding(term))
            yield self.w.say("readings.main_effect", x=self._title(term), y=self.meanings.response(), test=test)
        columns = self._readable(term)
        if len(columns) > 1 and all(len(c.parts) == 1 and self.meanings.amount(self._row(c)) for c in columns):
            yield from self._contrasts(term, columns, [])
            yield self.meanings.where(columns[0])
        else:
            yield from map(self.meanings.of, columns)

    def _readable(self, term: TermColumns) -> list[DesignColumn]:
        """The coefficients inside an interaction that are significant at a point within the data."""
        partners = self.meanings.forms.partners(self._columns(term)[0].term)
        if self._lacks_evidence(term) or term in folded_terms(self.w, self.name) or any(map(polynomial_base, partners)):
            return []
        return [
            column
            for column in self._columns(term)
            if (row := self._row(column))["significant"] is not False
            and row["effect"]["form"] in ("slope", "level", "interaction")
            and not row["effect"]["outside_data"]
        ]

    def _interacts(self, term: TermColumns) -> bool:
        outer = [other for other in self.model.terms if other.columns[0] in term.within]
        return any(self.finding(other)["significant"] is not False for other in outer)

    def _lacks_evidence(self, term: TermColumns) -> bool:
        """A part of a curve, or of an interaction that matters, has no verdict of its own."""
        forms, (first, *_) = self.meanings.forms, self._columns(term)
        is_part_of_curve = len(first.parts) == 1 and bool(forms.companions(first.parts[0].variable))
        is_judged = self.finding(term)["scope"] != "baseline" and not is_part_of_curve and not self._interacts(term)
        return self.finding(term)["significant"] is False and is_judged

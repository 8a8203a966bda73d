"""What must be added to the readings of coefficients: which fall with clustered errors, and which are elasticities."""

from regreport.core.arrays import TermColumns
from regreport.formula.syntax import Name
from regreport.report.sections.conclusions.sizes import MOST_NAMED
from regreport.report.sections.model.prose import TermProse
from regreport.report.writing import Markup


class Riders(TermProse):
    def count_when_clustered(self, count: int) -> Markup | None:
        """`count` terms are significant with classical errors."""
        retests = self.entry["by_unit"]["terms"] if "by_unit" in self.entry else {}
        changes = [one["change"] for one in retests.values() if one["p_value"] is not None]
        left = count - changes.count("lost") + changes.count("gained")
        if left == count or len(changes) < len(self.model.terms):
            return None
        return self.w.say(f"readings.clustered.{'count' if left else 'none'}", count=self.w.numbers.count(left))

    def lost_when_clustered(self, terms: list[TermColumns]) -> Markup | None:
        """Outside a thesis, a fit that ignores the panel has all its clustered tests right after the readings."""
        if self.judged and not self.model.can.is_panel:
            return None
        return self.w.listed("readings.clustered.lost", [self._title(term) for term in terms if self._falls(term)])

    def _falls(self, term: TermColumns) -> bool:
        """A hypothesis on it, which may have one tail, speaks before its two-sided test."""
        if "by_unit" not in self.entry or term.within or self.finding(term)["significant"] is False:
            return False
        stated = (
            h for h in self.w.results["hypotheses"].values() if (h["model"], h["term"]) == (self.name, term.label)
        )
        own = [h["clustered"] for h in stated if "clustered" in h and h["supported"]]
        retest = own[0] if own else self.entry["by_unit"]["terms"].get(term.label)
        return bool(retest and retest["change"] == "lost")

    def elasticities(self, terms: list[TermColumns]) -> Markup | None:
        """The coefficients of logarithms with the base of the response's."""
        w, forms, items = self.w, self.meanings.forms, []
        response = forms.logarithm(self.model.formula.response)
        if self.model.can.link or not response or not isinstance(response[1], Name):
            return None
        for term in terms:
            column, found = self._columns(term)[0], self.finding(term)
            row, log = self._row(column), forms.logarithm(column.term[0])
            is_read = found["scope"] == "whole" and found["significant"] is not False and not self._falls(term)
            is_slope = len(column.term) == 1 and row["effect"]["form"] == "slope"
            if is_read and is_slope and log and log[0] == response[0] and isinstance(log[1], Name):
                b = w.estimated(self.name, row["estimate"], row["std_error"])[0]
                items.append(w.say("readings.elasticity", b=b, x=w.label(log[1])))
        return w.listed("readings.elasticities", items[:MOST_NAMED], y=w.label(response[1]))

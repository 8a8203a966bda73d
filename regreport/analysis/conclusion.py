"""The model that the conclusion rests on, and the findings that a remedy in the same spec overturns.

The choice among models goes by fit, which a remedy such as robust standard errors does not improve. So the conclusion
moves on from the chosen model to one that mends its violations.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from regreport.analysis.model import FittedModel
from regreport.analysis.remedy_links import NO_SEPARATION, Link, Side, links
from regreport.core.assumptions import ASSUMPTIONS
from regreport.results.checks import RemedyLink
from regreport.results.findings import Change, Conclusion, Finding, Objection, standing
from regreport.results.model import ModelResult

Group = Literal["findings", "coefficient_findings", "curve_findings", "overall_finding"]
Place = tuple[Group, str]  # of a finding in a model's results: its group, and its name there
OVERALL: Place = ("overall_finding", "")
OPPOSITE = {"positive": "negative", "negative": "positive"}


def conclude(
    models: Mapping[str, FittedModel], entries: Mapping[str, ModelResult], chosen: str, is_named: bool
) -> Conclusion:
    """The results' `conclusion`. Also gives each entry its `remedied_by`, and each finding its `overturned_by`."""
    sides = {name: Side(model, entries[name]) for name, model in models.items()}
    remedies = Remedies(sides, links(sides))
    for name, entry in entries.items():
        entry["remedied_by"] = {remedy: remedies.described(remedy, name) for remedy in remedies.of(name)}
        entry["replaced_by"] = None if is_named and name == chosen else remedies.replacement(name, chosen)
        for place in _places(entry):
            _at(entry, place)["overturned_by"] = dict(remedies.objections(name, place))
    concluding = chosen
    while remedy := entries[concluding]["replaced_by"]:  # each is sounder than the last, so this ends
        concluding = remedy
    findings = entries[concluding]["findings"]
    return {
        "model": concluding,
        "findings": {term: standing(finding) for term, finding in findings.items()},
        "overall_finding": standing(entries[concluding]["overall_finding"]),
        "importance": {},  # it waits for the hypotheses
    }


@dataclass(frozen=True)
class Remedies:
    sides: Mapping[str, Side]
    links: Mapping[tuple[str, str], Link]  # by the remedy's name and the other model's

    def of(self, name: str) -> list[str]:
        return [remedy for remedy in self.sides if (remedy, name) in self.links]

    def described(self, remedy: str, name: str) -> RemedyLink:
        found, mended = self.links[remedy, name], self.sides[name].violated & self.sides[remedy].sound
        if found.removed and len(self.sides[remedy].terms) == 1:  # a lone predictor has no VIF
            mended |= {"no_collinearity"}
        mends = [assumption for assumption in (*ASSUMPTIONS, NO_SEPARATION) if assumption in mended]
        return {"kinds": found.kinds, "removed": found.removed, "added": found.added, "mends": mends}

    def replacement(self, name: str, chosen: str) -> str | None:
        """The remedy that leaves fewest violations and brings no new one.

        Leaving rows out and a robust fit show how much a few rows matter, and do not replace the fit to all of them.
        Nor does a fit to all rows mend what leaving some out has spoilt.
        """
        better = [
            remedy
            for remedy in self.of(name)
            if self._is_sounder(remedy, name)
            and self.links[remedy, name].is_exact
            and self.described(remedy, name)["mends"]
            and "robust_fit" not in self.links[remedy, name].kinds
            and set(self.sides[remedy].model.excluded) == set(self.sides[name].model.excluded)
        ]
        return min(better, key=lambda remedy: (len(self.sides[remedy].violated), remedy != chosen), default=None)

    def objections(self, name: str, place: Place) -> Iterator[tuple[str, Objection]]:
        for remedy in self.of(name):
            theirs = self._counterpart(remedy, name, place)
            if theirs and (change := self._change(remedy, name, place)) and not self._is_outdone(remedy, name, theirs):
                yield remedy, {"change": change, "p_value": _at(self.sides[remedy].entry, theirs)["p_value"]}

    def _is_sounder(self, name: str, other: str) -> bool:
        """Finite estimates come first: without them, not every assumption can be tested."""
        own, theirs = self.sides[name], self.sides[other]
        return own.violated < theirs.violated or NO_SEPARATION in theirs.violated & own.sound

    def _is_outdone(self, remedy: str, name: str, place: Place) -> bool:
        """Whether the remedy keeps a violation that the model has mended, and with it the unmended model's finding."""
        if (name, remedy) not in self.links or not self._is_sounder(name, remedy):
            return False
        unmended = [
            other for other in self.sides if (remedy, other) in self.links and (other, remedy) not in self.links
        ]
        changes = [
            self._change(remedy, other, own)
            for other in unmended
            for own in _places(self.sides[other].entry)
            if self._counterpart(remedy, other, own) == place
        ]
        return not all(changes) if changes else bool(_at(self.sides[remedy].entry, place)["significant"])

    def _counterpart(self, remedy: str, name: str, place: Place) -> Place | None:
        """Where the remedy has the finding that the model has at this place."""
        found, (group, key) = self.links[remedy, name], place
        if place == OVERALL:
            return place
        if group == "findings":
            return (group, found.terms[key]) if key in found.terms else None
        if group == "curve_findings":
            is_same = found.terms.keys() >= set(self.sides[name].entry["curve_findings"][key]["terms"])
            return place if is_same and key in self.sides[remedy].entry["curve_findings"] else None
        term = self.sides[name].term_of.get(key, "")
        if term not in found.terms:
            return None
        own, theirs = self.sides[name].coefficients[term], self.sides[remedy].coefficients[found.terms[term]]
        alike = [other for other, levels in theirs.items() if levels == own[key]]
        return (group, key) if key in alike else (group, alike[0]) if len(alike) == 1 else None

    def _change(self, remedy: str, name: str, place: Place) -> Change | None:
        there = self._counterpart(remedy, name, place)
        assert there is not None
        old, new = _at(self.sides[name].entry, place), _at(self.sides[remedy].entry, there)
        if None not in (old["significant"], new["significant"]) and old["significant"] != new["significant"]:
            return "lost" if old["significant"] else "gained"
        directions = {_direction(self.sides[name], place), _direction(self.sides[remedy], there)}
        return "reversed" if old["significant"] and directions == set(OPPOSITE) else None


def _places(entry: ModelResult) -> list[Place]:
    groups: tuple[Group, ...] = ("findings", "coefficient_findings", "curve_findings")
    return [OVERALL, *((group, key) for group in groups for key in entry[group])]


def _at(entry: ModelResult, place: Place) -> Finding:
    group, key = place
    return entry[group] if group == "overall_finding" else entry[group][key]


def _direction(side: Side, place: Place) -> str | None:
    """Of the association between the plain variables, which a reciprocal turns round."""
    direction = _at(side.entry, place)["direction"]
    term = place[1] if place[0] == "findings" else side.term_of.get(place[1], "")
    return OPPOSITE[direction] if direction and side.sign(term) < 0 else direction

"""Whether two models of a spec ask the same question, and which remedies the one applies that the other does not."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.trials import matrix_of, sampled
from regreport.analysis.versions import Shape, Version, term_keys, version_of
from regreport.engine.qr import solve
from regreport.formula.syntax import Node, calls, column_names, sources
from regreport.formula.terms import Term, is_built_from_others
from regreport.results.model import ModelResult, allowed_for

NO_SEPARATION = "no_separation"  # counts here as an assumption, though no test judges it
UNCHECKED_OVERLAP = 0.9  # a VIF of 10, which stands in where the VIF was not run
LEAST_OVERLAP = 0.5  # of a removed predictor's variation, which the remaining ones must carry


@dataclass(frozen=True, eq=False)
class Side:
    """A model with its results."""

    model: FittedModel
    entry: ModelResult

    @cached_property
    def response(self) -> Version:
        return version_of(self.model.formula.response, self.model)

    @cached_property
    def versions(self) -> dict[Node, Version]:
        return {node: version_of(node, self.model) for node in self.model.formula.variables}

    @cached_property
    def terms(self) -> dict[str, Term]:
        return dict(zip(self.model.formula.labels, self.model.formula.terms, strict=True))

    @cached_property
    def coefficients(self) -> dict[str, dict[str, frozenset[str]]]:
        """Each term's coefficients, and the levels that tell them apart."""
        columns = {term.label: [self.model.columns[at] for at in term.columns] for term in self.model.terms}
        return {
            label: {column.name: frozenset(part.suffix for part in column.parts) for column in own}
            for label, own in columns.items()
        }

    @cached_property
    def term_of(self) -> dict[str, str]:
        return {name: label for label, names in self.coefficients.items() for name in names}

    @cached_property
    def keys(self) -> Mapping[frozenset[Node], str]:
        return term_keys(self.model)

    @cached_property
    def sound(self) -> set[str]:
        """The assumptions that it meets, or that its standard errors allow for."""
        finite = {NO_SEPARATION} if self.model.can.stays_finite else set()
        return self._judged(True) | set(allowed_for(self.entry)) | finite

    @cached_property
    def violated(self) -> set[str]:
        separated = {NO_SEPARATION} if self.model.fit.is_separated else set()
        return (self._judged(False) | separated) - self.sound

    @cached_property
    def plain(self) -> set[str]:
        """Its terms but for a square or a product, which overlaps with its parts by construction."""
        formula, definitions = self.model.formula, self.model.data.definitions
        return {label for label, term in self.terms.items() if not is_built_from_others(term, formula, definitions)}

    def bases(self, label: str) -> set[Node]:
        return {self.versions[node].base for node in self.terms[label]}

    def shapes(self, label: str) -> set[Shape]:
        return {self.versions[node].shape for node in self.terms[label]}

    def columns(self, label: str) -> set[str]:
        return {name for node in self.terms[label] for name in sources(node, self.model.data.definitions)}

    def sign(self, label: str) -> int:
        """-1 if the term's coefficient has the opposite sign to that of the plain variables' association."""
        return self.response.sign * int(np.prod([self.versions[node].sign for node in self.terms[label]]))

    def is_collinear(self, label: str) -> bool:
        return self.entry["tests"].get("vif", {}).get("by_term", {}).get(label, {}).get("passed") is False

    def _judged(self, passed: bool) -> set[str]:
        return {name for name, verdict in self.entry["assumptions"].items() if verdict["passed"] == passed}


@dataclass(frozen=True)
class Link:
    """What a model does that another of the same question does not."""

    kinds: list[str]
    removed: list[str]  # the other's terms, for collinearity
    added: list[str]  # its own terms, for a curve or for autocorrelation
    terms: dict[str, str]  # the other's terms that mean the same here, and their labels here
    is_exact: bool  # false if the two also differ in terms that are no remedy, and that do not matter


@dataclass(frozen=True)
class Surplus:
    """The terms that one side has and the other lacks, and those of them that a remedy accounts for."""

    side: Side
    other: Side

    @cached_property
    def labels(self) -> list[str]:
        return [label for key, label in self.side.keys.items() if key not in self.other.keys]

    @cached_property
    def collinear(self) -> list[str]:
        """Those that the other removed for collinearity and still carries. What is built on them goes with them."""
        side = self.side
        is_mended = "no_collinearity" in side.violated - self.other.violated
        is_unchecked = "no_collinearity" not in side.violated | side.sound
        plain = [label for label in self.labels if label in side.plain]
        flagged = [label for label in plain if side.is_collinear(label)]
        overlaps = _overlaps(side, flagged or (plain if is_mended or is_unchecked else []), self.other)
        least = UNCHECKED_OVERLAP if is_unchecked else LEAST_OVERLAP
        failed = [side.columns(label) for label, overlap in overlaps.items() if overlap > least]
        return [label for label in self.labels if any(gone <= side.columns(label) for gone in failed)]

    @cached_property
    def added(self) -> list[str]:
        """Those that answer a violation in the other: a curve in a predictor, a lag or a trend."""
        side, violated = self.side, self.other.violated
        predictors = {version.base for version in self.other.versions.values()}

        def answers(label: str) -> bool:
            if "linearity" in violated and side.bases(label) <= predictors:
                return True
            return "independence" in violated and (_is_lag(side, label) or _is_trend(side, label))

        return [label for label in self.labels if len(side.terms[label]) == 1 and answers(label)]

    def unexplained(self, others: "Surplus") -> list[str]:
        """Those that no remedy accounts for. One measure may stand in for several collinear ones of the `others`."""
        explained = {*self.collinear, *self.added}
        combined = {name for label in others.collinear for name in self.other.columns(label)}
        return [label for label in self.labels if label not in explained and not self.side.columns(label) & combined]


def links(sides: Mapping[str, Side]) -> dict[tuple[str, str], Link]:
    """By the remedy's name and the other model's."""
    pairs = [(a, b) for a, b in permutations(sides, 2) if _same_question(sides[a], sides[b])]
    surplus = {(a, b): Surplus(sides[a], sides[b]) for a, b in pairs}
    return {(a, b): found for a, b in pairs if (found := _link(surplus[a, b], surplus[b, a]))}


def _link(own: Surplus, others: Surplus) -> Link | None:
    """None unless the first model has a remedy that the second lacks, and they differ in nothing else that matters."""
    remedy, other, removed, added = own.side, others.side, others.collinear, own.added
    unexplained = [(a.side, label) for a, b in ((own, others), (others, own)) for label in a.unexplained(b)]
    if any(side.entry["findings"][label]["significant"] or side.is_collinear(label) for side, label in unexplained):
        return None
    # A variable's own term means something else once its square or an interaction stands beside it.
    changed = {base for surplus in (own, others) for label in surplus.labels for base in surplus.side.bases(label)}
    terms = {
        label: remedy.keys[key]
        for key, label in other.keys.items()
        if key in remedy.keys and not other.bases(label) & changed
    }
    kinds = [*_kinds(remedy, other, terms), *(["removed"] if removed else []), *(["added"] if added else [])]
    return Link(kinds, removed, added, terms, not unexplained) if kinds else None


def _same_question(a: Side, b: Side) -> bool:
    return (
        a.entry["effect_scale"] == b.entry["effect_scale"] is not None
        and a.entry["converged"]
        and b.entry["converged"]
        and a.model.formula.intercept == b.model.formula.intercept
        and a.response.base == b.response.base
        and a.model.intercepts == b.model.intercepts
    )


def _kinds(remedy: Side, other: Side, terms: Mapping[str, str]) -> list[str]:
    """The remedies that leave the choice of terms alone."""
    own, known = remedy.model.spec, other.model.spec
    shapes = [(remedy.shapes(new), other.shapes(old)) for old, new in terms.items()]
    is_transformed = remedy.response.shape not in ((), other.response.shape)
    can, could = remedy.model.can, other.model.can
    is_weaker = could.resists == "far_predictors" != can.resists
    used = {
        "box_cox" if own.transform else "transformed": is_transformed,
        "transformed_predictor": any(any(new) and new != old for new, old in shapes),
        "weights": own.weights not in (None, known.weights),
        "cochrane_orcutt": can.is_differenced and not could.is_differenced,
        "robust_fit": can.resists and own.fit != known.fit and not is_weaker,
        "finite_fit": NO_SEPARATION in other.violated & remedy.sound,
        "penalty": can.is_penalized and not could.is_penalized,
        "standard_errors": bool(own.standard_errors)
        and (own.standard_errors, own.cluster) != (known.standard_errors, known.cluster),
        "exclude": bool(set(remedy.model.excluded) - set(other.model.excluded)),
    }
    return [kind for kind, is_used in used.items() if is_used]


def _overlaps(side: Side, labels: list[str], reduced: Side) -> dict[str, float]:
    """R² of each term's first column on the columns of the reduced model, in a sample of their rows."""
    if not labels or not (shared := side.model.frame.used & reduced.model.frame.used).any():
        return {}
    rows = sampled(shared, reduced.model)
    x = matrix_of(reduced.model, rows[reduced.model.frame.used])
    solution, found = solve(x, np.zeros(len(x))), {}
    for label in labels:
        first = side.model.frame.variables[side.terms[label][0]][0].take(rows[side.model.frame.used])
        values = first.values == first.values[0] if first.has_levels else first.values
        centred = values - values.mean()
        found[label] = 1 - solution.with_response(centred).rss / float(centred @ centred) if centred.any() else 0.0
    return found


def _is_lag(side: Side, label: str) -> bool:
    definitions = side.model.data.definitions
    nodes = [*side.terms[label], *(definitions[n] for n in column_names(*side.terms[label]) if n in definitions)]
    return any(calls(node, "lag") for node in nodes)


def _is_trend(side: Side, label: str) -> bool:
    steps = np.diff(side.model.frame.variables[side.terms[label][0]][0].values)
    return bool((steps >= 0).all() or (steps <= 0).all())

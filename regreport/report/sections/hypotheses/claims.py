"""A research hypothesis in words: what it claims, what was found, and what that means for it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Name, Node
from regreport.formula.terms import Term, label
from regreport.report.sections.hypotheses.slots import Mediated, Moderated, mediated_in, moderated_in
from regreport.report.sections.model.names import capital, equals, level_name
from regreport.report.sections.remedies.fragile import either
from regreport.report.slots import meanings_of
from regreport.report.writing import Markup, OfModel, Writer
from regreport.results.forms import Forms
from regreport.results.hypotheses import HypothesisResult
from regreport.results.predictors import predictors
from regreport.results.sensitivity import WithoutRow
from regreport.spec.fields import pick

MOST_NAMED = 4  # variables of a simultaneous test
SYMBOLS = dict.fromkeys(("t", "robust_t", "quasi_t"), "<i>t</i>") | {"wald_z": "<i>z</i>", "likelihood_ratio": "χ²"}
SYMBOLS |= {"penalized_z": "<i>z</i>", "penalized_ratio": "χ²"}
T = TypeVar("T")
K = TypeVar("K")


@dataclass(frozen=True, eq=False)
class Claim(OfModel):
    key: str
    result: HypothesisResult

    @property
    def tag(self) -> Markup:
        return Markup("{}").format(self.key) if self.result["stated"] else Markup("H<sub>{}</sub>").format(self.key[1:])

    @cached_property
    def term(self) -> Term:
        """As the model has it. Empty for all terms together, and for one that selection left out."""
        return next((term for term in self.model.formula.terms if label(term) == self.result["term"]), ())

    @property
    def nodes(self) -> list[Node]:
        """The model's variables that its test is of."""
        return [node for term in self.model.formula.terms if label(term) in self.result["terms"] for node in term]

    @cached_property
    def variables(self) -> list[Node]:
        """As the hypothesis names them. One on the logarithm of a column, or on its square, is about the column."""
        named, forms = list(map(parse_expression, self.result["variables"])), Forms(self.model)
        if self.result["kind"] == "part":
            return named
        if self.result["kind"] == "bend":
            named = list((forms.parabola(self.term[0]) or named)[:1])
        return [
            log[1] if (log := forms.logarithm(node)) and log[0] > 1 and isinstance(log[1], Name) else node
            for node in named
        ]

    @cached_property
    def moderated(self) -> Moderated | None:
        return moderated_in(self.w, self.name, label(self.term))

    @cached_property
    def mediated(self) -> Mediated | None:
        return mediated_in(self.w, self.result)

    @property
    def form(self) -> str:
        if self.mediated and self.result["kind"] == "effect":
            return "direct"
        return "moderated" if self.moderated else self.result["kind"]

    @property
    def reading(self) -> str:
        """What the model's own test found."""
        if not self.result["significant"] and self.result["outcome"] != "opposite":
            return "not_significant"
        return self.result["found"] or "significant"

    @property
    def refits(self) -> list[WithoutRow]:
        """Those in which its decision is the other one."""
        return [refit for refit in self.entry.get("sensitivity", []) if self.key in refit["hypotheses"]]

    @property
    def why_left_out(self) -> Markup | None:
        term = self.result["term"]
        return meanings_of(self.w, self.name).why_left_out(term) if term and not self.term else None

    @property
    def split(self) -> str | None:
        """How classical and clustered standard errors disagree on it, if they do."""
        if not (retest := self.result.get("clustered")) or not retest["change"]:
            return None
        return retest["change"] if self.result["supported"] or retest["supported"] else f"{retest['change']}_opposite"

    @property
    def is_shown(self) -> bool:
        """Whether an effect was found, for or against it, that clustered errors leave standing."""
        return self.result["outcome"] in ("supported", "opposite") and not self.split

    @property
    def is_turned(self) -> bool:
        """Whether a transformation makes the coefficient's sign the opposite of the direction."""
        estimate, found = self.result["estimate"], self.result["found"]
        return bool(estimate and found and (estimate > 0) != (found == "positive"))

    @property
    def statistic(self) -> Markup:
        """Such as t = 2.1."""
        symbol = Markup(SYMBOLS.get(self.result["test"] or "", "<i>F</i>"))
        return Markup("{}\u00a0=\u00a0{}").format(symbol, self.w.numbers.statistic(self.result["statistic"]))

    @property
    def x(self) -> Markup:
        if self.mediated and self.mediated.ends:
            return self.mediated.ends[0]
        if self.result["kind"] != "together":
            return self.w.term([self.moderated.focal] if self.moderated else self.variables)
        found = predictors(self.model).values()
        named = list(
            dict.fromkeys(self.w.label(node) for one in found for node in ([one.base] if one.base else one.forms))
        )
        return self.w.list(named) if 0 < len(named) <= MOST_NAMED else self.w.say("hypotheses.all")

    @property
    def contrasted(self) -> Markup:
        """The sign of a factor of two levels means nothing until they are named."""
        column = next((column for column in self.model.columns if column.name == self.result["coefficient"]), None)
        if not column or len(column.parts) > 1 or (reference := column.parts[0].reference) is None:
            return self.x
        if self.w.term(column.term) != self.w.term(self.variables):  # x < 5 has levels, but x has none
            return self.x
        level, reference = (level_name(self.w, name) for name in (column.parts[0].suffix, reference))
        return self.w.say("hypotheses.contrast", x=self.x, level=level, reference=reference)

    @property
    def company(self) -> object:
        """What those that share a sentence have in common. Only a moderator's failures can be told together."""
        if self.mediated and self.form == "indirect":
            return self.mediated.through
        return self.moderated and (self.moderated.moderator if self.reading == "not_significant" else self.key)

    def say(self, key: str, many: bool = False, /, **values: object) -> Markup:
        z = self.w.label(self.moderated.moderator) if self.moderated else ""
        known = {"x": self.x, "y": self.w.label(self.model.transform.original), "z": z, "tag": self.tag}
        if self.mediated and self.mediated.ends:
            known |= {"y": self.mediated.ends[1], "z": self.mediated.through}
        return capital(self.w.say(key, many, **(known | values)))

    def statement(self) -> Markup:
        result = self.result
        if result["stated"] and (own := pick(self.w.spec.hypotheses[self.key].statement, self.w.language)):
            return Markup("{}").format(own)
        form = "effect" if self.form == "part" and result["stated"] else self.form
        x = self.contrasted if result["direction"] else self.x
        return self.say(f"hypotheses.statements.{form}.{self._expected()}", x=x)

    def _expected(self) -> str:
        """A moderator strengthens or weakens an effect whose own direction is stated, and is that of the data."""
        expected, moderated = self.result["direction"], self.moderated
        if not expected or not moderated or not moderated.direction:
            return expected or "any"
        own = {c.result["direction"] for c in claims_of(self.w) if c.variables == [moderated.focal] and not c.is_turned}
        is_unproven = self.result["outcome"] == "not_significant"  # so the data cannot belie the wording
        direction = next(iter(own)) if is_unproven and len(own) == 1 else moderated.direction
        if self.is_turned or not direction or direction not in own:
            return f"more_{expected}"
        return "strengthens" if expected == direction else "weakens"

    def caution(self) -> Markup | None:
        """The test of a part is no test of the variable."""
        if self.result["kind"] != "part" or self.result["p_value"] is None or self.moderated:
            return None
        row = self.entry["coefficient_findings"].get(self.result["coefficient"] or "")
        if not row or not (partners := Forms(self.model).partners(self.term)):
            return self.say("hypotheses.part")
        at_rest = [equals(self.w, node, (self.model.frame.variables[node][0].levels or ("0",))[0]) for node in partners]
        key = "within_unseen" if row["effect"].get("outside_data") else "within"
        return self.say(f"hypotheses.{key}", items=self.w.list(at_rest))


def claims_of(w: Writer) -> list[Claim]:
    return [Claim(w, result["model"], key, result) for key, result in w.results["hypotheses"].items()]


def reversal_note(w: Writer, claims: Iterable[Claim]) -> Markup | None:
    """For a table that shows a sign which a transformation has turned round."""
    return w.listed("hypotheses.notes.reversed", [claim.tag for claim in claims if claim.is_turned])


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def findings(claims: Sequence[Claim], of_coefficients: bool = False) -> list[Markup]:
    """What the tests found, with one sentence for the hypotheses of a model that found the same.

    An interaction is read as what the moderator does, unless the passage is `of_coefficients`. A split hypothesis has
    its finding in its decision.
    """
    return _findings([c for c in claims if c.result["significant"] is not None and not c.split], of_coefficients)


def _findings(tested: Sequence[Claim], of_coefficients: bool) -> list[Markup]:
    sentences = []
    for (_, key, _), same in grouped(tested, lambda c: (c.name, _finding(c), c.company)).items():
        first = same[0]
        has_sign = first.reading in ("positive", "negative")
        named = list(dict.fromkeys(claim.contrasted if has_sign else claim.x for claim in same))
        is_read = first.reading != "not_significant" and not of_coefficients
        own = first.moderated.finding if first.moderated and is_read else None
        x = either(first.w, named) if first.moderated else first.w.list(named)
        sentences.append(own or first.say(f"hypotheses.findings.{key}", len(named) > 1, x=x))
    return sentences


def _finding(claim: Claim) -> str:
    if claim.form == "bend" and claim.reading != "not_significant":
        effect = claim.entry["coefficient_findings"][claim.result["coefficient"] or ""]["effect"]
        if effect.get("outside_data", True):
            return "bend.unseen"
    return f"{claim.form}.{claim.reading}"


def decisions(claims: Sequence[Claim]) -> list[Markup]:
    """What follows from those findings, with the reason where they do not give it."""
    sentences, groups = [], grouped((claim for claim in claims if not claim.split), _decision)
    for (key, _), same in groups.items():
        first, w = same[0], same[0].w
        if len(groups) > 1 and key in ("supported", "not_significant"):
            key = f"among.{key}"  # a "therefore" would seem to follow from another hypothesis
        others = [
            w.say("hypotheses.in_model", model=w.model_name(remedy), p=w.p(objection["p_value"]))
            for remedy, objection in first.result["overturned_by"].items()
        ]
        values = {"tag": w.list([c.tag for c in same]), "x": w.list([c.x for c in same]), "items": w.list(others)}
        sentences += [why] if (why := first.why_left_out) else []
        sentences.append(first.say(f"hypotheses.decisions.{key}", len(same) > 1, **values))
    return [*sentences, *(_split_verdict(claim) for claim in claims if claim.split)]


def _split_verdict(claim: Claim) -> Markup:
    """One sentence, the same wherever the hypothesis is decided."""
    p, clustered = (claim.w.p(test["p_value"]) for test in (claim.result, claim.result["clustered"]))
    finding = _findings([claim], of_coefficients=True)[0].rstrip(".")
    return claim.say(f"hypotheses.clustered.{claim.split}", finding=finding, p=p, clustered=clustered)


def _decision(claim: Claim) -> tuple[str, str]:
    """The sentence, and what keeps the hypothesis from sharing it with others."""
    outcome = claim.result["outcome"]
    if outcome == "opposite" and claim.result["one_tailed"]:
        return "opposite_one_tailed", ""
    if claim.why_left_out:
        return "absorbed", claim.key
    if outcome == "untested":
        entry = claim.entry
        forms = [
            entry["coefficient_findings"][column.name]["effect"]["form"]
            for column in claim.model.columns
            if column.term == claim.term and column.name in entry["coefficient_findings"]
        ]
        if "unbounded" in forms and entry["findings"][label(claim.term)]["p_value"] is not None:
            return "no_sign", ""
        return "inseparable" if claim.term and {"aliased", "absorbs"} & set(forms) else "untested", ""
    return outcome, claim.key if outcome == "overturned" else ""

"""What changed in a model: first what is news, then how it predicted the new rows, then what is only chance."""

from collections.abc import Iterator

from regreport.formula.design import INTERCEPT
from regreport.formula.terms import label
from regreport.report.sections.model.names import capital, coefficient_name, measured, part_title
from regreport.report.writing import Markup, Writer, code, joined
from regreport.results.changes import CoefficientChange, ModelChanges

MOST_COEFFICIENTS = 6


def beyond_chance_sentences(w: Writer, name: str, found: ModelChanges) -> list[Markup]:
    moves = [change for change in found["coefficients"] if change["is_news"]]
    others = [coefficient(w, name, change["name"]) for change in moves[MOST_COEFFICIENTS:]]
    sentences = [
        *_method(w, found),
        *(_move(w, name, change, found["is_tested"]) for change in moves[:MOST_COEFFICIENTS]),
        w.listed("changes.moves.others", others),
        *_flips(w, name, found, True),
    ]
    return [sentence for sentence in sentences if sentence]


def _method(w: Writer, found: ModelChanges) -> Iterator[Markup]:
    if fit := found["fit"]:
        before = w.say(key) if (key := f"fits.{fit['before']}") in w.catalogue else code(fit["before"])
        yield w.say("changes.fit", before=before, now=w.say(f"fits.{fit['now']}"))
    if (response := found["response"]) and not found["is_tested"]:
        yield w.say("changes.response", before=code(response["before"]), now=code(response["now"]))
    if found["converged"]:
        yield w.say("changes.converges" if found["converged"]["now"] else "changes.diverges")
    if separated := found.get("separated"):
        yield w.say("changes.separated" if separated["now"] else "changes.not_separated")


def _move(w: Writer, name: str, change: CoefficientChange, is_tested: bool) -> Markup:
    values = {"before": w.numbers.number(change["before"]), "now": w.numbers.number(change["now"])}
    key = "tested" if is_tested else "outside" if change["left_interval"] else "plain"
    p_values = {"before": w.p(change["p_before"]), "now": w.p(change["p_now"])}
    return joined(
        w.say(f"changes.moves.{key}", coefficient=capital(coefficient(w, name, change["name"])), **values),
        w.say("changes.moves.sign") if change["changed_sign"] else None,
        w.say(f"changes.moves.{change['significance']}", **p_values) if change["significance"] else None,
    )


def _flips(w: Writer, name: str, found: ModelChanges, is_news: bool) -> Iterator[Markup | None]:
    """The terms that came or went, and the verdicts that turned."""
    for key in ("added", "removed"):
        terms = [c["term"] for c in found["terms"] if c["is_news"] == is_news and c["change"] == key]
        yield w.listed(f"changes.terms.{key}", [_term(w, name, term) for term in terms])
    for key, passed in (("violated", False), ("met", True)):
        turned = [c["assumption"] for c in found["verdicts"] if c["is_news"] == is_news and c["passed"] == passed]
        yield w.listed(f"changes.verdicts.{key}", [w.say(f"assumptions.{assumption}.name") for assumption in turned])


def chance_sentences(w: Writer, name: str, found: ModelChanges) -> list[Markup | None]:
    """Flips that a reader who lays the two reports side by side would see, and should not make much of."""
    flips = [change for change in found["coefficients"] if not change["is_news"]]
    crossed = [coefficient(w, name, change["name"]) for change in flips if change["significance"]]
    turned = [coefficient(w, name, change["name"]) for change in flips if change["changed_sign"]]
    sentences = [
        w.listed("changes.chance.significance", crossed, alpha=w.alpha),
        w.listed("changes.chance.sign", turned, alpha=w.alpha),
        *_flips(w, name, found, False),
    ]
    opening = "opening" if found["is_tested"] and not found["has_news"] else "unclear"
    return [w.say(f"changes.chance.{opening}"), *sentences] if any(sentences) else []


def basis_sentences(w: Writer, found: ModelChanges) -> list[Markup | None]:
    """Why the coefficients that were compared are not those of the tables, and which rows the tests left out."""
    is_restated = found.get("is_restated") and (found["coefficients"] or found["response"] or found["rebased"])
    return [
        w.say("changes.power") if found["response"] and found["is_tested"] else None,
        *(w.say("changes.rebased", **{key: code(text) for key, text in factor.items()}) for factor in found["rebased"]),
        w.say("changes.restated") if is_restated else None,
        w.listed("changes.wild_rows", [str(row) for row in found.get("wild_rows", [])]),
    ]


def prediction_sentences(w: Writer, name: str, found: ModelChanges) -> list[Markup | None]:
    scores, n = found["prediction"], w.numbers
    if not scores:
        return []
    left_out = w.counted("changes.prediction.left_out", count) if (count := scores["not_predicted"]) else None
    if "accuracy" in scores:
        key = "accuracy_held_out" if scores.get("is_held_out") else "accuracy"
        values = {"now": n.percent(scores["accuracy"]), "before": n.percent(scores["expected_accuracy"])}
        if "rmse" not in scores:  # of categories
            return [
                w.counted(f"changes.prediction.{key}", scores["n"], **values),
                departure_sentence(w, found),
                left_out,
            ]
    if (rmse := scores.get("rmse")) is None or (bias := scores["bias"]) is None:
        return [left_out]
    response = w.models[name].transform.original

    def amount(value: float) -> Markup:
        return measured(w, n.number(value), response)

    if "accuracy" not in scores:
        key, values = "bare", {"now": amount(rmse)}
        if (expected := scores["expected_rmse"]) is not None:
            key, values["before"] = "error", amount(expected)
    coverage = {"level": n.level(scores["level"]), "share": n.percent(scores["coverage"])}
    side = "high" if bias > 0 else "low"
    return [
        w.counted(f"changes.prediction.{key}", scores["n"], **values),
        w.say(f"changes.prediction.too_{side}", size=amount(abs(bias))) if found.get("is_biased") else None,
        w.say("changes.prediction.coverage", **coverage) if scores["coverage"] is not None else None,
        departure_sentence(w, found),
        left_out,
    ]


def departure_sentence(w: Writer, found: ModelChanges) -> Markup | None:
    for key, test in (("chow", found["chow"]), ("errors", found["errors"])):
        if test and test["is_news"]:
            return w.say(f"changes.departure.{key}", p=w.p(test["p_value"]))
    is_judged = found["chow"] and found["chow"]["p_value"] is not None
    return w.say("changes.departure.none") if is_judged and not found["has_news"] else None


def _term(w: Writer, model: str, name: str) -> Markup:
    """It may be an earlier run's, and unknown to this one."""
    known = next((term for term in w.models[model].candidates.terms if label(term) == name), None)
    return w.term(known) if known else code(name)


def coefficient(w: Writer, model: str, name: str) -> Markup:
    """With the word for it, as in "the coefficient of price". It too may be unknown to this run."""
    if name == INTERCEPT:
        return w.say("changes.intercept")
    known = next((column for column in w.models[model].columns if column.name == name), None)
    title = Markup(" × ").join(part_title(w, part) for part in known.parts) if known else coefficient_name(w, name)
    return w.say("changes.coefficient", name=title)

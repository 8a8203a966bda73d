"""The verdicts on a model's assumptions in a word, and in a few sentences."""

from regreport.core.assumptions import CHECKS, USUAL_TESTS
from regreport.methods import FITS
from regreport.report.sections.assumptions.readings import found_pattern, why
from regreport.report.sections.data.rows import row_names
from regreport.report.writing import Markup, Writer
from regreport.results.checks import Checked, passed, reported_verdicts
from regreport.results.model import ModelResult, allowed_for

USUAL = [CHECKS[test].assumption for test in USUAL_TESTS]
NORMAL_ENOUGH = 200  # rows, from which the coefficients are close to normal whatever the errors are
NO_LINE = ("few_fitted_values", "no_predictors")  # reasons for skipping RESET
# As a report takes them. The two that share a figure stand together.
ORDER = (
    "zero_mean",
    "linearity",
    "constant_variance",
    "normality",
    "independence",
    "independent_units",
    "no_collinearity",
    "no_outliers",
    "calibration",
)
OF_ERRORS = ("constant_variance", "independence", "independent_units")  # on which classical standard errors rest
DOUBTS = ("few_rows", "not_sought", "missed")  # why a plot shows what the tests did not find
WORDS = {True: "met", False: "violated", None: "untested"}


def verdict(entry: Checked, assumption: str) -> str:
    return WORDS[passed(entry, assumption)]


def verdict_word(w: Writer, entry: Checked, assumption: str) -> Markup:
    return w.say(f"verdicts.words.{verdict(entry, assumption)}")


def relevant_assumptions(entry: ModelResult) -> list[str]:
    """Those that arise in this model. An unusual one is spoken of only if one of its tests was asked for."""
    usual = [a for a in USUAL if a not in entry["assumptions"] and (a != "no_collinearity" or len(entry["terms"]) > 1)]
    arising = [a for a in ORDER if a in FITS[entry["fit"]].assumes and (a in usual or a in reported_verdicts(entry))]
    is_flat = entry["tests"].get("reset", {}).get("skipped") in NO_LINE  # group means have no line that could be bent
    return [a for a in arising if a != "linearity" or not is_flat or passed(entry, a) is not None]


def is_weak(entry: ModelResult, assumption: str) -> bool:
    """Whether it fails narrowly, with no plot to bear the tests out."""
    pattern = found_pattern(entry, assumption)
    is_seen = pattern and (pattern["clear"] or pattern.get("differs") in ("one_row", "predictor", "from_curve"))
    return entry["assumptions"][assumption].get("weak", False) and not is_seen


def verdict_sentences(w: Writer, name: str, only_failed: bool = False) -> list[Markup | None]:
    entry = w.entries[name]
    found = {word: _with_verdict(entry, word) for word in WORDS.values()}
    found["weak"] = [a for a in found["violated"] if is_weak(entry, a)]
    found["of_rows"] = [a for a in found["violated"] if why(entry, a) == "one_row"]
    found["violated"] = [a for a in found["violated"] if a not in found["weak"] + found["of_rows"]]
    found["undecided"] = _undecided(entry, found["untested"])
    found["untested"] = [a for a in found["untested"] if a not in found["undecided"]]
    failed, rows = ("violated", "of_rows", "weak"), row_names(w, entry["patterns"]["apart"] if found["of_rows"] else [])
    words = failed if only_failed else ("met", *failed, "undecided", "untested")
    return [*(_about(w, word, found[word], rows=rows) for word in words), order_unknown(w, entry)]


def _undecided(entry: ModelResult, untested: list[str]) -> list[str]:
    """Those of which a test ran, but gives no verdict."""
    listed = [a for a in untested if a in entry["assumptions"]]
    return [a for a in listed if any("passed" in entry["tests"][test] for test in entry["assumptions"][a]["tests"])]


def order_unknown(w: Writer, *entries: ModelResult) -> Markup | None:
    """The condition on a violation of independence, where nothing shows that the rows have an order."""
    failed = [e for e in entries if "independence" in _with_verdict(e, "violated")]
    is_unknown = any(
        not e["assumptions"]["independence"].get("ordered") and why(e, "independence") != "from_curve" for e in failed
    )
    return w.say("patterns.order_unknown") if is_unknown else None


def implications(w: Writer, name: str, only_failed: bool = False) -> list[Markup | None]:
    """What the verdicts mean for the findings."""
    entry = w.entries[name]
    met, untested = ([] if only_failed else _with_verdict(entry, word) for word in ("met", "untested"))
    doubted = [a for a in met if why(entry, a) in DOUBTS]
    return [
        *consequences(w, name),
        w.listed("remedies.allowed_for", [w.say(f"assumptions.{a}.name") for a in allowed_for(entry)]),
        None if only_failed else all_clear(w, name),
        _about(w, "closing.doubted", doubted),
        _about(w, "closing.undecided", _undecided(entry, untested)),
        _about(w, "closing.untested", [a for a in untested if a not in _undecided(entry, untested)]),
    ]


def all_clear(w: Writer, name: str) -> Markup | None:
    """The assumptions that are met beyond doubt."""
    entry = w.entries[name]
    key = "closing.rest_met" if _with_verdict(entry, "violated") else "closing.met"
    return _about(w, key, [a for a in _with_verdict(entry, "met") if why(entry, a) not in DOUBTS])


def _about(w: Writer, key: str, assumptions: list[str], **values: Markup) -> Markup | None:
    return w.listed(f"verdicts.{key}", [assumption_name(w, a) for a in assumptions], **values)


def assumption_name(w: Writer, assumption: str) -> Markup:
    """A panel has two kinds of independence to tell apart."""
    is_one_of_two = assumption == "independence" and any(model.can.is_panel for model in w.models.values())
    return w.say("units.independence" if is_one_of_two else f"assumptions.{assumption}.name")


def _with_verdict(entry: ModelResult, word: str) -> list[str]:
    told = ["independence"] if word == "untested" and entry.get("ignores_units") else []  # among the caveats
    return [a for a in relevant_assumptions(entry) if verdict(entry, a) == word and a not in told]


def consequences(w: Writer, name: str) -> list[Markup]:
    """What the violations cost, unless robust standard errors allow for them. Those of one cause share a sentence."""
    entry = w.entries[name]
    violated = [a for a in _with_verdict(entry, "violated") if a not in allowed_for(entry)]
    of_rows, weak = [a for a in violated if why(entry, a) == "one_row"], [a for a in violated if is_weak(entry, a)]
    plain = [a for a in violated if a not in of_rows + weak and why(entry, a) != "from_curve"]
    of_errors = [a for a in plain if a in OF_ERRORS and "by_unit" in entry and w.models[name].can.is_panel]
    said = [
        *(consequence(w, entry, a) for a in plain if a not in of_errors),
        _about(w, "of_errors", of_errors),
        _about(w, "of_rows", of_rows, rows=row_names(w, entry["patterns"]["apart"])) if of_rows else None,
        _about(w, "weak", weak),
        order_unknown(w, entry) if "independence" in weak else None,
    ]
    return [sentence for sentence in said if sentence]


def consequence(w: Writer, entry: ModelResult, assumption: str) -> Markup:
    pattern, key = found_pattern(entry, assumption), "consequence"
    if assumption == "normality" and pattern and pattern["shape"] == "light":
        key = "consequence_light"
    elif assumption == "normality" and entry["n"] >= NORMAL_ENOUGH:
        key = "consequence_large"
    elif entry["assumptions"][assumption].get("ordered"):
        key = "consequence_ordered"
    return w.say(f"assumptions.{assumption}.{key}", n=w.numbers.count(entry["n"]))

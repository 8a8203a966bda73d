"""The verdicts on a model's assumptions in a word, and in a few sentences."""

from regreport.core.assumptions import ASSUMPTIONS, CHECKS, USUAL_TESTS
from regreport.methods import FITS
from regreport.report.sections.assumptions.readings import pattern_of
from regreport.report.sections.data.rows import row_names
from regreport.report.writing import Markup, Writer
from regreport.results.checks import Checked, passed, reported_verdicts
from regreport.results.model import ModelResult, allowed_for

USUAL = [CHECKS[test].assumption for test in USUAL_TESTS]
NORMAL_ENOUGH = 200  # rows, from which the coefficients are close to normal whatever the errors are
NO_LINE = ("few_fitted_values", "no_predictors")  # reasons for skipping RESET
WORDS = {True: "met", False: "violated", None: "untested"}


def verdict(entry: Checked, assumption: str) -> str:
    return WORDS[passed(entry, assumption)]


def verdict_word(w: Writer, entry: Checked, assumption: str) -> Markup:
    return w.say(f"verdicts.words.{verdict(entry, assumption)}")


def relevant_assumptions(entry: ModelResult) -> list[str]:
    """Those that arise in this model. An unusual one is spoken of only if one of its tests was asked for."""
    usual = [a for a in USUAL if a not in entry["assumptions"] and (a != "no_collinearity" or len(entry["terms"]) > 1)]
    return [a for a in FITS[entry["fit"]].assumes if a in usual or a in reported_verdicts(entry)]


def verdict_sentences(w: Writer, name: str, only_failed: bool = False) -> list[Markup | None]:
    entry = w.entries[name]
    words = ["violated"] if only_failed else WORDS.values()
    return [w.listed(f"verdicts.{word}", _with_verdict(w, entry, word)) for word in words]


def implications(w: Writer, name: str, only_failed: bool = False) -> list[Markup | None]:
    """What the verdicts mean for the findings."""
    entry = w.entries[name]
    costs, violated = consequences(w, name), _with_verdict(w, entry, "violated")
    met, untested = ([] if only_failed else _with_verdict(w, entry, word) for word in ("met", "untested"))
    return [
        *costs,
        w.listed("remedies.allowed_for", [w.say(f"assumptions.{a}.name") for a in allowed_for(entry)]),
        w.listed("verdicts.closing.rest_met" if violated else "verdicts.closing.met", met),
        w.listed("verdicts.closing.untested", untested),
        w.listed("verdicts.closing.disagree", [w.say(f"assumptions.{a}.name") for a in _disputed(entry)]),
    ]


def _disputed(entry: ModelResult) -> list[str]:
    """Among the tests that count."""
    verdicts, tests = reported_verdicts(entry), entry["tests"]
    return [name for name in verdicts if len({tests[test]["passed"] for test in verdicts[name]["rests_on"]}) > 1]


def _with_verdict(w: Writer, entry: ModelResult, word: str) -> list[Markup]:
    # A model of group means has no line that could be bent, so that is not an assumption left untested.
    is_flat = word == "untested" and entry["tests"].get("reset", {}).get("skipped") in NO_LINE
    relevant = [a for a in relevant_assumptions(entry) if a != "linearity" or not is_flat]
    return [w.say(f"assumptions.{a}.name") for a in relevant if verdict(entry, a) == word]


def consequences(w: Writer, name: str) -> list[Markup]:
    """What each violation costs, unless robust standard errors already allow for it."""
    entry = w.entries[name]
    violated = [a for a in ASSUMPTIONS if verdict(entry, a) == "violated" and a not in allowed_for(entry)]
    return [_consequence(w, entry, assumption) for assumption in violated]


def _consequence(w: Writer, entry: ModelResult, assumption: str) -> Markup:
    pattern = pattern_of(entry["patterns"], assumption) if "patterns" in entry else None
    if pattern and pattern.get("differs") == "one_row":
        rows = row_names(w, entry["patterns"]["apart"])
        return w.say("verdicts.one_row", name=w.say(f"assumptions.{assumption}.name"), rows=rows)
    key = "consequence_large" if assumption == "normality" and entry["n"] >= NORMAL_ENOUGH else "consequence"
    return w.say(f"assumptions.{assumption}.{key}", n=w.numbers.count(entry["n"]))

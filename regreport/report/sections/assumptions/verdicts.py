"""The verdicts on a model's assumptions in a word, and in a few sentences."""

from regreport.core.assumptions import ASSUMPTIONS
from regreport.methods import FITS
from regreport.report.sections.assumptions.hypotheses import named
from regreport.report.writing import Markup, Writer
from regreport.results.checks import Checked, passed
from regreport.results.model import ModelResult, allowed_for

WORDS = {True: "met", False: "violated", None: "untested"}


def verdict(entry: Checked, assumption: str) -> str:
    return WORDS[passed(entry, assumption)]


def verdict_word(w: Writer, entry: Checked, assumption: str) -> Markup:
    return w.say(f"verdicts.words.{verdict(entry, assumption)}")


def relevant_assumptions(entry: ModelResult) -> list[str]:
    """Outliers are spoken of only if one of their tests was asked for."""
    return [a for a in FITS[entry["fit"]].assumes if a != "no_outliers" or a in entry["assumptions"]]


def verdict_sentences(w: Writer, name: str, only_failed: bool = False) -> list[Markup | None]:
    entry = w.entries[name]
    words = ["violated"] if only_failed else WORDS.values()
    return [w.listed(f"verdicts.{word}", _with_verdict(w, entry, word)) for word in words]


def disagreements(w: Writer, name: str) -> list[Markup]:
    """For each assumption whose tests point different ways, which found what."""
    entry, sentences = w.entries[name], []
    for assumption in _disputed(entry):
        judged = entry["assumptions"][assumption]
        ran = [test for test in judged["tests"] if "passed" in entry["tests"][test]]
        failed = [test for test in ran if not entry["tests"][test]["passed"]]
        dissenting = [test for test in ran if entry["tests"][test]["passed"] != judged["passed"]]
        void = [test for test in dissenting if test not in judged["rests_on"]]
        sides = {"items": w.list(named(w, failed)), "others": w.list(named(w, [t for t in ran if t not in failed]))}
        sentences.append(w.say("verdicts.disagree", assumption=w.say(f"assumptions.{assumption}.name"), **sides))
        if void:
            sentences.append(w.say("verdicts.void", len(void) > 1, items=w.list(named(w, void))))
    return sentences


def implications(w: Writer, name: str, only_failed: bool = False) -> list[Markup | None]:
    """What the verdicts mean for the findings."""
    entry = w.entries[name]
    costs, violated = consequences(w, name), _with_verdict(w, entry, "violated")
    met, untested = ([] if only_failed else _with_verdict(w, entry, word) for word in ("met", "untested"))
    return [
        w.listed("verdicts.closing.violated", violated) if costs else None,
        *costs,
        w.listed("remedies.allowed_for", [w.say(f"assumptions.{a}.name") for a in allowed_for(entry)]),
        w.listed("verdicts.closing.rest_met" if violated else "verdicts.closing.met", met),
        w.listed("verdicts.closing.untested", untested),
        w.listed("verdicts.closing.disagree", [w.say(f"assumptions.{a}.name") for a in _disputed(entry)]),
    ]


def _disputed(entry: ModelResult) -> list[str]:
    return [name for name, judged in entry["assumptions"].items() if judged["tests_disagree"] and judged["rests_on"]]


def _with_verdict(w: Writer, entry: ModelResult, word: str) -> list[Markup]:
    # A lone predictor has nothing to be collinear with, so that is not an assumption left untested.
    relevant = [a for a in relevant_assumptions(entry) if a != "no_collinearity" or len(entry["terms"]) > 1]
    return [w.say(f"assumptions.{a}.name") for a in relevant if verdict(entry, a) == word]


def consequences(w: Writer, name: str) -> list[Markup]:
    """What each violation costs, unless robust standard errors already allow for it."""
    entry = w.entries[name]
    violated = [a for a in ASSUMPTIONS if verdict(entry, a) == "violated" and a not in allowed_for(entry)]
    return [w.say(f"assumptions.{assumption}.consequence") for assumption in violated]

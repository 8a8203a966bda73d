"""The verdicts on a model's assumptions in a word, and in a few sentences."""

from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.engine.checks import ASSUMPTIONS
from regreport.report.writer import Writer

WORDS = {True: "met", False: "violated", None: "untested"}


def verdict(entry: Json, assumption: str) -> str:
    return WORDS[entry["assumptions"].get(assumption, {}).get("passed")]


def verdict_word(w: Writer, entry: Json, assumption: str) -> Markup:
    return w.say(f"verdicts.words.{verdict(entry, assumption)}")


def relevant_assumptions(entry: Json) -> list[str]:
    """Only least squares makes them all, and outliers are spoken of only if one of their tests was asked for."""
    if entry["family"] != "linear":
        return [] if entry["family"] == "loess" else ["no_collinearity"]
    return [a for a in ASSUMPTIONS if a != "no_outliers" or a in entry["assumptions"]]


def verdict_sentences(w: Writer, name: str, only_failed: bool = False) -> list[Markup | None]:
    entry = w.results["models"][name]
    # A lone predictor has nothing to be collinear with, so that is not an assumption left untested.
    relevant = [a for a in relevant_assumptions(entry) if a != "no_collinearity" or len(entry["terms"]) > 1]
    return [
        w.listed(f"verdicts.{word}", [w.say(f"assumptions.{a}.name") for a in relevant if verdict(entry, a) == word])
        for word in (["violated"] if only_failed else WORDS.values())
    ]


def consequences(w: Writer, name: str) -> list[Markup]:
    """What each violation costs, unless robust standard errors already allow for it."""
    entry = w.results["models"][name]
    harmless = entry.get("remedy", {}).get("allowed_for", [])
    violated = [a for a in ASSUMPTIONS if verdict(entry, a) == "violated" and a not in harmless]
    return [w.say(f"assumptions.{assumption}.consequence") for assumption in violated]

"""Running scripts in real R, and finding the figures of results.json in what they print."""

import re
import subprocess
from decimal import Decimal

import numpy as np

import regreport
from regreport.spec.fields import pick
from tests.methods.declared import DECLARED

PACKAGES = "cat(rownames(installed.packages()))"
SETTINGS = {"report.r_code": "true", "language": "en"}
NUMBER = re.compile(r"(?<![\w.])(< ?)?(-?\d+\.?\d*(?:e[-+]\d+)?)(?!\w)")
# One process for all scripts, since loading the packages takes longer than any of them. None sees another's names.
RUNNER = """
for (folder in commandArgs(TRUE)) local({
  attached <- search()
  setwd(folder); pdf(NULL); sink("printed.txt")
  tryCatch(suppressMessages(suppressWarnings(source("analysis.R", print.eval = TRUE))),
    error = function(e) cat("\\nFAILED:", conditionMessage(e), deparse(conditionCall(e))[1], "\\n"))
  sink(); graphics.off()
  rm(list = ls(globalenv(), all.names = TRUE), envir = globalenv())
  for (name in setdiff(search(), attached)) detach(name, character.only = TRUE)
})
"""
FIGURES = {
    *("estimate", "std_error", "statistic", "p_value", "lower", "upper", "fit", "sum_sq", "deviance", "vif"),
    *("r2", "adj_r2", "sigma", "aic", "bic", "press", "cp", "mae", "mape", "rmse", "rho", "power", "criterion"),
    *("cooks_distance", "odds_ratio", "rate_ratio", "mean_ratio", "auc", "accuracy", "ratio", "loss"),
    *(figure for method in DECLARED.values() for figure in method.get("figures", [])),
}
THESIS = {"t_critical", "standardized", "effective", "relative", "beta_in", "partial_correlation", "tolerance"}
PARTS = {
    "validation": "Errors on the validation rows",
    "cross_validation": "Cross-validation",
    "test": "Errors on the test rows",
}
CRITERIA = {"aic": "AIC", "bic": "BIC", "press": "PRESS", "adj_r2": "adjusted R-squared"}


def write(spec, folder, data=None, **overrides):
    """Returns the analysis and the folder of its script."""
    run = regreport.run(spec, data, SETTINGS | overrides)
    return run, run.write(folder, "json")[0].parent


def installed_packages():
    return set(subprocess.run(["Rscript", "-e", PACKAGES], check=True, capture_output=True, text=True).stdout.split())


def run_scripts(folders):
    subprocess.run(["Rscript", "-e", RUNNER, *map(str, folders)], check=True, capture_output=True)


def _step(text):
    """R fills a long number up with zeros once it has shown six digits."""
    digits = Decimal(text)
    return 10.0 ** min(
        max(digits.as_tuple().exponent, min(digits.normalize().as_tuple().exponent, digits.adjusted() - 5)), 300
    )


class Printed:
    """The numbers of one section, each standing for whatever rounds to it."""

    def __init__(self, text):
        found = NUMBER.findall(text)
        self.values = np.array([float(value) for _, value in found])
        self.steps = np.array([_step(value) for _, value in found])
        self.below = max([float(value) for sign, value in found if sign], default=0)

    def has(self, value, tolerance, rough=False):
        gaps = np.abs(self.values - value)
        is_precise = (
            rough | (self.steps <= abs(value) / 10) | (self.steps <= 1e-3) | (gaps <= 1e-9 + tolerance * abs(value))
        )
        return (
            0 <= value < self.below or (is_precise & (gaps <= 0.56 * self.steps + tolerance * abs(value) + 1e-9)).any()
        )


def disagreements(run, folder):
    """The figures that the script's output lacks, each looked for in the section where it belongs."""
    text = (folder / "printed.txt").read_text(errors="replace")
    if "FAILED:" in text:
        return [text[text.index("FAILED:") :]]
    pieces = re.split(r"^== (.*) ==$", text, flags=re.M)
    sections = {title: Printed(body) for title, body in zip(pieces[1::2], pieces[2::2], strict=True)}
    return [
        f"{path} = {value}"
        for title, path, value, tolerance in _expected(
            run, [title for title in sections if re.match("Model|Regr", title)]
        )
        if not sections[title].has(
            value, tolerance, rough=path.endswith("sum_sq")
        )  # R gives a column one number of decimals
    ]


def _expected(run, titles):
    results, spec = run.results, run.analysis.loaded.spec

    def within(title, path, tree, keys=FIGURES, tolerance=1e-6):
        return [
            (title, *leaf, tolerance) for leaf in _leaves(path, tree) if keys is None or leaf[0].split("/")[-1] in keys
        ]

    described = {"mean", "sd", "q1", "median", "max"}
    yield from within("Descriptive statistics", "columns", results["data"]["columns"], described)
    yield from within("Descriptive statistics", "correlations", results["data"]["correlations"], None)
    yield from within("Tests of nested models", "comparisons", results["comparisons"], {"statistic", "p_value"}, 1e-4)
    scales = {"r", "p_value", "corrected_r", "alpha_if_deleted", "r_critical", "cronbach_alpha", "mean", "sd"}
    yield from within("Validity and reliability", "scales", results["data"].get("scales"), scales)
    for method in DECLARED.values():
        for key, title in method.get("sections", {}).items():
            yield from within(title, key, results.get(key))
    choice = results["choice"]
    if choice["by"] in CRITERIA and len([score for score in choice["scores"].values() if score is not None]) > 1:
        yield from within(f"The models compared by {CRITERIA[choice['by']]}", "choice", choice["scores"], None, 1e-5)
    for title, (name, model) in zip(titles, results["models"].items(), strict=True):
        assert len(titles) == 1 or title[7:12] == (pick(spec.models[name].label, "en") or name)[:5].replace("\n", " ")
        if model["perfect_fit"] or not model["converged"] or model.get("unique") is False:
            continue
        tolerance = {"mm": 2e-2, "lts": 1e-4}.get(model["fit"], 1e-6 if model["family"] == "linear" else 1e-3)
        is_reported = not spec.choose or name == results["chosen"]
        keys = FIGURES | THESIS if spec.report.base == "thesis" and model["family"] == "linear" else FIGURES
        yield from within(title, name, _printed_parts(model, is_reported, keys != FIGURES), keys, tolerance)
        for test, found in model["tests"].items():
            wanted = {"statistic", "p_value", "vif", *keys & {"tolerance"}}
            yield from within(title, f"{name}/{test}", _printed_test(test, found, model), wanted, 1e-3)
        for part, errors in model["errors"].items():
            measures = FIGURES if part == "cross_validation" else FIGURES | {"baseline_rmse"}
            yield from within(PARTS.get(part, title), f"{name}/{part}", errors, measures, max(tolerance, 1e-4))
        cases = [
            {key: value for key, value in case.items() if key != "inputs"} for case in model.get("predictions", [])
        ]
        yield from within("Predictions", f"{name}/predictions", cases, tolerance=max(tolerance, 1e-5))


def _printed_parts(model, is_reported, is_thesis):
    keys = ["coefficients", "r2", "adj_r2", "sigma", "aic", "bic", "press", "f", "rho", "deviance", "deviance_tests"]
    keys += [key for method in DECLARED.values() for key in method.get("printed", [])]
    keys += ["most_influential"] * is_reported + ["t_critical", "contributions", "excluded"] * is_thesis
    parts = {key: model.get(key) for key in keys}
    parts |= {
        "anova": None
        if "standard_errors" in model
        else {k: model.get("anova", {}).get(k) for k in ("sequential", "partial")},
        "box_cox": {key: model.get("box_cox", {}).get(key) for key in ("power", "lower", "upper")},
        "classification": {key: (model.get("classification") or {}).get(key) for key in ("auc", "accuracy")},
        "overdispersion": {key: (model.get("overdispersion") or {}).get(key) for key in ("ratio", "p_value")},
        "search": {
            key: {"loss": found["loss"]}
            for key, found in model.get("search", {}).items()
            if key in ("random", "grid", "nelder_mead")
        },
        "subsets": list(model.get("selection", {}).get("subsets", []))[:30],
        "steps": [
            {key: step.get(key) for key in ("criterion", "p_value")}
            for step in model.get("selection", {}).get("steps", [])
        ],
    }
    if not model["intercept"]:  # no Beta is printed without one
        parts["coefficients"] = [row | {"standardized": None} for row in model["coefficients"].values()]
    parts["excluded"] = [
        row | {"tolerance": None} if row["df"] > 1 else row for row in (parts.get("excluded") or {}).values()
    ]
    if model["fit"] in ("lad", "loess"):
        parts |= dict.fromkeys(["sigma"] if model["fit"] == "lad" else ["r2"])
    return parts


def _printed_test(test, found, model):
    if test == "vif":
        return None if model["aliased"] else found.get("by_term")
    if "curve_in" in found:  # no report prints its straight lines
        found = found | {"by_term": None}
    # R prints NA for a Bonferroni p-value above 1.
    return (
        {**found, "p_value": None}
        if test == "bonferroni_outlier" and found.get("p_value") == 1
        else found | {"critical": None}
    )


def _leaves(path, tree):
    if isinstance(tree, dict | list):
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from _leaves(f"{path}/{key}", branch)
    elif isinstance(tree, float):
        yield path, tree

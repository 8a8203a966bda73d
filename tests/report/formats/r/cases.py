"""Specs that use what the examples do not, with data made for them."""

import numpy as np
import pandas as pd

CODE = 'x"); file.create("ran"); ("'
LEVELS = ["=1+1", "'quoted", CODE, "two\nlines", "back\\slash`", "é ü", "\u202eT", "-minus"]


def survey(rows=90):
    draw = np.random.default_rng(7)
    x, z, noise = draw.uniform(1, 9, rows).round(3), draw.normal(size=rows), draw.normal(size=rows)
    frame = pd.DataFrame(
        {
            "x": x,
            "z": z,
            "gap": np.where(np.arange(rows) % 11 == 3, np.nan, draw.normal(size=rows) + z),
            "big": draw.integers(60_000, 900_000, rows),
            "dose": draw.integers(1, 6, rows),
            "group": draw.choice(["low", "Mid", "high"], rows),
            "other": draw.choice(["low", "none"], rows),
            "answer": draw.choice(["Agree", "Neutral", "Disagree"], rows),
            "ok": draw.choice(["yes", "no"], rows),
            "day": pd.Timestamp("2022-01-01") + pd.to_timedelta(draw.permutation(rows) * 9, "D"),
            "y": np.exp(1 + 0.2 * x + 0.2 * z + 0.2 * (noise + 0.6 * np.roll(noise, 1))),
        }
    )
    return frame.assign(count=draw.poisson(frame.y), ill=np.where(z + noise > 0, "sick", "well"))


def awkward():
    base = survey(96)
    names = ["dat", "if", "a b", "tick`name", CODE, "=cmd()", "...", "row.names", "lambda", "y", "e", "m"]
    frame = pd.DataFrame(np.random.default_rng(3).normal(size=(96, len(names))), columns=names)
    return frame.assign(y=base.y, train=LEVELS * 12, code=["007", "7", "T"] * 32)


def series_cases():
    """By name, a spec and its own data."""
    base, differenced = survey(72)[["x", "y"]], {"formula": "y ~ x", "fit": "cochrane_orcutt"}
    stacked = base.assign(firm=["A", "B", "C"] * 24, year=np.repeat(np.arange(2000, 2024), 3))
    months = pd.date_range("2015-05-01", periods=72, freq="MS").strftime("%B")
    # Without the last fold the rows end as they grow, which gives a rho above 1.
    explosive = base.assign(y=np.concatenate([1.2 ** np.arange(48), np.zeros(24)]) + base.y)
    return {
        "stacked": ({"models": differenced, "cross_validation": 3}, stacked[::-1]),
        "reversed": ({"models": "y ~ lag(x)"}, base.assign(month=months)[::-1]),
        "unconverged_fold": ({"models": differenced, "cross_validation": 3}, explosive),
    }


def select(formula, method, **options):
    return {"formula": formula, "select": {"method": method, **options}}


CASE = {"x": 4, "z": 0.5, "gap": 1, "group": "Mid", "dose": 2, "big": 100000}
ESTIMATED = {"weights": {"from": "residuals"}}
CASES = {
    "estimated_weights": {
        "data": {"split": {"train": 0.8, "test": 0.2}},
        "models": {
            "line": {"formula": "y ~ x + z", **ESTIMATED},
            "gaps": {"formula": "y ~ x + gap + group", "standard_errors": "hc3", **ESTIMATED},
            "stepped": select("y ~ x + z + gap + dose", "backward") | {"transform": "box_cox", **ESTIMATED},
            "trimmed": {"formula": "y ~ x * ok", "exclude": "outliers", **ESTIMATED},
            "listed": {"formula": "I(y * count * count) ~ 0 + x + z", "exclude": [1], **ESTIMATED},
        },
        "tests": "all",
        "cross_validation": 3,
        "predict": {"rows": [CASE | {"ok": "no"}, CASE | {"ok": "yes", "x": -20}]},
    },
    "course_tests": {
        "models": {
            "tied": "count ~ dose + group",
            "origin": "y ~ 0 + z + gap",
            "weighted": {"formula": "y ~ 0 + z + poly(dose, 2)", "weights": "1 / x"},
            "differenced": {"formula": "y ~ x + group", "fit": "cochrane_orcutt"},
            "stepped": select("y ~ x + z + gap + dose", "backward") | {"exclude": "outliers"},
            "estimated": select("y ~ x + z + dose + big", "backward") | ESTIMATED,
        },
        "tests": ["breusch_pagan_original", "cook_weisberg", "spearman", "zero_mean"],
        "choose": "adj_r2",
        "report": {"template": "thesis"},
    },
    "steps": {
        "seed": 5,
        "data": {
            "rename": {"x": "z", "z": "x"},
            "recode": {"answer": {"Agree": 3, "Neutral": 2, "Disagree": 1}, "other": {"none": "NA"}},
            "types": {
                "group": {"levels": ["low", "Mid", "high"], "reference": "Mid"},
                "ok": "boolean",
                "dose": "factor",
                "band": "factor",
            },
            "sort": ["-group", "day"],
            "derive": {
                "before": "lag(y, 2)",
                "noise": "rnorm(n, z, 2)",
                "band": "ifelse(z > 5, 100000, 2)",
                "kind": 'ifelse(is.na(gap), "none", group)',
                "square": "big * big / 1e9",
                "season": "month(day) + year(day)",
                "unit": "scale(z) + scale(x, center = FALSE)",
            },
            "filter": 'dose < 5 & day > "2022-01-20" | group == other | dose %in% c(5) & z > 6',
            "drop": ["big"],
        },
        "models": {
            "all": "y ~ before + noise + band + kind + square + season + unit + ok + answer + dose",
            "inline": 'y ~ lag(z) + day + I(x - mean(x)) + ifelse(z > 4, "B", "a") + poly(gap, 2) + (x > 0)',
        },
    },
    "remedies": {
        "tests": "all",
        "models": {
            "weighted": {"formula": "sqrt(y) ~ x + dose + group", "weights": "1 / x"},
            "serial": {"formula": "y ~ x + z + group", "fit": "cochrane_orcutt"},
            "newey": {"formula": "y ~ x * z", "standard_errors": "newey_west"},
            "power": {"formula": "I(y + 1) ~ x + gap", "transform": "box_cox", "weights": "dose"},
            "trimmed": {"formula": "y ~ scale(x) + gap", "exclude": "outliers"},
            "listed": select("y ~ x + z + gap", "backward") | {"exclude": [2, 3]},
            "origin": "y ~ 0 + x + z",
            "aliased": "y ~ x + z + I(x + z)",
        },
        "predict": {"rows": [CASE, CASE | {"x": 7}], "level": 0.9},
    },
    "held_out": {
        "data": {
            "derive": {"c": "(x - mean(x)) / sd(x)"},
            "filter": "c > -1.5",
            "split": {"train": 0.7, "validation": 0.15, "test": 0.15},
        },
        "tests": [],
        "models": {
            "stepped": select("log(y) ~ c + z + gap + group", "both", by="bic", keep=["group"]),
            "tested": select("y ~ c * z + I(gap - mean(gap))", "both", by="p_value") | {"weights": "dose"},
            "subsets": select("y ~ c * group + z", "all_subsets", by="press"),
            "power": {"formula": "y ~ c + z", "transform": "box_cox", "exclude": "influential"},
            "gamma": select("y ~ c + z + gap", "forward") | {"fit": "gamma"},
            "smooth": {"formula": "y ~ c + z", "fit": "loess"},
            "median": {"formula": "y ~ c + z", "fit": "lad"},
            "huber": {"formula": "y ~ c + group", "fit": "huber"},
        },
        "cross_validation": 3,
        "choose": "rmse",
        "predict": {"grid": ["x", "z"]},
    },
    **{
        f"left_out_{name}": {
            "data": {
                "sort": ["other", "day"],
                "derive": {
                    "x": "scale(x)",
                    "before": "lag(x) + z - mean(z)",
                    "side": 'ifelse(lag(z) > 0, "up", "down")',
                    "noise": "rnorm(n)",
                    "kind": "factor(group)",
                    "twice": "2 * x * noise",
                },
                "filter": 'group != "Mid" & big > mean(big) / 2',
                "drop": ["other"],
                **split,
            },
            "models": "y ~ x + before + side + noise + kind + twice",
            "tests": [],
            **folds,
        }
        for name, split, folds in [
            ("rows", {}, {}),
            ("folds", {}, {"cross_validation": 3}),
            ("split", {"split": {"train": 0.8, "test": 0.2}}, {"cross_validation": 3}),
        ]
    },
    "nested": {
        "models": {
            "small": {"formula": "ill ~ z", "fit": "logistic", "event": "sick"},
            "large": {"formula": "ill ~ z + gap + group", "fit": "logistic", "event": "sick"},
            "counts": {"formula": "count ~ z", "fit": "poisson"},
            "line": "y ~ x",
            "curve": "I(y) ~ poly(x, 2) + gap",
        },
        "compare": [["small", "large"], ["line", "curve"]],
    },
    "moderated": {
        "data": {
            "recode": {"answer": {"Agree": 5, "Neutral": 3, "Disagree": 1}},
            "scales": {"score": {"items": ["answer", "dose"], "reverse": ["dose"], "range": [1, 5], "score": "mean"}},
            "filter": "x > 2",
            "drop": ["dose"],
        },
        "models": {
            "levels": "y ~ score * group + z",
            "logged": {"formula": "y ~ log(x) * scale(z) + log(x) * score", "standard_errors": "hc1"},
            "refitted": select("y ~ x + z + gap + other + group", "forward") | {"exclude": "outliers"},
            "selected": select("y ~ x + z + gap + big", "both", by="p_value"),
        },
        "report": {"template": "thesis"},
    },
    "drawn": {
        "data": {"derive": {"noise": "rnorm(n)"}, "filter": "x > 2"},
        "models": {"model": select("y ~ noise + I(x + rnorm(n)) + poly(z + rnorm(n), 2)", "backward")},
        "cross_validation": 3,
        "predict": {"rows": [CASE | {"noise": 0}]},
    },
    "scales": {"models": {"plain": "y ~ x + z", "logged": "log10(y) ~ 0 + x + gap"}, "choose": "press"},
}
AWKWARD = {
    "title": f"Title\n{CODE}",
    "data": {"types": {"code": "factor"}, "filter": "train != 'x\"); stop(\"'", "split": {"train": 0.8, "test": 0.2}},
    "models": {
        f"first\n{CODE}": {"formula": "y ~ .", "transform": "box_cox"},
        "function": select("y ~ dat + `if` + `a b` + train + row.names + `...`", "backward", keep=["a b", "train"]),
        "if": {"formula": "y ~ lambda + e + m", "label": f"Label\r{CODE}", "weights": "abs(`=cmd()`)"},
    },
    "cross_validation": 3,
    "predict": {
        "rows": [{"dat": 1, "if": 1, "a b": 0, "train": CODE, "row.names": 1, "...": 0, "lambda": 1, "e": 1, "m": 1}]
    },
}

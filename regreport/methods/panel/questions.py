"""Panel fits in an assignment."""

from collections.abc import Iterator, Sequence
from functools import partial

from numpy.random import RandomState

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Integers
from regreport.grading.slots import COEFFICIENTS, INTERCEPT, SIGNIFICANT, SLOPE, Asked, Draft, Draw, Mistake, Questions
from regreport.methods.panel import Options
from regreport.methods.panel.fitting.fit import PanelFit
from regreport.report.writing import Markup, Writer
from regreport.results.model import ModelResult
from regreport.spec.model import Model

SLOPES = [draft for draft in COEFFICIENTS if draft is not INTERCEPT]  # asking for that would tell which fit is picked
R2 = Draft("r2", "r2")
CHOICE = (
    Draft("chow", "panel.tests.chow.statistic"),
    Draft("hausman", "panel.tests.hausman.statistic"),
    Draft("lagrange_multiplier", "panel.tests.lagrange_multiplier.statistic"),
    Draft("panel_fit", "panel.chosen", points=2, only_with="panel.tests.chow.statistic"),
)


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    """Fixed effects stay as they were estimated, and random ones are drawn again."""
    fit = model.fit
    assert isinstance(fit, PanelFit)
    if fit.kind != "random_effects" or not (parts := fit.study.components):
        return partial(_drawn, model.fitted, fit.inner.sigma, [])
    effects = [(fit.study.codes[side], variance**0.5) for side, variance in parts.variances.items()]
    return partial(_drawn, fit.predict(model.matrix()), parts.error**0.5, effects)


def _drawn(means: Floats, spread: float, effects: Sequence[tuple[Integers, float]], random: RandomState) -> Floats:
    y = means + random.normal(0, spread, len(means))
    for codes, sd in effects:
        y += random.normal(0, sd, int(codes.max()) + 1)[codes]
    return y


def mistakes(asked: Asked) -> Iterator[Mistake]:
    """The same figure of another fit, or with the other errors."""
    chosen, keys = asked.at("panel", "chosen"), asked.keys
    if keys == ("r2",):
        yield Mistake("r2_with_effects", asked.at("panel", "fits", chosen, "r2_with_effects"))
    if keys[0] == "coefficients" and keys[-1] != "estimate":
        yield Mistake("clustered_for_classical", asked.at("panel", "clustered", *keys))
    for kind in asked.at("panel", "fits") or ():
        if kind != chosen and keys[0] in ("coefficients", "r2", "adj_r2", "f", "sigma"):
            yield Mistake(f"of_{kind}", asked.at("panel", "fits", kind, *keys))


def on_sheet(w: Writer, model: Model) -> list[Markup]:
    effects = model.own(Options).effects
    keys = [f"panel_effects.{effects}"] + ["two_way_errors"] * (effects == "both" and model.fit != "fixed_effects")
    keys += ["swamy_arora"] * (model.fit != "fixed_effects") + ["panel_choice"] * (model.fit == "panel")
    return [w.say(f"class.task.model.{key}") for key in keys]


SLOTS = Questions(
    in_detail=(*CHOICE, *SLOPES, SIGNIFICANT, R2, Draft("f", "f.statistic")),
    in_brief=(CHOICE[-1], SLOPE, R2),
    without_terms=(),
    unrepeatable=(),
    simulate=simulate,
    has_infinite_estimate=lambda entry: False,
    mistakes=mistakes,
    slips=lambda analysis, name: None,
    fractions=(),
    on_sheet=on_sheet,
    defined={
        "interval": r"model/coefficient(s|_findings)/.*/(lower|upper)",
        "panel_r2": r"model/(adj_)?r2",
        "panel_vif": r"model/(tests/vif|assumptions/no_collinearity)/.*",
        "panel_t": r"model/(coefficient(s|_findings)/.*/p_value|f/.*)",
    },
    choices={
        ("panel", "chosen"): {
            "pooled": ("pooling", "common", "common effect", "common effects", "CEM", "efek umum"),
            "fixed_effects": ("fixed", "fixed effect", "fixed effects", "within", "FEM", "efek tetap"),
            "random_effects": ("random", "random effect", "random effects", "REM", "efek acak"),
        }
    },
)

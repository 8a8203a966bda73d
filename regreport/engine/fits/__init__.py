"""Ways to fit a model. A new one is a function, a line here, and its sentences in each language."""

from dataclasses import dataclass
from typing import Literal

from regreport.engine.fits import autoregressive, glm, loess, ols, robust
from regreport.engine.fits.base import Estimator

Family = Literal["linear", "robust", "glm", "loess"]  # the fits of one family share their results and their chapter


@dataclass(frozen=True)
class Method:
    family: Family
    estimate: Estimator
    likelihood: str | None = None  # AIC compares only likelihoods of one kind


FITS = {
    "ols": Method("linear", ols.fit_least_squares, "density"),
    "cochrane_orcutt": Method("linear", autoregressive.fit_cochrane_orcutt),
    "lad": Method("robust", robust.fit_lad),
    "huber": Method("robust", robust.fit_huber),
    "bisquare": Method("robust", robust.fit_bisquare),
    "mm": Method("robust", robust.fit_mm),
    "lts": Method("robust", robust.fit_lts),
    "loess": Method("loess", loess.fit_loess),
    "logistic": Method("glm", glm.fit_logistic, "probability"),
    "poisson": Method("glm", glm.fit_poisson, "probability"),
    "gamma": Method("glm", glm.fit_gamma, "density"),
}

from regreport.arrays import Floats
from regreport.engine.fits.base import Fit, Settings


def fit_logistic(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError


def fit_poisson(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError


def fit_gamma(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError

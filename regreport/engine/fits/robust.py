from regreport.arrays import Floats
from regreport.engine.fits.base import Fit, Settings


def fit_lad(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError


def fit_huber(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError


def fit_bisquare(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError


def fit_mm(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError


def fit_lts(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError

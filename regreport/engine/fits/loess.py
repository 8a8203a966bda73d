from regreport.arrays import Floats
from regreport.engine.fits.base import Fit, Settings


def fit_loess(x: Floats, y: Floats, settings: Settings) -> Fit:
    raise NotImplementedError

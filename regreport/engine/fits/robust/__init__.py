"""Fits that limit what a few outlying rows can do to the coefficients."""

from regreport.engine.fits.robust.lad import fit_lad
from regreport.engine.fits.robust.lts import fit_lts
from regreport.engine.fits.robust.m import fit_bisquare, fit_huber
from regreport.engine.fits.robust.mm import fit_mm
from regreport.engine.fits.robust.result import RobustFit

__all__ = ["RobustFit", "fit_bisquare", "fit_huber", "fit_lad", "fit_lts", "fit_mm"]

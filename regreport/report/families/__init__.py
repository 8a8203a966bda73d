"""How each family of fits is written up."""

from regreport.report.families.base import Family
from regreport.report.families.glm import GLM
from regreport.report.families.linear import LINEAR
from regreport.report.families.loess import LOESS
from regreport.report.families.robust import ROBUST
from regreport.report.writer import Writer

FAMILIES = {"linear": LINEAR, "robust": ROBUST, "glm": GLM, "loess": LOESS}


def family_of(w: Writer, name: str) -> Family:
    return FAMILIES[w.analysis.models[name].family]

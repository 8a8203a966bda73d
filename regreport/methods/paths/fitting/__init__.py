"""The equations that `path_analysis` lists, as one system."""

from regreport.analysis.model import Procedure
from regreport.analysis.system import System
from regreport.methods.paths.fitting.effects import path_results
from regreport.methods.paths.fitting.hypotheses import of_every_route, of_route
from regreport.methods.paths.fitting.structure import check_settings, in_order

SLOTS = Procedure(
    of_data=None,
    of_model=None,
    system=System(
        check=check_settings, in_order=in_order, results=path_results, of_route=of_route, numbered=of_every_route
    ),
)

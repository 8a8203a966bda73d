"""What a report is made of besides the analysis: the template, the user's words and the logo."""

from dataclasses import dataclass

from regreport.core.problems import InputError, Problems
from regreport.report.templating.design import Design, load_design
from regreport.report.templating.images import LOGO_PIXELS, read_image
from regreport.report.user_text.loading import Texts, load_texts
from regreport.results.monitored import MonitoredRun
from regreport.results.whole import Results
from regreport.spec.load import LoadedSpec


@dataclass(frozen=True)
class Materials:
    design: Design
    texts: Texts
    logo: str | None
    this_run: MonitoredRun | None = None


def load_materials(loaded: LoadedSpec, results: Results | None, problems: Problems) -> Materials:
    logo = design = None
    if (cover := loaded.spec.report.cover) and cover.logo is not None:
        with problems.at("report", "cover", "logo"):
            logo = read_image(loaded.folder, cover.logo, LOGO_PIXELS)
    if not problems.about("report", "template"):
        with problems.at("report", "template"):
            design = load_design(loaded)
    texts = load_texts(loaded, results, problems)
    if design is None:
        raise InputError
    return Materials(design, texts, logo)

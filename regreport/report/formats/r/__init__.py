"""The R script that gives the report's numbers. Its modules are imported only by a spec that asks for it."""

from regreport.report.document.blocks import Block, Listing
from regreport.report.document.catalogue import load_catalogue
from regreport.report.document.writer import Writer, code, paragraph
from regreport.report.writing import Parts
from regreport.results.model_data import AnalysisData
from regreport.system.output.names import R_DATA, R_SCRIPT


def r_files(analysis: AnalysisData) -> dict[str, bytes]:
    """analysis.R and whatever it reads, by their names in the output folder."""
    from regreport.report.formats.r.compose import compose

    language = analysis.loaded.spec.language[0]
    text, script = compose(analysis, language, load_catalogue(language))
    return {analysis.loaded.prefix + R_SCRIPT: text.encode(), **{name: make() for name, make in script.files.items()}}


def appendix(w: Writer) -> list[Block]:
    if not w.spec.report.r_code:
        return []
    from regreport.report.formats.r.compose import compose, main_steps

    shorter = main_steps(w.analysis, w.language, w.catalogue)
    text = shorter or compose(w.analysis, w.language, w.catalogue)[0]
    script, data = (code(w.analysis.loaded.prefix + name) for name in (R_SCRIPT, R_DATA))
    about = w.say("r_code.main_steps" if shorter else "r_code.about", script=script, data=data)
    return [paragraph(about), Listing(text.strip())]


PARTS = Parts({"r_code": appendix})

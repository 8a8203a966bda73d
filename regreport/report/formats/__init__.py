"""A finished page in each format."""

from collections.abc import Mapping
from functools import partial

from regreport.core.problems import SetupError
from regreport.report.document.layout import Layout
from regreport.report.figures.drawing_process import DRAWING_PROCESS


def why_no_pdf() -> SetupError | None:
    """Loads WeasyPrint, to see whether it can be."""
    from regreport.report.formats.pdf import load_weasyprint

    try:
        load_weasyprint()
    except SetupError as lacking:
        return lacking
    return None


def converted(page: str, format: str, layout: Layout) -> bytes:
    """Raises SetupError where a PDF cannot be made."""
    if format == "pdf":
        from regreport.report.formats.pdf import render_pdf

        return render_pdf(page)
    if format == "docx":
        from regreport.report.formats.word import render_docx

        return render_docx(page, layout)
    return page.encode()


def report_files(pages: Mapping[str, str], format: str, layout: Layout) -> dict[str, bytes]:
    """From each language's page. The drawing process has WeasyPrint loaded, so it makes every other PDF."""
    jobs = {f"report.{language}.{format}": partial(converted, page, format, layout) for language, page in pages.items()}
    drawer = DRAWING_PROCESS.get() if format == "pdf" else None
    aside = {name: drawer.submit(jobs[name]) for name in [*jobs][::2]} if drawer else {}
    here = {name: job() for name, job in jobs.items() if name not in aside}
    return {name: aside[name].result() if name in aside else here[name] for name in jobs}

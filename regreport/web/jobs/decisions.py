"""What the reader decided, in the report's own sentences."""

from regreport.data.reading.record import shortened
from regreport.data.source import Source
from regreport.report.document.catalogue import load_catalogue
from regreport.report.document.locale import Locale
from regreport.report.sections.data.origin import how_gathered
from regreport.spec.fields import LANGUAGES
from regreport.spec.model import Spec


def decisions(source: Source, spec: Spec) -> dict[str, list[str]]:
    """As plain text, by language."""
    locales = {language: Locale(load_catalogue(language), spec.report.decimal_mark) for language in LANGUAGES}
    parts = [part | {"reading": shortened(part["reading"])} for part in source.parts]
    told = {language: how_gathered(w, parts, shortened(source.reading)) for language, w in locales.items()}
    return {language: [sentence.striptags() for sentence in sentences] for language, sentences in told.items()}

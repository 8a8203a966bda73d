"""How much a spec may ask for. Each limit lies well above real use, and is checked before any data is read."""

from collections.abc import Mapping, Sized

from regreport.core.phrases import phrase
from regreport.core.problems import Key, Problem, Problems
from regreport.spec.fields import Language
from regreport.spec.model import Spec
from regreport.spec.report import Cover
from regreport.spec.validators import check_count

MAX_MODELS = 100
MAX_DERIVED = 500
MAX_CASES = 2000
MAX_COMPARISONS = 200
MAX_SORT_COLUMNS = 50
MAX_AUTHORS = 100
MAX_NAME = 200  # characters
MAX_LABEL = 2000
MAX_PROSE = 50_000


def passed_limits(spec: Spec) -> list[Problem]:
    problems, data, cover = Problems(), spec.data, spec.report.cover or Cover()

    def limit(key: Key, value: Sized, most: int, noun: str, hint: str) -> None:
        with problems.at(*key):
            check_count(value, most, noun, hint)

    hint = "split the spec, or let `select` search among the terms"
    limit(("models",), spec.models, MAX_MODELS, phrase("models"), hint)
    limit(("data", "derive"), data.derive, MAX_DERIVED, phrase("derived columns"), "add them to the data file")
    limit(("data", "sort"), data.sort, MAX_SORT_COLUMNS, phrase("columns"), "sort by fewer")
    hint = "move them to a file, named by `predict.data`"
    limit(("predict", "rows"), spec.predict.rows, MAX_CASES, phrase("cases"), hint)
    limit(("compare",), spec.compare, MAX_COMPARISONS, phrase("pairs"), "compare fewer")
    limit(("report", "cover", "authors"), cover.authors, MAX_AUTHORS, phrase("authors"), "list fewer")
    for part, names in (("models", spec.models), ("hypotheses", spec.hypotheses)):
        for name in names:
            limit((part, name), name, MAX_NAME, phrase("characters in its name"), "shorten it")
    labels: dict[Key, Mapping[Language, str]] = {("title",): spec.title, ("report", "source"): spec.report.source}
    labels |= {("report", "cover", field): text for field, text in cover if isinstance(text, dict)}
    labels |= {("data", step, name): text for step in ("labels", "units") for name, text in getattr(data, step).items()}
    labels |= {("hypotheses", name, "statement"): stated.statement for name, stated in spec.hypotheses.items()}
    texts = {(*key, language): text for key, versions in labels.items() for language, text in versions.items()}
    texts |= {("report", "cover", "authors", at): author.name + author.id for at, author in enumerate(cover.authors)}
    for key, text in texts.items():
        limit(key, text, MAX_LABEL, phrase("characters"), "shorten it")
    for slot, sources in spec.report.text.items():
        for language, source in sources.items():
            limit(("report", "text", slot, language), source.text, MAX_PROSE, phrase("characters"), "shorten it")
    return problems.found

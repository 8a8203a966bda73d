"""Answers about a spec's text, from one confined process that is kept warm. Any thread may ask; each call blocks.

The text is run as if the folder held it under `name`, which the report prints; nothing is written to the folder.

    Problem = {"line": int, "column": int,   from 1; 0 if it has no place, as when a cap was passed
               "key": str,                   such as "models.a.formula", or ""
               "file": str,                  "" for the spec itself; else a template or a data file, which "line" is in
               "text": {LANGUAGE: str}}      plain text

`preview` and `report` return their problems. A newer call of the same method by the same `asker` (a browser's tab, say)
makes an unfinished one return at once with "superseded": True and nothing else; the page should ignore that answer.
A preview that is asked for with no `asker` is always finished.

To let the text arrive first, call `report(..., quick=True)`. Figures that are new and would delay it are then grey
blanks, counted in "pending". Show that HTML and, if "pending" is above 0, ask again without `quick`. An answer whose
"pending" is 0 is the very HTML that `regreport run` writes.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from regreport.confine import USUAL_LIMITS
from regreport.confine.wire import Answer, Confinement, Limits, Superseded, problems_from_json
from regreport.confine.worker import Worker
from regreport.core.problems import InputError, Problem, SetupError, printable
from regreport.spec.fields import LANGUAGES
from regreport.web.jobs import do

Json = dict[str, Any]

NAME = "spec.yaml"
QUICK = 0.15  # seconds into a quick report after which no figure is begun
# matplotlib may start a program and write a cache as it looks for fonts, which it cannot do once confined.
LIBRARIES = ("matplotlib.font_manager", "regreport.web.jobs.preview", "regreport.web.jobs.reports")
# Each is short, since a user's job may have to wait for one.
REHEARSALS = (("summary", "id"), ("assignment", "en"), ("thesis", "id-ipb"), ("tutorial", "id"))


class Backend:
    def __init__(self, folder: Path, limits: Limits = USUAL_LIMITS) -> None:
        """Returns at once, while the process starts."""
        # From within the folder, so that a problem names a file as the spec does.
        confinement = Confinement(Path(), limits, LIBRARIES, folder.resolve())
        self._worker = Worker(confinement, [partial(do, "reports.rehearse", *step) for step in REHEARSALS])

    def preview(self, spec_text: str, *, name: str = NAME, asker: str | None = None) -> Json:
        """The table after the spec's `data` steps, dropped columns included. It needs nothing else of the spec.

        "columns": [{"written": its header in the file, "name": in the spec, "type", "missing", "levels": the first 50,
        "is_identifier", "derived", "dropped", "has_problem": then shown as written}];
        "rows": the first 50, as text, "" where missing; "row_numbers": theirs; "row_count"; "rows_read": before any
        filter; "decisions": {LANGUAGE: [plain sentence]}; "problems": those of the data, used by a model or not;
        "first_formula": for a spec with no model, the one that `regreport init` would write, or "".
        """
        empty: Json = {"columns": [], "rows": [], "row_numbers": [], "row_count": 0, "rows_read": 0}
        empty["decisions"] = {language: [] for language in LANGUAGES}

        def ask() -> Json:
            shown: Json = self._call("preview.preview", spec_text, name, asker=asker).content
            return shown | {"problems": problems_from_json(shown["problems"])}

        return _answered(ask, empty, name)

    def report(
        self, spec_text: str, language: str | None = None, *, name: str = NAME, asker: str = "", quick: bool = False
    ) -> Json:
        """Has "html", "results" and "pending". Where there are "problems", the first two are None."""
        patience = QUICK if quick else math.inf
        ask = partial(self._call, "reports.report", spec_text, name, language, patience, asker=asker)
        return _answered(lambda: ask().content, {"html": None, "results": None, "pending": 0}, name)

    def files(
        self, spec_text: str, formats: Sequence[str], language: str | None = None, *, name: str = NAME
    ) -> dict[str, bytes]:
        """What `regreport run` writes, such as "report.id.pdf". Raises InputError, or SetupError if no PDF is made."""
        answer = self._call("reports.files", spec_text, name, formats, language)
        if answer.content["lacking"]:
            raise SetupError(answer.content["lacking"])
        return answer.files

    def named_files(self, spec_text: str, *, name: str = NAME) -> dict[str, bytes]:
        """The files that a run reads, by their paths from the folder. Raises InputError or SetupError."""
        return self._call("reports.named_files", spec_text, name).files

    def close(self) -> None:
        self._worker.close()

    def _call(self, job: str, text: str, *arguments: object, asker: str | None = None) -> Answer:
        saved = text.encode(errors="replace").decode("utf-8-sig")  # as it would come back from a file
        return self._worker.call(partial(do, job, saved, *arguments), None if asker is None else (job, asker))


def told(problem: Problem, name: str = NAME) -> Json:
    """A problem as the page shows it, given the spec's name."""
    spoken = {language: problem.in_language(language) for language in LANGUAGES}
    return {
        "line": problem.line,
        "column": problem.column,
        "key": ".".join(map(str, problem.key)),
        "file": "" if problem.file == name else printable(problem.file),
        "text": {language: str(Problem(said.cause, said.hint)) for language, said in spoken.items()},
    }


def _answered(ask: Callable[[], Json], empty: Json, name: str) -> Json:
    answer: Json = empty | {"problems": [], "superseded": False}
    try:
        answer |= ask()
    except InputError as error:
        answer["problems"] = error.problems
    except SetupError as error:  # a crash: the last line of its traceback says the most
        lines = error.args
        answer["problems"] = [Problem(lines[0], lines[-1] if len(lines) > 1 else "")]
    except Superseded:
        answer["superseded"] = True
    return answer | {"problems": [told(problem, name) for problem in answer["problems"]]}

"""Answers about a spec's text, from one confined process that is kept warm. Any thread may ask; each call blocks.

The text is run as if the folder held it under `name`, which the report prints; nothing is written to the folder.

`preview` and `report` return their problems. An unfinished report raises Superseded as soon as a newer one is asked
for, and so does a preview that `gives_way`.

To let the text arrive first, call `report(..., quick=True)`. Figures that are new and would delay it are then grey
blanks, counted in `pending`. Show that HTML and, if any are pending, ask again without `quick`. With none pending, it
is the very HTML that `regreport run` writes.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from regreport.confine import USUAL_LIMITS
from regreport.confine.wire import Answer, Confinement, Limits, problems_from_json
from regreport.confine.worker import Worker
from regreport.core.problems import InputError, Problem, SetupError
from regreport.results.plain import Json
from regreport.web.jobs import do
from regreport.web.replies import Preview, Report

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

    def preview(self, spec_text: str, *, name: str = NAME, gives_way: bool = False) -> Preview:
        return Preview(**self._reply("preview.preview", spec_text, name, gives_way=gives_way))

    def report(self, spec_text: str, language: str | None = None, *, name: str = NAME, quick: bool = False) -> Report:
        patience = QUICK if quick else math.inf
        return Report(spec_text, **self._reply("reports.report", spec_text, name, language, patience, gives_way=True))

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

    def _reply(self, job: str, text: str, name: str, *arguments: object, gives_way: bool) -> Json:
        """The job's content, with the problems that it lists or that stopped it."""
        content: Json = {}
        try:
            content = self._call(job, text, name, *arguments, gives_way=gives_way).content
            problems = problems_from_json(content.get("problems", []))
        except InputError as error:
            problems = list(error.problems)
        except SetupError as error:  # a crash: the last line of its traceback says the most
            problems = [Problem(error.args[0], error.args[-1] if len(error.args) > 1 else "")]
        return content | {"problems": [without_spec_name(problem, name) for problem in problems]}

    def _call(self, job: str, text: str, *arguments: object, gives_way: bool = False) -> Answer:
        saved = text.encode(errors="replace").decode("utf-8-sig")  # as it would come back from a file
        return self._worker.call(partial(do, job, saved, *arguments), job if gives_way else None)


def without_spec_name(problem: Problem, name: str = NAME) -> Problem:
    return replace(problem, file="") if problem.file == name else problem

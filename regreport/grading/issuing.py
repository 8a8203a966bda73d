"""One student's data and key: taken from the records, or drawn until the variant is fit to be marked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from regreport import __version__
from regreport.analysis.run import Analysis, analyse
from regreport.core.problems import InputError, Problem, Problems
from regreport.data.reading.read import parse_table
from regreport.data.source import Notation
from regreport.grading.marking import Key
from regreport.grading.mistakes import mistakes, slips
from regreport.grading.precision import margin
from regreport.grading.questions import Answer, Item
from regreport.grading.records import Issue, Records
from regreport.grading.roster import Student
from regreport.grading.slots import slots_of
from regreport.grading.variants import MOST_DRAWS, Pool, private_number
from regreport.results.paths import resolve
from regreport.results.plain import Json
from regreport.results.whole import Results
from regreport.spec.data import Data, DataFile
from regreport.spec.load import LoadedSpec

MOST_LEVELS = 20  # of a factor that every variant must have in full
EDGE = 0.1  # a p-value within this share of alpha could be rounded or recomputed across it
AS_SAVED = Data(path="data.csv", separator="comma", header=[1], decimal="point", rows="all")


@dataclass(frozen=True)
class Variant:
    issue: Issue
    key: Key
    lacking: dict[str, str]  # why some questions have no answer
    is_new: bool
    has_drifted: bool = False  # this version would compute another key, so its sheet would not lead to this one
    is_widened: bool = False  # the data has gained a column since it was handed out


@dataclass(frozen=True, eq=False)
class Issuer:
    loaded: LoadedSpec
    notation: Notation
    results: Results  # of the whole data
    items: Sequence[Item]
    records: Records
    pool: Pool
    fingerprint: str
    is_late: bool = False  # the others already have their questions, so a new variant must answer them all
    new_keys: bool = False

    def __call__(self, student: Student) -> Variant:
        stored = self.records.issue(student)
        if stored and stored[1]["analysis"] == self.fingerprint and not self.new_keys:
            key, lacking = read_key(self.items, stored[1]["results"])
            has_drifted = stored[1].get("version") != __version__ and self._has_drifted(student, stored[0].data, key)
            return Variant(stored[0], key, lacking, is_new=False, has_drifted=has_drifted)
        if (issued := self.records.data(student)) is None:
            data, analysis = self._drawn(student)
        else:
            data = self.pool.widened(student.id, issued)
            analysis = self._reanalysed(student, data)
        issue = Issue.of(data, analysis.results, slips(analysis), self.fingerprint)
        key, lacking = read_key(self.items, analysis.results)
        return Variant(issue, key, lacking, is_new=True, is_widened=issued not in (None, data))

    def _has_drifted(self, student: Student, data: bytes, key: Key) -> bool:
        try:
            fresh = read_key(self.items, self._reanalysed(student, data).results)[0]
        except InputError:
            return True
        return not all(_agree(key.answers.get(item.name), fresh.answers.get(item.name), item) for item in self.items)

    def _reanalysed(self, student: Student, data: bytes) -> Analysis:
        try:
            return analyse_issued(self.loaded, self.notation, student, data)
        except InputError as error:
            whose = f"with the data that was issued to `{student.id}`"
            raise InputError(*(replace(p, cause=f"{whose}, {p.cause}") for p in error.problems)) from None

    def _drawn(self, student: Student) -> tuple[bytes, Analysis]:
        assert self.loaded.spec.assignment is not None
        reasons: Counter[str] = Counter()
        for attempt in range(MOST_DRAWS):
            data = self.pool.draw(student.id, attempt)
            if self.loaded.spec.assignment.variants is None:
                return data, analyse_issued(self.loaded, self.notation, student, data)
            try:
                analysis = analyse_issued(self.loaded, self.notation, student, data)
            except InputError as error:
                reasons[error.problems[0].cause] += 1
                continue
            if (reason := next(self._objections(analysis.results), None)) is None:
                return data, analysis
            reasons[reason] += 1
        cause = f"none of {MOST_DRAWS} variants for `{student.id}` could be used: {reasons.most_common(1)[0][0]}"
        raise InputError(Problem(cause, "give more rows, or use a smaller model", ("assignment", "variants")))

    def _objections(self, results: Results) -> Iterator[str]:
        yield from _flaws(results, self.results)
        yield from _edges(self.items, results)
        if self.is_late:
            lacking = read_key(self.items, results)[1]
            yield from (f"`{name}` had no answer" for name in lacking)


def _agree(old: Answer | None, new: Answer | None, item: Item) -> bool:
    if isinstance(old, float) and isinstance(new, float):
        return abs(old - new) <= max(margin(old, item), 1e-9 * abs(old))
    return old == new


def own_seed(seed: int, student: Student) -> int:
    """For a split or folds. A student may be told it, since the spec's own seed would give away the others' data."""
    return 100_000 + private_number(seed, student.id, "analysis") % 900_000


def analyse_issued(loaded: LoadedSpec, notation: Notation, student: Student, data: bytes) -> Analysis:
    """From the very bytes that the student gets."""
    how = {key: getattr(AS_SAVED, key) for key in ("path", "rows", *DataFile.model_fields)}
    changes = {"data": loaded.spec.data.model_copy(update=how), "seed": own_seed(loaded.spec.seed, student)}
    own, problems = replace(loaded, spec=loaded.spec.model_copy(update=changes)), Problems()
    with problems.at():
        analysis = analyse(own, parse_table(data, Path("data.csv"), AS_SAVED).with_notation(notation), problems)
    if problems.found:
        raise InputError(*problems.found)
    return analysis


def read_key(items: Sequence[Item], results: Results, slipped: Json | None = None) -> tuple[Key, dict[str, str]]:
    """The right answers, and the cause for each question that has none. Only marking needs the known mistakes."""
    answers, wrong, lacking = {}, {}, {}
    for item in items:
        try:
            if item.kind != "manual":
                answers[item.name] = item.answer(results)
                wrong[item.name] = [] if slipped is None else mistakes(item, results, slipped)
        except InputError as error:
            lacking[item.name] = error.problems[0].cause
    return Key(answers, wrong), lacking


def _flaws(results: Results, whole: Results) -> Iterator[str]:
    """What is wrong with a variant that is not wrong with the whole data."""
    for name, entry in results["models"].items():
        model = whole["models"][name]
        if entry["perfect_fit"] > model["perfect_fit"] or entry["converged"] < model["converged"]:
            yield f"the model `{name}` fitted perfectly or did not converge"
        is_infinite = slots_of(entry["fit"]).has_infinite_estimate
        if entry["aliased"].keys() - model["aliased"].keys() or (
            is_infinite and is_infinite(entry) > is_infinite(model)
        ):
            yield f"a coefficient of `{name}` could not be estimated"
        if "selection" not in entry and entry["coefficients"].keys() != model["coefficients"].keys():
            yield f"a level of a factor in `{name}` was missing"
    for name, column in whole["data"]["columns"].items():
        own = results["data"]["columns"].get(name, column)
        if own["type"] != column["type"] or (
            column.get("level_count", 0) <= MOST_LEVELS and own.get("level_count") != column.get("level_count")
        ):
            yield f"a level of `{name}` was missing"


def _edges(items: Sequence[Item], results: Results) -> Iterator[str]:
    for item in items:
        limit = results["alpha"] if item.question.below is None else item.question.below
        try:
            values = _deciding(item, results) if item.kind != "manual" else []
        except InputError:  # a question with no answer is reported, not drawn around
            continue
        share = EDGE if item.question.below is None or item.is_p_value else EDGE / 10
        if any(value is not None and abs(value - limit) < share * abs(limit) for value in values):
            yield f"the answer to `{item.name}` lay on the edge of {limit:g}"


def _deciding(item: Item, results: Results) -> list[float | None]:
    """The values that are compared with a limit to reach this answer."""
    if item.is_p_value or item.question.below is not None:
        return [resolve(results, item.question.answer or "")]
    if item.keys[-1] != "passed":
        return []
    judged = resolve(results, ".".join(item.keys[:-1]))
    tests = [resolve(results, ".".join((*item.keys[:2], "tests", name))) for name in judged.get("rests_on", [])]
    rows = [row for test in tests or [judged] for row in (test, *test.get("by_term", {}).values())]
    return [row.get(key) for row in rows for key in ("p_value", "p_value_negative")]
